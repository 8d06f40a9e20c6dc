"""Will I have the Eddies? €$ by turn, missed sales, and cards on curve."""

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
from crew_builder.ui.odds.heat_table import Heat, HeatTable
from crew_builder.ui.odds.swap import SwapBox
from crew_builder.ui.widgets import STRETCH, column, label, named, row
from crew_builder.words import percent

_TURN_NAMES = [str(turn) for turn in TURNS]
_CEILING = "Ceiling"
_USUAL_TURN = 5


class EconomyPanel(LivePanel):
    def __init__(self, editor: Editor, settings: Settings) -> None:
        super().__init__(editor)
        self._settings = settings
        self._play_on = set(economy.DEFAULT_PLAY_TURNS)
        self._spread_plays = False
        self.seats = SeatChips(self._settings)
        self.seats.changed.connect(self.refresh)
        self.plays = {turn: Chip(str(turn), tip=f"Play a Sell Tag card on turn {turn}") for turn in TURNS}
        self.notices = notice_label()
        self.note = label(color=theme.WARNING, wrap=True)
        self.means = ChartView(186)
        self.of_ceiling, self.of_playing = Chip(_CEILING), Chip("Playing")
        self.spread = HeatTable(204)
        self.sales = ChartView(134)
        self.through = named(QComboBox(), "Last turn of the run of sales")
        self.through.addItems([f"Through turn {turn}" for turn in TURNS])
        self.through.setCurrentIndex(TURNS.index(_USUAL_TURN))
        self.by_tags = ChartView(150)
        self._nearby = FigureBox("More or fewer Sell Tags", "", self.by_tags, controls=[self.through])
        self.swaps = SwapBox(editor)
        self.curve = CurveModel()
        self.table = CurveTable(self.curve)
        self.figures = QWidget()
        self.figures.setLayout(self._sections())
        asking = label("Also play a Sell Tag card on turn", color=theme.MUTED)
        head = row(self.seats, STRETCH, asking, *self.plays.values(), gap=5)
        page = column(
            head, self.notices, self.note, self.figures, gap=10, margins=(18, 10, 18, 12), grow=self.figures
        )
        page.addStretch()
        self.setLayout(page)

        for flag, line in ((False, self.of_ceiling), (True, self.of_playing)):
            line.clicked.connect(partial(self._spread_of, plays=flag))
        for turn, chip in self.plays.items():
            chip.clicked.connect(partial(self._toggle_play, turn=turn))
            chip.setAccessibleName(f"Play on turn {turn}")
        self.through.currentIndexChanged.connect(self.refresh)
        self.table.index_hovered.connect(self._point)

    def _sections(self) -> QGridLayout:
        means = "A sale whenever a Sell Tag is in hand, and three Legends to pay. No mulligan or effects."
        ceiling = "The ceiling sells every Gear and Program; one that you play is not sold."
        spread = "The chance of each amount. Going first, one Legend pays on turn 1."
        sales = "A Sell Tag in hand on every turn so far, with no mulligan."
        curve = (
            "Drawn and payable on the first turn that its cost allows. "
            "You keep the first copy, sell every other Sell Tag that you can, and take no mulligan."
        )
        lines = (self.of_ceiling, self.of_playing)
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(10)
        grid.addWidget(self._nearby, 0, 0)
        grid.addWidget(self.swaps, 0, 1)
        grid.addWidget(FigureBox("Mean €$ by turn", f"{means} {ceiling}", self.means), 1, 0)
        grid.addWidget(FigureBox("How much €$", spread, self.spread, controls=lines), 1, 1)
        grid.addWidget(FigureBox("Never missing a sale", sales, self.sales), 2, 0)
        grid.addWidget(FigureBox("On curve", curve, self.table), 2, 1)
        for side in (0, 1):
            grid.setColumnStretch(side, 1)
        return grid

    def refresh(self) -> None:
        second = self._settings.going_second
        deck, notices = prepare_deck(self.editor.deck)
        show_notices(self.notices, notices)
        for turn, chip in self.plays.items():
            chip.setChecked(turn in self._play_on)
        plays = self._spread_plays and bool(self._play_on)
        self.of_ceiling.setChecked(not plays)
        self.of_playing.setChecked(plays)
        self.of_playing.setVisible(bool(self._play_on))
        try:
            self._show_spread(economy.eddies_distribution(deck, second, self._play_on if plays else ()))
        except CrewError as error:
            self.note.setText(str(error))
            self.figures.hide()
        else:
            self._show_lines(deck, second)
            self.curve.show(economy.on_curve_odds(deck, second))
            self.note.setText(economy.caveat(deck))
            self.figures.show()
        self.note.setVisible(bool(self.note.text()))

    def _show_spread(self, spreads: list[dict[int, float]]) -> None:
        amounts = range(max(map(max, spreads)), min(map(min, spreads)) - 1, -1)

        def reading(line: int, at: int) -> str:
            amount, spread = amounts[line], spreads[at]
            enough = sum(chance for each, chance in spread.items() if each >= amount)
            exactly = percent(spread.get(amount, 0))
            return (
                f"Turn {TURNS[at]}: {exactly} for exactly {amount} €$, {percent(enough)} for {amount} or more"
            )

        chances = [[spread.get(amount, 0) for spread in spreads] for amount in amounts]
        self.spread.show_heat(Heat("€$", [str(amount) for amount in amounts], chances, reading))

    def _show_lines(self, deck: Deck, second: bool) -> None:
        at = self.through.currentIndex()
        lines: dict[str, set[int]] = {_CEILING: set()}
        if self._play_on:
            lines[economy.describe_play_turns(self._play_on)] = self._play_on
        means, sales, by_tags = [], [], []
        for name, plays in lines.items():
            means.append(Series(name, economy.expected_eddies(deck, second, plays)))
            sales.append(Series(name, [economy.no_missed_sale_chance(deck, turn, plays) for turn in TURNS]))
            nearby = economy.no_missed_sale_by_tags(deck, TURNS[at], plays)
            by_tags.append(Series(name, list(nearby.values())))
        self.means.show_chart(Chart("Turn", "Mean €$", _TURN_NAMES, means))
        self.sales.show_chart(
            Chart("Through turn", "Chance", _TURN_NAMES, sales, percent, in_percent=True, marked=at)
        )
        self.swaps.show_swaps(TURNS[at], self._play_on)
        tags = count_sell_tags(deck)
        self._nearby.assumes.setText(
            f"The chance of a sale on every turn. Now {tags} of {deck.size(Zone.MAIN)} have a Sell Tag."
        )
        counts, now = [str(count) for count in nearby], list(nearby).index(tags)
        self.by_tags.show_chart(
            Chart("Sell Tags", "Chance", counts, by_tags, percent, in_percent=True, marked=now)
        )

    def _point(self, index: QModelIndex) -> None:
        self.editor.messages.card_hovered.emit(self.curve.rows[index.row()].card)

    def _spread_of(self, *_: object, plays: bool) -> None:
        self._spread_plays = plays
        self.refresh()

    def _toggle_play(self, *_: object, turn: int) -> None:
        self._play_on ^= {turn}
        self.refresh()
