"""Downloading one picture for each card."""

import contextlib
from collections.abc import Callable

from crew_builder.cards.card import Card
from crew_builder.cards.downloaded import digest
from crew_builder.cards.pool import art_files, art_folder, current_pool
from crew_builder.errors import CrewError
from crew_builder.updates.downloaded_file import write_with_folder
from crew_builder.updates.match import match_cards
from crew_builder.updates.picture_files import picture_suffix
from crew_builder.updates.progress import Cancelled, ProgressCallback
from crew_builder.updates.source import client_for, is_address, read_listing
from crew_builder.updates.web import HostUnreachable, RequestRefused, WebClient, parse_address
from crew_builder.words import counted

MOST_BYTES = 4 * 2**20
MOST_FAILURES_IN_A_ROW = 5


def fetch_art(source: str | None, progress: ProgressCallback, cancelled: Callable[[], bool]) -> list[str]:
    """Download the missing pictures of the cards in use, and return a report. Apply any update first.

    Each picture is stored as it arrives, so running this again carries on where it stopped.
    """
    with client_for(source, cancelled) as web:
        links = _PictureLinks(source, web, progress)
        stored = _whole_pictures()
        wanted = [card for card, link in links.by_card.items() if _file_stem(card, link) not in stored]
        already_here = len(links.by_card) - len(wanted)
        report = [f"Already here: {counted(already_here, 'picture')}."] if already_here else []
        fetched = failures = 0
        for done, card in enumerate(wanted):
            progress("Fetching pictures", done, len(wanted))
            if cancelled():
                raise Cancelled
            try:
                data = links.fetch(card)
                suffix = picture_suffix(data)
            except CrewError as error:
                report.append(f"No picture for {card.full_name}. {error}")
                failures += 1
                if isinstance(error, HostUnreachable) or failures == MOST_FAILURES_IN_A_ROW:
                    kept = counted(fetched, "picture")
                    raise CrewError(
                        f"Stopped after {kept}; the next try goes on from there. {error}"
                    ) from error
            else:
                _store_picture(f"{_file_stem(card, links.by_card[card])}.{suffix}", data)
                fetched, failures = fetched + 1, 0
        progress("Fetching pictures", len(wanted), len(wanted))
    return [f"Fetched {counted(fetched, 'picture')}.", *report]


class _PictureLinks:
    """The link to each card's picture. Links expire after about five minutes, so they are never stored."""

    def __init__(self, source: str | None, web: WebClient, progress: ProgressCallback) -> None:
        self._source, self._web, self._pool = source, web, current_pool()
        self.by_card = self._read(progress)

    def fetch(self, card: Card) -> bytes:
        """Download a card's picture, reading the list again if the link has expired."""
        try:
            return self._web.get(parse_address(self.by_card[card]), MOST_BYTES)
        except RequestRefused as error:
            if error.status != 403:
                raise
            if not is_address(self._source):
                raise CrewError("The picture links in a saved reply last only five minutes.") from error
        self.by_card |= self._read(lambda *_: None)
        return self._web.get(parse_address(self.by_card[card]), MOST_BYTES)

    def _read(self, progress: ProgressCallback) -> dict[Card, str]:
        pairs, _ = match_cards(read_listing(self._source, self._web, progress).records, self._pool)
        return {card: record.picture for record, card in pairs if card and record.picture}


def _file_stem(card: Card, link: str) -> str:
    """Name a picture after its card and its link, which changes (signature aside) when the picture does."""
    return f"{digest(card.id)}-{digest(link.partition('?')[0])}"


def _whole_pictures() -> set[str]:
    """Return the stems of the pictures on disk. One that is cut off or unreadable counts as missing."""
    stems = set()
    for name in art_files(art_folder()):
        path = art_folder() / name
        with contextlib.suppress(OSError, CrewError), path.open("rb") as file:
            if path.suffix == f".{picture_suffix(file.read(MOST_BYTES))}":
                stems.add(path.stem)
    return stems


def _store_picture(name: str, data: bytes) -> None:
    """Write a picture, and remove the older pictures of the same card."""
    write_with_folder(art_folder() / name, data)
    for older in art_folder().glob(f"{name.partition('-')[0]}-*"):
        if older.name != name:
            with contextlib.suppress(OSError):
                older.unlink()
