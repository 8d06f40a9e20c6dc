import pytest

from crew_builder.library.store import Library


@pytest.fixture
def library(pool):
    with Library.open(pool) as opened:
        yield opened
