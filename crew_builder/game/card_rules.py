"""Which behaviour each card has."""

import re

from crew_builder.cards.card import Card
from crew_builder.cards.official_text import fingerprint
from crew_builder.game.choices import PLAY, SELL, Choice
from crew_builder.game.piece import ADRENALINE, BLOCKER, QUICK, SOLO, Piece

# By card id. Importing `crew_builder.game.cards` fills it.
BEHAVIOURS: dict[str, type[Piece]] = {}

_NO_EFFECT = re.compile(rf"\{{(?:{ADRENALINE}|{BLOCKER}|{SOLO}|{QUICK})\}}|\([^()]*\)|\s")


def has_effect(card: Card) -> bool:
    """Whether its text says more than keywords and reminders."""
    return bool(_NO_EFFECT.sub("", card.text))


def is_unplayed(card: Card) -> bool:
    """Such a card plays with its stats and keywords alone."""
    return card.id not in BEHAVIOURS and has_effect(card)


def is_reworded(card: Card) -> bool:
    """Whether the official text has changed since its behaviour was written."""
    return card.official and card.id in BEHAVIOURS and fingerprint(card.text) != card.fingerprint


class Playbook:
    """What is the same for every copy of a card, worked out once."""

    __slots__ = ("behaviour", "own_price", "play", "quick", "sell", "unplayed")

    def __init__(self, card: Card) -> None:
        self.behaviour = BEHAVIOURS.get(card.id, Piece)
        self.own_price = self.behaviour.price is not Piece.price
        self.play, self.sell = Choice(PLAY, card=card), Choice(SELL, card=card)
        self.quick = card.type == "Program" and QUICK in card.keywords
        self.unplayed = is_unplayed(card)


class _Playbooks(dict[Card, Playbook]):
    def __missing__(self, card: Card) -> Playbook:
        self[card] = Playbook(card)
        return self[card]


PLAYBOOKS = _Playbooks()
