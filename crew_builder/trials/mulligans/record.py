"""The trainer's record of the player's choices, and how it is stored."""

import time
from collections.abc import Iterable, Sequence
from itertools import pairwise, takewhile
from math import ceil
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, NamedTuple

from pydantic import Field

from crew_builder.stored_record import StoredRecord

if TYPE_CHECKING:
    from crew_builder.library.library import Library

RECENT_HANDS = 50
_SHORTEST_RUN, _MOST_RUNS = 10, 12


class TrainerAnswer(NamedTuple):
    """One choice in the trainer, with the advice that it was graded by."""

    choice: Literal["keep", "mulligan"]
    verdict: Literal["keep", "mulligan", "close"]
    gap: Annotated[float, Field(ge=0, le=1)]  # between the two chances to win

    @property
    def is_close(self) -> bool:
        return self.verdict == "close"

    @property
    def is_wrong(self) -> bool:
        return not self.is_close and self.choice != self.verdict


class TrainerRound(StoredRecord):
    """Answers that were given with one deck, whose name is the document's. Each new answer is a round.

    A round is stored once and never edited. So the revision log holds each answer once, two running copies
    never conflict, and a restore takes no answer away.
    """

    KIND: ClassVar[str] = "trainer round"
    PLURAL: ClassVar[str] = "trainer rounds"

    deck_id: str = ""
    time: float = 0  # of the first answer, in seconds since 1970
    answers: tuple[TrainerAnswer, ...] = ()


class TrainerTally(NamedTuple):
    """How well the player chose in some hands."""

    right: int
    wrong: int
    close: int
    given_up: float  # the chance to win that the wrong choices cost, added up

    @classmethod
    def of(cls, answers: Sequence[TrainerAnswer]) -> "TrainerTally":
        costs = [answer.gap for answer in answers if answer.is_wrong]
        close = sum(1 for answer in answers if answer.is_close)
        return cls(len(answers) - len(costs) - close, len(costs), close, sum(costs))

    @property
    def hands(self) -> int:
        return self.right + self.wrong + self.close

    @property
    def points_a_hand(self) -> float:
        """The percentage points of the chance to win that were given up, on average over all the hands."""
        return 100 * self.given_up / max(self.hands, 1)


class DeckTally(NamedTuple):
    deck_id: str
    name: str  # as it was when the deck was last trained with
    tally: TrainerTally


class TrainerRecord:
    """Every answer that the player has given. New answers are kept in memory until `save`."""

    def __init__(self, library: "Library") -> None:
        self._documents = library.documents(TrainerRound)
        self._saved: list[TrainerRound] = []
        self._unsaved: list[TrainerRound] = []

    def load(self) -> list[str]:
        """Read the stored rounds afresh, and return a sentence for each that cannot be read."""
        stored, failures = self._documents.load_all()
        self._saved = [document.record for document in reversed(stored)]
        return failures

    def add(self, deck_id: str, deck_name: str, answer: TrainerAnswer) -> None:
        now = round(time.time(), 3)
        self._unsaved.append(TrainerRound(name=deck_name, deck_id=deck_id, time=now, answers=(answer,)))

    def save(self) -> None:
        """Store the new answers. If that raises CrewError, they are kept for the next try."""
        if self._unsaved:
            self._documents.create_all(reversed(self._unsaved), "Train")
            self._saved += self._unsaved
            self._unsaved = []

    @property
    def answers(self) -> list[TrainerAnswer]:
        """Every answer, oldest first."""
        return _answers_in(self._rounds)

    @property
    def streak(self) -> int:
        """The number of hands since the last wrong choice."""
        return len(list(takewhile(lambda answer: not answer.is_wrong, reversed(self.answers))))

    @property
    def overall(self) -> TrainerTally:
        return TrainerTally.of(self.answers)

    @property
    def lately(self) -> TrainerTally:
        return TrainerTally.of(self.answers[-RECENT_HANDS:])

    @property
    def over_time(self) -> list[TrainerTally]:
        """The tallies of runs of hands, oldest first. The runs grow with the record, and stay few."""
        answers = self.answers
        size = _SHORTEST_RUN * max(ceil(len(answers) / (_SHORTEST_RUN * _MOST_RUNS)), 1)
        # The hands left over join the last run. Alone, one wrong call among them would look like a slump.
        ends = [*range(size, len(answers) - size + 1, size), len(answers)]
        return [TrainerTally.of(answers[start:end]) for start, end in pairwise([0, *ends]) if end]

    @property
    def by_deck(self) -> list[DeckTally]:
        """The tally of each deck, starting with the one that was last trained with."""
        rounds_by_deck: dict[str, list[TrainerRound]] = {}
        for each in reversed(self._rounds):
            rounds_by_deck.setdefault(each.deck_id, []).append(each)
        return [
            DeckTally(deck_id, rounds[0].name, TrainerTally.of(_answers_in(rounds)))
            for deck_id, rounds in rounds_by_deck.items()
        ]

    @property
    def _rounds(self) -> list[TrainerRound]:
        """Every round, oldest first. The library's own order would put a restored round last."""
        return sorted(self._saved + self._unsaved, key=lambda each: each.time)


def _answers_in(rounds: Iterable[TrainerRound]) -> list[TrainerAnswer]:
    return [answer for each in rounds for answer in each.answers]
