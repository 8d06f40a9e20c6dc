"""Small links into the rules. They are shown at start-up, so this must not import the reference."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from crew_builder.cards.card import TEXT_TOKEN, Card
from crew_builder.render import theme
from crew_builder.ui.keys import is_enter
from crew_builder.ui.paint import CENTER, paint_box, paint_text, smooth_painter


def keywords_on(card: Card) -> list[str]:
    """Its keywords, triggers and Spend icon, once each, in printed order."""
    return list(dict.fromkeys([*TEXT_TOKEN.findall(card.text), *card.keywords]))


class Link(QAbstractButton):
    followed = Signal(object)

    def __init__(self, size: int = 11) -> None:
        super().__init__()
        self._size = size
        self._subject: object = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(self._follow)

    def lead_to(self, text: str, subject: object) -> None:
        self._subject = subject
        if text != self.text():
            self.setText(text)
            self.setAccessibleName(f"Look up {text}")
            width = QFontMetrics(theme.font(self._size)).horizontalAdvance(text)
            self.setFixedSize(width + 8, self._size + 6)

    def _follow(self) -> None:
        self.followed.emit(self._subject)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        with smooth_painter(self) as painter:
            fill = theme.ACCENT_BACKGROUND if self.underMouse() else ""
            paint_box(painter, rect, fill, theme.TEXT if self.hasFocus() else "", 4)
            paint_text(painter, rect, self.text(), self._size, theme.ACCENT, align=CENTER)
