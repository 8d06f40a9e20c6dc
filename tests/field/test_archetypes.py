from dataclasses import replace

import pytest

from crew_builder.cards.card import UnknownCard
from crew_builder.cards.pool import bundled_pool
from crew_builder.decks.legality import check
from crew_builder.field.archetypes import archetypes, matchups_of, trio_name
from crew_builder.field.colors import cards_for_mix, mix_of
from crew_builder.field.data import Matchup, field_data

POOL = bundled_pool()
ARCHETYPES = archetypes(POOL)


def test_at_least_twelve_archetypes_ship_commonest_first():
    shares = [archetype.share for archetype in ARCHETYPES]
    assert len({archetype.name for archetype in ARCHETYPES}) == len(shares) >= 12
    assert shares == sorted(shares, reverse=True)
    assert 0.5 < sum(shares) <= 1


@pytest.mark.parametrize("archetype", ARCHETYPES, ids=lambda archetype: archetype.name)
def test_a_stock_list_is_legal_and_says_how_it_was_made(archetype):
    assert check(archetype.deck).legal
    assert archetype.how_made.startswith("No list") == (archetype.own_lists == 0)


def test_a_record_is_the_published_one():
    [leader] = [archetype for archetype in ARCHETYPES if archetype.name == "Adam, River, Viktor"]
    assert (leader.share, leader.wins, leader.losses) == (0.136, 453, 459)


def test_matchups_are_turned_to_the_side_asked_for():
    matchups = [Matchup("A", "B", 3, 1), Matchup("B", "C", 5, 2), Matchup("A", "C", 9, 9)]
    assert matchups_of("B", matchups) == (Matchup("B", "A", 1, 3), Matchup("B", "C", 5, 2))


def test_a_card_that_the_pool_lacks_stays_in_the_list():
    gone = POOL["Mantis Blades"]
    pool = replace(POOL, cards=tuple(card for card in POOL if card is not gone))
    unknown = {
        card.id for each in archetypes(pool) for card in each.deck.main if isinstance(card, UnknownCard)
    }
    assert unknown == {gone.id}


@pytest.mark.parametrize(
    ("names", "name", "mix"),
    [
        (
            ["V: Streetkid", "Dum Dum: Maelstrom Triggerman", "Adam Smasher: Ender of Legends"],
            "Adam, Dum Dum, V",
            "RRY",
        ),
        (["V: Streetkid", "Padre: Man of the Cross", "Muamar Reyes: El Capitán"], "Muamar, Padre, V", "GRY"),
    ],
)
def test_a_trio_is_named_by_first_names_and_colours(names, name, mix):
    legends = [POOL[each] for each in names]
    assert (trio_name(legends), mix_of(legends)) == (name, mix)


def test_the_data_holds_only_cards_that_fit_their_colours():
    data = field_data()
    tables = [*data.usage.items(), *((pattern.colors, pattern.rates) for pattern in data.patterns)]
    for mix, cards in tables:
        assert set(cards) <= {card.id for card in cards_for_mix(POOL, mix)}
    assert sum(pattern.share for pattern in data.patterns) == pytest.approx(1, abs=0.01)


def test_every_legend_gives_the_two_ram_that_a_mix_of_colours_assumes():
    assert {legend.ram for legend in POOL.legends if legend.legal} == {2}
