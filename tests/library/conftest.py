import pytest

from crew_builder.library.library import Library


@pytest.fixture
def library(pool):
    with Library.open(pool) as opened:
        yield opened
