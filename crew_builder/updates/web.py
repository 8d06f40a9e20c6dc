"""Web requests that are spaced out, limited in size and time, and can be cancelled at any moment."""

import asyncio
import contextlib
import datetime
import email.utils
import ssl
import time
import zlib
from collections.abc import Callable, Collection, Coroutine, Sized
from typing import Any, Self, TypeVar

import httpx
import socksio

from crew_builder import __version__
from crew_builder.errors import CrewError
from crew_builder.updates.connection import has_host_and_valid_port, transport_for
from crew_builder.updates.progress import Cancelled

USER_AGENT = f"CrewBuilder/{__version__} (unofficial fan-made deck builder)"
TRIES = 3
MOST_REDIRECTS = 5
# In seconds.
GAP = 0.3  # between two requests
FIRST_RETRY = 1.0
LONGEST_WAIT = 60.0
LONGEST_SILENCE = 15.0
LONGEST_REPLY = 90.0

_GZIP_OR_ZLIB_HEADER = zlib.MAX_WBITS | 32

_Result = TypeVar("_Result")


class RequestRefused(CrewError):
    """The server answered, and the answer was no."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status


class HostUnreachable(CrewError):
    """The server is down or busy, so other requests to it would fare no better."""


class _TryAgain(Exception):
    def __init__(self, message: str, wait: float = 0) -> None:
        super().__init__(message)
        self.wait = wait


def parse_address(link: str) -> httpx.URL:
    """Read an http or https address. Raise CrewError for anything else."""
    try:
        url = httpx.URL(link)
        if url.scheme in ("http", "https") and has_host_and_valid_port(url):
            return url
    except (httpx.InvalidURL, ValueError):
        pass
    raise CrewError(f"“{link[:80]}” is not an http or https address.")


class WebClient:
    """Fetches from the allowed hosts. It runs its own event loop, as a blocked read cannot be cancelled."""

    def __init__(self, hosts: Collection[str], cancelled: Callable[[], bool]) -> None:
        self._hosts, self._cancelled = hosts, cancelled
        self._clients: dict[tuple[str, bytes], httpx.AsyncClient] = {}
        self.server_date: datetime.date | None = None  # by the clock of the last server to give one
        self._next_request = 0.0

    def __enter__(self) -> Self:
        self._loop = asyncio.new_event_loop()
        return self

    def __exit__(self, *_: object) -> None:
        for client in self._clients.values():
            self._loop.run_until_complete(client.aclose())
        self._loop.run_until_complete(self._loop.shutdown_asyncgens())
        self._loop.close()

    def get(self, url: httpx.URL, most_bytes: int) -> bytes:
        """Wait for the body of the reply. Raise CrewError if it fails or is larger than the limit."""
        return self._run_until_cancelled(self._get_with_retries(url, most_bytes))

    def _run_until_cancelled(self, work: Coroutine[Any, Any, _Result]) -> _Result:
        task = self._loop.create_task(work)
        try:
            while not task.done():
                if self._cancelled():
                    raise Cancelled
                self._loop.run_until_complete(asyncio.wait([task], timeout=0.1))
            return task.result()
        finally:
            while task.cancel():
                self._loop.run_until_complete(asyncio.wait([task], timeout=0.1))

    async def _get_with_retries(self, url: httpx.URL, most_bytes: int) -> bytes:
        tries = 0
        while True:
            try:
                async with asyncio.timeout(LONGEST_REPLY):
                    return await self._get_following_redirects(url, most_bytes)
            except (TimeoutError, httpx.TimeoutException):
                raise HostUnreachable(f"{url.host} took too long to answer. Try again later.") from None
            except (httpx.ConnectError, httpx.ProxyError) as error:
                raise HostUnreachable(_why_not_reached(url.host, error)) from error
            except socksio.SOCKSError as error:  # httpx lets this one through
                raise HostUnreachable("The proxy does not speak SOCKS5. Check the proxy setting.") from error
            except httpx.HTTPError:
                failure = _TryAgain(f"The reply from {url.host} was cut off.")
            except _TryAgain as error:
                failure = error
            tries += 1
            if failure.wait > LONGEST_WAIT:
                raise HostUnreachable(f"{failure} It asks for a wait of {failure.wait:,.0f} seconds.")
            if tries == TRIES:
                raise HostUnreachable(f"{failure} Try again later.")
            await asyncio.sleep(max(failure.wait, FIRST_RETRY * tries))

    async def _get_following_redirects(self, url: httpx.URL, most_bytes: int) -> bytes:
        for _ in range(MOST_REDIRECTS):
            if url.host not in self._hosts:
                raise CrewError(f"A link leads to {url.host}, which is not the source, and was not followed.")
            await asyncio.sleep(self._next_request - time.monotonic())
            self._next_request = time.monotonic() + GAP
            async with self._client(url).stream("GET", url) as reply:
                if reply.next_request is None:
                    if sent := _parse_http_date(reply.headers.get("Date", "")):
                        self.server_date = sent.date()
                    return await _read_body(reply, most_bytes)
                onward = parse_address(str(reply.next_request.url))
                if (url.scheme, onward.scheme) == ("https", "http"):
                    raise CrewError(f"{url.host} redirects to an address that is not secure.")
                url = onward
        raise CrewError(f"{url.host} keeps redirecting.")

    def _client(self, url: httpx.URL) -> httpx.AsyncClient:
        origin = url.scheme, url.netloc
        if origin not in self._clients:
            try:
                transport = transport_for(url)
            except CrewError as error:
                raise HostUnreachable(str(error)) from error
            self._clients[origin] = httpx.AsyncClient(
                headers={"User-Agent": USER_AGENT, "Accept-Encoding": "gzip"},
                timeout=LONGEST_SILENCE,
                transport=transport,
                trust_env=False,
            )
        return self._clients[origin]


def _why_not_reached(host: str, error: Exception) -> str:
    cause: BaseException | None = error
    while cause and not isinstance(cause, ssl.SSLCertVerificationError):
        cause = cause.__cause__ or cause.__context__
    if isinstance(cause, ssl.SSLCertVerificationError):
        return (
            f"The certificate of {host} is not trusted ({cause.verify_message}). "
            "Check this computer's date and its certificates."
        )
    return f"Could not reach {host} ({error}). Check the connection and any proxy setting."


async def _read_body(reply: httpx.Response, most_bytes: int) -> bytes:
    host, status = reply.url.host, reply.status_code
    if status == 429 or status >= 500:
        trouble = "is getting too many requests" if status == 429 else "has a fault"
        raise _TryAgain(f"{host} {trouble} (error {status}).", _retry_wait(reply.headers))
    if status != 200:
        raise RequestRefused(f"{host} refused the request (error {status}).", status)
    # httpx would unpack each chunk in full, however large that makes it.
    packed = bytearray()
    async for chunk in reply.aiter_raw():
        packed += chunk
        _check_size(packed, most_bytes, host)
    return _decompress(bytes(packed), reply.headers.get("Content-Encoding", "").lower(), most_bytes, host)


def _decompress(packed: bytes, encoding: str, most_bytes: int, host: str) -> bytes:
    if encoding in ("br", "zstd", "compress"):
        raise CrewError(f"The reply from {host} is packed as “{encoding}”, which cannot be read.")
    if encoding not in ("gzip", "x-gzip", "deflate"):
        return packed
    unpacker = zlib.decompressobj(_GZIP_OR_ZLIB_HEADER)
    with contextlib.suppress(zlib.error):
        body = unpacker.decompress(packed, most_bytes + 1)
        _check_size(body, most_bytes, host)
        if unpacker.eof:
            return body
    raise _TryAgain(f"The reply from {host} was cut off or damaged.")


def _check_size(body: Sized, most_bytes: int, host: str) -> None:
    if len(body) > most_bytes:
        raise CrewError(f"The reply from {host} is larger than {most_bytes / 2**20:.3g} MB.")


def _retry_wait(headers: httpx.Headers) -> float:
    """Return the seconds to wait. Retry-After holds seconds, or a time by the server's clock."""
    retry_after = headers.get("Retry-After", "0")
    if retry_after.isdecimal():
        return float(retry_after)
    until, sent = _parse_http_date(retry_after), _parse_http_date(headers.get("Date", ""))
    return (until - (sent or datetime.datetime.now(datetime.UTC))).total_seconds() if until else 0


def _parse_http_date(header: str) -> datetime.datetime | None:
    """Read a header's time in the local time zone, so that its day can be compared with today."""
    try:
        return email.utils.parsedate_to_datetime(header).astimezone()
    except (ValueError, OverflowError, OSError):
        return None
