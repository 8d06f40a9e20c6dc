"""Turns clicks, keys, drops and menu items on a card into edits. The rules are in `decks`."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QWidget

from crew_builder.cards.card import DeckCard
from crew_builder.decks.deck import Zone
from crew_builder.decks.edits import DeckEdit, add_card, move_card, one_fewer, one_more, remove_card
from crew_builder.decks.swaps import swap_legend
from crew_builder.decks.zones import allowed_zones, home_zone, is_sealed_sideboard
from crew_builder.ui.editor import Editor
from crew_builder.ui.keys import is_enter, key_name
from crew_builder.ui.widgets import add_menu_item, popup_menu

ZONE_KEYS = {Zone.MAIN: "Enter", Zone.SIDEBOARD: "Ctrl+Enter", Zone.MAYBE: "Alt+Enter"}


def zone_of_key(event: QKeyEvent) -> Zone | None:
    """Return the zone that the modifier held with Enter stands for, if any."""
    if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
        return Zone.SIDEBOARD
    return Zone.MAYBE if event.modifiers() & Qt.KeyboardModifier.AltModifier else None


class CardEdits:
    """Makes each edit to the open deck, or tells the player why it is refused."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor

    def add(self, card: DeckCard, zone: Zone | None = None) -> bool:
        """Add one copy, and say whether that was allowed."""
        return self._apply(add_card(self._editor.deck, card, zone))

    def remove(self, card: DeckCard, zone: Zone | None = None, *, every: bool = False) -> None:
        self._apply(remove_card(self._editor.deck, card, zone, every=every))

    def plus(self, card: DeckCard, zone: Zone | None = None) -> None:
        self._apply(one_more(self._editor.deck, card, zone))

    def minus(self, card: DeckCard, zone: Zone | None = None) -> None:
        self._apply(one_fewer(self._editor.deck, card, zone))

    def move(self, card: DeckCard, source: Zone, target: Zone) -> None:
        self._apply(move_card(self._editor.deck, card, source, target))

    def swap_legend(self, old: DeckCard, new: DeckCard) -> bool:
        """Put the new Legend in the old one's slot, and say whether that was allowed."""
        return self._apply(swap_legend(self._editor.deck, old, new))

    def menu(self, parent: QWidget, card: DeckCard, source: Zone | None = None) -> QMenu:
        """Make the context menu for a card in the pool, or in the `source` zone of the deck."""
        menu, deck = popup_menu(parent), self._editor.deck
        for zone in allowed_zones(card):
            keys = key_name(ZONE_KEYS.get(zone, "Enter"))
            if source is None:
                add_menu_item(menu, f"Add to {zone.label}", partial(self.add, card, zone), keys)
            elif zone is not source:
                add_menu_item(menu, f"Move one to {zone.label}", partial(self.move, card, source, zone), keys)
            elif zone is not Zone.LEGENDS:
                keys = "" if is_sealed_sideboard(deck, zone) else key_name("+")
                add_menu_item(menu, "Add one", partial(self.add, card, zone), keys)
        menu.addSeparator()
        in_deck = any(card in deck.pile(zone) for zone in Zone)
        remove = partial(self.remove, card, source)
        add_menu_item(menu, "Remove one", remove, key_name("Backspace")).setEnabled(in_deck)
        add_menu_item(menu, "Remove all", partial(remove, every=True), key_name("Del")).setEnabled(in_deck)
        return menu

    def press(self, event: QKeyEvent, card: DeckCard, source: Zone | None = None) -> bool:
        """Do what the key means for the card, as its menu shows. Say whether it meant anything."""
        if is_enter(event) and source:
            self.move(card, source, zone_of_key(event) or home_zone(card))
        elif is_enter(event):
            self.add(card, zone_of_key(event))
        elif event.text() in ("+", "="):
            self.plus(card, source)
        elif event.text() == "-":
            self.minus(card, source)
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.remove(card, source, every=event.key() == Qt.Key.Key_Delete)
        else:
            return False
        return True

    def _apply(self, edit: DeckEdit) -> bool:
        if edit.refusal:
            self._editor.messages.toast_requested.emit(edit.refusal)
            return False
        self._editor.edit(edit.label, edit.deck)
        return True
