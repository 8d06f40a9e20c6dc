"""Makes common widgets and layouts, in such a way that players' text is never read as markup."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QColor, QKeyEvent, QKeySequence, QPalette, QShortcut
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from crew_builder.render import theme
from crew_builder.ui.keys import is_enter

_Widget = TypeVar("_Widget", bound=QWidget)
STRETCH = None
LayoutPart = QWidget | QLayout | None
Margins = tuple[int, int, int, int]


def label(
    text: str = "", size: int = 13, color: str = theme.TEXT, *, bold: bool = False, wrap: bool = False
) -> QLabel:
    """Make a label that shows its text as plain text. `size` is in pixels."""
    widget = QLabel(text)
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setFont(theme.font(size, bold))
    widget.setWordWrap(wrap)
    set_text_color(widget, color)
    return widget


def set_text_color(widget: QWidget, color: str) -> None:
    palette = widget.palette()
    palette.setColor(QPalette.ColorRole.WindowText, QColor(color))
    widget.setPalette(palette)


class _Button(QPushButton):
    """A button that Enter presses when it has the focus, even in a dialog with another default button."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.click()
        else:
            super().keyPressEvent(event)


def button(text: str, run: Callable[[], object], style_name: str = "", tip: str = "") -> QPushButton:
    """Make a button that calls `run`. `style_name` names a rule in the style sheet, such as `primary`."""
    widget = _Button(text)
    widget.setObjectName(style_name)
    widget.setAutoDefault(False)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.setToolTip(tooltip(tip))
    widget.clicked.connect(lambda: run())
    return widget


def number_box(name: str, value: int, digits: int = 18) -> QLineEdit:
    """Make a narrow text box that takes only digits. `name` is for screen readers."""
    from PySide6.QtCore import QRegularExpression
    from PySide6.QtGui import QRegularExpressionValidator

    box = named(QLineEdit(str(value)), name)
    box.setValidator(QRegularExpressionValidator(QRegularExpression(f"[0-9]{{0,{digits}}}"), box))
    box.setFixedWidth(76)
    return box


def key_button(text: str, key: str, run: Callable[[], object], style_name: str = "") -> QPushButton:
    """Make a button that a single key also presses while the button is visible."""
    widget = named(button(f"{text}  ({key})", run), text, style_name)
    QShortcut(QKeySequence(key), widget, widget.click)
    return widget


def named(widget: _Widget, name: str, style_name: str = "") -> _Widget:
    """Give a widget its name for screen readers and its rule in the style sheet, and return it."""
    widget.setAccessibleName(name)
    widget.setObjectName(style_name)
    return widget


def enable_hover(view: QAbstractScrollArea) -> None:
    """Make a view repaint the row under the mouse.

    It gets a new viewport, since asking for Qt's own makes PySide build every widget class and slows start-
    up.
    """
    viewport = QWidget()
    viewport.setAttribute(Qt.WidgetAttribute.WA_Hover)
    view.setViewport(viewport)


def frame(style_name: str, layout: QLayout) -> QFrame:
    """Wrap a layout in a frame, styled by the rule that `style_name` names in the style sheet."""
    widget = QFrame()
    widget.setObjectName(style_name)
    widget.setLayout(layout)
    return widget


def _fill_box(
    box: QBoxLayout, parts: tuple[LayoutPart, ...], gap: int, margins: Margins, grow: LayoutPart
) -> QBoxLayout:
    box.setSpacing(gap)
    box.setContentsMargins(*margins)
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part, 1 if part is grow else 0)
        else:
            box.addWidget(part, 1 if part is grow else 0)
    return box


def row(
    *parts: LayoutPart, gap: int = 8, margins: Margins = (0, 0, 0, 0), grow: LayoutPart = None
) -> QBoxLayout:
    """Lay the parts out left to right. `grow` takes the spare room, and so does any `STRETCH`."""
    return _fill_box(QHBoxLayout(), parts, gap, margins, grow)


def column(
    *parts: LayoutPart, gap: int = 8, margins: Margins = (0, 0, 0, 0), grow: LayoutPart = None
) -> QBoxLayout:
    """Lay the parts out top to bottom. `grow` takes the spare room, and so does any `STRETCH`."""
    return _fill_box(QVBoxLayout(), parts, gap, margins, grow)


def tooltip(text: str) -> str:
    """Return plain text as a tooltip. Tooltips guess at HTML, so it is escaped and wrapped in a tag."""
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace("\n", "<br>")
    return f"<qt>{escaped}</qt>" if text else ""


def escape_menu_text(text: str) -> str:
    """Escape text for a menu, tab or button, where `&` marks a key and a tab starts the shortcut."""
    return " ".join(text.split()).replace("&", "&&")


def popup_menu(parent: QWidget) -> QMenu:
    """Make a menu that deletes itself when it closes."""
    menu = QMenu(parent)
    menu.aboutToHide.connect(menu.deleteLater)
    return menu


def add_menu_item(menu: QMenu, text: str, run: Callable[[], object], keys: str = "") -> QAction:
    """Add an item that calls `run`. `keys` is only shown beside it, and binds nothing."""
    action = menu.addAction(escape_menu_text(text) + (f"\t{keys}" if keys else ""))
    action.triggered.connect(lambda: run())
    return action


def ask_player(parent: QWidget, title: str, text: str, *answers: str) -> str:
    """Show a message and return the answer chosen. The last answer is the default, and Escape's."""
    from PySide6.QtWidgets import QMessageBox

    box = QMessageBox(parent)
    box.setWindowTitle(title)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    buttons = {box.addButton(each, QMessageBox.ButtonRole.ActionRole): each for each in answers or ("OK",)}
    safe = list(buttons)[-1]
    box.setEscapeButton(safe)
    box.setDefaultButton(safe)
    box.exec()
    answer = next((words for each, words in buttons.items() if each is box.clickedButton()), buttons[safe])
    box.deleteLater()
    return answer


def is_undo_key(event: QEvent) -> bool:
    """Say whether Qt is offering a text box the Undo or Redo key. By declining, it leaves it to the deck."""
    return (
        event.type() == QEvent.Type.ShortcutOverride
        and isinstance(event, QKeyEvent)
        and (event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo))
    )
