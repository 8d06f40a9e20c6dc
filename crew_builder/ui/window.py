"""The main window."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QShowEvent
from PySide6.QtWidgets import QMainWindow, QSplitter, QStackedWidget, QWidget

from crew_builder.garbage import making_lasting_objects
from crew_builder.library.settings import Settings
from crew_builder.ui import pages
from crew_builder.ui.actions import fill_menu_bar
from crew_builder.ui.build.page import BuildPage
from crew_builder.ui.click_guard import ClickGuard
from crew_builder.ui.editor import Editor
from crew_builder.ui.keys import MenuKeysFirst
from crew_builder.ui.layout import SavedLayout
from crew_builder.ui.library.panel import LibraryPanel
from crew_builder.ui.menus import menus
from crew_builder.ui.pages import PAGES, PageTab, PageWidget
from crew_builder.ui.top_bar import TopBar
from crew_builder.ui.widgets import ask_player, column, escape_menu_text, frame, popup_menu
from crew_builder.words import listed

if TYPE_CHECKING:
    from crew_builder.cards.card import Card
    from crew_builder.decks.hands import Deal
    from crew_builder.ui.import_export.exporter import Exporter
    from crew_builder.ui.import_export.importer import Importer
    from crew_builder.ui.notices import Banner, Toast

_MOST_WARNINGS = 4


class Window(QMainWindow):
    """Holds the top bar, the library panel and the pages, and answers what they ask for."""

    def __init__(self, editor: Editor, settings: Settings) -> None:
        super().__init__()
        self.editor, self.settings = editor, settings
        self._page_widgets: dict[PageTab[QWidget], QWidget] = {}
        self._save_failure_shown = False
        self.top = TopBar(editor, [tab.title for tab in PAGES], self._paste_deck, self._open_export_menu)
        self.library_panel = LibraryPanel(editor)
        self._stack = QStackedWidget()
        self.splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
        self.splitter.addWidget(self.library_panel)
        self.splitter.addWidget(self._stack)
        self._column = column(self.top, self.splitter, gap=0, grow=self.splitter)
        self.setCentralWidget(frame("", self._column))
        self.build: BuildPage = self.page(pages.build)
        self.menu_actions = fill_menu_bar(self.menuBar(), menus(self))
        self._menu_keys = MenuKeysFirst(self, self.menu_actions.values())
        self._click_guard = ClickGuard(self)
        self._saved_layout = SavedLayout(settings, self.splitter, self.library_panel, self.build)
        self.setAcceptDrops(True)
        self._connect_signals()
        self._show_title()
        self._label_undo_actions()
        self.show_page(pages.build)
        self._saved_layout.restore()
        self.library_panel.large_card.show_card(self.build.pool.card)
        QTimer.singleShot(3000, self, self._back_up)

    def _connect_signals(self) -> None:
        editor, messages = self.editor, self.editor.messages
        self.top.pages.currentChanged.connect(lambda number: self.show_page(PAGES[number]))
        self.library_panel.rename_requested.connect(self.rename)
        self.library_panel.undoable_toast_requested.connect(self.show_toast)
        self.build.pool.search.pasted_list.connect(self._paste_deck)
        messages.toast_requested.connect(self.show_toast)
        messages.warning_raised.connect(self.show_warning)
        messages.rules_requested.connect(self._look_up)
        messages.hand_play_requested.connect(self._play_hand)
        messages.build_page_requested.connect(lambda: self.show_page(pages.build))
        messages.table_page_requested.connect(lambda: self.show_page(pages.table))
        editor.saver.save_state_changed.connect(self._show_save_failure)
        editor.deck_changed.connect(self._show_title)
        editor.undo_group.indexChanged.connect(self._label_undo_actions)

    @cached_property
    def importer(self) -> "Importer":
        from crew_builder.ui.import_export.importer import Importer

        return Importer(self, self.editor, self.settings, self.build.deck)

    @cached_property
    def exporter(self) -> "Exporter":
        from crew_builder.ui.import_export.exporter import Exporter

        return Exporter(self, self.editor, self.settings)

    @cached_property
    def toast(self) -> "Toast":
        from crew_builder.ui.notices import Toast

        return Toast(self)

    @cached_property
    def warning_banner(self) -> "Banner":
        return self._add_banner("Dismiss")

    @cached_property
    def failure_banner(self) -> "Banner":
        return self._add_banner("Export every deck…", lambda: self.exporter.save_library())

    @property
    def current_page(self) -> PageTab[QWidget]:
        return PAGES[self.top.pages.currentIndex()]

    def page(self, tab: PageTab[PageWidget]) -> PageWidget:
        """Return a page's widget, which is made when it is first asked for."""
        if tab not in self._page_widgets:
            with making_lasting_objects():
                self._page_widgets[tab] = tab.make(self.editor, self.settings)
            self._stack.addWidget(self._page_widgets[tab])
        return cast(PageWidget, self._page_widgets[tab])

    def show_page(self, tab: PageTab[PageWidget]) -> PageWidget:
        """Bring a page to the front, and return its widget."""
        self.library_panel.setVisible(tab.shows_library)
        page = self.page(tab)
        self._stack.setCurrentWidget(page)
        self.top.pages.setCurrentIndex(PAGES.index(tab))
        if not self.top.pages.hasFocus():
            page.setFocus()
        return page

    def rename(self) -> None:
        self.show_page(pages.build).deck.start_renaming()

    def show_toast(self, text: str, action: str = "", run: Callable[[], object] | None = None) -> None:
        self.toast.show_text(text, action, run)

    def show_warning(self, text: str) -> None:
        """Add a line to the banner, which keeps its last few lines until it is dismissed."""
        earlier = [] if self.warning_banner.isHidden() else self.warning_banner.text.text().splitlines()
        lines = list(dict.fromkeys([*earlier, text]))
        self.warning_banner.show_text("\n".join(lines[-_MOST_WARNINGS:]))

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._menu_keys)
        self._click_guard.watch_windows()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasUrls() or event.mimeData().hasText())

    def dropEvent(self, event: QDropEvent) -> None:
        data = event.mimeData()
        files, text = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()], data.text()
        # A dialog opened during the drop would hold up the program that the drag came from.
        QTimer.singleShot(
            0, self, lambda: self.importer.import_paths(files) if files else self.importer.import_text(text)
        )

    def closeEvent(self, event: QCloseEvent) -> None:
        self.editor.saver.save_now()
        if unsaved := self.editor.decks_at_risk:
            names = listed(f"“{deck.name}”" for deck in unsaved)
            text = f"The last edits to {names} are not saved. {self.editor.saver.failure}".strip()
            if ask_player(self, "Not saved", text, "Quit and lose them", "Keep working") == "Keep working":
                event.ignore()
                return
        self.editor.messages.window_closing.emit()
        self._saved_layout.save(self.editor.deck_id)
        self._back_up()

    def _add_banner(self, action: str, run: Callable[[], object] | None = None) -> "Banner":
        from crew_builder.ui.notices import Banner

        banner = Banner(action, run)
        self._column.insertWidget(1, banner)
        return banner

    def _play_hand(self, dealt: "Deal") -> None:
        self.show_page(pages.table).carry_over(dealt)

    def _look_up(self, subject: "Card | str") -> None:
        self.show_page(pages.rules).show_answer(subject)

    def _paste_deck(self) -> None:
        self.importer.paste()

    def _open_export_menu(self) -> None:
        menu = popup_menu(self)
        self.exporter.fill_menu(menu)
        corner = self.top.export.rect().bottomRight() + QPoint(-menu.sizeHint().width(), 4)
        menu.popup(self.top.export.mapToGlobal(corner))

    def _show_title(self) -> None:
        # Qt reads [*] in a title as its own placeholder, unless it is doubled.
        name = " ".join(self.editor.deck.name[:100].split()).replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name} – Crew Builder")

    def _label_undo_actions(self) -> None:
        steps = self.editor.undo_group
        for verb, step in (("Undo", steps.undoText()), ("Redo", steps.redoText())):
            self.menu_actions[verb].setText(f"&{verb} {escape_menu_text(step[:80])}".strip())
            self.menu_actions[verb].setEnabled(bool(step))

    def _show_save_failure(self) -> None:
        if failure := self.editor.saver.failure:
            self.failure_banner.show_text(
                f"{failure} Your edits are still here, and saving is tried again until it works."
            )
        elif self._save_failure_shown:  # the banner is not made until it is needed
            self.failure_banner.hide()
        self._save_failure_shown = bool(failure)

    def _back_up(self) -> None:
        self.editor.library.back_up()
