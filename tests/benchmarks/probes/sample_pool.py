"""The pool that goes with the library in use."""

from crew_builder.cards.pool import current_pool, read_pool
from crew_builder.paths import home


def sample_pool():
    path = home() / "pool.json"
    return read_pool(path) if path.exists() else current_pool()
