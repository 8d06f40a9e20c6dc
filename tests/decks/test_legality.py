"""The validator against a second, plainer statement of the deck rules."""

import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crew_builder.cards.card import UnknownCard
from crew_builder.cards.pool import bundled_pool
from crew_builder.decks.deck import Deck, Zone, every_copy
from crew_builder.decks.formats import CONSTRUCTED, SEALED
from crew_builder.decks.legality import check, why_not_add

CARDS = bundled_pool().cards
LEGENDS = [card for card in CARDS if card.type == "Legend"]
NON_LEGENDS = [card for card in CARDS if card.type != "Legend"]
NOT_LEGAL = [card for card in CARDS if card.barred or card.ram is None]
UNKNOWN_CARDS = [UnknownCard("No Such Card"), bundled_pool().recall("", "Viktor Vektor")]
ZONES = (Zone.LEGENDS, Zone.MAIN, Zone.SIDEBOARD)


def expected_error_codes(deck):
    """The error codes that the rules call for."""
    legends, main, side = (list(Counter(deck.pile(zone)).elements()) for zone in ZONES)
    everything = legends + main + side
    in_legend_slots = [card for card in legends if card not in NON_LEGENDS]
    main, side = ([card for card in zone if card not in LEGENDS] for zone in (main, side))
    known_legends = [card for card in in_legend_slots if card not in UNKNOWN_CARDS]
    played = [card for card in main + side if card not in UNKNOWN_CARDS]
    broken = {
        "unknown-card": UNKNOWN_CARDS[0] in everything,
        "ambiguous-card": UNKNOWN_CARDS[1] in everything,
        "wrong-zone": len(in_legend_slots + main + side) != len(everything),
        "not-legal": any(card in NOT_LEGAL for card in everything),
    }
    if deck.format is SEALED:
        broken["legend-count"] = len(in_legend_slots) > 3
        broken["deck-size"] = len(main) < 30
        broken["colors"] = len({card.color for card in main if card not in UNKNOWN_CARDS}) == 4
    else:
        broken["legend-count"] = len(in_legend_slots) != 3
        broken["legend-name"] = len({card.name for card in known_legends}) != len(known_legends)
        broken["deck-size"] = not 40 <= len(main) <= 50
        broken["sideboard-size"] = len(side) not in (0, 7)
        broken["copies"] = any(played.count(card) > 3 for card in played)
        broken["ram"] = any(exceeds_ram(card, known_legends) for card in played)
    return {code for code, is_broken in broken.items() if is_broken}


def exceeds_ram(card, legends):
    """Return whether a card needs more RAM than the Legends give. One that is not legal never does."""
    return card not in NOT_LEGAL and card.ram > sum(
        one.ram or 0 for one in legends if one.color == card.color
    )


def nearly_legal_deck(seed, rules):
    """Build a deck on the edge of each rule, since wholly random decks are all far from legal."""
    rng = random.Random(seed)
    legends = rng.sample(LEGENDS, rng.choice([3] * 8 + [0, 2, 4]))
    fitting = [card for card in NON_LEGENDS if card not in NOT_LEGAL and not exceeds_ram(card, legends)]
    copies = (fitting or NON_LEGENDS) * 3
    rng.shuffle(copies)
    size = rng.choice([29, 30, 31, 60] if rules is SEALED else [39, 40, 40, 45, 50, 50, 51])
    side = rng.choice([0, 0, 0, 7, 7, 7, 1, 6, 8])
    deck = Deck(
        format=rules,
        legends=Counter(legends),
        main=Counter(copies[:size]),
        sideboard=Counter(copies[size : size + side]),
    )
    for _ in range(rng.choice([0, 0, 1, 2, 5])):
        card = rng.choice(rng.choice([CARDS, NON_LEGENDS, UNKNOWN_CARDS, LEGENDS, list(deck.main)]))
        deck = deck.add(card, rng.choice(ZONES), rng.choice([1, 1, 2, 4]))
    return deck


decks = st.builds(nearly_legal_deck, st.integers(0, 10**9), st.sampled_from([CONSTRUCTED, SEALED]))


def codes(deck):
    return {problem.code for problem in check(deck).errors}


def findings(deck):
    return Counter((one.code, one.severity, frozenset(one.cards)) for one in check(deck).problems)


@pytest.mark.parametrize(("rules", "kinds"), [(CONSTRUCTED, 10), (SEALED, 7)])
def test_the_validator_agrees_with_the_oracle(rules, kinds):
    seen = Counter()
    for seed in range(500):
        deck = nearly_legal_deck(seed, rules)
        expected = expected_error_codes(deck)
        assert codes(deck) == expected, seed
        assert check(deck).legal == (not expected)
        seen.update(expected or ["legal"])
    assert seen.pop("legal") > 30
    assert len(seen) == kinds


@given(decks, st.integers())
def test_the_order_of_adding_never_matters(deck, seed):
    steps = [(card, zone) for zone in ZONES for card in every_copy(deck.pile(zone))]
    random.Random(seed).shuffle(steps)
    again = Deck(format=deck.format)
    for card, zone in steps:
        again = again.add(card, zone)
    assert again == deck
    assert findings(again) == findings(deck)


@given(decks, st.dictionaries(st.sampled_from([*CARDS, *UNKNOWN_CARDS]), st.integers(1, 9), min_size=1))
def test_the_maybe_pile_never_matters(deck, maybe):
    assert findings(replace(deck, maybe=maybe)) == findings(deck)


@pytest.mark.parametrize("rules", [CONSTRUCTED, SEALED])
def test_every_fix_removes_its_problem(rules):
    tried = 0
    for seed in range(300):
        deck = nearly_legal_deck(seed, rules)
        for problem in check(deck).problems:
            for fix in problem.fixes:
                if callable(fix.action):
                    tried += 1
                    left = [(one.code, one.message) for one in check(fix.action(deck)).problems]
                    assert (problem.code, problem.message) not in left, (seed, fix.label)
                    if problem.code != "wrong-zone":  # one card can be in two wrong zones
                        assert (problem.code, "error", frozenset(problem.cards)) not in findings(
                            fix.action(deck)
                        )
    assert tried > 100


@pytest.mark.parametrize(("zone", "name"), [(Zone.MAIN, "V: Streetkid"), (Zone.LEGENDS, "Floor It")])
def test_moving_a_misplaced_card_is_offered_only_when_every_copy_may_go(pool, zone, name):
    def labels(copies):
        [problem] = [
            one for one in check(Deck().add(pool[name], zone, copies)).problems if one.code == "wrong-zone"
        ]
        return [fix.label.split()[0] for fix in problem.fixes]

    assert labels(1) == ["Move", "Remove"]
    assert labels(4) == ["Remove"]


@given(decks, st.sampled_from(LEGENDS))
def test_a_legend_swap_removes_no_card_and_flags_those_that_no_longer_fit(deck, new):
    for old in deck.legends:
        swapped = deck.swap(old, new, [Zone.LEGENDS])
        assert (swapped.main, swapped.sideboard) == (deck.main, deck.sideboard)
        assert swapped.size(Zone.LEGENDS) == deck.size(Zone.LEGENDS)
        in_legend_slots = [card for card in every_copy(swapped.legends) if card in LEGENDS]
        unfit = {
            card
            for card in (*deck.main, *deck.sideboard)
            if card in NON_LEGENDS and exceeds_ram(card, in_legend_slots)
        }
        flagged = {card for one in check(swapped).problems if one.code == "ram" for card in one.cards}
        assert flagged == (unfit if deck.format is CONSTRUCTED else set())


@pytest.mark.parametrize("rules", [CONSTRUCTED, SEALED])
def test_adding_is_stopped_exactly_when_it_would_break_a_limit(rules):
    few = [card for card in CARDS if card.name in ("V", "Goro Takemura", "Floor It", "Saburo Arasaka")]
    for seed in range(15):
        rng, deck = random.Random(seed), Deck(format=rules)
        for _ in range(60):
            card, zone = rng.choice(few), rng.choice(list(Zone))
            after = deck.add(card, zone)
            breaks = (
                expected_error_codes(after) & {"wrong-zone", "copies", "legend-name"}
                or after.size(Zone.LEGENDS) > 3
            )
            assert bool(why_not_add(deck, card, zone)) == bool(breaks)
            deck = deck if breaks else after
