"""The Odds page, with its Goals, Economy and Gig dice tabs."""

from collections.abc import Callable

from PySide6.QtWidgets import QStackedLayout, QTabBar, QWidget

from crew_builder.library.settings import Settings
from crew_builder.ui.editor import Editor
from crew_builder.ui.live_panel import in_scroll_area
from crew_builder.ui.odds.dice import DicePanel
from crew_builder.ui.odds.economy import EconomyPanel
from crew_builder.ui.odds.goals import GoalsPanel
from crew_builder.ui.widgets import column, named, row

_PANELS: dict[str, Callable[[Editor, Settings], QWidget]] = {
    "Goals": GoalsPanel,
    "Economy": EconomyPanel,
    "Gig dice": DicePanel,
}


class OddsPage(QWidget):
    """Holds the tabs, and creates each tab's panel when it is first shown."""

    def __init__(self, editor: Editor, settings: Settings) -> None:
        super().__init__()
        self._editor, self._settings = editor, settings
        self.tabs = named(QTabBar(drawBase=False, expanding=False), "Kinds of odds")
        self.panels: dict[str, QWidget] = {}
        self._scroll_areas: dict[str, QWidget] = {}
        self._stack = QStackedLayout()
        for title in _PANELS:
            self.tabs.addTab(title)
        self.setLayout(column(row(self.tabs, margins=(18, 8, 0, 0)), self._stack, gap=0, grow=self._stack))
        self.setFocusProxy(self.tabs)
        self.tabs.currentChanged.connect(self._show_tab)
        self._show_tab(0)

    def _show_tab(self, tab: int) -> None:
        title = list(_PANELS)[tab]
        if title not in self.panels:
            self.panels[title] = _PANELS[title](self._editor, self._settings)
            self._scroll_areas[title] = in_scroll_area(self.panels[title])
            self._stack.addWidget(self._scroll_areas[title])
        self._stack.setCurrentWidget(self._scroll_areas[title])
