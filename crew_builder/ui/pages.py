"""The window's pages, in the order of their tabs. To add a page, add one function marked with `@_page`.

Each function imports its page's module only when it is called, so start-up pays only for Build.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Generic, TypeVar

from PySide6.QtWidgets import QWidget

from crew_builder.library.settings import Settings
from crew_builder.ui.editor import Editor

if TYPE_CHECKING:  # only the pages whose own methods the window calls
    from crew_builder.ui.build.page import BuildPage
    from crew_builder.ui.rules.page import RulesPage
    from crew_builder.ui.table.page import TablePage

PageWidget = TypeVar("PageWidget", bound=QWidget, covariant=True)
_Maker = Callable[[Editor, Settings], PageWidget]


class PageTab(Generic[PageWidget]):
    """A page's title, and how to make its widget."""

    def __init__(self, title: str, make: _Maker[PageWidget], shows_library: bool) -> None:
        self.title, self.make, self.shows_library = title, make, shows_library


PAGES: list[PageTab[QWidget]] = []


def _page(title: str, *, shows_library: bool = True) -> Callable[[_Maker[PageWidget]], PageTab[PageWidget]]:
    """Turn the function that makes a page into a `PageTab`, and add that to `PAGES`."""

    def add(make: _Maker[PageWidget]) -> PageTab[PageWidget]:
        tab = PageTab(title, make, shows_library)
        PAGES.append(tab)
        return tab

    return add


@_page("Build")
def build(editor: Editor, settings: Settings) -> "BuildPage":
    from crew_builder.ui.build.page import BuildPage

    return BuildPage(editor, settings)


@_page("Hands")
def hands(editor: Editor, settings: Settings) -> QWidget:
    from crew_builder.ui.hands.page import HandsPage

    return HandsPage(editor, settings)


@_page("Odds")
def odds(editor: Editor, settings: Settings) -> QWidget:
    from crew_builder.ui.odds.page import OddsPage

    return OddsPage(editor, settings)


@_page("Table", shows_library=False)
def table(editor: Editor, settings: Settings) -> "TablePage":
    from crew_builder.ui.table.page import TablePage

    return TablePage(editor, settings)


@_page("Batch")
def batch(editor: Editor, settings: Settings) -> QWidget:
    from crew_builder.ui.batch.page import BatchPage

    return BatchPage(editor)


@_page("Rules")
def rules(editor: Editor, settings: Settings) -> "RulesPage":
    from crew_builder.ui.rules.page import RulesPage

    return RulesPage(editor)
