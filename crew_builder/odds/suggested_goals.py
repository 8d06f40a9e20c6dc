"""The goals that a deck has until the player sets their own.

A suggested goal's name always stands for the same needs, whatever the deck holds.
"""

from crew_builder.decks.deck import Deck, Goal
from crew_builder.decks.hands import paying_legends


def _strong_start(name: str, *, second: bool) -> Goal:
    eddies = 1 + paying_legends(1, second=second)  # one sale, and the Legends that are ready
    return Goal(("2+ sell:yes", f"1+ t:unit cost<={eddies}"), 1, name)


_GOING_FIRST = _strong_start("Strong start", second=False)
_GOING_SECOND = _strong_start("Strong start (2nd)", second=True)
_EITHER_SEAT = (
    Goal(("3+ sell:yes", "2+ t:unit cost<=4"), 3, "Early board"),
    Goal(("4+ sell:yes", "1+ t:unit cost>=5"), 4, "Top end"),
    Goal(("2-4 sell:yes",), 0, "Balanced hand"),
)
_SUGGESTED_NAMES = {goal.name for goal in (_GOING_FIRST, _GOING_SECOND, *_EITHER_SEAT)}


def goals_of(deck: Deck, second: bool) -> tuple[Goal, ...]:
    """Return the deck's own goals, or the suggested ones if it has none yet.

    The suggested "Strong start" goal is always given in the version for this seat.
    """
    start = _GOING_SECOND if second else _GOING_FIRST
    goals = (start, *_EITHER_SEAT) if deck.goals is None else deck.goals
    return tuple(start if goal in (_GOING_FIRST, _GOING_SECOND) else goal for goal in goals)


def is_suggested(goal: Goal) -> bool:
    """Return whether this is a suggested goal.

    The name decides, because editing one goal stores the untouched suggestions in the deck too.
    """
    return goal.name in _SUGGESTED_NAMES


def with_own_name(goal: Goal) -> Goal:
    """Rename a suggested goal to "My ...", for when the player changes what it means."""
    return goal._replace(name=f"My {goal.name.lower()}") if is_suggested(goal) else goal
