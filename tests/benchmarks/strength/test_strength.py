"""The strength benchmark runs, at a tiny size on made-up lists, and its sums are right."""

import random

import pytest

from crew_builder.cards.pool import bundled_pool
from crew_builder.field.archetypes import archetypes
from crew_builder.game.crew import crew_of
from crew_builder.training.decks import random_legal_crew
from crew_builder.trials.estimates import Estimate
from tests.benchmarks.strength.__main__ import main
from tests.benchmarks.strength.games import PILOTS
from tests.benchmarks.strength.rows import paired_rate, percentile_95, rms_distance, row
from tests.made_up_field import list_entry, write_lists, write_tables


@pytest.fixture
def benchmark(tmp_path, capsys):
    rng = random.Random(1)
    stock = [crew_of(archetype.deck) for archetype in archetypes(bundled_pool())[:4]]
    casual = [list_entry("community", random_legal_crew(rng)) for _ in range(4)]
    write_lists(tmp_path, [list_entry("tournament", crew) for crew in stock] + casual)
    write_tables(tmp_path, [crew.legends for crew in stock[:2]])

    def run(*arguments):
        main([*arguments, "--field", str(tmp_path), "--pilot", "greedy", "--jobs", "1", "--scale", "0.003"])
        return capsys.readouterr().out

    return run


def test_a_pilot_wins_exactly_half_against_itself(benchmark):
    assert benchmark("mirrors").split()[:4] == ["greedy", "beats", "greedy", "50.0%"]


@pytest.mark.parametrize(
    ("part", "words"),
    [
        ("starters", "at least 70%: "),
        ("shape", "53% to 61%: "),
        ("cards", "sightings"),
        ("matchups", "always 50%"),
        ("guesses", "casual lists, hidden cards: guess"),
    ],
)
def test_a_part_prints_its_figures(benchmark, part, words):
    assert words in benchmark(part)


def test_the_experts_decisions_are_timed(benchmark, monkeypatch):
    monkeypatch.setitem(PILOTS, "expert", PILOTS["greedy"])  # the real one takes seconds a game
    assert "at most 100,000: " in benchmark("expert")


def test_a_log_shows_both_hands_at_each_turn(benchmark):
    text = benchmark("--log", "alt jackie", "Adam, River, Viktor")
    assert text.startswith("You: Alt, Hanako, Jackie. Rival: Adam, River, Viktor.")
    turn = text.split("\n\n")[3]
    assert turn.startswith("Your turn 2")
    assert turn.count("hand: ") == 2


def test_it_is_skipped_without_the_real_lists(tmp_path, capsys):
    main(["--field", str(tmp_path)])
    assert capsys.readouterr().out.startswith("Skipped")


def test_pairs_that_luck_decides_narrow_the_interval():
    split, swept = paired_rate([1] * 200), paired_rate([0, 2] * 100)
    assert (split.mean, swept.mean, split.count) == (0.5, 0.5, 400)
    assert split.high - split.low < 0.02
    assert swept.high - swept.mean == pytest.approx(1.96 * 0.5 / 200**0.5, rel=0.05)


def test_the_95th_percentile_and_the_rms_distance():
    assert percentile_95(range(1, 1001)).mean == 950
    rates = [Estimate(0.51, 0.5, 0.52, 100), Estimate(0.43, 0.42, 0.44, 100)]
    assert rms_distance(rates, [0.5, 0.5]).mean == pytest.approx(5)  # the root of (1 + 49) / 2


@pytest.mark.parametrize(
    ("rate", "verdict"), [(0.52, "missed"), (0.53, "met"), (0.61, "met"), (0.62, "missed")]
)
def test_a_target_is_met_within_its_range(rate, verdict):
    assert row("first", Estimate(rate, 0, 1, 9), 0.53, 0.61).endswith(f"53% to 61%: {verdict}")
