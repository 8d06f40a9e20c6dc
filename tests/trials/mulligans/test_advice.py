from dataclasses import replace

import pytest

from crew_builder.cards.card import UnknownCard
from crew_builder.decks.formats import SEALED
from crew_builder.errors import CrewError
from crew_builder.field.archetypes import archetypes
from crew_builder.trials.mulligans.advice import planner_adviser
from crew_builder.trials.mulligans.pairing import make_pairing
from tests.decks_for_tests import card, embracing_power, heist
from tests.trials.mulligans.helpers import CAB, GEAR, MIDDLE, PROGRAM, SMALL, simple_adviser

UNITS, TO_SELL = (CAB,) * 3 + (SMALL,) * 3, (GEAR,) * 3 + (PROGRAM,) * 3


@pytest.mark.parametrize(
    ("to_sell", "headline", "comparison"),
    [
        (0, "Mulligan", "A fresh six is better by 20.0 points, give or take 3.0."),
        (2, "Close call", "Either choice is fine: they are 1.0 points apart, give or take 3.0."),
        (3, "Keep", "Keeping is better by 6.0 points, give or take 3.0."),
        (5, "Close call", "Either choice is fine: they are 1.0 points apart, give or take 3.0."),
    ],
)
def test_the_verdict_is_close_within_the_estimates_error(to_sell, headline, comparison):
    advice = simple_adviser().advise(TO_SELL[:to_sell] + UNITS[to_sell:])
    assert (advice.headline, advice.comparison) == (headline, comparison)


@pytest.mark.parametrize(
    ("hand", "message"),
    [
        (UNITS[:5], "A hand is 6 cards, not 5."),
        ((MIDDLE,) * 3 + UNITS[:3], "The hand has 3 of Psycho Squad, and the main deck has 2 copies."),
    ],
)
def test_an_impossible_hand_is_refused(hand, message):
    with pytest.raises(CrewError, match=message):
        simple_adviser().check_hand(hand)


def test_a_card_with_no_behaviour_gets_a_notice_and_its_hands_no_figure(pool):
    later = replace(card("Riding Nomad"), id="later", text="{Play} Win the game.")
    pairing = make_pairing(heist().add(later), None, pool, second=False)
    assert "effects are unplayed: Riding Nomad" in pairing.notices[-1]
    assert simple_adviser(pairing).check_hand(UNITS) == UNITS
    with pytest.raises(CrewError, match="does not know the effect of Riding Nomad"):
        simple_adviser(pairing).check_hand((later, *UNITS[:5]))


@pytest.mark.parametrize(
    ("deck", "message"),
    [
        (heist().remove(GEAR), "“The Heist” is unfinished. A chance to win needs 1 more card."),
        (replace(heist(), legends={}).without([GEAR]), "needs 3 more Legends and 3 more cards."),
        (heist().add(UnknownCard("Flor It")), "until these cards are settled: “Flor It”"),
    ],
)
def test_an_unfinished_or_unknown_deck_is_refused_on_either_side(pool, deck, message):
    for mine, rival in ((deck, None), (embracing_power(), deck)):
        with pytest.raises(CrewError, match=message):
            make_pairing(mine, rival, pool, second=False)


def test_the_field_is_every_archetype_by_its_share(pool):
    rivals, field = make_pairing(heist(), None, pool, second=False).rivals, archetypes(pool)
    assert [crew.name for crew, _ in rivals] == [each.name for each in field]
    assert sum(share for _, share in rivals) == pytest.approx(1)
    assert rivals[0][1] / rivals[-1][1] == pytest.approx(field[0].share / field[-1].share)


def test_a_sealed_deck_is_told_what_the_field_plays(pool):
    sealed = replace(heist(), format=SEALED)
    assert "a Sealed deck is a fairer rival" in make_pairing(sealed, None, pool, second=False).notices[-1]
    assert make_pairing(sealed, sealed, pool, second=False).notices == ()


def test_the_planners_own_estimate_gives_two_chances(pool):
    advice = planner_adviser(make_pairing(heist(), None, pool, second=True)).advise(UNITS)
    assert 0 < advice.keep < 1 and 0 < advice.mulligan < 1 and advice.keep != advice.mulligan
