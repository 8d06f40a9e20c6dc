"""What a click, key, drop or menu does to a card: one named edit, or the reason why not."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QWidget

from crew_builder.cards.card import Card, Entry
from crew_builder.decks.deck import Deck, Zone
from crew_builder.decks.formats import SEALED
from crew_builder.decks.legality import PLAYED, why_not_add
from crew_builder.ui.editor import Editor
from crew_builder.ui.keys import key_name
from crew_builder.ui.widgets import offer, popup

KEYS = {Zone.MAIN: "Enter", Zone.SIDEBOARD: "Ctrl+Enter", Zone.MAYBE: "Alt+Enter"}


def home_zone(card: Entry) -> Zone:
    return Zone.LEGENDS if isinstance(card, Card) and card.is_legend else Zone.MAIN


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def zone_of_key(event: QKeyEvent) -> Zone | None:
    """The zone that Enter's modifier names."""
    if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
        return Zone.SIDEBOARD
    return Zone.MAYBE if event.modifiers() & Qt.KeyboardModifier.AltModifier else None


class Moves:
    def __init__(self, editor: Editor) -> None:
        self._editor = editor

    def add(self, card: Entry, zone: Zone | None = None) -> bool:
        """In Sealed the sideboard is the rest of the player's pool, so the main deck draws on it first."""
        deck, zone = self._editor.deck, zone or home_zone(card)
        if deck.format is SEALED and zone is Zone.MAIN and card in deck.sideboard:
            return self.move(card, Zone.SIDEBOARD, zone)
        where = "" if zone is home_zone(card) else f" to {zone.label}"
        refusal = why_not_add(deck, card, zone)
        return self._make(f"Add {card.full_name}{where}", deck.add(card, zone), refusal)

    def remove(self, card: Entry, zone: Zone | None = None, *, every: bool = False) -> None:
        """With no zone, from the first that holds the card."""
        deck = self._editor.deck
        if zone := zone or next((each for each in Zone if card in deck.pile(each)), None):
            where = "" if zone is home_zone(card) else f" from {zone.label}"
            after = deck.without([card], [zone]) if every else deck.remove(card, zone)
            self._make(f"Remove {'every ' * every}{card.full_name}{where}", after)

    def plus(self, card: Entry, zone: Zone | None = None) -> None:
        """What + does: one more in the zone, but from a Sealed sideboard one goes into the main deck."""
        self.add(card, Zone.MAIN if self._is_sealed_sideboard(zone) else zone)

    def minus(self, card: Entry, zone: Zone | None = None) -> None:
        """What − does: one fewer, but a Sealed deck that keeps a sideboard puts the card back there."""
        deck = self._editor.deck
        if deck.format is SEALED and deck.sideboard and zone in (None, Zone.MAIN) and card in deck.main:
            self.move(card, Zone.MAIN, Zone.SIDEBOARD)
        else:
            self.remove(card, zone)

    def move(self, card: Entry, source: Zone, target: Zone) -> bool:
        if source is target:
            return False
        deck = self._editor.deck
        # A move between main deck and sideboard adds no copy.
        rest = deck.without([card], PLAYED) if source in PLAYED else deck.remove(card, source)
        refusal = why_not_add(rest, card, target)
        return self._make(
            f"Move {card.full_name} to {target.label}", deck.move(card, source, target), refusal
        )

    def swap_legend(self, old: Entry, new: Entry) -> bool:
        deck = self._editor.deck
        if old == new:
            return True
        refusal = why_not_swap(deck, old, new)
        return self._make(f"Swap {old.full_name} for {new.full_name}", swapped(deck, old, new), refusal)

    def menu(self, parent: QWidget, card: Entry, source: Zone | None = None) -> QMenu:
        """For a card in the pool, or in the `source` zone of the deck."""
        menu, home = popup(parent), home_zone(card)
        zones = (home, Zone.MAYBE) if home is Zone.LEGENDS else (home, Zone.SIDEBOARD, Zone.MAYBE)

        def into(zone: Zone) -> None:
            keys = key_name(KEYS.get(zone, "Enter"))
            if source is None:
                offer(menu, f"Add to {zone.label}", lambda: self.add(card, zone), keys)
            elif zone is not source:
                offer(menu, f"Move one to {zone.label}", lambda: self.move(card, source, zone), keys)
            elif zone is not Zone.LEGENDS:
                plus = "" if self._is_sealed_sideboard(zone) else key_name("+")
                offer(menu, "Add one", lambda: self.add(card, zone), plus)

        for zone in zones:
            into(zone)
        menu.addSeparator()
        held = any(card in self._editor.deck.pile(zone) for zone in Zone)
        offer(menu, "Remove one", lambda: self.remove(card, source), key_name("Backspace")).setEnabled(held)
        offer(menu, "Remove all", lambda: self.remove(card, source, every=True), key_name("Del")).setEnabled(
            held
        )
        return menu

    def press(self, event: QKeyEvent, card: Entry, source: Zone | None = None) -> bool:
        """The keys that the menu shows. Returns whether this was one."""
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

    def _is_sealed_sideboard(self, zone: Zone | None) -> bool:
        return zone is Zone.SIDEBOARD and self._editor.deck.format is SEALED

    def _make(self, label: str, deck: Deck, refusal: str = "") -> bool:
        if refusal:
            self._editor.said.emit(refusal)
        else:
            self._editor.edit(label, deck)
        return not refusal


def why_not_swap(deck: Deck, old: Entry, new: Entry) -> str:
    others = dict(list(deck.remove(old, Zone.LEGENDS).legends.items())[:2])
    return why_not_add(deck.with_pile(Zone.LEGENDS, dict.fromkeys(others, 1)), new, Zone.LEGENDS)


def swapped(deck: Deck, old: Entry, new: Entry) -> Deck:
    """The new Legend takes the old one's slot."""
    if deck.legends.get(old) == 1:
        return deck.swap(old, new, [Zone.LEGENDS])
    return deck.remove(old, Zone.LEGENDS).add(new, Zone.LEGENDS)
