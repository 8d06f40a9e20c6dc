"""The deck's Legend slots and the RAM limits that they give."""

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from crew_builder.cards.card import Card, Color, DeckCard
from crew_builder.decks.deck import Zone, every_copy
from crew_builder.decks.formats import LEGEND_SLOTS
from crew_builder.render import theme
from crew_builder.render.color_shapes import paint_color_shape
from crew_builder.render.icons import paint_icon
from crew_builder.ui.build.card_edits import CardEdits
from crew_builder.ui.editor import Editor
from crew_builder.ui.keys import is_enter, key_name
from crew_builder.ui.paint import (
    CENTER,
    PaintedWidget,
    centered_square,
    paint_box,
    paint_text,
    smooth_painter,
)
from crew_builder.ui.widgets import add_menu_item, popup_menu, tooltip

_MOST_SHOWN = 9  # a wrong import can put any number here; the rest appear as these are removed


class LegendSlot(QAbstractButton):
    """A button that shows one Legend, or an empty place for one."""

    def __init__(self, editor: Editor, card_edits: CardEdits) -> None:
        super().__init__()
        self._editor, self._card_edits = editor, card_edits
        self.card: DeckCard | None = None
        self._flagged = False
        self.setFixedHeight(58)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._open_menu)
        self.setAccessibleName("Empty Legend slot")

    def show_card(self, card: DeckCard | None) -> None:
        flagged = bool(card and self._editor.verdict.problems_with(card))
        if (card, flagged) != (self.card, self._flagged):
            self.card, self._flagged = card, flagged
            self.setAccessibleName(f"Legend: {card.full_name}" if card else "Empty Legend slot")
            self.setToolTip(
                tooltip(f"{card.full_name}\nClick to swap, right-click to remove" if card else "")
            )
            self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.click()
        elif self.card and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._card_edits.remove(self.card, Zone.LEGENDS)
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self.card:
            self._editor.messages.card_hovered.emit(self.card)

    def _open_menu(self, at: QPoint) -> None:
        if card := self.card:
            self._editor.messages.card_hovered.emit(card)
            menu = popup_menu(self)
            add_menu_item(menu, "Swap…", self.click, key_name("Enter"))
            add_menu_item(
                menu, "Move to maybe pile", lambda: self._card_edits.move(card, Zone.LEGENDS, Zone.MAYBE)
            )
            add_menu_item(
                menu, "Remove", lambda: self._card_edits.remove(card, Zone.LEGENDS), key_name("Del")
            )
            menu.popup(self.mapToGlobal(at))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, card = QRectF(self.rect()), self.card
        outline = theme.ACCENT if self.hasFocus() else theme.MUTED if self.underMouse() else ""
        with smooth_painter(self) as painter:
            if card is None:
                paint_box(painter, rect, "", outline or theme.LINE)
                paint_text(painter, rect, "+ Legend", 12, theme.MUTED, align=CENTER)
                return
            paint_box(painter, rect, theme.DANGER_BACKGROUND if self._flagged else theme.RAISED, outline)
            name, subtitle, foot = (QRectF(8, top, rect.width() - 12, 16) for top in (7, 22, 38))
            if self._flagged:
                paint_icon(painter, centered_square(rect.right() - 18, foot, 11), "alert", theme.DANGER)
            if not isinstance(card, Card):
                paint_text(painter, name, card.full_name, 12, bold=True)
                paint_text(painter, subtitle, "Unknown card", 10, theme.MUTED)
                return
            text_color = theme.COLORS[card.color]
            painter.fillRect(QRectF(5, 0, rect.width() - 10, 2.5), QColor(text_color))
            paint_text(painter, name, card.name, 12, bold=True)
            paint_text(painter, subtitle, card.subtitle, 10, theme.MUTED)
            paint_color_shape(painter, centered_square(8, foot, 8), card.color)
            gives = f"{card.ram} RAM" if card.is_legend and card.ram else "No RAM"
            paint_text(painter, foot.adjusted(12, 0, 0, 0), gives, 11, text_color, bold=True)


class LegendSlots(QWidget):
    """Three slots, or more if the deck has too many Legends."""

    chosen = Signal(object)  # the Legend in the slot that was clicked, or None

    def __init__(self, editor: Editor, card_edits: CardEdits) -> None:
        super().__init__()
        self._editor, self._card_edits = editor, card_edits
        self.slots: list[LegendSlot] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(6)

    def refresh(self) -> None:
        legends: list[DeckCard | None] = [*every_copy(self._editor.deck.legends)[:_MOST_SHOWN]]
        legends += [None] * (LEGEND_SLOTS - len(legends))
        while len(self.slots) < len(legends):
            self._add_slot()
        for number, slot in enumerate(self.slots):
            slot.setVisible(number < len(legends))
            slot.show_card(legends[number] if number < len(legends) else None)

    def _add_slot(self) -> None:
        slot = LegendSlot(self._editor, self._card_edits)
        slot.clicked.connect(lambda: self.chosen.emit(slot.card))
        self._grid.addWidget(slot, *divmod(len(self.slots), LEGEND_SLOTS))
        self.slots.append(slot)


class RamLimitsLine(PaintedWidget):
    """One line with the deck's RAM limit in each colour."""

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self.setFixedHeight(20)
        self.setToolTip(tooltip("A card fits when its RAM is at most the limit of its colour."))

    def refresh(self) -> None:
        rules = self._editor.deck.format
        limits = ", ".join(f"{color} {ram}" for color, ram in self._editor.verdict.ram.items())
        text = f"RAM limits: {limits}" if rules.uses_ram else f"{rules.name} has no RAM limits"
        if text != self.accessibleName():
            self.setAccessibleName(text)
            self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if not self._editor.deck.format.uses_ram:
            paint_text(painter, rect, self.accessibleName(), 12, theme.MUTED)
            return
        paint_text(painter, rect, "RAM", 12, theme.MUTED)
        step = (rect.width() - 38) / len(Color)
        for number, (color, ram) in enumerate(self._editor.verdict.ram.items()):
            left, text_color = 38 + number * step, theme.COLORS[color] if ram else theme.FAINT
            paint_color_shape(painter, centered_square(left, rect, 9), color, text_color)
            paint_text(
                painter, QRectF(left + 13, 0, step - 13, 20), f"{color} {ram}", 12, text_color, bold=bool(ram)
            )
