"""Exit statuses, and sentences on standard error."""

import contextlib
import re
import sys

from crew_builder.plain_text import CONTROLS

DONE, NOT_LEGAL, UNUSABLE = 0, 1, 2


def plain(text: str) -> str:
    """One line that a terminal can only show."""
    return text if text.isprintable() else re.sub(CONTROLS, " ", text)


def complain(sentence: str) -> None:
    if sys.stderr:
        with contextlib.suppress(OSError):
            print(plain(sentence), file=sys.stderr, flush=True)
