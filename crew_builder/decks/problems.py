"""What the validator reports."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from crew_builder.cards.card import Entry
from crew_builder.decks.deck import Deck
from crew_builder.decks.ram import Limits
from crew_builder.words import counted, listed


class Code(StrEnum):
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


class Tool(Enum):
    """A fix that needs the player's choice names the tool that asks for it."""

    CHOOSE_LEGENDS = auto()
    FIND_LEGENDS = auto()
    CHOOSE_CARD = auto()


class Fix(NamedTuple):
    label: str
    action: Callable[[Deck], Deck] | Tool


class Problem(NamedTuple):
    code: Code
    message: str
    cards: tuple[Entry, ...] = ()
    fixes: tuple[Fix, ...] = ()
    rule: str = ""
    severity: Severity = Severity.ERROR
    to_do: str = ""  # set when the deck is only unfinished: "12 more cards"
    brief: str = ""  # a shorter message for a notice, set where the message may name many cards


@dataclass(frozen=True)
class Verdict:
    ram: Limits
    problems: tuple[Problem, ...]

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity is Severity.ERROR]

    @property
    def faults(self) -> list[Problem]:
        """The errors that adding more cards will not mend."""
        return [problem for problem in self.errors if not problem.to_do]

    @property
    def legal(self) -> bool:
        return not self.errors

    @property
    def summary(self) -> str:
        if self.faults:
            return f"Not legal: {counted(len(self.errors), 'problem')}"
        if self.errors:
            return f"Needs {listed(problem.to_do for problem in self.errors)}"
        return "Legal"

    def about(self, card: Entry) -> list[Problem]:
        return [problem for problem in self.problems if card in problem.cards]
