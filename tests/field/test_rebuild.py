from collections import Counter

import pytest
from click.testing import CliRunner
from pydantic import TypeAdapter

from crew_builder.cards.pool import bundled_pool
from crew_builder.decks.starters import starter_decks
from crew_builder.field.blend import Blender
from crew_builder.field.colors import cards_for_mix, mix_of
from crew_builder.field.data import CardUsage, FieldData, Matchup
from crew_builder.field.published_lists import PublishedList
from crew_builder.field.rebuild import rebuild
from crew_builder.game.crew import crew_of
from tests.made_up_field import list_entry, write_lists, write_tables

POOL = bundled_pool()
DECKS = starter_decks(POOL)
HEIST, ARASAKA = map(crew_of, DECKS)
SPARE = [card for card in cards_for_mix(POOL, mix_of(HEIST.legends)) if card not in HEIST.main]


def run_rebuild(folder):
    return CliRunner().invoke(rebuild, [str(folder), "--output", str(folder / "field.json")])


def rebuilt(folder, entries, usage=()):
    write_lists(folder, entries)
    write_tables(folder, [HEIST.legends, ARASAKA.legends], usage)
    result = run_rebuild(folder)
    assert result.exit_code == 0, result.output
    return TypeAdapter(FieldData).validate_json((folder / "field.json").read_bytes())


def ids(cards):
    return Counter(card.id for card in cards)


def test_shares_and_results_carry_over(tmp_path):
    data = rebuilt(tmp_path, [list_entry("meta", HEIST)])
    heist, arasaka = data.stock_lists
    assert (heist.share, heist.published, heist.own_lists) == (0.5, 40, 1)
    assert (arasaka.share, arasaka.published, arasaka.own_lists) == (0.125, 10, 0)
    assert data.trio_matchups == (Matchup("Jackie, V, Viktor", "Goro, Saburo, Yorinobu", 70, 40),)


def test_a_stock_list_follows_the_only_real_list_but_is_not_that_list(tmp_path):
    stock = rebuilt(tmp_path, [list_entry("tournament", HEIST)]).stock_lists[0]
    assert sum(stock.main.values()) == 40
    assert (Counter(stock.main) - ids(HEIST.main)).total() == 2


def test_a_trio_with_no_list_plays_what_its_colours_use(tmp_path):
    usage = [(mix_of(ARASAKA.legends), "Towerfall", 3, 90), (mix_of(ARASAKA.legends), "MaxTac AV", 3, 95)]
    stock = rebuilt(tmp_path, [list_entry("meta", HEIST)], usage).stock_lists[1]
    assert stock.main["maxtac-av"] == 3
    assert "towerfall" not in stock.main  # it is Blue


@pytest.mark.parametrize(("lists", "expected"), [(1, []), (2, SPARE[-7:])])
def test_a_sideboard_needs_two_lists_that_have_one(tmp_path, lists, expected):
    data = rebuilt(tmp_path, [list_entry("tournament", HEIST, SPARE[-7:])] * lists)
    assert data.stock_lists[0].sideboard == ids(expected)


def test_rates_are_the_weighted_mean_of_own_lists_neighbours_and_usage():
    card = SPARE[0]
    usage = {mix_of(HEIST.legends): {card.id: CardUsage(copies=2, in_lists=0.8, win_rate=0.5, games=9)}}
    blender = Blender(POOL, [PublishedList("ladder", DECKS[0].add(card))], usage)
    # One copy in the own list weighs 1, no neighbour 0.6, and the usage (80%, 60%, 20%) 0.6.
    expected = (1 + 0.6 * 0.8) / 2.2, 0.6 * 0.6 / 2.2, 0.6 * 0.2 / 2.2
    assert blender.rates_for_trio(frozenset(HEIST.legends))[card] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("card-usage.csv", "colors,card\nYYR,Detonate", "has no column 'copies'"),
        ("showdown-trios.csv", "legends,lists,share_pct\nNobody,1,1", "“Nobody”, which is not a known card"),
        ("showdown-color-matchups.csv", "colors,rival,wins,losses\nYYR,BBG,many", "could not be read"),
        ("decks.json", "{", "could not be read as deck lists"),
    ],
)
def test_a_bad_file_is_named_and_the_old_data_is_kept(tmp_path, name, text, message):
    rebuilt(tmp_path, [list_entry("meta", HEIST)])
    before = (tmp_path / "field.json").read_bytes()
    (tmp_path / name).write_text(text, encoding="utf-8")
    result = run_rebuild(tmp_path)
    assert result.exit_code == 1
    assert name in result.output
    assert message in result.output
    assert (tmp_path / "field.json").read_bytes() == before
