"""The tiles of the Goals tab: one for each goal in the list, and one for each large chance."""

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
_LINE_HEIGHT, _HEIGHT_WITHOUT_NEEDS = 17, 68
_CAPTION = "best mulligan"


class GoalTile(QAbstractButton):
    """A button that shows a goal's name, needs, deadline and chance with the best mulligan."""

    def __init__(self) -> None:
        super().__init__()
        self.odds: GoalOdds | None = None
        self._needs: list[str] = []
        self._name = self._deadline = ""
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def nextCheckState(self) -> None:
        """Do nothing on a click, because the panel decides which tile is checked."""

    def show_goal(self, name: str, needs: list[str], deadline: str, odds: GoalOdds | None) -> None:
        """Show a goal. `odds` is None while it is being counted, or if it cannot be worked out."""
        self._name, self._needs, self._deadline, self.odds = name, needs, deadline, odds
        self.setFixedHeight(_HEIGHT_WITHOUT_NEEDS + _LINE_HEIGHT * len(needs))
        self.setAccessibleName(f"{name}: {percent(odds.best_mulligan)}" if odds else name)
        self.setToolTip(tooltip("\n".join([name, *needs, deadline])))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, selected, odds = QRectF(self.rect()), self.isChecked(), self.odds
        if self.hasFocus():
            border = theme.TEXT
        elif selected:
            border = theme.ACCENT
        else:
            border = theme.MUTED if self.underMouse() else theme.LINE
        with smooth_painter(self) as painter:
            paint_box(painter, rect, theme.RAISED if selected else theme.SURFACE, border, 8)
            line = QRectF(12, 9, rect.width() - 24, 22)
            best, color = (
                (percent(odds.best_mulligan), SERIES_COLORS[0]) if odds else (NO_FIGURE, theme.MUTED)
            )
            used_width = paint_text(painter, line, best, 16, color, bold=True, align=RIGHT)
            paint_text(painter, line.adjusted(0, 0, -used_width - 8, 0), self._name, 14, bold=True)
            line = QRectF(12, 32, line.width(), _LINE_HEIGHT)
            for need in self._needs:
                paint_text(painter, line, need, 12, theme.SOFT)
                line.translate(0, _LINE_HEIGHT)
            used_width = paint_text(painter, line, self._deadline, 12, theme.MUTED)
            caption_rect = line.adjusted(used_width + 6, 0, 0, 0)
            if QFontMetrics(theme.font(11)).horizontalAdvance(_CAPTION) <= caption_rect.width():
                paint_text(painter, caption_rect, _CAPTION, 11, theme.MUTED, align=RIGHT)
            bar = QRectF(12, rect.bottom() - 14, line.width(), 6)
            paint_box(painter, bar, theme.LINE, radius=2)
            if odds and odds.best_mulligan:
                bar.setWidth(max(bar.width() * odds.best_mulligan, 2))
                paint_box(painter, bar, SERIES_COLORS[0], radius=2)


class ChanceTile(QFrame):
    """A box with one large percentage, its title and a sentence that explains it."""

    def __init__(self, title: str, explanation: str, color: str) -> None:
        super().__init__()
        self.setObjectName("box")
        self.value = label(NO_FIGURE, 24, color, bold=True)
        parts = label(title, bold=True), self.value, label(explanation, 12, theme.MUTED, wrap=True)
        self.setLayout(column(*parts, STRETCH, gap=1, margins=(14, 10, 10, 10)))
