"""What a hand is judged for: a deck, its seat and its rivals."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Deck
from crew_builder.decks.formats import CONSTRUCTED
from crew_builder.errors import CrewError
from crew_builder.field.archetypes import archetypes
from crew_builder.game.crew import Crew, crew_of
from crew_builder.words import counted, listed

Rivals = tuple[tuple[Crew, float], ...]  # each with its share of the games


class Pairing(NamedTuple):
    """A deck in one seat, and the rivals that it may meet."""

    crew: Crew
    rivals: Rivals
    second: bool
    notices: tuple[str, ...] = ()  # show these beside any figure

    @property
    def cards(self) -> Sequence[object]:
        """All that decides its games. Renaming a deck leaves this as it was."""
        rivals = [(rival.legends, rival.main, share) for rival, share in self.rivals]
        return self.crew.legends, self.crew.main, rivals, self.second


def make_pairing(deck: Deck, rival: Deck | None, pool: Pool, *, second: bool) -> Pairing:
    """Pair a deck with a rival, or with the field if that is None. Raise CrewError if either cannot play."""
    crew = _finished_crew(deck)
    notices = list(crew.notices)
    if rival:
        rival_crew = _finished_crew(rival)
        rivals: Rivals = ((rival_crew, 1.0),)
        notices += rival_crew.notices
    else:
        rivals = field_rivals(pool)
        if deck.format is not CONSTRUCTED:
            notices.append(f"The field plays Constructed, so a {deck.format.name} deck is a fairer rival.")
    return Pairing(crew, rivals, second, tuple(dict.fromkeys(notices)))


@lru_cache(maxsize=1)
def field_rivals(pool: Pool) -> Rivals:
    """Return the stock list of each archetype, with shares that add up to 1."""
    field = archetypes(pool)
    total = sum(archetype.share for archetype in field)
    return tuple((crew_of(archetype.deck), archetype.share / total) for archetype in field)


def _finished_crew(deck: Deck) -> Crew:
    """Refuse a deck that lacks cards, since its chances would change with each one that is added."""
    crew, missing = crew_of(deck), []
    if (legends := deck.format.min_legends - len(crew.legends)) > 0:
        missing.append(counted(legends, "more Legend"))
    if (cards := deck.format.min_cards - len(crew.main)) > 0:
        missing.append(counted(cards, "more card"))
    if missing:
        raise CrewError(f"“{deck.name}” is unfinished. A chance to win needs {listed(missing)}.")
    return crew
