"""Working out what each column of a spreadsheet holds, from its header or else from its cells."""

from collections.abc import Callable
from dataclasses import dataclass, field

from crew_builder.cards.names import name_key
from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Zone
from crew_builder.lists.read.line_parser import COUNT_WORDS, read_count, read_heading
from crew_builder.lists.read.result import ListError

SheetRow = list[str]

# A column's role, by the word in its header. A "fact" is something that a deck list does not need.
_ROLE_OF_HEADER = {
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
_ENOUGH_ROWS = 6  # for a pattern in a column not to be chance


@dataclass
class SheetColumns:
    """The positions of a table's columns."""

    by_role: dict[str, int] = field(default_factory=dict)
    counts: dict[Zone, int] = field(default_factory=dict)  # a column of counts for each zone
    hints: list[int] = field(default_factory=list)  # columns that may name a zone or a type

    def cell(self, row: SheetRow, role: str) -> str:
        """Return the row's cell in the column with this role, or "" if the table has no such column."""
        return cell(row, self.by_role[role]) if role in self.by_role else ""


def cell(row: SheetRow, column: int) -> str:
    """Return the row's cell in this column, or "" if the row is too short."""
    return row[column] if column < len(row) else ""


def is_header(row: SheetRow) -> bool:
    roles = {_ROLE_OF_HEADER.get(name_key(text)) for text in row}
    filled = [text for text in row if text]
    has_name_header = "name" in roles and not any(text.isdigit() for text in filled)
    has_number_header = _number_column(row) is not None and ("count" in roles or "set" in roles)
    return len(filled) > 1 and (has_name_header or has_number_header or {"count", "zone"} <= roles)


def _number_column(header: SheetRow) -> int | None:
    """Return the position of the column of collector numbers, if the header has one."""
    return next(
        (column for column, text in enumerate(header) if text == "#" or name_key(text) in _NUMBER_HEADERS),
        None,
    )


def use_numbers_as_names(header: SheetRow, rows: list[SheetRow], pool: Pool) -> None:
    """In a table with collector numbers and no names, rewrite the numbers as names such as `WNC 025`.

    The header and the rows are changed in place.
    """
    roles = [_ROLE_OF_HEADER.get(name_key(text)) for text in header]
    column = _number_column(header)
    if column is None or "name" in roles or any(is_card_name(text, pool) for row in rows for text in row):
        return
    for row in [*rows, header]:
        if row == header:  # the header may be repeated further down
            row[column] = "Name"
        elif cell(row, column) and "set" in roles:
            row[column] = f"{_set_code(cell(row, roles.index('set')), pool)} {row[column]}".strip()


def _set_code(text: str, pool: Pool) -> str:
    """Return the short code of a set given by name, with or without `Retail` or `Beta` after it.

    Any other text is returned unchanged.
    """
    for card_set in pool.sets:
        short_name = card_set.name.split(" — ")[0]
        if card_set.short_codes and name_key(text) in (name_key(card_set.name), name_key(short_name)):
            return card_set.short_codes[0]
    return text


def is_card_name(text: str, pool: Pool) -> bool:
    """Return whether the text is a card's name, with or without its subtitle."""
    return bool(pool.get(text) or pool.named(text))


def find_columns(header: SheetRow, rows: list[SheetRow], pool: Pool) -> SheetColumns | None:
    """Work out what each column holds. Return None if the rows are not a table of cards."""
    columns = SheetColumns()
    width = max(map(len, [header, *rows]))
    roles = [_ROLE_OF_HEADER.get(name_key(cell(header, column))) for column in range(width)]
    for column, role in enumerate(roles):
        columns.by_role.setdefault(role or "fact", column)
    name_counts = {
        column: len({cell(row, column) for row in rows if is_card_name(cell(row, column), pool)})
        for column in range(width)
    }
    headed_as_names = [column for column in name_counts if roles[column] == "name"]
    name_column = max(headed_as_names or name_counts, key=lambda column: name_counts[column])
    if roles[name_column] != "name" and not name_counts[name_column]:
        return None
    columns.by_role["name"] = name_column
    others = [column for column in range(width) if column != name_column and roles[column] in (None, "name")]
    for column in others:
        # A column with no known header may hold one name by chance, such as the deck's title.
        names_allowed = 1 if roles[column] is None else 0
        if name_counts[column] > names_allowed:
            raise ListError(
                "This sheet has card names in several columns. Put them in one, under one another."
            )
    card_rows = [row for row in rows if is_card_name(cell(row, name_column), pool)]
    columns.hints = [column for column, role in enumerate(roles) if role == "type"]
    number_columns = []
    for column in others:
        cells = [text for row in card_rows if (text := cell(row, column))]
        heading = read_heading(cell(header, column))
        zone = heading.zone if heading else None
        if not cells:
            continue
        if any(
            name_key(cell(row, column)) and pool.get(cell(row, name_column) + cell(row, column))
            for row in card_rows
        ):
            columns.by_role.setdefault("subtitle", column)
        elif _mostly(cells, lambda text: read_heading(text) is not None):
            columns.hints.append(column)
        elif zone and (zone is not Zone.MAIN or _mostly(cells, _is_count)):
            columns.counts[zone] = column
        elif _mostly(cells, _is_count):
            number_columns.append(column)
        elif name_key(cell(header, column)) == "deck":
            columns.by_role.setdefault("deck", column)
    if roles.count("count") > 1:
        raise ListError("This sheet has several columns of counts. Keep the one that you mean.")
    if "count" not in columns.by_role and Zone.MAIN not in columns.counts:
        if (count := _count_column(number_columns, card_rows, columns, pool)) is not None:
            columns.by_role["count"] = count
        elif not header and "subtitle" not in columns.by_role and not columns.hints and not number_columns:
            return None
    return columns


def _is_count(text: str) -> bool:
    return read_count(text) is not None


def _mostly(cells: list[str], test: Callable[[str], bool]) -> bool:
    return 2 * len([text for text in cells if test(text)]) > len(cells)


def _count_column(
    number_columns: list[int], rows: list[SheetRow], columns: SheetColumns, pool: Pool
) -> int | None:
    """Pick the column of numbers that holds copies, and not a card's stats or the rows' numbering."""
    cards = [pool.get(columns.cell(row, "name") + columns.cell(row, "subtitle")) for row in rows]

    def is_not_copies(column: int) -> bool:
        values = [read_count(cell(row, column)) for row in rows]
        known = [
            (value, card) for value, card in zip(values, cards, strict=True) if card and value is not None
        ]
        is_card_stat = bool(known) and (
            all(value == card.cost for value, card in known)
            or all(value == card.ram for value, card in known)
            or all(value == card.power for value, card in known)
        )
        given = [value for value in values if value is not None]
        is_row_numbering = len(given) > 3 and given == sorted(set(given))
        return is_card_stat or is_row_numbering

    if len(number_columns) > 1 or len(rows) >= _ENOUGH_ROWS:
        candidates = [column for column in number_columns if not is_not_copies(column)]
        if len(candidates) > 1 or (number_columns and not candidates and len(rows) < _ENOUGH_ROWS):
            raise ListError(
                "Several columns of this sheet could hold the number of copies. "
                "Add a header row, with “Count” above the right one and “Name” above the names."
            )
        number_columns = candidates
    return number_columns[0] if number_columns else None
