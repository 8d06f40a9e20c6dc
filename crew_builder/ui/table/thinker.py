"""Has a pilot think in a worker process, so that the window stays alive meanwhile."""

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer, Signal

from crew_builder.errors import CrewError
from crew_builder.pilots.practice import Practice, answer_question
from crew_builder.trials.workers import POLL_MS, Trial

# An attack always waits this long, or a quick answer would show that the rival had nothing to react with.
_REACTION_MS = 500


class Thinker(QObject):
    """Gets the answer to one question of a practice game at a time."""

    answered = Signal(list)  # the steps for `Practice.take_answer`
    failed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.failure = ""  # why the last question got no answer
        self._trial: Trial[list[int]] | None = None
        self._answers: list[list[int]] = []
        self._pause = QDeadlineTimer(0)
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self._poll)

    def think_about(self, practice: Practice | None) -> None:
        """Drop the question under way, whose answer would be stale, and take up this game's, if any."""
        self.stop()
        self.failure, self._answers = "", []
        if practice and (question := practice.question):
            self._trial = Trial(answer_question, practice.setup, [question], name="The pilot's moves")
            self._pause = QDeadlineTimer(_REACTION_MS if practice.awaits_reaction else 0)
            self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        if self._trial:
            self._trial.cancel()
            self._trial = None

    def _poll(self) -> None:
        try:
            self._answers += self._trial.poll() if self._trial else []
        except CrewError as error:
            self.stop()
            self.failure = str(error)
            self.failed.emit()
            return
        if self._answers and self._pause.hasExpired():
            self.stop()
            self.answered.emit(self._answers[0])
