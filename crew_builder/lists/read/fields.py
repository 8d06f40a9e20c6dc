"""What JSON and spreadsheets share: a count, a name and a subtitle that each stand alone."""

import re

from crew_builder.cards.names import name_key
from crew_builder.cards.pool import Pool
from crew_builder.lists.read.card_names import Named, resolve

COUNT_WORDS = ("count", "quantity", "qty", "copies", "amount", "qnt", "qt", "n", "x")


def read_count(text: str) -> int | None:
    """`3`, `3x`, `3.0` or `3,00`. `017` is a collector number, and `1.000` may be a thousand."""
    parts = re.fullmatch(r"(?i)'?[x×]? ?(?!0\d\d)(\d{1,9})(?:[.,]00?)? ?[x×]?", text.strip())
    return int(parts[1]) if parts else None


def resolve_parts(name: str, subtitle: str, pool: Pool) -> Named:
    """The name may hold the subtitle already."""
    return resolve(name if name_key(name).endswith(name_key(subtitle)) else f"{name}: {subtitle}", pool)
