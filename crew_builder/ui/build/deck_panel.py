"""The deck side of the Build page."""

from dataclasses import replace
from functools import cached_property, partial

from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QStackedLayout, QTabBar, QWidget

from crew_builder.decks.deck import Zone
from crew_builder.decks.formats import FORMATS, Format
from crew_builder.render import theme
from crew_builder.ui.build.card_edits import Moves, home_zone
from crew_builder.ui.build.curve import Curve
from crew_builder.ui.build.deck_list import DeckList
from crew_builder.ui.build.drag import carried
from crew_builder.ui.build.legend_slots import LegendSlots, RamLimits, Slot
from crew_builder.ui.build.search_box import DeckLine
from crew_builder.ui.build.verdict_box import VerdictBox
from crew_builder.ui.editor import Editor
from crew_builder.ui.widgets import button, column, frame, is_undo_key, named, offer, popup, row

_TABS = (Zone.MAIN, Zone.SIDEBOARD, Zone.MAYBE, None)
_TAB_TITLES = "Main 40 of 40–50Sideboard 7Maybe 0Notes •"  # the panel is wide enough for these in any font
_AROUND_TAB_TITLES = 84  # pixels of padding and margin
_SHORT = 740  # a panel lower than this has too few rows of cards beside a full curve


class Notes(QPlainTextEdit):
    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self._shown = ""
        self.setAccessibleName("Notes")
        self.setPlaceholderText("Plans, match-ups, sideboard swaps…")
        self.setUndoRedoEnabled(False)
        self.setTabChangesFocus(True)
        self.textChanged.connect(self._typed)

    def refresh(self) -> None:
        if self._editor.deck.notes != self._shown:
            self._shown = self._editor.deck.notes
            self.blockSignals(True)
            self.setPlainText(self._shown)
            self.moveCursor(QTextCursor.MoveOperation.End)
            self.blockSignals(False)

    def event(self, event: QEvent) -> bool:
        return False if is_undo_key(event) else super().event(event)

    def _typed(self) -> None:
        self._shown = self.toPlainText()
        self._editor.edit("Edit notes", replace(self._editor.deck, notes=self._shown), typing=True)


class DeckPanel(QFrame):
    def __init__(self, editor: Editor, moves: Moves) -> None:
        super().__init__()
        self._editor, self._moves = editor, moves
        self.setObjectName("panel")
        self.name = named(DeckLine(), "Deck name", "title")
        self.name.setFont(theme.font(17, True))
        self.format = button("", self._format_menu, "quiet", "The rules that the deck is checked against")
        self.legends = LegendSlots(editor, moves)
        self.limits = RamLimits(editor)
        self.verdict = VerdictBox(editor)
        self.tabs = named(QTabBar(drawBase=False, expanding=False, usesScrollButtons=False), "Zones")
        for _ in _TABS:
            self.tabs.addTab("Notes")
        self.list = DeckList(editor, moves)
        self.curve = Curve(editor)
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
        editor.changed.connect(self.refresh)
        editor.opened.connect(self._show_name)
        self.refresh()

    @cached_property
    def notes(self) -> Notes:
        notes = Notes(self._editor)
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
        self._share_room()
        self._show_zone()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.verdict.fit()
        self._share_room()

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
        event.setAccepted(carried(event) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        if not (load := carried(event)):
            return
        at = event.position().toPoint()
        slot = self.childAt(at)
        if isinstance(slot, Slot) and slot.card and home_zone(load.card) is Zone.LEGENDS:
            self._moves.swap_legend(slot.card, load.card)
            return
        tab = self.tabs.tabAt(self.tabs.mapFrom(self, at))
        zone = _TABS[tab if tab >= 0 else self.tabs.currentIndex()]
        if isinstance(slot, Slot) or zone in (None, Zone.MAIN):
            zone = home_zone(load.card)
        if load.source and zone:
            self._moves.move(load.card, load.source, zone)
        else:
            self._moves.add(load.card, zone)

    def _share_room(self) -> None:
        """In a low window the curve shrinks, and all figures give way while there are problems to mend."""
        short = self.height() < _SHORT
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

    def _format_menu(self) -> None:
        menu = popup(self)
        for rules in FORMATS.values():
            action = offer(menu, rules.name, partial(self._set_format, rules))
            action.setCheckable(True)
            action.setChecked(rules is self._editor.deck.format)
        menu.popup(self.format.mapToGlobal(QPoint(0, self.format.height())))

    def _set_format(self, rules: Format) -> None:
        self._editor.edit(f"Change format to {rules.name}", replace(self._editor.deck, format=rules))
