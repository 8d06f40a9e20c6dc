"""How a host is reached: through which proxy, and trusting which certificates."""

import ipaddress
import os
import ssl
import urllib.request

import httpx
import truststore

from crew_builder.errors import CrewError


def transport_for(url: httpx.URL) -> httpx.AsyncHTTPTransport:
    """Make a transport with only the proxy setting that applies. httpx would fail on any odd one."""
    setting = _proxy_setting(url)
    return httpx.AsyncHTTPTransport(verify=_certificates(), proxy=_proxy(setting) if setting else None)


def _proxy_setting(url: httpx.URL) -> str | None:
    if _is_loopback(url.host):
        return None
    settings = urllib.request.getproxies()
    setting = settings.get(url.scheme) or settings.get("all")
    return setting if setting and not _is_exempt(url, settings.get("no", "")) else None


def _is_exempt(url: httpx.URL, no_proxy: str) -> bool:
    host_and_port = url.netloc.decode()
    # urllib knows the other forms of `no_proxy`, and the exceptions in the system's own settings.
    entries = {entry.strip() for entry in no_proxy.split(",")}
    return bool(
        entries & {"*", url.host, f"{url.scheme}://{host_and_port}", f"{url.scheme}://{url.host}"}
        or urllib.request.proxy_bypass(host_and_port)
    )


def _proxy(setting: str) -> httpx.Proxy:
    # The setting may hold a password, so the message never repeats it.
    unusable = CrewError("The proxy setting cannot be used: it is not an http, https or SOCKS address.")
    try:
        url = httpx.URL(setting if "://" in setting else f"http://{setting}")
        if not has_host_and_valid_port(url):
            raise unusable
        # GNOME writes socks://, and Python reads any SOCKS setting of Windows as socks4://.
        # httpx speaks only version 5, which nearly every SOCKS proxy also does.
        if url.scheme.startswith("socks"):
            url = url.copy_with(scheme="socks5")
        return httpx.Proxy(url, ssl_context=_certificates() if url.scheme == "https" else None)
    except (httpx.InvalidURL, ValueError):
        raise unusable from None


def has_host_and_valid_port(url: httpx.URL) -> bool:
    return bool(url.host) and (url.port is None or 0 < url.port < 65536)


def _certificates() -> ssl.SSLContext:
    """Trust the system's certificates, so that a network that inspects traffic works as in a browser."""
    # As in other programs, this variable names certificates to trust in place of the system's.
    if path := os.environ.get("SSL_CERT_FILE"):
        try:
            return ssl.create_default_context(cafile=path)
        except OSError as error:
            raise CrewError(f"SSL_CERT_FILE names {path}, which is not a file of certificates.") from error
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
