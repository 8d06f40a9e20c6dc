import json

import pytest

from crew_builder.decks.deck import Zone
from crew_builder.lists.read.reader import ListError, read_file, read_text
from crew_builder.lists.write.formats import WRITERS
from tests.decks_for_tests import card, deck

DECK = deck(["V: Streetkid"], {"Dying Night: V's Pistol": 2}, ["Detonate"], name="A")
PILES = (
    ("legends", "V — Streetkid", 1),
    ("deck", "Dying Night — V's Pistol", 2),
    ("sideboard", "Detonate", 1),
)
SLUGS = {
    "name": "A",
    "legends": ["v-streetkid"],
    "main": {"dying-night-vs-pistol": 2},
    "sideboard": {"detonate": 1},
}
SHAPES = {
    "hobby": SLUGS,
    "wrapped": {"data": {"deck": SLUGS}},
    "netdeck": {
        "name": "A",
        "zones": [
            {"zone_code": zone, "cards": [{"quantity": n, "card": {"id": "0a1b", "canonical_name": name}}]}
            for zone, name, n in PILES
        ],
    },
    "simulator": {
        "name": "A",
        "legendIds": ["v_streetkid"],
        "cardQuantities": {"dying_night_v_s_pistol": 2},
        "sideboardQuantities": {"detonate": 1},
    },
    "novastack": {
        "name": "A",
        "legends": [{"name": "V", "id": "005a"}],
        "main": [{"name": "Dying Night: V's Pistol", "id": "017", "quantity": 2}],
        "sideboard": [{"name": "Detonate", "id": "031", "quantity": "1"}],
    },
    "cyberdeck": {
        "format": "cyberdeck.deck",
        "version": 1,
        "deck": {
            "name": "A",
            "sections": [
                {"name": zone.title(), "cards": [{"card": "0a1b", "name": name, "count": n}]}
                for zone, name, n in PILES
            ],
        },
    },
    "arena": {
        "title": "A",
        "format": ["Classic"],
        "deckList": {
            "categoriesOrder": ["Legend", "Gear"],
            "Sideboard": [{"count": 1, "id": "cb-detonate"}],
            "Legend": [{"count": 1, "id": "cb-v-streetkid"}],
            "Gear": [{"count": 2.0, "id": "cb-dying-night-v-s-pistol"}],
        },
    },
}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("wrapping", ["%s", "Here:\n```json\n%s\n```\nThanks", "[%s]", '{"decks": [%s]}'])
def test_every_shape(pool, shape, wrapping):
    (reading,) = read_text(wrapping % json.dumps(SHAPES[shape], indent=1), pool)
    assert (reading.deck, reading.problems) == (DECK, ())


@pytest.mark.parametrize("layout", ["[%s, %s]", "%s\n%s"])
def test_two_decks_stay_two(pool, layout):
    readings = read_text(layout % (json.dumps(SLUGS), json.dumps(SHAPES["arena"])), pool)
    assert [reading.deck for reading in readings] == [DECK, DECK]


@pytest.mark.parametrize(("number", "sizes"), [("35", [33, 33]), ("36", [27, 27])])
def test_real_files_of_two_decks(pool, shared, number, sizes):
    (path,) = (shared / "lists").glob(f"{number}-*")
    readings = read_file(path, pool)
    assert [(it.deck.size(Zone.LEGENDS), it.deck.size(Zone.MAIN)) for it in readings] == [
        (3, n) for n in sizes
    ]
    assert [it.full_name for it in readings[1].unknown_card_lines if not it.choices] == ["Armored Minotaur"]
    assert card("V: Corporate Exile") in readings[0].deck.legends


def test_real_links_and_json_give_their_cards_and_errors(pool, shared):
    expected = json.loads((shared / "lists/expected.json").read_bytes())
    for name in (name for name in expected if name.endswith((".json", ".url.txt"))):
        (reading,), want = read_file(shared / "lists" / name, pool), expected[name]
        whole = deck(want["legends"], want["main"], want["sideboard"])
        assert [reading.deck.pile(zone) for zone in Zone] == [whole.pile(zone) for zone in Zone]
        assert sorted({problem.code for problem in reading.verdict().errors}) == want["problems"]


@pytest.mark.parametrize(
    "more",
    [
        {"sideboard": {"Detonate": 1.5}},
        {"sideboard": {"Detonate": True}},
        {"sideboard": {"Detonate": -1}},
        {"sideboard": [7]},
        {"extras": {"Detonate": 1}},
        {"zones": [{"zone_code": "tokens", "cards": ["Detonate"]}]},
    ],
)
def test_nothing_is_dropped_in_silence(pool, more):
    (reading,) = read_text(json.dumps({"main": {"Floor It": 3}} | more), pool)
    assert reading.deck == deck(main={"Floor It": 3})
    assert [(it.code, it.severity) for it in reading.problems] == [("unread-line", "error")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"main": {"Floor It": 3', "cut short at line 1"),
        ('{"main": {"Floor It": 3, "Floor It": 1}}', "twice"),
        ('{"main": ' + "[" * 40 + "]" * 40 + "}", "nested"),
        ("[" * 500_000, "nested"),
        ('{"main": {"Floor It": ' + "9" * 5000 + "}}", "too long"),
        ('{"colour": "red"}', "holds no deck"),
        ('{"app": "crew-builder", "version": 2, "main": 1}', "newer"),
        ('{"app": "crew-builder", "name": "A", "main": 1}', "“main”"),
    ],
    ids=lambda text: text[:30],
)
def test_refusals_name_the_cause(pool, text, cause):
    with pytest.raises(ListError, match=cause):
        read_text(text, pool)


def test_version_1_of_our_own(pool):
    text = (
        '{\n  "app": "crew-builder",\n  "version": 1,\n  "name": "A",\n  "format": "constructed",\n'
        '  "legends": [],\n  "main": [],\n  "sideboard": [],\n'
        '  "maybe": [\n    ["floor-it", "Floor It", 2]\n  ],\n  "notes": "Hi"\n}\n'
    )
    expected = deck(maybe={"Floor It": 2}, name="A", notes="Hi")
    assert WRITERS["json"].write(expected).startswith(text.removesuffix("\n}\n"))
    assert read_text(text.replace("Floor It", "An old name"), pool)[0].deck == expected
