"""The Rules page, with a question box and the contents on the left, and the chosen entry on the right."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QScrollArea, QWidget

from crew_builder.cards.card import Card
from crew_builder.decks.problems import ProblemCode
from crew_builder.reference.entries import CARDS_GROUP, Reference, ReferenceEntry
from crew_builder.reference.search import MAX_QUESTION_LENGTH
from crew_builder.render import theme
from crew_builder.ui.editor import Editor
from crew_builder.ui.rules.article import make_article
from crew_builder.ui.rules.contents import ContentsList
from crew_builder.ui.rules.how_to_play import HOW_TO_PLAY, make_how_to_play
from crew_builder.ui.widgets import STRETCH, column, label, named, row

_MIN_LETTERS_FOR_GUIDE = len("how to")  # a shorter start, such as "how", may begin any question
_FOCUS_LINE_STYLE = f"""
QScrollArea {{ border-left: 2px solid transparent; padding-left: 6px; }}
QScrollArea:focus {{ border-left-color: {theme.ACCENT}; }}
"""


class QuestionBox(QLineEdit):
    """The box for a question. Up and Down move through the answers, and Escape clears it."""

    move_requested = Signal(int)

    def __init__(self) -> None:
        super().__init__(
            placeholderText="Ask a rules question, or name a card or keyword", maxLength=MAX_QUESTION_LENGTH
        )
        named(self, "Ask a rules question")
        self.setFont(theme.font(14))
        self.setFixedHeight(36)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Up):
            self.move_requested.emit(1 if event.key() == Qt.Key.Key_Down else -1)
        elif event.key() == Qt.Key.Key_Escape:
            self.clear()
        else:
            super().keyPressEvent(event)


class RulesPage(QWidget):
    """Answers questions from the rules reference, and lets the player browse its entries."""

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self._reference = Reference(editor.pool)
        self.entry: ReferenceEntry | None = None
        self.search, self.contents = QuestionBox(), ContentsList()
        self.contents.setFixedWidth(240)
        self.pane = named(QScrollArea(widgetResizable=True), "Answer")
        self.pane.setStyleSheet(_FOCUS_LINE_STYLE)
        body = row(self.contents, self.pane, gap=6, grow=self.pane)
        self.setLayout(column(self.search, body, gap=10, margins=(16, 12, 10, 8), grow=body))
        self.setFocusProxy(self.search)
        self.search.textChanged.connect(self._answer_question)
        self.search.move_requested.connect(self.contents.move_selection)
        self.search.returnPressed.connect(self._focus_answer)
        self.contents.activated.connect(self._focus_answer)
        self.contents.entry_chosen.connect(self._show_entry)
        editor.pool_changed.connect(self._follow_pool)
        self._answer_question()

    def _follow_pool(self) -> None:
        """Answer the same question from the new cards, and stay on the entry that is being read."""
        self._reference, entry = Reference(self._editor.pool), self.entry
        self._answer_question()
        if entry and (same_entry := self._reference.get(entry.id)):
            self._show_entry(same_entry)

    def show_answer(self, subject: Card | ProblemCode | str) -> None:
        """Show the entry for a card, a deck problem or a keyword. If there is none, search for it."""
        entry: ReferenceEntry | None
        if isinstance(subject, Card):
            entry = self._reference.for_card(subject)
        elif isinstance(subject, ProblemCode):
            entry = self._reference.for_problem(subject)
        else:
            entry = self._reference.for_keyword(subject)
        if entry:
            self.search.clear()
            self._show_entry(entry)
        else:
            self.search.setText(str(subject))

    def _answer_question(self) -> None:
        """List the answers to the typed question and show the best. With no question, list the contents."""
        if not (question := self.search.text().strip()):
            cards = sorted(
                (each for each in self._reference.entries if each.card), key=lambda each: each.title
            )
            self.contents.show_groups(
                {HOW_TO_PLAY.group: [HOW_TO_PLAY], **self._reference.groups, CARDS_GROUP: cards}
            )
            self._show_entry(HOW_TO_PLAY)
            return
        answers = self._reference.ask(question)
        if len(question) >= _MIN_LETTERS_FOR_GUIDE and HOW_TO_PLAY.title.lower().startswith(question.lower()):
            answers = [HOW_TO_PLAY, *answers]
        self.contents.show_answers(answers)
        if answers:
            self._show_entry(answers[0])
        else:
            self._show_no_match(question)

    def _show_entry(self, entry: ReferenceEntry) -> None:
        self.contents.select_entry(entry)
        if entry is not self.entry:
            self.entry = entry
            if entry is HOW_TO_PLAY:
                self._show_in_pane(make_how_to_play(self._editor.messages.table_page_requested.emit))
            else:
                self._show_in_pane(make_article(entry, self._reference, self._show_entry))

    def _show_no_match(self, question: str) -> None:
        self.entry = None
        title = label(f"Nothing matches “{question}”.", 18, bold=True, wrap=True)
        title.setMinimumWidth(1)  # one long word must not widen the pane
        hint = "Try other words, a keyword or a card's name. Escape brings back the contents."
        notice = QWidget()
        notice.setLayout(
            column(title, label(hint, 13, theme.MUTED, wrap=True), STRETCH, margins=(0, 6, 6, 0))
        )
        self._show_in_pane(notice)

    def _show_in_pane(self, widget: QWidget) -> None:
        if old_widget := self.pane.widget():
            if old_widget.isAncestorOf(self.focusWidget()):
                self.pane.setFocus()
            # Delete it later, because it may hold a link that is still handling its click.
            self.pane.takeWidget()
            old_widget.setParent(self)
            old_widget.deleteLater()
        self.pane.setWidget(widget)

    def _focus_answer(self) -> None:
        """Move the focus to the answer, so that the arrow keys scroll it and Tab reaches its links."""
        if self.entry:
            self.pane.setFocus()
