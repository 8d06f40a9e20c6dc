"""The main window: it holds the parts together."""

from collections.abc import Callable
from copy import copy
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QShowEvent
from PySide6.QtWidgets import QMainWindow, QSplitter, QStackedWidget, QWidget

from crew_builder.library.settings import Settings
from crew_builder.ui.actions import fill_menu_bar
from crew_builder.ui.build.headline_odds import Leads
from crew_builder.ui.build.page import BuildPage
from crew_builder.ui.click_guard import ClickGuard
from crew_builder.ui.editor import Editor
from crew_builder.ui.keys import MenuKeysFirst
from crew_builder.ui.layout import remember_layout, restore_layout
from crew_builder.ui.library.panel import Shelf
from crew_builder.ui.menus import menus
from crew_builder.ui.pages import PAGES, WITHOUT_SHELF, make_page
from crew_builder.ui.top_bar import TopBar
from crew_builder.ui.widgets import ask, column, frame, literal, popup
from crew_builder.words import listed

if TYPE_CHECKING:
    from crew_builder.cards.card import Card
    from crew_builder.decks.hands import Deal
    from crew_builder.ui.import_export.exporter import Exporter
    from crew_builder.ui.import_export.importer import Importer
    from crew_builder.ui.notices import Banner, Toast
    from crew_builder.ui.rules.page import RulesPage
    from crew_builder.ui.table.page import TablePage


class Window(QMainWindow):
    def __init__(self, editor: Editor, settings: Settings) -> None:
        super().__init__()
        self.editor, self.settings = editor, settings
        self._settings_at_start = copy(settings)
        self.top = TopBar(editor, PAGES, self._paste, self._export_menu)
        self.shelf = Shelf(editor)
        self.build: BuildPage = BuildPage(editor)
        self.leads = Leads(editor, settings)
        self.build.deck.add_figures(self.leads)
        self._pages: dict[str, QWidget] = {}
        self._stack = QStackedWidget()
        self.splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
        self.splitter.addWidget(self.shelf)
        self.splitter.addWidget(self._stack)
        self._column = column(self.top, self.splitter, gap=0, grow=self.splitter)
        self.setCentralWidget(frame("", self._column))
        self.menu_actions = fill_menu_bar(self.menuBar(), menus(self))
        self._menu_keys = MenuKeysFirst(self, self.menu_actions.values())
        self._click_guard = ClickGuard(self)
        self.setAcceptDrops(True)

        self.top.pages.currentChanged.connect(lambda tab: self.show_page(PAGES[tab]))
        self.shelf.made.connect(lambda: self.show_page("Build"))
        self.shelf.rename_asked.connect(self.rename)
        self.shelf.undoable.connect(self.say)
        self.build.pool.search.pasted_list.connect(self._paste)
        editor.said.connect(self.say)
        editor.asked.connect(self._look_up)
        editor.page_wanted.connect(self.show_page)
        editor.noticed.connect(self.notify)
        editor.stored.connect(self._show_failure)
        editor.changed.connect(self._show_title)
        editor.undo.indexChanged.connect(self._name_steps)
        self._show_title()
        self._name_steps()
        self.show_page("Build")
        restore_layout(self)
        self.shelf.card.show_card(self.build.pool.card)
        QTimer.singleShot(3000, self, self._back_up)

    @cached_property
    def importer(self) -> "Importer":
        from crew_builder.ui.import_export.importer import Importer

        return Importer(self, self.editor, self.settings)

    @cached_property
    def exporter(self) -> "Exporter":
        from crew_builder.ui.import_export.exporter import Exporter

        return Exporter(self, self.editor, self.settings)

    @cached_property
    def toast(self) -> "Toast":
        from crew_builder.ui.notices import Toast

        return Toast(self)

    @cached_property
    def notice(self) -> "Banner":
        return self._banner("Dismiss")

    @cached_property
    def failure(self) -> "Banner":
        return self._banner("Export every deck…", lambda: self.exporter.save_library())

    def page(self, title: str) -> QWidget:
        if title not in self._pages:
            page = self.build if title == "Build" else make_page(title, self.editor, self.settings)
            self._pages[title] = page
            self._stack.addWidget(page)
            if played := getattr(page, "played", None):
                played.connect(self._play_hand)
        return self._pages[title]

    def show_page(self, title: str) -> None:
        self.shelf.setVisible(title not in WITHOUT_SHELF)
        self._stack.setCurrentWidget(self.page(title))
        self.top.pages.setCurrentIndex(PAGES.index(title))
        if not self.top.pages.hasFocus():
            self.page(title).setFocus()

    def rename(self) -> None:
        self.show_page("Build")
        self.build.deck.start_renaming()

    def say(self, text: str, action: str = "", run: Callable[[], object] | None = None) -> None:
        self.toast.say(text, action, run)

    def notify(self, text: str) -> None:
        """News about stored decks stays until it is dismissed."""
        earlier = [] if self.notice.isHidden() else self.notice.text.text().splitlines()
        self.notice.say("\n".join(list(dict.fromkeys([*earlier, text]))[-4:]))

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
            0, self, lambda: self.importer.take_paths(files) if files else self.importer.take_text(text)
        )

    def closeEvent(self, event: QCloseEvent) -> None:
        self.editor.store()
        if unsaved := self.editor.at_risk:
            names = listed(f"“{deck.name}”" for deck in unsaved)
            text = f"The last edits to {names} are not saved. {self.editor.failure}".strip()
            if ask(self, "Not saved", text, "Quit and lose them", "Keep working") == "Keep working":
                event.ignore()
                return
        for part in (self.editor, *self._pages.values()):
            getattr(part, "stop", lambda: None)()
        remember_layout(self, self._settings_at_start)
        self._back_up()

    def _banner(self, action: str, run: Callable[[], object] | None = None) -> "Banner":
        from crew_builder.ui.notices import Banner

        banner = Banner(action, run)
        self._column.insertWidget(1, banner)
        return banner

    def _play_hand(self, dealt: "Deal") -> None:
        self.show_page("Table")
        cast("TablePage", self.page("Table")).carry_over(dealt)

    def _look_up(self, subject: "Card | str") -> None:
        self.show_page("Rules")
        cast("RulesPage", self.page("Rules")).show_answer(subject)

    def _paste(self) -> None:
        self.importer.paste()

    def _export_menu(self) -> None:
        menu = popup(self)
        self.exporter.fill_menu(menu)
        corner = self.top.export.rect().bottomRight() + QPoint(-menu.sizeHint().width(), 4)
        menu.popup(self.top.export.mapToGlobal(corner))

    def _show_title(self) -> None:
        # Qt reads [*] in a title as its own placeholder, unless it is doubled.
        name = " ".join(self.editor.deck.name[:100].split()).replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name} – Crew Builder")

    def _name_steps(self) -> None:
        steps = self.editor.undo
        for verb, step in (("Undo", steps.undoText()), ("Redo", steps.redoText())):
            self.menu_actions[verb].setText(f"&{verb} {literal(step[:80])}".strip())
            self.menu_actions[verb].setEnabled(bool(step))

    def _show_failure(self) -> None:
        if failure := self.editor.failure:
            self.failure.say(
                f"{failure} Your edits are still here, and saving is tried again until it works."
            )
        elif "failure" in vars(self):
            self.failure.hide()

    def _back_up(self) -> None:
        self.editor.library.back_up()
