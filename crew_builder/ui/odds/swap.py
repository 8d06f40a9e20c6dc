"""Trades one card of the main deck for one with, or without, a Sell Tag."""

from collections.abc import Container, Iterable
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QComboBox, QGridLayout

from crew_builder.cards.card import Card
from crew_builder.decks.deck import Zone
from crew_builder.decks.prepare import prepare_deck
from crew_builder.decks.summary import count_sell_tags
from crew_builder.decks.swaps import cards_to_swap_in, swap_main_card
from crew_builder.odds.economy import no_missed_sale_chance
from crew_builder.render import theme
from crew_builder.render.color_shapes import color_shape_icon
from crew_builder.ui.charts import FigureBox
from crew_builder.ui.editor import Editor
from crew_builder.ui.widgets import STRETCH, button, column, label, named, row
from crew_builder.words import counted, percent

_ASSUMES = "One copy, for a card that fits your Legends. A sideboard card trades places with it."


def _by_cost(card: Card) -> tuple[int, str]:
    return card.cost or 0, card.full_name


class _CardBox(QComboBox):
    def __init__(self, name: str) -> None:
        super().__init__(maxVisibleItems=18)
        named(self, name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setIconSize(QSize(12, 12))
        self.cards: list[Card] = []

    @property
    def card(self) -> Card | None:
        return self.cards[self.currentIndex()] if self.cards else None

    def offer(self, cards: Iterable[Card], sideboard: Container[object] = ()) -> None:
        """The chosen card stays chosen while it is offered."""
        chosen_id = self.card.id if self.card else None
        self.cards = list(cards)
        self.blockSignals(True)  # filling it points at no card
        self.clear()
        for card in self.cards:
            facts = [card.full_name, f"cost {card.cost}", *["Sell Tag"] * card.sell_tag]
            self.addItem(
                color_shape_icon(card.color), " · ".join(facts + ["sideboard"] * (card in sideboard))
            )
        self.setCurrentIndex(next((at for at, card in enumerate(self.cards) if card.id == chosen_id), 0))
        self.blockSignals(False)


class SwapBox(FigureBox):
    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._turn, self._plays = 1, frozenset[int]()
        self.out, self.into = _CardBox("Take out"), _CardBox("Put in")
        self.outcome = label(color=theme.SOFT, wrap=True)
        self.swap = button("Swap", self._swap, "primary")
        boxes = QGridLayout()
        boxes.setColumnStretch(1, 1)
        for line, box in enumerate((self.out, self.into)):
            boxes.addWidget(label(box.accessibleName(), color=theme.MUTED), line, 0)
            boxes.addWidget(box, line, 1)
            box.activated.connect(self._show)
            for signal in (box.highlighted, box.activated):
                signal.connect(partial(self._point, box))
        foot = row(self.outcome, self.swap, grow=self.outcome)
        super().__init__("Tune the Sell Tags", _ASSUMES, column(boxes, foot, STRETCH))

    def show_swaps(self, turn: int, plays: Iterable[int]) -> None:
        self._turn, self._plays = turn, frozenset(plays)
        self._show()

    def _show(self) -> None:
        deck = self._editor.deck
        held = [card for card in deck.known(Zone.MAIN) if not card.is_legend]
        self.out.offer(sorted(held, key=lambda card: (not card.sell_tag, _by_cost(card))))
        out = self.out.card
        self.into.offer(self._replacements(out) if out else (), deck.sideboard)
        into = self.into.card
        self.swap.setEnabled(bool(into))
        if not (out and into):
            self.outcome.setText("No card that fits your Legends would change the number of Sell Tags.")
            return
        before, after = prepare_deck(deck).deck, prepare_deck(swap_main_card(deck, out, into).deck).deck
        now, then = (
            percent(no_missed_sale_chance(each, self._turn, self._plays)) for each in (before, after)
        )
        playing = f", playing {counted(len(self._plays), 'Sell Tag card')}" * bool(self._plays)
        self.outcome.setText(
            f"Sell Tags: {count_sell_tags(before)} → {count_sell_tags(after)}\n"
            f"A sale every turn through turn {self._turn}{playing}: {now} → {then}"
        )

    def _replacements(self, out: Card) -> list[Card]:
        """The sideboard's first, then those that the player had in mind."""
        deck = self._editor.deck
        cards = cards_to_swap_in(deck, (card for card in self._editor.pool if card.sell_tag != out.sell_tag))
        return sorted(
            cards, key=lambda card: (card not in deck.sideboard, card not in deck.maybe, _by_cost(card))
        )

    def _point(self, box: _CardBox, at: int) -> None:
        self._editor.messages.card_hovered.emit(box.cards[at])

    def _swap(self) -> None:
        if (out := self.out.card) and (into := self.into.card):
            edit = swap_main_card(self._editor.deck, out, into)
            self._editor.edit(edit.label, edit.deck)
            self._editor.messages.toast_requested.emit(f"Swapped {out.full_name} for {into.full_name}.")
            self._show()
