"""The bundled rulings belong to real cards, and none is missing."""

import tomllib
from collections import Counter

import pytest

from crew_builder.paths import resource
from tests.rulings import published_rulings


@pytest.fixture(scope="module")
def rulings():
    return tomllib.loads(resource("rulings.toml").read_text(encoding="utf-8"))


def test_every_table_but_the_general_one_is_a_card(rulings, pool):
    assert rulings.keys() - {card.id for card in pool} == {"general"}


def test_every_table_lists_distinct_sentences_under_a_known_basis(rulings):
    for about, table in rulings.items():
        assert table and table.keys() <= {"official", "second_hand"}, about
        assert all(isinstance(texts, list) and texts for texts in table.values()), about
        answers = [text for texts in table.values() for text in texts]
        assert len(set(answers)) == len(answers), about
        assert all(text.endswith(".") and "\n" not in text for text in answers), about


def test_counts_per_card_and_basis_match_the_reference(rulings, pool, shared):
    ids = {card.full_name: card.id for card in pool} | {"general": "general"}
    rows = published_rulings(shared)
    expected = Counter((ids[row["card"]], row["basis"].replace("-", "_")) for row in rows)
    counts = {
        (about, basis): len(texts) for about, table in rulings.items() for basis, texts in table.items()
    }
    assert counts == dict(expected)
