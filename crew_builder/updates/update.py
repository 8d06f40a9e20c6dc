"""Preparing, applying and reverting a card update."""

import shutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from crew_builder.cards.downloaded import with_art, with_downloaded_cards
from crew_builder.cards.pool import Pool, art_files, art_folder, bundled_pool, current_pool, download_file
from crew_builder.decks.deck import Deck
from crew_builder.errors import CrewError
from crew_builder.updates.downloaded_file import refuse_newer_file, write_downloaded_cards
from crew_builder.updates.progress import Cancelled, ProgressCallback
from crew_builder.updates.report import card_changes, verdict_changes

__all__ = ["SOURCE_NOTICE", "Cancelled", "CardUpdate", "prepare_update", "revert_to_bundled_cards"]

SOURCE_NOTICE = (
    "Unless you name another source, cards and pictures come from Netdeck (api.netdeck.gg), the service "
    "behind the publisher's site. They belong to their owners. The terms at cyberpunktcg.com forbid tools "
    "that extract data and do not mention this service: read them before you go on."
)


@dataclass(frozen=True)
class CardUpdate:
    """A card update that has been read, and changes nothing until it is applied."""

    pool: Pool  # the cards as they will be
    _before: Pool
    _downloaded: Pool
    _notes: list[str]

    def report(self, decks: Iterable[Deck]) -> list[str]:
        """Return sentences about what the update changes in the cards, and for these decks."""
        changes = list(card_changes(self._before, self.pool)) or ["No card has changed."]
        return [*verdict_changes(decks, self._before, self.pool), *changes, *self._notes]

    def apply(self) -> None:
        write_downloaded_cards(self._downloaded)


def prepare_update(
    source: str | None, progress: ProgressCallback, cancelled: Callable[[], bool]
) -> CardUpdate:
    """Read an update from an address or a file, or from the publisher if the source is None."""
    from crew_builder.updates.merge import merge
    from crew_builder.updates.source import client_for, read_listing

    refuse_newer_file()
    with client_for(source, cancelled) as web:
        listing = read_listing(source, web, progress)
    before = current_pool()
    downloaded, notes = merge(before, listing)
    if cancelled():
        raise Cancelled
    pool = with_art(with_downloaded_cards(bundled_pool(), downloaded), art_files(art_folder()))
    return CardUpdate(pool, before, downloaded, notes)


def revert_to_bundled_cards() -> None:
    """Go back to the bundled cards, by removing the downloaded cards and pictures."""
    try:
        download_file().unlink(missing_ok=True)
        if art_folder().exists():
            shutil.rmtree(art_folder())
    except OSError as error:
        raise CrewError(f"Could not remove the downloaded cards: {error.strerror or error}.") from error
