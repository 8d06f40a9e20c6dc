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

_SHOW_RESULTS_MS = 700
_PROGRESS_BAR_STYLE = f"""
QProgressBar {{ background: {theme.SURFACE}; border: 1px solid {theme.LINE}; border-radius: 6px;
    text-align: center; }}
QProgressBar::chunk {{ background: #1b5a66; border-radius: 5px; }}
"""


def _cards_played(plan: BatchPlan) -> list[object]:
    """Return the cards of each deck in the plan, without names and notes, which change no game."""
    return [crew and (crew.legends, crew.main) for crew in (plan.crew, plan.rival, plan.other)]


def _describe_plan(plan: BatchPlan) -> str:
    rival = (
        f"“{plan.rival.name}”, played by the {plan.rival_pilot} pilot" if plan.rival else "a passive rival"
    )
    again = f", then the same games with “{plan.other.name}”" if plan.other else ""
    return (
        f"The {plan.pilot} pilot will play {counted(plan.games, 'game')} of “{plan.crew.name}” "
        f"against {rival}, going first and second in turn{again}."
    )


def _describe_progress(run: BatchRun) -> str:
    if run.seconds_left is None:
        return "Playing the first games. The figures below are from the last run."
    return f"About {rough_duration(run.seconds_left)} left. The figures below change as the games come in."


def rough_duration(seconds: float) -> str:
    """Write a time in the one unit that suits it, such as `40 seconds` or `3 minutes`."""
    for unit, length in (("hour", 3600), ("minute", 60)):
        if seconds >= 1.5 * length:
            return counted(round(seconds / length), unit)
    return counted(max(round(seconds), 1), "second")


class BatchPage(LivePanel):
    """The form, the progress of a run, and the report of the games that it has played."""

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.report: BatchReport | None = None
        self._run: BatchRun | None = None
        self.run_button = button("Run", self._run_or_stop, "primary", "F5 runs, and Escape stops")
        self.run_button.setFixedWidth(84)
        self.progress = named(QProgressBar(), "Games played")
        self.progress.setStyleSheet(_PROGRESS_BAR_STYLE)
        self.progress.setMinimumSize(90, 26)
        self.progress.setMaximumSize(150, 26)
        self.form = PlanForm(editor, self.progress, self.run_button)
        self.status = label(color=theme.SOFT, wrap=True)
        self.warning = label(color=theme.WARNING, wrap=True)
        self.notices = notice_label()
        self.results = BatchResults(editor)
        for text_label in (self.status, self.warning, self.results.title):
            text_label.setMinimumWidth(1)  # a deck's name may be one long word
        head = column(self.form, self.status, self.notices, self.warning, margins=(18, 12, 18, 0))
        self.setLayout(column(head, self.results, gap=8, grow=self.results))
        self.setFocusProxy(self.run_button)
        self._poll_timer = QTimer(self, interval=POLL_MS)
        self._poll_timer.timeout.connect(self._poll_run)
        self._show_timer = QTimer(self, interval=_SHOW_RESULTS_MS)
        self._show_timer.timeout.connect(self._show_run_if_visible)
        self.form.changed.connect(self.refresh)
        self.form.submitted.connect(self._start)
        QShortcut(QKeySequence(Qt.Key.Key_F5), self, self._start)
        self._escape = QShortcut(QKeySequence(Qt.Key.Key_Escape), self, self.stop)
        self._failure = ""
        self._stopped_early = ""  # a sentence, if the report is of a run that did not finish
        self._games_shown = 0  # of the run under way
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
        if self._run and self.report:
            self.status.setText(_describe_progress(self._run))
        elif self.report:
            self.status.setText(self._stopped_early)
        else:
            self.status.setText(_describe_plan(next_plan) if next_plan else "")
        self.status.setVisible(bool(self.status.text()))
        shown = self.report.notices if self.report else ()  # the results have their own line
        notices = next_plan.notices if next_plan else ()
        show_notices(self.notices, [notice for notice in notices if notice not in shown])
        self.run_button.setText("Stop" if running else "Run")
        self.run_button.setEnabled(running or bool(plan))
        self.progress.setVisible(running)
        self._escape.setEnabled(running)

    def stop(self) -> None:
        """End the run, if there is one, and show the games that it played."""
        self._poll_timer.stop()
        self._show_timer.stop()
        if run := self._run:
            run.cancel()
            self._show_games_played()
            self._run = None
            if 0 < run.games_played < run.plan.games:
                self._stopped_early = (
                    f"Stopped after {run.games_played:,} of {run.plan.games:,} games. "
                    "The figures below are for the games that were played."
                )
        self.refresh()

    def _run_or_stop(self) -> None:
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
            self._games_shown = 0
            self.progress.setMaximum(self._run.plan.games)
            self._poll_timer.start()
            self._show_timer.start()
            self._poll_run()
        self.refresh()

    def _poll_run(self) -> None:
        """Show how far the run has got, and its report or failure once it ends."""
        if not (run := self._run):
            return
        try:
            run.poll()
        except CrewError as error:
            self._failure = str(error)
        self.progress.setValue(run.games_played)
        self.progress.setFormat(f"{run.games_played:,} of {run.plan.games:,}")
        if run.done:
            self.stop()

    def _show_run_if_visible(self) -> None:
        if self._run and self.isVisible():
            is_first_report = not self._games_shown
            self._show_games_played()
            if is_first_report:
                self.refresh()  # its warnings were about the last run's report
            else:
                self.status.setText(_describe_progress(self._run))

    def _show_games_played(self) -> None:
        """Show the run's report so far. Until it has played a game, the last run's report stays."""
        if self._run and self._run.games_played > self._games_shown:
            self._games_shown = self._run.games_played
            self._stopped_early = ""
            self.report = self._run.report()
            self.results.show_report(self.report)
