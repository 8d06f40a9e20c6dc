"""Small pieces of English that messages share."""

from collections.abc import Iterable

_SHORT_LIST_LENGTH = 3
_ROUNDING_ERROR = 1e-12


def counted(number: int, noun: str, plural: str = "") -> str:
    """Write a number with its noun: `1 card`, `2 cards`. Give `plural` if adding an s is wrong."""
    if number == 1:
        return f"{number:,} {noun}"
    return f"{number:,} {plural or noun + 's'}"


def percent(chance: float) -> str:
    """Write a chance as a percentage, such as `39.4%`. Only a certainty reads as 0% or 100%."""
    if _ROUNDING_ERROR < chance < 0.0005:
        return "<0.1%"
    if 0.9995 <= chance < 1 - _ROUNDING_ERROR:
        return ">99.9%"
    if round(chance, 9) in (0, 1):
        return f"{chance:.0%}"
    return f"{chance:.1%}"


def listed(items: Iterable[str], word: str = "and") -> str:
    """Join items as in a sentence: `A`, `A and B`, `A, B and C`."""
    *first, last = list(items) or [""]
    return f"{', '.join(first)} {word} {last}" if first else last


def listed_briefly(items: Iterable[str]) -> str:
    """Join items as `A, B, C and 9 more`, for a line that has no room for a long list."""
    names = list(items)
    rest = names[_SHORT_LIST_LENGTH:]
    if len(rest) > 1:
        return listed([*names[:_SHORT_LIST_LENGTH], f"{len(rest):,} more"])
    return listed(names)
