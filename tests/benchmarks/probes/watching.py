"""Seeing when a widget has been painted. Both sides of a launch load this, so it imports little."""

import os

from PySide6.QtCore import QEvent, QObject, QTimer

SETTLE_MS = 1500


class Paints(QObject):
    def __init__(self, widget, first=None):
        super().__init__(widget)
        self.count, self._first = 0, first
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.count += 1
            if self.count == 1 and self._first:
                QTimer.singleShot(0, self._first)  # runs once the whole window is painted
        return False


def report_launch(window, widget, wait):
    """Prints a line when painted; `wait` ms later, prints resident kB and closes."""

    def painted():
        print("painted", flush=True)
        QTimer.singleShot(wait, leave)

    def leave():
        if wait:
            os.system(f"ps -o rss= -p {os.getpid()}")
        window.close()

    Paints(widget, painted)
