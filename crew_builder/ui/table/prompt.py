"""The question at hand, with a button for each answer that is not on the table."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QPushButton, QScrollArea, QWidget

from crew_builder.render import theme
from crew_builder.ui.chips import place_in_lines
from crew_builder.ui.widgets import button, column, escape_menu_text, label, row, set_text_color

_GAP, _SIDE_MARGIN = 5, 12


class PromptAnswer(NamedTuple):
    """A button of the prompt, and what pressing it does."""

    text: str
    run: Callable[[], None]
    key: str = ""  # its shortcut; with none it gets the next digit


class Prompt(QFrame):
    """A question and a hint, over a button for each answer."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("box")
        self.setAccessibleName("Prompt")
        self.question = label(bold=True)
        self.hint = label(size=12, color=theme.SOFT, wrap=True)
        self.hint.setMinimumWidth(1)
        self.answers: Sequence[PromptAnswer] = ()
        self.buttons: list[QPushButton] = []
        self._usual_rect = QRect()
        self._max_bottom = 0
        self._button_area, self._scroll = QWidget(), QScrollArea()
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setWidget(self._button_area)
        self._button_area.setAutoFillBackground(False)
        self._text_row = row(self.question, self.hint, gap=10, grow=self.hint)
        self.setLayout(
            column(
                self._text_row, self._scroll, gap=_GAP, margins=(_SIDE_MARGIN, _GAP, 2, 1), grow=self._scroll
            )
        )
        for key in "123456789E":
            QShortcut(QKeySequence(key), self, partial(self._run_answer_for_key, key))

    def ask(self, question: str, hint: str, answers: Sequence[PromptAnswer], color: str = theme.TEXT) -> None:
        """Show a question in this colour, with its hint and answers."""
        numbers = iter("123456789")
        self.answers = [each._replace(key=each.key or next(numbers, "")) for each in answers]
        self.question.setText(question)
        set_text_color(self.question, color)
        self.hint.setText(hint)
        while len(self.buttons) < len(answers):
            self.buttons.append(button("", partial(self._run_answer, len(self.buttons))))
            self.buttons[-1].setParent(self._button_area)
        for place, each in enumerate(self.buttons):
            each.setVisible(place < len(answers))
            if place < len(answers):
                answer = self.answers[place]
                each.setText(escape_menu_text(answer.text) + (f"  ({answer.key})" if answer.key else ""))
        self._arrange()

    def place(self, usual_rect: QRect, max_bottom: int) -> None:
        """Take up `usual_rect`, and grow down as far as `max_bottom` if more room is needed."""
        self._usual_rect, self._max_bottom = usual_rect, max_bottom
        self._arrange()

    def _arrange(self) -> None:
        width = self._usual_rect.width() - 2 * _SIDE_MARGIN - 4
        shown = self.buttons[: len(self.answers)]
        for each in shown:
            each.resize(each.sizeHint().boundedTo(QSize(width, 99)))
        self._button_area.resize(width, place_in_lines(shown, width))
        needed = self._text_row.heightForWidth(width) + self._button_area.height() + 3 * _GAP
        height = min(max(needed, self._usual_rect.height()), self._max_bottom - self._usual_rect.y())
        self.setGeometry(QRect(self._usual_rect.topLeft(), QSize(self._usual_rect.width(), height)))

    def _run_answer(self, place: int) -> None:
        self.answers[place].run()

    def _run_answer_for_key(self, key: str) -> None:
        if answer := next((each for each in self.answers if each.key == key), None):
            answer.run()
