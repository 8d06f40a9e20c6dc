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
from crew_builder.library.library import Listed
from crew_builder.render import theme
from crew_builder.render.color_shapes import paint_mark
from crew_builder.render.icons import paint_sign
from crew_builder.ui.editor import Editor
from crew_builder.ui.face_grid import ROOT, Index
from crew_builder.ui.paint import plate, square, write
from crew_builder.ui.widgets import tooltip
from crew_builder.words import counted


class Glance(NamedTuple):
    name: str
    colors: tuple[Color, ...]
    size: str
    state: str
    sign: str = "alert"
    ink: str = theme.DANGER


def _glance(deck: Deck, verdict: Verdict) -> Glance:
    colors = tuple(card.color for card in deck.known(Zone.LEGENDS))[:3]
    start = (deck.name, colors, counted(deck.size(Zone.MAIN), "card"))
    if verdict.faults:
        return Glance(*start, counted(len(verdict.errors), "problem"))
    if verdict.legal:
        return Glance(*start, "legal", "tick", theme.GOOD)
    return Glance(*start, "unfinished", "", theme.MUTED)


class DeckModel(QAbstractListModel):
    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self.decks: list[Listed] = []
        self._glances: dict[str, Glance] = {}

    def show(self, decks: list[Listed]) -> None:
        self.beginResetModel()
        self.decks, self._glances = decks, {}
        self.endResetModel()

    def row_of(self, deck_id: str) -> int:
        return next((row for row, listed in enumerate(self.decks) if listed.id == deck_id), -1)

    def follow_open_deck(self) -> None:
        editor = self._editor
        self._glances[editor.deck_id] = _glance(editor.deck, editor.verdict)
        if (index := self.index(self.row_of(editor.deck_id))).isValid():
            self.dataChanged.emit(index, index)

    def glance(self, row: int) -> Glance:
        listed = self.decks[row]
        if listed.id not in self._glances:
            try:
                deck = self._editor.library.load(listed.id).deck
                self._glances[listed.id] = _glance(deck, check(deck))
            except CrewError:
                self._glances[listed.id] = Glance(listed.name, (), "Cannot be read", "damaged")
        return self._glances[listed.id]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.decks)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if index.isValid() and role == Qt.ItemDataRole.DisplayRole:
            return self.decks[index.row()].name
        if index.isValid() and role in (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole):
            glance = self.glance(index.row())
            text = f"{glance.name}\n{', '.join((*glance.colors, glance.size, glance.state))}"
            return tooltip(text) if role == Qt.ItemDataRole.ToolTipRole else text
        return None


class DeckDelegate(QStyledItemDelegate):
    def __init__(self, model: DeckModel) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, 50)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        glance, rect = self._model.glance(index.row()), QRectF(option.rect).adjusted(0, 1, 0, -1)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            focused = option.state & QStyle.StateFlag.State_HasFocus
            plate(painter, rect, theme.RAISED, theme.MUTED if focused else "")
        elif option.state & QStyle.StateFlag.State_MouseOver:
            plate(painter, rect, theme.SURFACE)
        line = QRectF(rect.x() + 10, rect.y() + 6, rect.width() - 14, 18)
        write(painter, line, " ".join(glance.name[:200].split()))
        line.translate(0, 18)
        for color in glance.colors:
            paint_mark(painter, square(line.x(), line, 8), color)
            line.setLeft(line.x() + 10)
        line.setLeft(line.x() + 3 * bool(glance.colors))
        line.setLeft(line.x() + write(painter, line, glance.size, 11, theme.MUTED) + 7)
        if glance.sign:
            paint_sign(painter, square(line.x(), line, 9), glance.sign, glance.ink)
            line.setLeft(line.x() + 13)
        write(painter, line, glance.state, 11, glance.ink)
