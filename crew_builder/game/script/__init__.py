"""The vocabulary in which cards are written: one module for each kind of effect."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from crew_builder.cards.card import Card, CardType
from crew_builder.game.card_rules import BEHAVIOURS
from crew_builder.game.effects import Ability, EffectMethod
from crew_builder.game.script.gigs import GigEffects
from crew_builder.game.script.lasting_effects import LastingEffects
from crew_builder.game.script.piles import PileEffects
from crew_builder.game.script.plays import PlayEffects
from crew_builder.game.script.table import TableEffects
from crew_builder.game.side import Side

T = TypeVar("T")


def spend_icon(
    text: str, price: int | Callable[[Side], int] = 0, *, quick: bool = False
) -> Callable[[EffectMethod], Ability]:
    """Make a method an activated effect. A price that varies is a function of the owner's side."""
    return lambda effect: Ability(text, price, quick, effect)


def costing_at_most(most: int, kind: CardType, tag: str = "") -> Callable[[Card], bool]:
    """Return a test for cards of this type that cost at most this much, and have the tag if one is given."""
    return lambda card: card.type is kind and (card.cost or 0) <= most and (not tag or tag in card.tags)


def is_first(happened: Iterable[T], test: Callable[[T], object]) -> bool:
    """Return whether the newest of this turn's events passes the test, and none before it did."""
    *before, now = happened
    return bool(test(now)) and not any(map(test, before))


class Script(TableEffects, LastingEffects, PileEffects, PlayEffects, GigEffects):
    """A card's behaviour: a subclass that gives the card's id as `card=`.

    Methods that may ask something are used with `yield from`. Each does as much as it can, and nothing if
    there is nothing to pick. A script stores nothing on itself, because a copy of the game would lose it.
    """

    def __init_subclass__(cls, card: str) -> None:
        super().__init_subclass__()
        BEHAVIOURS[card] = cls
