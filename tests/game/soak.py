"""Random games over random legal decks: `python -m tests.game.soak [GAMES]`.

After each step it counts every card and die, checks what each player has learnt, and compares the game with a
copy. The copy is replaced at random decisions, by a copy of the game or of itself.
"""

import random
import sys
import zlib
from collections import Counter

from crew_builder.cards.pool import bundled_pool
from crew_builder.decks.deck import Deck
from crew_builder.decks.legality import check
from crew_builder.decks.ram import ram_limits
from crew_builder.game import log
from crew_builder.game.choices import PASS
from crew_builder.game.crew import crew_of
from crew_builder.game.dice import SIDES
from crew_builder.game.game import Game, Setup

MOST_DECISIONS = 5_000
DICE = sorted(SIDES * 2)


def random_deck(chance, wanted):
    """A legal deck that holds this card."""
    pool = [card for card in bundled_pool() if card.legal]
    legends = [card for card in pool if card.is_legend]
    alike = [card for card in legends if card.color is wanted.color]
    while True:
        trio = [wanted if wanted.is_legend else chance.choice(alike)]
        trio += [chance.choice(chance.choice((alike, legends))) for _ in range(2)]
        limits = ram_limits(trio)
        if len({card.name for card in trio}) == 3 and (wanted.is_legend or wanted.fits(limits)):
            break
    others = [card for card in pool if not card.is_legend and card.fits(limits) and card is not wanted]
    cards = [wanted] * (0 if wanted.is_legend else 3)
    cards += chance.sample(others * 3, chance.randint(40, 50) - len(cards))
    deck = Deck(legends=Counter(trio), main=Counter(cards))
    assert check(deck).legal
    return deck


def cards_of(seat):
    cards = [piece.card for piece in seat.hosts + seat.gear] + list(seat.hidden_legends.values())
    return cards + seat.deck + seat.hand + seat.eddies + seat.trash + seat.removed + seat.resolving


def account(game, owned):
    dice = []
    for seat, mine in zip(game.seats, owned, strict=True):
        assert sorted(map(id, cards_of(seat))) == mine
        assert 0 <= seat.ready_eddies <= len(seat.eddies)
        assert all(1 <= gig.value <= gig.sides for gig in seat.gigs)
        dice += seat.fixer + [gig.sides for gig in seat.gigs]
    assert sorted(dice) == DICE


def is_within(some, cards):
    return all(some.count(card) <= cards.count(card) for card in some)


def check_knowledge(known, seat):
    """All that is known of the seat's hidden cards is true."""
    assert is_within(known.hand, seat.hand)
    assert is_within(known.eddies, seat.eddies)
    for lowest, cards in known.deck:
        assert is_within(cards, seat.deck[lowest : lowest + len(cards)])
    if known.unplaced:
        placed = known.hand + known.eddies + [card for group in known.deck for card in group.cards]
        assert is_within(placed + known.unplaced, seat.hand + seat.eddies + seat.deck)


def piece_state(piece):
    gear = [piece_state(each) for each in piece.gear]
    return (
        piece.number,
        piece.card,
        piece.area,
        piece.spent,
        piece.lag,
        piece.seen,
        piece.power,
        piece.marks[:],
        gear,
    )


def public_state(game):
    """What both players see, in a form that compares across games."""
    sides = [seat.side for seat in game.seats]
    return [
        (game.turn, game.active.number, game.overtime, game.result, len(game.log)),
        [[piece_state(piece) for piece in side.field + side.legends] for side in sides],
        [
            (side.trash[:], side.removed[:], side.resolving[:], side.fixer[:], repr(side.gigs))
            for side in sides
        ],
        [
            (side.hand_size, side.deck_size, side.eddie_count, side.money, side.sold, side.called)
            for side in sides
        ],
    ]


def question(game):
    decision = game.decision
    return decision and (
        decision.seat,
        decision.prompt,
        [each.label for each in decision.choices],
        decision.shown[:],
    )


def whole_state(game):
    hidden = [(seat.deck[:], seat.hand[:], seat.eddies[:], dict(seat.hidden_legends)) for seat in game.seats]
    return public_state(game), hidden, question(game)


def random_game(seed):
    """Returns a new game between random decks, and a function that picks a random choice for it."""
    legal = [card for card in bundled_pool() if card.legal]
    chance = random.Random(seed)
    crews = tuple(crew_of(random_deck(chance, legal[(2 * seed + n) % len(legal)])) for n in (0, 1))
    eager = seed % 4 > 1  # half the games seldom pass, and so reach fuller tables

    def pick(decision):
        choice = chance.choice(decision.choices)
        return chance.choice(decision.choices) if eager and choice.verb is PASS else choice

    return Game(Setup(crews, seed, ask_payment=(seed % 2 == 0, seed % 3 == 0))), pick


class SoakTotals:
    def __init__(self):
        self.used = set()  # the cards that were played or Called
        self.asked = Counter()  # each kind of decision
        self.copied = Counter()  # each kind of decision at which a copy was made
        self.checksum = 0  # of every log


def soak_one(seed, totals):
    game, pick = random_game(seed)
    owned = [sorted(map(id, crew.legends + crew.main)) for crew in game.setup.crews]
    chance, copy, spare = random.Random(seed), game.copy(), None
    while decision := game.decision:
        totals.asked[decision.ask] += 1
        if chance.random() < 0.2:
            copy, spare = chance.choice((game, copy, copy)).copy(chance.choice((spare, None))), copy
            totals.copied[decision.ask] += 1
        game.choose(pick(decision))
        copy.repeat(game.history[-1])
        assert whole_state(copy) == whole_state(game)
        account(game, owned)
        for seat in copy.seats:
            check_knowledge(seat.known_to_owner, seat)
            check_knowledge(seat.known_to_rival, seat)
        assert len(game.history) < MOST_DECISIONS
    assert copy.events() == game.events()
    totals.used.update(event.cards[0] for event in game.events() if event.kind in (log.PLAYED, log.CALLED))
    sentences = game.view(seed % 2).log()
    assert sentences[-1].startswith(("You won", "Rival won"))
    totals.checksum = zlib.crc32("".join(sentences).encode(), totals.checksum)


def soak(games):
    totals = SoakTotals()
    for seed in range(games):
        try:
            soak_one(seed, totals)
        except Exception as error:
            error.add_note(f"in game {seed}")
            raise
    return totals


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 20_000
    totals = soak(count)
    print(
        f"{count:,} games ended, after {totals.asked.total():,} decisions",
        f"and {totals.copied.total():,} copies; {len(totals.used)} different cards were played.",
        f"Checksum: {totals.checksum:08x}",
    )
