from itertools import islice

import pytest

from crew_builder.cards.search.index import SearchIndex


@pytest.mark.parametrize("steps", [1, 2, 5, 100])
def test_a_search_between_steps_of_preparing_misses_no_card(pool, steps):
    index = SearchIndex(pool)
    preparing = index.prepare()
    list(islice(preparing, steps))
    assert list(index.cards_in(index.containing("name", "ja"))) == [
        card for card in pool if "ja" in card.full_name.lower()
    ]
    list(preparing)
    assert list(index.cards_in(index.containing("name", "ck"))) == [
        card for card in pool if "ck" in card.full_name.lower()
    ]
