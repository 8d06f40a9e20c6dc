"""The boxes that show the trainer's record: a table of tallies, and a chart of them over time."""

from itertools import accumulate

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from crew_builder.trials.mulligans.record import RECENT_HANDS, TrainerRecord, TrainerTally
from crew_builder.ui.charts import Chart, ChartView, FigureBox, Series
from crew_builder.ui.paint import LEFT, RIGHT
from crew_builder.ui.versions.changes import clip_to_one_line
from crew_builder.ui.widgets import named

_HEADINGS = ("", "Right", "Wrong", "Close", "Given up")
_ROW_HEIGHT, _FEWEST_ROWS = 24, 5


class RecordBox(FigureBox):
    """Shows how well the player has chosen lately, overall and with each deck."""

    def __init__(self) -> None:
        table = self.table = named(QTableWidget(0, len(_HEADINGS)), "Your record")
        table.setHorizontalHeaderLabels(_HEADINGS)
        table.setShowGrid(False)
        table.setWordWrap(False)
        table.setTabKeyNavigation(False)
        table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        table.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        table.setFixedHeight(_ROW_HEIGHT * (_FEWEST_ROWS + 1))
        table.verticalHeader().hide()
        table.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        header = table.horizontalHeader()
        header.setDefaultAlignment(RIGHT)
        header.setHighlightSections(False)
        header.setStyleSheet("QHeaderView, QHeaderView::section { background: transparent; }")
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        super().__init__(
            "Your record", "Given up: points of winning chance lost, on average per hand.", table
        )

    def show_record(self, record: TrainerRecord) -> None:
        tallies = [(f"Last {RECENT_HANDS} hands", record.lately), ("Overall", record.overall)]
        tallies += [(clip_to_one_line(deck.name), deck.tally) for deck in record.by_deck]
        self.table.setRowCount(len(tallies))
        for row, (name, tally) in enumerate(tallies):
            for column, text in enumerate((name, *_cells(tally))):
                cell = QTableWidgetItem(text)
                cell.setData(Qt.ItemDataRole.TextAlignmentRole, RIGHT if column else LEFT)
                self.table.setItem(row, column, cell)


class ProgressBox(FigureBox):
    """Charts what the player's wrong choices have cost, from the first hands to the latest."""

    def __init__(self) -> None:
        self.chart = ChartView(130)
        super().__init__("Over time", "", self.chart)

    def show_record(self, record: TrainerRecord) -> None:
        runs = record.over_time
        self.assumes.setText("Points given up a hand. Lower is better." if runs else "No answers yet.")
        ends = accumulate(run.hands for run in runs)
        columns = [f"{end - run.hands + 1}–{end}" for run, end in zip(runs, ends, strict=True)]
        series = Series("Given up", [run.points_a_hand for run in runs])
        self.chart.show_chart(Chart("Hands", "Points", columns, [series], "{:.1f}".format) if runs else None)


def _cells(tally: TrainerTally) -> tuple[str, ...]:
    return f"{tally.right:,}", f"{tally.wrong:,}", f"{tally.close:,}", f"{tally.points_a_hand:.1f}"
