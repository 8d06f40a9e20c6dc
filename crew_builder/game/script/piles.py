"""Effects on hands, decks and trashes."""

from collections.abc import Callable, Iterable

from crew_builder.cards.card import Card
from crew_builder.game import log
from crew_builder.game.choices import HARM, Asking, Steps
from crew_builder.game.script.questions import Questions
from crew_builder.game.seat import Seat


class PileEffects(Questions):
    def draw(self, count: int = 1) -> None:
        self.you.draw(count)

    def ready_eddies(self, count: int = 1) -> None:
        self.you.ready_spent_eddies(count)

    def discard(
        self,
        seat: Seat | None = None,
        among: Iterable[Card] | None = None,
        *,
        may: bool = False,
        to: str = "",
    ) -> Asking[Card | None]:
        seat, prompt = seat or self.you, f"Discard a card to {to}?" if to else "Discard which card?"
        cards = seat.hand if among is None else among
        if card := (yield from self.pick_card(cards, "hand", prompt, HARM, may=may, seat=seat)):
            seat.discard(card)
        return card

    def take(self, card: Card, source: list[Card]) -> None:
        source.remove(card)
        self.unit.twins -= card is self.unit.card
        self.you.hand.append(card)
        self.you.note(log.TOOK, card)

    def take_from_trash(self, cards: Iterable[Card], *, may: bool = False) -> Steps:
        if card := (yield from self.pick_card(cards, "trash", "Take which card from your trash?", may=may)):
            self.take(card, self.you.trash)

    @property
    def others_in_trash(self) -> list[Card]:
        """The trash without this defeated Unit's own card."""
        own, trash = self.unit.card, self.you.trash
        return [card for card in trash if card is not own] + [own] * min(trash.count(own), self.unit.twins)

    def search(self, count: int) -> list[Card]:
        """The cards stay in the deck (CR 11.17)."""
        if cards := self.you.top(count):
            self.you.note(log.SEARCHED, tuple(cards))
        return cards

    def reveal(self, count: int = 1) -> list[Card]:
        if cards := self.you.top(count):
            self.you.note(log.REVEALED, tuple(cards))
        return cards

    def take_top(self, count: int = 1) -> None:
        """Into the hand, which is not drawing."""
        for card in self.you.top(count):
            self.take(card, [self.you.deck.pop()])

    def search_and_take(
        self, count: int, wanted: Callable[[Card], bool], most: int, *, least: int = 0, revealed: bool = True
    ) -> Steps:
        """Takes up to `most` of the top cards, and bottom-decks the rest."""
        shown = self.search(count)
        rest, taken = list(shown), list[Card]()
        while len(taken) < most:
            prompt, may = "Take which card?", len(taken) >= least
            if not (
                card := (yield from self.pick_card(filter(wanted, rest), "deck", prompt, may=may, shown=rest))
            ):
                break
            rest.remove(card)
            taken.append(card)
        del self.you.deck[len(self.you.deck) - len(shown) :]
        self.you.put_under_deck(rest)
        for card in taken:
            self.you.hand.append(card)
            self.you.note(log.TOOK if revealed else log.TOOK_UNSEEN, card)
