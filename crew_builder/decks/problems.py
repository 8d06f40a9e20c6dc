"""The result of checking a deck: its problems, and the fixes offered for them."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from crew_builder.cards.card import DeckCard
from crew_builder.decks.deck import Deck
from crew_builder.decks.ram import RamByColor
from crew_builder.words import counted, listed


class ProblemCode(StrEnum):
    """The kinds of problem. Scripts see these values in `check --json`."""

    LEGEND_COUNT = "legend-count"
    LEGEND_NAME = "legend-name"
    DECK_SIZE = "deck-size"
    COPIES = "copies"
    RAM = "ram"
    SIDEBOARD_SIZE = "sideboard-size"
    WRONG_ZONE = "wrong-zone"
    NOT_LEGAL = "not-legal"
    COLORS = "colors"
    UNKNOWN_CARD = "unknown-card"
    AMBIGUOUS_CARD = "ambiguous-card"
    UNREAD_LINE = "unread-line"
    OLD_PRINTING = "old-printing"


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


class FixDialog(Enum):
    """The dialog to open for a fix that needs the player to choose something."""

    CHOOSE_LEGENDS = auto()
    FIND_LEGENDS = auto()
    CHOOSE_CARD = auto()


class Fix(NamedTuple):
    """A way to solve a problem: a function that returns the corrected deck, or a dialog to open."""

    label: str
    action: Callable[[Deck], Deck] | FixDialog


class Problem(NamedTuple):
    """One thing that is wrong with a deck, or with the list that it was read from."""

    code: ProblemCode
    message: str
    cards: tuple[DeckCard, ...] = ()
    fixes: tuple[Fix, ...] = ()
    rule: str = ""  # the number of the rule that is broken, such as "CR 7.3"
    severity: Severity = Severity.ERROR
    to_do: str = ""  # set when the deck is only unfinished: "12 more cards"
    brief: str = ""  # a shorter message for a notice, set where the message may name many cards


@dataclass(frozen=True)
class Verdict:
    """A deck's RAM limits and all of its problems."""

    ram: RamByColor
    problems: tuple[Problem, ...]

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity is Severity.ERROR]

    @property
    def faults(self) -> list[Problem]:
        """The errors that adding more cards will not fix."""
        return [problem for problem in self.errors if not problem.to_do]

    @property
    def legal(self) -> bool:
        return not self.errors

    @property
    def summary(self) -> str:
        """The verdict in a few words, such as `Legal` or `Needs 12 more cards`."""
        if self.faults:
            return f"Not legal: {counted(len(self.errors), 'problem')}"
        if self.errors:
            return f"Needs {listed(problem.to_do for problem in self.errors)}"
        return "Legal"

    def problems_with(self, card: DeckCard) -> list[Problem]:
        """Return the problems that involve this card."""
        return [problem for problem in self.problems if card in problem.cards]
