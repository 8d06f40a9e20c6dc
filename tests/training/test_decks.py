import random
from collections import Counter

import pytest

from crew_builder.cards.card import CardType
from crew_builder.cards.pool import bundled_pool
from crew_builder.decks.deck import Deck
from crew_builder.decks.formats import CONSTRUCTED, SEALED
from crew_builder.decks.legality import check
from crew_builder.errors import CrewError
from crew_builder.game.crew import crew_of
from crew_builder.training.decks import random_legal_crew, random_training_crew, split_lists
from crew_builder.training.sealed import build_sealed, open_booster, random_sealed
from tests.made_up_field import list_entry, write_lists

KINDS = ["tournament"] * 4 + ["ladder"] * 8 + ["meta"] * 4 + ["community"] * 16


@pytest.fixture(scope="module")
def lists_file(tmp_path_factory):
    rng = random.Random(1)
    entries = [list_entry(kind, random_legal_crew(rng)) for kind in KINDS]
    return write_lists(tmp_path_factory.mktemp("field"), entries)


@pytest.fixture(scope="module")
def drawn(lists_file):
    training, _ = split_lists(lists_file)
    rng = random.Random(2)
    return [random_training_crew(training, rng) for _ in range(2000)]


def test_a_quarter_of_each_kind_is_held_out(lists_file):
    training, held_out = split_lists(lists_file)
    assert Counter(each.kind for each in held_out) == {
        "tournament": 1,
        "ladder": 2,
        "meta": 1,
        "community": 4,
    }
    assert sorted(each.place for each in training + held_out) == list(range(len(KINDS)))
    assert all(KINDS[each.place] == each.kind for each in training + held_out)


def test_a_list_that_appears_twice_is_not_held_out(tmp_path):
    rng = random.Random(3)
    repeated, single = random_legal_crew(rng), random_legal_crew(rng)
    entries = [list_entry("ladder", crew) for crew in (repeated, repeated, single, repeated)]
    _, held_out = split_lists(write_lists(tmp_path, entries))
    assert [each.place for each in held_out] == [2]


def test_an_unknown_card_is_named(tmp_path):
    path = write_lists(tmp_path, [{"kind": "meta", "legends": [], "main": {"No Such Card": 3}}])
    with pytest.raises(CrewError, match="No Such Card"):
        split_lists(path)


def test_drawn_decks_are_legal_and_in_the_usual_order(drawn):
    for crew in drawn[:300]:
        rules = SEALED if crew.name == "sealed" else CONSTRUCTED
        deck = Deck(format=rules, legends=Counter(crew.legends), main=Counter(crew.main))
        assert check(deck).legal, crew.name
        assert crew_of(deck)[1:3] == (crew.legends, crew.main)


def test_drawn_decks_come_in_the_stated_shares(drawn):
    sources = Counter(crew.name.split()[0] for crew in drawn)
    competitive = sources["tournament"] + sources["ladder"] + sources["meta"]
    counts = [competitive, sources["community"], sources["sealed"], sources["random"]]
    assert [count / len(drawn) for count in counts] == pytest.approx([0.55, 0.2, 0.08, 0.12], abs=0.03)


def test_every_legal_card_is_played(drawn):
    played = {card for crew in drawn for card in crew.legends + crew.main}
    assert played == {card for card in bundled_pool() if card.legal}


def test_a_booster_has_twelve_different_cards_of_the_right_rarities():
    rng = random.Random(4)
    for _ in range(100):
        booster = open_booster(rng)
        rarities = Counter(
            printing.rarity
            for card in booster
            for printing in card.printings
            if printing.set == "welcometonightcityretail"
        )
        assert len(set(booster)) == 12
        assert (rarities["Common"], rarities["Uncommon"]) == (7, 3)


def test_a_sealed_deck_uses_opened_cards_and_about_14_units():
    rng = random.Random(5)
    opened = [card for _ in range(6) for card in open_booster(rng)]
    legends, main = build_sealed(opened, rng)
    assert Counter(legends + main) <= Counter(opened)
    assert len(main) == 30
    assert 13 <= sum(card.type is CardType.UNIT for card in main) <= 17


def test_some_sealed_decks_are_short_of_legends():
    rng = random.Random(6)
    assert {2, 3} <= {len(random_sealed(rng)[0]) for _ in range(200)}
