"""Drives the window as a player would: with clicks and keys."""

import sys

from PySide6.QtCore import QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLabel, QLineEdit
from shiboken6 import isValid

from crew_builder.ui.face_grid import footer_rect
from crew_builder.ui.launch import make_window
from tests.decks_for_tests import card

LEFT = Qt.MouseButton.LeftButton
HISTORY_KEYS = "Ctrl+Y" if sys.platform == "darwin" else "Ctrl+H"


class Player:
    def __init__(self):
        self.start()

    def start(self):
        self.window = make_window()
        self.editor, self.pool, self.panel = (
            self.window.editor,
            self.window.build.pool,
            self.window.build.deck,
        )
        self.window.resize(1440, 900)
        self.window.show()
        self.focus_window()

    def focus_window(self):
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)
        self.settle()

    def quit(self):
        assert self.window.close()
        self.editor.library.close()
        self.window.deleteLater()
        self.settle()

    def restart(self):
        self.quit()
        self.start()

    def settle(self):
        QTest.qWait(1)

    @property
    def deck(self):
        return self.editor.deck

    @property
    def toast_text(self):
        return self.window.toast.text.text() if self.window.toast.isVisible() else ""

    @property
    def verdict(self):
        """All that the verdict box shows."""
        return self.words(self.panel.verdict)

    @property
    def offered(self):
        return [each.full_name for each in self.pool.model.cards]

    def words(self, widget):
        return "\n".join(each.text() for each in widget.findChildren(QLabel) if each.isVisible())

    def click(self, widget, at=None):
        assert widget.isVisible()
        QTest.mouseClick(widget, LEFT, pos=at or widget.rect().center())
        self.settle()

    def click_quickly(self, widget, at=None, times=2, gap=60):
        """Clicks one point of the screen, `gap` ms apart by the events' clock. Qt decides what each hits."""
        QTest.qWait(20)  # nested layouts take a few rounds to put the widget in its place
        point = widget.mapToGlobal(at or widget.rect().center())
        for number in range(times):
            top = QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window
            where = (top.windowHandle(), LEFT, Qt.KeyboardModifier.NoModifier, top.mapFromGlobal(point))
            QTest.mousePress(*where, gap if number else 1000)
            QTest.mouseRelease(*where, 10)
            QTest.qWait(20)

    def click_button(self, text, within=None):
        buttons = (within or self.window).findChildren(QAbstractButton)
        self.click(next(each for each in buttons if each.isVisible() and each.text().startswith(text)))

    def click_row(self, view, row):
        view.doItemsLayout()
        view.scrollTo(view.model().index(row, 0))
        self.click(view.viewport(), view.visualRect(view.model().index(row, 0)).center())

    def click_tab(self, tabs, number):
        self.click(tabs, tabs.tabRect(number).center())

    def press(self, keys):
        combination = QKeySequence(keys)[0]
        target = QApplication.focusWidget() or self.window
        QTest.keyClick(target, combination.key(), combination.keyboardModifiers())
        self.settle()

    def press_in_window(self, keys):
        """As `press`, but by the whole path of a real key: to the window, and from there to the focus."""
        combination = QKeySequence(keys)[0]
        QTest.keyClick(self.window.windowHandle(), combination.key(), combination.keyboardModifiers())
        self.settle()

    def type(self, text):
        for letter in text:
            QTest.keyClicks(QApplication.focusWidget(), letter)
        self.settle()

    def search(self, text):
        self.press("Ctrl+F")
        self.press("Backspace")
        self.type(text)

    def add(self, name, copies=1, keys="Return"):
        self.search(name)
        for _ in range(copies):
            self.press(keys)

    def tile(self, name):
        row = self.pool.model.cards.index(card(name))
        self.pool.grid.lay_out_to(row)
        self.pool.grid.scrollTo(self.pool.model.index(row, 0))
        return self.pool.grid.visualRect(self.pool.model.index(row, 0))

    def click_footer(self, name, offset):
        self.click(
            self.pool.grid.viewport(), footer_rect(self.tile(name)).center().toPoint() + QPoint(offset, 0)
        )

    def choose(self, text):
        """From the menu that is open, or the submenu of it that is."""
        menu = QApplication.activePopupWidget()
        action = next(each for each in menu.actions() if each.text().replace("&", "").startswith(text))
        self.click(menu, menu.actionGeometry(action).center())

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.click(self.window.top.paste)

    def drop(self, widget, data, at=None):
        at, copy, plain = (
            at or widget.rect().center(),
            Qt.DropAction.CopyAction,
            Qt.KeyboardModifier.NoModifier,
        )
        enter = QDragEnterEvent(QPointF(at), copy, data, LEFT, plain)
        QApplication.sendEvent(widget, enter)
        assert enter.isAccepted()
        QApplication.sendEvent(widget, QDropEvent(QPointF(at), copy, data, LEFT, plain))
        self.settle()

    def in_dialog(self, opener, *steps):
        """Each step gets the next dialog that `opener` brings up. Returns what the steps return."""
        results, waiting, failures = [], list(steps), []
        already_open = QApplication.activeModalWidget()

        def answer():
            if (dialog := QApplication.activeModalWidget()) is already_open:
                return
            if dialog and waiting:
                try:
                    results.append(waiting.pop(0)(dialog))
                except Exception as failure:
                    failures.append(failure)
                    dialog.reject()
            elif dialog:
                failures.append(AssertionError(f"unexpected dialog: {self.words(dialog)}"))
                dialog.reject()

        timer = QTimer(interval=10)
        timer.timeout.connect(answer)
        timer.start()
        opener()
        for _ in range(100):
            if waiting and not failures:
                QTest.qWait(10)
        timer.stop()
        if failures:
            raise failures[0]
        assert not waiting, "no dialog came up"
        if isValid(self.window) and self.window.isVisible():
            self.focus_window()
        return results

    def answering(self, text):
        """A dialog step: clicks a button, and gives the dialog's words."""

        def step(dialog):
            words = self.words(dialog)
            self.click_button(text, dialog)
            return words

        return step

    def naming(self, *paths):
        """A dialog step: types file names."""

        def step(dialog):
            assert isinstance(dialog, QFileDialog)
            dialog.setDirectory(str(paths[0].parent))
            names = " ".join(f'"{path.name}"' for path in paths) if paths[1:] else paths[0].name
            dialog.findChild(QLineEdit, "fileNameEdit").setText(names)
            dialog.accept()

        return step
