"""Line and bar charts with labelled axes, and values under the mouse or the arrow keys."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QFrame, QSizePolicy

from crew_builder.render import theme
from crew_builder.ui.paint import CENTER, RIGHT, CachedFigure, paint_box, paint_text
from crew_builder.ui.widgets import STRETCH, LayoutPart, column, label, row

SERIES_COLORS = (theme.ACCENT, theme.BRAND, "#c792ff", theme.DANGER, theme.GOOD)
# Colour is never the only signal: each line has its own dash.
_DASHES = (
    Qt.PenStyle.SolidLine,
    Qt.PenStyle.DashLine,
    Qt.PenStyle.DotLine,
    Qt.PenStyle.DashDotLine,
    Qt.PenStyle.DashDotDotLine,
)
_LEGEND_ROW = 18


@dataclass(frozen=True)
class Series:
    """One line, or one set of bars. It has a value for each column, and may have an interval for each."""

    name: str
    values: Sequence[float | None]
    intervals: Sequence[tuple[float, float] | None] = ()


@dataclass(frozen=True)
class Chart:
    """Everything that a chart shows."""

    x_title: str
    y_title: str
    columns: Sequence[str]
    series: Sequence[Series]
    format_value: Callable[[float], str] = "{:.2f}".format
    bars: bool = False
    in_percent: bool = False
    marked: int | None = None  # a column to pick out

    def value_text(self, series: Series, at: int) -> str:
        """Return the series' value in a column as text, with its interval if it has one."""
        value, interval = series.values[at], series.intervals[at] if series.intervals else None
        if value is None:
            return "none"
        if interval is None:
            return self.format_value(value)
        low, high = map(self.format_value, interval)
        return f"{self.format_value(value)} ({low} to {high})"

    def ticks(self) -> list[float]:
        """Return round values for the y axis. They include 0 and cover every value and interval."""
        values = [value for series in self.series for value in series.values if value is not None]
        values += [end for series in self.series for ends in series.intervals if ends for end in ends]
        low, high = min([0, *values]), max([0, *values])
        rough = ((high - low) or 1) / 5
        unit = 10 ** math.floor(math.log10(rough))
        step = next(unit * size for size in (1, 2, 5, 10) if unit * size >= rough * 0.999)
        first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
        return [step * number for number in range(first, max(last, first + 1) + 1)]


class ChartView(CachedFigure):
    """Paints a `Chart`. It shows the text `empty` while it has none."""

    def __init__(self, height: int = 220, empty: str = "Nothing to chart") -> None:
        super().__init__()
        self.empty = empty
        self.chart: Chart | None = None
        self.hovered: int | None = None
        self._plot = QRectF()
        self.setMinimumSize(240, height)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def show_chart(self, chart: Chart | None) -> None:
        self.chart, self.hovered = chart if chart and chart.columns else None, None
        self.setAccessibleName(f"Chart of {chart.y_title} by {chart.x_title}" if chart else "Empty chart")
        self.update()

    def column_text(self, at: int) -> list[str]:
        """Return the lines of text for a column: its heading, then each series' value."""
        chart = self.chart
        if chart is None:
            return []
        values = (f"{series.name}: {chart.value_text(series, at)}" for series in chart.series)
        return [f"{chart.x_title} {chart.columns[at]}", *values]

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.chart and self._plot.width() > 0:
            self._hover(
                int((event.position().x() - self._plot.x()) / self._plot.width() * len(self.chart.columns))
            )

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._hover(0)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._hover(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._hover((self.hovered or 0) + (1 if event.key() == Qt.Key.Key_Right else -1))
        else:
            super().keyPressEvent(event)

    def _hover(self, at: int | None) -> None:
        at = min(max(at, 0), len(self.chart.columns) - 1) if self.chart and at is not None else None
        if at != self.hovered:
            self.hovered = at
            self.setAccessibleDescription("" if at is None else ". ".join(self.column_text(at)))
            self.update()

    def appearance(self) -> object:
        return self.chart, self.hovered, self.empty

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if not (chart := self.chart):
            paint_text(painter, rect, self.empty, color=theme.MUTED, align=CENTER)
            return
        self._plot = plot = rect.adjusted(58, self._paint_legend(painter, chart) + 10, -4, -36)
        self._ticks, self._column_width = chart.ticks(), plot.width() / len(chart.columns)
        for at in {chart.marked, self.hovered}:
            if at is not None:
                band = QRectF(plot.x() + at * self._column_width, plot.y(), self._column_width, plot.height())
                paint_box(painter, band, theme.RAISED, radius=4)
        self._paint_axes(painter, chart)
        for number in reversed(range(len(chart.series))):
            self._paint_series(painter, chart, number)
        if self.hovered is not None:
            self._paint_column_text(painter, self.hovered)

    def _y(self, value: float) -> float:
        low, high = self._ticks[0], self._ticks[-1]
        return self._plot.bottom() - (value - low) / (high - low) * self._plot.height()

    def _x(self, at: int) -> float:
        return self._plot.x() + (at + 0.5) * self._column_width

    def _pen(self, number: int) -> QPen:
        return QPen(QColor(SERIES_COLORS[number % len(SERIES_COLORS)]), 2, _DASHES[number % len(_DASHES)])

    def _paint_legend(self, painter: QPainter, chart: Chart) -> float:
        """Paint the names of the series, and return the height that they take."""
        if len(chart.series) < 2:
            return 0
        painter.setFont(theme.font(12))
        widths = [painter.fontMetrics().horizontalAdvance(series.name) + 40 for series in chart.series]
        left = min(max(self.width() - sum(widths) + 10, 0), 58)
        x, y = left, 0
        for number, (series, width) in enumerate(zip(chart.series, widths, strict=True)):
            if x > left and x + width - 10 > self.width():
                x, y = left, y + _LEGEND_ROW
            if chart.bars:
                self._paint_bar(painter, QRectF(x + 8, y + 3, 12, 12), number)
            else:
                painter.setPen(self._pen(number))
                painter.drawLine(QPointF(x, y + 9), QPointF(x + 22, y + 9))
            paint_text(
                painter, QRectF(x + 27, y, self.width() - x - 27, _LEGEND_ROW), series.name, 12, theme.SOFT
            )
            x += width
        return y + _LEGEND_ROW

    def _paint_axes(self, painter: QPainter, chart: Chart) -> None:
        plot = self._plot
        for tick in self._ticks:
            y = round(self._y(tick)) + 0.5
            painter.setPen(QColor(theme.LINE if tick else theme.FAINT))
            painter.drawLine(QPointF(plot.x(), y), QPointF(plot.right(), y))
            text = f"{tick * 100:g}%" if chart.in_percent else f"{tick:g}"
            paint_text(painter, QRectF(12, y - 8, 40, 16), text, 11, theme.MUTED, align=RIGHT)
        every = math.ceil(24 / self._column_width)
        for at in range(0, len(chart.columns), every):
            box = QRectF(
                self._x(at) - self._column_width * every / 2,
                plot.bottom() + 3,
                self._column_width * every,
                16,
            )
            paint_text(painter, box, chart.columns[at], 11, theme.MUTED, align=CENTER)
        paint_text(
            painter,
            QRectF(plot.x(), plot.bottom() + 19, plot.width(), 16),
            chart.x_title,
            11,
            theme.MUTED,
            align=CENTER,
        )
        painter.save()
        painter.translate(0, plot.bottom() + 20)
        painter.rotate(-90)
        paint_text(
            painter, QRectF(0, 0, plot.height() + 40, 14), chart.y_title, 11, theme.MUTED, align=CENTER
        )
        painter.restore()

    def _paint_bar(self, painter: QPainter, bar: QRectF, number: int) -> None:
        """Paint one bar. Every other series is hollow, so that colour is not the only difference."""
        color = SERIES_COLORS[number % len(SERIES_COLORS)]
        paint_box(painter, bar, f"#44{color[1:]}" if number % 2 else color, color, 2)

    def _paint_series(self, painter: QPainter, chart: Chart, number: int) -> None:
        series, color = chart.series[number], QColor(SERIES_COLORS[number % len(SERIES_COLORS)])
        width = min(self._column_width * 0.72 / len(chart.series), 46)
        shift = (number - (len(chart.series) - 1) / 2) * width if chart.bars else 0
        points = [
            QPointF(self._x(at) + shift, self._y(value))
            for at, value in enumerate(series.values)
            if value is not None
        ]
        if chart.bars:
            for point in points:
                bar = QRectF(
                    QPointF(point.x() - width / 2, point.y()), QPointF(point.x() + width / 2 - 1, self._y(0))
                )
                if bar.normalized().height() >= 1:
                    self._paint_bar(painter, bar.normalized(), number)
        else:
            painter.setPen(self._pen(number))
            painter.drawPolyline(points)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(color)
            for point in points:
                painter.drawEllipse(point, 3.2, 3.2)
        for at, interval in enumerate(series.intervals):
            if interval:
                x, (low, high) = self._x(at) + shift, map(self._y, interval)
                if chart.bars:  # a pale line would be lost on a bright bar
                    painter.setPen(QPen(QColor(theme.SURFACE), 3))
                    painter.drawLine(QPointF(x, low), QPointF(x, high))
                painter.setPen(QPen(QColor(theme.TEXT) if chart.bars else color, 1))
                painter.drawLine(QPointF(x, low), QPointF(x, high))
                for y in (low, high):
                    painter.drawLine(QPointF(x - 3, y), QPointF(x + 3, y))

    def _place_text_box(self, at: int, width: float, height: float) -> QRectF:
        """Place a column's box of values where it hides the fewest points, above all of that column."""
        points = [
            (QPointF(self._x(each), self._y(value)), 100 if each == at else 1)
            for series in (self.chart.series if self.chart else ())
            for each, value in enumerate(series.values)
            if value is not None
        ]
        boxes = (
            QRectF(min(max(x, 0), self.width() - width), max(y, 0), width, height)
            for y in (self._plot.bottom() - height - 6, 0, self.height() - height)
            for x in (self._x(at) + 14, self._x(at) - width - 14)
        )

        def points_hidden(box: QRectF) -> int:
            return sum(weight for point, weight in points if box.adjusted(-8, -8, 8, 8).contains(point))

        return min(boxes, key=points_hidden)

    def _paint_column_text(self, painter: QPainter, at: int) -> None:
        lines = self.column_text(at)
        painter.setFont(theme.font(12, True))
        width = min(max(map(painter.fontMetrics().horizontalAdvance, lines)) + 18, self.width())
        box = self._place_text_box(at, width, 18 * len(lines) + 10)
        paint_box(painter, box, theme.BACKGROUND, theme.FAINT)
        for number, line in enumerate(lines):
            color = SERIES_COLORS[(number - 1) % len(SERIES_COLORS)] if number else theme.TEXT
            paint_text(
                painter,
                QRectF(box.x() + 9, box.y() + 5 + 18 * number, width - 12, 18),
                line,
                12,
                color,
                bold=number == 0,
            )


class FigureBox(QFrame):
    """A titled box around a figure, with a line that says what it assumes."""

    def __init__(
        self, title: str, assumes: str, *body: LayoutPart, controls: Sequence[LayoutPart] = ()
    ) -> None:
        super().__init__()
        self.setObjectName("box")
        self.title = label(title, 15, bold=True)
        self.assumes = label(assumes, 12, theme.MUTED, wrap=True)
        head = row(self.title, STRETCH, *controls, gap=6)
        self.setLayout(column(head, self.assumes, *body, gap=6, margins=(14, 11, 14, 10), grow=body[-1]))
