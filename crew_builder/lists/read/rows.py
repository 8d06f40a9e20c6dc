"""Splitting CSV or tab-separated text into rows of cells."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from crew_builder.cards.pool import Pool
from crew_builder.lists.conventions import CSV_CELL_START, CSV_FORMULA_AHEAD
from crew_builder.lists.read.columns import SheetRow, is_card_name, is_header
from crew_builder.lists.read.result import ListError

MAX_COLUMNS = 100
SAMPLE_ROWS = 100  # the separator and the columns are worked out from this many first rows

NumberedRows = list[tuple[int, SheetRow]]  # each row with its line's number


def split_rows(text: str, pool: Pool) -> NumberedRows:
    """Return the rows that are not empty, split at whichever of tab, semicolon and comma fits best."""
    text = re.sub(r"(?i)\A\"?sep=.\"?", "", text)  # Excel's note of the separator
    best = max("\t;,", key=lambda separator: _score_separator(text, separator, pool))
    return list(_split_with(text, best, pool))


def _score_separator(text: str, separator: str, pool: Pool) -> tuple[int, int]:
    """Return how many rows the separator splits into a header or a card's name, and how many it splits."""
    rows = [row for _, row in islice(_split_with(text, separator, pool), SAMPLE_ROWS) if len(row) > 1]
    recognised = [row for row in rows if is_header(row) or any(is_card_name(cell, pool) for cell in row)]
    return len(recognised), len(rows)


def _split_with(text: str, separator: str, pool: Pool) -> Iterator[tuple[int, SheetRow]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        for row in reader:
            cells = [_unescape_formulas(text.strip()) for text in row]
            if any(cells):
                yield reader.line_num, _rejoin_split_name(cells, pool) if separator == "," else cells
    except csv.Error as error:
        raise ListError(f"Line {reader.line_num} has a cell that is too long or an open quote.") from error


def _unescape_formulas(cell: str) -> str:
    """Remove the apostrophes that the CSV export puts before text that looks like a formula."""
    if "'" not in cell:
        return cell
    return re.sub(f"{CSV_CELL_START}'{CSV_FORMULA_AHEAD}", r"\1", cell)


def _rejoin_split_name(row: SheetRow, pool: Pool) -> SheetRow:
    """Rejoin a name that was split at its commas. Typed rows leave `Three Mouths, One Desire` unquoted."""
    for start in range(min(len(row), MAX_COLUMNS) - 1):
        for end in range(start + 2, min(start + 3, len(row)) + 1):
            joined = ", ".join(row[start:end])
            card = pool.get(joined) if all(row[start:end]) else None
            if card and card.full_name.count(",") == end - start - 1:
                return [*row[:start], joined, *row[end:]]
    return row
