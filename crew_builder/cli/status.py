"""Exit statuses, and messages on standard error."""

import contextlib
import sys

from crew_builder.plain_text import blank_out_controls

DONE = 0
NOT_LEGAL = 1  # `check` found a deck that is not legal
UNUSABLE = 2  # the call or its input could not be used


def print_stderr(sentence: str) -> None:
    """Print one line on standard error. Do nothing if that is closed or missing."""
    if sys.stderr:
        with contextlib.suppress(OSError):
            print(blank_out_controls(sentence), file=sys.stderr, flush=True)
