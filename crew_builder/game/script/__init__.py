"""The vocabulary in which cards are written: one module for each kind of effect."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from crew_builder.cards.card import Card, CardType
from crew_builder.game.card_rules import BEHAVIOURS
from crew_builder.game.piece import Ability, Effect
from crew_builder.game.script.gigs import GigEffects
from crew_builder.game.script.lasting_effects import LastingEffects
from crew_builder.game.script.piles import PileEffects
from crew_builder.game.script.plays import PlayEffects
from crew_builder.game.script.table import TableEffects

T = TypeVar("T")


def spend_icon(
    text: str, price: int | Callable[[Any], int] = 0, *, quick: bool = False
) -> Callable[[Effect], Ability]:
    """Makes a method an activated effect."""
    return lambda effect: Ability(text, price if callable(price) else lambda _: price, quick, effect)


def costing(most: int, kind: CardType, tag: str = "") -> Callable[[Card], bool]:
    return lambda card: card.type is kind and (card.cost or 0) <= most and (not tag or tag in card.tags)


def is_first(happened: Iterable[T], test: Callable[[T], object]) -> bool:
    """Whether the newest of this turn's events passes the test, and none before it did."""
    *before, now = happened
    return bool(test(now)) and not any(map(test, before))


class Script(TableEffects, LastingEffects, PileEffects, PlayEffects, GigEffects):
    """A card's behaviour: a subclass that gives the card's id as `card=`.

    Methods that may ask something are used with `yield from`. Each does as much as it can, and nothing if
    there is nothing to pick.
    """

    def __init_subclass__(cls, card: str) -> None:
        super().__init_subclass__()
        BEHAVIOURS[card] = cls
