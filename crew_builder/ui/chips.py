"""Pill-shaped toggles, and a strip that wraps them onto more lines."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from crew_builder.cards.card import Color
from crew_builder.library.settings import Settings
from crew_builder.render import theme
from crew_builder.render.color_shapes import paint_color_shape
from crew_builder.render.icons import paint_icon
from crew_builder.ui.paint import centered_square, paint_box, paint_text, smooth_painter
from crew_builder.ui.widgets import row, tooltip

_HEIGHT, _GAP, _PAD, _ICON_WIDTH = 26, 5, 10, 15


class Chip(QAbstractButton):
    """A pill-shaped toggle. A click does not toggle it: its owner holds the state, and sets it."""

    def __init__(self, text: str, icon: Color | str = "", *, menu: bool = False, tip: str = "") -> None:
        super().__init__()
        self._icon, self._has_menu = icon, menu
        self.setText(text)
        self.setCheckable(True)
        self.setAccessibleName(text or tip)
        self.setToolTip(tooltip(tip))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        width = QFontMetrics(theme.font(13)).horizontalAdvance(text) + 2 if text else -5
        self._text_left = _PAD + _ICON_WIDTH if icon else _PAD
        arrow_width = 12 if menu else 0
        self.setFixedSize(self._text_left + width + arrow_width + _PAD, _HEIGHT)

    def nextCheckState(self) -> None:
        pass  # a click must not toggle it

    def paintEvent(self, event: QPaintEvent) -> None:
        checked, rect = self.isChecked(), QRectF(self.rect())
        outline = theme.ACCENT if checked else theme.MUTED if self.underMouse() else theme.LINE
        with smooth_painter(self) as painter:
            fill = theme.ACCENT_BACKGROUND if checked else theme.SURFACE
            paint_box(painter, rect, fill, theme.TEXT if self.hasFocus() else outline, _HEIGHT / 2)
            if isinstance(self._icon, Color):
                paint_color_shape(painter, centered_square(_PAD, rect, 10), self._icon)
            elif self._icon:
                paint_icon(
                    painter,
                    centered_square(_PAD, rect, 10),
                    self._icon,
                    theme.ACCENT if checked else theme.FAINT,
                )
            if self._has_menu:
                paint_icon(painter, centered_square(rect.right() - _PAD - 9, rect, 10), "down", theme.SOFT)
            paint_text(
                painter,
                rect.adjusted(self._text_left, 0, 0, 0),
                self.text(),
                color=theme.TEXT if checked else theme.SOFT,
            )


class SeatChips(QWidget):
    """The chips for going first or second, which is one setting shared by every page."""

    changed = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.first, self.second = Chip("Going first"), Chip("Going second")
        self.setLayout(row(self.first, self.second, gap=_GAP))
        self.setFixedSize(self.sizeHint())
        self.first.clicked.connect(lambda: self._set_seat(second=False))
        self.second.clicked.connect(lambda: self._set_seat(second=True))

    def showEvent(self, event: object) -> None:
        self._show_setting()

    def _show_setting(self) -> None:
        self.first.setChecked(not self._settings.going_second)
        self.second.setChecked(self._settings.going_second)

    def _set_seat(self, second: bool) -> None:
        self._settings.going_second = second
        self._show_setting()
        self.changed.emit()


def place_in_lines(widgets: Sequence[QWidget], width: int) -> int:
    """Place widgets of equal height in lines that wrap at `width`. Return the height that they take."""
    x = y = 0
    for each in widgets:
        if x and x + each.width() > width:
            x, y = 0, y + each.height() + _GAP
        each.move(x, y)
        x += each.width() + _GAP
    return y + widgets[-1].height() if widgets else 0


class ChipStrip(QWidget):
    """A row of chips that wraps onto more lines when it is narrow."""

    def __init__(self, chips: Sequence[Chip]) -> None:
        super().__init__()
        self._chips = chips
        for chip in chips:
            chip.setParent(self)
        self.setFixedHeight(_HEIGHT)

    def minimumSizeHint(self) -> QSize:
        return QSize(max(chip.width() for chip in self._chips), _HEIGHT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFixedHeight(place_in_lines(self._chips, self.width()))
