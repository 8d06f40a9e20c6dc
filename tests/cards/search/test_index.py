from itertools import islice

import pytest

from crew_builder.cards.search.index import Index


@pytest.mark.parametrize("steps", [1, 2, 5, 100])
def test_a_search_between_steps_of_preparing_misses_no_card(pool, steps):
    index = Index(pool)
    preparing = index.prepare()
    list(islice(preparing, steps))
    assert list(index.each(index.containing("name", "ja"))) == [
        c for c in pool if "ja" in c.full_name.lower()
    ]
    list(preparing)
    assert list(index.each(index.containing("name", "ck"))) == [
        c for c in pool if "ck" in c.full_name.lower()
    ]
