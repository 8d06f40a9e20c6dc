"""The result of reading a deck list, and the error for input that cannot be read."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from crew_builder.cards.card import UnknownCard
from crew_builder.decks.deck import Deck
from crew_builder.decks.legality import check
from crew_builder.decks.problems import Problem, Severity, Verdict
from crew_builder.errors import CrewError


class ListError(CrewError):
    """The input cannot be read as a deck list at all."""


def no_cards_error() -> ListError:
    return ListError("No cards were found. A deck list has one card a line, such as “3 Floor It”.")


@dataclass(frozen=True)
class ListReading:
    """One deck that was read from a list, with the problems met while reading it."""

    deck: Deck
    problems: tuple[Problem, ...] = ()  # about the list itself: unread lines and old printings
    # Where each unknown card stood in the list, such as `Line 7: 2 V`.
    unknown_card_lines: Mapping[UnknownCard, str] = field(default_factory=dict)

    def verdict(self) -> Verdict:
        """Check the deck, and return its problems together with the list's own, errors first."""
        verdict = check(self.deck)
        problems = self.problems + verdict.problems
        errors = [problem for problem in problems if problem.severity is Severity.ERROR]
        warnings = [problem for problem in problems if problem.severity is Severity.WARNING]
        return replace(verdict, problems=(*errors, *warnings))
