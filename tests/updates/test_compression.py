import gzip
import json
import tracemalloc
import zlib

import pytest

from crew_builder.errors import CrewError
from crew_builder.updates import source
from tests.card_server import status
from tests.updates.steps import cards_with_art, fetch, update_art


def packed(body, encoding="gzip"):
    return status(200, body, {"Content-Encoding": encoding})


@pytest.fixture
def page(three):
    return json.dumps(three.page({})).encode()


@pytest.mark.parametrize(
    ("encoding", "pack"),
    [("gzip", gzip.compress), ("X-GZIP", gzip.compress), ("deflate", zlib.compress), ("identity", bytes)],
)
def test_a_packed_list_is_read(three, page, encoding, pack):
    three.faults = [packed(pack(page), encoding)]
    assert sum(bool(card.uuid) for card in fetch(three.url).pool) == 3


def test_a_packed_picture_is_read(three):
    three.faults = [None, packed(gzip.compress(three.picture))]
    update_art(three.url)
    assert len(cards_with_art()) == 3


@pytest.mark.parametrize("spoil", [lambda data: data[:-3], lambda data: data[:20] + bytes(50) + data[70:]])
def test_damaged_packing_is_tried_again_and_then_named(three, page, spoil):
    three.faults = [packed(spoil(gzip.compress(page)))] * 3
    with pytest.raises(CrewError, match="cut off or damaged"):
        fetch(three.url)
    assert len(three.requests) == 3


def test_packing_that_was_not_asked_for_is_named(three):
    three.faults = [packed(b"\x0b\x00\x80", "br")]
    with pytest.raises(CrewError, match="packed as “br”"):
        fetch(three.url)


def test_the_size_limit_holds_after_unpacking(three, monkeypatch):
    monkeypatch.setattr(source, "MOST_BYTES", 2**20)
    fetch(three.url)  # so that no import is measured
    three.faults = [packed(gzip.compress(b" " * 40 * 2**20))]
    tracemalloc.start()
    try:
        with pytest.raises(CrewError, match="larger than 1 MB"):
            fetch(three.url)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 8 * 2**20
