"""The goals that a deck has until its player edits them."""

from crew_builder.cards.card import CardType
from crew_builder.decks.dealing import paying_legends
from crew_builder.decks.deck import Deck, Goal, Zone

_USUAL_CHEAPEST, _USUAL_TOP = 2, 5
_ENOUGH_AT_THE_TOP = 4


def goals_of(deck: Deck, second: bool) -> tuple[Goal, ...]:
    """The first suggestion is the one to keep a hand for."""
    if deck.goals is not None:
        return deck.goals

    def money(turn: int) -> int:
        return turn + paying_legends(turn, second=second)

    def first_turn(cost: int) -> int:
        return next((turn for turn in range(1, 7) if money(turn) >= cost), 7)

    costs = sorted(
        card.cost
        for card, copies in deck.known(Zone.MAIN).items()
        if card.type is CardType.UNIT and card.cost is not None
        for _ in range(copies)
    )
    early = first_turn(costs[0] if costs else _USUAL_CHEAPEST)
    cheap = costs[len(costs) // 3] if costs else _USUAL_CHEAPEST
    top = costs[-_ENOUGH_AT_THE_TOP:][0] if costs else _USUAL_TOP
    late = max(first_turn(top), 3)
    return (
        Goal((f"{max(early, 2)}+ sell:yes", f"1+ t:unit cost<={money(early)}"), early, "Strong start"),
        Goal(("3+ sell:yes", f"2+ t:unit cost<={cheap}"), max(first_turn(cheap), 3), "Early board"),
        Goal((f"{late}+ sell:yes", f"1+ t:unit cost>={top}"), late, "Top end"),
        Goal(("2-4 sell:yes",), 0, "Balanced hand"),
    )
