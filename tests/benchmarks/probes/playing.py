"""A window as a player finds it, and timed key presses."""

from time import perf_counter

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from crew_builder.garbage import finish_start_up
from crew_builder.ui.launch import make_window
from crew_builder.ui.startup_data import load_startup_data
from tests.benchmarks.probes.sample_pool import sample_pool
from tests.benchmarks.probes.watching import SETTLE_MS

_BETWEEN_KEYS_MS = 30
_PATIENCE = 10


def pause(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def open_window():
    window = make_window(load_startup_data(sample_pool()))
    window.show()
    finish_start_up()  # as the program does
    pause(SETTLE_MS)
    return window


def time_key(widget, key, paints):
    return time_event(lambda: QTest.keyClick(widget, key), paints)


def time_event(send, paints):
    """Seconds from a key or click to the end of the repaint that follows it."""
    pause(_BETWEEN_KEYS_MS)
    before, start = paints.count, perf_counter()
    send()
    while paints.count == before:
        QApplication.processEvents()
        assert perf_counter() - start < _PATIENCE, "nothing was repainted"
    return perf_counter() - start
