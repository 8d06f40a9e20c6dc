"""The library as a list. A deck is read and checked only when its row is seen."""

from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from crew_builder.cards.card import Color
from crew_builder.decks.deck import Deck, Zone
from crew_builder.decks.legality import check
from crew_builder.decks.problems import Verdict
from crew_builder.errors import CrewError
from crew_builder.library.library import DeckSummary
from crew_builder.render import theme
from crew_builder.render.color_shapes import paint_color_shape
from crew_builder.render.icons import paint_icon
from crew_builder.ui.editor import Editor
from crew_builder.ui.face_grid import ROOT_INDEX, ModelIndex
from crew_builder.ui.paint import centered_square, paint_box, paint_text
from crew_builder.ui.widgets import tooltip
from crew_builder.words import counted


class DeckRowInfo(NamedTuple):
    """What the library shows in a deck's row."""

    name: str
    colors: tuple[Color, ...]
    size: str
    state: str
    icon: str = "alert"
    state_color: str = theme.DANGER


def _row_info(deck: Deck, verdict: Verdict) -> DeckRowInfo:
    colors = tuple(card.color for card in deck.known(Zone.LEGENDS))[:3]
    start = (deck.name, colors, counted(deck.size(Zone.MAIN), "card"))
    if verdict.faults:
        return DeckRowInfo(*start, counted(len(verdict.errors), "problem"))
    if verdict.legal:
        return DeckRowInfo(*start, "legal", "tick", theme.GOOD)
    return DeckRowInfo(*start, "unfinished", "", theme.MUTED)


class DeckLibraryModel(QAbstractListModel):
    """The decks that the library panel lists."""

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self.decks: list[DeckSummary] = []
        self._row_infos: dict[str, DeckRowInfo] = {}

    def show(self, decks: list[DeckSummary]) -> None:
        self.beginResetModel()
        self.decks, self._row_infos = decks, {}
        self.endResetModel()

    def row_of(self, deck_id: str) -> int:
        """Return the deck's row, or -1 if it is not listed."""
        return next((row for row, listed in enumerate(self.decks) if listed.id == deck_id), -1)

    def follow_open_deck(self) -> None:
        """Update the open deck's row from the editor."""
        editor = self._editor
        self._row_infos[editor.deck_id] = _row_info(editor.deck, editor.verdict)
        if (index := self.index(self.row_of(editor.deck_id))).isValid():
            self.dataChanged.emit(index, index)

    def row_info(self, row: int) -> DeckRowInfo:
        """Return what a row shows, reading and checking its deck the first time."""
        listed = self.decks[row]
        if listed.id not in self._row_infos:
            try:
                deck = self._editor.library.load(listed.id).deck
                self._row_infos[listed.id] = _row_info(deck, check(deck))
            except CrewError:
                self._row_infos[listed.id] = DeckRowInfo(listed.name, (), "Cannot be read", "damaged")
        return self._row_infos[listed.id]

    def rowCount(self, parent: ModelIndex = ROOT_INDEX) -> int:
        return 0 if parent.isValid() else len(self.decks)

    def data(self, index: ModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if index.isValid() and role == Qt.ItemDataRole.DisplayRole:
            return self.decks[index.row()].name
        if index.isValid() and role in (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole):
            row_info = self.row_info(index.row())
            text = f"{row_info.name}\n{', '.join((*row_info.colors, row_info.size, row_info.state))}"
            return tooltip(text) if role == Qt.ItemDataRole.ToolTipRole else text
        return None


class DeckDelegate(QStyledItemDelegate):
    def __init__(self, model: DeckLibraryModel) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: ModelIndex) -> QSize:
        return QSize(100, 50)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        row_info, rect = self._model.row_info(index.row()), QRectF(option.rect).adjusted(0, 1, 0, -1)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            focused = option.state & QStyle.StateFlag.State_HasFocus
            paint_box(painter, rect, theme.RAISED, theme.MUTED if focused else "")
        elif option.state & QStyle.StateFlag.State_MouseOver:
            paint_box(painter, rect, theme.SURFACE)
        line = QRectF(rect.x() + 10, rect.y() + 6, rect.width() - 14, 18)
        paint_text(painter, line, " ".join(row_info.name[:200].split()))
        line.translate(0, 18)
        for color in row_info.colors:
            paint_color_shape(painter, centered_square(line.x(), line, 8), color)
            line.setLeft(line.x() + 10)
        if row_info.colors:
            line.setLeft(line.x() + 3)
        line.setLeft(line.x() + paint_text(painter, line, row_info.size, 11, theme.MUTED) + 7)
        if row_info.icon:
            paint_icon(painter, centered_square(line.x(), line, 9), row_info.icon, row_info.state_color)
            line.setLeft(line.x() + 13)
        paint_text(painter, line, row_info.state, 11, row_info.state_color)
