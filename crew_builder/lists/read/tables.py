"""Reading a deck list from a spreadsheet's rows, saved as CSV or copied with tabs."""

import re
from dataclasses import dataclass

from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Zone
from crew_builder.decks.formats import CONSTRUCTED, FORMATS, Format
from crew_builder.decks.problems import Severity
from crew_builder.lists.conventions import OWN_CSV_HEADER, must_be_legend
from crew_builder.lists.read.card_names import resolve_name_and_subtitle
from crew_builder.lists.read.columns import (
    SheetColumns,
    SheetRow,
    cell,
    find_columns,
    is_card_name,
    is_header,
    use_numbers_as_names,
)
from crew_builder.lists.read.deck_totals import DeckTotals, quote_line
from crew_builder.lists.read.line_parser import (
    TOTAL_LINE,
    LineMeaning,
    SectionHeading,
    is_card,
    read_cards,
    read_count,
    read_heading,
)
from crew_builder.lists.read.remarks import read_with_remark
from crew_builder.lists.read.result import ListError, ListReading
from crew_builder.lists.read.rows import MAX_COLUMNS, SAMPLE_ROWS, NumberedRows, split_rows
from crew_builder.lists.read.text_lists import read_text_lists

_TICKS = {"yes": True, "y": True, "x": True, "true": True, "no": False, "n": False, "false": False}


def read_sheet(text: str, pool: Pool, name: str) -> list[ListReading]:
    """Return the decks in the rows, or an empty list if the text is not a table of cards after all."""
    rows = split_rows(text, pool)
    header_index = next((index for index, (_, row) in enumerate(rows[:SAMPLE_ROWS]) if is_header(row)), None)
    if header_index is None and (lines := _as_text_list(rows, pool)):
        return read_text_lists(lines, pool, name)
    if any(any(row[MAX_COLUMNS:]) for _, row in rows):
        if header_index is None:
            return []
        raise ListError(f"A sheet may have {MAX_COLUMNS} columns, and this one has more.")
    header: SheetRow = []
    body = rows
    if header_index is not None:
        _, header = rows[header_index]
        body = rows[header_index + 1 :]
    use_numbers_as_names(header, [row for _, row in body], pool)
    if not body:
        return []
    sample = [row[:MAX_COLUMNS] for _, row in body[:SAMPLE_ROWS]]
    columns = find_columns(header[:MAX_COLUMNS], sample, pool)
    if not columns:
        if header:
            raise ListError("This sheet has no column of card names. Put “Name” above the one that you mean.")
        return []
    table = _CardTableReader(columns, pool, name, header, body)
    for number, row in rows:
        table.read_row(number, row)
    return table.finish()


def _as_text_list(rows: NumberedRows, pool: Pool) -> str:
    """Recover a text list that was pasted into a sheet, or return "" if the rows are not one.

    Each line may be in one cell, or have its count in the first column.
    """
    lines: list[str] = []
    for number, row in rows:
        first, *rest = filter(None, row)
        copies = read_count(first)
        is_count_and_name = copies is not None and len(rest) == 1
        if rest and not is_count_and_name:
            return ""
        if "\n" in first + "".join(rest):
            raise ListError(f"A quote is opened and not closed, at or above line {number}.")
        lines += [""] * (number - len(lines) - 1)
        lines.append(f"{copies} {rest[0]}" if rest else first)
    has_columns = any(len(row) > 1 for _, row in rows)
    if has_columns and any(is_card(read_cards(line, pool)) for line in lines):
        return "\n".join(lines)
    return ""


@dataclass
class _SheetDeck:
    """One deck of a sheet."""

    totals: DeckTotals
    format: Format = CONSTRUCTED


class _CardTableReader:
    """Reads a table whose columns are known, one row at a time, into one or more decks."""

    def __init__(
        self, columns: SheetColumns, pool: Pool, name: str, header: SheetRow, body: NumberedRows
    ) -> None:
        self._columns = columns
        self._pool = pool
        self._name = name
        self._header = header
        self._first_body_row = body[0][0] if header else 0  # the table begins below the header
        self._decks: dict[str, _SheetDeck] = {}
        self._title = ""
        self._has_cards = False
        self._section: Zone | None = None
        self._heading_rows: list[int] = []
        self._note_rows: list[tuple[int, str]] = []  # rows that are not cards, with their numbers
        # Merged cells leave a zone's label on only the first of its rows.
        labels = [columns.cell(row, "zone") for _, row in body if columns.cell(row, "name")]
        given = list(filter(None, labels))
        self._labels_span_rows = bool(labels and labels[0]) and len(given) == len(set(given))

    def read_row(self, number: int, row: SheetRow) -> None:
        """Take the row as a heading, a card, the title or a note, or report that it was not read."""
        filled = list(filter(None, row))
        line = ", ".join(filled)
        name = self._columns.cell(row, "name")
        words = " ".join(text for text in filled if read_count(text) is None)
        if row == self._header or not words or re.fullmatch(TOTAL_LINE, words):
            return
        is_above_table = number < self._first_body_row if self._header else not self._decks
        heading: LineMeaning = read_heading(words)
        if not heading and len(filled) == 1:
            heading, _ = read_with_remark(words, self._pool)
        if isinstance(heading, SectionHeading):
            self._open_section(heading)
            self._heading_rows.append(number)
        elif (
            number >= self._first_body_row
            and name
            and (self._decks or self._header or self._is_card_row(row))
        ):
            self._add_row(number, row, line)
        elif is_above_table and not self._title and len(filled) <= 2 and not self._is_card_row(row):
            self._title = re.sub(r"(?i)^(?:# |(?:deck ?name|deck|name|title)(?:: *|, ))", "", line)
        elif self._decks or self._is_card_row(row):
            self._deck().totals.report(
                f"{quote_line(line, number)} was not read: it is not a row of the card table."
            )
        else:
            self._note_rows.append((number, line))

    def finish(self) -> list[ListReading]:
        """Return the decks, once every row has been read."""
        if self._header and not self._has_cards:
            raise ListError(
                "No row under this sheet's header has a card's name and a whole number of copies."
            )
        totals = self._deck().totals
        for number, line in self._note_rows:
            totals.report(
                f"{quote_line(line, number)} is not a card, so it went into the deck's notes.",
                Severity.WARNING,
            )
        if "count" not in self._columns.by_role and Zone.MAIN not in self._columns.counts:
            totals.report("No column holds counts, so each row was read as one copy.", Severity.WARNING)
        # A table that names its zones or decks has said where each card goes.
        if not ({"zone", "deck"} & self._columns.by_role.keys() or self._columns.counts):
            totals.split_at_gap(self._deck().format, self._heading_rows)
        notes = "\n".join(line for _, line in self._note_rows)
        return [
            deck.totals.finish(name or self._title or self._name, deck.format, notes)
            for name, deck in self._decks.items()
        ]

    def _is_card_row(self, row: SheetRow) -> bool:
        """Return whether the row lists a card. A title may be a card's name too, but it has no count."""
        if "count" in self._columns.by_role:
            return read_count(self._columns.cell(row, "count")) is not None
        filled = list(filter(None, row))
        return len(filled) > 1 and is_card_name(self._columns.cell(row, "name"), self._pool)

    def _open_section(self, heading: SectionHeading) -> None:
        if not (heading.is_type and self._section in (Zone.SIDEBOARD, Zone.MAYBE)):
            self._section = heading.zone

    def _deck(self, name: str = "") -> _SheetDeck:
        """Return the deck of this name, starting it if it is new. With no name, return the latest deck."""
        name = name or next(reversed(self._decks), "")
        if name not in self._decks:
            self._decks[name] = _SheetDeck(DeckTotals(self._pool))
        return self._decks[name]

    def _add_row(self, number: int, row: SheetRow, line: str) -> None:
        columns = self._columns
        deck = self._deck(columns.cell(row, "deck"))
        deck.format = FORMATS.get(columns.cell(row, "format").lower(), deck.format)
        name_match = resolve_name_and_subtitle(
            columns.cell(row, "name"), columns.cell(row, "subtitle"), self._pool
        )
        label = columns.cell(row, "zone")
        if label and not read_heading(label):
            deck.totals.report(
                f"{quote_line(line, number)} went into the main deck: its zone is not one of a deck's."
            )
        if self._header == list(OWN_CSV_HEADER):  # our own sheet has each Legend where the player put it
            deck.totals.declare_section(Zone.LEGENDS)
        for zone, count in self._counts_by_zone(row):
            is_legend = zone is Zone.LEGENDS or must_be_legend(name_match.card)
            copies = 1 if is_legend and not count else read_count(count)
            if copies is not None:
                deck.totals.add_match(name_match, copies, zone, line, number)
                self._has_cards = True
            else:
                deck.totals.report(
                    f"{quote_line(line, number)} was not read: it needs a whole number of copies."
                )

    def _counts_by_zone(self, row: SheetRow) -> list[tuple[Zone | None, str]]:
        """Return each zone that the row puts copies in, with the count as it is written."""
        columns = self._columns
        row_zone = self._row_zone(row)
        count = columns.cell(row, "count") if "count" in columns.by_role else "1"
        counts: list[tuple[Zone | None, str]] = []
        # A zone's own column holds either a count, or a tick that sends the row's count there.
        for zone, column in columns.counts.items():
            text = cell(row, column)
            if _TICKS.get(text.lower()):
                return [(zone, count)]
            if text not in ("", "0", "-") and text.lower() not in _TICKS:
                counts.append((row_zone if row_zone and zone is Zone.MAIN else zone, text))
        if Zone.MAIN in columns.counts:
            return counts or [(row_zone, "0")]
        if counts and count in ("", "0"):
            return counts
        return [(row_zone, count), *counts]

    def _row_zone(self, row: SheetRow) -> Zone | None:
        """Return the row's zone, from its own cells or else from the heading above it.

        A zone counts for more than a card's type, since a Legend may be in the sideboard by mistake.
        """
        if label := read_heading(self._columns.cell(row, "zone")):
            if self._labels_span_rows:
                self._section = label.zone
            return label.zone
        hints = [heading for index in self._columns.hints if (heading := read_heading(cell(row, index)))]
        if zones := [hint.zone for hint in hints if not hint.is_type and hint.word != "legend"]:
            return zones[0]
        if hints and self._section in (None, Zone.LEGENDS):
            return hints[0].zone
        return self._section
