"""Rows of needs: a count, and cards picked from a list or found by a search."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from crew_builder.decks.deck import Deck
from crew_builder.decks.pool_change import deck_in_pool
from crew_builder.decks.records import MOST_NEEDS
from crew_builder.errors import CrewError
from crew_builder.odds.need_presets import need_presets_for
from crew_builder.odds.needs import CountRange, parse_need, split_need
from crew_builder.render import theme
from crew_builder.ui.chips import Chip
from crew_builder.ui.editor import Editor
from crew_builder.ui.widgets import (
    STRETCH,
    add_menu_item,
    button,
    column,
    is_undo_key,
    label,
    named,
    popup_menu,
    row,
    set_text_color,
    tooltip,
)
from crew_builder.words import counted

_AT_LEAST, _EXACTLY, _AT_MOST, _RANGE = _KINDS = ("At least", "Exactly", "At most", "From")
_NUMBERS = [str(number) for number in range(14)]


class DeckText(QLineEdit):
    """Its text is part of the deck, so Undo and Redo are the deck's."""

    def event(self, event: QEvent) -> bool:
        return not is_undo_key(event) and super().event(event)

    def show_text(self, text: str) -> None:
        if text != self.text():
            self.setText(text)
            self.setCursorPosition(0)


class Choice(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling the page must not edit the deck."""
        event.ignore()

    def show_text(self, text: str) -> None:
        """A stored value may be one that the list does not offer."""
        if self.findText(text) < 0:
            self.addItem(text)
        self.setCurrentText(text)


class NeedRow(QWidget):
    edited = Signal(bool)  # by typing
    removed = Signal()

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self.text = ""  # empty until it says which cards count
        self._editor, self._deck = editor, Deck()
        self.kind = named(Choice(), "Kind of count")
        self.number, self.upper = named(Choice(), "Count"), named(Choice(), "Highest count")
        self._to = label("to", color=theme.MUTED)
        self.search = named(DeckText(placeholderText="Pick, or type a search"), "Cards that count")
        self.search.setMinimumWidth(72)
        self.pick = Chip("Pick", menu=True, tip="Choose from what the deck has")
        self.matches = label(size=12)
        self.matches.setFixedWidth(56)
        self.remove = named(button("✕", self.removed.emit, tip="Remove this need"), "Remove need", "quiet")
        self.problem = label(size=12, color=theme.DANGER, wrap=True)
        for box, items in ((self.kind, _KINDS), (self.number, _NUMBERS), (self.upper, _NUMBERS)):
            box.addItems(items)
            box.setMaxVisibleItems(len(_NUMBERS))
            box.activated.connect(self._count_chosen)
        counting = (self.kind, self.number, self._to, self.upper)
        line = row(*counting, self.search, self.pick, self.matches, self.remove, gap=6, grow=self.search)
        self.setLayout(column(line, self.problem, gap=3))
        self.search.textEdited.connect(self._typed)
        self.pick.clicked.connect(self._offer_picks)
        self._show_count(CountRange(1))

    def show_need(self, text: str, deck: Deck) -> None:
        self._deck = deck
        if text != self.text:
            count, search = split_need(text)
            self.text = text
            self._show_count(count or CountRange(1))
            self.search.show_text(search)
        self._show_matches()

    def _show_count(self, count: CountRange) -> None:
        low, high = count
        kind = _AT_LEAST if high is None else _EXACTLY if low == high else _RANGE if low else _AT_MOST
        self.kind.setCurrentText(kind)
        self.number.show_text(str(high if kind == _AT_MOST else low))
        self.upper.show_text(str(low + 1 if high is None else high))

    def _show_matches(self) -> None:
        for part in (self._to, self.upper):
            part.setVisible(self.kind.currentText() == _RANGE)
        cards, problem = None, ""
        try:
            cards = parse_need(self.text, self._editor.pool).cards_in(self._deck) if self.text else None
        except CrewError as error:
            problem = str(error)
        self.matches.setText("" if cards is None else counted(sum(cards.values()), "card"))
        listing = (f"{copies} {card.full_name}" for card, copies in (cards or {}).items())
        self.matches.setToolTip(tooltip("\n".join(listing)))
        set_text_color(self.matches, theme.MUTED if cards else theme.WARNING)
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))

    def _count_chosen(self) -> None:
        # The end of a range that was not chosen gives way.
        if int(self.number.currentText()) > int(self.upper.currentText()):
            ends = self.number, self.upper
            other, chosen = ends if self.sender() is self.upper else reversed(ends)
            other.show_text(chosen.currentText())
        self._changed(typing=False)

    def _typed(self) -> None:
        self._changed(typing=True)

    def _changed(self, *, typing: bool) -> None:
        number, upper = int(self.number.currentText()), int(self.upper.currentText())
        counts = (
            CountRange(number),
            CountRange(number, number),
            CountRange(0, number),
            CountRange(number, upper),
        )
        # A whole need may be typed or pasted, count and all.
        typed, search = split_need(self.search.text())
        if typed and search:
            self._show_count(typed)
            self.search.setText(search)
        self.text = f"{(typed or counts[self.kind.currentIndex()]).text} {search}" if search else ""
        self._show_matches()
        self.edited.emit(typing)

    def _offer_picks(self) -> None:
        menu = popup_menu(self)
        for heading, picks in need_presets_for(self._deck, self._editor.pool).items():
            within = menu.addMenu(heading) if heading else menu
            for pick in picks:
                add_menu_item(within, pick.label, partial(self._take, pick.search), str(pick.copies))
        menu.popup(self.pick.mapToGlobal(self.pick.rect().bottomLeft()))

    def _take(self, search: str) -> None:
        self.search.show_text(search)
        self._changed(typing=False)


class NeedsEditor(QWidget):
    edited = Signal()

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self.rows: list[NeedRow] = []
        self.typing = False  # whether the last edit was typed
        self._editor, self._deck = editor, Deck()
        self._lines = column(gap=6)
        self.add = button("+ Add a need", self._add, "small")
        self.setLayout(column(self._lines, row(self.add, STRETCH), gap=6))
        editor.pool_changed.connect(self._follow_pool)

    @property
    def needs(self) -> tuple[str, ...]:
        """A search that is not understood is included, so that nothing typed is lost."""
        return tuple(each.text for each in self.rows if each.text)

    def show_needs(self, needs: Sequence[str], deck: Deck) -> None:
        """Showing the needs that it already has leaves the cursor and any blank row alone."""
        self._deck = deck
        texts = [each.text for each in self.rows] if tuple(needs) == self.needs else needs
        while len(self.rows) > len(texts):
            self._drop(self.rows[-1])
        while len(self.rows) < len(texts):
            self._append()
        for each, text in zip(self.rows, texts, strict=True):
            each.show_need(text, deck)

    def _follow_pool(self) -> None:
        self.show_needs(self.needs, deck_in_pool(self._deck, self._editor.pool))

    def _append(self) -> NeedRow:
        made = NeedRow(self._editor)
        before = self.rows[-1].remove if self.rows else self.add.previousInFocusChain()
        self.rows.append(made)
        self._lines.addWidget(made)
        for part in (made.kind, made.number, made.upper, made.search, made.pick, made.remove):
            QWidget.setTabOrder(before or self, part)
            before = part
        made.edited.connect(self._edited)
        made.removed.connect(self._remove)
        self.add.setEnabled(len(self.rows) < MOST_NEEDS)
        return made

    def _drop(self, gone: NeedRow) -> None:
        self.rows.remove(gone)
        gone.hide()
        gone.deleteLater()
        self.add.setEnabled(len(self.rows) < MOST_NEEDS)

    def _add(self) -> None:
        made = self._append()
        made.show_need("", self._deck)
        made.search.setFocus()

    def _remove(self) -> None:
        self._drop(next(each for each in self.rows if each is self.sender()))
        self._edited(False)

    def _edited(self, typing: bool) -> None:
        self.typing = typing
        self.edited.emit()
