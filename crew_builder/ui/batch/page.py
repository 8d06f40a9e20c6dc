"""Plays the open deck many times over, in other processes, and shows how it did."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QProgressBar

from crew_builder.errors import CrewError
from crew_builder.render import theme
from crew_builder.trials.batch import BatchRun
from crew_builder.trials.plan import BatchPlan
from crew_builder.trials.report import BatchReport
from crew_builder.trials.workers import POLL_MS
from crew_builder.ui.batch.form import PlanForm
from crew_builder.ui.batch.results import BatchResults
from crew_builder.ui.editor import Editor
from crew_builder.ui.live_panel import LivePanel, notice_label, show_notices
from crew_builder.ui.widgets import button, column, label, named
from crew_builder.words import counted

_PROGRESS_BAR_STYLE = f"""
QProgressBar {{ background: {theme.SURFACE}; border: 1px solid {theme.LINE}; border-radius: 6px;
    text-align: center; }}
QProgressBar::chunk {{ background: #1b5a66; border-radius: 5px; }}
"""


def _cards_played(plan: BatchPlan) -> list[object]:
    """Return the cards of each deck in the plan, without names and notes, which change no game."""
    return [crew and (crew.legends, crew.main) for crew in (plan.crew, plan.rival, plan.other)]


def _describe_plan(plan: BatchPlan) -> str:
    rival = f"“{plan.rival.name}”" if plan.rival else "a passive rival"
    again = f", then the same games with “{plan.other.name}”" if plan.other else ""
    return (
        f"A simple pilot ({plan.pilot}) will play {counted(plan.games, 'game')} of “{plan.crew.name}” "
        f"against {rival}, going first and second in turn{again}."
    )


class BatchPage(LivePanel):
    """The form, the progress of a run, and the last run's report."""

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.report: BatchReport | None = None
        self._run: BatchRun | None = None
        self.run_button = button("Run", self._run_or_cancel, "primary", "F5 runs, and Escape cancels")
        self.run_button.setFixedWidth(84)
        self.progress = named(QProgressBar(), "Games played")
        self.progress.setStyleSheet(_PROGRESS_BAR_STYLE)
        self.progress.setMinimumSize(90, 26)
        self.progress.setMaximumSize(150, 26)
        self.form = PlanForm(editor, self.progress, self.run_button)
        self.plan_summary = label(color=theme.SOFT, wrap=True)
        self.warning = label(color=theme.WARNING, wrap=True)
        self.notices = notice_label()
        self.results = BatchResults(editor)
        for text_label in (self.plan_summary, self.warning, self.results.title):
            text_label.setMinimumWidth(1)  # a deck's name may be one long word
        head = column(self.form, self.plan_summary, self.notices, self.warning, margins=(18, 12, 18, 0))
        self.setLayout(column(head, self.results, gap=8, grow=self.results))
        self.setFocusProxy(self.run_button)
        self._poll_timer = QTimer(self, interval=POLL_MS)
        self._poll_timer.timeout.connect(self._poll_run)
        self.form.changed.connect(self.refresh)
        self.form.submitted.connect(self._start)
        QShortcut(QKeySequence(Qt.Key.Key_F5), self, self._start)
        self._escape = QShortcut(QKeySequence(Qt.Key.Key_Escape), self, self.stop)
        self._failure = ""
        editor.messages.window_closing.connect(self.stop)

    def refresh(self) -> None:
        plan, warnings = None, [self._failure]
        try:
            plan = self.form.plan()
        except CrewError as error:
            warnings.append(str(error))
        if self.report and plan and _cards_played(plan) != _cards_played(self.report.plan):
            warnings.append("Out of date: the figures below are not for the decks as they are now.")
        elif self.report and not plan:
            warnings.append("The figures below are from the last run.")
        running = self._run is not None
        self.warning.setText(" ".join(filter(None, warnings)))
        self.warning.setVisible(any(warnings))
        next_plan = self._run.plan if self._run else plan
        self.plan_summary.setText(_describe_plan(next_plan) if next_plan else "")
        self.plan_summary.setVisible(bool(next_plan) and not self.report)
        shown = self.report.notices if self.report else ()  # the results have their own line
        notices = next_plan.notices if next_plan else ()
        show_notices(self.notices, [notice for notice in notices if notice not in shown])
        self.run_button.setText("Cancel" if running else "Run")
        self.run_button.setEnabled(running or bool(plan))
        self.progress.setVisible(running)
        self._escape.setEnabled(running)

    def stop(self) -> None:
        """Cancel the run, if there is one. The last report stays on show."""
        self._poll_timer.stop()
        if self._run:
            self._run.cancel()
            self._run = None
        self.refresh()

    def _run_or_cancel(self) -> None:
        if self._run:
            self.stop()
        else:
            self._start()

    def _start(self) -> None:
        if not self.run_button.isEnabled():
            return
        self.stop()
        self.form.fill_empty_seed()
        self._failure = ""
        try:
            self._run = BatchRun(self.form.plan())
        except CrewError as error:
            self._failure = str(error)
        else:
            self.progress.setMaximum(self._run.plan.games)
            self._poll_timer.start()
            self._poll_run()
        self.refresh()

    def _poll_run(self) -> None:
        """Show how far the run has got, and its report or failure once it ends."""
        if not (run := self._run):
            return
        try:
            done = run.poll()
        except CrewError as error:
            self._failure = str(error)
            self.stop()
            return
        self.progress.setValue(done)
        self.progress.setFormat(f"{done:,} of {run.plan.games:,}")
        if run.report:
            self.report = run.report
            self.results.show_report(run.report)
            self.stop()
