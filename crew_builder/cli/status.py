"""Exit statuses, and sentences on standard error."""

import contextlib
import re
import sys

DONE, NOT_LEGAL, UNUSABLE = 0, 1, 2

# What a terminal would obey, or use to reorder a line, and not show.
CONTROLS = "[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]"


def plain(text: str) -> str:
    """One line that a terminal can only show."""
    return text if text.isprintable() else re.sub(CONTROLS, " ", text)


def complain(sentence: str) -> None:
    if sys.stderr:
        with contextlib.suppress(OSError):
            print(plain(sentence), file=sys.stderr, flush=True)
