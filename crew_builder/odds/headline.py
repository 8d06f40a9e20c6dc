"""The few numbers that show at a glance what an edit did."""

from contextlib import suppress
from typing import NamedTuple

from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Deck
from crew_builder.errors import CrewError
from crew_builder.odds.economy import never_missing
from crew_builder.odds.goals import chances_for
from crew_builder.odds.suggested_goals import goals_of

_GOALS, _SALES = 2, 5


class Lead(NamedTuple):
    name: str
    chance: float
    assumes: str


def counted_yet(deck: Deck, pool: Pool, seconds: float, *, second: bool) -> bool:
    """Works on each leading goal for about this long. True once `leading_numbers` would answer at once."""
    for goal in goals_of(deck, second)[:_GOALS]:
        with suppress(CrewError):
            if not chances_for(deck, goal.needs, pool).work(seconds):
                return False
    return True


def leading_numbers(deck: Deck, pool: Pool, *, second: bool) -> list[Lead]:
    """The first goals that can be worked out, and the sales. Raises CrewError for too few cards."""
    sales = Lead(
        f"Sells to turn {_SALES}",
        never_missing(deck, _SALES),
        f"A Sell Tag in hand on each of turns 1 to {_SALES}, with no mulligan and none played.",
    )
    leads = []
    for goal in goals_of(deck, second)[:_GOALS]:
        try:
            chance = chances_for(deck, goal.needs, pool).at(goal.turn).best_mulligan
        except CrewError:
            continue  # the Odds page says what is wrong with it
        needs = " and ".join(goal.needs)
        when = f"by turn {goal.turn}" if goal.turn else "in the opening hand"
        leads.append(Lead(goal.name or needs, chance, f"{needs} {when}, with the best mulligan."))
    return [*leads, sales]
