"""Pill-shaped toggles, and a strip that wraps them onto more lines."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from crew_builder.cards.card import Color
from crew_builder.library.settings import Settings
from crew_builder.render import theme
from crew_builder.render.color_shapes import paint_mark
from crew_builder.render.icons import paint_sign
from crew_builder.ui.paint import plate, smooth, square, write
from crew_builder.ui.widgets import row, tooltip

_HEIGHT, _GAP, _PAD, _SIGN = 26, 5, 10, 15


class Chip(QAbstractButton):
    """Its owner sets whether it is on, so it always shows the state and never holds it."""

    def __init__(self, text: str, sign: Color | str = "", *, menu: bool = False, tip: str = "") -> None:
        super().__init__()
        self._sign, self._menu = sign, menu
        self.setText(text)
        self.setCheckable(True)
        self.setAccessibleName(text or tip)
        self.setToolTip(tooltip(tip))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        width = QFontMetrics(theme.font(13)).horizontalAdvance(text) + 2 if text else -5
        self.setFixedSize(2 * _PAD + width + _SIGN * bool(sign) + 12 * menu, _HEIGHT)

    def nextCheckState(self) -> None:
        pass

    def paintEvent(self, event: QPaintEvent) -> None:
        on, rect = self.isChecked(), QRectF(self.rect())
        line = theme.ACCENT if on else theme.MUTED if self.underMouse() else theme.LINE
        with smooth(self) as painter:
            fill = theme.ACCENT_GROUND if on else theme.SURFACE
            plate(painter, rect, fill, theme.TEXT if self.hasFocus() else line, _HEIGHT / 2)
            if isinstance(self._sign, Color):
                paint_mark(painter, square(_PAD, rect, 10), self._sign)
            elif self._sign:
                paint_sign(painter, square(_PAD, rect, 10), self._sign, theme.ACCENT if on else theme.FAINT)
            if self._menu:
                paint_sign(painter, square(rect.right() - _PAD - 9, rect, 10), "down", theme.SOFT)
            left = _PAD + _SIGN * bool(self._sign)
            write(painter, rect.adjusted(left, 0, 0, 0), self.text(), color=theme.TEXT if on else theme.SOFT)


class SeatChips(QWidget):
    """Going first or second: one setting for every page."""

    changed = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.first, self.second = Chip("Going first"), Chip("Going second")
        self.setLayout(row(self.first, self.second, gap=_GAP))
        self.setFixedSize(self.sizeHint())
        self.first.clicked.connect(lambda: self._take(second=False))
        self.second.clicked.connect(lambda: self._take(second=True))

    def showEvent(self, event: object) -> None:
        self.first.setChecked(not self._settings.going_second)
        self.second.setChecked(self._settings.going_second)

    def _take(self, second: bool) -> None:
        self._settings.going_second = second
        self.showEvent(None)
        self.changed.emit()


def flow(widgets: Sequence[QWidget], width: int) -> int:
    """Sets widgets of one height in lines, like words. Returns the height that they take."""
    x = y = 0
    for each in widgets:
        if x and x + each.width() > width:
            x, y = 0, y + each.height() + _GAP
        each.move(x, y)
        x += each.width() + _GAP
    return y + widgets[-1].height() if widgets else 0


class ChipStrip(QWidget):
    def __init__(self, chips: Sequence[Chip]) -> None:
        super().__init__()
        self._chips = chips
        for chip in chips:
            chip.setParent(self)
        self.setFixedHeight(_HEIGHT)

    def minimumSizeHint(self) -> QSize:
        return QSize(max(chip.width() for chip in self._chips), _HEIGHT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFixedHeight(flow(self._chips, self.width()))
