"""The few chances shown under the deck, and how the last edit changed them."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter

from crew_builder.errors import CrewError
from crew_builder.library.settings import Settings
from crew_builder.render import theme
from crew_builder.ui.editor import Editor
from crew_builder.ui.paint import PaintedWidget, paint_box, paint_text
from crew_builder.ui.widgets import tooltip
from crew_builder.words import percent

if TYPE_CHECKING:
    from crew_builder.odds.headline import HeadlineChance

_AFTER_START_MS, _AFTER_EDIT_MS = 150, 60  # the verdict is painted first
_COUNTING_SECONDS = (
    0.008  # a goal that is slow to count gets this long at a time, so the window stays responsive
)
_CHANGE_NOTE = "The small figure is what the last edit did, in points."


class HeadlineOdds(PaintedWidget):
    """A row of chances. They are worked out shortly after an edit, so that the edit is painted first."""

    def __init__(self, editor: Editor, settings: Settings) -> None:
        super().__init__()
        self._editor, self._settings = editor, settings
        self.chances: list[HeadlineChance] = []
        self.changes: dict[str, float] = {}
        self._empty_text = ""
        self._deck_before_edit = self._last_deck = editor.deck
        self.setFixedHeight(42)
        self.setAccessibleName("Leading odds")
        self._refresh_timer = QTimer(self, singleShot=True)
        self._refresh_timer.timeout.connect(self._refresh)
        editor.deck_changed.connect(self._follow_edit)
        editor.deck_opened.connect(self._forget_last_edit)
        editor.pool_changed.connect(self._forget_last_edit)

    def showEvent(self, event: object) -> None:
        self._refresh_timer.start(_AFTER_START_MS)

    def _follow_edit(self) -> None:
        if self._editor.deck.main != self._last_deck.main:
            self._deck_before_edit = self._last_deck
        self._last_deck = self._editor.deck
        if self.isVisible():
            self._refresh_timer.start(_AFTER_EDIT_MS)

    def _forget_last_edit(self) -> None:
        self._deck_before_edit = self._last_deck = self._editor.deck

    def _refresh(self) -> None:
        from crew_builder.decks.prepare import prepare_deck
        from crew_builder.odds.headline import count_headline_goals, headline_chances

        pool, second = self._editor.pool, self._settings.going_second
        deck, notices = prepare_deck(self._editor.deck)
        before = prepare_deck(self._deck_before_edit).deck
        if not all(
            count_headline_goals(each, pool, _COUNTING_SECONDS, second=second) for each in (deck, before)
        ):
            self._refresh_timer.start(1)
            return
        self.chances, self.changes = [], {}
        try:
            self.chances = headline_chances(deck, pool, second=second)
            old = {
                headline.assumes: headline.chance
                for headline in headline_chances(before, pool, second=second)
            }
            self.changes = {
                headline.assumes: headline.chance - old.get(headline.assumes, headline.chance)
                for headline in self.chances
            }
        except CrewError:
            self._empty_text = "Odds appear here as the deck grows"
        figures = [
            f"{headline.name}, {percent(headline.chance)}: {headline.assumes}" for headline in self.chances
        ]
        lines = "\n".join([*figures, *notices]) if figures else ""
        self.setToolTip(tooltip(f"{lines}\n{_CHANGE_NOTE}" if lines else ""))
        self.setAccessibleDescription(lines)
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if not self.chances:
            paint_text(painter, rect, self._empty_text, 12, theme.MUTED)
        width = (rect.width() + 4) / max(len(self.chances), 1)
        for number, headline in enumerate(self.chances):
            cell = QRectF(number * width, 0, width - 4, rect.height())
            paint_box(painter, cell, theme.SURFACE)
            paint_text(painter, cell.adjusted(7, 3, -2, -24), headline.name, 10, theme.MUTED)
            line = cell.adjusted(7, 18, -2, -3)
            line.setLeft(line.x() + paint_text(painter, line, percent(headline.chance), 14, bold=True) + 5)
            if abs(change := self.changes.get(headline.assumes, 0) * 100) >= 0.05:
                text = f"{change:+.1f}".replace("-", "−")
                paint_text(painter, line, text, 11, theme.GOOD if change > 0 else theme.DANGER)
