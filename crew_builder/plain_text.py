"""Players' text without the characters that a terminal would obey."""

import re

# What a terminal would obey, or use to reorder a line, and not show.
CONTROLS = "[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]"


def one_line(text: str) -> str:
    """The text with a space for each run of control characters, and none at its ends."""
    return re.sub(f"{CONTROLS}+", " ", text).strip()
