"""Street Cred, and the Gigs that cards ask for, for a chosen order of dice."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QGridLayout

from crew_builder.library.settings import Settings
from crew_builder.odds.dice import GIG_DICE, GigOdds, gigs_by_turn, swap_die_order
from crew_builder.render import theme
from crew_builder.ui.charts import Chart, ChartView, FigureBox, Series
from crew_builder.ui.chips import Chip
from crew_builder.ui.editor import Editor
from crew_builder.ui.live_panel import LivePanel
from crew_builder.ui.odds.heat_table import Heat, HeatTable
from crew_builder.ui.widgets import STRETCH, column, label, named, row
from crew_builder.words import percent

_FREE, _LAST = GIG_DICE[:-1], GIG_DICE[-1]
_ORDERS = {"Smallest first": GIG_DICE, "Largest first": (*reversed(_FREE), _LAST)}
_MARKS = range(40, 0, -5)


class DicePanel(LivePanel):
    def __init__(self, editor: Editor, settings: Settings) -> None:
        super().__init__(editor)
        self.order: tuple[int, ...] = GIG_DICE
        self.boxes = [named(QComboBox(), f"Die for turn {turn}") for turn in range(1, len(GIG_DICE))]
        self.presets = {name: Chip(name) for name in _ORDERS}
        self.cred, self.reach, self.asks = ChartView(170), HeatTable(186), ChartView(170)
        for turn, box in enumerate(self.boxes, 1):
            box.addItems([f"d{die}" for die in _FREE])
            box.activated.connect(partial(self._choose, turn))
        for name, chip in self.presets.items():
            chip.clicked.connect(partial(self._take, order=_ORDERS[name]))

        last = label(f"then the d{_LAST}", color=theme.MUTED)
        head = row(
            label("Roll", color=theme.MUTED), *self.boxes, last, STRETCH, *self.presets.values(), gap=6
        )
        cred = "The sum of your Gigs after that turn's roll. One die a turn; no steals or effects."
        reach = "The chance of at least this much, with no steals or effects."
        asks = (
            "Your own Gigs after that turn's roll, with no steals or effects. "
            "A min Gig shows 1; a value-pair is two Gigs that show the same."
        )
        grid = QGridLayout()
        grid.addWidget(FigureBox("Mean Street Cred", cred, self.cred), 0, 0)
        grid.addWidget(FigureBox("Reaching a Street Cred", reach, self.reach), 0, 1)
        grid.addWidget(FigureBox("What cards ask for", asks, self.asks), 1, 0, 1, 2)
        for half in (0, 1):
            grid.setColumnStretch(half, 1)
            grid.setRowStretch(half, 1)
        self.setLayout(column(head, grid, gap=10, margins=(18, 10, 18, 12), grow=grid))

    def refresh(self) -> None:
        for box, die in zip(self.boxes, self.order, strict=False):
            box.setCurrentIndex(_FREE.index(die))
        for name, chip in self.presets.items():
            chip.setChecked(_ORDERS[name] == self.order)
        turns = gigs_by_turn(self.order)
        names = [f"{turn} · d{die}" for turn, die in enumerate(self.order, 1)]
        means = [Series("Mean", [gigs.mean for gigs in turns])]
        self.cred.show_chart(Chart("Turn", "Street Cred", names, means, "{:.1f}".format, bars=True))
        asked = [
            Series("A Gig of 8+", [gigs.high for gigs in turns]),
            Series("A min Gig", [gigs.minimum for gigs in turns]),
            Series("A value-pair", [gigs.pair for gigs in turns]),
            Series("Even Street Cred", [gigs.even for gigs in turns]),
        ]
        self.asks.show_chart(Chart("Turn", "Chance", names, asked, percent, in_percent=True))
        self._show_reach(turns)

    def _show_reach(self, turns: list[GigOdds]) -> None:
        chances = [[gigs.at_least(mark) for gigs in turns] for mark in _MARKS]

        def reading(line: int, at: int) -> str:
            return f"Turn {at + 1}: {percent(chances[line][at])} for a Street Cred of {_MARKS[line]} or more"

        self.reach.show_heat(Heat("Street Cred", [f"{mark}+" for mark in _MARKS], chances, reading))

    def _choose(self, turn: int, item: int) -> None:
        self._take(order=swap_die_order(self.order, turn, _FREE[item]))

    def _take(self, *_: object, order: tuple[int, ...]) -> None:
        self.order = order
        self.refresh()
