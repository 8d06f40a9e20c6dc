import json

import pytest

from tests.card_server import status
from tests.updates.steps import fetch, update

ODD_TOTALS = {
    "missing": lambda page: {"items": page["items"]},
    "text": lambda page: page | {"total": str(page["total"])},
    "decimal": lambda page: page | {"total": float(page["total"])},
    "null": lambda page: page | {"total": None},
    "a word": lambda page: page | {"total": "many"},
    "true": lambda page: page | {"total": True},
    "zero": lambda page: page | {"total": 0},
    "negative": lambda page: page | {"total": -1},
    "too small": lambda page: page | {"total": 7},
    "of the page": lambda page: page | {"total": len(page["items"])},
    "a bare array": lambda page: page["items"],
}


@pytest.mark.parametrize("cap", [100, 60])
@pytest.mark.parametrize("total", ODD_TOTALS)
def test_every_page_is_read_whatever_the_total(server, total, cap):
    server.rewrite, server.page_cap = ODD_TOTALS[total], cap
    server.records.remove(server.card("Floor It"))
    pool = fetch(server.url).pool
    assert sum(bool(card.uuid) for card in pool) == 152
    assert [card.full_name for card in pool if card.withdrawn] == ["Floor It"]


@pytest.mark.parametrize("last", [{"total": "153"}, {"total": 0}, {}])
def test_a_list_that_stops_short_of_a_total_in_text_says_so(server, last):
    pages = [{"items": server.records[:150], "total": "153"}, {"items": []} | last]
    server.faults = [status(200, json.dumps(page).encode()) for page in pages]
    prepared = fetch(server.url)
    assert not any(card.withdrawn for card in prepared.pool)
    assert "150 of its 153" in prepared.report([])[-1]


def test_a_source_with_no_total_that_repeats_its_page_may_have_more(server):
    server.rewrite = lambda _: {"items": server.records[:150]}
    prepared = fetch(server.url)
    assert not any(card.withdrawn for card in prepared.pool)
    assert "150 cards and no total" in prepared.report([])[-1]


def test_a_saved_page_of_a_longer_list_says_so(server, tmp_path):
    path = tmp_path / "page.json"
    path.write_text(json.dumps(server.page({"limit": 100})))
    assert "100 of its 153" in update(path)[-1]
