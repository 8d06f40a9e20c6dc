import json

import pytest

from crew_builder.cards.pool import current_pool, download_file
from crew_builder.lists.read.collector_numbers import read_printing_code
from tests.card_server import new_record
from tests.updates.steps import update


def in_set(code, name):
    return new_record(f"Card of {code}", set={"code": code, "name": name}, print_number="001")


@pytest.mark.parametrize(
    ("code", "name", "short_codes"),
    [
        ("edgerunnersburnbrightretail", "Edgerunners: Burn Bright — Retail", ("BBR", "MS02")),
        ("burnbrightbeta", None, ("BBR", "MS02")),
        ("PRM02", "Set 2 Promos", ("PRM02",)),
        ("edgerunneropens2", "Edgerunner Open S 2", ("EOR02",)),
        ("mercdemodeckbeta", "Merc Demo Deck — Beta", ("DD1",)),
        ("testsetofmadeupcards", "Test Set of Made Cards — Retail", ("TSM",)),
        ("thetrial", "The Trial — Retail Starter Deck", ("TRI",)),
        ("heirs", "Heirs", ("HEI2",)),
        ("試", "試", ("SET",)),
    ],
)
def test_a_new_set_gets_a_code_that_lists_can_use(server, code, name, short_codes):
    server.records.append(in_set(code, name))
    report = update(server.url)
    pool = current_pool()
    assert pool.sets[-1].short_codes == short_codes
    assert any(line.startswith("New set: ") and short_codes[0] in line for line in report)
    assert pool[f"Card of {code}"] in read_printing_code(f"{short_codes[0]} 001", pool).matching_cards(
        pool, pool
    )


def test_editions_of_a_set_share_a_code_and_other_sets_do_not(saved):
    update(saved(in_set("trialretail", "Trial — Retail"), in_set("trialbeta", "Trial — Beta")))
    update(saved(in_set("tribes", "Tribes")))
    assert [each.short_codes for each in current_pool().sets[-3:]] == [("TRI",), ("TRI",), ("TRI2",)]


def test_a_set_that_was_stored_without_a_code_gets_one(saved):
    update(saved(in_set("trial", "Trial")))
    stored = json.loads(download_file().read_bytes())
    stored["sets"][-1] = {"code": "trial", "name": "Trial"}
    download_file().write_text(json.dumps(stored))
    assert current_pool().sets[-1].short_codes == ("TRI",)
