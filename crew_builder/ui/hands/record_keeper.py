"""Loads the trainer's record when it is first needed, and saves each new answer at once."""

from PySide6.QtCore import QObject, QTimer

from crew_builder.errors import CrewError
from crew_builder.trials.mulligans.record import TrainerAnswer, TrainerRecord
from crew_builder.ui.editor import Editor

RETRY_MS = 1500


class RecordKeeper(QObject):
    """Keeps the record and the library in step. A save that fails is tried again."""

    def __init__(self, editor: Editor, parent: QObject) -> None:
        super().__init__(parent)
        self._editor = editor
        self._record = TrainerRecord(editor.library)
        self._is_loaded = False
        self._warnings: set[str] = set()
        self._retry_timer = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._retry_timer.timeout.connect(self._save)
        editor.saver.library_changed.connect(self._forget_loaded)
        editor.messages.window_closing.connect(self._save_before_closing)

    @property
    def record(self) -> TrainerRecord:
        if not self._is_loaded:
            self._is_loaded = True
            try:
                failures = self._record.load()
            except CrewError as error:
                failures = [str(error)]
            if failures:
                self._warn_once(f"Part of the trainer's record is left out. {failures[0]}")
        return self._record

    def add(self, answer: TrainerAnswer) -> None:
        """Add an answer for the open deck, and save it."""
        self._record.add(self._editor.deck_id, self._editor.deck.name, answer)
        self._save()

    def _save(self) -> None:
        self._retry_timer.stop()
        try:
            self._record.save()
        except CrewError as error:
            self._warn_once(f"{error} Your latest answers in the trainer are not saved yet.")
            self._retry_timer.start()

    def _save_before_closing(self) -> None:
        self._save()
        self._retry_timer.stop()

    def _forget_loaded(self) -> None:
        """Load the record again when it is next shown: a restore or another copy may have added to it."""
        self._is_loaded = False

    def _warn_once(self, warning: str) -> None:
        if warning not in self._warnings:
            self._warnings.add(warning)
            self._editor.messages.warning_raised.emit(warning)
