"""The deck's leading odds, and how the last edit moved them."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter

from crew_builder.decks.prepare import prepare
from crew_builder.errors import CrewError
from crew_builder.library.settings import Settings
from crew_builder.render import theme
from crew_builder.ui.editor import Editor
from crew_builder.ui.paint import Canvas, plate, write
from crew_builder.ui.widgets import tooltip
from crew_builder.words import percent

if TYPE_CHECKING:
    from crew_builder.odds.headline import Lead

_AFTER_START_MS, _AFTER_EDIT_MS = 150, 60  # the verdict is painted first
_SLICE = 0.008  # seconds: a hard goal is counted between events


class Leads(Canvas):
    def __init__(self, editor: Editor, settings: Settings) -> None:
        super().__init__()
        self._editor, self._settings = editor, settings
        self.leads: list[Lead] = []
        self.moves: dict[str, float] = {}
        self._why_none = ""
        self._before = self._seen = editor.deck
        self.setFixedHeight(42)
        self.setAccessibleName("Leading odds")
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._work_out)
        editor.changed.connect(self._follow_edit)
        editor.opened.connect(self._follow_opening)

    def showEvent(self, event: object) -> None:
        self._soon.start(_AFTER_START_MS)

    def _follow_edit(self) -> None:
        if self._editor.deck.main != self._seen.main:
            self._before = self._seen
        self._seen = self._editor.deck
        if self.isVisible():
            self._soon.start(_AFTER_EDIT_MS)

    def _follow_opening(self) -> None:
        self._before = self._editor.deck

    def _work_out(self) -> None:
        from crew_builder.odds.headline import counted_yet, leading_numbers

        pool, second = self._editor.pool, self._settings.going_second
        deck, notices = prepare(self._editor.deck)
        before = prepare(self._before).deck
        if not all(counted_yet(each, pool, _SLICE, second=second) for each in (deck, before)):
            self._soon.start(1)
            return
        self.leads, self.moves = [], {}
        try:
            self.leads = leading_numbers(deck, pool, second=second)
            old = {lead.assumes: lead.chance for lead in leading_numbers(before, pool, second=second)}
            self.moves = {
                lead.assumes: lead.chance - old.get(lead.assumes, lead.chance) for lead in self.leads
            }
        except CrewError:
            self._why_none = "Odds appear here as the deck grows"
        figures = [f"{lead.name}, {percent(lead.chance)}: {lead.assumes}" for lead in self.leads]
        lines = "\n".join([*figures, *notices]) if figures else ""
        self.setToolTip(tooltip(lines and f"{lines}\nThe small figure is what the last edit did, in points."))
        self.setAccessibleDescription(lines)
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if not self.leads:
            write(painter, rect, self._why_none, 12, theme.MUTED)
        width = (rect.width() + 4) / max(len(self.leads), 1)
        for number, lead in enumerate(self.leads):
            cell = QRectF(number * width, 0, width - 4, rect.height())
            plate(painter, cell, theme.SURFACE)
            write(painter, cell.adjusted(7, 3, -2, -24), lead.name, 10, theme.MUTED)
            line = cell.adjusted(7, 18, -2, -3)
            line.setLeft(line.x() + write(painter, line, percent(lead.chance), 14, bold=True) + 5)
            if abs(move := self.moves.get(lead.assumes, 0) * 100) >= 0.05:
                text = f"{move:+.1f}".replace("-", "−")
                write(painter, line, text, 11, theme.GOOD if move > 0 else theme.DANGER)
