"""Loads the trainer's record when it is first needed, and saves new answers in rounds."""

from PySide6.QtCore import QObject, QTimer

from crew_builder.errors import CrewError
from crew_builder.trials.mulligans.record import TrainerAnswer, TrainerRecord
from crew_builder.ui.editor import Editor

# History is never trimmed, so a save for each answer would soon fill it with tiny documents.
SAVE_MS = 60_000


class RecordKeeper(QObject):
    """Keeps the record and the library in step. A save that fails is tried again."""

    def __init__(self, editor: Editor, parent: QObject) -> None:
        super().__init__(parent)
        self._editor = editor
        self._record = TrainerRecord(editor.library)
        self._is_loaded = False
        self._warnings: set[str] = set()
        self._save_timer = QTimer(self, singleShot=True, interval=SAVE_MS)
        self._save_timer.timeout.connect(self.save)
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
        """Add an answer for the open deck. It is saved within a minute."""
        self._record.add(self._editor.deck_id, self._editor.deck.name, answer)
        if not self._save_timer.isActive():
            self._save_timer.start()

    def save(self) -> None:
        self._save_timer.stop()
        try:
            self._record.save()
        except CrewError as error:
            self._warn_once(f"{error} Your latest answers in the trainer are not saved yet.")
            self._save_timer.start()

    def _save_before_closing(self) -> None:
        self.save()
        self._save_timer.stop()

    def _forget_loaded(self) -> None:
        """Load the record again when it is next shown: a restore or another copy may have added to it."""
        self._is_loaded = False

    def _warn_once(self, warning: str) -> None:
        if warning not in self._warnings:
            self._warnings.add(warning)
            self._editor.messages.warning_raised.emit(warning)
