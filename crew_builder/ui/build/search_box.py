"""The search box, and the text box that it shares with the deck's name."""

import re
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication, QKeyEvent, QKeySequence, QPaintEvent
from PySide6.QtWidgets import QLineEdit

from crew_builder.render import theme
from crew_builder.ui.keys import is_enter
from crew_builder.ui.paint import RIGHT, paint_text, smooth_painter
from crew_builder.ui.widgets import is_undo_key, tooltip

if TYPE_CHECKING:
    from crew_builder.cards.search import Query

_FILTERS = re.compile(r'.*(\w[:<>=!]+("[^"]*"|[^\s"]+)|\)(?=\s|$))\s*')
_HELP = """Words match names, tags and text. You can also type:
c:red,blue   t:unit   ram<=2   cost>=5   power>7
kw:blocker   tag:merc   sell:yes   r:epic   indeck
-t:gear   (c:red or c:green)   "a phrase\""""


class DeckLineEdit(QLineEdit):
    """A text box that leaves Undo to the deck, and a pasted list to the importer."""

    pasted_list = Signal()

    def event(self, event: QEvent) -> bool:
        return False if is_undo_key(event) else super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste) and _is_deck_list(
            QGuiApplication.clipboard().text()
        ):
            self.pasted_list.emit()
        else:
            super().keyPressEvent(event)


class SearchBox(DeckLineEdit):
    """Underlines what the search does not understand, and passes Enter, Up and Down to the results."""

    entered = Signal(QKeyEvent)
    stepped = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._query: Query | None = None
        self._hint = ""
        self.setAccessibleName("Search cards")
        self.setPlaceholderText("Search cards")
        self.setToolTip(tooltip(_HELP))
        self.setFont(theme.font(14))
        self.setFixedHeight(36)

    def explain(self, query: "Query | None", hint: str) -> None:
        """Show the query's first mistake beside the text, or else the hint."""
        self._query, self._hint = query, hint
        self.setAccessibleDescription(query.mistakes[0].message if query and query.mistakes else hint)
        self.update()

    def select_words(self) -> None:
        """Select the words after the last filter, so that typing replaces only those."""
        filters = _FILTERS.match(self.text())
        start = filters.end() if filters else 0
        if start < len(self.text()):
            self.setSelection(start, len(self.text()) - start)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.entered.emit(event)
        elif event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Up):
            self.stepped.emit(1 if event.key() == Qt.Key.Key_Down else -1)
        elif event.key() == Qt.Key.Key_Escape and self.text():
            self.clear()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        misreads = self._query.mistakes if self._query else ()
        text, advance = self.text(), self.fontMetrics().horizontalAdvance
        cursor = self.cursorRect().center() + QPoint(1, 0)
        left = cursor.x() - advance(text[: self.cursorPosition()])
        with smooth_painter(self) as painter:
            for misread in misreads:
                start, end = advance(text[: misread.start]), advance(text[: misread.end])
                mark = QRectF(left + start, self.height() - 9, max(end - start, 6), 2)
                painter.fillRect(mark, QColor(theme.WARNING))
            room = QRectF(self.rect()).adjusted(
                left + advance(text or self.placeholderText()) + 20, 0, -12, 0
            )
            if room.width() > 60:
                note, color = (misreads[0].message, theme.WARNING) if misreads else (self._hint, theme.MUTED)
                paint_text(painter, room, note, 12, color, align=RIGHT)


def _is_deck_list(text: str) -> bool:
    """Say whether pasted text is a deck list, a link or JSON. A name such as `[EU] Heist` is not."""
    return "\n" in text.strip() or bool(re.match(r'\s*(https?://|\{\s*"|\[\s*[{"])', text))
