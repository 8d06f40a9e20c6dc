"""What a batch measures, and what each metric is called."""

from typing import NamedTuple

from crew_builder.trials.estimates import format_number


class Metric(NamedTuple):
    """One thing that a batch measures, such as the win rate or the €$ spent in a turn."""

    key: str  # its name in JSON
    title: str
    is_rate: bool = False  # a share of games, not a mean

    def format_value(self, value: float) -> str:
        return format_number(value, rate=self.is_rate)

    def format_difference(self, value: float) -> str:
        """Format a difference with its sign. A difference between rates is in percentage points."""
        return format_number(value, rate=self.is_rate, signed=True) + (" points" if self.is_rate else "")


WIN = Metric("win_rate", "Win rate", is_rate=True)
WIN_TURN = Metric("win_turn", "Turn of the win")
MULLIGAN = Metric("mulligan_rate", "Mulligan rate", is_rate=True)
OVERTIME = Metric("overtime_rate", "Overtime rate", is_rate=True)
GAME_TURNS = Metric("game_turns", "Turns of both players")
OF_THE_PLAYER = (WIN, WIN_TURN, MULLIGAN)
GAME_LENGTH = (OVERTIME, GAME_TURNS)
PER_GAME = (*OF_THE_PLAYER, *GAME_LENGTH)

AVAILABLE = Metric("available", "€$ available")
SPENT = Metric("spent", "€$ spent")
MISSED_SALE = Metric("missed_sales", "Missed sales", is_rate=True)
HAND = Metric("hand", "Cards in hand")
POWER = Metric("power", "Power on the field")
GIGS = Metric("gigs", "Gigs")
PER_TURN = (AVAILABLE, SPENT, MISSED_SALE, HAND, POWER, GIGS)

PLAYED = Metric("played", "Played", is_rate=True)
PLAYED_TURN = Metric("played_turn", "First played on turn")
SOLD = Metric("sold", "Sold", is_rate=True)
SOLD_TURN = Metric("sold_turn", "First sold on turn")
LEFT_IN_HAND = Metric("left_in_hand", "Left in hand", is_rate=True)
PER_CARD = (PLAYED, PLAYED_TURN, SOLD, SOLD_TURN, LEFT_IN_HAND)

TURNS_NOTE = (
    "A figure by turn counts your own turns, over the games that reached that Main Phase. €$ available is "
    "what was ready then, plus that turn's sale; €$ spent runs until your next turn, and includes what "
    "effects readied. Hand, power and Gigs are counted as you end the turn."
)
CARDS_NOTE = (
    "The share of all games in which a copy was played, sold from hand, or still in hand at the end. "
    "Calling a Legend counts as playing it."
)
DIFFERENCES_NOTE = (
    "Both decks played the same seeds, with the cards that they share dealt alike. Each difference is over "
    "the games in which both have the figure. Between equal decks about one in twenty still looks real."
)
