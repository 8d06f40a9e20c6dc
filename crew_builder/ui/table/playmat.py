"""The playmat, on which the whole game is painted."""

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
from crew_builder.ui.table.enlarged_card import EnlargedCard, describe_spot
from crew_builder.ui.table.painter import paint_ring, paint_spot
from crew_builder.ui.table.prompt import Prompt
from crew_builder.ui.table.spots import Spot, SpotKind, TableLayout, place_spots

_MARGIN = 2  # room for the rings around the outermost spots
_ARROWS = {
    Qt.Key.Key_Left.value: QPointF(-1, 0),
    Qt.Key.Key_Right.value: QPointF(1, 0),
    Qt.Key.Key_Up.value: QPointF(0, -1),
    Qt.Key.Key_Down.value: QPointF(0, 1),
}


class Playmat(PaintedWidget):
    """Paints the player's view, holds the prompt and the log, and signals which spot was picked."""

    spot_picked = Signal(object)  # a spot, or None to clear the selection
    spot_focused = Signal(object)  # the keyboard has moved to this spot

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
        self.enlarged_card = EnlargedCard(self)
        self._layout = TableLayout(900, 560)
        self.setAccessibleName("Table")
        self.setAccessibleDescription(
            f"{key_name('Space')} goes to the next card that can act; the arrow keys reach the rest."
        )
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_view(self, view: View | None) -> None:
        self._view, self.selected = view, None
        self._views_shown += 1
        self.spots = place_spots(view, self._layout) if view else []
        self._hover(None)
        self.update()

    def select(self, spot: Spot | None) -> None:
        self.selected = spot
        self.update()

    def spot_at(self, point: QPointF) -> Spot | None:
        """Return the top spot at a point. A die or Gear with no choice yields to a spot beneath with one."""
        under = [
            spot
            for spot in reversed(self.spots)
            if spot.rect.contains(point) and spot.kind is not SpotKind.FIELD
        ]
        if under and under[0].kind in (SpotKind.GIG, SpotKind.FIXER, SpotKind.GEAR):
            return next((spot for spot in under if spot.choices), under[0])
        return under[0] if under else None

    def subject_at(self, point: QPoint) -> object:
        """Tell the click guard what is under the mouse. After a move, everything counts as new."""
        return self._views_shown

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._layout = TableLayout(self.width() - 2 * _MARGIN, self.height() - 2 * _MARGIN)
        self._prompt.place(self._layout.prompt.translated(_MARGIN, _MARGIN).toRect(), self.height())
        self._log.setGeometry(self._layout.log.translated(_MARGIN, _MARGIN).toRect())
        self.show_view(self._view)
        self.spot_picked.emit(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.spot_picked.emit(self.spot_at(event.position() - QPointF(_MARGIN, _MARGIN)))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second click, which would take the card's only action, and that might be to sell it."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self.spot_at(event.position() - QPointF(_MARGIN, _MARGIN)))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and (actionable := [spot for spot in self.spots if spot.choices]):
            place = actionable.index(self.selected) + 1 if self.selected in actionable else 0
            self._focus_spot(actionable[place % len(actionable)])
        elif event.key() in _ARROWS:
            self._focus_spot(self._neighbour(_ARROWS[event.key()]))
        elif is_enter(event) and self.selected:
            self.spot_picked.emit(self.selected)
        elif event.key() == Qt.Key.Key_Escape:
            self._hover(None)
            self.spot_picked.emit(None)
        else:
            super().keyPressEvent(event)

    def _neighbour(self, direction: QPointF) -> Spot | None:
        """Return the nearest spot in this direction, preferring those in line with the selected one."""
        here = self.selected.rect.center() if self.selected else self._layout.hand.center() - direction * 2000

        def distance(spot: Spot) -> float:
            step = spot.rect.center() - here
            ahead = QPointF.dotProduct(step, direction)
            return ahead + 4 * (step - direction * ahead).manhattanLength() if ahead > 1 else float("inf")

        candidates = [
            spot for spot in self.spots if spot.kind is not SpotKind.FIELD and distance(spot) < float("inf")
        ]
        return min(candidates, key=distance, default=self.selected)

    def _focus_spot(self, spot: Spot | None) -> None:
        self._hover(spot)
        self.spot_focused.emit(spot)
        if spot:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, describe_spot(spot)))

    def _hover(self, spot: Spot | None) -> None:
        if spot is not self._hovered:
            self._hovered = spot
            self.enlarged_card.show_spot(spot, self._layout.prompt.y())

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if not (view := self._view):
            return
        painter.translate(_MARGIN, _MARGIN)
        tray = [spot for spot in self.spots if spot.kind is SpotKind.TRAY]
        for spot in self.spots:
            if tray and spot is tray[0]:
                paint_box(painter, self._layout.rival_field.united(self._layout.field), "#c00e1016")
            paint_spot(painter, spot, view)
            if spot is self.selected:
                paint_ring(painter, spot.rect, theme.ACCENT, 4)
            elif spot.choices and spot.kind is not SpotKind.FIXER:
                paint_ring(painter, spot.rect, theme.TEXT)
