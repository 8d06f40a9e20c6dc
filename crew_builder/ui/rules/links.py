"""Small links that open the Rules page.

They are shown at start-up, so this module must not import the rules reference, which is slow to load.
"""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from crew_builder.cards.card import TEXT_TOKEN, Card
from crew_builder.render import theme
from crew_builder.ui.keys import is_enter
from crew_builder.ui.paint import CENTER, paint_box, paint_text, smooth_painter


def keywords_on(card: Card) -> list[str]:
    """Return the card's keywords, triggers and Spend icon, once each, in printed order."""
    return list(dict.fromkeys([*TEXT_TOKEN.findall(card.text), *card.keywords]))


class RuleLink(QAbstractButton):
    """A text button that emits `followed` with the card, problem code or keyword to look up."""

    followed = Signal(object)

    def __init__(self, font_size: int = 11) -> None:
        super().__init__()
        self._font_size = font_size
        self._subject: object = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(self._emit_followed)

    def set_subject(self, text: str, subject: object) -> None:
        """Set the link's text, and the subject that it looks up."""
        self._subject = subject
        if text != self.text():
            self.setText(text)
            self.setAccessibleName(f"Look up {text}")
            width = QFontMetrics(theme.font(self._font_size)).horizontalAdvance(text)
            self.setFixedSize(width + 8, self._font_size + 6)

    def _emit_followed(self) -> None:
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
            paint_text(painter, rect, self.text(), self._font_size, theme.ACCENT, align=CENTER)
