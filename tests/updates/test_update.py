import asyncio
import email.utils
import gc
import json
import time

import pytest

from crew_builder.cards.pool import art_folder
from crew_builder.cli.runner import run
from crew_builder.errors import CrewError
from crew_builder.library.library import Library
from crew_builder.updates import source, web
from crew_builder.updates.art import fetch_art
from crew_builder.updates.update import SOURCE_NOTICE, Cancelled, prepare_update, revert_to_bundled_cards
from tests.card_server import CardServer, cut_off, drip, endless, new_record, picture, stall, status
from tests.decks_for_tests import heist
from tests.updates.steps import cards_with_art, fetch, update_art


def page(items, total):
    return status(200, json.dumps({"items": items, "total": total}).encode())


@pytest.fixture
def waits(monkeypatch):
    asked, sleep = [], asyncio.sleep

    async def note(seconds):
        asked.append(seconds)
        await sleep(0)

    monkeypatch.setattr(asyncio, "sleep", note)
    return asked


def test_the_default_address_is_the_one_named():
    assert source.PUBLISHER == "https://api.netdeck.gg/api/cards/cyberpunk"
    assert "api.netdeck.gg" in SOURCE_NOTICE
    assert "terms at cyberpunktcg.com" in SOURCE_NOTICE


@pytest.mark.parametrize(("cap", "counts"), [(100, [100, 153]), (60, [60, 120, 153])])
def test_pages(server, cap, counts):
    server.page_cap, seen = cap, []
    update = prepare_update(server.url, lambda _, *numbers: seen.append(numbers), lambda: False)
    assert all(card.uuid for card in update.pool)
    assert seen == [(0, 0), *((count, 153) for count in counts)]
    assert all(headers["User-Agent"].startswith("CrewBuilder/") for _, headers in server.requests)


def test_requests_are_spaced(server, monkeypatch, waits):
    monkeypatch.setattr(web, "GAP", 1000)
    fetch(server.url)
    assert waits[1] > 900


def test_loopback_goes_past_a_proxy(server, monkeypatch):
    with CardServer() as proxy:
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("http_proxy", proxy.origin)
        fetch(server.url)
    assert (len(proxy.requests), len(server.requests)) == (0, 2)


@pytest.mark.parametrize("fault", [status(500), status(429), cut_off])
def test_a_passing_fault_is_tried_again(server, fault):
    server.faults = [None, fault, fault]
    assert all(card.uuid for card in fetch(server.url).pool)


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_is_obeyed(server, waits, as_date):
    when = email.utils.formatdate(time.time() + 50, usegmt=True) if as_date else "50"
    server.faults = [status(429, headers={"Retry-After": when})]
    fetch(server.url)
    assert 30 < max(waits) <= 50


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (status(503), "error 503"),
        (status(404), "error 404"),
        (status(429, headers={"Retry-After": "3600"}), "3,600 seconds"),
        (status(200), "is empty"),
        (status(200, b'{"items": [{"na'), "cut off"),
        (status(200, b"<html>"), "not JSON"),
        (status(200, b"[" * 100_000), "not JSON"),
        (status(200, b'{"error": 1}'), "no page or array"),
        (status(302, headers={"Location": "/again"}), "keeps redirecting"),
        (cut_off, "cut off"),
        (endless, "larger than"),
    ],
)
def test_a_failure_on_the_second_page_changes_nothing(server, home, monkeypatch, fault, words):
    monkeypatch.setattr(source, "MOST_BYTES", 2**20)
    server.faults = [None, *[fault] * 9]
    with pytest.raises(CrewError, match=words):
        fetch(server.url)
    assert not home.exists()


@pytest.mark.parametrize(("fault", "limit"), [(stall, "LONGEST_SILENCE"), (drip, "LONGEST_REPLY")])
def test_time_outs(server, monkeypatch, fault, limit):
    monkeypatch.setattr(web, limit, 0.3)
    server.faults = [fault]
    with pytest.raises(CrewError, match="took too long"):
        fetch(server.url)


@pytest.mark.parametrize("fault", [stall, drip, status(429, headers={"Retry-After": "59"})])
def test_cancel_is_noticed_while_waiting(server, fault):
    server.faults, answers = [fault], iter([False, False, True])
    with pytest.raises(Cancelled):
        fetch(server.url, lambda: bool(server.requests) and next(answers))


def test_an_empty_list_is_refused(server):
    server.records = []
    with pytest.raises(CrewError, match="no usable cards"):
        fetch(server.url)


def test_a_list_that_never_ends(server):
    server.faults = [page([new_record(f"Card {number}")], 10**9) for number in range(300)]
    with pytest.raises(CrewError, match="does not end"):
        fetch(server.url)


def test_a_list_that_stops_early_withdraws_nothing(server):
    server.faults = [page(server.records[:150], 153), page([], 153)]
    update = fetch(server.url)
    assert not any(card.withdrawn for card in update.pool)
    assert "150 of its 153" in update.report([])[-1]


def test_a_list_of_a_few_cards_withdraws_nothing(three):
    assert not any(card.withdrawn for card in fetch(three.url).pool)


def test_pictures_resume_are_replaced_and_are_reverted(three):
    with pytest.raises(Cancelled):
        update_art(three.url, lambda: len(cards_with_art()) == 1)
    assert update_art(three.url) == ["Fetched 2 pictures.", "Already here: 1 picture."]
    three.picture, three.picture_version = picture(5, 7), 2
    update_art(three.url)
    assert [(art_folder() / card.art).read_bytes() for card in cards_with_art()] == [three.picture] * 3
    assert len(list(art_folder().iterdir())) == 3
    revert_to_bundled_cards()
    assert not cards_with_art()


def test_expired_links_are_renewed(three):
    def expire(_, done, total):
        three.signature += (done, total) == (1, 3)

    assert fetch_art(three.url, expire, lambda: False) == ["Fetched 3 pictures."]
    assert sum("offset" in path for path, _ in three.requests) == 2


@pytest.mark.parametrize(
    ("fault", "words"), [(status(404), "404"), (endless, "4 MB"), (status(200, b"<html>"), "not a picture")]
)
def test_one_bad_picture_does_not_block_the_others(three, fault, words):
    three.faults = [None, fault]
    assert words in update_art(three.url)[1]
    assert len(cards_with_art()) == 2


def test_only_the_source_is_asked_for_pictures(three, tmp_path):
    (tmp_path / "own.png").write_bytes(picture())
    elsewhere = f"http://localhost:{three.server_port}/art/a?Signature=1"
    three.records[0]["image_url"] = (tmp_path / "own.png").as_uri()
    three.records[1]["image_url"] = elsewhere
    three.faults = [None, status(302, headers={"Location": elsewhere})]
    assert update_art(three.url)[0] == "Fetched 0 pictures."
    assert len(three.requests) == 2


def test_picture_names_are_our_own(three):
    three.records[0]["image_url"] = f"{three.origin}/art/..%2F..%2Fchosen.exe?Signature=1"
    update_art(three.url)
    assert len(cards_with_art()) == 3
    assert all(card.art.endswith(".png") and "chosen" not in card.art for card in cards_with_art())


def test_the_command(three, pool, capsys, monkeypatch):
    monkeypatch.setattr(gc, "freeze", lambda: None)
    with Library.open(pool) as library:
        deck_id = library.create(heist()).id
    banned = next(iter(heist().main))
    three.records.append(new_record(banned.full_name, legalities={"standard": "not-legal"}))
    assert run(["update", "--from", three.url, "--art"]) == 0
    out, err = capsys.readouterr()
    assert out.startswith(SOURCE_NOTICE)
    assert "is no longer legal" in out
    assert "Fetching pictures: 4 of 4" in err
    assert run(["check", deck_id]) == 1
    assert run(["update", "--revert"]) == 0
    assert "is now legal" in capsys.readouterr().out
    assert run(["check", deck_id]) == 0
    assert run(["update", "--from", "no-such-file.json"]) == 2
