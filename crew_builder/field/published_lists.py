"""Reading the deck lists that people have published. They are source data, and do not ship."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import TypeAdapter, ValidationError

from crew_builder.cards.card import Card, DeckCard
from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Deck, Zone
from crew_builder.errors import CrewError

# A `ladder` list sums up many ranked games, a `meta` list stands for an archetype on a fan site,
# and a `community` list is a casual player's.
ListKind = Literal["tournament", "ladder", "meta", "community"]
CASUAL: ListKind = "community"


class PublishedList(NamedTuple):
    kind: ListKind
    deck: Deck

    @property
    def competitive(self) -> bool:
        return self.kind != CASUAL

    @property
    def trio(self) -> frozenset[Card]:
        return frozenset(self.deck.known(Zone.LEGENDS))


@dataclass(frozen=True)
class _Entry:
    kind: ListKind
    legends: list[str]
    main: dict[str, int]
    sideboard: dict[str, int] = field(default_factory=dict)


def read_published_lists(path: Path, pool: Pool) -> list[PublishedList]:
    """Read a `decks.json`. Each deck is named after its kind and its place in the file, from 0."""
    try:
        entries = TypeAdapter(list[_Entry]).validate_json(path.read_bytes())
    except (OSError, ValidationError) as error:
        raise CrewError(f"{path} could not be read as deck lists: {error}") from error

    def pile(copies_by_name: dict[str, int]) -> dict[DeckCard, int]:
        return {card_named(name, pool, path): copies for name, copies in copies_by_name.items()}

    return [
        PublishedList(
            entry.kind,
            Deck(
                name=f"{entry.kind} {place}",
                legends=pile(dict.fromkeys(entry.legends, 1)),
                main=pile(entry.main),
                sideboard=pile(entry.sideboard),
            ),
        )
        for place, entry in enumerate(entries)
    ]


def card_named(name: str, pool: Pool, path: Path) -> Card:
    """Return the card that a source file names, or raise CrewError."""
    if card := pool.get(name):
        return card
    raise CrewError(f"{path} names “{name}”, which is not a known card.")
