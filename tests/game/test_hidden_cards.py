"""A game dealt from a view agrees with all that the seat knows, and depends on nothing else."""

from collections import Counter

import pytest

from crew_builder.errors import CrewError
from crew_builder.game.choices import Ask
from crew_builder.game.crew import Crew, crew_of
from crew_builder.game.game import Game, Setup
from crew_builder.game.random_stream import RandomStream
from tests.decks_for_tests import embracing_power, heist
from tests.game.soak import (
    account,
    cards_of,
    check_knowledge,
    public_state,
    question,
    random_game,
    whole_state,
)
from tests.scenario import FILLER, card, names, side, table

ATLUS = "Emergency Atlus"
SQUAD = "Psycho Squad"
V = "V: Corporate Exile"


def known_state(known):
    return known.deck[:], known.hand[:], known.eddies[:], known.unplaced[:]


def all_that_is_known(game, seat):
    view = game.view(seat)
    legends = [view.identity(legend) for legend in view.you.legends + view.rival.legends]
    learnt = known_state(view.known_own_cards), known_state(view.known_rival_cards)
    asked = question(game) if view.decision else None
    return public_state(game), asked, list(view.hand), view.crew, legends, learnt, view.events()


def decisions(seeds, every):
    """Yields a game at some of its decisions, among them the first of each kind."""
    for seed in seeds:
        (game, pick), asked = random_game(seed), set()
        while decision := game.decision:
            if decision.ask not in asked or len(game.history) % every == 0:
                asked.add(decision.ask)
                yield game, decision.seat, pick
            game.choose(pick(decision))


def play_together(games, pick, most):
    """Makes the same choices in each game, and checks that they stay alike."""
    leader, *followers = games
    for _ in range(most):
        assert all(whole_state(game) == whole_state(leader) for game in followers)
        if not leader.decision:
            break
        leader.choose(pick(leader.decision))
        for game in followers:
            game.repeat(leader.history[-1])
    assert all(game.events() == leader.events() for game in followers)


def test_a_dealt_game_agrees_with_all_that_the_seat_knows():
    wrong_guess, asked = crew_of(heist()), set()
    for game, seat, _ in decisions(range(60), every=3):
        asked.add(game.decision.ask)
        real = game.setup.crews[1 - seat]
        for guess in (wrong_guess, real):
            dealt = game.view(seat).deal(len(game.history), guess)
            assert all_that_is_known(dealt, seat) == all_that_is_known(game, seat)
            assert Counter(cards_of(dealt.seats[seat])) == Counter(cards_of(game.seats[seat]))
            for each in dealt.seats:
                check_knowledge(each.known_to_owner, each)
                check_knowledge(each.known_to_rival, each)
        assert Counter(cards_of(dealt.seats[1 - seat])) == Counter(cards_of(game.seats[1 - seat]))
    assert asked == set(Ask)


def test_a_deal_is_the_same_from_a_game_with_other_hidden_cards_and_dice():
    guess, other_list = crew_of(heist()), crew_of(embracing_power())
    for game, seat, pick in decisions(range(60, 100), every=10):
        other = game.view(seat).deal(1, other_list)
        assert whole_state(other) != whole_state(game) or game.decision.ask is Ask.FIRST
        one, two = game.view(seat).deal(2, guess), other.view(seat).deal(2, guess)
        assert (one.setup, one.history) == (two.setup, two.history)
        assert all_that_is_known(one, 1 - seat) == all_that_is_known(two, 1 - seat)
        play_together([one, two], pick, most=12)


@pytest.mark.parametrize("seat", [0, 1])
def test_changing_hidden_cards_and_future_dice_by_hand_changes_no_deal(seat):
    crews = crew_of(heist()), crew_of(embracing_power())
    _, pick = random_game(0)
    game = Game(Setup(crews, 5))
    while game.turn < 4 or game.decision.ask is not Ask.MAIN:
        game.choose(game.decision.choices[-1])
    before = game.view(seat).deal(9, crews[1 - seat])
    you = game.seats[seat]
    you.deck.reverse()
    you.hidden_legends = dict(zip(you.hidden_legends, reversed(you.hidden_legends.values()), strict=True))
    for pile in (you.rival.hand, you.rival.deck):
        pile[:] = [card("Octant")] * len(pile)
    you.rival.hidden_legends = dict.fromkeys(you.rival.hidden_legends, card("Padre"))
    for each in game.seats:
        each.dice_rng, each.shuffle_rng = RandomStream(77, 0), RandomStream(78, 0)
    play_together([before, game.view(seat).deal(9, crews[1 - seat])], pick, most=1000)
    assert before.result


def test_a_dealt_game_plays_to_the_end_and_can_be_copied_all_the_way():
    guess = crew_of(embracing_power())
    for game, seat, pick in decisions(range(100, 108), every=40):
        state = whole_state(game)
        dealt = game.view(seat).deal(3, guess)
        while dealt.decision:
            play_together([dealt, dealt.copy().copy()], pick, most=7)
        account(dealt, [sorted(map(id, crew.legends + crew.main)) for crew in dealt.setup.crews])
        assert dealt.result
        assert whole_state(game) == state


def test_the_games_own_seed_does_not_deal_the_real_cards_or_dice():
    crews = crew_of(heist()), crew_of(embracing_power())
    game = Game(Setup(crews, 5))
    dealt = game.view(game.decision.seat).deal(5, crews[1 - game.decision.seat])
    for real, seat in zip(game.seats, dealt.seats, strict=True):
        assert real.shuffle_rng.random() != seat.shuffle_rng.random()
        assert not {real.roll(10**9) for _ in range(20)} & {seat.roll(10**9) for _ in range(20)}


def test_an_unseen_card_is_as_likely_in_one_place_as_another():
    t = table(side(deck=[ATLUS, SQUAD, "Octant"], eddies=1), side(deck=[], eddies=0))
    deals = (t.game.view(0).deal(seed, Crew("", (), ())) for seed in range(800))
    tops = Counter(dealt.seats[0].deck[-1].name for dealt in deals)
    assert set(tops) == {ATLUS, SQUAD, "Octant", FILLER}  # the unseen Eddie is a filler
    assert sum((count - 200) ** 2 / 200 for count in tops.values()) < 16.3  # chi-square, p = 0.001


def guess_of(legends, main):
    return Crew("Guess", tuple(map(card, legends)), tuple(map(card, main)))


def test_a_guess_is_mended_by_what_the_rival_has_shown():
    rival = side(field=[SQUAD], legends=[V, "Padre @down"], hand=[FILLER], deck=[FILLER] * 3, eddies=0)
    view = table(side(), rival).game.view(0)
    # It has the wrong V, and is two cards short once the Squad on the field is taken out.
    dealt = view.deal(1, guess_of(["V: Streetkid", "Dum Dum"], [SQUAD, SQUAD, ATLUS]))
    mended = dealt.setup.crews[1]
    assert set(mended.legends) == {card(V), card("Dum Dum")}
    assert sorted(Counter(names(mended.main)).values()) == [2, 3]
    assert set(names(mended.main)) == {SQUAD, ATLUS}


def test_a_guess_with_nothing_to_deal_from_is_refused():
    view = table(side(), side(legends=["Padre @down"])).game.view(0)
    with pytest.raises(CrewError, match="no cards"):
        view.deal(1, guess_of([V], []))
    with pytest.raises(CrewError, match="no Legends"):
        view.deal(1, guess_of([], [SQUAD]))


def test_nothing_is_dealt_while_the_rival_answers_a_question_that_may_show_its_cards():
    t = table(side(field=[SQUAD]), side(hand=["Floor It"], gigs="d6:1")).do("Attack with")
    with pytest.raises(ValueError, match="middle of an action"):
        t.game.view(0).deal(1, crew_of(heist()))


def test_a_dealt_game_does_not_tell_whether_the_rival_could_have_reacted():
    could = table(side(field=[SQUAD]), side(hand=["Floor It"], gigs="d6:1 d8:2")).do("Attack with", "Let the")
    could_not = table(side(field=[SQUAD]), side(hand=[FILLER], gigs="d6:1 d8:2")).do("Attack with")
    one, two = (t.game.view(0).deal(1, crew_of(heist())) for t in (could, could_not))
    assert (one.history, one.last_main_decision) == (two.history, two.last_main_decision)
    play_together([one, two, one.copy(), two.copy()], lambda decision: decision.choices[0], most=5)
