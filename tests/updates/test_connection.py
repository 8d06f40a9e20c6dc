import gc
import os
import shutil
import ssl
import subprocess
import sys
from types import SimpleNamespace

import pytest

from crew_builder.errors import CrewError
from crew_builder.updates import connection
from tests.card_server import CardServer, new_record
from tests.proxy_server import ProxyServer
from tests.updates.steps import fetch

CERTIFICATE_SETTINGS = """
[req]
distinguished_name = name
x509_extensions = extensions
prompt = no
[name]
CN = Card server for tests
[extensions]
subjectAltName = IP:127.0.0.1
extendedKeyUsage = serverAuth
"""


@pytest.fixture(autouse=True)
def only_the_tests_settings(monkeypatch):
    """Loopback never goes through a proxy, so here it stands in for a distant host."""
    monkeypatch.setattr(connection, "_is_loopback", lambda host: False)
    for name in list(os.environ):
        if name.lower().endswith("_proxy") or name.startswith("SSL_CERT_"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("no_proxy", "unused.test")  # with no setting at all, the system's proxy would be used


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    if not shutil.which("openssl"):
        pytest.skip("openssl, which makes the test certificate, is not installed")
    folder = tmp_path_factory.mktemp("tls")
    (folder / "settings").write_text(CERTIFICATE_SETTINGS)
    command = (
        "openssl req -x509 -config settings -newkey rsa:2048 -nodes -days 2 -keyout key.pem -out cert.pem"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return folder / "cert.pem"


@pytest.fixture
def secure(certificate):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, certificate.with_name("key.pem"))
    with CardServer([new_record("Test Card")], tls) as running:
        yield running


def is_read(server):
    return any(card.uuid for card in fetch(server.url).pool)


@pytest.mark.parametrize("scheme", ["socks5", "socks5h", "socks", "SOCKS", "socks4"])
def test_a_socks_proxy_is_used(three, monkeypatch, scheme):
    with ProxyServer(three) as proxy:
        monkeypatch.setenv("all_proxy", f"{scheme}://{proxy.address}/")
        assert is_read(three)
    assert proxy.spoken == ["socks5"]


@pytest.mark.parametrize(("prefix", "spoken"), [("http://", "http"), ("", "http"), ("socks://", "socks5")])
def test_https_goes_through_a_proxy(secure, certificate, monkeypatch, prefix, spoken):
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    with ProxyServer(secure) as proxy:
        monkeypatch.setenv("https_proxy", prefix + proxy.address)
        assert is_read(secure)
    assert proxy.spoken == [spoken]


def test_a_proxy_may_itself_be_reached_by_https(three, secure, certificate, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    monkeypatch.setenv("http_proxy", secure.origin)
    assert fetch(three.url).pool.get("Test Card")


@pytest.mark.parametrize(
    ("no_proxy", "direct"),
    [
        ("[::1]", False),
        ("localhost,::1,[::1]:8080,fe80::/10,<local>,,", False),
        ("[::1], 127.0.0.1", True),
        ("127.0.0.1:{port}", True),
        ("http://127.0.0.1", True),
        ("*", True),
        ("[::1], *", True),
    ],
)
def test_no_proxy(three, monkeypatch, no_proxy, direct):
    monkeypatch.setenv("no_proxy", no_proxy.format(port=three.server_port))
    with ProxyServer(three) as proxy:
        monkeypatch.setenv("all_proxy", f"socks5://{proxy.address}")
        assert is_read(three)
    assert proxy.spoken == ([] if direct else ["socks5"])


def test_a_setting_that_does_not_apply_is_not_read(three, monkeypatch):
    monkeypatch.setenv("https_proxy", "nonsense://[")
    assert is_read(three)


@pytest.mark.parametrize("setting", ["ftp://{}", "http://{}x", "http://{}00000", "http://me:secret@"])
def test_an_unusable_proxy_is_named_and_not_gone_around(three, monkeypatch, setting):
    monkeypatch.setenv("http_proxy", setting.format(f"me:secret@127.0.0.1:{three.server_port}"))
    with pytest.raises(CrewError, match="proxy setting") as raised:
        fetch(three.url)
    assert "secret" not in str(raised.value)
    assert not three.requests


# httpcore leaves its socket to the garbage collector when a SOCKS greeting fails.
@pytest.mark.filterwarnings("ignore::ResourceWarning")
def test_a_proxy_that_does_not_speak_socks5_is_named(three, monkeypatch):
    with ProxyServer(three) as proxy:
        proxy.verify_request = lambda client, _: client.recv(99) and client.sendall(b"\x00\x5b" + bytes(6))
        monkeypatch.setenv("all_proxy", f"socks4://{proxy.address}")
        with pytest.raises(CrewError, match="SOCKS5"):
            fetch(three.url)
    gc.collect()


@pytest.mark.skipif(
    sys.platform != "linux", reason="only on Linux can a file stand in for the system's store"
)
def test_the_systems_certificates_are_trusted(secure, certificate, monkeypatch):
    monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: SimpleNamespace(cafile=None, capath=None))
    monkeypatch.setattr("truststore._openssl._CA_FILE_CANDIDATES", [str(certificate)])
    assert is_read(secure)


def test_an_unknown_certificate_is_refused(secure):
    with pytest.raises(CrewError, match=r"certificate of 127\.0\.0\.1 is not trusted"):
        fetch(secure.url)
    assert not secure.requests


def test_a_missing_certificate_file_is_named(secure, monkeypatch, tmp_path):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "gone.pem"))
    with pytest.raises(CrewError, match="SSL_CERT_FILE"):
        fetch(secure.url)
