"""What a position is, and building its whole game. The pilot has seat 0.

Pieces and Gigs are written as in tests/scenario.py. Turns are counted for both players together: the last
dice are rolled in on turns 11 and 12, seven Gigs win as turn 14 ends, and from turn 15 they win at once.
"""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from crew_builder.cards.card import Card, CardType
from crew_builder.decks.hands import HAND_SIZE
from crew_builder.game.crew import Crew
from crew_builder.game.game import Game, Setup
from crew_builder.game.turns import from_main_phase
from tests.scenario import Table, card, side

LAST_TURN_WITH_DICE = 12
FIRST_OVERTIME_TURN = 15
# Units with no effect and no Sell Tag. They lie on top of the decks, so that no draw decides a position.
PLAIN_UNITS = ("Animals Wrecker", "Emergency Atlus", "Psycho Squad", "Rockn' Rockerboy")


@dataclass(frozen=True, kw_only=True)
class Player:
    """One seat's cards and dice. Its Eddies, trash and deck are made of the rest of its list."""

    main: Sequence[Card]
    legends: Sequence[str]
    gigs: str
    eddies: int
    fixer: Sequence[int] = ()
    hand: Sequence[str] = ()
    field: Sequence[str] = ()
    removed: Sequence[str] = ()
    spent_eddies: int = 0  # of `eddies`
    has_money: bool = True  # False spends every Eddie and Legend
    sold: bool = False  # this turn

    @property
    def crew(self):
        cards = self._named_cards()
        return Crew("", tuple(each for each in cards if each.type is CardType.LEGEND), tuple(self.main))

    def _named_cards(self):
        texts = [*self.legends, *self.field, *self.removed, *self.hand]
        return [card(name.strip()) for text in texts for name in text.split("@")[0].split("+")]

    def arrange(self, seat, turns):
        """Lay out the seat as it stands in or after this many turns of its own."""
        spent = self.spent_eddies if self.has_money else self.eddies
        side(hand=self.hand, field=self.field, legends=self.legends, gigs=self.gigs, fixer=self.fixer)(seat)
        seat.turns, seat.sold, seat.ready_eddies = turns, self.sold, self.eddies - spent
        seat.removed[:] = map(card, self.removed)
        for legend in seat.legends:
            legend.spent = legend.spent or not self.has_money
        self._share_out_the_rest(seat)

    def _share_out_the_rest(self, seat):
        rest = list(self.main)
        for each in self._named_cards():
            if each.type is not CardType.LEGEND:
                rest.remove(each)
        random.Random(1).shuffle(rest)
        top = _take(rest, 2, lambda each: each.name in PLAIN_UNITS)
        seat.eddies = _take(rest, self.eddies, lambda each: each.sell_tag)
        seat.known_to_owner.eddies, seat.known_to_rival.eddies = seat.eddies[:], seat.eddies[:]
        # The other cards drawn so far are in the trash. None is a Program, which Alt could play again.
        undrawn = len(self.main) - HAND_SIZE - seat.turns
        trashed = max(len(rest) + len(top) - undrawn, 0)
        seat.trash[:] = _take(rest, trashed, lambda each: each.type is not CardType.PROGRAM)
        seat.deck = rest + top


def _take(cards, count, is_wanted):
    taken = list(filter(is_wanted, cards))[:count]
    for each in taken:
        cards.remove(each)
    return taken


@dataclass(frozen=True, kw_only=True)
class Position:
    """A game, a goal, and the way to it.

    Each step of `solution`, `mistake` and `needs` is a regular expression, looked for in a choice's kind of
    decision and label, such as "REACT: Play Floor It". Payments and picks that do not matter are left out.
    """

    title: str
    why: str
    turn: int
    you: Player
    rival: Player
    goal: Callable[[Game], bool]
    solution: Sequence[str]
    mistake: Sequence[str]  # tempting choices, after which the goal is out of reach
    needs: Sequence[str]  # the goal cannot be forced if any one of these is ruled out
    through_rivals_turn: bool = False  # otherwise the pilot plays to the end of the turn that it is asked in
    lead_in: Sequence[str] = ()  # if given, `turn` is the rival's, and it has made these choices

    def game(self):
        """Return a new game at the pilot's first decision."""
        active = 1 if self.lead_in else 0
        first = active if self.turn % 2 else 1 - active

        def course(game):
            for seat, player in zip(game.seats, (self.you, self.rival), strict=True):
                player.arrange(seat, (self.turn + 1) // 2 if seat.number == first else self.turn // 2)
            game.turn, game.active = self.turn, game.seats[active]
            game.turns_without_dice = max(self.turn - LAST_TURN_WITH_DICE, 0)
            game.overtime = self.turn >= FIRST_OVERTIME_TURN
            game.log.clear()
            yield from from_main_phase(game)

        game = Game(Setup((self.you.crew, self.rival.crew), 1, first, (True, False)), course)
        return Table(game).do(*self.lead_in).game

    def last_turn(self, game):
        """Return the last turn that is played, given the game at the pilot's first decision."""
        return game.turn + 1 if self.through_rivals_turn else game.turn
