import json

import pytest

from crew_builder.cards.pool import bundled_pool, current_pool, download_file
from crew_builder.errors import CrewError
from crew_builder.updates.update import revert_to_bundled_cards
from tests.card_server import new_record
from tests.library.helpers import copy_sample
from tests.updates.steps import fetch, update


def test_an_update_adds_the_version_and_keeps_unknown_fields(home, saved):
    copy_sample(1, home)
    old = json.loads(download_file().read_bytes())
    assert "version" not in old
    old["source"] = {"etag": "abc"}
    old["sets"][0]["released"] = "2026"
    for card in old["cards"]:
        card["artist"] = [card["id"]]
    download_file().write_text(json.dumps(old))
    assert current_pool()["Sample Card"].cost == 4

    update(saved(new_record("Sample Card", cost=5), new_record("Another Card")))
    new = json.loads(download_file().read_bytes())
    assert (new["version"], new["source"], new["sets"][0]["released"]) == (1, {"etag": "abc"}, "2026")
    artists = {card["id"]: card.get("artist") for card in new["cards"]}
    assert artists == {"floor-it": ["floor-it"], "sample-card": ["sample-card"], "another-card": None}
    assert current_pool()["Sample Card"].cost == 5


@pytest.mark.parametrize("cards", [[], "another form"])
def test_a_newer_releases_file_is_neither_used_nor_replaced(saved, cards):
    reply = saved(new_record("Sample Card"))
    prepared = fetch(str(reply))
    text = json.dumps({"version": 2, "date": "2027-01-01", "sets": [], "cards": cards})
    download_file().parent.mkdir(parents=True)
    download_file().write_text(text)
    assert "newer Crew Builder" in current_pool().notice
    assert len(current_pool()) == len(bundled_pool())
    for action in (prepared.apply, lambda: fetch(str(reply))):
        with pytest.raises(CrewError, match="newer Crew Builder"):
            action()
    assert download_file().read_text() == text
    revert_to_bundled_cards()
    update(reply)
    assert current_pool().get("Sample Card")
