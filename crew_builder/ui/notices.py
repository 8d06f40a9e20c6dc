"""The toast and the banner, which tell the player something without stopping them."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QFrame, QWidget

from crew_builder.ui.widgets import button, label, row


class Toast(QFrame):
    """A message at the foot of the window that goes away by itself. It may have one button."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._window = parent
        self._run: Callable[[], object] = self.hide
        self.setObjectName("toast")
        self.text = label(wrap=True)
        self.action = button("", self._run_action, "small")
        self._row = row(self.text, self.action, gap=12, margins=(14, 9, 14, 9), grow=self.text)
        self.setLayout(self._row)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)

    def show_text(self, text: str, action: str = "", run: Callable[[], object] | None = None) -> None:
        """Show the text. With an `action`, also show a button with that text, which calls `run`."""
        self.text.setText(text)
        self.action.setText(action)
        self.action.setVisible(bool(action))
        self._run = run or self.hide
        wanted = self.text.fontMetrics().horizontalAdvance(text) + 36
        reading_ms = 3000 + 45 * len(text)
        if action:
            wanted += self.action.sizeHint().width() + 12
            reading_ms += 4000
        width = min(wanted, 640)
        height = self._row.totalHeightForWidth(width)
        self.setGeometry(
            (self._window.width() - width) // 2, self._window.height() - height - 24, width, height
        )
        self.show()
        self.raise_()
        self._timer.start(reading_ms)
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    def _run_action(self) -> None:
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

    def show_text(self, text: str) -> None:
        self.text.setText(text)
        self.setVisible(bool(text))
