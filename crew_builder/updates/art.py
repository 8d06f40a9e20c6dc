"""Downloading one picture for each card."""

import contextlib
from collections.abc import Callable

from crew_builder.cards.card import Card
from crew_builder.cards.downloaded import digest
from crew_builder.cards.pool import art_files, art_folder, current_pool
from crew_builder.errors import CrewError
from crew_builder.updates.match import match
from crew_builder.updates.picture_files import picture_suffix
from crew_builder.updates.progress import Cancelled, Progress
from crew_builder.updates.source import is_address, read_listing, web_for
from crew_builder.updates.update import store
from crew_builder.updates.web import Refused, Unreachable, Web, address
from crew_builder.words import counted

MOST_BYTES = 4 * 2**20
MOST_FAILURES_IN_A_ROW = 5


def fetch_art(source: str | None, progress: Progress, cancelled: Callable[[], bool]) -> list[str]:
    """For the cards in use, so apply an update first. Pictures are kept as they come: a rerun resumes."""
    with web_for(source, cancelled) as web:
        links = _Links(source, web, progress)
        held = _whole_pictures()
        wanted = [card for card, link in links.of.items() if _stem(card, link) not in held]
        report = [f"Already here: {counted(had, 'picture')}."] if (had := len(links.of) - len(wanted)) else []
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
                if isinstance(error, Unreachable) or failures == MOST_FAILURES_IN_A_ROW:
                    kept = counted(fetched, "picture")
                    raise CrewError(
                        f"Stopped after {kept}; the next try goes on from there. {error}"
                    ) from error
            else:
                _keep(f"{_stem(card, links.of[card])}.{suffix}", data)
                fetched, failures = fetched + 1, 0
        progress("Fetching pictures", len(wanted), len(wanted))
    return [f"Fetched {counted(fetched, 'picture')}.", *report]


class _Links:
    """They are signed for about five minutes, so they are never stored."""

    def __init__(self, source: str | None, web: Web, progress: Progress) -> None:
        self._source, self._web, self._pool = source, web, current_pool()
        self.of = self._read(progress)

    def fetch(self, card: Card) -> bytes:
        try:
            return self._web.get(address(self.of[card]), MOST_BYTES)
        except Refused as error:
            if error.status != 403:
                raise
            if not is_address(self._source):
                raise CrewError("The picture links in a saved reply last only five minutes.") from error
        self.of |= self._read(lambda *_: None)
        return self._web.get(address(self.of[card]), MOST_BYTES)

    def _read(self, progress: Progress) -> dict[Card, str]:
        pairs, _ = match(read_listing(self._source, self._web, progress).records, self._pool)
        return {card: record.picture for record, card in pairs if card and record.picture}


def _stem(card: Card, link: str) -> str:
    """The link without its signature changes when the picture does."""
    return f"{digest(card.id)}-{digest(link.partition('?')[0])}"


def _whole_pictures() -> set[str]:
    """The stems of the pictures on disk. One that is cut off or unreadable counts as missing."""
    stems = set()
    for name in art_files(art_folder()):
        path = art_folder() / name
        with contextlib.suppress(OSError, CrewError), path.open("rb") as file:
            if path.suffix == f".{picture_suffix(file.read(MOST_BYTES))}":
                stems.add(path.stem)
    return stems


def _keep(name: str, data: bytes) -> None:
    store(art_folder() / name, data)
    for older in art_folder().glob(f"{name.partition('-')[0]}-*"):
        if older.name != name:
            with contextlib.suppress(OSError):
                older.unlink()
