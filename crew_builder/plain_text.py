"""Removing control characters from players' text, so that a terminal cannot take it for commands."""

import re

# A pattern for the characters that a terminal does not show, but obeys or uses to reorder a line.
CONTROL_CHARACTER = "[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]"


def blank_out_controls(text: str) -> str:
    """Replace each control character with a space."""
    return text if text.isprintable() else re.sub(CONTROL_CHARACTER, " ", text)


def one_line(text: str) -> str:
    """Replace each run of control characters with one space, and strip both ends."""
    return re.sub(f"{CONTROL_CHARACTER}+", " ", text).strip()
