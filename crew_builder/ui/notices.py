"""Telling the player something without stopping them."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QFrame, QWidget

from crew_builder.ui.widgets import button, label, row


class Toast(QFrame):
    """A passing message over the foot of the window, with at most one thing to do about it."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._over = parent
        self._run: Callable[[], object] = self.hide
        self.setObjectName("toast")
        self.text = label(wrap=True)
        self.action = button("", self._act, "small")
        self._row = row(self.text, self.action, gap=12, margins=(14, 9, 14, 9), grow=self.text)
        self.setLayout(self._row)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)

    def say(self, text: str, action: str = "", run: Callable[[], object] | None = None) -> None:
        self.text.setText(text)
        self.action.setText(action)
        self.action.setVisible(bool(action))
        self._run = run or self.hide
        wanted = self.text.fontMetrics().horizontalAdvance(text) + 36
        width = min(wanted + (self.action.sizeHint().width() + 12) * bool(action), 640)
        height = self._row.totalHeightForWidth(width)
        self.setGeometry((self._over.width() - width) // 2, self._over.height() - height - 24, width, height)
        self.show()
        self.raise_()
        self._timer.start(3000 + 45 * len(text) + 4000 * bool(action))
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    def _act(self) -> None:
        self.hide()
        self._run()


class Banner(QFrame):
    """A message that stays until it is dismissed or stops being true."""

    def __init__(self, action: str, run: Callable[[], object] | None = None) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.text = label(wrap=True)
        self.action = button(action, run or self.hide, "small")
        self.setLayout(row(self.text, self.action, margins=(16, 8, 16, 8), grow=self.text))
        self.hide()

    def say(self, text: str) -> None:
        self.text.setText(text)
        self.setVisible(bool(text))
