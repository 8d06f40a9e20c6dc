"""A panel whose figures follow the open deck, but are worked out only while it is seen."""

from collections.abc import Iterable
from textwrap import shorten

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLabel, QScrollArea, QWidget

from crew_builder.render import theme
from crew_builder.ui.editor import Editor
from crew_builder.ui.widgets import label

_LONGEST_NOTICE = 400  # characters; only a very long name makes a notice so long


class LivePanel(QWidget):
    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self.editor = editor
        # The edit is painted first, and a burst of edits is worked out once.
        self._soon = QTimer(self, singleShot=True, interval=1)
        self._soon.timeout.connect(self.refresh)
        editor.changed.connect(self._follow)

    def refresh(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _follow(self) -> None:
        if self.isVisible():
            self._soon.start()


def notice_label() -> QLabel:
    """A place for `show_notices`."""
    notices = label(size=12, color=theme.WARNING, wrap=True)
    notices.setMinimumWidth(1)  # a deck's name may be one long word
    notices.hide()
    return notices


def show_notices(place: QLabel, notices: Iterable[str]) -> None:
    place.setText(" ".join(shorten(notice, _LONGEST_NOTICE, placeholder="…") for notice in notices))
    place.setVisible(bool(place.text()))


def scrolling(panel: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # it shows no focus, and scrolls to what Tab reaches in it
    area.setWidget(panel)
    return area
