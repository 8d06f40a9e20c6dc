"""Random games over random legal decks: `python -m tests.game.soak [GAMES]`."""

import random
import sys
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
    pieces = seat.field + seat.legends
    cards = [getattr(piece, "hidden", piece.card) for piece in pieces + seat.gear]
    return cards + seat.deck + seat.hand + seat.eddies + seat.trash + seat.removed + seat.resolving


def account(game, owned):
    dice = []
    for seat, mine in zip(game.seats, owned, strict=True):
        assert sorted(map(id, cards_of(seat))) == mine
        assert 0 <= seat.ready_eddies <= len(seat.eddies)
        assert all(1 <= gig.value <= gig.sides for gig in seat.gigs)
        dice += seat.fixer + [gig.sides for gig in seat.gigs]
    assert sorted(dice) == DICE


def soak(games):
    """Returns the cards that were played or Called, and a count of each kind of decision."""
    legal = [card for card in bundled_pool() if card.legal]
    used, asked = set(), Counter()
    for seed in range(games):
        chance = random.Random(seed)
        crews = tuple(crew_of(random_deck(chance, legal[(2 * seed + n) % len(legal)])) for n in (0, 1))
        game = Game(Setup(crews, seed, ask_payment=(seed % 2 == 0, seed % 3 == 0)))
        owned = [sorted(map(id, crew.legends + crew.main)) for crew in crews]
        eager = seed % 4 > 1  # half the games seldom pass, and so reach fuller tables
        try:
            while decision := game.decision:
                asked[decision.ask] += 1
                choice = chance.choice(decision.choices)
                if eager and choice.verb is PASS:
                    choice = chance.choice(decision.choices)
                assert choice.label
                game.choose(choice)
                account(game, owned)
                assert len(game.history) < MOST_DECISIONS
        except Exception as error:
            error.add_note(f"in game {seed}")
            raise
        used.update(entry[2] for entry in game.log if entry[0] in (log.PLAYED, log.CALLED))
        assert game.view(seed % 2).log()[-1].startswith(("You won", "Rival won"))
    return used, asked


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 20_000
    used, asked = soak(count)
    print(
        f"{count:,} games ended, after {asked.total():,} decisions; {len(used)} different cards were played."
    )
