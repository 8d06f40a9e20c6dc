"""The few chances that the Build page shows, so that a player sees at once what an edit did."""

from contextlib import suppress
from typing import NamedTuple

from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Deck
from crew_builder.errors import CrewError
from crew_builder.odds.economy import no_missed_sale_chance
from crew_builder.odds.goals import chances_for
from crew_builder.odds.phrases import describe_deadline
from crew_builder.odds.suggested_goals import goals_of

_GOALS_SHOWN = 2
_LAST_SALE_TURN = 5


class HeadlineChance(NamedTuple):
    """One named chance in the headline."""

    name: str
    chance: float
    assumes: str  # a sentence that says exactly what the chance is of


def count_headline_goals(deck: Deck, pool: Pool, seconds: float, *, second: bool) -> bool:
    """Count each headline goal for about this long, and return whether all of them are ready to read."""
    for goal in goals_of(deck, second)[:_GOALS_SHOWN]:
        with suppress(CrewError):
            if not chances_for(deck, goal.needs, pool).count_for(seconds):
                return False
    return True


def headline_chances(deck: Deck, pool: Pool, *, second: bool) -> list[HeadlineChance]:
    """Return the chances of the deck's first goals, and then of selling on every early turn.

    A goal that cannot be worked out is left out. Raise CrewError if the deck has too few cards.
    """
    sales = HeadlineChance(
        f"Sells to turn {_LAST_SALE_TURN}",
        no_missed_sale_chance(deck, _LAST_SALE_TURN),
        f"A Sell Tag in hand on each of turns 1 to {_LAST_SALE_TURN}, with no mulligan and none played.",
    )
    figures = []
    for goal in goals_of(deck, second)[:_GOALS_SHOWN]:
        try:
            chance = chances_for(deck, goal.needs, pool).odds_by_turn(goal.turn).best_mulligan
        except CrewError:
            continue  # the Odds page says what is wrong with it
        needs = " and ".join(goal.needs)
        when = describe_deadline(goal.turn)
        figures.append(HeadlineChance(goal.name or needs, chance, f"{needs} {when}, with the best mulligan."))
    return [*figures, sales]
