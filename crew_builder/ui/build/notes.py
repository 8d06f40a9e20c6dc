"""The box for the deck's notes."""

from dataclasses import replace

from PySide6.QtCore import QEvent
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from crew_builder.ui.editor import Editor
from crew_builder.ui.widgets import is_undo_key


class NotesBox(QPlainTextEdit):
    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self._shown = ""
        self.setAccessibleName("Notes")
        self.setPlaceholderText("Plans, match-ups, sideboard swaps…")
        self.setUndoRedoEnabled(False)
        self.setTabChangesFocus(True)
        self.textChanged.connect(self._save_text)

    def refresh(self) -> None:
        if self._editor.deck.notes != self._shown:
            self._shown = self._editor.deck.notes
            self.blockSignals(True)
            self.setPlainText(self._shown)
            self.moveCursor(QTextCursor.MoveOperation.End)
            self.blockSignals(False)

    def event(self, event: QEvent) -> bool:
        return False if is_undo_key(event) else super().event(event)

    def _save_text(self) -> None:
        self._shown = self.toPlainText()
        self._editor.edit("Edit notes", replace(self._editor.deck, notes=self._shown), typing=True)
