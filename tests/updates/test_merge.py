import datetime
import json
import os
from dataclasses import replace

import pytest

from crew_builder.cards import pool as pools
from crew_builder.cards.official_text import fingerprint, keywords_in, rules_only
from crew_builder.cards.pool import current_pool, download_file
from crew_builder.decks.legality import check
from crew_builder.decks.records import DeckRecord
from crew_builder.errors import CrewError
from crew_builder.game.crew import crew_of
from crew_builder.updates.update import prepare_update, revert_to_bundled_cards
from tests.card_server import new_record, older_shape, record, renamed
from tests.decks_for_tests import card, deck, heist
from tests.updates.steps import update

FLOOR_IT = record(card("Floor It"))


def facts(pool):
    names = ("id", "full_name", "type", "color", "ram", "cost", "power", "sell_tag", "legal", "printings")
    return [([getattr(each, name) for name in names], set(each.tags), each.keywords) for each in pool]


@pytest.mark.parametrize("shape", [dict, older_shape])
def test_the_same_cards_keep_their_facts(server, pool, shape):
    server.records = [shape(item) | {"unheard_of": [1]} for item in server.records]
    update(server.url)
    assert facts(current_pool()) == facts(pool)
    assert current_pool()["Floor It"].official
    assert update(server.url) == ["No card has changed."]


def test_nothing_changes_until_applied_and_revert_undoes_it(saved, pool, home, monkeypatch):
    prepared = prepare_update(str(saved(FLOOR_IT | {"cost": 4})), lambda *_: None, lambda: False)
    assert not home.exists()
    assert "cost 1 → 4" in prepared.report([])[0]
    prepared.apply()
    assert current_pool() is current_pool()
    assert current_pool()["Floor It"].cost == 4
    assert sum(each.legal for each in current_pool()) == 151
    with monkeypatch.context() as patch:
        patch.setenv("CREW_BUILDER_HOME", str(home / "other"))
        assert current_pool() is pool
    revert_to_bundled_cards()
    assert current_pool() is pool


def test_two_partial_files_add_up(saved):
    update(saved(FLOOR_IT | {"cost": 4}))
    assert update(saved(new_record("Test Card")))[0] == "New: Test Card."
    assert (current_pool()["Floor It"].cost, len(current_pool())) == (4, 154)
    assert current_pool().sets[-1].name == "Test Set"


def test_a_failed_write_leaves_the_last_update(saved, monkeypatch):
    update(saved(FLOOR_IT | {"cost": 4}))

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(CrewError, match="No space"):
        update(saved(FLOOR_IT | {"cost": 5}))
    assert current_pool()["Floor It"].cost == 4


@pytest.mark.parametrize("damage", [b"", b'{"date": "2027-', b"[]", b"\xff\xfe"])
def test_a_damaged_download_falls_back(saved, pool, damage):
    update(saved(FLOOR_IT | {"cost": 4}))
    download_file().write_bytes(damage)
    assert facts(current_pool()) == facts(pool)
    assert "could not be read" in current_pool().notice
    update(saved(FLOOR_IT))
    assert not current_pool().notice


def test_a_newer_release_wins_over_an_older_download(saved, pool, monkeypatch):
    update(saved(FLOOR_IT | {"cost": 4}, new_record("Shipped"), new_record("Not Shipped")))
    shipped = replace(card("Floor It"), id="other-id", name="Shipped", cost=7)
    later = replace(pool, date=datetime.date(2999, 1, 1), cards=(*pool, shipped))
    monkeypatch.setattr(pools, "bundled_pool", lambda: later)
    pools._updated_pool.cache_clear()
    now = current_pool()
    assert (now["Floor It"].cost, now.recall("shipped", "Shipped").cost, len(now)) == (1, 7, 155)


def test_a_file_older_than_the_bundled_cards_does_not_hide_them(saved):
    path = saved(FLOOR_IT | {"cost": 4})
    os.utime(path, (0, datetime.datetime(2026, 9, 1).timestamp()))
    assert "newer than this list of 2026-09-01" in update(path)[1]
    assert current_pool()["Floor It"].cost == 1


def test_a_stored_deck_survives_swapped_numbers_a_new_slug_and_a_withdrawal(server):
    stored = DeckRecord.of(heist())
    one, two, gone = list(heist().main)[:3]
    first, second = server.card(one.full_name), server.card(two.full_name)
    first["printings"], second["printings"] = second["printings"], first["printings"]
    first["slug"] = "another-slug"
    server.records.remove(server.card(gone.full_name))
    report = update(server.url, [heist()])
    after = stored.deck(current_pool())
    assert DeckRecord.of(after) == stored
    assert current_pool()[one.full_name].printings == two.printings
    assert [problem.cards[0].id for problem in check(after).errors] == [gone.id]
    assert any(line.startswith(f"Withdrawn: {gone.full_name}") for line in report)
    assert "is no longer legal" in report[0]
    server.records.append(record(gone))
    assert update(server.url, [after])[0].endswith("is now legal.")


def test_renames_are_followed_by_printing_then_by_uuid(saved):
    update(saved(renamed(FLOOR_IT, "Second Name")))
    update(saved(renamed(FLOOR_IT, "Third Name") | {"printings": [], "set": None}))
    now = current_pool()
    assert {now[name].id for name in ("Floor It", "Second Name", "Third Name")} == {"floor-it"}
    update(saved(renamed(FLOOR_IT, "Third Name"), new_record("Floor It")))
    assert current_pool().recall("floor-it", "Floor It").name == "Third Name"
    assert current_pool()["Floor It"].id == "floor-it-2"


def test_a_number_in_common_is_not_enough(saved):
    assert update(saved(renamed(FLOOR_IT, "Other") | {"card_type": "Unit"})) == ["New: Other."]


@pytest.mark.parametrize(
    "change",
    [{"color": "Purple"}, {"card_type": None}, {"cost": "X"}, {"ram": -1}, {"external_id": "cyberpunk:a"}],
)
def test_an_odd_record_blocks_nothing_and_withdraws_nothing(server, change):
    server.card("Floor It").update(change)
    server.records += [new_record("Test Card")] * 2
    report = update(server.url)
    assert sum(line.startswith(("Skipped Floor It: ", "Skipped Test Card: ")) for line in report) == 2
    assert current_pool()["Floor It"].legal
    assert current_pool().get("Test Card")


def test_what_is_not_a_record_is_skipped(saved):
    assert update(saved(None, 7, FLOOR_IT)).count("Skipped a record: it is not a card.") == 2


@pytest.mark.parametrize("change", [{"ram": None}, {"legalities": {"standard": "not-legal"}}])
def test_cards_that_are_not_legal(saved, change):
    assert "no longer legal" in update(saved(FLOOR_IT | change))[0]
    assert not current_pool()["Floor It"].legal


def test_nulls_erase_no_text_tags_or_printings(saved):
    update(saved(dict.fromkeys(FLOOR_IT) | {key: FLOOR_IT[key] for key in ("name", "color", "card_type")}))
    now, was = current_pool()["Floor It"], card("Floor It")
    assert (now.text, now.tags, now.printings, now.official) == (was.text, was.tags, was.printings, False)


def test_french_is_left_out(saved):
    french = {"language": "fr", "set": {"code": "cut-shor", "name": "Série"}, "collector_number": "001"}
    featured = {"language": "fr", "name": "À fond", "subname": "Vite", "rules_text": "Piochez 1."}
    update(saved(FLOOR_IT | featured | {"printings": [french, *FLOOR_IT["printings"]]}))
    now, was = current_pool().by_id["floor-it"], card("Floor It")
    assert (now.full_name, now.text, now.printings) == ("Floor It", was.text, was.printings)


def test_a_subtitle_inside_the_name(saved):
    august = older_shape(record(card("V: Streetkid"), name="V — StreetKid", subname=None, cost=9))
    update(saved(august))
    assert (current_pool()["V: Streetkid"].name, current_pool()["V: Streetkid"].cost) == ("V", 9)


def test_flavour_is_dropped_and_keywords_are_derived(saved):
    text = '{Quick} {Play} Draw 1.\nGive a Unit {Blocker}.\n[Flavour Text] Vroom.\n"Beep, beep."'
    update(saved(FLOOR_IT | {"official_rules_text_en": text}))
    assert current_pool()["Floor It"].text == "{Quick} {Play} Draw 1.\nGive a Unit {Blocker}."
    assert current_pool()["Floor It"].keywords == ("Quick",)


def test_the_table_names_cards_whose_text_has_changed():
    def notices(text):
        written = replace(card("Floor It"), fingerprint=fingerprint("Give a Unit -1 power."))
        main = {replace(written, text=text, official=True): 20}
        return [each for each in crew_of(replace(deck(), main=main)).notices if "has changed" in each]

    assert not notices("give a  unit −1 power")
    assert "Floor It" in notices("Give a Unit +1 power.")[0]


def test_fingerprints_and_keywords_agree_with_the_official_text(shared, pool):
    for name, text in json.loads((shared / "cards/card-text.json").read_bytes()).items():
        rules = rules_only(text or "")
        assert (fingerprint(rules), keywords_in(rules)) == (pool[name].fingerprint, pool[name].keywords)


@pytest.mark.parametrize("name", ["api-sample-list.json", "api-sample-detail.json"])
def test_real_replies_change_no_facts(shared, pool, tmp_path, name):
    (tmp_path / name).write_bytes((shared / "cards" / name).read_bytes())
    update(tmp_path / name)
    assert sum(bool(each.uuid) for each in current_pool()) == 5
    assert facts(current_pool()) == facts(pool)
