"""A report's heading, over its charts, its cards and its comparison."""

from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from crew_builder.render import theme
from crew_builder.trials import figures
from crew_builder.trials.report import Report
from crew_builder.ui.batch.cards import CardsPanel
from crew_builder.ui.batch.chart_grid import Board
from crew_builder.ui.batch.plots import gap_plots, own_plots
from crew_builder.ui.editor import Editor
from crew_builder.ui.live_panel import in_scroll_area, notice_label, show_notices
from crew_builder.ui.widgets import column, label, named, row

_CHARTS, _CARDS, _COMPARISON = range(3)


class Results(QWidget):
    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self.title = label(size=15, bold=True, wrap=True)
        self.method = label(size=12, color=theme.MUTED, wrap=True)
        self.notices = notice_label()
        self.tabs = named(QTabBar(drawBase=False, expanding=False), "Parts of the report")
        self.charts, self.gaps = Board(figures.TURNS_NOTE), Board(figures.GAPS_NOTE)
        self.cards = CardsPanel(editor)
        stack = QStackedWidget()
        for title, panel in (
            ("Charts", in_scroll_area(self.charts)),
            ("Cards", self.cards),
            ("Comparison", in_scroll_area(self.gaps)),
        ):
            self.tabs.addTab(title)
            stack.addWidget(panel)
        self.tabs.currentChanged.connect(stack.setCurrentIndex)
        self._head = QWidget(visible=False)
        top = row(self.title, self.tabs, grow=self.title)
        self._head.setLayout(column(top, self.method, self.notices, gap=3, margins=(18, 0, 18, 0)))
        self.setLayout(column(self._head, stack, grow=stack))

    def show_report(self, report: Report) -> None:
        comparison, compared_before = report.comparison, self.tabs.isTabVisible(_COMPARISON)
        self.title.setText(report.title)
        self.method.setText(report.method)
        show_notices(self.notices, report.notices)
        self.charts.show_plots(own_plots(report))
        self.cards.show_report(report)
        if not comparison and self.tabs.currentIndex() == _COMPARISON:
            self.tabs.setCurrentIndex(_CHARTS)
        self.tabs.setTabVisible(_COMPARISON, bool(comparison))
        if comparison:
            self.gaps.show_plots(gap_plots(report, comparison), comparison.title)
            if not compared_before or self._head.isHidden():
                self.tabs.setCurrentIndex(_COMPARISON)
        self._head.show()
