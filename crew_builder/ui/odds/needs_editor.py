"""The editor for the needs of a goal or a keep rule."""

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

_AT_LEAST, _EXACTLY, _AT_MOST, _BETWEEN = _COUNT_KINDS = ("At least", "Exactly", "At most", "From")
_NUMBERS = [str(number) for number in range(14)]


class DeckTextEdit(QLineEdit):
    """A text box whose text is stored in the deck, so it leaves the Undo and Redo keys to the deck."""

    def event(self, event: QEvent) -> bool:
        return not is_undo_key(event) and super().event(event)

    def show_text(self, text: str) -> None:
        """Set the text, but leave the cursor alone if the text is the same."""
        if text != self.text():
            self.setText(text)
            self.setCursorPosition(0)


class DeckValueBox(QComboBox):
    """A drop-down list whose value is stored in the deck."""

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Ignore the wheel, so that scrolling the page cannot edit the deck."""
        event.ignore()

    def show_text(self, text: str) -> None:
        """Select this text. Add it first if it is a stored value that the list does not offer."""
        if self.findText(text) < 0:
            self.addItem(text)
        self.setCurrentText(text)


class NeedRow(QWidget):
    """Edits one need: a count, and a search that is typed or picked from a menu."""

    edited = Signal(bool)  # whether the edit was typed
    removed = Signal()

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self.text = ""  # the whole need, or empty while there is no search
        self._editor, self._deck = editor, Deck()
        self.kind = named(DeckValueBox(), "Kind of count")
        self.number, self.upper = named(DeckValueBox(), "Count"), named(DeckValueBox(), "Highest count")
        self._to_label = label("to", color=theme.MUTED)
        self.search = named(DeckTextEdit(placeholderText="Pick, or type a search"), "Cards that count")
        self.search.setMinimumWidth(72)
        self.pick = Chip("Pick", menu=True, tip="Choose from what the deck has")
        self.matches = label(size=12)
        self.matches.setFixedWidth(56)
        self.remove = named(button("✕", self.removed.emit, tip="Remove this need"), "Remove need", "quiet")
        self.problem = label(size=12, color=theme.DANGER, wrap=True)
        for box, items in ((self.kind, _COUNT_KINDS), (self.number, _NUMBERS), (self.upper, _NUMBERS)):
            box.addItems(items)
            box.setMaxVisibleItems(len(_NUMBERS))
            box.activated.connect(self._count_chosen)
        count_widgets = (self.kind, self.number, self._to_label, self.upper)
        line = row(*count_widgets, self.search, self.pick, self.matches, self.remove, gap=6, grow=self.search)
        self.setLayout(column(line, self.problem, gap=3))
        self.search.textEdited.connect(self._search_typed)
        self.pick.clicked.connect(self._open_preset_menu)
        self._show_count(CountRange(1))

    def show_need(self, text: str, deck: Deck) -> None:
        """Show a need's text, and how many cards of this deck match it."""
        self._deck = deck
        if text != self.text:
            count, search = split_need(text)
            self.text = text
            self._show_count(count or CountRange(1))
            self.search.show_text(search)
        self._show_matches()

    def _show_count(self, count: CountRange) -> None:
        low, high = count
        if high is None:
            kind = _AT_LEAST
        elif low == high:
            kind = _EXACTLY
        elif low == 0:
            kind = _AT_MOST
        else:
            kind = _BETWEEN
        self.kind.setCurrentText(kind)
        self.number.show_text(str(high if kind == _AT_MOST else low))
        self.upper.show_text(str(low + 1 if high is None else high))

    def _show_matches(self) -> None:
        for widget in (self._to_label, self.upper):
            widget.setVisible(self.kind.currentText() == _BETWEEN)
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
        # If the two ends of the range have crossed, move the one that the player did not just set.
        if int(self.number.currentText()) > int(self.upper.currentText()):
            if self.sender() is self.upper:
                self.number.show_text(self.upper.currentText())
            else:
                self.upper.show_text(self.number.currentText())
        self._update_text(typing=False)

    def _search_typed(self) -> None:
        self._update_text(typing=True)

    def _update_text(self, *, typing: bool) -> None:
        number, upper = int(self.number.currentText()), int(self.upper.currentText())
        count_by_kind = {
            _AT_LEAST: CountRange(number),
            _EXACTLY: CountRange(number, number),
            _AT_MOST: CountRange(0, number),
            _BETWEEN: CountRange(number, upper),
        }
        # A whole need may be typed or pasted, count and all.
        typed_count, search = split_need(self.search.text())
        if typed_count and search:
            self._show_count(typed_count)
            self.search.setText(search)
        count = typed_count or count_by_kind[self.kind.currentText()]
        self.text = f"{count.text} {search}" if search else ""
        self._show_matches()
        self.edited.emit(typing)

    def _open_preset_menu(self) -> None:
        menu = popup_menu(self)
        for heading, presets in need_presets_for(self._deck, self._editor.pool).items():
            submenu = menu.addMenu(heading) if heading else menu
            for preset in presets:
                add_menu_item(
                    submenu, preset.label, partial(self._use_preset, preset.search), str(preset.copies)
                )
        menu.popup(self.pick.mapToGlobal(self.pick.rect().bottomLeft()))

    def _use_preset(self, search: str) -> None:
        self.search.show_text(search)
        self._update_text(typing=False)


class NeedsEditor(QWidget):
    """A list of need rows, with a button that adds another."""

    edited = Signal()

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self.rows: list[NeedRow] = []
        self.last_edit_was_typed = False
        self._editor, self._deck = editor, Deck()
        self._row_column = column(gap=6)
        self.add = button("+ Add a need", self._add_blank_row, "small")
        self.setLayout(column(self._row_column, row(self.add, STRETCH), gap=6))
        editor.pool_changed.connect(self._follow_pool)

    @property
    def needs(self) -> tuple[str, ...]:
        """The text of each row that has a search, even an invalid one, so that nothing typed is lost."""
        return tuple(each.text for each in self.rows if each.text)

    def show_needs(self, needs: Sequence[str], deck: Deck) -> None:
        """Show these needs. If they are the ones on show already, the cursor and any blank row stay."""
        self._deck = deck
        texts = [each.text for each in self.rows] if tuple(needs) == self.needs else needs
        while len(self.rows) > len(texts):
            self._remove_row(self.rows[-1])
        while len(self.rows) < len(texts):
            self._append_row()
        for each, text in zip(self.rows, texts, strict=True):
            each.show_need(text, deck)

    def _follow_pool(self) -> None:
        self.show_needs(self.needs, deck_in_pool(self._deck, self._editor.pool))

    def _append_row(self) -> NeedRow:
        new_row = NeedRow(self._editor)
        previous = self.rows[-1].remove if self.rows else self.add.previousInFocusChain()
        self.rows.append(new_row)
        self._row_column.addWidget(new_row)
        for widget in (
            new_row.kind,
            new_row.number,
            new_row.upper,
            new_row.search,
            new_row.pick,
            new_row.remove,
        ):
            QWidget.setTabOrder(previous or self, widget)
            previous = widget
        new_row.edited.connect(self._report_edit)
        new_row.removed.connect(self._remove_clicked_row)
        self.add.setEnabled(len(self.rows) < MOST_NEEDS)
        return new_row

    def _remove_row(self, need_row: NeedRow) -> None:
        self.rows.remove(need_row)
        need_row.hide()
        need_row.deleteLater()
        self.add.setEnabled(len(self.rows) < MOST_NEEDS)

    def _add_blank_row(self) -> None:
        new_row = self._append_row()
        new_row.show_need("", self._deck)
        new_row.search.setFocus()

    def _remove_clicked_row(self) -> None:
        self._remove_row(next(each for each in self.rows if each is self.sender()))
        self._report_edit(typing=False)

    def _report_edit(self, typing: bool) -> None:
        self.last_edit_was_typed = typing
        self.edited.emit()
