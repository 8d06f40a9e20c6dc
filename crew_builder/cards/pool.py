"""The pool of all cards: finding a card in it, and loading it from the bundled and downloaded files."""

import contextlib
import datetime
import json
import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from crew_builder.cards.card import Card, DeckCard, UnknownCard
from crew_builder.cards.names import name_key
from crew_builder.paths import home, resource

POOL_VERSION = 1  # of the files; raised only for a change that earlier releases would misread

_UNREADABLE = "The downloaded cards could not be read, so the bundled ones are in use. Update cards again."
_TOO_NEW = (
    "The downloaded cards were saved by a newer Crew Builder, so the bundled ones are in use. "
    "Update the program to use them."
)


class NewerPoolFile(ValueError):
    """A later release wrote the file of cards."""


@dataclass(frozen=True)
class CardSet:
    """A set that cards are printed in."""

    code: str
    name: str
    short_codes: tuple[str, ...] = ()  # as printed on cards and used in deck lists


@dataclass(frozen=True, eq=False, repr=False)
class Pool:
    """The cards and sets that exist as of a date."""

    date: datetime.date
    sets: tuple[CardSet, ...]
    cards: tuple[Card, ...]
    notice: str = ""  # for the player, when downloaded cards could not be used
    version: int = POOL_VERSION  # a file with no version has the form of version 1

    def __post_init__(self) -> None:
        if len(self.by_id) != len(self.cards):
            raise ValueError("two cards have the same id")

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __len__(self) -> int:
        return len(self.cards)

    def __getitem__(self, name: str) -> Card:
        """Return the card with this whole name, however it is spelt."""
        return self._by_key[name_key(name)]

    def get(self, name: str) -> Card | None:
        return self._by_key.get(name_key(name))

    @cached_property
    def by_id(self) -> dict[str, Card]:
        return {card.id: card for card in self.cards}

    @cached_property
    def by_uuid(self) -> dict[str, Card]:
        """The cards by the publisher's id in lower case. Only an update gives a card such an id."""
        return {card.uuid.lower(): card for card in self.cards if card.uuid}

    @cached_property
    def legends(self) -> tuple[Card, ...]:
        return tuple(card for card in self.cards if card.is_legend)

    def named(self, name: str) -> tuple[Card, ...]:
        """Return every card with this name, whatever its subtitle."""
        return self._by_bare_name.get(name_key(name), ())

    def recall(self, card_id: str, name: str) -> DeckCard:
        """Find the card that a stored deck means, by id or else by whole name, or return an UnknownCard."""
        if card := self.by_id.get(card_id) or self.get(name) or self.by_uuid.get(name.lower()):
            return card
        choices = self.named(name)
        return UnknownCard(name, card_id, choices if len(choices) > 1 else ())

    @cached_property
    def _by_key(self) -> dict[str, Card]:
        keys = {name_key(name): card for card in self.cards for name in card.misspellings}
        return keys | {name_key(card.full_name): card for card in self.cards}

    @cached_property
    def _by_bare_name(self) -> dict[str, tuple[Card, ...]]:
        groups: dict[str, tuple[Card, ...]] = {}
        for card in self.cards:
            key = name_key(card.name)
            groups[key] = (*groups.get(key, ()), card)
        return groups


def read_pool(path: Path) -> Pool:
    """Read a file of cards. Raise NewerPoolFile for a later release's, and ValueError for a damaged one."""
    data = path.read_bytes()
    try:
        pool = TypeAdapter(Pool).validate_json(data)
    except ValidationError:
        # A later version may not fit this release's fields at all.
        with contextlib.suppress(json.JSONDecodeError, UnicodeDecodeError, RecursionError):
            if is_newer_pool(json.loads(data)):
                raise NewerPoolFile from None
        raise
    if pool.version > POOL_VERSION:
        raise NewerPoolFile
    return pool


def is_newer_pool(fields: object) -> bool:
    """Return whether the JSON of a file of cards has a later release's version."""
    version = fields.get("version") if isinstance(fields, dict) else None
    return isinstance(version, int) and version > POOL_VERSION


@cache
def bundled_pool() -> Pool:
    """Return the cards that ship with the program."""
    return read_pool(resource("cards.json"))


def download_file() -> Path:
    """Return the path of the file that holds the cards which updates have added or changed."""
    return home() / "cards" / "downloaded.json"


def art_folder() -> Path:
    return home() / "cards" / "art"


def art_files(folder: Path) -> tuple[str, ...]:
    """List the names of the downloaded pictures."""
    try:
        return tuple(sorted(os.listdir(folder)))  # noqa: PTH208 (names are all that is wanted)
    except OSError:
        return ()


def current_pool() -> Pool:
    """Return the bundled cards with any downloads applied. It is the same object until those change."""
    path = download_file()
    try:
        found = path.stat()
        stamp: tuple[int, ...] = (found.st_mtime_ns, found.st_size, found.st_ino)
    except OSError:
        stamp = ()
    pictures = art_files(art_folder())
    return _updated_pool(path, stamp, pictures) if stamp or pictures else bundled_pool()


@lru_cache(maxsize=1)
def _updated_pool(path: Path, stamp: tuple[int, ...], pictures: tuple[str, ...]) -> Pool:
    # Imported late so that a start-up with nothing downloaded does not pay for it.
    from crew_builder.cards.downloaded import with_art, with_downloaded_cards

    pool = bundled_pool()
    try:
        if stamp:
            pool = with_downloaded_cards(pool, read_pool(path))
    except NewerPoolFile:
        pool = replace(pool, notice=_TOO_NEW)
    except (OSError, ValueError):
        pool = replace(pool, notice=_UNREADABLE)
    return with_art(pool, pictures)
