"""A deck as it is stored or exported. A field added later needs a default, so that older records open."""

# pydantic copies a list that is a default, which ruff cannot see through the base class.
# ruff: noqa: RUF012

import json
from typing import Annotated, Any, ClassVar

from pydantic import GetCoreSchemaHandler
from pydantic_core import core_schema

from crew_builder.cards.card import DeckCard
from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Deck, Goal, Pile
from crew_builder.decks.formats import CONSTRUCTED, FORMATS
from crew_builder.stored_record import StoredRecord, too_new

RECORD_VERSION = 1

# Limits for decks that are edited or imported. A deck that is already stored opens whatever it holds.
MOST_GOALS = 12
MOST_NEEDS = 8  # in one goal, or in the keep rule

# Card id, whole name, copies. Either of the first two finds the card after the card data changes.
CardLine = tuple[str, str, int]

_PILES = ("legends", "main", "sideboard", "maybe")
_GOAL_FIELDS = ("needs", "turn", "name")


def _unknown_goal_items(goal: object) -> list[object]:
    """Return what a goal's JSON holds beyond its needs, turn and name."""
    if isinstance(goal, list):
        return goal[len(_GOAL_FIELDS) :]
    if isinstance(goal, dict):
        unknown = {key: value for key, value in goal.items() if key not in _GOAL_FIELDS}
        return [unknown] if unknown else []
    return []


def _goal_from_json(goal: object) -> object:
    unknown = _unknown_goal_items(goal)
    if unknown and isinstance(goal, list):
        return [*goal[: len(_GOAL_FIELDS)], json.dumps(unknown)]
    if unknown and isinstance(goal, dict):
        known = {key: goal[key] for key in _GOAL_FIELDS if key in goal}
        return known | {"unknown_items": json.dumps(unknown)}
    return goal


def _goal_to_json(goal: Goal) -> tuple[object, ...]:
    return (goal.needs, goal.turn, goal.name, *json.loads(goal.unknown_items or "[]"))


class _KeepUnknownGoalItems:
    """Has pydantic use the two functions above. Its ready-made validators would slow every start-up."""

    @staticmethod
    def __get_pydantic_core_schema__(source: object, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        return core_schema.no_info_before_validator_function(
            _goal_from_json,
            handler(source),
            serialization=core_schema.plain_serializer_function_ser_schema(_goal_to_json),
        )


class DeckRecord(StoredRecord):
    """A deck with its cards given by id and name, so that it outlives the card data."""

    KIND: ClassVar[str] = "deck"
    PLURAL: ClassVar[str] = "decks"

    version: int = RECORD_VERSION
    name: str
    format: str = CONSTRUCTED.id
    legends: list[CardLine] = []  # in the order of their slots
    main: list[CardLine] = []
    sideboard: list[CardLine] = []
    maybe: list[CardLine] = []
    notes: str = ""
    goals: tuple[Annotated[Goal, _KeepUnknownGoalItems], ...] | None = None
    keep_rule: tuple[str, ...] = ()

    @classmethod
    def of(cls, deck: Deck) -> "DeckRecord":
        """Return the record of a deck."""

        def lines(pile: Pile) -> list[CardLine]:
            return [(card.id, card.full_name, copies) for card, copies in pile.items()]

        known = {
            "name": deck.name,
            "format": deck.format.id,
            "legends": lines(deck.legends),
            "main": lines(deck.main),
            "sideboard": lines(deck.sideboard),
            "maybe": lines(deck.maybe),
            "notes": deck.notes,
            "goals": deck.goals,
            "keep_rule": deck.keep_rule,
        }
        return cls.model_validate(json.loads(deck.unknown_fields or "{}") | known)

    def deck(self, pool: Pool) -> Deck:
        """Return the deck, with its cards looked up in the pool."""
        if self.version > RECORD_VERSION or self.format not in FORMATS:
            raise too_new(f"The deck “{self.name}”")

        def pile(lines: list[CardLine]) -> Pile:
            cards: dict[DeckCard, int] = {}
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
            unknown_fields=json.dumps(self.model_extra) if self.model_extra else "",
        )


def stored_card_names(fields: dict[str, Any]) -> list[str]:
    """Return the names of the cards in a deck's JSON. This is quicker than making its record.

    Raise TypeError or ValueError if a pile is not in this release's form.
    """
    return [str(name) for pile in _PILES for _, name, _ in fields.get(pile, ())]
