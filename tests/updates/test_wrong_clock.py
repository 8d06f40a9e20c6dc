import datetime
import json
import os
from types import SimpleNamespace

import pytest

from crew_builder.cards.pool import current_pool, download_file
from crew_builder.updates import source
from tests.card_server import new_record
from tests.updates.steps import update

AHEAD = datetime.date(2999, 1, 1)


def redate_download(day):
    stored = json.loads(download_file().read_bytes())
    for card in stored["cards"]:
        card["as_of"] = str(day)
    download_file().write_text(json.dumps(stored | {"date": str(day)}))


@pytest.fixture
def misdated(server):
    """A data folder as an update with the clock ahead used to leave it."""
    server.card("Floor It")["cost"] = 4
    server.records.append(new_record("Test Card"))
    update(server.url)
    redate_download(AHEAD)
    return server


def set_clock(monkeypatch, day):
    class Date(datetime.date):
        @classmethod
        def today(cls):
            return day

    monkeypatch.setattr(source, "datetime", SimpleNamespace(date=Date))


def test_an_update_with_the_clock_ahead_is_dated_by_the_source(server, monkeypatch):
    set_clock(monkeypatch, AHEAD)
    update(server.url)
    assert str(AHEAD) not in download_file().read_text(encoding="utf-8")


def test_a_fresh_list_wins_when_the_clock_is_behind(server, monkeypatch):
    update(server.url)
    set_clock(monkeypatch, datetime.date(2001, 1, 1))
    server.card("Floor It")["cost"] = 5
    update(server.url)
    assert current_pool()["Floor It"].cost == 5


def test_a_misdated_download_is_used_without_its_date(misdated, pool):
    assert (current_pool()["Floor It"].cost, current_pool().date) == (4, pool.date)


@pytest.mark.parametrize("from_file", [False, True])
def test_a_misdated_download_takes_the_next_update(misdated, saved, from_file):
    misdated.card("Floor It")["cost"] = 5
    update(saved(misdated.card("Floor It")) if from_file else misdated.url)
    assert current_pool()["Floor It"].cost == 5
    assert current_pool()["Test Card"].legal
    assert str(AHEAD) not in download_file().read_text(encoding="utf-8")


def test_a_file_older_than_the_bundled_cards_does_not_replace_a_misdated_download(misdated, saved):
    path = saved(misdated.card("Floor It") | {"cost": 5})
    os.utime(path, (0, datetime.datetime(2026, 9, 1).timestamp()))
    update(path)
    assert current_pool()["Floor It"].cost == 4
