"""A player who does as chance says with whatever is on show."""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QTabBar,
    QWidget,
)

from tests.player import LEFT, Player

KEYS = (
    "Up Down Down Left Right Return Return Space Tab Shift+Tab Home End PgUp PgDown Backspace Del "
    "+ - 0 1 2 3 Shift+Return Ctrl+Return Escape"
)
WORDS = ("a", "ed", "sell", "3", "12", "0", "<b>x</b>", "R&D", "=cmd", "a/b\\c", "[*]", "%1 {0}", '"', " ")
FOREIGN = ("デッキ", "سطح", "🎲🔥", "one\ntwo", "İß", "x" * 300)


def described(widget):
    words = widget.text() if isinstance(widget, QAbstractButton) else widget.accessibleName()
    return f"{type(widget).__name__} {words[:40]!r}"


class RandomPlayer(Player):
    """Clicks go through the window, so that Qt decides what they hit and what gets the focus."""

    def __init__(self, rng, note):
        self.rng, self.note = rng, note
        super().__init__()

    def click(self, widget, at=None, button=LEFT, how=QTest.mouseClick):
        _scroll_to(widget)
        at, top = at or widget.rect().center(), widget.window()
        self.note(f"{how.__name__} {button.name} {described(widget)} at {at.toTuple()}")
        how(top.windowHandle(), button, pos=widget.mapTo(top, at))
        self.settle()

    def press(self, keys):
        self.note(f"press {keys}")
        super().press(keys)

    def type(self, text):
        self.note(f"type {text!r}")
        for letter in text:
            QTest.keyClicks(QApplication.focusWidget() or self.window, letter)
        self.settle()

    def write(self):
        """Qt's test keyboard has only ASCII, so other scripts are pasted."""
        if self.rng.random() < 0.8:
            self.type(self.rng.choice(WORDS))
        else:
            QApplication.clipboard().setText(text := self.rng.choice(FOREIGN))
            self.note(f"copy {text[:20]!r}")
            self.press("Ctrl+V")

    def random_point(self, widget):
        area = widget.visibleRegion().boundingRect()
        across, down = self.rng.random(), self.rng.random()
        return area.topLeft() + QPoint(int(area.width() * across), int(area.height() * down))

    def any_key(self):
        self.press(self.rng.choice(KEYS.split()))

    def use_any_control(self, within):
        """Picks a kind of control first, or thirty chips would drown out one list."""
        kinds = {}
        for each in within.findChildren(QWidget):
            if _usable(each):
                kinds.setdefault(type(each), []).append(each)
        if kinds:
            weights = [len(each) ** 0.6 for each in kinds.values()]
            self.use(self.rng.choice(self.rng.choices(list(kinds.values()), weights)[0]))

    def use(self, widget):
        if isinstance(widget, QLineEdit | QPlainTextEdit | QAbstractSpinBox):
            self.click(widget)
            if self.rng.random() < 0.6:
                self.press("Ctrl+A")
            self.write()
            if self.rng.random() < 0.3:
                self.press("Return")
        elif isinstance(widget, QAbstractButton | QComboBox):
            self.click(widget)
        elif isinstance(widget, QTabBar):
            self.click_tab(widget, self.rng.randrange(widget.count()))
        else:
            self._use_surface(widget)

    def _use_surface(self, widget):
        for _ in range(8):  # a change of size climbs one layout at a time, and could move the point
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        _scroll_to(widget)
        surface = widget.viewport() if isinstance(widget, QAbstractScrollArea) else widget
        at, roll = self.random_point(surface), self.rng.random()
        if isinstance(widget, QAbstractItemView):
            for _ in range(8):
                if not widget.indexAt(at).isValid():
                    at = self.random_point(surface)
        self.note(f"point at {described(widget)}")
        QTest.mouseMove(surface.window().windowHandle(), surface.mapTo(surface.window(), at))
        if roll < 0.15:
            self.click(surface, at, how=QTest.mouseDClick)
        elif roll < 0.3:
            self.click(surface, at, Qt.MouseButton.RightButton)
        else:
            self.click(surface, at)
            while self.rng.random() < 0.5 and not QApplication.activePopupWidget():
                self.any_key()

    def pick_from(self, popup):
        if view := popup.findChild(QAbstractItemView) or (isinstance(popup, QAbstractItemView) and popup):
            self.note(f"pick from {described(view)}")
            for key in [Qt.Key.Key_Home, *[Qt.Key.Key_Down] * self.rng.randrange(6), Qt.Key.Key_Return]:
                QTest.keyClick(view, key)
        elif entries := [each for each in popup.actions() if each.isEnabled() and each.text()]:
            entry = self.rng.choice(entries)
            self.note(f"choose {entry.text()!r}")
            popup.setActiveAction(entry)
            if not entry.menu():
                QTest.keyClick(popup, Qt.Key.Key_Return)
        else:
            self.note("close a popup")
            popup.close()


def _scroll_to(widget):
    parent = widget
    while parent := parent.parentWidget():
        if isinstance(parent, QScrollArea):
            parent.ensureWidgetVisible(widget)


def _usable(widget):
    if not (widget.isVisible() and widget.isEnabled()) or widget.isWindow():
        return False
    if widget.testAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents):
        return False
    if isinstance(widget, QLabel):
        return "href" in widget.text()
    if isinstance(widget, QAbstractButton | QLineEdit | QComboBox | QTabBar | QAbstractScrollArea):
        return not isinstance(widget, QScrollArea)
    return type(widget).__module__.startswith("crew_builder") and not widget.findChild(QWidget)
