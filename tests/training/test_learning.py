import random

import numpy as np
import pytest
from click.testing import CliRunner

from crew_builder.game.crew import crew_of
from crew_builder.pilots.planner.network import SCALE, Network
from crew_builder.pilots.planner.position_features import POSITION
from crew_builder.pilots.planner.weights import TABLES, read_table, shipped_folder
from crew_builder.training import __main__ as command
from crew_builder.training import generations
from crew_builder.training.decks import RealList
from crew_builder.training.examples import ExampleLists, FeatureLists
from crew_builder.training.generations import TrainingPlan, train
from crew_builder.training.learner import Learner, later_chances
from crew_builder.training.learnt_table import LearntTable, gradient_of_sums, output
from crew_builder.training.match import WeightsMatch
from crew_builder.training.self_play import PracticeRound, play_practice_games
from tests.decks_for_tests import heist

TINY = TrainingPlan(generations=1, rounds=1, games=2, match_games=2)


@pytest.fixture
def lists():
    return [RealList("tournament", 0, crew_of(heist()))]


def test_training_and_the_pilots_work_out_the_same_output():
    table = LearntTable(POSITION, rate=0, spread=0.5, decay=0)
    features = random.Random(0).sample(range(POSITION.size), 200)
    sums = table.matrix(FeatureLists(np.array(features), np.array([0, len(features)]))) @ table.weights
    network = Network(table.rows())
    found = network.output(network.add(network.empty, features)) / SCALE
    assert abs(found) > 1
    assert found == pytest.approx(output(sums)[0], abs=0.05)


def test_the_gradient_is_the_slope_of_the_output():
    sums = np.array([[0.5, -0.3, 0.2, -0.9]], np.float32)
    slopes = [(output(sums + 0.01 * nudge) - output(sums))[0] / 0.01 for nudge in np.eye(4)]
    assert gradient_of_sums(sums, np.array([2], np.float32))[0] == pytest.approx(
        2 * np.array(slopes), abs=1e-3
    )


def test_a_target_blends_the_later_estimates_with_the_result():
    examples = ExampleLists()
    examples.add_game([0], [[0], [0], [0]], has_won=True)
    examples.add_game([0], [[0], [0]], has_won=False)
    chances = np.array([0.5, 0.6, 0.8, 0.5, 0.2], np.float32)
    expected = [0.5 * 0.6 + 0.25 * 0.8 + 0.25, 0.5 * 0.8 + 0.5, 1, 0.5 * 0.2, 0]
    assert later_chances(examples.as_batch(), chances, 0.5) == pytest.approx(expected)


def test_practice_games_repeat_and_learning_from_them_lowers_both_errors(lists):
    learner = Learner()
    batch, again = (play_practice_games(PracticeRound(learner.tables(), lists, "1"), range(6)) for _ in "ab")
    assert np.array_equal(batch.worths, again.worths)
    assert batch.wins.sum() == 6
    errors = [(learner.learn_chances(batch, 1), learner.learn_choices(batch, 1)) for _ in range(40)]
    assert errors[-1][0] < errors[0][0] / 2
    assert errors[-1][1] < errors[0][1] / 2


def test_only_a_generation_that_wins_its_match_is_kept_and_played_against(lists, monkeypatch):
    results, rivals = iter([0.6, 0.5, 0.55]), []

    class Match:
        def __init__(self, new, last, *_):
            rivals.append(last)

        def win_rate(self, games):
            return next(results)

    monkeypatch.setattr(generations, "WeightsMatch", Match)
    first, second, third = train(lists, TINY._replace(generations=3))
    assert (first.is_kept, second.is_kept, third.is_kept) == (True, False, True)
    assert rivals[1] is rivals[2] is first.tables


def test_trained_weights_beat_untrained_ones_and_draw_with_themselves(lists):
    trained = [read_table(shipped_folder(), table) for table in TABLES]
    assert WeightsMatch(trained, Learner().tables(), lists, "1").win_rate(4) == 1
    assert WeightsMatch(trained, trained, lists, "1").win_rate(2) == 0.5


def test_the_command_writes_weights_that_the_pilots_can_read(tmp_path, lists, monkeypatch):
    monkeypatch.setattr(command, "split_lists", lambda path: (lists, []))
    monkeypatch.setattr(WeightsMatch, "win_rate", lambda match, games: 0.6)
    (tmp_path / "decks.json").write_text("[]", encoding="utf-8")
    options = ["--generations=1", "--rounds=1", "--games=2", "--match-games=2"]
    done = CliRunner().invoke(command.main, [str(tmp_path / "decks.json"), "-o", tmp_path, *options])
    assert "and is kept" in done.output
    assert [len(read_table(tmp_path, table)) for table in TABLES] == [table.size for table in TABLES]
