"""Keeping Python's garbage collector out of work that it would only slow down."""

import contextlib
import gc
from collections.abc import Iterator


@contextlib.contextmanager
def collection_postponed() -> Iterator[None]:
    """Run no automatic garbage collection until the block ends."""
    # Not `gc.disable`: background jobs own that switch, and one may start inside the block.
    thresholds = gc.get_threshold()
    gc.set_threshold(0)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
