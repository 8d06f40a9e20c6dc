"""The import dialog: each doubtful line with its choices, beside a preview and its verdict."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QComboBox, QDialog, QLineEdit, QPlainTextEdit, QScrollArea, QWidget

from crew_builder.cards.card import Card, UnknownCard
from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Deck, Zone, by_name
from crew_builder.decks.edits import identify_card
from crew_builder.decks.problems import ProblemCode, Severity
from crew_builder.lists.read.card_names import suggest_cards
from crew_builder.lists.read.result import ListReading
from crew_builder.render import theme
from crew_builder.ui.card_picker import pick_card
from crew_builder.ui.widgets import STRETCH, button, column, label, named, row, set_text_color
from crew_builder.words import counted

_MOST_ROWS = 60
_MOST_PROBLEMS = 4


class NameChoice(QWidget):
    """Offers choices for a name that matches no card, or several. None is chosen for the player."""

    def __init__(self, pool: Pool, unknown: UnknownCard, line: str, chosen: Card | None) -> None:
        super().__init__()
        self._pool, self.unknown = pool, unknown
        self.cards: list[Card | None] = [None, *suggest_cards(unknown, pool)]
        if chosen not in self.cards:
            self.cards.append(chosen)
        self.box = named(QComboBox(), f"The card that {unknown.full_name} means")
        self.box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.box.addItems([_choice_text(card) for card in self.cards])
        self.box.setCurrentIndex(self.cards.index(chosen))
        if unknown.choices:
            why = f"This could be any of {len(unknown.choices)} cards."
        elif likeliest := next(filter(None, self.cards), None):
            why = f"No card has this name. Did you mean {likeliest.full_name}?"
        else:
            why = "No card has this name."
        choice = row(self.box, button("Search…", self._search), grow=self.box)
        heading = label(line[:160], bold=True, wrap=True)
        self.setLayout(column(heading, label(why, 12, theme.WARNING, wrap=True), choice, gap=3))

    def _search(self) -> None:
        if card := pick_card(self, self._pool, self.unknown):
            self.cards.append(card)
            self.box.addItem(_choice_text(card))
            self.box.setCurrentIndex(len(self.cards) - 1)


def _choice_text(card: Card | None) -> str:
    return f"{card.full_name} ({card.color} {card.type})" if card else "Keep as written, flagged"


def _preview_text(deck: Deck) -> str:
    """Return the deck as text, with `(?)` after each unknown card."""
    blocks = []
    for zone in Zone:
        if pile := deck.pile(zone):
            lines = (
                f"{n}  {card.full_name}{'' if isinstance(card, Card) else '  (?)'}"
                for card, n in by_name(pile)
            )
            blocks.append("\n".join((f"{zone.label.upper()}  {deck.size(zone)}", *lines)))
    return "\n\n".join(blocks)


class ReviewDialog(QDialog):
    """Shows the lists one at a time. `doubtful` holds the positions of those that need the player."""

    def __init__(self, parent: QWidget, pool: Pool, readings: list[ListReading], doubtful: list[int]) -> None:
        super().__init__(parent)
        self._pool = pool
        self._readings = list(readings)
        self._choices: list[dict[UnknownCard, Card | None]] = [{} for _ in readings]
        self._doubtful = doubtful
        self.name_choices: list[NameChoice] = []
        self.setWindowTitle("Check the import")
        self.lists = named(QComboBox(), "Lists that need a look")
        self.lists.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.lists.addItems([" ".join(readings[n].deck.name[:80].split()) for n in self._doubtful])
        self.name = named(QLineEdit(), "Deck name")
        self.verdict = label(size=15, bold=True, wrap=True)
        self.problems = label(size=12, color=theme.SOFT, wrap=True)
        self.preview = named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), "Preview")
        self._scroll = QScrollArea(widgetResizable=True)
        several = len(readings) > 1
        self.accept_button = button(
            f"Import {counted(len(readings), 'deck')}" if several else "Import", self.accept, "primary"
        )
        self.accept_button.setDefault(True)
        title = (
            f"{len(self._doubtful)} of {len(readings)} lists need a look"
            if several
            else "Some lines need a look"
        )
        left = column(label(title, 15, bold=True), self.lists, self._scroll, grow=self._scroll)
        self.lists.setVisible(several)
        right = column(self.name, self.verdict, self.problems, self.preview, grow=self.preview)
        sides = row(left, right, gap=18)
        sides.setStretch(0, 1)
        sides.setStretch(1, 1)
        foot = row(STRETCH, button("Cancel", self.reject), self.accept_button)
        self.setLayout(column(sides, foot, gap=12, margins=(16, 16, 16, 14), grow=sides))
        self.resize(900, 600)
        self.lists.currentIndexChanged.connect(self._show_list)
        self.name.textEdited.connect(self._rename)
        self._show_list()

    @property
    def decks(self) -> list[Deck]:
        return [self._corrected_reading(number).deck for number in range(len(self._readings))]

    @property
    def _current_position(self) -> int:
        """The position, among all the lists, of the one on show."""
        return self._doubtful[self.lists.currentIndex()]

    def _corrected_reading(self, number: int) -> ListReading:
        """Return a list with the player's choices applied."""
        reading = self._readings[number]
        deck = reading.deck
        for unknown, card in self._choices[number].items():
            if card:
                deck = identify_card(deck, unknown, card)
        return replace(reading, deck=deck)

    def _show_list(self) -> None:
        reading, choices = self._readings[self._current_position], self._choices[self._current_position]
        names = dict.fromkeys(card for zone in Zone for card in reading.deck.pile(zone))
        unknown = [card for card in names if isinstance(card, UnknownCard)]
        self.name_choices = [
            NameChoice(
                self._pool, card, reading.unknown_card_lines.get(card, card.full_name), choices.get(card)
            )
            for card in unknown[:_MOST_ROWS]
        ]
        for doubt in self.name_choices:
            doubt.box.currentIndexChanged.connect(partial(self._choose, doubt))
        remarks = [
            label(
                each.message, 12, theme.DANGER if each.severity is Severity.ERROR else theme.SOFT, wrap=True
            )
            for each in reading.problems[:_MOST_ROWS]
        ]
        if len(unknown) > _MOST_ROWS or len(reading.problems) > _MOST_ROWS:
            remarks.append(label("There are more. All stay in the deck or in its notes.", 12, wrap=True))
        inner = QWidget()
        inner.setLayout(column(*self.name_choices, *remarks, STRETCH, gap=14, margins=(0, 4, 6, 0)))
        self._scroll.setWidget(inner)
        self.name.setText(reading.deck.name)
        self._show_verdict()

    def _choose(self, doubt: NameChoice, option: int) -> None:
        self._choices[self._current_position][doubt.unknown] = doubt.cards[option]
        self._show_verdict()

    def _rename(self, name: str) -> None:
        if name.strip():
            reading = self._readings[self._current_position]
            self._readings[self._current_position] = replace(
                reading, deck=replace(reading.deck, name=name.strip())
            )

    def _show_verdict(self) -> None:
        reading = self._corrected_reading(self._current_position)
        verdict = reading.verdict()
        self.verdict.setText(verdict.summary)
        if verdict.legal:
            set_text_color(self.verdict, theme.GOOD)
        else:
            set_text_color(self.verdict, theme.DANGER if verdict.faults else theme.TEXT)
        shown_elsewhere = (
            ProblemCode.UNKNOWN_CARD,
            ProblemCode.AMBIGUOUS_CARD,
            ProblemCode.UNREAD_LINE,
            ProblemCode.OLD_PRINTING,
        )
        others = [each.message[:200] for each in verdict.problems if each.code not in shown_elsewhere]
        if len(others) > _MOST_PROBLEMS:
            others[_MOST_PROBLEMS:] = ["…"]
        self.problems.setText("\n".join(others))
        self.problems.setVisible(bool(others))
        self.preview.setPlainText(_preview_text(reading.deck))


def review_lists(parent: QWidget, pool: Pool, readings: list[ListReading], doubtful: list[int]) -> list[Deck]:
    """Show the review dialog. Return every deck with the player's choices applied, or none on Cancel."""
    dialog = ReviewDialog(parent, pool, readings, doubtful)
    decks = dialog.decks if dialog.exec() else []
    dialog.deleteLater()
    return decks
