"""What a batch measures, and what each figure is called."""

from typing import NamedTuple

from crew_builder.trials.estimates import number_words


class Figure(NamedTuple):
    key: str  # its name in JSON
    title: str
    rate: bool = False  # a share of games, not a mean

    def say(self, value: float) -> str:
        return number_words(value, rate=self.rate)

    def say_gap(self, value: float) -> str:
        return number_words(value, rate=self.rate, signed=True) + (" points" if self.rate else "")


WIN = Figure("win_rate", "Win rate", rate=True)
WIN_TURN = Figure("win_turn", "Turn of the win")
MULLIGAN = Figure("mulligan_rate", "Mulligan rate", rate=True)
OF_A_GAME = (WIN, WIN_TURN, MULLIGAN)

AVAILABLE = Figure("available", "€$ available")
SPENT = Figure("spent", "€$ spent")
MISSED_SALE = Figure("missed_sales", "Missed sales", rate=True)
HAND = Figure("hand", "Cards in hand")
POWER = Figure("power", "Power on the field")
GIGS = Figure("gigs", "Gigs")
OF_A_TURN = (AVAILABLE, SPENT, MISSED_SALE, HAND, POWER, GIGS)

PLAYED = Figure("played", "Played", rate=True)
PLAYED_TURN = Figure("played_turn", "First played on turn")
SOLD = Figure("sold", "Sold", rate=True)
SOLD_TURN = Figure("sold_turn", "First sold on turn")
LEFT = Figure("left_in_hand", "Left in hand", rate=True)
OF_A_CARD = (PLAYED, PLAYED_TURN, SOLD, SOLD_TURN, LEFT)

TURNS_NOTE = (
    "Each turn is one of your own, over the games that reached its Main Phase. €$ available is what was "
    "ready then, plus that turn's sale; €$ spent runs until your next turn, and includes what effects "
    "readied. Hand, power and Gigs are counted as you end the turn."
)
CARDS_NOTE = (
    "The share of all games in which a copy was played, sold from hand, or still in hand at the end. "
    "Calling a Legend counts as playing it."
)
GAPS_NOTE = (
    "Both decks played the same seeds, with the cards that they share dealt alike. Each difference is over "
    "the games in which both have the figure. Between equal decks about one in twenty still looks real."
)
