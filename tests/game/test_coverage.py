"""No card lacks its behaviour or its test, and no ruling is left out."""

from collections import Counter
from dataclasses import replace
from functools import cache
from importlib import import_module
from pathlib import Path

from crew_builder.game.card_rules import BEHAVIOURS, has_effect
from crew_builder.game.crew import crew_of
from tests.decks_for_tests import heist
from tests.rulings import published_rulings
from tests.scenario import card, side, table

HERE = Path(__file__).parent


@cache
def marked(attribute):
    modules = (
        ".".join(path.relative_to(HERE.parents[1]).with_suffix("").parts) for path in HERE.rglob("test_*.py")
    )
    tests = (test for module in modules for test in vars(import_module(module)).values())
    return {
        mark for test in tests if callable(test) for mark in getattr(test, "__dict__", {}).get(attribute, ())
    }


def test_every_card_with_an_effect_has_a_behaviour(pool):
    assert {each.id for each in pool if has_effect(each)} == set(BEHAVIOURS)


def test_every_behaviour_has_a_test_that_fails_without_it():
    assert set(BEHAVIOURS) - marked("proves") == set()


def test_every_ruling_is_a_test(shared):
    counts = Counter(row["card"] for row in published_rulings(shared))
    assert {(name, n + 1) for name, count in counts.items() for n in range(count)} == marked("rulings")


def test_the_core_names_no_card(pool):
    core = "".join(
        path.read_text(encoding="utf-8") for path in (HERE.parents[1] / "crew_builder/game").glob("*.py")
    )
    assert [each.id for each in pool if f'"{each.id}"' in core or f'"{each.full_name}"' in core] == []


def test_a_card_from_a_later_update_plays_with_its_stats_and_is_reported():
    later = replace(card("Riding Nomad"), id="later", text="{Adrenaline}\n{Play} Draw 1.")
    assert "effects are unplayed: Riding Nomad" in crew_of(heist().add(later)).notices[-1]
    t = table(side(hand=["Floor It"]), side(gigs="d6:3"))
    t.you.hand.append(later)
    t.do("Play Floor It", "Play Riding Nomad", "Attack with Riding Nomad")
    assert t.you.values == [3]
    assert "The effect of Riding Nomad is not played here." in t.game.view(0).log()


def test_many_cards_from_a_later_update_are_counted():
    deck = heist()
    for number in range(9):
        deck = deck.add(replace(card("Riding Nomad"), id=f"later-{number}", text="{Play} Draw 1."))
    assert crew_of(deck).notices[-1].endswith("Riding Nomad, Riding Nomad, Riding Nomad and 6 more.")
