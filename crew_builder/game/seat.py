"""One player's cards, hidden ones included, and the moves between deck, hand, Eddies and trash."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from crew_builder.cards.card import Card
from crew_builder.game import log
from crew_builder.game.choices import PICK, Choice
from crew_builder.game.dice import SIDES, Gig
from crew_builder.game.effects import PendingEffect
from crew_builder.game.knowledge import Knowledge
from crew_builder.game.log import EventKind
from crew_builder.game.piece import FACE_DOWN, LEGENDS, Piece
from crew_builder.game.random_stream import DICE, SHUFFLES, LightStream, RandomStream
from crew_builder.game.result import Ending, GameOver
from crew_builder.game.side import PublicAreas, Side
from crew_builder.words import counted

if TYPE_CHECKING:
    from crew_builder.game.game import Game


class Seat(PublicAreas):
    """All that one player has. The deck's top card is its last.

    Cards enter and leave the deck, hand and Eddies only through these methods, which keep track of what
    each player has learnt.
    """

    __slots__ = (
        "asks_payment", "called", "deck", "dice_rng", "eddies", "game", "hand", "hidden_legends",
        "known_to_owner", "known_to_rival", "pending", "ready_eddies", "rival", "secret_cards",
        "shuffle_rng", "side", "sold", "turns",
    )  # fmt: skip
    rival: "Seat"

    def __init__(self, game: "Game", number: int, gigs: list[Gig], rival_gigs: list[Gig]) -> None:
        super().__init__(number, [], [], [], [], [], list(SIDES), gigs, rival_gigs)
        self.game = game
        self.side = Side(self, rival_gigs)
        self.deck: list[Card] = []
        self.hand: list[Card] = []
        self.eddies: list[Card] = []
        self.hidden_legends: dict[int, Card] = {}  # what each face-down Legend is, by its piece's number
        self.ready_eddies = 0
        self.turns = 0  # its own, counting the present one
        self.sold = False  # this turn
        self.called = False  # this turn
        self.pending: list[PendingEffect] = []
        self.asks_payment = game.setup.ask_payment[number]
        self.known_to_owner = Knowledge()
        self.known_to_rival = Knowledge()
        self.secret_cards: dict[int, tuple[Card, ...]] = {}  # of its events, by their place in the log
        self.shuffle_rng: RandomStream | LightStream = RandomStream(game.setup.seed, SHUFFLES[number])
        self.dice_rng: RandomStream | LightStream = RandomStream(game.setup.seed, DICE[number])

    @property
    def paying_legends(self) -> list[Piece]:
        """The Legends that could each be spent for 1 €$ now."""
        legends = []
        for legend in self.legends:
            if not legend.spent and legend.card.sell_tag:
                legends.append(legend)
        return legends

    @property
    def money(self) -> int:
        """The €$ that could be paid now."""
        return self.ready_eddies + len(self.paying_legends)

    def roll(self, sides: int) -> int:
        return int(self.dice_rng.random() * sides) + 1

    # The log

    def note(
        self, kind: EventKind, cards: tuple[Card, ...] = (), numbers: tuple[int, ...] = (), text: str = ""
    ) -> None:
        """Log an event of this seat's."""
        game = self.game
        game.log.append((kind, self.number, game.cause, cards, (), numbers, text))

    def note_piece(
        self,
        kind: EventKind,
        piece: Piece,
        other: Piece | None = None,
        numbers: tuple[int, ...] = (),
        text: str = "",
    ) -> None:
        """Log an event of this seat's that involves one piece or two."""
        cards: tuple[Card, ...] = (piece.card,)
        pieces: tuple[int, ...] = (piece.number,)
        if other is not None:
            cards, pieces = (piece.card, other.card), (piece.number, other.number)
        game = self.game
        game.log.append((kind, self.number, game.cause, cards, pieces, numbers, text))

    def note_payment(self, price: int, legends: Sequence[Piece]) -> None:
        """Log a payment, with the Legends that are spent for it."""
        cards: tuple[Card, ...] = ()
        pieces: tuple[int, ...] = ()
        for legend in legends:
            cards += (legend.card,)
            pieces += (legend.number,)
        game = self.game
        game.log.append((log.PAID, self.number, game.cause, cards, pieces, (price,), ""))

    def note_secret(self, kind: EventKind, cards: tuple[Card, ...], pieces: tuple[int, ...] = ()) -> None:
        """Log an event whose cards the rival may not know. Its one number is how many there are."""
        game = self.game
        self.secret_cards[len(game.log)] = cards
        game.log.append((kind, self.number, game.cause, (), pieces, (len(cards),), ""))

    # The deck

    def top(self, count: int) -> list[Card]:
        """Return the deck's top cards, top card first, without showing them to anybody."""
        return self.deck[: -count - 1 : -1]

    def search(self, count: int) -> list[Card]:
        """Show the deck's top cards to their owner, and return them. They stay in the deck (CR 11.17)."""
        cards = self.top(count)
        if cards:
            self.known_to_owner.note_top_cards(cards, len(self.deck))
            self.note_secret(log.SEARCHED, tuple(cards))
        return cards

    def reveal(self, count: int) -> list[Card]:
        """Show the deck's top cards to both players, and return them. They stay in the deck."""
        cards = self.top(count)
        if cards:
            self.known_to_owner.note_top_cards(cards, len(self.deck))
            self.known_to_rival.note_top_cards(cards, len(self.deck))
            self.note(log.REVEALED, tuple(cards))
        return cards

    def draw(self, count: int = 1) -> None:
        """Draw cards. Having to draw from an empty deck loses the game (CR 1.14)."""
        for _ in range(count):
            if not self.deck:
                raise GameOver(self.rival.number, Ending.DECKED_OUT)
            card = self._pop_privately(self.known_to_rival.hand)
            self.hand.append(card)
            self.note_secret(log.DREW, (card,))

    def pop_face_up(self) -> Card:
        """Take the top card off the deck in sight of both players. The caller puts it somewhere."""
        card = self.deck.pop()
        self.known_to_owner.note_top_card_left(card, len(self.deck))
        self.known_to_rival.note_top_card_left(card, len(self.deck))
        return card

    def _pop_privately(self, known_destination: list[Card]) -> Card:
        """Take off the top card, which only its owner sees. A rival who knew it notes where it goes."""
        card = self.deck.pop()
        if self.known_to_owner.deck or self.known_to_owner.unplaced:
            self.known_to_owner.note_top_card_left(card, len(self.deck))
        if self.known_to_rival.deck:
            self.known_to_rival.note_top_card_left_unseen(len(self.deck), known_destination)
        return card

    def trash_top(self, count: int) -> list[Card]:
        cards = [self.pop_face_up() for _ in range(min(count, len(self.deck)))]
        if cards:
            self.trash.extend(cards)
            self.note(log.TRASHED, tuple(cards))
        return cards

    def trash_searched(self, card: Card, count: int) -> None:
        """Trash one of the `count` cards just searched, and leave the rest on top in their order."""
        rest = self._pop_searched(count)
        rest.remove(card)
        self.deck.extend(reversed(rest))
        self.known_to_owner.note_top_cards(rest, len(self.deck))
        self.known_to_rival.note_found(card)
        self.trash.append(card)
        self.note(log.TRASHED, (card,))

    def take_searched(self, taken: list[Card], count: int, *, revealed: bool) -> None:
        """Take some of the `count` cards just searched into the hand, and put the rest under the deck."""
        rest = self._pop_searched(count)
        for card in taken:
            rest.remove(card)
        self.put_under_deck(rest, revealed=False)
        for card in taken:
            if revealed:
                self.known_to_rival.note_found(card)
                self.add_to_hand([card])
                self.note(log.TOOK, (card,))
            else:
                self.hand.append(card)
                self.note_secret(log.TOOK_UNSEEN, (card,))

    def _pop_searched(self, count: int) -> list[Card]:
        return [self._pop_privately(self.known_to_rival.unplaced) for _ in range(count)]

    def put_under_deck(self, cards: list[Card], *, revealed: bool = True) -> None:
        """Put cards under the deck in a random order (CR 11.15)."""
        self.shuffle_rng.shuffle(cards)
        self.deck[:0] = cards
        self.known_to_owner.note_put_under_deck(len(cards), cards)
        self.known_to_rival.note_put_under_deck(len(cards), cards if revealed else [])

    # The hand

    def add_to_hand(self, cards: list[Card]) -> None:
        """Put cards into the hand in sight of both players."""
        self.hand.extend(cards)
        self.known_to_rival.hand.extend(cards)

    def remove_from_hand(self, card: Card) -> None:
        """Take a card out of the hand in sight of both players. The caller puts it somewhere."""
        self.hand.remove(card)
        self.known_to_rival.note_left_hand(card)

    def discard(self, card: Card) -> None:
        self.remove_from_hand(card)
        self.trash.append(card)
        self.note(log.DISCARDED, (card,))

    # Eddies

    def sell(self, card: Card) -> None:
        """Make the turn's one sale, which shows the card to the rival (CR 8.11)."""
        self.remove_from_hand(card)
        self.eddies.append(card)
        self.known_to_owner.eddies.append(card)
        self.known_to_rival.eddies.append(card)
        self.ready_eddies += 1
        self.sold = True
        self.note(log.SOLD, (card,))

    def add_eddie_from_deck(self, *, ready: bool = True) -> None:
        """Make the deck's top card an Eddie, without showing it to anybody."""
        self.eddies.append(self.deck.pop())
        for knowledge in (self.known_to_owner, self.known_to_rival):
            knowledge.note_top_card_left_unseen(len(self.deck), knowledge.eddies)
        if ready:
            self.ready_eddies += 1

    def ready_spent_eddies(self, most: int) -> None:
        count = min(most, len(self.eddies) - self.ready_eddies)
        if count:
            self.ready_eddies += count
            self.note(log.READIED_EDDIES, (), (count,), counted(count, "Eddie"))

    # Pieces

    def new_piece(self, card: Card) -> Piece:
        """Return a piece for the card. The caller puts it on the table."""
        self.game.piece_count += 1
        return Piece(card, self, self.game.piece_count)

    def add_face_down_legend(self, card: Card) -> Piece:
        legend = self.new_piece(FACE_DOWN)
        legend.area = LEGENDS
        self.legends.append(legend)
        self.hidden_legends[legend.number] = card
        return legend

    def look_at(self, legend: Piece) -> Card:
        """Show a face-down Legend to its owner, and return its card."""
        card = self.hidden_legends[legend.number]
        legend.seen = True
        self.note_secret(log.LOOKED, (card,), (legend.number,))
        return card

    def identity(self, piece: Piece) -> Card | None:
        """Return a piece's card, or None for a face-down Legend that this player has not looked at."""
        if piece.face_up:
            return piece.card
        return self.hidden_legends.get(piece.number) if piece.seen else None

    def label(self, piece: Piece) -> str:
        """Return a piece's name for this player. A face-down Legend is told apart by its state."""
        if piece.face_up:
            return piece.card.full_name
        card = self.identity(piece)
        parts = [f"{card.full_name} (face-down)" if card else FACE_DOWN.name]
        if piece.spent:
            parts.append("spent")
        return ", ".join(parts + piece.marks)

    def choice_of(self, piece: Piece) -> Choice:
        """Return the choice with which this player picks a piece."""
        return Choice(PICK, "" if piece.face_up else self.label(piece), piece)
