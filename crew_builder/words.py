"""Small pieces of English that messages share."""

from collections.abc import Iterable


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 card`, `2 cards`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], word: str = "and") -> str:
    """`A`, `A and B`, `A, B and C`."""
    *first, last = list(items) or [""]
    return f"{', '.join(first)} {word} {last}" if first else last
