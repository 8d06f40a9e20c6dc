"""A deck as it is stored or exported. A field added later needs a default, so that older records open."""

import json

from pydantic import BaseModel, ConfigDict

from crew_builder.cards.card import Entry
from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Deck, Goal, Pile
from crew_builder.decks.formats import CONSTRUCTED, FORMATS
from crew_builder.errors import CrewError

RECORD_VERSION = 1

# For decks that are edited or imported. A deck that is already stored opens with any number.
MOST_GOALS = 12
MOST_NEEDS = 8  # in one goal, or in the keep rule

# Card id, whole name, copies. Either of the first two finds the card after the card data changes.
Line = tuple[str, str, int]


def too_new(what: str) -> CrewError:
    return CrewError(
        f"{what} was saved by a newer Crew Builder and has been left as it is. Update the program to open it."
    )


class DeckRecord(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    version: int = RECORD_VERSION
    name: str
    format: str = CONSTRUCTED.id
    legends: list[Line] = []  # in the order of their slots
    main: list[Line] = []
    sideboard: list[Line] = []
    maybe: list[Line] = []
    notes: str = ""
    goals: tuple[Goal, ...] | None = None
    keep_rule: tuple[str, ...] = ()

    @classmethod
    def of(cls, deck: Deck) -> "DeckRecord":
        def lines(pile: Pile) -> list[Line]:
            return [(card.id, card.full_name, copies) for card, copies in pile.items()]

        return cls(
            name=deck.name,
            format=deck.format.id,
            legends=lines(deck.legends),
            main=lines(deck.main),
            sideboard=lines(deck.sideboard),
            maybe=lines(deck.maybe),
            notes=deck.notes,
            goals=deck.goals,
            keep_rule=deck.keep_rule,
        )

    def deck(self, pool: Pool) -> Deck:
        if self.version > RECORD_VERSION or self.format not in FORMATS:
            raise too_new(f"The deck “{self.name}”")

        def pile(lines: list[Line]) -> Pile:
            cards: dict[Entry, int] = {}
            for card_id, name, copies in lines:
                card = pool.recall(card_id, name)
                cards[card] = cards.get(card, 0) + copies
            return cards

        return Deck(
            name=self.name,
            format=FORMATS[self.format],
            legends=pile(self.legends),
            main=pile(self.main),
            sideboard=pile(self.sideboard),
            maybe=pile(self.maybe),
            notes=self.notes,
            goals=self.goals,
            keep_rule=self.keep_rule,
        )

    # pydantic's own JSON refuses half of a surrogate pair, which a paste can bring.
    def as_text(self) -> str:
        return json.dumps(self.model_dump(), separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str) -> "DeckRecord":
        return cls.model_validate(json.loads(text))

    def card_names(self) -> list[str]:
        return [name for _, name, _ in (*self.legends, *self.main, *self.sideboard, *self.maybe)]
