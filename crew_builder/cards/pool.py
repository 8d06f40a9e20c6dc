"""All the cards there are, and finding one by name."""

import datetime
import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from pathlib import Path

from pydantic import TypeAdapter

from crew_builder.cards.card import Card, Entry, UnknownCard
from crew_builder.cards.names import name_key
from crew_builder.paths import home, resource


@dataclass(frozen=True)
class CardSet:
    code: str
    name: str
    short_codes: tuple[str, ...] = ()  # as printed on cards and used in deck lists


@dataclass(frozen=True, eq=False, repr=False)
class Pool:
    date: datetime.date
    sets: tuple[CardSet, ...]
    cards: tuple[Card, ...]
    notice: str = ""  # for the player, when downloaded cards could not be used

    def __post_init__(self) -> None:
        if len(self.by_id) != len(self.cards):
            raise ValueError("two cards have the same id")

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __len__(self) -> int:
        return len(self.cards)

    def __getitem__(self, name: str) -> Card:
        """The card with this whole name, however it is spelt."""
        return self._by_key[name_key(name)]

    def get(self, name: str) -> Card | None:
        return self._by_key.get(name_key(name))

    @cached_property
    def by_id(self) -> dict[str, Card]:
        return {card.id: card for card in self.cards}

    @cached_property
    def by_uuid(self) -> dict[str, Card]:
        """By the publisher's id in lower case, for the cards whose id an update has brought."""
        return {card.uuid.lower(): card for card in self.cards if card.uuid}

    @cached_property
    def legends(self) -> tuple[Card, ...]:
        return tuple(card for card in self.cards if card.is_legend)

    def named(self, name: str) -> tuple[Card, ...]:
        """Every card with this name, whatever its subtitle."""
        return self._by_bare_name.get(name_key(name), ())

    def recall(self, card_id: str, name: str) -> Entry:
        """The card that a stored deck means: by id, else by whole name, else a flagged stand-in."""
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
    return TypeAdapter(Pool).validate_json(path.read_bytes())


@cache
def bundled_pool() -> Pool:
    return read_pool(resource("cards.json"))


def download_file() -> Path:
    """A pool of the cards that updates have touched."""
    return home() / "cards" / "downloaded.json"


def art_folder() -> Path:
    return home() / "cards" / "art"


def art_files(folder: Path) -> tuple[str, ...]:
    try:
        return tuple(sorted(os.listdir(folder)))  # noqa: PTH208 (names are all that is wanted)
    except OSError:
        return ()


def current_pool() -> Pool:
    """Downloaded cards and pictures over the bundled cards. The same object until they change."""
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
    from crew_builder.cards.downloaded import layered, with_art

    pool = bundled_pool()
    try:
        if stamp:
            pool = layered(pool, read_pool(path))
    except (OSError, ValueError):
        notice = "The downloaded cards could not be read, so the bundled ones are in use. Update cards again."
        pool = replace(pool, notice=notice)
    return with_art(pool, pictures)
