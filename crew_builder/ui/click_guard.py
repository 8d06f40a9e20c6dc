"""Keeps the second click of a double-click off anything that the first click moved under the pointer."""

from typing import NamedTuple, Protocol, runtime_checkable

from PySide6.QtCore import QEvent, QObject, QPoint, QTimer
from PySide6.QtGui import QMouseEvent, QWindow
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QApplication, QWidget

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_WATCHED_EVENTS = frozenset((*_PRESSES, QEvent.Type.MouseButtonRelease, QEvent.Type.Leave))


@runtime_checkable
class HasClickSubject(Protocol):
    """A widget that can come to stand for something new while its words stay the same."""

    def subject_at(self, point: QPoint) -> object:
        """Return a value that changes when a click at this point would mean something else."""


class _Click(NamedTuple):
    time: int  # when the button went down, so a slow first click cannot use up the interval
    point: QPoint
    target: list[object]


def _target_at(window: QObject, point: QPoint) -> list[object]:
    """Return the widget at a point of the screen, followed by whatever it and its parents show there."""
    top = next((each for each in QApplication.topLevelWidgets() if each.windowHandle() is window), None)
    widget = top and (top.childAt(top.mapFromGlobal(point)) or top)
    target: list[object] = [widget]
    while widget:
        if isinstance(widget, QAbstractButton):
            target.append(widget.text())
        elif isinstance(widget, QAbstractItemView):
            index = widget.indexAt(widget.viewport().mapFromGlobal(point))
            if target[0] is widget.viewport():  # not a heading or a scroll bar
                target.append(index.siblingAtColumn(0).data())
        if isinstance(widget, HasClickSubject):
            target.append(widget.subject_at(widget.mapFromGlobal(point)))
        widget = None if widget.isWindow() else widget.parentWidget()
    return target


class ClickGuard(QObject):
    """Drops a quick click in the same place as the last one, if something else is there by now.

    Widgets, the words on buttons and the names of rows are compared, and so is the subject of any
    widget that is a `HasClickSubject`.

    It filters each window, dialog and menu. A filter on the application would run for every event of
    every widget.
    """

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._last: _Click | None = None
        self._dropping = False
        self._watch_timer = QTimer(self, singleShot=True, interval=0)
        self._watch_timer.timeout.connect(self.watch_windows)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusWindowChanged.connect(self.watch_windows)

    def watch_windows(self) -> None:
        """Start filtering every window that exists now."""
        for window in QApplication.topLevelWindows():
            window.installEventFilter(self)  # Qt keeps one of each filter

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _WATCHED_EVENTS:
            return False
        self._watch_timer.start()  # a menu may be about to open, and menus never take the focus
        if not isinstance(event, QMouseEvent) or not isinstance(watched, QWindow):
            return False
        # Qt sends one press twice when it makes a double-click of it.
        if event.type() in _PRESSES and not (self._last and self._last.time == event.timestamp()):
            self._check_press(watched, event)
        return self._dropping

    def _check_press(self, window: QWindow, press: QMouseEvent) -> None:
        point, last, hints = press.globalPosition().toPoint(), self._last, QApplication.styleHints()
        click = _Click(press.timestamp(), point, _target_at(window, point))
        self._dropping = False
        if (
            last
            and 0 < click.time - last.time < hints.mouseDoubleClickInterval()
            and (point - last.point).manhattanLength() <= hints.startDragDistance()
            and click.target != last.target
        ):
            self._dropping = True
            click = click._replace(target=last.target)  # a third click is meant for the same thing
        self._last = click
