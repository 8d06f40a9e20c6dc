"""A chart for each figure, in as many columns as fit."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from crew_builder.render import theme
from crew_builder.trials import figures
from crew_builder.trials.figures import Figure
from crew_builder.ui.batch.plots import Plot
from crew_builder.ui.charts import ChartView, FigureBox
from crew_builder.ui.widgets import column, label

_MOST_COLUMNS = 3
_NARROWEST = 260


class Tile(FigureBox):
    def __init__(self, figure: Figure) -> None:
        view, headline = ChartView(146, empty="No games yet"), label(size=15, color=theme.ACCENT, bold=True)
        super().__init__(figure.title, "", view, controls=[headline])
        self.view, self.headline = view, headline
        view.setMinimumWidth(0)
        self.assumes.hide()

    def show_plot(self, plot: Plot) -> None:
        self.view.empty = "No game gave this figure"
        self.view.show_chart(plot.chart)
        self.headline.setText(plot.headline)
        self.assumes.setText(plot.words)
        self.assumes.setVisible(bool(plot.words))


class Board(QWidget):
    def __init__(self, note: str) -> None:
        super().__init__()
        self.tiles = {figure: Tile(figure) for figure in (*figures.OF_A_GAME, *figures.OF_A_TURN)}
        self.heading = label(color=theme.SOFT, bold=True, wrap=True)
        self.heading.hide()
        self._grid = QGridLayout()
        self._grid.setSpacing(10)
        self._columns = 0
        self._arrange(_MOST_COLUMNS)
        foot = label(note, 12, theme.MUTED, wrap=True)
        page = column(self.heading, self._grid, foot, margins=(18, 0, 18, 10), grow=self._grid)
        self.setLayout(page)
        self.setMinimumWidth(2 * _NARROWEST)

    def show_plots(self, plots: dict[Figure, Plot], heading: str = "") -> None:
        self.heading.setText(heading)
        self.heading.setVisible(bool(heading))
        for figure, plot in plots.items():
            self.tiles[figure].show_plot(plot)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange(_MOST_COLUMNS if self.width() >= _MOST_COLUMNS * _NARROWEST else 2)

    def _arrange(self, columns: int) -> None:
        if columns == self._columns:
            return
        self._columns = columns
        for place, tile in enumerate(self.tiles.values()):
            self._grid.addWidget(tile, *divmod(place, columns))
        for side in range(_MOST_COLUMNS):
            self._grid.setColumnStretch(side, int(side < columns))
