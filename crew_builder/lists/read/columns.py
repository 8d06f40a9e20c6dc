"""What each column of a spreadsheet holds: by its header, or failing that by its cells."""

from collections.abc import Callable
from dataclasses import dataclass, field

from crew_builder.cards.names import name_key
from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Zone
from crew_builder.lists.read.fields import COUNT_WORDS, read_count
from crew_builder.lists.read.line_parser import read_heading
from crew_builder.lists.read.result import ListError

Row = list[str]

_HEADERS = {
    word: role
    for role, words in {
        "name": ("name", "card", "cards", "cardname", "fullname", "cardtitle"),
        "count": (*COUNT_WORDS, "cardcount", "numberofcopies", "indeck"),
        "subtitle": ("subtitle", "subname", "sub", "version", "epithet"),
        "zone": ("zone", "section", "board", "pile", "location"),
        "type": ("type", "cardtype", "category"),
        "deck": ("deckname", "decktitle"),
        "format": ("format",),
        "set": ("set", "setcode", "edition", "expansion"),
        "fact": ("cost", "ram", "power", "color", "colour", "rarity", "price", "notes", "id"),
    }.items()
    for word in words
}
_NUMBER_HEADERS = ("number", "no", "cardnumber", "collectornumber", "code", "cardcode")
_FIGURES = ("cost", "ram", "power")
_ENOUGH_ROWS = 6  # for a pattern in a column not to be chance


@dataclass
class Columns:
    at: dict[str, int] = field(default_factory=dict)  # by role
    counts: dict[Zone, int] = field(default_factory=dict)  # a column of counts for each zone
    hints: list[int] = field(default_factory=list)  # columns that may name a zone or a type

    def cell(self, row: Row, role: str) -> str:
        return cell(row, self.at[role]) if role in self.at else ""


def cell(row: Row, at: int) -> str:
    return row[at] if at < len(row) else ""


def is_header(row: Row) -> bool:
    roles = {_HEADERS.get(name_key(text)) for text in row}
    filled = [text for text in row if text]
    named = "name" in roles and not any(text.isdigit() for text in filled)
    by_printing = _number_column(row) is not None and ("count" in roles or "set" in roles)
    return len(filled) > 1 and (named or by_printing or {"count", "zone"} <= roles)


def _number_column(header: Row) -> int | None:
    return next(
        (at for at, text in enumerate(header) if text == "#" or name_key(text) in _NUMBER_HEADERS), None
    )


def name_by_printing(header: Row, rows: list[Row], pool: Pool) -> None:
    """In a table with collector numbers and no names, turns the numbers into a column of names: `WNC 025`."""
    roles, at = [_HEADERS.get(name_key(text)) for text in header], _number_column(header)
    if at is None or "name" in roles or any(is_name(text, pool) for row in rows for text in row):
        return
    for row in [*rows, header]:
        if row == header:  # it may stand again further down
            row[at] = "Name"
        elif cell(row, at) and "set" in roles:
            row[at] = f"{_set_code(cell(row, roles.index('set')), pool)} {row[at]}".strip()


def _set_code(text: str, pool: Pool) -> str:
    """A set may be given by its name, with or without the `Retail` or `Beta` after it."""
    for each in pool.sets:
        if each.short_codes and name_key(text) in (name_key(each.name), name_key(each.name.split(" — ")[0])):
            return each.short_codes[0]
    return text


def is_name(text: str, pool: Pool) -> bool:
    return bool(pool.get(text) or pool.named(text))


def find_columns(header: Row, rows: list[Row], pool: Pool) -> Columns | None:
    """None if these rows are no table of cards."""
    columns, width = Columns(), max(map(len, [header, *rows]))
    roles = [_HEADERS.get(name_key(cell(header, at))) for at in range(width)]
    for at, role in enumerate(roles):
        columns.at.setdefault(role or "fact", at)
    names = {at: len({cell(row, at) for row in rows if is_name(cell(row, at), pool)}) for at in range(width)}
    name = max(names, key=lambda at: (roles[at] == "name", names[at]))
    if roles[name] != "name" and not names[name]:
        return None
    columns.at["name"] = name
    others = [at for at in range(width) if at != name and roles[at] in (None, "name")]
    if any(names[at] > (roles[at] is None) for at in others):
        raise ListError("This sheet has card names in several columns. Put them in one, under one another.")
    cards = [row for row in rows if is_name(cell(row, name), pool)]
    columns.hints = [at for at, role in enumerate(roles) if role == "type"]
    numbers = []
    for at in others:
        cells = [text for row in cards if (text := cell(row, at))]
        zone = heading.zone if (heading := read_heading(cell(header, at))) else None
        if not cells:
            continue
        if any(name_key(cell(row, at)) and pool.get(cell(row, name) + cell(row, at)) for row in cards):
            columns.at.setdefault("subtitle", at)
        elif _mostly(cells, lambda text: read_heading(text) is not None):
            columns.hints.append(at)
        elif zone and (zone is not Zone.MAIN or _mostly(cells, _is_count)):
            columns.counts[zone] = at
        elif _mostly(cells, _is_count):
            numbers.append(at)
        elif name_key(cell(header, at)) == "deck":
            columns.at.setdefault("deck", at)
    if roles.count("count") > 1:
        raise ListError("This sheet has several columns of counts. Keep the one that you mean.")
    if "count" not in columns.at and Zone.MAIN not in columns.counts:
        if (count := _count_column(numbers, cards, columns, pool)) is not None:
            columns.at["count"] = count
        elif not header and "subtitle" not in columns.at and not columns.hints and not numbers:
            return None
    return columns


def _is_count(text: str) -> bool:
    return read_count(text) is not None


def _mostly(cells: list[str], test: Callable[[str], bool]) -> bool:
    return 2 * sum(map(test, cells)) > len(cells)


def _count_column(numbers: list[int], rows: list[Row], columns: Columns, pool: Pool) -> int | None:
    """Of the columns of numbers, the one that is not the cards' own figures or the rows' numbers."""
    cards = [pool.get(columns.cell(row, "name") + columns.cell(row, "subtitle")) for row in rows]

    def says_something_else(at: int) -> bool:
        values = [read_count(cell(row, at)) for row in rows]
        known = [
            (value, card) for value, card in zip(values, cards, strict=True) if card and value is not None
        ]
        figures = any(all(value == getattr(card, figure) for value, card in known) for figure in _FIGURES)
        given = [value for value in values if value is not None]
        return (bool(known) and figures) or (len(given) > 3 and given == sorted(set(given)))

    if len(numbers) > 1 or len(rows) >= _ENOUGH_ROWS:
        left = [at for at in numbers if not says_something_else(at)]
        if len(left) > 1 or (numbers and not left and len(rows) < _ENOUGH_ROWS):
            raise ListError(
                "Several columns of this sheet could hold the number of copies. "
                "Add a header row, with “Count” above the right one and “Name” above the names."
            )
        numbers = left
    return numbers[0] if numbers else None
