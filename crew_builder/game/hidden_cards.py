"""Dealing the cards that a seat cannot see, in a way that agrees with all that it knows."""

from collections import Counter
from collections.abc import Sequence
from typing import Final, NamedTuple

from crew_builder.cards.card import Card
from crew_builder.errors import CrewError
from crew_builder.game.crew import Crew
from crew_builder.game.knowledge import Knowledge, KnownCards, in_id_order
from crew_builder.game.piece import LEGEND
from crew_builder.game.random_stream import DEALER, DEALT_DICE, DEALT_SHUFFLES, LightStream, light_stream
from crew_builder.game.seat import Seat

_USUAL_COPIES: Final = 3


class SeatCards(NamedTuple):
    """The contents of one seat's hidden areas."""

    deck: list[Card]
    hand: list[Card]
    eddies: list[Card]
    legends: dict[int, Card]  # the face-down ones, by their pieces' numbers


class HiddenCards:
    """One way that all the cards and dice hidden from a seat could lie."""

    def __init__(self, you: Seat, seed: int, guess: Crew, usual_payment: bool) -> None:
        self.usual_payment = usual_payment  # whether the dealt game makes its later payments without asking
        dealer = light_stream(seed, DEALER)
        self.viewer = you.number
        self.seed = seed
        self.yours = _deal_own_cards(you, dealer)
        self.rivals = _deal_rival_cards(you.rival, guess, dealer)
        self._shuffles = [light_stream(seed, purpose) for purpose in DEALT_SHUFFLES]
        self._dice = [light_stream(seed, purpose) for purpose in DEALT_DICE]
        self.rival_crew = _mended_crew(you.rival, self.rivals, guess)

    def put_in_place(self, you: Seat) -> None:
        """Replace all that is hidden from the viewer, whose seat in a copy of the game is `you`."""
        rival = you.rival
        self._fill_seat(you, self.yours)
        self._fill_seat(rival, self.rivals)
        rival.secret_cards = {}
        # Which places the rival has looked at is public. It now remembers the cards that were dealt there.
        memory = rival.known_to_owner
        memory.deck = [
            KnownCards(lowest, tuple(in_id_order(rival.deck[lowest : lowest + len(cards)])))
            for lowest, cards in memory.deck
        ]
        memory.eddies = rival.eddies[: len(memory.eddies)]
        memory.unplaced = []

    def _fill_seat(self, seat: Seat, cards: SeatCards) -> None:
        # In place, because an effect that is resolving may hold these lists.
        seat.deck[:] = cards.deck
        seat.hand[:] = cards.hand
        seat.eddies[:] = cards.eddies
        seat.hidden_legends = cards.legends.copy()
        seat.shuffle_rng = self._shuffles[seat.number].copy()
        seat.dice_rng = self._dice[seat.number].copy()


def _deal_own_cards(you: Seat, dealer: LightStream) -> SeatCards:
    """Deal a seat's own unseen cards. It knows its list, so it knows which they are, but not where."""
    known = you.known_to_owner
    unseen = _without(in_id_order(you.deck + you.eddies), _placed_cards(known))
    dealer.shuffle(unseen)
    eddies = _fill_up(known.eddies, len(you.eddies), unseen)
    deck = _stack_deck(known, len(you.deck), unseen, dealer)
    legends = you.hidden_legends.copy()
    numbers = [legend.number for legend in you.face_down if not legend.seen]
    cards = in_id_order([legends[number] for number in numbers])
    dealer.shuffle(cards)
    legends.update(zip(numbers, cards, strict=True))
    return SeatCards(deck, you.hand[:], eddies, legends)


def _deal_rival_cards(rival: Seat, guess: Crew, dealer: LightStream) -> SeatCards:
    """Deal the rival's hidden cards from a guess at its list. Only their number is read from the seat."""
    known = rival.known_to_rival
    face_up, placed = _face_up_cards(rival), _placed_cards(known)
    shown = [card for card in face_up if card.type is not LEGEND] + placed + known.unplaced
    count = len(rival.deck) + len(rival.hand) + len(rival.eddies) - len(placed) - len(known.unplaced)
    unseen = _guess_main_cards(guess, shown, count, dealer) + known.unplaced
    if known.unplaced:
        dealer.shuffle(unseen)
    hand = _fill_up(known.hand, len(rival.hand), unseen)
    eddies = _fill_up(known.eddies, len(rival.eddies), unseen)
    deck = _stack_deck(known, len(rival.deck), unseen, dealer)
    numbers = [legend.number for legend in rival.face_down]
    legends = _guess_legends(guess, face_up, len(numbers), dealer)
    return SeatCards(deck, hand, eddies, dict(zip(numbers, legends, strict=True)))


def _guess_main_cards(guess: Crew, shown: list[Card], count: int, dealer: LightStream) -> list[Card]:
    """Return `count` cards, shuffled: the guess without the cards shown, cut or filled out to that size."""
    cards = _without(in_id_order(guess.main), shown)
    if len(cards) < count:
        copies = Counter(cards + shown)
        if not copies:
            raise CrewError("The guess at the rival's list has no cards.")
        # More copies of the cards that it is thought to play, going past the usual limit only if need be.
        kinds = in_id_order(copies)
        spare = [card for card in kinds for _ in range(_USUAL_COPIES - copies[card])]
        dealer.shuffle(spare)
        while len(cards) + len(spare) < count:
            spare += kinds
        cards += spare[: count - len(cards)]
    dealer.shuffle(cards)
    return cards[:count]


def _guess_legends(guess: Crew, face_up: list[Card], count: int, dealer: LightStream) -> list[Card]:
    """Return `count` of the guessed Legends, shuffled, leaving out the names that have been shown."""
    names = {card.name for card in face_up if card.type is LEGEND}
    legends = [card for card in in_id_order(guess.legends) if card.name not in names]
    dealer.shuffle(legends)
    while len(legends) < count:  # the guess, or the rival's list, is not legal
        if not guess.legends:
            raise CrewError("The guess at the rival's list has no Legends.")
        legends += in_id_order(guess.legends)
    return legends[:count]


def _mended_crew(rival: Seat, dealt: SeatCards, guess: Crew) -> Crew:
    """Return the list that the rival has in the dealt game."""
    cards = _face_up_cards(rival) + dealt.deck + dealt.hand + dealt.eddies + list(dealt.legends.values())
    if not cards:  # the toss comes before any card is laid out
        return guess
    cards = in_id_order(cards)
    legends = [card for card in cards if card.type is LEGEND]
    main = [card for card in cards if card.type is not LEGEND]
    return Crew(guess.name, tuple(legends), tuple(main))


def _face_up_cards(seat: Seat) -> list[Card]:
    return [piece.card for piece in seat.hosts + seat.gear] + seat.trash + seat.removed + seat.resolving


def _placed_cards(known: Knowledge) -> list[Card]:
    """Return the hidden cards whose area is known."""
    return known.hand + known.eddies + [card for group in known.deck for card in group.cards]


def _without(cards: list[Card], others: Sequence[Card]) -> list[Card]:
    """Return `cards` less one copy for each of `others`. They match by id: a guess may be of another pool."""
    copies: dict[str, int] = {}
    for card in others:
        copies[card.id] = copies.get(card.id, 0) + 1
    rest = []
    for card in cards:
        if copies.get(card.id, 0):
            copies[card.id] -= 1
        else:
            rest.append(card)
    return rest


def _fill_up(known: list[Card], size: int, unseen: list[Card]) -> list[Card]:
    """Return an area of this size: its known cards, and the rest taken out of `unseen`."""
    missing = size - len(known)
    area = known + unseen[:missing]
    del unseen[:missing]
    return area


def _stack_deck(known: Knowledge, size: int, unseen: list[Card], dealer: LightStream) -> list[Card]:
    """Return a deck with its known cards in their places, and the rest taken out of `unseen`."""
    deck: list[Card] = []
    for lowest, cards in known.deck:
        group = list(cards)
        dealer.shuffle(group)
        deck = _fill_up(deck, lowest, unseen) + group
    return _fill_up(deck, size, unseen)
