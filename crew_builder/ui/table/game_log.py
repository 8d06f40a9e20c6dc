"""The game's log, with what happened since the player's last choice picked out."""

from PySide6.QtGui import QColor, QFont, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from crew_builder.game.log import TURN, Event, tell
from crew_builder.game.view import View
from crew_builder.pilots.practice import Practice
from crew_builder.render import theme


def _text_format(color: str, bold: bool = False) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setForeground(QColor(color))
    style.setFontWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return style


def _shared_length(one: list[Event], other: list[Event]) -> int:
    """Return how many events two logs have in common at their start."""
    differences = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))


class GameLog(QPlainTextEdit):
    """The events of the game as the player knows them, one to a line."""

    def __init__(self) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False, tabChangesFocus=True)
        self.setAccessibleName("Log")
        self.setFont(theme.font(12))
        self._view: View | None = None
        self._events: list[Event] = []
        self._highlight_start = 0

    def show_game(self, practice: Practice | None, *, same_move: bool = False) -> None:
        """Show a game's log. Only the lines that differ are rewritten, so an undo is as quick as a move.

        The new lines are highlighted. With `same_move`, those that were highlighted stay so.
        """
        view = practice.view if practice else None
        if view and view is self._view:  # the same game, whose log only grows
            unchanged = len(self._events)
            events = self._events + view.events(unchanged)
        else:
            events = view.events() if view else []
            unchanged = _shared_length(events, self._events)
        cursor = QTextCursor(self.document().findBlockByNumber(unchanged))
        cursor.beginEditBlock()
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        if not same_move:
            self._highlight_start = cursor.position()
        for event in events[unchanged:]:
            mine = event.seat == 0
            line = tell(event, 0)
            heading = _text_format(theme.ACCENT if mine else theme.RIVAL, bold=True)
            cursor.insertText(
                f"{line}\n",
                heading if event.kind is TURN else _text_format(theme.TEXT if mine else theme.SOFT),
            )
        cursor.endEditBlock()
        self._view, self._events = view, events
        cursor.setPosition(self._highlight_start, QTextCursor.MoveMode.KeepAnchor)
        highlight = QTextEdit.ExtraSelection()
        highlight.cursor, highlight.format = cursor, QTextCharFormat()
        highlight.format.setBackground(QColor(theme.LINE))
        self.setExtraSelections([highlight])
        self.moveCursor(QTextCursor.MoveOperation.End)
