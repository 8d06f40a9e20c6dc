"""A view holds what its seat knows, and nothing else."""

from collections.abc import Generator
from dataclasses import replace
from enum import Enum
from random import Random

import pytest

from crew_builder.cards.card import Card
from crew_builder.game import log
from crew_builder.game.behaviour import Behaviour
from crew_builder.game.choices import Ask
from crew_builder.game.game import Game, Setup
from crew_builder.game.piece import FACE_DOWN
from crew_builder.game.random_stream import RandomStream
from crew_builder.game.seat import Seat
from tests.game.crawl import crawl
from tests.game.soak import random_game
from tests.scenario import FILLER, card, names, side, table

ATLUS = "Emergency Atlus"
SQUAD = "Psycho Squad"
V = "V: Corporate Exile"
SEED = 987_654_321
PRIVATE = (Game, Setup, Seat, Behaviour, Random, RandomStream, Generator)


def leaks(root, game, seat):
    """Returns the paths from the root to anything that the seat may not know."""
    view, you = game.view(seat), game.seats[seat]
    hidden_piles = [
        you.deck,
        you.eddies,
        you.hidden_legends,
        you.rival.deck,
        you.rival.eddies,
        you.rival.hand,
    ]
    seen = {FACE_DOWN, *you.hand, *(each for event in view.events() for each in event.cards)}
    return [
        path
        for path, thing in crawl(root)
        if isinstance(thing, PRIVATE)
        or any(thing is pile for pile in hidden_piles)
        or (isinstance(thing, int) and not isinstance(thing, Enum) and thing >= SEED)
        or (isinstance(thing, Card) and thing not in seen and not path.startswith(".crew."))
    ]


def with_distinct_cards(crew):
    """Each copy becomes a card of its own, so that a hidden copy is told from one that has been seen."""
    return crew._replace(legends=tuple(map(replace, crew.legends)), main=tuple(map(replace, crew.main)))


def test_no_public_attribute_leads_to_anything_hidden():
    asked = set()
    for seed in range(24):
        model, pick = random_game(seed)
        crews = tuple(map(with_distinct_cards, model.setup.crews))
        game = Game(model.setup._replace(crews=crews, seed=SEED + seed))
        while decision := game.decision:
            if decision.ask not in asked or len(game.history) % 8 == 0:
                asked.add(decision.ask)
                assert leaks(decision, game, decision.seat) == []
                for seat in (0, 1):
                    assert leaks(game.view(seat), game, seat) == []
                    assert game.view(seat).crew is crews[seat]
            game.choose(pick(decision))
    assert asked >= set(Ask) - {Ask.GIG}


def test_the_crawl_finds_a_leak_where_there_is_one():
    game = table(side(), side(hand=["Octant"])).game
    assert {"[0]", "[0].hand", "[0].hand[0]", "[0].game"} <= set(leaks([game.seats[1]], game, 0))


def test_a_legend_that_its_owner_has_seen_is_named_only_to_its_owner():
    t = table(side(field=[f"{SQUAD} +Kiroshi Optics"], legends=["Padre @down"]), side(gigs="d6:1"))
    legend = t.do("Attack with").you.legends[0]
    mine, theirs = t.game.view(0), t.game.view(1)
    assert (mine.identity(legend), mine.label(legend)) == (
        card("Padre"),
        "Padre: Man of the Cross (face-down)",
    )
    assert (theirs.identity(legend), theirs.label(legend)) == (None, "a face-down Legend")
    assert not [path for path, thing in crawl(theirs) if isinstance(thing, str) and "Padre" in thing]


def test_secret_events_have_their_cards_only_for_their_owner():
    t = table(side(hand=["Three Mouths, One Desire", "Floor It"], top=[ATLUS, SQUAD, "Octant"]))
    t.do("Play Three", SQUAD, "Play Floor")
    secret = (log.SEARCHED, log.TOOK_UNSEEN, log.DREW)
    mine, theirs = ([names(e.cards) for e in t.game.view(n).events() if e.kind in secret] for n in (0, 1))
    assert (mine, theirs) == ([[ATLUS, SQUAD, "Octant"], [SQUAD], [FILLER]], [[], [], []])


def known_deck(known):
    return [(lowest, sorted(names(cards))) for lowest, cards in known.deck]


def test_a_sold_card_is_known_to_both_and_one_sold_from_the_deck_to_neither():
    t = table(side(hand=["Floor It", "Bootleg Black Sapphire Show"])).do("Sell Floor", "Play Bootleg")
    known = t.game.view(0).known_own_cards, t.game.view(1).known_rival_cards
    assert (len(t.you.eddies), [names(each.eddies) for each in known]) == (12, [["Floor It"]] * 2)


def test_a_search_shows_the_rival_what_is_taken_and_the_owner_what_is_left():
    t = table(side(field=["Sketchy Ripper"], top=[ATLUS, "Mantis Blades", SQUAD]), side(gigs="d6:1"))
    mine, theirs = t.game.view(0).known_own_cards, t.game.view(1).known_rival_cards
    t.do("Attack with")
    assert known_deck(mine) == [(12, [SQUAD]), (13, ["Mantis Blades"]), (14, [ATLUS])]
    t.do("Mantis Blades")
    assert known_deck(mine) == [(0, [ATLUS, SQUAD])]
    assert (known_deck(theirs), names(theirs.hand)) == ([], ["Mantis Blades"])
    t.do("Play Mantis")
    assert theirs.hand == []


def test_a_card_left_on_top_is_known_until_it_is_drawn():
    t = table(
        side(hand=["Floor It"], field=[f"{SQUAD} +Tetratronic Rippler"], top=[ATLUS]), side(gigs="d6:1")
    )
    mine, theirs = t.game.view(0).known_own_cards, t.game.view(1).known_rival_cards
    t.do("Attack with", "No")
    assert (known_deck(mine), known_deck(theirs)) == ([(12, [ATLUS])], [])
    t.do("Play Floor")
    assert (known_deck(mine), theirs.hand) == ([], [])


@pytest.mark.parametrize(
    ("unit", "in_hand", "unplaced"),
    [(SQUAD, [SQUAD], []), (f"{SQUAD} +Mantis Blades", [], ["Mantis Blades", SQUAD])],
)
def test_a_bottom_decked_card_is_followed_into_the_hand_if_it_lay_alone(unit, in_hand, unplaced):
    t = table(side(hand=["Les Élémens"]), side(field=[unit], deck=[])).do("Play Les")
    known = t.game.view(0).known_rival_cards
    assert known_deck(known) == [(0, in_hand + unplaced)]
    t.end_turn()
    assert (known.deck, names(known.hand), sorted(names(known.unplaced))) == ([], in_hand, unplaced)


def test_a_unit_that_returns_to_hand_is_known_there():
    t = table(side(field=["Modded Kusanagi"])).end_turn()
    assert names(t.game.view(1).known_rival_cards.hand) == ["Modded Kusanagi"]
