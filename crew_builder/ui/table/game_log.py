"""The game's log, with what happened since the player's last choice picked out."""

from PySide6.QtGui import QColor, QFont, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from crew_builder.game.log import TURN, Event, tell
from crew_builder.game.view import View
from crew_builder.pilots.practice import Practice
from crew_builder.render import theme


def _style(color: str, bold: bool = False) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setForeground(QColor(color))
    style.setFontWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return style


def _shared_length(one: list[Event], other: list[Event]) -> int:
    """Return how many events two logs have in common at their start."""
    differences = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))


class Story(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False, tabChangesFocus=True)
        self.setAccessibleName("Log")
        self.setFont(theme.font(12))
        self._view: View | None = None
        self._entries: list[Event] = []

    def follow(self, practice: Practice | None) -> None:
        """Only the lines that differ are rewritten, so an undo is as quick as a move."""
        view = practice.view if practice else None
        if view and view is self._view:  # the same game, whose log only grows
            same = len(self._entries)
            entries = self._entries + view.events(same)
        else:
            entries = view.events() if view else []
            same = _shared_length(entries, self._entries)
        cursor = QTextCursor(self.document().findBlockByNumber(same))
        cursor.beginEditBlock()
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        start = cursor.position()
        for entry in entries[same:]:
            mine, line = entry.seat == 0, tell(entry, 0)
            heading = _style(theme.ACCENT if mine else theme.RIVAL, bold=True)
            cursor.insertText(
                f"{line}\n", heading if entry.kind is TURN else _style(theme.TEXT if mine else theme.SOFT)
            )
        cursor.endEditBlock()
        self._view, self._entries = view, entries
        cursor.setPosition(start, QTextCursor.MoveMode.KeepAnchor)
        fresh = QTextEdit.ExtraSelection()
        fresh.cursor, fresh.format = cursor, QTextCharFormat()
        fresh.format.setBackground(QColor(theme.LINE))
        self.setExtraSelections([fresh])
        self.moveCursor(QTextCursor.MoveOperation.End)
