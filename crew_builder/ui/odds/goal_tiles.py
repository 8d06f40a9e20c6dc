"""A goal in the list, and one large figure."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QFrame

from crew_builder.odds.goals import GoalOdds
from crew_builder.render import theme
from crew_builder.ui.charts import SERIES_COLORS
from crew_builder.ui.paint import RIGHT, paint_box, paint_text, smooth_painter
from crew_builder.ui.widgets import STRETCH, column, label, tooltip
from crew_builder.words import percent

NO_FIGURE = "–"
_LINE, _FRAME = 17, 68
_CAPTION = "best mulligan"


class GoalTile(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.odds: GoalOdds | None = None
        self._needs: list[str] = []
        self._name = self._when = ""
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def nextCheckState(self) -> None:
        """The panel says which goal is chosen."""

    def show_goal(self, name: str, needs: list[str], when: str, odds: GoalOdds | None) -> None:
        self._name, self._needs, self._when, self.odds = name, needs, when, odds
        self.setFixedHeight(_FRAME + _LINE * len(needs))
        self.setAccessibleName(f"{name}: {percent(odds.best_mulligan)}" if odds else name)
        self.setToolTip(tooltip("\n".join([name, *needs, when])))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, on, odds = QRectF(self.rect()), self.isChecked(), self.odds
        edge = theme.ACCENT if on else theme.MUTED if self.underMouse() else theme.LINE
        with smooth_painter(self) as painter:
            paint_box(
                painter,
                rect,
                theme.RAISED if on else theme.SURFACE,
                theme.TEXT if self.hasFocus() else edge,
                8,
            )
            line = QRectF(12, 9, rect.width() - 24, 22)
            best, ink = (percent(odds.best_mulligan), SERIES_COLORS[0]) if odds else (NO_FIGURE, theme.MUTED)
            taken = paint_text(painter, line, best, 16, ink, bold=True, align=RIGHT)
            paint_text(painter, line.adjusted(0, 0, -taken - 8, 0), self._name, 14, bold=True)
            line = QRectF(12, 32, line.width(), _LINE)
            for need in self._needs:
                paint_text(painter, line, need, 12, theme.SOFT)
                line.translate(0, _LINE)
            taken = paint_text(painter, line, self._when, 12, theme.MUTED)
            room = line.adjusted(taken + 6, 0, 0, 0)
            if QFontMetrics(theme.font(11)).horizontalAdvance(_CAPTION) <= room.width():
                paint_text(painter, room, _CAPTION, 11, theme.MUTED, align=RIGHT)
            bar = QRectF(12, rect.bottom() - 14, line.width(), 6)
            paint_box(painter, bar, theme.LINE, radius=2)
            if odds and odds.best_mulligan:
                bar.setWidth(max(bar.width() * odds.best_mulligan, 2))
                paint_box(painter, bar, SERIES_COLORS[0], radius=2)


class Figure(QFrame):
    def __init__(self, title: str, assumes: str, ink: str) -> None:
        super().__init__()
        self.setObjectName("box")
        self.value = label(NO_FIGURE, 24, ink, bold=True)
        parts = label(title, bold=True), self.value, label(assumes, 12, theme.MUTED, wrap=True)
        self.setLayout(column(*parts, STRETCH, gap=1, margins=(14, 10, 10, 10)))
