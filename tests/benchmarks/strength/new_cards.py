"""How the pilot plays cards that it has never met, and that nobody wrote a hint for."""

import dataclasses
import random
from collections import Counter
from functools import cache

from crew_builder.game.card_rules import BEHAVIOURS
from crew_builder.game.effects import Ability
from crew_builder.game.script import Script

WITHHELD_COUNT = 20


def withheld_cards(crews):
    """Return a fixed random choice of the cards with a script that at least three of these lists play."""
    in_lists = Counter(card for crew in crews for card in dict.fromkeys(crew.main + crew.legends))
    common = [card for card, lists in in_lists.items() if lists >= 3 and card.id in BEHAVIOURS]
    return random.Random(0).sample(sorted(common, key=lambda card: card.id), WITHHELD_COUNT)


@cache
def as_new_card(card):
    """Return the same card under another id and script, which no weight and no written hint refers to."""
    new_id = f"new-{card.id}"
    members = {name: _copied(member) for name, member in vars(BEHAVIOURS[card.id]).items()}
    type(new_id, (Script,), members, card=new_id)
    return dataclasses.replace(card, id=new_id)


def _copied(member):
    if isinstance(member, Ability):
        return Ability(member.text, member._price, member.quick, member.effect)
    return member


def with_new_cards(crew, cards):
    """Return the list with each of these cards as a new one."""

    def swapped(pile):
        return tuple(as_new_card(card) if card in cards else card for card in pile)

    return crew._replace(legends=swapped(crew.legends), main=swapped(crew.main))


def name_of(card):
    """Return a name that tells a card from the new one made of it."""
    return f"{card.full_name} (new)" if card.id.startswith("new-") else card.full_name
