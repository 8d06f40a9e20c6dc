"""How much of a held-out list the guess at the rival's list gets right, as a game goes on."""

import random
from collections import Counter, defaultdict
from statistics import mean

from crew_builder.cards.pool import bundled_pool
from crew_builder.field.published_lists import read_published_lists
from crew_builder.field.rebuild import work_out_field
from crew_builder.game.choices import Ask
from crew_builder.pilots.greedy.pilot import greedy_pilot
from crew_builder.pilots.rival_list import RivalGuesser
from crew_builder.training.decks import random_legal_crew
from tests.benchmarks.strength.games import Pairing

_TURNS = range(1, 7)
_GUESSERS = ("guess", "own list", "random deck")


def guesses(run):
    """Greedy plays the games. The guesser knows only the training lists, unlike the one that ships."""
    pool, held_out = bundled_pool(), {each.place for each in run.held_out}
    lists = read_published_lists(run.folder / "decks.json", pool)
    training = [each for place, each in enumerate(lists) if place not in held_out]
    guesser = RivalGuesser(work_out_field(run.folder, pool, training))
    rng, scores = random.Random(1), defaultdict(list)
    for number in range(run.scaled(480)):
        rival = run.held_out[number % len(run.held_out)]
        crews = rng.choice(run.lists).crew, rival.crew
        game = Pairing(crews, ("greedy", "greedy"), number, first=rng.randrange(2)).new_game()
        for view in _starts_of_turns(game):
            seed = rng.randrange(10**6)
            guessed = guesser.guess(view, seed), view.crew, random_legal_crew(rng)
            for name, guess in zip(_GUESSERS, guessed, strict=True):
                shares = _shares_right(view.deal(seed, guess).seats[1], game.seats[1])
                for what, share in shares.items():
                    scores[rival.competitive, what, name, view.you.turns].append(share)
    yield f"{'Guessed right, at the start of own turn':<52}" + "".join(f"{turn:>6}" for turn in _TURNS)
    for competitive, kind in ((True, "competitive"), (False, "casual")):
        for what in ("hidden cards", "face-down Legends"):
            for name in _GUESSERS:
                by_turn = (scores[competitive, what, name, turn] for turn in _TURNS)
                cells = "".join(f"{mean(shares):>6.0%}" if shares else f"{'':>6}" for shares in by_turn)
                yield f"{f'  {kind} lists, {what}: {name}':<52}{cells}"


def _starts_of_turns(game):
    """Play the game, and yield seat 0's view at the first Main Phase decision of each of its turns."""
    views = game.view(0), game.view(1)
    pilots = [greedy_pilot(view, game.setup.seed) for view in views]
    turn = 0
    while decision := game.decision:
        if decision.seat == 0 and decision.ask is Ask.MAIN and views[0].you.turns > turn:
            turn = views[0].you.turns
            yield views[0]
        game.choose(pilots[decision.seat](decision))


def _shares_right(dealt, real):
    """Return the shares of a seat's cards in deck and hand, and of its face-down Legends, that a deal has."""
    piles = {
        "hidden cards": [seat.deck + seat.hand for seat in (dealt, real)],
        "face-down Legends": [
            [seat.hidden_legends[each.number] for each in seat.face_down] for seat in (dealt, real)
        ],
    }
    return {
        what: (Counter(guessed) & Counter(true)).total() / len(true)
        for what, (guessed, true) in piles.items()
        if true
    }
