"""Small pieces of English that messages share."""

from collections.abc import Iterable

_FEW = 3


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 card`, `2 cards`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def percent(chance: float) -> str:
    """`39.4%`. Only a certainty reads as 0% or 100%."""
    if 1e-12 < chance < 0.0005 or 0.9995 <= chance < 1 - 1e-12:
        return "<0.1%" if chance < 0.5 else ">99.9%"
    return f"{chance:.1%}".replace(".0%", "%") if round(chance, 9) in (0, 1) else f"{chance:.1%}"


def listed(items: Iterable[str], word: str = "and") -> str:
    """`A`, `A and B`, `A, B and C`."""
    *first, last = list(items) or [""]
    return f"{', '.join(first)} {word} {last}" if first else last


def listed_briefly(items: Iterable[str]) -> str:
    """`A, B, C and 9 more`, for a line that has no room for a long list."""
    names = list(items)
    rest = names[_FEW:]
    return listed([*names[:_FEW], f"{len(rest):,} more"] if len(rest) > 1 else names)
