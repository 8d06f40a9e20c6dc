import json

import pytest

from crew_builder.cards.card import UnknownCard
from crew_builder.cards.pool import read_pool

FLOOR_IT = {"id": "floor-it", "name": "Floor It", "type": "Program", "color": "Blue", "ram": 1, "cost": 1}


@pytest.fixture
def pool_file(tmp_path):
    def write(*cards, date="2026-11-26"):
        path = tmp_path / "cards.json"
        path.write_text(json.dumps({"date": date, "sets": [], "cards": cards}), encoding="utf-8")
        return path

    return write


def test_a_missing_stat_reads_as_none_and_zero_as_zero(pool_file):
    (missing,) = read_pool(pool_file(FLOOR_IT))
    (zero,) = read_pool(pool_file(FLOOR_IT | {"power": 0}))
    assert (missing.power, zero.power) == (None, 0)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("id", ""),
        ("name", ""),
        ("type", "Spell"),
        ("color", "Purple"),
        ("ram", -1),
        ("ram", ""),
        ("cost", 1.5),
        ("power", 1000),
        ("tags", "Merc"),
        ("text", None),
        ("printings", [["PRM01", "005"]]),
    ],
)
def test_a_malformed_card_is_refused_with_the_field_named(pool_file, field, value):
    with pytest.raises(ValueError, match=rf"cards\.0\.{field}"):
        read_pool(pool_file(FLOOR_IT | {field: value}))


def test_a_repeated_id_is_refused(pool_file):
    with pytest.raises(ValueError, match="same id"):
        read_pool(pool_file(FLOOR_IT, FLOOR_IT | {"name": "Detonate"}))


def test_a_bad_date_is_refused(pool_file):
    with pytest.raises(ValueError, match="valid date"):
        read_pool(pool_file(FLOOR_IT, date="November"))


def test_a_file_cut_short_is_refused(pool_file):
    path = pool_file(FLOOR_IT)
    path.write_bytes(path.read_bytes()[:-10])
    with pytest.raises(ValueError, match="Invalid JSON"):
        read_pool(path)


def test_a_whole_name_finds_its_card_however_it_is_spelt(pool):
    assert pool["v — STREETKID"].full_name == "V: Streetkid"
    assert pool["gilded maton"].name == "Gilded Matón"
    assert pool["Tetratonic Rippler"].name == "Tetratronic Rippler"


def test_a_name_without_its_subtitle_is_not_a_whole_name(pool):
    assert pool.get("V") is None
    with pytest.raises(KeyError):
        pool["V"]


def test_a_real_name_beats_another_cards_misspelling(pool_file):
    other = FLOOR_IT | {"id": "detonate", "name": "Detonate", "misspellings": ["Floor It"]}
    assert read_pool(pool_file(FLOOR_IT, other))["Floor It"].id == "floor-it"


def test_recall_trusts_the_id_over_the_name(pool):
    assert pool.recall("floor-it", "Detonate") is pool["Floor It"]


def test_recall_follows_a_renamed_card(pool_file):
    renamed = read_pool(pool_file(FLOOR_IT | {"name": "Renamed"}))
    assert renamed.recall("floor-it", "Floor It") is renamed["Renamed"]


@pytest.mark.parametrize("card_id", ["", "an-older-id"])
def test_recall_falls_back_on_the_name(pool, card_id):
    assert pool.recall(card_id, "floor it") is pool["Floor It"]


def test_a_withdrawn_card_keeps_its_id_and_comes_back(pool, pool_file):
    stand_in = read_pool(pool_file(FLOOR_IT)).recall("detonate", "Detonate")
    assert stand_in == UnknownCard("Detonate", "detonate")
    assert pool.recall(stand_in.id, stand_in.full_name) is pool["Detonate"]


def test_an_ambiguous_name_offers_its_choices(pool):
    stand_in = pool.recall("", "v")
    assert stand_in.full_name == "v"
    assert {card.subtitle for card in stand_in.choices} == {
        "Corporate Exile",
        "Roamer of the Badlands",
        "Streetkid",
    }
