"""A base class and helpers for the pages that work out figures about the open deck."""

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
    """A panel that refreshes when the open deck changes, but only while it is visible."""

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self.editor = editor
        # The edit is painted first, and a burst of edits is worked out once.
        self._soon = QTimer(self, singleShot=True, interval=1)
        self._soon.timeout.connect(self.refresh)
        editor.deck_changed.connect(self._refresh_if_visible)
        editor.pool_changed.connect(self.follow_pool)

    def refresh(self) -> None:
        """Work out the figures for the open deck, and show them."""
        raise NotImplementedError

    def follow_pool(self) -> None:
        """Switch to the editor's new cards at once, even while hidden, so that no old card is kept."""
        self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _refresh_if_visible(self) -> None:
        if self.isVisible():
            self._soon.start()


def notice_label() -> QLabel:
    """Make a hidden label for `show_notices` to fill."""
    notices = label(size=12, color=theme.WARNING, wrap=True)
    notices.setMinimumWidth(1)  # a deck's name may be one long word
    notices.hide()
    return notices


def show_notices(notices_label: QLabel, notices: Iterable[str]) -> None:
    """Show the notices in the label, or hide it if there are none."""
    notices_label.setText(" ".join(shorten(notice, _LONGEST_NOTICE, placeholder="…") for notice in notices))
    notices_label.setVisible(bool(notices_label.text()))


def in_scroll_area(panel: QWidget) -> QScrollArea:
    """Wrap the panel in a scroll area."""
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # it shows no focus, and scrolls to what Tab reaches in it
    area.setWidget(panel)
    return area
