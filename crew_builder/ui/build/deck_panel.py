"""The deck side of the Build page."""

from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QStackedLayout, QTabBar, QWidget

from crew_builder.decks.deck import Zone
from crew_builder.decks.formats import FORMATS, Format
from crew_builder.decks.zones import home_zone
from crew_builder.render import theme
from crew_builder.ui.build.card_edits import CardEdits
from crew_builder.ui.build.curve import CostCurve
from crew_builder.ui.build.deck_list import DeckList
from crew_builder.ui.build.drag import dragged_card
from crew_builder.ui.build.legend_slots import LegendSlot, LegendSlots, RamLimitsLine
from crew_builder.ui.build.search_box import DeckLineEdit
from crew_builder.ui.build.verdict_box import VerdictBox
from crew_builder.ui.editor import Editor
from crew_builder.ui.widgets import add_menu_item, button, column, frame, named, popup_menu, row

if TYPE_CHECKING:
    from crew_builder.ui.build.notes import NotesBox

_TABS = (Zone.MAIN, Zone.SIDEBOARD, Zone.MAYBE, None)
_TAB_TITLES = "Main 40 of 40–50Sideboard 7Maybe 0Notes •"  # the panel is wide enough for these in any font
_AROUND_TAB_TITLES = 84  # pixels of padding and margin
_SHORT_PANEL_HEIGHT = 740  # in a panel lower than this, a full-height curve would leave too few rows of cards


class DeckPanel(QFrame):
    """The open deck's name, Legends, verdict, zones, notes and figures."""

    def __init__(self, parent: QWidget, editor: Editor, card_edits: CardEdits) -> None:
        super().__init__(parent)
        self._editor, self._card_edits = editor, card_edits
        self.setObjectName("panel")
        self.name = named(DeckLineEdit(), "Deck name", "title")
        self.name.setFont(theme.font(17, True))
        self.format = button(
            "", self._open_format_menu, "quiet", "The rules that the deck is checked against"
        )
        self.legends = LegendSlots(editor, card_edits)
        self.limits = RamLimitsLine(editor)
        self.verdict = VerdictBox(editor)
        self.tabs = named(QTabBar(drawBase=False, expanding=False, usesScrollButtons=False), "Zones")
        for _ in _TABS:
            self.tabs.addTab("Notes")
        self.list = DeckList(editor, card_edits)
        self.curve = CostCurve(editor)
        self._figure_rows = column(self.curve, gap=6)
        self._figures = frame("", self._figure_rows)
        self._zones = QStackedLayout()
        self._zones.addWidget(self.list)
        title = row(self.name, self.format, grow=self.name)
        parts = (title, self.legends, self.limits, self.verdict, self.tabs, self._zones, self._figures)
        self.setLayout(column(*parts, gap=6, margins=(12, 10, 12, 8), grow=self._zones))
        self.setMinimumWidth(max(340, self.fontMetrics().horizontalAdvance(_TAB_TITLES) + _AROUND_TAB_TITLES))
        self.setAcceptDrops(True)

        self.name.textEdited.connect(self._rename)
        self.name.editingFinished.connect(self._show_name)
        self.tabs.currentChanged.connect(self._show_zone)
        editor.deck_changed.connect(self.refresh)
        editor.deck_opened.connect(self._show_name)
        self.refresh()

    @cached_property
    def notes(self) -> "NotesBox":
        from crew_builder.ui.build.notes import NotesBox

        notes = NotesBox(self._editor)
        self._zones.addWidget(notes)
        return notes

    def refresh(self) -> None:
        deck = self._editor.deck
        if self.name.text().strip() != deck.name:
            self._show_name()
        self.format.setText(f"{deck.format.name}…")
        titles = (
            f"Main {deck.size(Zone.MAIN)} of {deck.format.size_range}",
            f"Sideboard {deck.size(Zone.SIDEBOARD)}",
            f"Maybe {deck.size(Zone.MAYBE)}",
            "Notes •" if deck.notes else "Notes",
        )
        for number, title in enumerate(titles):
            if self.tabs.tabText(number) != title:
                self.tabs.setTabText(number, title)
        for part in (self.legends, self.limits, self.verdict, self.curve):
            part.refresh()
        self._fit_figures()
        self._show_zone()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.verdict.fit()
        self._fit_figures()

    def add_figures(self, figures: QWidget) -> None:
        """Show a row of figures under the cost curve."""
        self._figure_rows.addWidget(figures)

    def show_cards(self) -> None:
        self.tabs.setCurrentIndex(_TABS.index(Zone.MAIN))
        self.list.setFocus()

    def start_renaming(self) -> None:
        self.name.setFocus()
        self.name.selectAll()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(dragged_card(event) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        if not (dragged := dragged_card(event)):
            return
        at = event.position().toPoint()
        slot = self.childAt(at)
        if isinstance(slot, LegendSlot) and slot.card and home_zone(dragged.card) is Zone.LEGENDS:
            self._card_edits.swap_legend(slot.card, dragged.card)
            return
        tab = self.tabs.tabAt(self.tabs.mapFrom(self, at))
        zone = _TABS[tab if tab >= 0 else self.tabs.currentIndex()]
        if isinstance(slot, LegendSlot) or zone in (None, Zone.MAIN):
            zone = home_zone(dragged.card)
        if dragged.source and zone:
            self._card_edits.move(dragged.card, dragged.source, zone)
        else:
            self._card_edits.add(dragged.card, zone)

    def _fit_figures(self) -> None:
        """In a low window, shrink the curve, and hide the figures while the deck has problems."""
        short = self.height() < _SHORT_PANEL_HEIGHT
        self.curve.set_low(short)
        self.curve.setVisible(bool(self._editor.deck.main))
        self._figures.setVisible(not (short and self._editor.verdict.faults))

    def _show_zone(self) -> None:
        if zone := _TABS[self.tabs.currentIndex()]:
            self.list.show_zone(zone)
            self._zones.setCurrentWidget(self.list)
        else:
            self.notes.refresh()
            self._zones.setCurrentWidget(self.notes)

    def _show_name(self) -> None:
        self.name.setText(self._editor.deck.name)
        self.name.setCursorPosition(0)

    def _rename(self, text: str) -> None:
        if text.strip():
            self._editor.edit("Rename deck", replace(self._editor.deck, name=text.strip()), typing=True)

    def _open_format_menu(self) -> None:
        menu = popup_menu(self)
        for rules in FORMATS.values():
            action = add_menu_item(menu, rules.name, partial(self._set_format, rules))
            action.setCheckable(True)
            action.setChecked(rules is self._editor.deck.format)
        menu.popup(self.format.mapToGlobal(QPoint(0, self.format.height())))

    def _set_format(self, rules: Format) -> None:
        self._editor.edit(f"Change format to {rules.name}", replace(self._editor.deck, format=rules))
