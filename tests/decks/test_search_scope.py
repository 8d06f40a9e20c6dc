from dataclasses import replace

from crew_builder.cards.search import parse
from crew_builder.decks.formats import SEALED
from crew_builder.decks.search_scope import search_scope_of
from tests.decks_for_tests import deck, embracing_power


def names(text, pool, open_deck):
    return {card.full_name for card in parse(text, pool).select(pool.cards, search_scope_of(open_deck))}


def test_fits_follows_the_legends(pool):
    limits = {"Green": 4, "Red": 2}
    assert names("fits:yes", pool, embracing_power()) == {
        card.full_name
        for card in pool
        if card.legal and (card.is_legend or card.ram <= limits.get(card.color, 0))
    }


def test_in_sealed_every_legal_card_fits(pool):
    assert names("fits:no", pool, replace(embracing_power(), format=SEALED)) == {
        card.full_name for card in pool if card.barred or card.ram is None
    }


def test_indeck_counts_all_but_the_maybe_pile(pool):
    mine = deck(["V: Streetkid"], {"Floor It": 2}, {"Floor It": 1}, {"Minotaur": 3})
    assert names("indeck", pool, mine) == {"V: Streetkid", "Floor It"}
    assert names("indeck=3", pool, mine) == {"Floor It"}
