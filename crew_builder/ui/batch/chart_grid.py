"""A chart for each metric, in as many columns as fit."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from crew_builder.render import theme
from crew_builder.trials import metrics
from crew_builder.trials.metrics import Metric
from crew_builder.ui.batch.plots import MetricPlot
from crew_builder.ui.charts import ChartView, FigureBox
from crew_builder.ui.widgets import column, label

_METRICS = (*metrics.OF_THE_PLAYER, *metrics.PER_TURN, *metrics.GAME_LENGTH)
_MAX_COLUMNS = 3
_MIN_TILE_WIDTH = 260


class MetricTile(FigureBox):
    """One metric's chart, with its headline and caption."""

    def __init__(self, metric: Metric) -> None:
        view = ChartView(146, empty="No games yet")
        headline = label(size=15, color=theme.ACCENT, bold=True)
        super().__init__(metric.title, "", view, controls=[headline])
        self.view, self.headline = view, headline
        view.setMinimumWidth(0)
        self.assumes.hide()

    def show_plot(self, plot: MetricPlot) -> None:
        self.view.empty = "No game gave this figure"
        self.view.show_chart(plot.chart)
        self.headline.setText(plot.headline)
        self.assumes.setText(plot.caption)
        self.assumes.setVisible(bool(plot.caption))


class ChartGrid(QWidget):
    """A tile for each metric of a game or a turn, above a footnote."""

    def __init__(self, note: str) -> None:
        super().__init__()
        self.tiles = {metric: MetricTile(metric) for metric in _METRICS}
        self.heading = label(color=theme.SOFT, bold=True, wrap=True)
        self.heading.hide()
        self._grid = QGridLayout()
        self._grid.setSpacing(10)
        self._columns = 0
        self._arrange(_MAX_COLUMNS)
        footnote = label(note, 12, theme.MUTED, wrap=True)
        page = column(self.heading, self._grid, footnote, margins=(18, 0, 18, 10), grow=self._grid)
        self.setLayout(page)
        self.setMinimumWidth(2 * _MIN_TILE_WIDTH)

    def show_plots(self, plots: dict[Metric, MetricPlot], heading: str = "") -> None:
        self.heading.setText(heading)
        self.heading.setVisible(bool(heading))
        for metric, plot in plots.items():
            self.tiles[metric].show_plot(plot)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange(_MAX_COLUMNS if self.width() >= _MAX_COLUMNS * _MIN_TILE_WIDTH else 2)

    def _arrange(self, columns: int) -> None:
        if columns == self._columns:
            return
        self._columns = columns
        for place, tile in enumerate(self.tiles.values()):
            self._grid.addWidget(tile, *divmod(place, columns))
        for number in range(_MAX_COLUMNS):
            self._grid.setColumnStretch(number, 1 if number < columns else 0)
