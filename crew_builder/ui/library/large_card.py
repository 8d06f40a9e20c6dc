"""The selected card, large, with links to its rules."""

from PySide6.QtCore import QPointF, QRectF, QSize, QTimer
from PySide6.QtGui import QPainter, QResizeEvent

from crew_builder.cards.card import Card, DeckCard
from crew_builder.decks.pool_change import card_in_pool
from crew_builder.render import theme
from crew_builder.render.faces import CARD_ASPECT, face_pixmap, paint_back
from crew_builder.ui.editor import Editor
from crew_builder.ui.face_grid import describe_face
from crew_builder.ui.paint import CENTER, PaintedWidget, paint_text
from crew_builder.ui.rules.links import RuleLink, keywords_on
from crew_builder.ui.widgets import STRETCH, column, row

_CAPTION_HEIGHT, _LINKS_HEIGHT = 20, 20
_MOST_LINKS = 5


class LargeCard(PaintedWidget):
    """Shows the card that was last hovered or selected anywhere in the window."""

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self.card: DeckCard | None = None
        self.setAccessibleName("Selected card")
        self.links = [RuleLink() for _ in range(_MOST_LINKS)]
        self.setLayout(column(STRETCH, row(STRETCH, *self.links, STRETCH, gap=0), margins=(0, 0, 0, 2)))
        self.setMinimumWidth(1)  # a card with many links must not widen the library panel
        for link in self.links:
            link.hide()
            link.followed.connect(editor.messages.rules_requested)
        # While keys come fast, the results are painted first.
        self._update_timer = QTimer(self, singleShot=True, interval=40)
        self._update_timer.timeout.connect(self._update_links)
        editor.messages.card_hovered.connect(self.show_card)
        editor.pool_changed.connect(self._follow_pool)

    def show_card(self, card: DeckCard | None) -> None:
        if card != self.card:
            self.card = card
            self.setAccessibleDescription(describe_face(card) if card else "")
            self._update_timer.start()

    def _follow_pool(self) -> None:
        if self.card:
            self.show_card(card_in_pool(self.card, self._editor.pool))
            self._update_links()

    def _update_links(self) -> None:
        subjects: list[tuple[str, object]] = []
        if isinstance(self.card, Card):
            subjects += [(token, token) for token in keywords_on(self.card)[: _MOST_LINKS - 1]]
            subjects.append(("Rulings", self.card))
        for number, link in enumerate(self.links):
            if number < len(subjects):
                link.set_subject(*subjects[number])
            else:
                link.set_subject("", None)
            link.setVisible(number < len(subjects))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(self.width(), round(self.width() * CARD_ASPECT) + _CAPTION_HEIGHT + _LINKS_HEIGHT)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        height = max(
            min(self.height() - _CAPTION_HEIGHT - _LINKS_HEIGHT, round(self.width() * CARD_ASPECT)), 20
        )
        width = round(height / CARD_ASPECT)
        corner = QPointF((self.width() - width) // 2, 0)
        if self.card is None:
            paint_back(painter, QRectF(corner.x(), 0, width, height))
            return
        painter.drawPixmap(corner, face_pixmap(self.card, width, height, self.devicePixelRatioF()))
        if isinstance(self.card, Card) and self.card.printings:
            printing = self.card.printings[0]
            codes = (
                code
                for each in self._editor.pool.sets
                if each.code == printing.set
                for code in each.short_codes
            )
            caption = f"{printing.rarity} · {next(codes, '')} {printing.number}"
            paint_text(
                painter,
                QRectF(0, height + 4, rect.width(), _CAPTION_HEIGHT - 4),
                caption,
                11,
                theme.MUTED,
                align=CENTER,
            )
