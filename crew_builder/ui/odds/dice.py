"""The Gig dice tab of the Odds page."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QGridLayout

from crew_builder.library.settings import Settings
from crew_builder.odds.dice import (
    DICE_IN_ANY_ORDER,
    GIG_DICE,
    LAST_DIE,
    GigOdds,
    gigs_by_turn,
    swap_die_order,
)
from crew_builder.render import theme
from crew_builder.ui.charts import Chart, ChartView, FigureBox, Series
from crew_builder.ui.chips import Chip
from crew_builder.ui.editor import Editor
from crew_builder.ui.live_panel import LivePanel
from crew_builder.ui.odds.heat_table import HeatTable, HeatTableData
from crew_builder.ui.widgets import STRETCH, column, label, named, row
from crew_builder.words import percent

_PRESET_ORDERS = {"Smallest first": GIG_DICE, "Largest first": (*reversed(DICE_IN_ANY_ORDER), LAST_DIE)}
_STREET_CRED_LEVELS = range(40, 0, -5)


class DicePanel(LivePanel):
    """Shows the chances of Street Cred, and of the Gigs that cards ask for, for a chosen order of dice."""

    def __init__(self, editor: Editor, settings: Settings) -> None:
        super().__init__(editor)
        self.order: tuple[int, ...] = GIG_DICE
        self.die_boxes = [named(QComboBox(), f"Die for turn {turn}") for turn in range(1, len(GIG_DICE))]
        self.presets = {name: Chip(name) for name in _PRESET_ORDERS}
        self.mean_chart = ChartView(170)
        self.street_cred_table = HeatTable(186)
        self.conditions_chart = ChartView(170)
        for turn, box in enumerate(self.die_boxes, 1):
            box.addItems([f"d{die}" for die in DICE_IN_ANY_ORDER])
            box.activated.connect(partial(self._choose_die, turn))
        for name, chip in self.presets.items():
            chip.clicked.connect(partial(self._set_order, order=_PRESET_ORDERS[name]))

        last_die = label(f"then the d{LAST_DIE}", color=theme.MUTED)
        header = row(
            label("Roll", color=theme.MUTED),
            *self.die_boxes,
            last_die,
            STRETCH,
            *self.presets.values(),
            gap=6,
        )
        mean_note = "The sum of your Gigs after that turn's roll. One die a turn; no steals or effects."
        street_cred_note = "The chance of at least this much, with no steals or effects."
        conditions_note = (
            "Your own Gigs after that turn's roll, with no steals or effects. "
            "A min Gig shows 1; a value-pair is two Gigs that show the same."
        )
        grid = QGridLayout()
        grid.addWidget(FigureBox("Mean Street Cred", mean_note, self.mean_chart), 0, 0)
        grid.addWidget(FigureBox("Reaching a Street Cred", street_cred_note, self.street_cred_table), 0, 1)
        grid.addWidget(FigureBox("What cards ask for", conditions_note, self.conditions_chart), 1, 0, 1, 2)
        for position in (0, 1):
            grid.setColumnStretch(position, 1)
            grid.setRowStretch(position, 1)
        self.setLayout(column(header, grid, gap=10, margins=(18, 10, 18, 12), grow=grid))

    def refresh(self) -> None:
        for box, die in zip(self.die_boxes, self.order, strict=False):
            box.setCurrentIndex(DICE_IN_ANY_ORDER.index(die))
        for name, chip in self.presets.items():
            chip.setChecked(_PRESET_ORDERS[name] == self.order)
        turns = gigs_by_turn(self.order)
        turn_names = [f"{turn} · d{die}" for turn, die in enumerate(self.order, 1)]
        means = [Series("Mean", [gigs.mean for gigs in turns])]
        self.mean_chart.show_chart(
            Chart("Turn", "Street Cred", turn_names, means, "{:.1f}".format, bars=True)
        )
        conditions = [
            Series("A Gig of 8+", [gigs.high_gig for gigs in turns]),
            Series("A min Gig", [gigs.min_gig for gigs in turns]),
            Series("A value-pair", [gigs.value_pair for gigs in turns]),
            Series("Even Street Cred", [gigs.even for gigs in turns]),
        ]
        self.conditions_chart.show_chart(
            Chart("Turn", "Chance", turn_names, conditions, percent, in_percent=True)
        )
        self._show_street_cred_table(turns)

    def _show_street_cred_table(self, turns: list[GigOdds]) -> None:
        chances = [[gigs.at_least(level) for gigs in turns] for level in _STREET_CRED_LEVELS]

        def describe_cell(row_index: int, column_index: int) -> str:
            chance, level = chances[row_index][column_index], _STREET_CRED_LEVELS[row_index]
            return f"Turn {column_index + 1}: {percent(chance)} for a Street Cred of {level} or more"

        self.street_cred_table.show_data(
            HeatTableData(
                "Street Cred", [f"{level}+" for level in _STREET_CRED_LEVELS], chances, describe_cell
            )
        )

    def _choose_die(self, turn: int, item: int) -> None:
        self._set_order(order=swap_die_order(self.order, turn, DICE_IN_ANY_ORDER[item]))

    def _set_order(self, *_: object, order: tuple[int, ...]) -> None:
        self.order = order
        self.refresh()
