"""Which behaviour each card has, and what follows from that for every copy of the card."""

import re
from collections.abc import Callable
from typing import Any, Final, TypeVar

from crew_builder.cards.card import Card, CardType
from crew_builder.cards.official_text import fingerprint
from crew_builder.game.behaviour import Behaviour, combat_members, hook_methods, trigger_methods
from crew_builder.game.choices import PLAY, SELL, Choice
from crew_builder.game.effects import Ability
from crew_builder.game.marks import ADRENALINE, BLOCKER, QUICK, SOLO

K = TypeVar("K")

# By card id. Importing `crew_builder.game.cards` fills it.
BEHAVIOURS: Final[dict[str, type[Behaviour]]] = {}

_KEYWORDS = "|".join((ADRENALINE, BLOCKER, SOLO, QUICK))
_NO_EFFECT = re.compile(r"\{(?:" + _KEYWORDS + r")\}|\([^()]*\)|\s")


def has_effect(card: Card) -> bool:
    """Return whether its text says more than keywords and reminders."""
    return bool(_NO_EFFECT.sub("", card.text))


def is_unimplemented(card: Card) -> bool:
    """Return whether it has an effect but no script. Such a card plays with its stats and keywords alone."""
    return card.id not in BEHAVIOURS and has_effect(card)


def is_reworded(card: Card) -> bool:
    """Return whether the official text has changed since its behaviour was written."""
    return card.official and card.id in BEHAVIOURS and fingerprint(card.text) != card.fingerprint


def _overridden(
    methods_of: Callable[[type[Behaviour]], dict[K, Callable[..., Any]]], behaviour: type[Behaviour]
) -> dict[K, Callable[..., Any]]:
    defaults = methods_of(Behaviour)
    return {key: method for key, method in methods_of(behaviour).items() if method is not defaults[key]}


class CardRules:
    """What is the same for every copy of a card, worked out once."""

    def __init__(self, card: Card) -> None:
        behaviour = BEHAVIOURS.get(card.id, Behaviour)
        self.behaviour = behaviour
        self.abilities = tuple(each for each in vars(behaviour).values() if isinstance(each, Ability))
        self.triggers = _overridden(trigger_methods, behaviour)
        self.hooks = _overridden(hook_methods, behaviour)
        self.has_own_price = behaviour.price is not Behaviour.price
        self.has_combat_rules = combat_members(behaviour) != combat_members(Behaviour)
        self.grants_keywords = behaviour.grants is not Behaviour.grants
        self.is_quick_program = card.type is CardType.PROGRAM and QUICK in card.keywords
        self.is_unimplemented = is_unimplemented(card)
        self.play_choice = Choice(PLAY, card=card)
        self.sell_choice = Choice(SELL, card=card)


class _RulesByCard(dict[Card, CardRules]):
    def __missing__(self, card: Card) -> CardRules:
        rules = CardRules(card)
        self[card] = rules
        return rules


CARD_RULES: Final = _RulesByCard()
