"""The greedy pilot's written hints, as features. The networks learn how far to trust them."""

from typing import Final

from crew_builder.cards.card import Card
from crew_builder.game.choices import Choice
from crew_builder.game.view import View
from crew_builder.pilots.greedy.card_hints import GIG_ICON_HINTS, PLAY_HINTS, REACTION_HINTS, SPEND_ICON_HINTS
from crew_builder.pilots.greedy.combat import DECIDING_GIG_VALUE
from crew_builder.pilots.planner.features import traits_of

NO_HINT: Final = -1
HINT_BANDS: Final = 8


def _band(gain: float) -> int:
    if gain <= 0:
        return 0 if gain < 0 else 1
    if gain >= DECIDING_GIG_VALUE * 0.6:
        return HINT_BANDS - 1
    return min(2 + int(gain / 2.5), HINT_BANDS - 2)


def play_hint(view: View, card: Card) -> int:
    """Return the band of what the card's effect would gain if it were played now, or `NO_HINT`."""
    hint = PLAY_HINTS.get(traits_of(card).rules.behaviour)
    return NO_HINT if hint is None else _band(hint(view))


def action_hint(view: View, choice: Choice) -> int:
    """Return the band of what a Spend icon or a Quick Program would gain, or `NO_HINT`."""
    attack, ability = view.attack, choice.ability
    if attack is not None and not view.my_turn:
        reaction = REACTION_HINTS.get(
            ability if choice.card is None else traits_of(choice.card).rules.behaviour
        )
        return NO_HINT if reaction is None else _band(reaction(view, attack))
    if ability is None or ability in GIG_ICON_HINTS:  # those hints are slow, and say little
        return NO_HINT
    hint = SPEND_ICON_HINTS.get(ability)
    return NO_HINT if hint is None else _band(hint(view))
