"""What comes of reading a deck list."""

from dataclasses import dataclass, replace

from crew_builder.decks.deck import Deck
from crew_builder.decks.legality import check
from crew_builder.decks.problems import Problem, Severity, Verdict
from crew_builder.errors import CrewError


class ListError(CrewError):
    """The input cannot be read as a deck list at all."""


@dataclass(frozen=True)
class Reading:
    deck: Deck
    problems: tuple[Problem, ...] = ()  # of the list, not the deck: unread lines and old printings

    def verdict(self) -> Verdict:
        """The deck's problems and the list's own, errors first."""
        verdict = check(self.deck)
        problems = sorted(self.problems + verdict.problems, key=lambda p: p.severity is Severity.WARNING)
        return replace(verdict, problems=tuple(problems))
