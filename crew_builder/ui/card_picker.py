"""The dialog that asks which card an unknown name means."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QWidget

from crew_builder.cards.card import Card, DeckCard
from crew_builder.cards.pool import Pool
from crew_builder.cards.search import parse
from crew_builder.lists.read.card_names import suggest_cards
from crew_builder.ui.face_grid import CardTile, FaceGrid, TileModel
from crew_builder.ui.widgets import column, label, named


class CardPicker(QDialog):
    """Offers the cards with the most similar names, and a search for any other."""

    def __init__(self, parent: QWidget, pool: Pool, unknown: DeckCard) -> None:
        super().__init__(parent)
        self._pool, self._suggestions = pool, suggest_cards(unknown, pool)
        self.setWindowTitle("Choose the card")
        self.search = named(QLineEdit(placeholderText="Search for another card"), "Search cards")
        self.tiles = TileModel()
        self.grid = FaceGrid("Cards")
        self.grid.setModel(self.tiles)
        self._buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.use = self._buttons.addButton("Use this card", QDialogButtonBox.ButtonRole.AcceptRole)
        question = label(f"Which card is “{unknown.full_name}”?", 15, bold=True, wrap=True)
        self.setLayout(column(question, self.search, self.grid, self._buttons, margins=(14, 14, 14, 14)))
        self.resize(760, 460)
        self.search.textChanged.connect(self._search)
        self.grid.activated.connect(self.accept)
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)
        self._search("")

    @property
    def card(self) -> Card | None:
        index = self.grid.currentIndex()
        return self._cards[index.row()] if index.isValid() else None

    def _search(self, text: str) -> None:
        query = parse(text, self._pool)
        about_deck = query.mentions("fits") or query.mentions("indeck")
        self._cards = query.select(self._pool.cards) if text.strip() and not about_deck else self._suggestions
        self.tiles.show([CardTile(card, f"{card.color} {card.type}") for card in self._cards])
        self.grid.setCurrentIndex(self.tiles.index(0))
        self.use.setEnabled(bool(self._cards))


def pick_card(parent: QWidget, pool: Pool, unknown: DeckCard) -> Card | None:
    """Ask which card the unknown name means. Return None if the player cancels."""
    picker = CardPicker(parent, pool, unknown)
    card = picker.card if picker.exec() else None
    picker.deleteLater()
    return card
