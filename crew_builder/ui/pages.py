"""The pages after Build. Each is imported when it is first shown, so start-up never pays for it."""

from importlib import import_module

from PySide6.QtWidgets import QWidget

from crew_builder.library.settings import Settings
from crew_builder.ui.editor import Editor

PAGES = ("Build", "Hands", "Odds", "Table", "Batch", "Rules")
WITHOUT_SHELF = ("Table",)


def make_page(title: str, editor: Editor, settings: Settings) -> QWidget:
    """The page `Odds` is `OddsPage` in `ui/odds/page.py`."""
    kind = getattr(import_module(f"crew_builder.ui.{title.lower()}.page"), f"{title}Page")
    page: QWidget = kind(editor, settings)
    return page
