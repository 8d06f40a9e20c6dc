"""Uses each feature once in a new window, and prints how long each took."""

import json
from functools import partial
from tempfile import TemporaryDirectory
from time import perf_counter
from unittest.mock import patch

from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QProgressDialog

from crew_builder.lists.write.text_lists import write_official
from crew_builder.ui import pages
from crew_builder.ui.launch import make_app
from crew_builder.ui.pages import PAGES
from tests.benchmarks.probes.playing import open_window, pause
from tests.benchmarks.samples import LONG_DECK

app = make_app()
window = open_window()
editor, library_panel, times = window.editor, window.library_panel, {}


def time(feature, use):
    """Until the window, or the dialog that opens, has been painted."""

    def finish():
        app.processEvents()
        times[feature] = perf_counter() - start

    def leave_dialog():
        if (dialog := app.activeModalWidget()) and not isinstance(dialog, QProgressDialog):
            finish()
            dialog.reject()

    pause(50)
    watch = QTimer(interval=1, timeout=leave_dialog)
    watch.start()
    start = perf_counter()
    use()
    watch.stop()
    if feature not in times:
        finish()


def choose(action):
    return window.menu_actions[action].trigger


def export_library():
    with (
        TemporaryDirectory() as folder,
        patch.object(QFileDialog, "getExistingDirectory", return_value=folder),
    ):
        time("export every deck", choose("Export every deck to a folder…"))


def sheet():
    from crew_builder.render.documents.sheet import sheet_pdf

    sheet_pdf(editor.deck, "", "", "a4", "")


def proxies():
    from crew_builder.render.documents.proxies import proxies_pdf

    proxies_pdf(editor.deck, "a4")


time("backup", editor.library.back_up)
for tab in PAGES[1:]:
    time(f"first opening of {tab.title}", partial(window.show_page, tab))
time("a rules question", partial(window.page(pages.rules).search.setText, "can a spent unit block"))
window.show_page(pages.table)
time("start a game", window.page(pages.table).deal_again)
window.show_page(pages.build)
time("switch deck", partial(library_panel.list.setCurrentIndex, library_panel.model.index(1)))
editor.open(editor.library.find(LONG_DECK).id)
time("library search, a key", partial(QTest.keyClick, library_panel.search, "j"))
library_panel.search.clear()
time("history", choose("History and versions…"))
time("compare", choose("Compare decks…"))
time("Find Legends", choose("Find Legends…"))
time("choose Legends", choose("Choose Legends"))
window.build.pool.stop_choosing()
time("copy the list", choose("Copy deck list"))
time("copy a picture", window.exporter.copy_picture)
time("decklist PDF", sheet)
time("proxies PDF", proxies)
export_library()
app.clipboard().setText(write_official(editor.deck).replace(LONG_DECK, "Pasted"))
time("paste a list", choose("Paste deck"))
print(json.dumps(times))
app.clipboard().clear()
window.close()
