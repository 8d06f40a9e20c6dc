"""The Rules page: ask or browse on the left, read on the right."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QScrollArea, QWidget

from crew_builder.cards.card import Card
from crew_builder.decks.problems import ProblemCode
from crew_builder.reference.entries import CARDS_GROUP, Reference, ReferenceEntry
from crew_builder.reference.search import MAX_QUESTION_LENGTH
from crew_builder.render import theme
from crew_builder.ui.editor import Editor
from crew_builder.ui.rules.article import article
from crew_builder.ui.rules.contents import Contents
from crew_builder.ui.rules.how_to_play import HOW_TO_PLAY, how_to_play
from crew_builder.ui.widgets import STRETCH, column, label, named, row

_FOCUS_LINE = f"""
QScrollArea {{ border-left: 2px solid transparent; padding-left: 6px; }}
QScrollArea:focus {{ border-left-color: {theme.ACCENT}; }}
"""


class QuestionBox(QLineEdit):
    stepped = Signal(int)

    def __init__(self) -> None:
        super().__init__(
            placeholderText="Ask a rules question, or name a card or keyword", maxLength=MAX_QUESTION_LENGTH
        )
        named(self, "Ask a rules question")
        self.setFont(theme.font(14))
        self.setFixedHeight(36)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Up):
            self.stepped.emit(1 if event.key() == Qt.Key.Key_Down else -1)
        elif event.key() == Qt.Key.Key_Escape:
            self.clear()
        else:
            super().keyPressEvent(event)


class RulesPage(QWidget):
    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self._reference = Reference(editor.pool)
        self.entry: ReferenceEntry | None = None
        self.search, self.contents = QuestionBox(), Contents()
        self.contents.setFixedWidth(240)
        self.pane = named(QScrollArea(widgetResizable=True), "Answer")
        self.pane.setStyleSheet(_FOCUS_LINE)
        body = row(self.contents, self.pane, gap=6, grow=self.pane)
        self.setLayout(column(self.search, body, gap=10, margins=(16, 12, 10, 8), grow=body))
        self.setFocusProxy(self.search)
        self.search.textChanged.connect(self._answer)
        self.search.stepped.connect(self.contents.step)
        self.search.returnPressed.connect(self._go_to_answer)
        self.contents.activated.connect(self._go_to_answer)
        self.contents.chosen.connect(self._read)
        editor.pool_changed.connect(self._follow_pool)
        self._answer()

    def _follow_pool(self) -> None:
        """Answer the same question from the new cards, and stay on the entry that is being read."""
        self._reference, entry = Reference(self._editor.pool), self.entry
        self._answer()
        if entry and (same_entry := self._reference.get(entry.id)):
            self._read(same_entry)

    def show_answer(self, subject: Card | ProblemCode | str) -> None:
        entry: ReferenceEntry | None
        if isinstance(subject, Card):
            entry = self._reference.for_card(subject)
        elif isinstance(subject, ProblemCode):
            entry = self._reference.for_problem(subject)
        else:
            entry = self._reference.for_keyword(subject)
        if entry:
            self.search.clear()
            self._read(entry)
        else:
            self.search.setText(str(subject))

    def _answer(self) -> None:
        if not (words := self.search.text().strip()):
            cards = sorted(
                (each for each in self._reference.entries if each.card), key=lambda each: each.title
            )
            self.contents.show_groups(
                {HOW_TO_PLAY.group: [HOW_TO_PLAY], **self._reference.groups, CARDS_GROUP: cards}
            )
            self._read(HOW_TO_PLAY)
            return
        answers = self._reference.ask(words)
        if len(words) > 5 and HOW_TO_PLAY.title.lower().startswith(words.lower()):
            answers = [HOW_TO_PLAY, *answers]
        self.contents.show_answers(answers)
        if answers:
            self._read(answers[0])
        else:
            self._say_no_match(words)

    def _read(self, entry: ReferenceEntry) -> None:
        self.contents.mark(entry)
        if entry is not self.entry:
            self.entry = entry
            if entry is HOW_TO_PLAY:
                self._show(how_to_play(self._editor.messages.table_page_requested.emit))
            else:
                self._show(article(entry, self._reference, self._read))

    def _say_no_match(self, words: str) -> None:
        self.entry = None
        title = label(f"Nothing matches “{words}”.", 18, bold=True, wrap=True)
        title.setMinimumWidth(1)  # one long word must not widen the pane
        hint = "Try other words, a keyword or a card's name. Escape brings back the contents."
        notice = QWidget()
        notice.setLayout(
            column(title, label(hint, 13, theme.MUTED, wrap=True), STRETCH, margins=(0, 6, 6, 0))
        )
        self._show(notice)

    def _show(self, reading: QWidget) -> None:
        if old := self.pane.widget():
            if old.isAncestorOf(self.focusWidget()):
                self.pane.setFocus()
            # The link that was just clicked is in it, and is still handling the click.
            self.pane.takeWidget()
            old.setParent(self)
            old.deleteLater()
        self.pane.setWidget(reading)

    def _go_to_answer(self) -> None:
        """Arrows then scroll the answer, and Tab reaches its links."""
        if self.entry:
            self.pane.setFocus()
