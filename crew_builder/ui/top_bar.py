"""The bar over every page: the pages, whether the deck is saved, and the commonest actions."""

from collections.abc import Callable, Iterable

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFrame, QTabBar

from crew_builder.render import theme
from crew_builder.ui.editor import Editor
from crew_builder.ui.keys import key_name
from crew_builder.ui.widgets import STRETCH, button, label, named, row, set_text_color, tooltip


class TopBar(QFrame):
    """The page tabs, the Saved label, and the Undo, Redo, Paste and Export buttons."""

    def __init__(
        self, editor: Editor, pages: Iterable[str], paste: Callable[[], None], export: Callable[[], None]
    ) -> None:
        super().__init__()
        self._editor = editor
        self.setObjectName("bar")
        brand = label("CREW BUILDER", 14, theme.BRAND, bold=True)
        brand.setFixedWidth(190)
        self.pages = named(QTabBar(drawBase=False, expanding=False), "Pages", "pages")
        self.pages.setUsesScrollButtons(False)
        self.pages.setFont(theme.font(14, True))
        for title in pages:
            self.pages.addTab(title)
        self.saved = label("Saved", color=theme.MUTED)
        self.saved.setMargin(6)
        self.undo = button("Undo", editor.undo_group.undo)
        self.redo = button("Redo", editor.undo_group.redo)
        tip = f"Import the deck list on the clipboard ({key_name(QKeySequence.StandardKey.Paste)})"
        self.paste = button("Paste deck", paste, tip=tip)
        self.export = button("Export", export)
        buttons = (self.undo, self.redo, self.paste, self.export)
        self.setLayout(row(brand, self.pages, STRETCH, self.saved, *buttons, margins=(16, 0, 12, 0)))
        editor.saver.save_state_changed.connect(self._show_save_state)
        editor.undo_group.indexChanged.connect(self._show_undo_steps)
        self._show_undo_steps()
        self._show_save_state()

    def _show_save_state(self) -> None:
        failed = bool(self._editor.saver.failure) or not self._editor.saver.keeps_decks
        progress = "Saving…" if self._editor.saver.unsaved_decks else "Saved"
        text = "Not saved" if failed else progress
        if text != self.saved.text():
            self.saved.setText(text)
            set_text_color(self.saved, theme.DANGER if failed else theme.MUTED)

    def _show_undo_steps(self) -> None:
        steps = self._editor.undo_group
        for each, step in ((self.undo, steps.undoText()), (self.redo, steps.redoText())):
            each.setEnabled(bool(step))
            each.setToolTip(tooltip(f"{each.text()} {step}" if step else ""))
