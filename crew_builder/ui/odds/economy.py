"""The Economy tab of the Odds page."""

from functools import partial

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from crew_builder.decks.deck import Deck, Zone
from crew_builder.decks.prepare import prepare_deck
from crew_builder.decks.summary import count_sell_tags
from crew_builder.errors import CrewError
from crew_builder.library.settings import Settings
from crew_builder.odds import economy
from crew_builder.odds.economy import TURNS
from crew_builder.render import theme
from crew_builder.ui.charts import Chart, ChartView, FigureBox, Series
from crew_builder.ui.chips import Chip, SeatChips
from crew_builder.ui.editor import Editor
from crew_builder.ui.live_panel import LivePanel, notice_label, show_notices
from crew_builder.ui.odds.curve_table import CurveModel, CurveTable
from crew_builder.ui.odds.heat_table import HeatTable, HeatTableData
from crew_builder.ui.odds.sell_tag_swap import SwapBox
from crew_builder.ui.widgets import STRETCH, column, label, named, row
from crew_builder.words import percent

_TURN_NAMES = [str(turn) for turn in TURNS]
_CEILING = "Ceiling"
_DEFAULT_LAST_TURN = 5


class EconomyPanel(LivePanel):
    """Shows the €$ on each turn, the chance of never missing a sale, and each card's chance on curve."""

    def __init__(self, editor: Editor, settings: Settings) -> None:
        super().__init__(editor)
        self._settings = settings
        self._play_on = set(economy.DEFAULT_PLAY_TURNS)
        self._distribution_with_plays = False
        self.seats = SeatChips(self._settings)
        self.seats.changed.connect(self.refresh)
        self.play_chips = {
            turn: Chip(str(turn), tip=f"Play a Sell Tag card on turn {turn}") for turn in TURNS
        }
        self.notices = notice_label()
        self.note = label(color=theme.WARNING, wrap=True)
        self.mean_chart = ChartView(186)
        self.ceiling_chip, self.playing_chip = Chip(_CEILING), Chip("Playing")
        self.distribution = HeatTable(204)
        self.sales_chart = ChartView(134)
        self.last_turn = named(QComboBox(), "Last turn of the run of sales")
        self.last_turn.addItems([f"Through turn {turn}" for turn in TURNS])
        self.last_turn.setCurrentIndex(TURNS.index(_DEFAULT_LAST_TURN))
        self.sell_tag_chart = ChartView(150)
        self._sell_tag_box = FigureBox(
            "More or fewer Sell Tags", "", self.sell_tag_chart, controls=[self.last_turn]
        )
        self.swaps = SwapBox(editor)
        self.curve = CurveModel()
        self.table = CurveTable(self.curve)
        self.figures = QWidget()
        self.figures.setLayout(self._lay_out_figures())
        plays_label = label("Also play a Sell Tag card on turn", color=theme.MUTED)
        header = row(self.seats, STRETCH, plays_label, *self.play_chips.values(), gap=5)
        page = column(
            header, self.notices, self.note, self.figures, gap=10, margins=(18, 10, 18, 12), grow=self.figures
        )
        page.addStretch()
        self.setLayout(page)

        for plays, chip in ((False, self.ceiling_chip), (True, self.playing_chip)):
            chip.clicked.connect(partial(self._choose_distribution, plays=plays))
        for turn, chip in self.play_chips.items():
            chip.clicked.connect(partial(self._toggle_play, turn=turn))
            chip.setAccessibleName(f"Play on turn {turn}")
        self.last_turn.currentIndexChanged.connect(self.refresh)
        self.table.index_hovered.connect(self._announce_hovered_card)

    def _lay_out_figures(self) -> QGridLayout:
        mean_note = "A sale whenever a Sell Tag is in hand, and three Legends to pay. No mulligan or effects."
        ceiling_note = "The ceiling sells every Gear and Program; one that you play is not sold."
        distribution_note = "The chance of each amount. Going first, one Legend pays on turn 1."
        sales_note = "A Sell Tag in hand on every turn so far, with no mulligan."
        curve_note = (
            "Drawn and payable on the first turn that its cost allows. "
            "You keep the first copy, sell every other Sell Tag that you can, and take no mulligan."
        )
        chips = (self.ceiling_chip, self.playing_chip)
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(10)
        grid.addWidget(self._sell_tag_box, 0, 0)
        grid.addWidget(self.swaps, 0, 1)
        grid.addWidget(FigureBox("Mean €$ by turn", f"{mean_note} {ceiling_note}", self.mean_chart), 1, 0)
        grid.addWidget(FigureBox("How much €$", distribution_note, self.distribution, controls=chips), 1, 1)
        grid.addWidget(FigureBox("Never missing a sale", sales_note, self.sales_chart), 2, 0)
        grid.addWidget(FigureBox("On curve", curve_note, self.table), 2, 1)
        for position in (0, 1):
            grid.setColumnStretch(position, 1)
        return grid

    def refresh(self) -> None:
        second = self._settings.going_second
        deck, notices = prepare_deck(self.editor.deck)
        show_notices(self.notices, notices)
        for turn, chip in self.play_chips.items():
            chip.setChecked(turn in self._play_on)
        with_plays = self._distribution_with_plays and bool(self._play_on)
        self.ceiling_chip.setChecked(not with_plays)
        self.playing_chip.setChecked(with_plays)
        self.playing_chip.setVisible(bool(self._play_on))
        try:
            self._show_distribution(
                economy.eddies_distribution(deck, second, self._play_on if with_plays else ())
            )
        except CrewError as error:
            self.note.setText(str(error))
            self.figures.hide()
        else:
            self._show_charts(deck, second)
            self.curve.show(economy.on_curve_odds(deck, second))
            self.note.setText(economy.describe_caveats(deck))
            self.figures.show()
        self.note.setVisible(bool(self.note.text()))

    def _show_distribution(self, distributions: list[dict[int, float]]) -> None:
        """Fill the table with the chance of each amount of €$ on each turn, highest amount first."""
        possible = {amount for distribution in distributions for amount in distribution}
        amounts = range(max(possible), min(possible) - 1, -1)

        def describe_cell(row_index: int, column_index: int) -> str:
            amount, distribution = amounts[row_index], distributions[column_index]
            at_least = sum(chance for each, chance in distribution.items() if each >= amount)
            exactly = percent(distribution.get(amount, 0))
            return (
                f"Turn {TURNS[column_index]}: {exactly} for exactly {amount} €$, "
                f"{percent(at_least)} for {amount} or more"
            )

        chances = [[distribution.get(amount, 0) for distribution in distributions] for amount in amounts]
        self.distribution.show_data(
            HeatTableData("€$", [str(amount) for amount in amounts], chances, describe_cell)
        )

    def _show_charts(self, deck: Deck, second: bool) -> None:
        """Draw the three charts, each with the ceiling and, if any turns are ticked, a line for playing."""
        turn_index = self.last_turn.currentIndex()
        play_turns_by_name: dict[str, set[int]] = {_CEILING: set()}
        if self._play_on:
            play_turns_by_name[economy.describe_play_turns(self._play_on)] = self._play_on
        means, sales, by_tags = [], [], []
        for name, plays in play_turns_by_name.items():
            means.append(Series(name, economy.expected_eddies(deck, second, plays)))
            sales.append(Series(name, [economy.no_missed_sale_chance(deck, turn, plays) for turn in TURNS]))
            chance_by_tags = economy.no_missed_sale_by_tags(deck, TURNS[turn_index], plays)
            by_tags.append(Series(name, list(chance_by_tags.values())))
        self.mean_chart.show_chart(Chart("Turn", "Mean €$", _TURN_NAMES, means))
        self.sales_chart.show_chart(
            Chart("Through turn", "Chance", _TURN_NAMES, sales, percent, in_percent=True, marked=turn_index)
        )
        self.swaps.show_swaps(TURNS[turn_index], self._play_on)
        tags = count_sell_tags(deck)
        self._sell_tag_box.assumes.setText(
            f"The chance of a sale on every turn. Now {tags} of {deck.size(Zone.MAIN)} have a Sell Tag."
        )
        counts, current_position = [str(count) for count in chance_by_tags], list(chance_by_tags).index(tags)
        self.sell_tag_chart.show_chart(
            Chart("Sell Tags", "Chance", counts, by_tags, percent, in_percent=True, marked=current_position)
        )

    def _announce_hovered_card(self, index: QModelIndex) -> None:
        self.editor.messages.card_hovered.emit(self.curve.rows[index.row()].card)

    def _choose_distribution(self, *_: object, plays: bool) -> None:
        self._distribution_with_plays = plays
        self.refresh()

    def _toggle_play(self, *_: object, turn: int) -> None:
        self._play_on ^= {turn}
        self.refresh()
