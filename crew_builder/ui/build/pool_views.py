"""The pool as a grid of faces and as a table."""

from collections.abc import Callable
from functools import cache
from typing import Protocol

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QAbstractItemView, QTableView

from crew_builder.cards.card import Card
from crew_builder.decks.formats import SEALED
from crew_builder.render import theme
from crew_builder.render.canvas import clear_pixmap
from crew_builder.render.icons import paint_sign
from crew_builder.ui.build.drag import carry
from crew_builder.ui.build.pool_model import COLUMNS, PoolModel
from crew_builder.ui.editor import Editor
from crew_builder.ui.face_grid import FaceDelegate, FaceGrid, Tile, foot_of
from crew_builder.ui.paint import CENTER, LEFT, RIGHT, plate, smooth, square, write

_STEPPER_WIDTH, _STEPPER_HEIGHT, _PIPS_HALF = 104, 20, 24


class PoolHands(Protocol):
    """What the views ask their page to do."""

    def take(self, card: Card) -> None: ...
    def put_back(self, card: Card) -> None: ...
    def press(self, event: QKeyEvent) -> bool: ...


@cache
def _stepper(copies: int, most: int | None, ratio: float) -> QPixmap:
    """Minus, one pip a copy, plus."""
    pixmap = clear_pixmap(_STEPPER_WIDTH, _STEPPER_HEIGHT, ratio)
    rect = QRectF(0, 0, _STEPPER_WIDTH, _STEPPER_HEIGHT)
    with smooth(pixmap) as painter:
        paint_sign(painter, square(8, rect, 10), "minus", theme.SOFT if copies else theme.LINE)
        full = most is not None and copies >= most
        paint_sign(painter, square(rect.right() - 18, rect, 10), "plus", theme.LINE if full else theme.SOFT)
        if most is None or copies > most:
            ink = theme.DANGER if most else theme.ACCENT if copies else theme.FAINT
            write(painter, rect, str(copies), 13, ink, bold=True, align=CENTER)
            return pixmap
        for pip in range(most):
            x, y = rect.center().x() + (pip - (most - 1) / 2) * 14, rect.center().y()
            painter.setPen(QPen(QColor(theme.ACCENT if pip < copies else theme.FAINT), 1.2))
            painter.setBrush(QColor(theme.ACCENT) if pip < copies else Qt.BrushStyle.NoBrush)
            painter.drawPolygon([QPointF(x - 5, y), QPointF(x, y - 5), QPointF(x + 5, y), QPointF(x, y + 5)])
    return pixmap


class StepperDelegate(FaceDelegate):
    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor

    def paint_foot(self, painter: QPainter, foot: QRectF, tile: Tile) -> None:
        if tile.caption:
            super().paint_foot(painter, foot, tile)
            return
        deck, card = self._editor.deck, tile.card
        most = 1 if isinstance(card, Card) and card.is_legend else deck.format.max_copies
        # In Sealed, + and − move copies between main deck and sideboard, which leaves their sum the same.
        spare = deck.sideboard.get(card, 0) if deck.format is SEALED else 0
        stepper = _stepper(deck.copies(card) - spare, most, painter.device().devicePixelRatioF())
        painter.drawPixmap(QPointF(round(foot.center().x() - _STEPPER_WIDTH / 2), foot.y()), stepper)
        if copies := deck.sideboard.get(card):
            write(painter, foot, f"{copies} SB", 10, theme.MUTED, align=RIGHT)
        if card in deck.maybe:
            write(painter, foot, "maybe", 9, theme.MUTED, align=LEFT)


def _show_focus(view: QAbstractItemView, cell: QRectF) -> None:
    """The chosen card is marked with or without the focus, so the focus needs its own mark."""
    if view.hasFocus():
        with smooth(view.viewport()) as painter:
            plate(painter, cell, "", theme.ACCENT)


def _connect(view: QAbstractItemView, model: PoolModel) -> Callable[[], Card]:
    view.setModel(model)
    view.setDragEnabled(True)
    view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
    return lambda: model.cards[view.currentIndex().row()]


class PoolGrid(FaceGrid):
    def __init__(self, editor: Editor, model: PoolModel, hands: PoolHands) -> None:
        super().__init__("Card pool", StepperDelegate(editor))
        self._model, self._hands = model, hands
        self._card = _connect(self, model)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        _show_focus(self, foot_of(self.visualRect(self.currentIndex())))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._step(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if index.isValid() and event.button() is Qt.MouseButton.LeftButton and not self._step(event):
            self._hands.take(self._model.cards[index.row()])

    def _step(self, event: QMouseEvent) -> bool:
        """A click under a face: minus or plus, or the choice that a caption offers."""
        index = self.indexAt(event.position().toPoint())
        foot = foot_of(self.visualRect(index))
        on_foot = index.isValid() and foot.contains(event.position())
        if event.button() is not Qt.MouseButton.LeftButton or not on_foot:
            return False
        card, offset = self._model.cards[index.row()], event.position().x() - foot.center().x()
        if offset < -_PIPS_HALF and not self._model.tile_of(card).caption:
            self._hands.put_back(card)
        else:
            self._hands.take(card)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._hands.press(event):
            super().keyPressEvent(event)

    def startDrag(self, supportedActions: Qt.DropAction) -> None:
        carry(self, self._card())


class PoolTable(QTableView):
    def __init__(self, model: PoolModel, hands: PoolHands, widths: dict[str, int]) -> None:
        """`widths` holds columns' widths by title, and is kept up to date as the player drags them."""
        super().__init__()
        self._hands = hands
        self._card = _connect(self, model)
        self.setAccessibleName("Card pool table")
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(26)
        header = self.horizontalHeader()
        header.setDefaultAlignment(LEFT)
        header.setHighlightSections(False)
        header.setSortIndicator(*model.sorting)
        for number, column in enumerate(COLUMNS):
            header.resizeSection(number, widths.get(column.title, column.width))
        header.sectionResized.connect(lambda number, _, width: widths.update({COLUMNS[number].title: width}))
        self.setSortingEnabled(True)
        self.doubleClicked.connect(lambda: hands.take(self._card()))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        row = self.currentIndex().row()
        _show_focus(
            self, QRectF(0, self.rowViewportPosition(row), self.viewport().width(), self.rowHeight(row))
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._hands.press(event):
            super().keyPressEvent(event)

    def startDrag(self, supportedActions: Qt.DropAction) -> None:
        carry(self, self._card())
