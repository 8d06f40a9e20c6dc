"""Tab follows the layout. Qt's own order is that of making, and many parts here are made on first use."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


def tab_as_read(*panels: QWidget) -> None:
    """Panel by panel, each from its top to its foot."""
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
