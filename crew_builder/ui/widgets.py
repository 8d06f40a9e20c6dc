"""Plain widgets made the same way everywhere, so that players' text stays text."""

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

W = TypeVar("W", bound=QWidget)
STRETCH = None
Part = QWidget | QLayout | None
Margins = tuple[int, int, int, int]


def label(
    text: str = "", size: int = 13, color: str = theme.TEXT, *, bold: bool = False, wrap: bool = False
) -> QLabel:
    made = QLabel(text)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setFont(theme.font(size, bold))
    made.setWordWrap(wrap)
    tint(made, color)
    return made


def tint(widget: QWidget, color: str) -> None:
    palette = widget.palette()
    palette.setColor(QPalette.ColorRole.WindowText, QColor(color))
    widget.setPalette(palette)


class _Button(QPushButton):
    """Enter presses the button that has the focus, never a dialog's default in its place."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


def button(text: str, run: Callable[[], object], look: str = "", tip: str = "") -> QPushButton:
    made = _Button(text)
    made.setObjectName(look)
    made.setAutoDefault(False)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setToolTip(tooltip(tip))
    made.clicked.connect(lambda: run())
    return made


def number_box(name: str, value: int, digits: int = 18) -> QLineEdit:
    from PySide6.QtCore import QRegularExpression
    from PySide6.QtGui import QRegularExpressionValidator

    box = named(QLineEdit(str(value)), name)
    box.setValidator(QRegularExpressionValidator(QRegularExpression(f"[0-9]{{0,{digits}}}"), box))
    box.setFixedWidth(76)
    return box


def key_button(text: str, key: str, run: Callable[[], object], look: str = "") -> QPushButton:
    """One plain key presses it while it is seen."""
    made = named(button(f"{text}  ({key})", run), text, look)
    QShortcut(QKeySequence(key), made, made.click)
    return made


def named(widget: W, name: str, look: str = "") -> W:
    """Gives a widget its name for screen readers, and its look."""
    widget.setAccessibleName(name)
    widget.setObjectName(look)
    return widget


def hover_viewport(view: QAbstractScrollArea) -> None:
    """Asking for Qt's own viewport makes PySide build every widget class, which would slow the start."""
    viewport = QWidget()
    viewport.setAttribute(Qt.WidgetAttribute.WA_Hover)
    view.setViewport(viewport)


def frame(look: str, layout: QLayout) -> QFrame:
    made = QFrame()
    made.setObjectName(look)
    made.setLayout(layout)
    return made


def _box(box: QBoxLayout, parts: tuple[Part, ...], gap: int, margins: Margins, grow: Part) -> QBoxLayout:
    box.setSpacing(gap)
    box.setContentsMargins(*margins)
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part, int(part is grow))
        else:
            box.addWidget(part, int(part is grow))
    return box


def row(*parts: Part, gap: int = 8, margins: Margins = (0, 0, 0, 0), grow: Part = None) -> QBoxLayout:
    return _box(QHBoxLayout(), parts, gap, margins, grow)


def column(*parts: Part, gap: int = 8, margins: Margins = (0, 0, 0, 0), grow: Part = None) -> QBoxLayout:
    return _box(QVBoxLayout(), parts, gap, margins, grow)


def tooltip(text: str) -> str:
    """Tooltips guess at HTML, so the text is escaped and wrapped in a tag."""
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace("\n", "<br>")
    return f"<qt>{escaped}</qt>" if text else ""


def literal(text: str) -> str:
    """For menus, tabs and buttons, where `&` marks a key and a tab starts the shortcut."""
    return " ".join(text.split()).replace("&", "&&")


def popup(parent: QWidget) -> QMenu:
    menu = QMenu(parent)
    menu.aboutToHide.connect(menu.deleteLater)
    return menu


def offer(menu: QMenu, text: str, run: Callable[[], object], keys: str = "") -> QAction:
    action = menu.addAction(literal(text) + (f"\t{keys}" if keys else ""))
    action.triggered.connect(lambda: run())
    return action


def ask(parent: QWidget, title: str, text: str, *answers: str) -> str:
    """Shows a message and returns the answer chosen. The last answer is the safe one, and Escape's."""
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
    answer = next((text for each, text in buttons.items() if each is box.clickedButton()), buttons[safe])
    box.deleteLater()
    return answer


def is_undo_key(event: QEvent) -> bool:
    """Text boxes claim Undo and Redo; those that leave them to the deck ask this first."""
    return (
        event.type() == QEvent.Type.ShortcutOverride
        and isinstance(event, QKeyEvent)
        and (event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo))
    )
