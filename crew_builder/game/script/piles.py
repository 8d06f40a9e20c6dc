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
        """Have a player, by default you, discard a card. `to` words what that pays for."""
        seat = seat or self.you
        prompt = f"Discard a card to {to}?" if to else "Discard which card?"
        cards = seat.hand if among is None else among
        if card := (yield from self.pick_card(cards, "hand", prompt, HARM, may=may, seat=seat)):
            seat.discard(card)
        return card

    def take_back(self, card: Card) -> None:
        """Move a card from your trash to your hand."""
        self.you.trash.remove(card)
        if card is self.unit.card:
            self.unit.other_copies_in_trash -= 1
        self._take(card)

    def take_from_trash(self, cards: Iterable[Card], *, may: bool = False) -> Steps:
        if card := (yield from self.pick_card(cards, "trash", "Take which card from your trash?", may=may)):
            self.take_back(card)

    def take_top(self, count: int = 1) -> None:
        """Take revealed cards from the top of your deck into your hand, which is not drawing."""
        for _ in self.you.top(count):
            self._take(self.you.pop_face_up())

    def _take(self, card: Card) -> None:
        self.you.add_to_hand([card])
        self.you.note(log.TOOK, (card,))

    @property
    def others_in_trash(self) -> list[Card]:
        """The trash without this defeated Unit's own card."""
        own, trash = self.unit.card, self.you.trash
        copies = min(trash.count(own), self.unit.other_copies_in_trash)
        return [card for card in trash if card is not own] + [own] * copies

    def search(self, count: int) -> list[Card]:
        return self.you.search(count)

    def reveal(self, count: int = 1) -> list[Card]:
        return self.you.reveal(count)

    def search_and_take(
        self, count: int, wanted: Callable[[Card], bool], most: int, *, least: int = 0, revealed: bool = True
    ) -> Steps:
        """Search the top cards, take up to `most` that are wanted, and bottom-deck the rest."""
        rest, taken = self.search(count), list[Card]()
        while len(taken) < most:
            offered, may = filter(wanted, rest), len(taken) >= least
            card = yield from self.pick_card(offered, "deck", "Take which card?", may=may, shown=rest)
            if card is None:
                break
            rest.remove(card)
            taken.append(card)
        self.you.take_searched(taken, len(rest) + len(taken), revealed=revealed)
