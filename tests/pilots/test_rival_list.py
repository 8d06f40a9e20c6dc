import pickle
import random
from collections import Counter
from dataclasses import replace

import pytest

from crew_builder.cards.pool import bundled_pool
from crew_builder.decks.deck import Deck
from crew_builder.decks.legality import check
from crew_builder.decks.starters import starter_decks
from crew_builder.field.archetypes import archetypes
from crew_builder.field.data import field_data
from crew_builder.game.crew import Crew, crew_of
from crew_builder.game.game import Game, Setup
from crew_builder.pilots.greedy.pilot import greedy_pilot
from crew_builder.pilots.rival_list import GUESSES, RivalGuesser, guess_rival_list
from crew_builder.training.decks import random_legal_crew
from crew_builder.training.sealed import random_sealed

POOL = bundled_pool()
STARTERS = [crew_of(deck) for deck in starter_decks(POOL)]
STOCK = [crew_of(archetype.deck) for archetype in archetypes(POOL)]


def positions(rival, seed=1):
    """Yield a game against this list at each of seat 0's decisions."""
    game = Game(Setup((STARTERS[0], rival), seed))
    pilots = [greedy_pilot(game.view(seat), seed) for seat in (0, 1)]
    while decision := game.decision:
        if decision.seat == 0:
            yield game
        game.choose(pilots[decision.seat](decision))


def at_turn(turn, rival, seed=1):
    return next(game for game in positions(rival, seed) if game.seats[0].turns == turn)


def all_guesses(game):
    return [guess_rival_list(game.view(0), seed) for seed in range(GUESSES)]


def shown_cards(game):
    rival, known = game.view(0).rival, game.view(0).known_rival_cards
    on_table = [piece.card for piece in rival.hosts + rival.gear]
    return Counter(on_table + rival.trash + rival.removed + rival.resolving + known.eddies + known.hand)


def share_right(guess, real):
    return (Counter(guess.main) & Counter(real.main)).total() / len(real.main)


@pytest.mark.parametrize("seed", range(12))
def test_a_guess_at_a_legal_list_is_legal_and_holds_what_was_shown(seed):
    rival = random_legal_crew(random.Random(seed))
    guesses = []
    for number, game in enumerate(positions(rival, seed)):
        if game.seats[1].legends:
            guess = guess_rival_list(game.view(0), number)
            assert len(guess.main) == len(rival.main)
            assert shown_cards(game) <= Counter(guess.legends + guess.main)
            guesses.append(guess)
    for guess in set(guesses):
        assert check(Deck(legends=Counter(guess.legends), main=Counter(guess.main))).legal


def test_there_is_a_guess_at_the_toss():
    guess = guess_rival_list(Game(Setup((STARTERS[0], STOCK[0]), seed=1)).view(0), 0)
    assert (len(guess.legends), len(guess.main)) == (3, 40)


@pytest.mark.parametrize("rival", [*STARTERS, *STOCK[:2]], ids=lambda crew: crew.name)
def test_a_well_known_list_is_recognised_by_the_fifth_turn(rival):
    shares = [share_right(guess, rival) for guess in all_guesses(at_turn(5, rival))]
    assert sum(shares) / GUESSES > 0.7


@pytest.mark.parametrize("legend_count", [0, 2, 3])
def test_a_sealed_deck_is_guessed_with_its_size_colours_and_number_of_legends(legend_count):
    legends, main = random_sealed(random.Random(1))
    game = at_turn(5, Crew("Sealed", tuple(legends[:legend_count]), tuple(main)))
    colors = {card.color for card in shown_cards(game) if not card.is_legend}
    assert len(colors) == 3
    for guess in all_guesses(game):
        assert (len(guess.legends), len(guess.main)) == (legend_count, 30)
        assert len([card for card in guess.main if card.color in colors]) >= 29


def test_a_deck_that_breaks_every_rule_can_be_guessed_and_dealt():
    cards = [card for card in POOL if not card.is_legend]
    rival = Crew(
        "Everything", (POOL["V: Streetkid"], POOL["V: Corporate Exile"], POOL.legends[0]), tuple(cards)
    )
    for number, game in enumerate(positions(rival)):
        dealt = game.view(0).deal(number, guess_rival_list(game.view(0), number))
        assert len(dealt.seats[1].deck) == len(game.seats[1].deck)


def test_hidden_cards_make_no_difference():
    game = at_turn(3, STOCK[1])
    other = game.view(0).deal(seed=5, guess=STARTERS[1])
    assert Counter(other.seats[1].deck) != Counter(game.seats[1].deck)
    assert all_guesses(other) == all_guesses(game)


def test_a_guess_does_not_depend_on_those_made_before():
    for game in positions(STOCK[2]):
        all_guesses(game)
    game, fresh = at_turn(4, STOCK[2]), RivalGuesser(field_data())
    backwards = [fresh.guess(game.view(0), seed) for seed in reversed(range(GUESSES))]
    assert backwards[::-1] == all_guesses(game)


def test_seeds_give_different_lists_and_the_same_objects_again():
    game = at_turn(2, STOCK[0])
    first, again = all_guesses(game), all_guesses(game)
    assert len(set(first)) == GUESSES
    assert all(one is other for one, other in zip(first, again, strict=True))


def test_cards_of_another_pool_are_recognised_by_id():
    copied = pickle.loads(pickle.dumps(STOCK[0]))
    assert copied.main[0] is not STOCK[0].main[0]
    assert all_guesses(at_turn(4, copied)) == all_guesses(at_turn(4, STOCK[0]))


def test_a_card_from_an_update_counts_towards_the_size():
    new_cards = tuple(replace(card, id=f"new-{card.id}") for card in STOCK[0].main)
    game = at_turn(4, STOCK[0]._replace(main=new_cards))
    assert {len(guess.main) for guess in all_guesses(game)} == {40}
