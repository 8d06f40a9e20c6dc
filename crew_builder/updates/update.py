"""Preparing, applying and reverting a card update."""

import shutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter

from crew_builder.cards.downloaded import layered, with_art
from crew_builder.cards.pool import Pool, art_files, art_folder, bundled_pool, current_pool, download_file
from crew_builder.decks.deck import Deck
from crew_builder.errors import CrewError
from crew_builder.files import write_whole
from crew_builder.updates.progress import Cancelled, Progress
from crew_builder.updates.report import card_changes, verdict_changes

__all__ = ["SOURCE_NOTICE", "Cancelled", "Update", "prepare", "revert", "store"]

SOURCE_NOTICE = (
    "Unless you name another source, cards and pictures come from Netdeck (api.netdeck.gg), the service "
    "behind the publisher's site. They belong to their owners. The terms at cyberpunktcg.com forbid tools "
    "that extract data and do not mention this service: read them before you go on."
)


@dataclass(frozen=True)
class Update:
    pool: Pool  # the cards as they will be
    _before: Pool
    _downloaded: Pool
    _notes: list[str]

    def report(self, decks: Iterable[Deck]) -> list[str]:
        changes = list(card_changes(self._before, self.pool)) or ["No card has changed."]
        return [*verdict_changes(decks, self._before, self.pool), *changes, *self._notes]

    def apply(self) -> None:
        store(download_file(), TypeAdapter(Pool).dump_json(self._downloaded, exclude_defaults=True))


def prepare(source: str | None, progress: Progress, cancelled: Callable[[], bool]) -> Update:
    """Reads an address or a file (the publisher's list for None), and changes nothing."""
    from crew_builder.updates.merge import merge
    from crew_builder.updates.source import read_listing, web_for

    with web_for(source, cancelled) as web:
        listing = read_listing(source, web, progress)
    before = current_pool()
    downloaded, notes = merge(before, listing)
    if cancelled():
        raise Cancelled
    pool = with_art(layered(bundled_pool(), downloaded), art_files(art_folder()))
    return Update(pool, before, downloaded, notes)


def revert() -> None:
    """Back to the bundled cards, without pictures."""
    try:
        download_file().unlink(missing_ok=True)
        if art_folder().exists():
            shutil.rmtree(art_folder())
    except OSError as error:
        raise CrewError(f"Could not remove the downloaded cards: {error.strerror or error}.") from error


def store(path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CrewError(f"Could not make {path.parent}: {error.strerror or error}.") from error
    write_whole(path, data)
