"""The bundled cards: sound by themselves, and true to the reference tables."""

import csv
import datetime
import json
import re
from collections import Counter

import pytest

from crew_builder.cards.card import TEXT_TOKEN, CardType, Color
from crew_builder.cards.names import name_key

KEYWORDS = {"Quick", "Blocker", "Adrenaline", "Go Solo"}
TOKENS = KEYWORDS | {"Play", "Attack", "Defeated", "Call", "Spend"}
OPENING_TOKENS = re.compile(r"^(?:\{[^{}]+\} ?)+", re.MULTILINE)
REMINDER_OR_FLAVOUR = re.compile(r'\((?!Street Cred)[^()]*\)|^\[Flavou?r.*|^".*"$', re.MULTILINE)
GAME_TERMS = [
    *("draw", "discard", "adjust", "increase", "decrease", "set", "swap", "bottom-deck", "trash", "defeat"),
    *("steal", "spend", "ready", "search", "reveal", "sell", "street cred", "min gig", "value-pair"),
    *("call", "eddie", "for free"),
]


def test_the_pool_has_its_date_and_size(pool):
    assert pool.date == datetime.date(2026, 11, 26)
    assert len(pool) == 153
    assert sum(len(card.printings) for card in pool) == 593


def test_every_name_and_misspelling_means_one_card(pool):
    keys = Counter(name_key(name) for card in pool for name in (card.full_name, *card.misspellings))
    assert [key for key, uses in keys.items() if uses > 1] == []


def test_every_printing_is_unique_and_in_a_known_set(pool):
    places = [(printing.set, printing.number) for card in pool for printing in card.printings]
    assert len(set(places)) == len(places)
    assert {code for code, _ in places} == {card_set.code for card_set in pool.sets}
    assert all(card.printings for card in pool)


def test_only_rebecca_and_guts_are_not_legal(pool):
    assert {card.name for card in pool if not card.legal} == {"Rebecca", "Guts"}
    assert pool["Lucyna Kushinada: Fresh Beginnings"].legal


def test_an_empty_stat_is_not_zero(pool):
    guts = pool["Guts: Rebecca's Carnage"]
    assert guts.ram is None
    assert not guts.fits(dict.fromkeys(Color, 6))
    assert pool["Saburo Arasaka: Stubborn Patriarch"].cost is None
    assert pool["Secondhand Bombus"].power == 0
    assert {card.power for card in pool if card.type is CardType.PROGRAM} == {None}


def test_only_cards_without_an_effect_have_no_text(pool):
    assert {card.name for card in pool if not card.text} == {
        "Animals Wrecker",
        "Emergency Atlus",
        "Guts",
        "Mantis Blades",
        "Psycho Squad",
        "Rebecca",
        "Rockn' Rockerboy",
    }


def test_text_uses_only_known_tokens(pool):
    assert {token for card in pool for token in TEXT_TOKEN.findall(card.text)} == TOKENS
    assert [card for card in pool if re.search("[{}]", card.plain_text)] == []


def test_a_card_has_exactly_the_keywords_that_open_its_lines(pool):
    for card in pool:
        opening = TEXT_TOKEN.findall("".join(OPENING_TOKENS.findall(card.text)))
        assert KEYWORDS.intersection(opening) == set(card.keywords), card


def test_every_line_is_tidy(pool):
    for card in pool:
        assert not re.search(r"\{Spend\}(?!: )|[^\n]•|•(?! )|  |[()]", card.text), card
        assert all(line.endswith((".", ":", "}")) for line in card.text.splitlines()), card


def rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def facts(shared):
    return rows(shared / "cards/card-facts.csv")


@pytest.fixture(scope="module")
def by_slug(pool, facts):
    return {row["slug"]: pool[f"{row['name']} {row['subtitle']}"] for row in facts}


@pytest.fixture(scope="module")
def official(shared, by_slug):
    """Each card's published rules, less reminders and flavour."""
    texts = json.loads((shared / "cards/card-text.json").read_text(encoding="utf-8"))
    return {card: REMINDER_OR_FLAVOUR.sub("", texts[key] or "") for key, card in by_slug.items()}


def test_every_fact_agrees_with_the_reference(pool, facts, by_slug):
    def cell(stat):
        return "" if stat is None else str(stat)

    assert set(by_slug.values()) == set(pool)
    for row in facts:
        card = by_slug[row["slug"]]
        assert row == {
            "slug": row["slug"],
            "name": card.name,
            "subtitle": card.subtitle,
            "type": card.type,
            "color": card.color,
            "ram": cell(card.ram),
            "cost": cell(card.cost),
            "power": cell(card.power),
            "sell_tag": str(card.sell_tag).lower(),
            "tags": "|".join(card.tags),
            "keywords": "|".join(card.keywords),
            "rarity": card.printings[0].rarity,
            "set_code": card.printings[0].set,
            "number": card.printings[0].number,
        }
        assert name_key(card.id) == name_key(row["slug"])


def test_every_printing_agrees_with_the_reference(pool, shared, by_slug):
    set_names = {card_set.code: card_set.name for card_set in pool.sets}
    assert Counter(
        (key, printing.set, set_names[printing.set], printing.number, printing.rarity)
        for key, card in by_slug.items()
        for printing in card.printings
    ) == Counter(tuple(row.values()) for row in rows(shared / "cards/printings.csv"))


@pytest.mark.parametrize(
    "pattern",
    [
        TEXT_TOKEN.pattern,
        r"d?\d+",
        r"\b(?!DEADMAN|TRANSMITTER)[A-Z]{2,}\b",
        r"\b(?:even|odd|first|face-up|face-down|unequipped)\b",
    ],
    ids=["tokens", "numbers", "tags", "conditions"],
)
def test_text_keeps_the_details_of_the_official_text(official, pattern):
    def details(text):
        return set(re.findall(pattern, text))

    assert [card for card, text in official.items() if details(card.text) != details(text)] == []


@pytest.mark.parametrize("term", GAME_TERMS)
def test_a_game_term_finds_every_card_whose_official_text_has_it(official, term):
    cards = [card for card, text in official.items() if term in text.lower()]
    assert cards
    assert [card for card in cards if term not in card.text.lower()] == []
