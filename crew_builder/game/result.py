"""How a game ends."""

from enum import StrEnum
from typing import NamedTuple


class Ending(StrEnum):
    SEVEN_GIGS = "by starting a turn with seven Gigs"
    OVERTIME = "with seven Gigs in overtime"
    DECKED_OUT = "as the other deck ran out"
    CONCEDED = "by concession"


class Result(NamedTuple):
    winner: int
    ending: Ending
    turn: int  # the winner's own count of turns


class GameOver(Exception):
    """Ends the game at once, even in the middle of an effect (CR 1.13)."""

    def __init__(self, winner: int, ending: Ending) -> None:
        self.winner, self.ending = winner, ending
