"""Reading the card list from an address, page by page, or from a saved reply."""

import datetime
import json
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from crew_builder.cards.pool import bundled_pool
from crew_builder.errors import CrewError
from crew_builder.updates.progress import ProgressCallback
from crew_builder.updates.published_card import PublishedCard, why_unusable
from crew_builder.updates.web import WebClient, parse_address
from crew_builder.words import counted

PUBLISHER = "https://api.netdeck.gg/api/cards/cyberpunk"
PUBLISHER_PICTURES = "dstcynss47vun.cloudfront.net"
PAGE_SIZE = 100
MOST_CARDS = 10_000
MOST_PAGES = 200
MOST_BYTES = 64 * 2**20


_INTEGER = TypeAdapter(int)


class _ListPage(NamedTuple):
    items: list[object]
    total: int  # of the whole list, or 0 where the source does not say
    full: bool  # it holds as many as a page can, so another may follow


@dataclass
class CardListing:
    """The records that one source gave, and what is known about them."""

    date: datetime.date
    live: bool = False  # just fetched, so newer than anything stored, whatever the dates say
    whole: bool = False  # every card that the source has, so a missing one is withdrawn
    records: list[PublishedCard] = field(default_factory=list)
    skipped: list[tuple[str, str]] = field(default_factory=list)  # the id and name of each skipped record
    notes: list[str] = field(default_factory=list)

    def add(self, items: list[object]) -> None:
        """Add each usable item as a record, and note why any other was skipped."""
        for item in items:
            try:
                self.records.append(PublishedCard.model_validate(item))
            except ValidationError as error:
                fields = item if isinstance(item, dict) else {}
                names = (fields.get(key) for key in ("canonical_name", "display_name", "name", "slug"))
                name = next((each for each in names if each and isinstance(each, str)), "")
                name = "".join(filter(str.isprintable, name[:200]))
                self.skipped.append((str(fields.get("id") or ""), name))
                self.notes.append(f"Skipped {name or 'a record'}: {why_unusable(error)}.")


def is_address(source: str | None) -> bool:
    """Return whether a source is on the web rather than a file. None means the publisher's list."""
    return source is None or "://" in source


def client_for(source: str | None, cancelled: Callable[[], bool]) -> WebClient:
    """Make a client that may reach only the source's host, and for the publisher its picture host too."""
    if not is_address(source):
        return WebClient({PUBLISHER_PICTURES}, cancelled)
    host = parse_address(source or PUBLISHER).host
    return WebClient(
        {host, PUBLISHER_PICTURES} if host == parse_address(PUBLISHER).host else {host}, cancelled
    )


def read_listing(source: str | None, web: WebClient, progress: ProgressCallback) -> CardListing:
    """Read the card list from an address or a file. Raise CrewError if it has no usable card."""
    progress("Reading the card list", 0, 0)
    if source is None or is_address(source):
        listing = _fetch_listing(source or PUBLISHER, web, progress)
    else:
        listing = _read_saved_listing(Path(source))
    if not listing.records:
        raise CrewError(" ".join(["The card list holds no usable cards.", *listing.notes[:1]]))
    return listing


def _today() -> datetime.date:
    """Return today, or the bundled cards' date if the clock is behind it, so fresh cards never look old."""
    return max(datetime.date.today(), bundled_pool().date)


def _read_saved_listing(path: Path) -> CardListing:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        saved = datetime.date.fromtimestamp(path.stat().st_mtime)
    except OSError as error:
        raise CrewError(f"Could not read {path}: {error.strerror or error}.") from error
    if len(data) > MOST_BYTES:
        raise CrewError(f"{path} is larger than {MOST_BYTES / 2**20:.3g} MB, too large for a card list.")
    # A reply carries no date, so it is as old as its file.
    listing = CardListing(_today() if saved >= datetime.date.today() else saved)
    page = _parse_page(data, str(path))
    listing.add(page.items)
    if len(page.items) < page.total:
        listing.notes.append(_missing_cards_note(len(page.items), page.total))
    return listing


def _fetch_listing(link: str, web: WebClient, progress: ProgressCallback) -> CardListing:
    """Read pages up to the total, or to an empty page where the total is missing or proves too small."""
    url, listing = parse_address(link), CardListing(_today(), live=True)
    offset = size = total = 0
    seen: set[str] = set()
    for _ in range(MOST_PAGES):
        data = web.get(url.copy_merge_params({"limit": PAGE_SIZE, "offset": offset}), MOST_BYTES)
        page = _parse_page(data, f"The reply from {url.host}")
        total = max(total, page.total)
        keys = {
            str(item.get("id") or item.get("name")) if isinstance(item, dict) else "" for item in page.items
        }
        ended = keys <= seen  # empty, or the same page again from a server that ignores the offset
        if not ended:
            seen |= keys
            offset, size = offset + len(page.items), size + len(data)
            if offset > MOST_CARDS or size > MOST_BYTES:
                break
            listing.add(page.items)
            progress("Reading the card list", offset, max(total, offset))
        if ended or (offset == total and not page.full):
            # Cards that move between pages during the fetch come twice or not at all.
            if len(seen) < max(total, offset):
                listing.notes.append(_missing_cards_note(len(seen), max(total, offset)))
            elif total < offset and page.items:
                listing.notes.append(
                    f"The source gave {counted(offset, 'card')} and no total, so it may have more; "
                    "the rest are kept."
                )
            else:
                listing.whole = not set(url.params) - {"limit", "offset"}
            if web.server_date:  # a clock that is ahead must not make these cards outlast a later release
                listing.date = max(min(listing.date, web.server_date), bundled_pool().date)
            return listing
    raise CrewError(f"The card list from {url.host} does not end.")


def _missing_cards_note(given: int, total: int) -> str:
    return f"The source gave {given:,} of its {total:,} cards; the rest are kept."


def _parse_page(data: bytes, what: str) -> _ListPage:
    """Read a page, an array of cards or a single card."""
    if not data.strip():
        raise CrewError(f"{what} is empty.")
    try:
        reply = json.loads(data)
    except UnicodeDecodeError as error:
        raise CrewError(f"{what} is not a card list: it is not text in UTF-8.") from error
    except (ValueError, RecursionError) as error:
        raise CrewError(f"{what} is not a card list: it is cut off, or is not JSON.") from error
    items, fields = reply, {}
    if isinstance(reply, dict):
        items, fields = [reply] if "card_type" in reply else reply.get("items"), reply
    if not isinstance(items, list):
        raise CrewError(f"{what} is not a card list: it holds no page or array of cards.")
    if len(items) > MOST_CARDS:
        raise CrewError(f"{what} holds more than {MOST_CARDS:,} cards.")
    return _ListPage(
        items, _as_count(fields.get("total")), len(items) >= (_as_count(fields.get("limit")) or PAGE_SIZE)
    )


def _as_count(value: object) -> int:
    """Read a whole number, even if it is given as text. Anything else is 0."""
    try:
        return 0 if isinstance(value, bool) else max(_INTEGER.validate_python(value), 0)
    except ValidationError:
        return 0
