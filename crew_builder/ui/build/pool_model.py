"""The search results, as one model for both the grid and the table."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, Qt, Signal
from PySide6.QtGui import QColor

from crew_builder.cards.card import Card, CardType, Color
from crew_builder.cards.names import fold
from crew_builder.decks.deck import Deck, Zone
from crew_builder.decks.legality import why_not_fit
from crew_builder.render import theme
from crew_builder.render.color_shapes import color_shape_icon
from crew_builder.ui.editor import Editor
from crew_builder.ui.face_grid import ROOT_INDEX, CardTile, ModelIndex
from crew_builder.ui.widgets import tooltip

_Role = Qt.ItemDataRole
_TYPES, _COLORS = list(CardType), list(Color)


def _sort_number(value: int | None) -> int:
    """Return a sort key that puts a missing number last."""
    return 1000 if value is None else value


class PoolColumn(NamedTuple):
    """A column of the table, with functions that give a card's cell and its sort key."""

    title: str
    width: int
    value: Callable[[Card, Deck], object]
    order: Callable[[Card, Deck], Any]


COLUMNS = (
    PoolColumn("Name", 250, lambda card, _: card.full_name, lambda card, _: fold(card.full_name)),
    PoolColumn(
        "In deck", 66, lambda card, deck: deck.copies(card) or None, lambda card, deck: -deck.copies(card)
    ),
    PoolColumn("Colour", 78, lambda card, _: card.color, lambda card, _: _COLORS.index(card.color)),
    PoolColumn("RAM", 50, lambda card, _: card.ram, lambda card, _: _sort_number(card.ram)),
    PoolColumn("Cost", 50, lambda card, _: card.cost, lambda card, _: _sort_number(card.cost)),
    PoolColumn("Power", 60, lambda card, _: card.power, lambda card, _: _sort_number(card.power)),
    PoolColumn(
        "Sell", 44, lambda card, _: "€$" if card.sell_tag else None, lambda card, _: not card.sell_tag
    ),
    PoolColumn("Type", 70, lambda card, _: card.type, lambda card, _: _TYPES.index(card.type)),
    PoolColumn("Tags", 190, lambda card, _: ", ".join(card.tags), lambda card, _: card.tags),
    PoolColumn("Text", 900, lambda card, _: card.plain_text.replace("\n", "  "), lambda card, _: card.text),
)
COLOR_COLUMN, COST_COLUMN = 2, 4


class PoolModel(QAbstractTableModel):
    """`cards` holds the search results, and `ordered` the whole pool in the same order."""

    sorted = Signal()

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self.cards: list[Card] = []
        self.tile_of: Callable[[Card], CardTile] = self.plain_tile
        self.sort(COST_COLUMN)

    def show(self, cards: list[Card]) -> None:
        self.beginResetModel()
        self.cards = cards
        self.endResetModel()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        """Sort the whole pool once, so that a search only has to filter it."""
        self.sorting = column, order
        key, deck = COLUMNS[column].order, self._editor.deck
        self.ordered = sorted(self._editor.pool, key=lambda card: card.name.lower())
        self.ordered.sort(key=lambda card: key(card, deck), reverse=order is Qt.SortOrder.DescendingOrder)
        self.sorted.emit()

    def repaint_card(self, card: Card) -> None:
        """Repaint the card, whose number of copies has changed."""
        if card in self.cards:
            row = self.cards.index(card)
            for column in (0, 1):  # views repaint everything for a range, and one cell for one index
                self.dataChanged.emit(self.index(row, column), self.index(row, column))

    def plain_tile(self, card: Card) -> CardTile:
        return CardTile(card, dim_reason=why_not_fit(card, self._editor.deck, self._editor.verdict.ram))

    def tile(self, row: int) -> CardTile:
        return self.tile_of(self.cards[row])

    def rowCount(self, parent: ModelIndex = ROOT_INDEX) -> int:
        return 0 if parent.isValid() else len(self.cards)

    def columnCount(self, parent: ModelIndex = ROOT_INDEX) -> int:
        return 0 if parent.isValid() else len(COLUMNS)

    def flags(self, index: ModelIndex) -> Qt.ItemFlag:
        return _ITEM_FLAGS if index.isValid() else Qt.ItemFlag.NoItemFlags

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        is_title = role == _Role.DisplayRole and orientation is Qt.Orientation.Horizontal
        return COLUMNS[section].title if is_title else None

    def data(self, index: ModelIndex, role: int = _Role.DisplayRole) -> Any:
        if role not in _ROLES or not index.isValid():
            return None
        card, column = self.cards[index.row()], index.column()
        if role == _Role.DisplayRole:
            value = COLUMNS[column].value(card, self._editor.deck)
            return "" if value is None else str(value)
        if role == _Role.DecorationRole:
            return color_shape_icon(card.color) if column == COLOR_COLUMN else None
        tile = self.tile_of(card)
        if role == _Role.ForegroundRole:
            return QColor(theme.FAINT) if tile.dim_reason else None
        if role == _Role.ToolTipRole:
            return tooltip(tile.dim_reason or tile.caption)
        return f"{tile.accessible_text} {_describe_copies(card, self._editor.deck)}" if column == 0 else None


def _describe_copies(card: Card, deck: Deck) -> str:
    """Return where the deck has the card, such as `2 in main deck, 1 in sideboard`."""
    return ", ".join(f"{copies} in {zone.label}" for zone in Zone if (copies := deck.pile(zone).get(card)))


_ITEM_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsDragEnabled
_ROLES = frozenset(
    (
        _Role.DisplayRole,
        _Role.DecorationRole,
        _Role.ForegroundRole,
        _Role.ToolTipRole,
        _Role.AccessibleTextRole,
    )
)
