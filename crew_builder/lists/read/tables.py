"""Deck lists as a spreadsheet's rows, saved as CSV or copied with tabs."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Zone
from crew_builder.decks.formats import CONSTRUCTED, FORMATS, Format
from crew_builder.decks.problems import Severity
from crew_builder.lists.read.card_names import must_be_legend
from crew_builder.lists.read.columns import (
    Columns,
    Row,
    cell,
    find_columns,
    is_header,
    is_name,
    name_by_printing,
)
from crew_builder.lists.read.deck_totals import Tally, cite
from crew_builder.lists.read.fields import read_count, resolve_parts
from crew_builder.lists.read.line_parser import TOTAL, Heading, is_card, read_cards, read_heading
from crew_builder.lists.read.remarks import read_with_remark
from crew_builder.lists.read.result import ListError, Reading
from crew_builder.lists.read.text_lists import read_decks
from crew_builder.lists.write.csv_table import HEADER, unguarded

MOST_COLUMNS = 100
_SAMPLE = 100  # rows, to tell the separator and the columns by
_TICKS = {"yes": True, "y": True, "x": True, "true": True, "no": False, "n": False, "false": False}

Rows = list[tuple[int, Row]]  # each with its line's number


def read_sheet(text: str, pool: Pool, name: str) -> list[Reading]:
    """Nothing if the text is not a spreadsheet's rows after all."""
    text = re.sub(r"(?i)\A\"?sep=.\"?", "", text)
    separator = max("\t;,", key=lambda each: _evidence(text, each, pool))
    rows = list(_rows(text, separator, pool))
    start = next((at for at, (_, row) in enumerate(rows[:_SAMPLE]) if is_header(row)), None)
    if start is None and (lines := _as_lines(rows, pool)):
        return read_decks(lines, pool, name)
    if any(any(row[MOST_COLUMNS:]) for _, row in rows):
        if start is None:
            return []
        raise ListError(f"A sheet may have {MOST_COLUMNS} columns, and this one has more.")
    header, body = ([], rows) if start is None else (rows[start][1], rows[start + 1 :])
    name_by_printing(header, [row for _, row in body], pool)
    if not (
        columns := body
        and find_columns(header[:MOST_COLUMNS], [row[:MOST_COLUMNS] for _, row in body[:_SAMPLE]], pool)
    ):
        if header and body:
            raise ListError("This sheet has no column of card names. Put “Name” above the one that you mean.")
        return []
    table = _Table(columns, pool, name, header, body)
    for number, row in rows:
        table.read(number, row)
    return table.readings()


def _evidence(text: str, separator: str, pool: Pool) -> tuple[int, int]:
    rows = [row for _, row in islice(_rows(text, separator, pool), _SAMPLE) if len(row) > 1]
    return sum(is_header(row) or any(is_name(text, pool) for text in row) for row in rows), len(rows)


def _rows(text: str, separator: str, pool: Pool) -> Iterator[tuple[int, Row]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        for row in reader:
            cells = [unguarded(text.strip()) for text in row]
            if any(cells):
                yield reader.line_num, _with_whole_names(cells, pool) if separator == "," else cells
    except csv.Error as error:
        raise ListError(f"Line {reader.line_num} has a cell that is too long or an open quote.") from error


def _with_whole_names(row: Row, pool: Pool) -> Row:
    """Typed rows leave the comma in `Three Mouths, One Desire` unquoted."""
    for at in range(min(len(row), MOST_COLUMNS) - 1):
        for end in range(at + 2, min(at + 3, len(row)) + 1):
            whole = ", ".join(row[at:end])
            card = pool.get(whole) if all(row[at:end]) else None
            if card and card.full_name.count(",") == end - at - 1:
                return [*row[:at], whole, *row[end:]]
    return row


def _as_lines(rows: Rows, pool: Pool) -> str:
    """A text list that was pasted into a sheet, whole or with its counts in the first column."""
    lines: list[str] = []
    for number, row in rows:
        first, *rest = filter(None, row)
        copies = read_count(first)
        if len(rest) > (copies is not None):
            return ""
        if "\n" in first + "".join(rest):
            raise ListError(f"A quote is opened and not closed, at or above line {number}.")
        lines += [""] * (number - len(lines) - 1)
        lines.append(f"{copies} {rest[0]}" if rest else first)
    in_cells = any(len(row) > 1 for _, row in rows) and any(is_card(read_cards(line, pool)) for line in lines)
    return "\n".join(lines) if in_cells else ""


@dataclass
class _Part:
    """One deck of a sheet."""

    tally: Tally
    format: Format = CONSTRUCTED


class _Table:
    def __init__(self, columns: Columns, pool: Pool, name: str, header: Row, body: Rows) -> None:
        self._columns, self._pool, self._name, self._header = columns, pool, name, header
        self._top = body[0][0] if header else 0  # what stands above the header is not the table
        self._parts: dict[str, _Part] = {}
        self._title = ""
        self._any_card = False
        self._section: Zone | None = None
        self._headings: list[int] = []  # their rows' numbers
        self._asides: list[tuple[int, str]] = []
        # Merged cells leave each label on the first of its rows alone.
        labels = [columns.cell(row, "zone") for _, row in body if columns.cell(row, "name")]
        given = list(filter(None, labels))
        self._labels_run_on = bool(labels and labels[0]) and len(given) == len(set(given))

    def read(self, number: int, row: Row) -> None:
        filled = list(filter(None, row))
        line, name = ", ".join(filled), self._columns.cell(row, "name")
        words = " ".join(text for text in filled if read_count(text) is None)
        if row == self._header or not words or re.fullmatch(TOTAL, words):
            return
        above = number < self._top if self._header else not self._parts
        heading = read_heading(words) or (
            read_with_remark(words, self._pool)[0] if len(filled) == 1 else None
        )
        if isinstance(heading, Heading):
            self._open(heading)
            self._headings.append(number)
        elif number >= self._top and name and (self._parts or self._header or self._is_card(row)):
            self._add(number, row, line)
        elif above and not self._title and len(filled) <= 2 and not self._is_card(row):
            self._title = re.sub(r"(?i)^(?:# |(?:deck ?name|deck|name|title)(?:: *|, ))", "", line)
        elif self._parts or self._is_card(row):
            self._part().tally.unread(
                f"{cite(line, number)} was not read: it is not a row of the card table."
            )
        else:
            self._asides.append((number, line))

    def readings(self) -> list[Reading]:
        if self._header and not self._any_card:
            raise ListError(
                "No row under this sheet's header has a card's name and a whole number of copies."
            )
        tally = self._part().tally
        for number, line in self._asides:
            tally.unread(
                f"{cite(line, number)} is not a card, so it went into the deck's notes.", Severity.WARNING
            )
        if "count" not in self._columns.at and Zone.MAIN not in self._columns.counts:
            tally.unread("No column holds counts, so each row was read as one copy.", Severity.WARNING)
        # A table that names its zones or decks has said where each card goes.
        if not ({"zone", "deck"} & self._columns.at.keys() or self._columns.counts):
            tally.split_at_gap(self._part().format, self._headings)
        notes = "\n".join(line for _, line in self._asides)
        return [
            part.tally.reading(name or self._title or self._name, part.format, notes)
            for name, part in self._parts.items()
        ]

    def _is_card(self, row: Row) -> bool:
        """A title may be a card's name, but has no count."""
        if "count" in self._columns.at:
            return read_count(self._columns.cell(row, "count")) is not None
        return sum(map(bool, row)) > 1 and is_name(self._columns.cell(row, "name"), self._pool)

    def _open(self, heading: Heading) -> None:
        if not (heading.is_type and self._section in (Zone.SIDEBOARD, Zone.MAYBE)):
            self._section = heading.zone

    def _part(self, name: str = "") -> _Part:
        """A row that names no deck belongs to the one that was begun last."""
        name = name or next(reversed(self._parts), "")
        if name not in self._parts:
            self._parts[name] = _Part(Tally(self._pool))
        return self._parts[name]

    def _add(self, number: int, row: Row, line: str) -> None:
        columns = self._columns
        part = self._part(columns.cell(row, "deck"))
        part.format = FORMATS.get(columns.cell(row, "format").lower(), part.format)
        named = resolve_parts(columns.cell(row, "name"), columns.cell(row, "subtitle"), self._pool)
        label = columns.cell(row, "zone")
        if label and not read_heading(label):
            part.tally.unread(
                f"{cite(line, number)} went into the main deck: its zone is not one of a deck's."
            )
        if self._header == list(HEADER):  # our own sheet has each Legend where the player put it
            part.tally.has_section(Zone.LEGENDS)
        for zone, count in self._counts(row):
            legend = zone is Zone.LEGENDS or must_be_legend(named.card)
            if (copies := 1 if legend and not count else read_count(count)) is not None:
                part.tally.add_named(named, copies, zone, line, number)
                self._any_card = True
            else:
                part.tally.unread(f"{cite(line, number)} was not read: it needs a whole number of copies.")

    def _counts(self, row: Row) -> list[tuple[Zone | None, str]]:
        columns, zone = self._columns, self._zone(row)
        count = columns.cell(row, "count") if "count" in columns.at else "1"
        own = {
            each: text for each, at in columns.counts.items() if (text := cell(row, at)) not in ("", "0", "-")
        }
        if ticked := [each for each, text in own.items() if _TICKS.get(text.lower())]:
            return [(ticked[0], count)]
        counts: list[tuple[Zone | None, str]] = [
            (zone or each if each is Zone.MAIN else each, text)
            for each, text in own.items()
            if text.lower() not in _TICKS
        ]
        if Zone.MAIN in columns.counts:
            return counts or [(zone, "0")]
        return counts if counts and count in ("", "0") else [(zone, count), *counts]

    def _zone(self, row: Row) -> Zone | None:
        """A card's type says less than a zone does: a Legend may be in the sideboard by mistake."""
        if label := read_heading(self._columns.cell(row, "zone")):
            if self._labels_run_on:
                self._section = label.zone
            return label.zone
        hints = [heading for at in self._columns.hints if (heading := read_heading(cell(row, at)))]
        if zones := [hint.zone for hint in hints if not hint.is_type and hint.word != "legend"]:
            return zones[0]
        if hints and self._section in (None, Zone.LEGENDS):
            return hints[0].zone
        return self._section
