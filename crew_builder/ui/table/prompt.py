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

_GAP, _SIDE = 5, 12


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
        self.hint = label(size=12, color=theme.SOFT, wrap=True)
        self.hint.setMinimumWidth(1)
        self.answers: Sequence[Answer] = ()
        self.buttons: list[QPushButton] = []
        self._home, self._floor = QRect(), 0
        self._inner, self._scroll = QWidget(), QScrollArea()
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setWidget(self._inner)
        self._inner.setAutoFillBackground(False)
        self._words = row(self.question, self.hint, gap=10, grow=self.hint)
        self.setLayout(
            column(self._words, self._scroll, gap=_GAP, margins=(_SIDE, _GAP, 2, 1), grow=self._scroll)
        )
        for key in "123456789E":
            QShortcut(QKeySequence(key), self, partial(self._press, key))

    def ask(self, question: str, hint: str, answers: Sequence[Answer], ink: str = theme.TEXT) -> None:
        numbers = iter("123456789")
        self.answers = [each._replace(key=each.key or next(numbers, "")) for each in answers]
        self.question.setText(question)
        set_text_color(self.question, ink)
        self.hint.setText(hint)
        while len(self.buttons) < len(answers):
            self.buttons.append(button("", partial(self._run, len(self.buttons))))
            self.buttons[-1].setParent(self._inner)
        for at, each in enumerate(self.buttons):
            each.setVisible(at < len(answers))
            if at < len(answers):
                answer = self.answers[at]
                each.setText(escape_menu_text(answer.text) + (f"  ({answer.key})" if answer.key else ""))
        self._fit()

    def place(self, home: QRect, floor: int) -> None:
        """When `home` is too small for the words and buttons, it grows down as far as `floor`."""
        self._home, self._floor = home, floor
        self._fit()

    def _fit(self) -> None:
        width = self._home.width() - 2 * _SIDE - 4
        shown = self.buttons[: len(self.answers)]
        for each in shown:
            each.resize(each.sizeHint().boundedTo(QSize(width, 99)))
        self._inner.resize(width, place_in_lines(shown, width))
        needed = self._words.heightForWidth(width) + self._inner.height() + 3 * _GAP
        height = min(max(needed, self._home.height()), self._floor - self._home.y())
        self.setGeometry(QRect(self._home.topLeft(), QSize(self._home.width(), height)))

    def _run(self, at: int) -> None:
        self.answers[at].run()

    def _press(self, key: str) -> None:
        if answer := next((each for each in self.answers if each.key == key), None):
            answer.run()
