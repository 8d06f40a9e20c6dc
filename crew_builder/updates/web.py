"""Polite, bounded requests that can be cancelled at any moment."""

import asyncio
import email.utils
import ipaddress
import time
from collections.abc import Callable, Collection, Coroutine
from typing import Any, Self, TypeVar

import httpx

from crew_builder import __version__
from crew_builder.errors import CrewError
from crew_builder.updates.watching import Cancelled

USER_AGENT = f"CrewBuilder/{__version__} (unofficial fan-made deck builder)"
TRIES = 3
MOST_REDIRECTS = 5
# In seconds.
GAP = 0.3
FIRST_RETRY = 1.0
LONGEST_WAIT = 60.0
LONGEST_SILENCE = 15.0
LONGEST_REPLY = 90.0

_Result = TypeVar("_Result")


class Refused(CrewError):
    """The server answered, and the answer was no."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status


class Unreachable(CrewError):
    """The server is down or busy, so other requests to it would fare no better."""


class _TryAgain(Exception):
    def __init__(self, message: str, wait: float = 0) -> None:
        super().__init__(message)
        self.wait = wait


def address(link: str) -> httpx.URL:
    try:
        url = httpx.URL(link)
        if url.scheme in ("http", "https") and url.host and 0 < (url.port or 1) < 65536:
            return url
    except (httpx.InvalidURL, ValueError):
        pass
    raise CrewError(f"“{link[:80]}” is not an http or https address.")


class Web:
    """Blocks its caller. Requests run on a private event loop, as a blocked read cannot be stopped."""

    def __init__(self, hosts: Collection[str], cancelled: Callable[[], bool]) -> None:
        self._hosts, self._cancelled = hosts, cancelled
        self._clients: dict[bool, httpx.AsyncClient] = {}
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
        return self._watch(self._persist(url, most_bytes))

    def _watch(self, work: Coroutine[Any, Any, _Result]) -> _Result:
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

    async def _persist(self, url: httpx.URL, most_bytes: int) -> bytes:
        tries = 0
        while True:
            try:
                async with asyncio.timeout(LONGEST_REPLY):
                    return await self._ask(url, most_bytes)
            except (TimeoutError, httpx.TimeoutException):
                raise Unreachable(f"{url.host} took too long to answer. Try again later.") from None
            except (httpx.ConnectError, httpx.ProxyError) as error:
                raise Unreachable(f"Could not reach {url.host} ({error}). Check the connection.") from error
            except httpx.HTTPError:
                failure = _TryAgain(f"The reply from {url.host} was cut off.")
            except _TryAgain as error:
                failure = error
            tries += 1
            if failure.wait > LONGEST_WAIT:
                raise Unreachable(f"{failure} It asks for a wait of {failure.wait:,.0f} seconds.")
            if tries == TRIES:
                raise Unreachable(f"{failure} Try again later.")
            await asyncio.sleep(max(failure.wait, FIRST_RETRY * tries))

    async def _ask(self, url: httpx.URL, most_bytes: int) -> bytes:
        for _ in range(MOST_REDIRECTS):
            if url.host not in self._hosts:
                raise CrewError(f"A link leads to {url.host}, which is not the source, and was not followed.")
            await asyncio.sleep(self._next_request - time.monotonic())
            self._next_request = time.monotonic() + GAP
            async with self._client(url).stream("GET", url) as reply:
                if reply.next_request is None:
                    return await _body(reply, most_bytes)
                onward = address(str(reply.next_request.url))
                if (url.scheme, onward.scheme) == ("https", "http"):
                    raise CrewError(f"{url.host} redirects to an address that is not secure.")
                url = onward
        raise CrewError(f"{url.host} keeps redirecting.")

    def _client(self, url: httpx.URL) -> httpx.AsyncClient:
        local = _is_loopback(url.host)
        if local not in self._clients:
            # Nothing is unpacked, so the limit on a reply is a limit on memory.
            headers = {"User-Agent": USER_AGENT, "Accept-Encoding": "identity"}
            try:
                client = httpx.AsyncClient(headers=headers, timeout=LONGEST_SILENCE, trust_env=not local)
            except (ImportError, ValueError, OSError) as error:
                raise Unreachable(f"The proxy or certificate settings cannot be used: {error}") from error
            self._clients[local] = client
        return self._clients[local]


async def _body(reply: httpx.Response, most_bytes: int) -> bytes:
    host, status = reply.url.host, reply.status_code
    if status == 429 or status >= 500:
        trouble = "is getting too many requests" if status == 429 else "has a fault"
        raise _TryAgain(f"{host} {trouble} (error {status}).", _wait(reply.headers.get("Retry-After", "0")))
    if status != 200:
        raise Refused(f"{host} refused the request (error {status}).", status)
    body = bytearray()
    async for chunk in reply.aiter_raw():
        body += chunk
        if len(body) > most_bytes:
            raise CrewError(f"The reply from {host} is larger than {most_bytes / 2**20:.3g} MB.")
    return bytes(body)


def _wait(retry_after: str) -> float:
    """The header holds seconds or a date."""
    if retry_after.isdecimal():
        return float(retry_after)
    try:
        return email.utils.parsedate_to_datetime(retry_after).timestamp() - time.time()
    except (ValueError, OverflowError):
        return 0


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
