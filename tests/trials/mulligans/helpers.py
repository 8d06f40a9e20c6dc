"""A small deck and a judge of its hands that is simple enough to work out by hand."""

from crew_builder.game.crew import crew_of
from crew_builder.trials.mulligans.advice import HandAdviser
from crew_builder.trials.mulligans.pairing import Pairing
from tests.decks_for_tests import card, embracing_power, heist

GEAR, PROGRAM = card("Kiroshi Optics"), card("Floor It")  # both can be sold
CHEAP, SMALL = card("Secondhand Bombus"), card("Evelyn Parker: Scheming Siren")  # cost 2, no power
MIDDLE, CAB = card("Psycho Squad"), card("Delamain Cab")  # cost 4
LARGE = card("Heywood Ripperdoc")  # cost 6
ERROR = 0.03
_BY_CARDS_TO_SELL = (0.30, 0.44, 0.51, 0.56, 0.56, 0.49, 0.40)


def by_cards_to_sell(hand):
    """Against an even chance, none or one or six are mulligans, two or five close, and the others keeps."""
    return _BY_CARDS_TO_SELL[sum(1 for each in hand if each.sell_tag)]


class SimpleJudge:
    def __init__(self, chance_if_kept):
        self.chance_if_kept = chance_if_kept

    def chance_with_fresh_hand(self):
        return 0.5


def starters(second=False):
    return Pairing(crew_of(heist()), ((crew_of(embracing_power()), 1.0),), second)


def simple_adviser(pairing=None, chance_if_kept=by_cards_to_sell):
    return HandAdviser(pairing or starters(), SimpleJudge(chance_if_kept), ERROR)
