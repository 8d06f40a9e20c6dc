"""A report's heading, over its charts, its cards and its comparison."""

from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from crew_builder.render import theme
from crew_builder.trials import metrics
from crew_builder.trials.report import BatchReport
from crew_builder.ui.batch.card_table import CardsPanel
from crew_builder.ui.batch.chart_grid import ChartGrid
from crew_builder.ui.batch.plots import deck_plots, difference_plots
from crew_builder.ui.editor import Editor
from crew_builder.ui.live_panel import in_scroll_area, notice_label, show_notices
from crew_builder.ui.widgets import column, label, named, row

_CHARTS_TAB, _CARDS_TAB, _COMPARISON_TAB = range(3)


class BatchResults(QWidget):
    """A report, with tabs for its charts, its cards and its comparison."""

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self.title = label(size=15, bold=True, wrap=True)
        self.method = label(size=12, color=theme.MUTED, wrap=True)
        self.notices = notice_label()
        self.tabs = named(QTabBar(drawBase=False, expanding=False), "Parts of the report")
        self.charts, self.differences = ChartGrid(metrics.TURNS_NOTE), ChartGrid(metrics.DIFFERENCES_NOTE)
        self.cards = CardsPanel(editor)
        stack = QStackedWidget()
        for title, panel in (
            ("Charts", in_scroll_area(self.charts)),
            ("Cards", self.cards),
            ("Comparison", in_scroll_area(self.differences)),
        ):
            self.tabs.addTab(title)
            stack.addWidget(panel)
        self.tabs.currentChanged.connect(stack.setCurrentIndex)
        self._header = QWidget(visible=False)
        top = row(self.title, self.tabs, grow=self.title)
        self._header.setLayout(column(top, self.method, self.notices, gap=3, margins=(18, 0, 18, 0)))
        self.setLayout(column(self._header, stack, grow=stack))

    def show_report(self, report: BatchReport) -> None:
        """Show a report. The Comparison tab comes to the front when it first appears."""
        comparison, compared_before = report.comparison, self.tabs.isTabVisible(_COMPARISON_TAB)
        self.title.setText(report.title)
        self.method.setText(report.method)
        show_notices(self.notices, report.notices)
        self.charts.show_plots(deck_plots(report))
        self.cards.show_report(report)
        if not comparison and self.tabs.currentIndex() == _COMPARISON_TAB:
            self.tabs.setCurrentIndex(_CHARTS_TAB)
        self.tabs.setTabVisible(_COMPARISON_TAB, bool(comparison))
        if comparison:
            self.differences.show_plots(difference_plots(report, comparison), comparison.title)
            if not compared_before or self._header.isHidden():
                self.tabs.setCurrentIndex(_COMPARISON_TAB)
        self._header.show()
