"""The pages after Build. Each is imported when it is first shown, so start-up never pays for it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

if TYPE_CHECKING:
    from crew_builder.ui.window import Window


def _hands(window: "Window") -> QWidget:
    from crew_builder.ui.hands.page import HandsPage

    return HandsPage(window.editor, window.settings)


def _odds(window: "Window") -> QWidget:
    from crew_builder.ui.odds.page import OddsPage

    return OddsPage(window.editor, window.settings)


PAGES: dict[str, Callable[["Window"], QWidget]] = {
    "Build": lambda window: window.build,
    "Hands": _hands,
    "Odds": _odds,
}
