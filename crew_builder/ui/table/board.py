"""The playmat: it shows the view, and says which spot was clicked or entered."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from crew_builder.game.view import View
from crew_builder.render import theme
from crew_builder.ui.keys import is_enter, key_name
from crew_builder.ui.paint import PaintedWidget, paint_box
from crew_builder.ui.table.enlarged_card import Peek, spoken
from crew_builder.ui.table.painter import paint_spot, ring
from crew_builder.ui.table.prompt import Prompt
from crew_builder.ui.table.spots import Kind, Layout, Spot, lay_out

_ARROWS = {
    Qt.Key.Key_Left.value: QPointF(-1, 0),
    Qt.Key.Key_Right.value: QPointF(1, 0),
    Qt.Key.Key_Up.value: QPointF(0, -1),
    Qt.Key.Key_Down.value: QPointF(0, 1),
}


class Board(PaintedWidget):
    picked = Signal(object)  # a spot, or None to let go of one
    browsed = Signal(object)  # the keyboard has moved to this spot

    def __init__(self, prompt: Prompt, log: QWidget) -> None:
        super().__init__()
        self._prompt, self._log = prompt, log
        self._view: View | None = None
        self._views_shown = 0
        self.spots: list[Spot] = []
        self.selected: Spot | None = None
        self._hovered: Spot | None = None
        for part in (prompt, log):
            part.setParent(self)
        self.peek = Peek(self)
        self._layout = Layout(900, 560)
        self.setAccessibleName("Table")
        self.setAccessibleDescription(
            f"{key_name('Space')} goes to the next card that can act; the arrow keys reach the rest."
        )
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_view(self, view: View | None) -> None:
        self._view, self.selected = view, None
        self._views_shown += 1
        self.spots = lay_out(view, self._layout) if view else []
        self._hover(None)
        self.update()

    def select(self, spot: Spot | None) -> None:
        self.selected = spot
        self.update()

    def spot_at(self, point: QPointF) -> Spot | None:
        """Dice pass a click on to their area when only that can be chosen."""
        under = [
            spot for spot in reversed(self.spots) if spot.rect.contains(point) and spot.kind is not Kind.FIELD
        ]
        if under and under[0].kind in (Kind.GIG, Kind.FIXER, Kind.GEAR):
            return next((spot for spot in under if spot.choices), under[0])
        return under[0] if under else None

    def subject_at(self, point: QPoint) -> object:
        """For the click guard: after a move, every card and answer belongs to a new question."""
        return self._views_shown

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._layout = Layout(self.width() - 4, self.height() - 4)
        self._prompt.place(self._layout.prompt.translated(2, 2).toRect(), self.height())
        self._log.setGeometry(self._layout.log.translated(2, 2).toRect())
        self.show_view(self._view)
        self.picked.emit(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.picked.emit(self.spot_at(event.position() - QPointF(2, 2)))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A double-click only shows a card's actions. Its one action might be to sell it."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self.spot_at(event.position() - QPointF(2, 2)))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and (active := [spot for spot in self.spots if spot.choices]):
            at = active.index(self.selected) + 1 if self.selected in active else 0
            self._browse(active[at % len(active)])
        elif event.key() in _ARROWS:
            self._browse(self._neighbour(_ARROWS[event.key()]))
        elif is_enter(event) and self.selected:
            self.picked.emit(self.selected)
        elif event.key() == Qt.Key.Key_Escape:
            self._hover(None)
            self.picked.emit(None)
        else:
            super().keyPressEvent(event)

    def _neighbour(self, way: QPointF) -> Spot | None:
        here = self.selected.rect.center() if self.selected else self._layout.hand.center() - way * 2000

        def distance(spot: Spot) -> float:
            step = spot.rect.center() - here
            ahead = QPointF.dotProduct(step, way)
            return ahead + 4 * (step - way * ahead).manhattanLength() if ahead > 1 else float("inf")

        ahead = [spot for spot in self.spots if spot.kind is not Kind.FIELD and distance(spot) < float("inf")]
        return min(ahead, key=distance, default=self.selected)

    def _browse(self, spot: Spot | None) -> None:
        self._hover(spot)
        self.browsed.emit(spot)
        if spot:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, spoken(spot)))

    def _hover(self, spot: Spot | None) -> None:
        if spot is not self._hovered:
            self._hovered = spot
            self.peek.show_spot(spot, self._layout.prompt.y())

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if not (view := self._view):
            return
        painter.translate(2, 2)  # room for the rings
        tray = [spot for spot in self.spots if spot.kind is Kind.TRAY]
        for spot in self.spots:
            if tray and spot is tray[0]:
                paint_box(painter, self._layout.rival_field.united(self._layout.field), "#c00e1016")
            paint_spot(painter, spot, view)
            if spot is self.selected:
                ring(painter, spot.rect, theme.ACCENT, 4)
            elif spot.choices and spot.kind is not Kind.FIXER:
                ring(painter, spot.rect, theme.TEXT)
