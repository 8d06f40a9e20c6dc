"""Which games a batch plays."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from hashlib import blake2b

from crew_builder.errors import CrewError
from crew_builder.game.crew import Crew
from crew_builder.game.game import Setup
from crew_builder.pilots.roster import DEFAULT_PILOT, PASSIVE, PILOTS, PilotKind
from crew_builder.words import listed

MAX_GAMES = 1_000_000


class Seating(StrEnum):
    """Whether the deck under test goes first, second, or each in turn."""

    FIRST = "first"
    SECOND = "second"
    ALTERNATING = "alternating"


@dataclass(frozen=True)
class BatchPlan:
    """Everything that decides a batch's games. One that cannot be played raises CrewError."""

    crew: Crew
    seed: int
    games: int
    seat: Seating = Seating.ALTERNATING
    pilot: str = DEFAULT_PILOT
    rival: Crew | None = None  # None: the passive rival, with a copy of the deck
    rival_pilot: str = DEFAULT_PILOT
    other: Crew | None = None  # plays the same games in place of `crew`, to compare

    def __post_init__(self) -> None:
        if not 1 <= self.games <= MAX_GAMES:
            raise CrewError(f"A batch plays from 1 to {MAX_GAMES:,} games, not {self.games:,}.")
        for name in (self.pilot, self.rival_pilot):
            if name not in PILOTS:
                raise CrewError(f"There is no pilot “{name}”: choose {listed(PILOTS, 'or')}.")

    @property
    def crews(self) -> tuple[Crew, ...]:
        """The decks under test: this one, and then the one to compare it with, if any."""
        return (self.crew, _align_cards(self.other, self.crew)) if self.other else (self.crew,)

    @property
    def pilots(self) -> tuple[PilotKind, PilotKind]:
        """Who plays in each seat."""
        return PILOTS[self.pilot], PILOTS[self.rival_pilot] if self.rival else PASSIVE

    @property
    def milliseconds_per_game(self) -> int:
        """Roughly how long one game takes. With a deck to compare, it is played twice."""
        once = sum(pilot.milliseconds_per_game for pilot in self.pilots)
        return 2 * once if self.other else once

    @property
    def notices(self) -> tuple[str, ...]:
        """The notices of every deck that plays, without repeats."""
        crews = (crew for crew in (self.crew, self.other, self.rival) if crew)
        return tuple(dict.fromkeys(notice for crew in crews for notice in crew.notices))

    def setup(self, crew: Crew, number: int) -> Setup:
        """Return the set-up of game `number`, counted from 0, with `crew` in seat 0."""
        # Hashed, so that batches on neighbouring seeds share no games.
        seed = int.from_bytes(blake2b(f"{self.seed} {number}".encode(), digest_size=8).digest())
        first_by_seating = {Seating.FIRST: 0, Seating.SECOND: 1, Seating.ALTERNATING: number % 2}
        mine, theirs = self.pilots
        ask_payment = mine.looks_ahead, theirs.looks_ahead
        return Setup((crew, self.rival or crew), seed, first_by_seating[self.seat], ask_payment)


def default_games(pilot: str, rival_pilot: str | None) -> int:
    """Return the number of games that suits the slower pilot. None stands for the passive rival."""
    return min(PILOTS[name].default_games for name in (pilot, rival_pilot) if name)


def _align_cards(crew: Crew, reference: Crew) -> Crew:
    """Move shared cards to their places in `reference`, so that one shuffle deals both decks alike."""
    spare, places = Counter(crew.main), []
    for card in reference.main[: len(crew.main)]:
        places.append(card if spare[card] > 0 else None)
        spare[card] -= 1
    # The cards that are not shared fill the empty places, and any left over go at the end.
    rest = spare.elements()
    return crew._replace(main=(*[card or next(rest) for card in places], *rest))
