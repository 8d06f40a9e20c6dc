import dataclasses

import pytest

from crew_builder.cards.card import TEXT_TOKEN
from crew_builder.decks.problems import ProblemCode
from crew_builder.reference import entries
from crew_builder.reference.entries import OWN_CHOICES_GROUP, Reference
from crew_builder.reference.sources import Rulings


@pytest.fixture(scope="module")
def reference(pool):
    return Reference(pool)


def test_every_entry_is_whole_and_its_links_lead_somewhere(reference):
    for entry in reference.entries:
        assert entry.title and entry.text and entry.source
        assert reference.get(entry.id) is entry
        assert all(reference.get(other) not in (None, entry) for other in entry.see)
    assert reference.get("no-such-entry") is None


def test_groups_hold_every_rule_and_no_card(reference, pool):
    grouped = [entry for group in reference.groups.values() for entry in group]
    assert grouped == [entry for entry in reference.entries if entry.card is None]
    assert len(reference.entries) == len(grouped) + len(pool)


def test_only_our_own_choices_are_marked_unofficial(reference):
    marked = [entry for entry in reference.entries if "not an official rule" in entry.source]
    assert marked == reference.groups[OWN_CHOICES_GROUP]


def test_every_keyword_on_a_card_has_an_entry(reference, pool):
    for token in {token for card in pool for token in (*card.keywords, *TEXT_TOKEN.findall(card.text))}:
        assert reference.for_keyword(token).title.startswith(token)
    assert reference.for_keyword("Flying") is None
    assert reference.for_keyword("Mulligan") is None


@pytest.mark.parametrize("code", ProblemCode)
def test_every_problem_has_a_deck_rule(reference, code):
    assert reference.for_problem(code).group == "Deck rules"


def test_a_card_has_its_stats_text_and_marked_rulings(pool, monkeypatch):
    card = dataclasses.replace(
        pool["Corpo Security"], cost=0, power=None, ram=2, tags=("Corpo",), text="{Blocker}", sell_tag=False
    )
    monkeypatch.setattr(entries, "read_rulings", lambda: {card.id: Rulings(("Yes.",), ("Maybe.",))})
    entry = Reference(pool).for_card(card)
    assert entry.text.splitlines() == [
        "Green Unit · Cost 0 · RAM 2 · Corpo",
        "[BLOCKER]",
        "Ruling: Yes.",
        "Second-hand ruling: Maybe.",
    ]
    assert (entry.card, entry.see) == (card, ("blocker",))
    assert "second-hand" in entry.source


def test_a_barred_card_says_so(reference, pool):
    assert "Not legal" in reference.for_card(pool["Rebecca: Having a Moment"]).text


@pytest.mark.parametrize("name", ["MT0D12 Flathead", "Reboot Optics", "Lucyna Kushinada: Fresh Beginnings"])
def test_our_choice_about_a_card_is_on_the_card(reference, pool, name):
    assert reference.for_card(pool[name]).text.splitlines()[-1].startswith("Crew Builder's choice")
