"""The pilots that a player can choose, and what it takes to run each."""

from typing import NamedTuple

from crew_builder.pilots.greedy.pilot import greedy_pilot
from crew_builder.pilots.planner.pilot import expert_pilot, planner_pilot
from crew_builder.pilots.simple import PilotMaker, passive_pilot, random_pilot


class PilotKind(NamedTuple):
    """A pilot that can be chosen, and how it has to be run."""

    make: PilotMaker
    looks_ahead: bool = False  # if so it chooses how to pay, and is too slow for the window's thread
    milliseconds_per_game: int = 1  # for one seat, and only roughly: it sizes the tasks of a batch
    default_games: int = 1_000  # in a batch


DEFAULT_PILOT = "planner"
PILOTS = {
    "planner": PilotKind(planner_pilot, looks_ahead=True, milliseconds_per_game=30, default_games=400),
    "expert": PilotKind(expert_pilot, looks_ahead=True, milliseconds_per_game=2_000, default_games=30),
    "greedy": PilotKind(greedy_pilot, milliseconds_per_game=2),
    "random": PilotKind(random_pilot),
}
PASSIVE = PilotKind(passive_pilot)
