"""The cards that the search leaves, as one model for the grid and the table."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, Qt, Signal
from PySide6.QtGui import QColor

from crew_builder.cards.card import Card, CardType, Color
from crew_builder.cards.names import fold
from crew_builder.decks.deck import Deck, Zone
from crew_builder.decks.legality import why_not_fit
from crew_builder.render import theme
from crew_builder.render.color_shapes import mark_icon
from crew_builder.ui.editor import Editor
from crew_builder.ui.face_grid import ROOT, Index, Tile
from crew_builder.ui.widgets import tooltip

_Role = Qt.ItemDataRole
_TYPES, _COLORS = list(CardType), list(Color)


def _number(value: int | None) -> int:
    return 1000 if value is None else value


class Column(NamedTuple):
    title: str
    width: int
    value: Callable[[Card, Deck], object]
    order: Callable[[Card, Deck], Any]


COLUMNS = (
    Column("Name", 250, lambda c, _: c.full_name, lambda c, _: fold(c.full_name)),
    Column("In deck", 66, lambda c, deck: deck.copies(c) or None, lambda c, deck: -deck.copies(c)),
    Column("Colour", 78, lambda c, _: c.color, lambda c, _: _COLORS.index(c.color)),
    Column("RAM", 50, lambda c, _: c.ram, lambda c, _: _number(c.ram)),
    Column("Cost", 50, lambda c, _: c.cost, lambda c, _: _number(c.cost)),
    Column("Power", 60, lambda c, _: c.power, lambda c, _: _number(c.power)),
    Column("Sell", 44, lambda c, _: "€$" if c.sell_tag else None, lambda c, _: not c.sell_tag),
    Column("Type", 70, lambda c, _: c.type, lambda c, _: _TYPES.index(c.type)),
    Column("Tags", 190, lambda c, _: ", ".join(c.tags), lambda c, _: c.tags),
    Column("Text", 900, lambda c, _: c.plain_text.replace("\n", "  "), lambda c, _: c.text),
)
COLOR_COLUMN, COST_COLUMN = 2, 4


class PoolModel(QAbstractTableModel):
    sorted = Signal()

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self.cards: list[Card] = []
        self.tile_of: Callable[[Card], Tile] = self.plain_tile
        self.sort(COST_COLUMN)

    def show(self, cards: list[Card]) -> None:
        self.beginResetModel()
        self.cards = cards
        self.endResetModel()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        """Orders the whole pool once, so that a search only has to filter it."""
        self.sorting = column, order
        key, deck = COLUMNS[column].order, self._editor.deck
        self.ordered = sorted(self._editor.pool, key=lambda card: card.name.lower())
        self.ordered.sort(key=lambda card: key(card, deck), reverse=order is Qt.SortOrder.DescendingOrder)
        self.sorted.emit()

    def touch(self, card: Card) -> None:
        if card in self.cards:
            row = self.cards.index(card)
            for column in (0, 1):  # views repaint everything for a range, and one cell for one index
                self.dataChanged.emit(self.index(row, column), self.index(row, column))

    def plain_tile(self, card: Card) -> Tile:
        return Tile(card, unfit=why_not_fit(card, self._editor.deck, self._editor.verdict.ram))

    def tile(self, row: int) -> Tile:
        return self.tile_of(self.cards[row])

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.cards)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(COLUMNS)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FLAGS if index.isValid() else Qt.ItemFlag.NoItemFlags

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        titled = role == _Role.DisplayRole and orientation is Qt.Orientation.Horizontal
        return COLUMNS[section].title if titled else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if role not in _ROLES or not index.isValid():
            return None
        card, column = self.cards[index.row()], index.column()
        if role == _Role.DisplayRole:
            value = COLUMNS[column].value(card, self._editor.deck)
            return "" if value is None else str(value)
        if role == _Role.DecorationRole:
            return mark_icon(card.color) if column == COLOR_COLUMN else None
        tile = self.tile_of(card)
        if role == _Role.ForegroundRole:
            return QColor(theme.FAINT) if tile.unfit else None
        if role == _Role.ToolTipRole:
            return tooltip(tile.unfit or tile.caption)
        return f"{tile.spoken} {held(card, self._editor.deck)}" if column == 0 else None


def held(card: Card, deck: Deck) -> str:
    return ", ".join(f"{copies} in {zone.label}" for zone in Zone if (copies := deck.pile(zone).get(card)))


_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsDragEnabled
_ROLES = frozenset(
    (
        _Role.DisplayRole,
        _Role.DecorationRole,
        _Role.ForegroundRole,
        _Role.ToolTipRole,
        _Role.AccessibleTextRole,
    )
)
