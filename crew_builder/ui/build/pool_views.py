"""The pool as a grid of faces and as a table."""

from collections.abc import Callable
from functools import cache
from typing import Protocol

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QAbstractItemView, QTableView

from crew_builder.cards.card import Card
from crew_builder.decks.edits import copies_in_use, copy_limit
from crew_builder.render import theme
from crew_builder.render.canvas import transparent_pixmap
from crew_builder.render.icons import paint_icon
from crew_builder.ui.build.drag import drag_card
from crew_builder.ui.build.pool_model import COLUMNS, PoolModel
from crew_builder.ui.editor import Editor
from crew_builder.ui.face_grid import CardTile, FaceDelegate, FaceGrid, footer_rect
from crew_builder.ui.paint import CENTER, LEFT, RIGHT, centered_square, paint_box, paint_text, smooth_painter

_STEPPER_WIDTH, _STEPPER_HEIGHT, _PIPS_HALF_WIDTH = 104, 20, 24


class PoolController(Protocol):
    """What the grid and the table ask the pool panel to do."""

    def take(self, card: Card) -> None: ...
    def remove_one(self, card: Card) -> None: ...
    def press(self, event: QKeyEvent) -> bool: ...


@cache
def _stepper_pixmap(copies: int, most: int | None, ratio: float) -> QPixmap:
    """Paint the control under a face: −, a pip for each allowed copy, and +."""
    pixmap = transparent_pixmap(_STEPPER_WIDTH, _STEPPER_HEIGHT, ratio)
    rect = QRectF(0, 0, _STEPPER_WIDTH, _STEPPER_HEIGHT)
    with smooth_painter(pixmap) as painter:
        paint_icon(painter, centered_square(8, rect, 10), "minus", theme.SOFT if copies else theme.LINE)
        full = most is not None and copies >= most
        paint_icon(
            painter, centered_square(rect.right() - 18, rect, 10), "plus", theme.LINE if full else theme.SOFT
        )
        if most is None or copies > most:
            within_limit = theme.ACCENT if copies else theme.FAINT
            color = theme.DANGER if most else within_limit
            paint_text(painter, rect, str(copies), 13, color, bold=True, align=CENTER)
            return pixmap
        for pip in range(most):
            x, y = rect.center().x() + (pip - (most - 1) / 2) * 14, rect.center().y()
            painter.setPen(QPen(QColor(theme.ACCENT if pip < copies else theme.FAINT), 1.2))
            painter.setBrush(QColor(theme.ACCENT) if pip < copies else Qt.BrushStyle.NoBrush)
            painter.drawPolygon([QPointF(x - 5, y), QPointF(x, y - 5), QPointF(x + 5, y), QPointF(x, y + 5)])
    return pixmap


class StepperDelegate(FaceDelegate):
    """Paints the deck's number of copies under each face that has no caption."""

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor

    def paint_footer(self, painter: QPainter, foot: QRectF, tile: CardTile) -> None:
        if tile.caption:
            super().paint_footer(painter, foot, tile)
            return
        deck, card = self._editor.deck, tile.card
        ratio = painter.device().devicePixelRatioF()
        stepper = _stepper_pixmap(copies_in_use(deck, card), copy_limit(deck, card), ratio)
        painter.drawPixmap(QPointF(round(foot.center().x() - _STEPPER_WIDTH / 2), foot.y()), stepper)
        if copies := deck.sideboard.get(card):
            paint_text(painter, foot, f"{copies} SB", 10, theme.MUTED, align=RIGHT)
        if card in deck.maybe:
            paint_text(painter, foot, "maybe", 9, theme.MUTED, align=LEFT)


def _paint_focus(view: QAbstractItemView, cell: QRectF) -> None:
    """Outline the cell if the view has the focus. The selection shows either way, so it cannot tell."""
    if view.hasFocus():
        with smooth_painter(view.viewport()) as painter:
            paint_box(painter, cell, "", theme.ACCENT)


def _set_up_view(view: QAbstractItemView, model: PoolModel) -> Callable[[], Card]:
    """Set a view up for the pool, and return a function that gives its current card."""
    view.setModel(model)
    view.setDragEnabled(True)
    view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
    return lambda: model.cards[view.currentIndex().row()]


class PoolGrid(FaceGrid):
    def __init__(self, editor: Editor, model: PoolModel, controller: PoolController) -> None:
        super().__init__("Card pool", StepperDelegate(editor))
        self._model, self._controller = model, controller
        self._current_card = _set_up_view(self, model)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        _paint_focus(self, footer_rect(self.visualRect(self.currentIndex())))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._click_footer(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if index.isValid() and event.button() is Qt.MouseButton.LeftButton and not self._click_footer(event):
            self._controller.take(self._model.cards[index.row()])

    def _click_footer(self, event: QMouseEvent) -> bool:
        """Handle a click under a face, on −, + or a caption. Say whether the click was there."""
        index = self.indexAt(event.position().toPoint())
        foot = footer_rect(self.visualRect(index))
        on_foot = index.isValid() and foot.contains(event.position())
        if event.button() is not Qt.MouseButton.LeftButton or not on_foot:
            return False
        card, offset = self._model.cards[index.row()], event.position().x() - foot.center().x()
        if offset < -_PIPS_HALF_WIDTH and not self._model.tile_of(card).caption:
            self._controller.remove_one(card)
        else:
            self._controller.take(card)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._controller.press(event):
            super().keyPressEvent(event)

    def startDrag(self, supportedActions: Qt.DropAction) -> None:
        drag_card(self, self._current_card())


class PoolTable(QTableView):
    def __init__(self, model: PoolModel, controller: PoolController, widths: dict[str, int]) -> None:
        """Make the table. `widths` holds column widths by title, and is updated as they are dragged."""
        super().__init__()
        self._controller = controller
        self._current_card = _set_up_view(self, model)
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
        self.doubleClicked.connect(lambda: controller.take(self._current_card()))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        row = self.currentIndex().row()
        _paint_focus(
            self, QRectF(0, self.rowViewportPosition(row), self.viewport().width(), self.rowHeight(row))
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._controller.press(event):
            super().keyPressEvent(event)

    def startDrag(self, supportedActions: Qt.DropAction) -> None:
        drag_card(self, self._current_card())
