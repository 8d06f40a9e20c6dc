"""The positions that judge a pilot are whole games, and their answers are right."""

import re
from collections import Counter

import pytest

from crew_builder.decks.deck import Deck
from crew_builder.decks.legality import check
from crew_builder.game.choices import NO, PASS, Ask
from crew_builder.pilots.simple import passive_pilot
from tests.pilots.positions import POSITIONS, THEMES, solves
from tests.pilots.positions.__main__ import main
from tests.pilots.positions.judge import play
from tests.pilots.positions.search import Search, describe

each_position = pytest.mark.parametrize("position", POSITIONS, ids=lambda position: position.title)


class ScriptedPilot:
    """Takes its next step as soon as that is offered, and otherwise passes or takes the first choice."""

    def __init__(self, steps):
        self.steps = list(steps)

    def __call__(self, decision):
        for choice in decision.choices:
            if self.steps and re.search(self.steps[0], describe(decision, choice)):
                del self.steps[0]
                return choice
        return next((choice for choice in decision.choices if choice.verb in (PASS, NO)), decision.choices[0])


def search_of(position, game, banned=None):
    return Search(position.goal, position.last_turn(game), banned)


def other_deal(position, seed):
    return position.game().view(0).deal(seed, position.rival.crew)


def test_there_are_six_positions_of_each_of_five_themes():
    assert [len(positions) for positions in THEMES.values()] == [6] * 5
    assert len({position.title for position in POSITIONS}) == 30


def test_the_solutions_cover_the_smaller_decisions():
    steps = " ".join(step for position in POSITIONS for step in position.solution)
    for words in ("DIE:", "STEAL:", "ADJUST:", "PAY:", "HOST:", "Sell", "Call a Legend", "Block with"):
        assert words in steps


@each_position
def test_each_seat_holds_exactly_a_legal_list(position):
    game = position.game()
    for seat, crew in zip(game.seats, game.setup.crews, strict=True):
        assert check(Deck(legends=Counter(crew.legends), main=Counter(crew.main))).errors == []
        on_table = [piece.card for piece in seat.hosts + seat.gear] + list(seat.hidden_legends.values())
        elsewhere = seat.deck + seat.hand + seat.eddies + seat.trash + seat.removed
        assert Counter(on_table + elsewhere) == Counter(crew.legends + crew.main)
        assert len(seat.deck) == 40 - 6 - seat.turns
        assert all(card.sell_tag for card in seat.eddies)
        assert seat.known_to_owner.eddies == seat.known_to_rival.eddies == seat.eddies


@each_position
def test_the_dice_and_eddies_fit_the_turn(position):
    game = position.game()
    first, second = game.seats[game.first], game.seats[1 - game.first]
    assert game.decision.seat == 0
    assert first.turns + second.turns == game.turn
    assert first.turns - second.turns == (1 if game.active is first else 0)
    assert game.overtime == (second.turns >= 7 and first.turns >= 8)
    gigs = first.gigs + second.gigs
    assert sorted([gig.sides for gig in gigs] + first.fixer + second.fixer) == sorted(
        [4, 6, 8, 10, 12, 20] * 2
    )
    assert all(1 <= gig.value <= gig.sides for gig in gigs)
    for seat in game.seats:
        is_active = seat is game.active
        rolled = seat.turns - 1 if is_active and game.decision.ask is Ask.DIE else seat.turns
        assert len(seat.fixer) == len(set(seat.fixer)) == max(6 - rolled, 0)
        assert not seat.fixer or 20 in seat.fixer
        sales = seat.turns - 1 if is_active and not seat.sold else seat.turns
        assert 0 <= seat.ready_eddies <= len(seat.eddies) <= sales


@each_position
def test_the_solution_meets_the_goal_and_can_be_copied_and_dealt_at_each_step(position):
    game, script = position.game(), ScriptedPilot(position.solution)
    search = search_of(position, game)

    def pilot(decision):
        labels = [choice.label for choice in decision.choices]
        # The pilot's own list stands in for a wrong guess at the rival's.
        for other in (game.copy(), game.view(0).deal(5, position.you.crew).copy()):
            assert [choice.label for choice in other.decision.choices] == labels
        assert search.can_force(game)
        return script(decision)

    solved, choices = play(position, game, pilot)
    assert solved, choices
    assert script.steps == [], choices


@each_position
def test_the_mistake_cannot_be_made_good_in_this_deal_or_another(position):
    for game in (position.game(), other_deal(position, 0)):
        script, search = ScriptedPilot(position.mistake), search_of(position, game)
        while script.steps:
            assert not search.is_over(game)
            game.choose(script(game.decision) if game.decision.seat == 0 else search.best_answer(game))
        assert not search.can_force(game)


@each_position
def test_no_other_answer_meets_the_goal(position):
    game = position.game()
    for step in position.needs:
        assert not search_of(position, game, banned=step).can_force(game), step


@each_position
def test_doing_nothing_fails(position):
    assert not solves(position, passive_pilot, 0)


@pytest.mark.parametrize(
    "position", [each for each in POSITIONS if not each.through_rivals_turn], ids=lambda each: each.title
)
def test_a_solution_within_one_turn_holds_in_other_deals_of_the_hidden_cards(position):
    for seed in range(5):
        solved, choices = play(position, other_deal(position, seed), ScriptedPilot(position.solution))
        assert solved, choices


def test_the_command_prints_each_result_and_the_totals(capsys, monkeypatch):
    def solves_the_first_two(position, make_pilot, seed):
        return position is POSITIONS[0] or (position is POSITIONS[1] and seed == 0)

    monkeypatch.setattr("tests.pilots.positions.__main__.solves", solves_the_first_two)
    main(["greedy", "--seeds", "2"])
    results = [line.split()[-1] for line in capsys.readouterr().out.splitlines()]
    assert results[:4] == ["greedy", "2/2", "1/2", "0/2"]
    assert results[-2:] == ["1.5", "1"]


def test_the_command_shows_a_pilots_choices(capsys):
    main(["random", "--show", "roll the d4"])
    assert re.search(r"random, seed 0: (solved|failed)\n  random +DIE: d", capsys.readouterr().out)


@pytest.mark.parametrize("arguments", [["nobody"], ["greedy", "--seeds", "0"], ["greedy", "--show", "the"]])
def test_the_command_refuses_bad_arguments(arguments, capsys):
    with pytest.raises(SystemExit):
        main(arguments)
    assert "error:" in capsys.readouterr().err
