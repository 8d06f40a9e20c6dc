"""A game from any position, for tests of rules and cards.

    t = table(side(hand=["Floor It"]), side(field=["Psycho Squad +Mantis Blades @spent"], gigs="d6:3 d8:8"))
    t.do("Play Floor It")
    assert t.unit("Psycho Squad").power == 7

A piece is a card's name, then `+Gear` for each Gear, then any of `@spent`, `@lag` and `@down` (a face-down
Legend). A name may leave out its subtitle when only one card has that name. It is seat 0's Main Phase, unless
`turn` is 1. A decision with one answer is never asked, so `do` names only real choices.
A seat's public lists, such as `field` and `gigs`, are shared with its side, so change them in place.
"""

import functools
import itertools
from unittest import mock

from crew_builder.cards.pool import bundled_pool
from crew_builder.game.card_rules import BEHAVIOURS, CARD_RULES
from crew_builder.game.crew import Crew
from crew_builder.game.dice import Gig
from crew_builder.game.game import Game, Setup
from crew_builder.game.piece import FIELD, Piece
from crew_builder.game.play import turn_up
from crew_builder.game.random_stream import RandomStream
from crew_builder.game.turns import from_main_phase
from crew_builder.game.zones import enter, equip

FILLER = "Animals Wrecker"  # a Unit of cost 6 and power 10, with no effect and no Sell Tag


def card(name):
    pool = bundled_pool()
    (found,) = [pool[name]] if pool.get(name) else pool.named(name)
    return found


def side(
    *,
    hand=(),
    field=(),
    legends=(),
    gigs="",
    eddies=10,
    spent_eddies=0,
    deck=None,
    top=(),
    trash=(),
    fixer=(),
):
    """`deck` is the whole deck and `top` lies on twelve fillers; both are top card first."""
    deck = [*top, *[FILLER] * 12] if deck is None else deck

    def arrange(seat):
        seat.hand, seat.trash[:], seat.deck = (
            [card(name) for name in each] for each in (hand, trash, deck[::-1])
        )
        seat.eddies, seat.ready_eddies = [card(FILLER)] * (eddies + spent_eddies), eddies
        seat.gigs[:] = [Gig(*map(int, die[1:].split(":"))) for die in gigs.split()]
        seat.fixer[:], seat.turns = list(fixer), 3
        for text in legends:
            _place(seat, text, in_legends=True)
        for text in field:
            _place(seat, text, in_legends=False)

    return arrange


def _place(seat, text, in_legends):
    names, *flags = (part.strip() for part in text.split("@"))
    name, *gear = (part.strip() for part in names.split("+"))
    assert set(flags) <= {"spent", "lag", "down"}, flags
    if in_legends:
        piece = seat.add_face_down_legend(card(name))
        if "down" not in flags:
            turn_up(piece)
    else:
        seat.field.append(piece := seat.new_piece(card(name)))
        enter(piece, FIELD)
    piece.spent, piece.lag = "spent" in flags, "lag" in flags
    for each in gear:
        equip(seat.new_piece(card(each)), piece)


class Table:
    def __init__(self, game):
        self.game = game
        self.you, self.rival = game.seats

    @property
    def labels(self):
        return [choice.label for choice in self.game.decision.choices] if self.game.decision else []

    @property
    def ask(self):
        """The kind of decision at hand, such as "MAIN" or "REACT"."""
        return self.game.decision and self.game.decision.ask.name

    def _matches(self, answer):
        choices = self.game.decision.choices if self.game.decision else []
        if isinstance(answer, Piece):
            return [choice for choice in choices if choice.piece is answer]
        exact = [choice for choice in choices if choice.label.lower() == answer.lower()]
        return exact or [choice for choice in choices if answer.lower() in choice.label.lower()]

    def offers(self, answer):
        return bool(self._matches(answer))

    def do(self, *answers):
        """Each answer is part of one choice's label, or a piece. Of equal labels the first is taken."""
        for answer in answers:
            found = self._matches(answer)
            assert len({choice.label for choice in found}) == 1, f"{answer!r} in {self.game.decision}"
            self.game.choose(found[0])
        return self

    def end_turn(self, *answers):
        return self.do("End the turn", *answers)

    def unit(self, name):
        """The first piece of this card on the table, yours before the rival's: a Unit, Legend or Gear."""
        found = [p for seat in self.game.seats for p in seat.hosts + seat.gear if p.card is card(name)]
        assert found, f"{name} is not on the table"
        return found[0]


def table(you=None, rival=None, *, turn=0, ask_payment=False, seed=1):
    def course(game):
        for seat, arrange in zip(game.seats, (you, rival), strict=True):
            (arrange or side())(seat)
        game.turn = 5 + turn
        game.active = game.seats[turn]
        game.log.clear()
        yield from from_main_phase(game)

    nobody = Crew("", (), ())
    return Table(Game(Setup((nobody, nobody), seed, 0, (ask_payment, ask_payment)), course))


def load_dice(seat, sides, rolls):
    """Gives the seat a seed that rolls these values next. A compiled engine cannot be patched."""
    for seed in itertools.count():
        seat.dice_rng = RandomStream(seed, 0)
        if [seat.roll(sides) for _ in rolls] == rolls:
            seat.dice_rng = RandomStream(seed, 0)
            return


def names(things):
    """The names, without subtitles, of cards or pieces."""
    return [getattr(thing, "card", thing).name for thing in things]


def proves(name):
    """The test passes, and fails without this card's behaviour."""

    def wrap(test):
        @functools.wraps(test)
        def both_ways(*args, **kwargs):
            test(*args, **kwargs)
            with mock.patch.dict(BEHAVIOURS), mock.patch.dict(CARD_RULES, clear=True):
                del BEHAVIOURS[card(name).id]
                try:
                    test(*args, **kwargs)
                except (AssertionError, LookupError, ValueError):
                    return
            raise AssertionError(f"this test passes without the behaviour of {name}")

        both_ways.proves = [*getattr(test, "proves", []), card(name).id]
        return both_ways

    return wrap


def ruling(name, *numbers):
    """The test covers these rulings, counted from 1 among those on this card (or "general")."""

    def mark(test):
        about = name if name == "general" else card(name).full_name
        test.rulings = [*getattr(test, "rulings", []), *((about, number) for number in numbers)]
        return test

    return mark
