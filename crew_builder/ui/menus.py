"""The table of everything in the menu bar."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QLineEdit

from crew_builder.ui import pages
from crew_builder.ui.actions import SEPARATOR, MenuItem, MenuTable
from crew_builder.ui.pages import PAGES

if TYPE_CHECKING:
    from crew_builder.ui.window import Window


def menus(window: "Window") -> MenuTable:
    """Return each menu's actions. A dialog is imported only when its action is chosen."""
    key, library_panel, pool = QKeySequence.StandardKey, window.library_panel, window.build.pool

    def on_build_page(run: Callable[[], object]) -> Callable[[], object]:
        def run_on_build_page() -> None:
            window.show_page(pages.build)
            run()

        return run_on_build_page

    def with_library_shown(run: Callable[[], object]) -> Callable[[], object]:
        return lambda: run() if library_panel.isVisible() else on_build_page(run)()

    def find() -> None:
        search: QLineEdit
        if window.current_page is pages.rules:
            search = window.page(pages.rules).search
        else:
            search = window.show_page(pages.build).pool.search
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

        update_cards(window, window.editor)

    def history() -> None:
        from crew_builder.ui.versions.history import show_history

        show_history(window, window.editor)

    def compare() -> None:
        from crew_builder.ui.versions.compare import show_compare

        show_compare(window, window.editor)

    def restore() -> None:
        from crew_builder.ui.restore import show_restore

        show_restore(window, window.editor)

    page_actions = [
        MenuItem(tab.title, partial(window.show_page, tab), f"Ctrl+{number}")
        for number, tab in enumerate(PAGES, 1)
    ]
    return {
        "&File": [
            MenuItem("&New deck", library_panel.new_deck, key.New),
            MenuItem("&Open deck lists…", lambda: window.importer.open_files(), key.Open),
            MenuItem("&Paste deck", lambda: window.importer.paste(), key.Paste),
            SEPARATOR,
            MenuItem("&Copy deck list", lambda: window.exporter.copy(), "Ctrl+Shift+C"),
            MenuItem("&Save deck list as…", lambda: window.exporter.save(), "Ctrl+S"),
            MenuItem("&Tournament decklist…", lambda: window.exporter.save_sheet(), key.Print),
            MenuItem("&Export…", window.top.export.click, "Ctrl+E"),
            SEPARATOR,
            MenuItem("Export every deck to a &folder…", lambda: window.exporter.save_library()),
            MenuItem("&Import a folder…", lambda: window.importer.open_folder()),
            MenuItem("&Restore from a backup…", restore),
            SEPARATOR,
            MenuItem("&Update cards…", update),
            SEPARATOR,
            MenuItem("&Quit", window.close, "Ctrl+Q", role=QAction.MenuRole.QuitRole),
        ],
        "&Edit": [
            MenuItem("&Undo", window.editor.undo_group.undo, key.Undo),
            MenuItem("&Redo", window.editor.undo_group.redo, key.Redo),
            SEPARATOR,
            MenuItem("&Find", find, key.Find),
            MenuItem("Go to the deck &list", on_build_page(window.build.deck.list.setFocus), "Ctrl+G"),
            MenuItem("Find a &deck", with_library_shown(library_panel.search.setFocus), "Ctrl+Shift+F"),
        ],
        "&Deck": [
            MenuItem("Choose &Legends", on_build_page(window.build.choose_legends), "Ctrl+L"),
            MenuItem("&Find Legends…", on_build_page(window.build.find_legends), "Ctrl+Shift+G"),
            MenuItem("&History and versions…", history, "Ctrl+H", mac_keys="Ctrl+Y"),
            MenuItem("&Compare decks…", compare, "Ctrl+K"),
            SEPARATOR,
            MenuItem("&Rename", window.rename, "F2"),
            MenuItem("D&uplicate", library_panel.duplicate, "Ctrl+D"),
            MenuItem("&Delete", library_panel.delete),
            MenuItem("Show d&eleted decks", with_library_shown(library_panel.deleted.click)),
        ],
        "&View": [
            *page_actions,
            SEPARATOR,
            MenuItem("&Grid or table", lambda: pool.show_table(not pool.table_chip.isChecked()), "Ctrl+T"),
            MenuItem("Fits my &Legends", pool.toggle_fits, "Ctrl+Shift+L"),
            MenuItem(
                "Large &card",
                lambda: library_panel.large_card.setVisible(library_panel.large_card.isHidden()),
            ),
        ],
        "&Help": [
            MenuItem("&Keyboard shortcuts", shortcuts, "F1"),
            MenuItem("&About Crew Builder", about, role=QAction.MenuRole.AboutRole),
        ],
    }
