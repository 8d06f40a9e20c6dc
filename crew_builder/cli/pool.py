"""The cards that commands use."""

from functools import cache

from crew_builder.cards.pool import Pool, current_pool
from crew_builder.cli.status import complain


def card_pool() -> Pool:
    """The current pool, saying once if downloaded cards could not be used."""
    return _tell(current_pool())


@cache
def _tell(pool: Pool) -> Pool:
    if pool.notice:
        complain(pool.notice)
    return pool
