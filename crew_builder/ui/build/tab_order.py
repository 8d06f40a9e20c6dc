"""Makes Tab follow the layout. Qt uses the order in which widgets were made, and many are made late."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


def set_reading_tab_order(*panels: QWidget) -> None:
    """Set the Tab order to go panel by panel, each from top to bottom and left to right."""
    stops = dict.fromkeys(stop for panel in panels for stop in _stops(panel))
    for first, second in pairwise(stops):
        QWidget.setTabOrder(first, second)


def _stops(widget: QWidget) -> Iterator[QWidget]:
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
        yield widget
        return
    parts = [each for each in widget.children() if isinstance(each, QWidget) and each.isVisible()]
    for part in sorted(parts, key=lambda each: (each.y(), each.x())):
        yield from _stops(part)
