"""One zone of the deck as a list, grouped by type."""

from functools import lru_cache
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from crew_builder.cards.card import Card, DeckCard
from crew_builder.decks.deck import Zone
from crew_builder.decks.problems import Problem, ProblemCode
from crew_builder.decks.summary import group_by_type
from crew_builder.render import theme
from crew_builder.render.canvas import transparent_pixmap
from crew_builder.render.color_shapes import paint_color_shape
from crew_builder.render.icons import paint_icon
from crew_builder.ui.build.card_edits import ZONE_KEYS, CardEdits
from crew_builder.ui.build.drag import drag_card
from crew_builder.ui.editor import Editor
from crew_builder.ui.face_grid import ROOT_INDEX, ModelIndex
from crew_builder.ui.keys import key_name
from crew_builder.ui.paint import CENTER, RIGHT, centered_square, paint_box, paint_text, smooth_painter
from crew_builder.ui.widgets import enable_hover, tooltip

_ROW_HEIGHT, _BUTTON_WIDTH = 22, 22
_FLAG_TEXTS = {
    ProblemCode.COPIES: "copies",
    ProblemCode.WRONG_ZONE: "zone",
    ProblemCode.NOT_LEGAL: "not legal",
    ProblemCode.COLORS: "colour",
    ProblemCode.UNKNOWN_CARD: "unknown",
    ProblemCode.AMBIGUOUS_CARD: "which?",
}


class DeckListRow(NamedTuple):
    """One row of the list: a card, or the heading of a card type when `card` is None."""

    card: DeckCard | None
    copies: int
    text: str = ""  # the heading, or the card's flag
    problem_text: str = ""


def _flag_text(card: DeckCard, problem: Problem) -> str:
    """Return the word or two that marks a card with this problem."""
    if problem.code is ProblemCode.RAM and isinstance(card, Card):
        return f"RAM {card.ram}"
    return _FLAG_TEXTS.get(problem.code, "Legend")


class ZoneModel(QAbstractListModel):
    """The rows of one zone of the open deck."""

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self.zone = Zone.MAIN
        self.lines: list[DeckListRow] = []

    def refresh(self) -> None:
        """Follow the open deck. The model is reset only if cards came or went."""
        lines: list[DeckListRow] = []
        for heading, cards in group_by_type(self._editor.deck.pile(self.zone)).items():
            lines.append(DeckListRow(None, sum(cards.values()), heading))
            lines += (self._line(card, copies) for card, copies in cards.items())
        if [line.card for line in lines] != [line.card for line in self.lines]:
            self.beginResetModel()
            self.lines = lines
            self.endResetModel()
            return
        old, self.lines = self.lines, lines
        for number, line in enumerate(lines):
            if line != old[number]:
                self.dataChanged.emit(self.index(number), self.index(number))

    def _line(self, card: DeckCard, copies: int) -> DeckListRow:
        problems = [] if self.zone is Zone.MAYBE else self._editor.verdict.problems_with(card)
        if problems:
            return DeckListRow(
                card, copies, _flag_text(card, problems[0]), "\n".join(p.message for p in problems)
            )
        return DeckListRow(card, copies)

    def rowCount(self, parent: ModelIndex = ROOT_INDEX) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def flags(self, index: ModelIndex) -> Qt.ItemFlag:
        if index.isValid() and self.lines[index.row()].card:
            return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsDragEnabled
        return Qt.ItemFlag.NoItemFlags

    def data(self, index: ModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        line = self.lines[index.row()]
        name = line.card.full_name if line.card else line.text
        if role == Qt.ItemDataRole.DisplayRole:
            return name
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return f"{line.copies} {name}. {line.problem_text}"
        return tooltip(line.problem_text) if role == Qt.ItemDataRole.ToolTipRole else None


class _DeckRowDelegate(QStyledItemDelegate):
    def __init__(self, model: ZoneModel) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: ModelIndex) -> QSize:
        return QSize(100, _ROW_HEIGHT)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        line, ratio = self._model.lines[index.row()], painter.device().devicePixelRatioF()
        painter.drawPixmap(option.rect.topLeft(), _row_pixmap(line, option.rect.width(), option.state, ratio))


@lru_cache(maxsize=96)
def _row_pixmap(line: DeckListRow, width: int, state: QStyle.StateFlag, ratio: float) -> QPixmap:
    """Paint a row. It is cached, since an edit changes one row and Qt repaints them all."""
    hovered, selected = QStyle.StateFlag.State_MouseOver in state, QStyle.StateFlag.State_Selected in state
    pixmap = transparent_pixmap(width, _ROW_HEIGHT, ratio)
    with smooth_painter(pixmap) as painter:
        focused = QStyle.StateFlag.State_HasFocus in state
        _paint_line(painter, QRectF(0, 0, width, _ROW_HEIGHT), line, hovered, selected, focused)
    return pixmap


def _paint_line(
    painter: QPainter, rect: QRectF, line: DeckListRow, hovered: bool, selected: bool, focused: bool
) -> None:
    if line.card is None:
        heading = f"{line.text.upper()}  {line.copies}"
        paint_text(painter, rect.adjusted(2, 4, 0, 0), heading, 11, theme.MUTED, bold=True)
        return
    if line.text or hovered or selected or focused:
        fill = theme.DANGER_BACKGROUND if line.text else theme.RAISED
        paint_box(painter, rect, fill, theme.ACCENT if focused else "", 4)
    paint_text(painter, QRectF(rect.x(), rect.y(), 20, _ROW_HEIGHT), str(line.copies), bold=True, align=RIGHT)
    right = _paint_row_end(painter, rect, line, hovered)
    words = QRectF(rect.x() + 42, rect.y(), right - rect.x() - 46, _ROW_HEIGHT)
    if isinstance(line.card, Card):
        paint_color_shape(painter, centered_square(rect.x() + 27, rect, 8), line.card.color)
        width = paint_text(painter, words, line.card.name)
        if line.card.subtitle and words.width() - width > 30:
            paint_text(painter, words.adjusted(width + 5, 0, 0, 0), line.card.subtitle, 13, theme.MUTED)
    else:
        paint_text(painter, words, line.card.full_name)


def _paint_row_end(painter: QPainter, rect: QRectF, line: DeckListRow, hovered: bool) -> float:
    """Paint a row's flag, and its Sell Tag and cost or else − and +. Return their left edge."""
    right = rect.right() - 2 * _BUTTON_WIDTH
    if hovered:
        for number, sign in enumerate(("minus", "plus")):
            paint_icon(
                painter, centered_square(right + number * _BUTTON_WIDTH + 6, rect, 10), sign, theme.ACCENT
            )
    elif isinstance(line.card, Card):
        if line.card.sell_tag:
            paint_text(painter, QRectF(right, rect.y(), _BUTTON_WIDTH, _ROW_HEIGHT), "€$", 12, theme.MUTED)
        if line.card.cost is not None:
            badge = centered_square(right + _BUTTON_WIDTH + 2, rect, 18)
            paint_box(painter, badge, theme.RAISED, radius=4)
            paint_text(painter, badge, str(line.card.cost), 12, align=CENTER)
    if line.text:
        flag = QRectF(right - 86, rect.y(), 80, _ROW_HEIGHT)
        right -= paint_text(painter, flag, line.text, 12, theme.DANGER, align=RIGHT) + 22
        paint_icon(painter, centered_square(right, rect, 11), "alert", theme.DANGER)
    return right


class DeckList(QListView):
    """Shows one zone, and edits it by keys, clicks on − and +, drags and a menu."""

    def __init__(self, editor: Editor, card_edits: CardEdits) -> None:
        super().__init__()
        self._editor, self._card_edits = editor, card_edits
        self.zone_model = ZoneModel(editor)
        self.setModel(self.zone_model)
        self.setItemDelegate(_DeckRowDelegate(self.zone_model))
        self.setUniformItemSizes(True)
        self.setDragEnabled(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        enable_hover(self)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._open_menu)
        self.selectionModel().currentChanged.connect(self._announce_card)
        self.pressed.connect(self._announce_card)
        editor.pool_changed.connect(self._follow_pool)

    @property
    def card(self) -> DeckCard | None:
        index = self.currentIndex()
        return self.zone_model.lines[index.row()].card if index.isValid() else None

    def show_zone(self, zone: Zone) -> None:
        """Show the zone as it is now. If it was on show already, keep the place and selection."""
        model = self.zone_model
        card, row, scrolled = self.card, self.currentIndex().row(), self.verticalScrollBar().value()
        same, model.zone = zone is model.zone, zone
        self.setAccessibleName(zone.label.capitalize())
        model.refresh()
        if same and not self.currentIndex().isValid():
            self.doItemsLayout()
            self.verticalScrollBar().setValue(scrolled)
            rows = {line.card: number for number, line in enumerate(model.lines) if line.card}
            if card and rows and self.hasFocus():
                # If the card is gone, select the nearest row. The 0.1 prefers the row below to the one above.
                nearest = min(rows.values(), key=lambda number: abs(number - row - 0.1))
                self.setCurrentIndex(model.index(rows.get(card, nearest)))
        elif not same:
            self.viewport().update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._click_plus_or_minus(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._click_plus_or_minus(event)

    def _click_plus_or_minus(self, event: QMouseEvent) -> None:
        """Add or remove a copy if the click is on a row's + or −."""
        index = self.indexAt(event.position().toPoint())
        card = self.zone_model.lines[index.row()].card if index.isValid() else None
        from_right = self.viewport().width() - event.position().x()
        if card and event.button() is Qt.MouseButton.LeftButton and from_right < 2 * _BUTTON_WIDTH:
            step = self._card_edits.plus if from_right < _BUTTON_WIDTH else self._card_edits.minus
            step(card, self.zone_model.zone)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (self.card and self._card_edits.press(event, self.card, self.zone_model.zone)):
            super().keyPressEvent(event)

    def startDrag(self, supportedActions: Qt.DropAction) -> None:
        if self.card:
            drag_card(self, self.card, self.zone_model.zone)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.zone_model.lines:
            hint = f"Drag cards here, or pick one and press {key_name(ZONE_KEYS[self.zone_model.zone])}"
            color = theme.ACCENT if self.hasFocus() else theme.MUTED
            with smooth_painter(self.viewport()) as painter:
                paint_text(painter, QRectF(0, 0, self.width(), 80), hint, 12, color, align=CENTER)

    def _follow_pool(self) -> None:
        _row_pixmap.cache_clear()
        self.show_zone(self.zone_model.zone)  # even while the notes are in front

    def _announce_card(self, index: QModelIndex) -> None:
        if self.card and self.hasFocus():
            self._editor.messages.card_hovered.emit(self.card)

    def _open_menu(self, at: QPoint) -> None:
        if self.card:
            self._card_edits.menu(self, self.card, self.zone_model.zone).popup(
                self.viewport().mapToGlobal(at)
            )
