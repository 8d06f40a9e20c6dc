"""What the menu bar holds."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtGui import QAction, QKeySequence

from crew_builder.ui.actions import SEPARATOR, Action, Menus
from crew_builder.ui.pages import PAGES

if TYPE_CHECKING:
    from crew_builder.ui.rules.page import RulesPage
    from crew_builder.ui.window import Window


def menus(window: "Window") -> Menus:
    key, shelf, pool = QKeySequence.StandardKey, window.shelf, window.build.pool

    def on_build_page(run: Callable[[], object]) -> Callable[[], object]:
        def go() -> None:
            window.show_page("Build")
            run()

        return go

    def on_shelf(run: Callable[[], object]) -> Callable[[], object]:
        return lambda: run() if shelf.isVisible() else on_build_page(run)()

    def find() -> None:
        if window.top.pages.currentIndex() != PAGES.index("Rules"):
            window.show_page("Build")
        search = pool.search if pool.isVisible() else cast("RulesPage", window.page("Rules")).search
        search.setFocus()
        search.selectAll()

    def shortcuts() -> None:
        from crew_builder.ui.help import show_shortcuts

        show_shortcuts(window, window.menu_actions)

    def about() -> None:
        from crew_builder.ui.help import show_about

        show_about(window, window.editor.pool)

    def update() -> None:
        from crew_builder.ui.card_update.dialog import update_cards

        update_cards(window)

    def history() -> None:
        from crew_builder.ui.versions.history import show_history

        show_history(window, window.editor)

    def compare() -> None:
        from crew_builder.ui.versions.compare import show_compare

        show_compare(window, window.editor)

    def restore() -> None:
        from crew_builder.ui.restore import show_restore

        show_restore(window, window.editor)

    pages = [Action(title, partial(window.show_page, title), f"Ctrl+{n}") for n, title in enumerate(PAGES, 1)]
    return {
        "&File": [
            Action("&New deck", shelf.new_deck, key.New),
            Action("&Open deck lists…", lambda: window.importer.open_files(), key.Open),
            Action("&Paste deck", lambda: window.importer.paste(), key.Paste),
            SEPARATOR,
            Action("&Copy deck list", lambda: window.exporter.copy(), "Ctrl+Shift+C"),
            Action("&Save deck list as…", lambda: window.exporter.save(), "Ctrl+S"),
            Action("&Tournament decklist…", lambda: window.exporter.save_sheet(), key.Print),
            Action("&Export…", window.top.export.click, "Ctrl+E"),
            SEPARATOR,
            Action("Export every deck to a &folder…", lambda: window.exporter.save_library()),
            Action("&Import a folder…", lambda: window.importer.open_folder()),
            Action("&Restore from a backup…", restore),
            SEPARATOR,
            Action("&Update cards…", update),
            SEPARATOR,
            Action("&Quit", window.close, "Ctrl+Q", role=QAction.MenuRole.QuitRole),
        ],
        "&Edit": [
            Action("&Undo", window.editor.undo.undo, key.Undo),
            Action("&Redo", window.editor.undo.redo, key.Redo),
            SEPARATOR,
            Action("&Find", find, key.Find),
            Action("Go to the deck &list", on_build_page(window.build.deck.list.setFocus), "Ctrl+G"),
            Action("Find a &deck", on_shelf(shelf.search.setFocus), "Ctrl+Shift+F"),
        ],
        "&Deck": [
            Action("Choose &Legends", on_build_page(window.build.choose_legends), "Ctrl+L"),
            Action("&Find Legends…", on_build_page(window.build.find_legends), "Ctrl+Shift+G"),
            Action("&History and versions…", history, "Ctrl+H", mac_keys="Ctrl+Y"),
            Action("&Compare decks…", compare, "Ctrl+K"),
            SEPARATOR,
            Action("&Rename", window.rename, "F2"),
            Action("D&uplicate", shelf.duplicate, "Ctrl+D"),
            Action("&Delete", shelf.delete),
            Action("Show d&eleted decks", on_shelf(shelf.deleted.click)),
        ],
        "&View": [
            *pages,
            SEPARATOR,
            Action("&Grid or table", lambda: pool.show_table(not pool.table_chip.isChecked()), "Ctrl+T"),
            Action("Fits my &Legends", pool.toggle_fits, "Ctrl+Shift+L"),
            Action("Large &card", lambda: shelf.card.setVisible(shelf.card.isHidden())),
        ],
        "&Help": [
            Action("&Keyboard shortcuts", shortcuts, "F1"),
            Action("&About Crew Builder", about, role=QAction.MenuRole.AboutRole),
        ],
    }
