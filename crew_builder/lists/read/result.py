"""What comes of reading a deck list."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from crew_builder.cards.card import UnknownCard
from crew_builder.decks.deck import Deck
from crew_builder.decks.legality import check
from crew_builder.decks.problems import Problem, Severity, Verdict
from crew_builder.errors import CrewError


class ListError(CrewError):
    """The input cannot be read as a deck list at all."""


def no_cards() -> ListError:
    return ListError("No cards were found. A deck list has one card a line, such as “3 Floor It”.")


@dataclass(frozen=True)
class Reading:
    deck: Deck
    problems: tuple[Problem, ...] = ()  # of the list, not the deck: unread lines and old printings
    lines: Mapping[UnknownCard, str] = field(default_factory=dict)  # where each stood: `Line 7: 2 V`

    def verdict(self) -> Verdict:
        """The deck's problems and the list's own, errors first."""
        verdict = check(self.deck)
        problems = sorted(self.problems + verdict.problems, key=lambda p: p.severity is Severity.WARNING)
        return replace(verdict, problems=tuple(problems))
