"""The box that swaps a card of the main deck to change the number of Sell Tags."""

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

_ASSUMPTIONS = "One copy, for a card that fits your Legends. A sideboard card trades places with it."


def _cost_and_name(card: Card) -> tuple[int, str]:
    return card.cost or 0, card.full_name


class _CardComboBox(QComboBox):
    def __init__(self, name: str) -> None:
        super().__init__(maxVisibleItems=18)
        named(self, name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setIconSize(QSize(12, 12))
        self.cards: list[Card] = []

    @property
    def card(self) -> Card | None:
        return self.cards[self.currentIndex()] if self.cards else None

    def offer_cards(self, cards: Iterable[Card], sideboard: Container[object] = ()) -> None:
        """List these cards, and keep the selected one selected if it is among them."""
        chosen_id = self.card.id if self.card else None
        self.cards = list(cards)
        self.blockSignals(True)  # so that filling the list does not count as hovering over a card
        self.clear()
        for card in self.cards:
            facts = [card.full_name, f"cost {card.cost}"]
            if card.sell_tag:
                facts.append("Sell Tag")
            if card in sideboard:
                facts.append("sideboard")
            self.addItem(color_shape_icon(card.color), " · ".join(facts))
        self.setCurrentIndex(
            next((position for position, card in enumerate(self.cards) if card.id == chosen_id), 0)
        )
        self.blockSignals(False)


class SwapBox(FigureBox):
    """Offers a card to take out and one to put in, and shows what the swap would do to the sales."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._turn, self._plays = 1, frozenset[int]()
        self.take_out, self.put_in = _CardComboBox("Take out"), _CardComboBox("Put in")
        self.outcome = label(color=theme.SOFT, wrap=True)
        self.swap = button("Swap", self._swap, "primary")
        boxes = QGridLayout()
        boxes.setColumnStretch(1, 1)
        for grid_row, box in enumerate((self.take_out, self.put_in)):
            boxes.addWidget(label(box.accessibleName(), color=theme.MUTED), grid_row, 0)
            boxes.addWidget(box, grid_row, 1)
            box.activated.connect(self._update_view)
            for signal in (box.highlighted, box.activated):
                signal.connect(partial(self._announce_hovered_card, box))
        footer = row(self.outcome, self.swap, grow=self.outcome)
        super().__init__("Tune the Sell Tags", _ASSUMPTIONS, column(boxes, footer, STRETCH))

    def show_swaps(self, turn: int, plays: Iterable[int]) -> None:
        """Show the swap's effect on selling through this turn, with a Sell Tag card played on `plays`."""
        self._turn, self._plays = turn, frozenset(plays)
        self._update_view()

    def _update_view(self) -> None:
        deck = self._editor.deck
        main_cards = [card for card in deck.known(Zone.MAIN) if not card.is_legend]
        self.take_out.offer_cards(
            sorted(main_cards, key=lambda card: (not card.sell_tag, _cost_and_name(card)))
        )
        card_out = self.take_out.card
        self.put_in.offer_cards(self._replacements(card_out) if card_out else (), deck.sideboard)
        card_in = self.put_in.card
        self.swap.setEnabled(bool(card_in))
        if not (card_out and card_in):
            self.outcome.setText("No card that fits your Legends would change the number of Sell Tags.")
            return
        before = prepare_deck(deck).deck
        after = prepare_deck(swap_main_card(deck, card_out, card_in).deck).deck
        chance_before, chance_after = (
            percent(no_missed_sale_chance(each, self._turn, self._plays)) for each in (before, after)
        )
        playing = f", playing {counted(len(self._plays), 'Sell Tag card')}" if self._plays else ""
        self.outcome.setText(
            f"Sell Tags: {count_sell_tags(before)} → {count_sell_tags(after)}\n"
            f"A sale every turn through turn {self._turn}{playing}: {chance_before} → {chance_after}"
        )

    def _replacements(self, card_out: Card) -> list[Card]:
        """Return the cards that could replace this one and would change the number of Sell Tags.

        Sideboard cards come first, and then those on the maybe list.
        """
        deck = self._editor.deck
        cards = cards_to_swap_in(
            deck, (card for card in self._editor.pool if card.sell_tag != card_out.sell_tag)
        )
        return sorted(
            cards, key=lambda card: (card not in deck.sideboard, card not in deck.maybe, _cost_and_name(card))
        )

    def _announce_hovered_card(self, box: _CardComboBox, position: int) -> None:
        self._editor.messages.card_hovered.emit(box.cards[position])

    def _swap(self) -> None:
        if (card_out := self.take_out.card) and (card_in := self.put_in.card):
            edit = swap_main_card(self._editor.deck, card_out, card_in)
            self._editor.edit(edit.label, edit.deck)
            self._editor.messages.toast_requested.emit(
                f"Swapped {card_out.full_name} for {card_in.full_name}."
            )
            self._update_view()
