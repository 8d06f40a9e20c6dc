"""The question at hand, with a button for each answer that is not on the table."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QPushButton, QScrollArea, QWidget

from crew_builder.render import theme
from crew_builder.ui.widgets import STRETCH, button, column, label, literal, row


class Answer(NamedTuple):
    text: str
    run: Callable[[], None]
    key: str = ""  # otherwise its number


class Prompt(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("box")
        self.setAccessibleName("Prompt")
        self.question = label(bold=True)
        self.hint = label(size=12, color=theme.SOFT)
        self.hint.setMinimumWidth(1)
        self.answers: Sequence[Answer] = ()
        self.buttons: list[QPushButton] = []
        self._row = row(STRETCH, gap=5)
        inner = QWidget()
        inner.setLayout(self._row)
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setWidget(inner)
        inner.setAutoFillBackground(False)
        words = row(self.question, self.hint, gap=10, grow=self.hint)
        self.setLayout(column(words, self._scroll, gap=1, margins=(12, 5, 8, 1), grow=self._scroll))
        for key in "123456789E":
            QShortcut(QKeySequence(key), self, partial(self._press, key))

    def ask(self, question: str, hint: str, answers: Sequence[Answer]) -> None:
        numbers = iter("123456789")
        self.answers = [each._replace(key=each.key or next(numbers, "")) for each in answers]
        self.question.setText(question)
        self.hint.setText(hint)
        while len(self.buttons) < len(answers):
            self.buttons.append(button("", partial(self._run, len(self.buttons))))
            self._row.insertWidget(len(self.buttons) - 1, self.buttons[-1])
        for at, each in enumerate(self.buttons):
            each.setVisible(at < len(answers))
            if at < len(answers):
                answer = self.answers[at]
                each.setText(literal(answer.text) + (f"  ({answer.key})" if answer.key else ""))

    def _run(self, at: int) -> None:
        self.answers[at].run()

    def _press(self, key: str) -> None:
        if answer := next((each for each in self.answers if each.key == key), None):
            answer.run()
