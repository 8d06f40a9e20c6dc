"""Keeping Python's garbage collector out of work that it would only slow down."""

import contextlib
import gc
from collections.abc import Iterator

_has_started = False


def finish_start_up() -> None:
    """Set aside the objects that start-up made, so that no collection has to look through them."""
    global _has_started
    _has_started = True
    gc.freeze()


@contextlib.contextmanager
def making_lasting_objects() -> Iterator[None]:
    """Collect no garbage in a block whose objects stay until the program ends.

    After `finish_start_up` they are set aside too, since looking through them would hold up the window.
    """
    # Not `gc.disable`: background jobs own that switch, and one may start inside the block.
    thresholds = gc.get_threshold()
    gc.set_threshold(0)
    try:
        yield
    finally:
        if _has_started:
            gc.freeze()
        gc.set_threshold(*thresholds)
