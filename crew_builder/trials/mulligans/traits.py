"""What a player might say about a hand, such as "nothing to sell". Every trait is true of its hand."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from crew_builder.cards.card import Card, CardType
from crew_builder.decks.hands import HAND_SIZE, paying_legends
from crew_builder.game.card_rules import CARD_RULES
from crew_builder.trials.mulligans.advice import OpeningHand

CardTest = Callable[[Card], bool]

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")
_EARLY_TURNS = (1, 2, 3)
_EXPENSIVE = 5  # a cost from here up takes all of turn 2's €$, or more
_LOW_POWER, _HIGH_POWER = 2, 6


class HandTrait(NamedTuple):
    """A fact about a hand, and the exchange of one card that would weaken or remove it."""

    words: str
    is_strength: bool  # as a player would hear the words; whether it really matters is for the estimate
    leaves: CardTest  # which of the hand's cards may go
    arrives: CardTest  # which of the deck's cards may take its place
    # Whether a Unit is exchanged only for a Unit, and so on. Otherwise three copies of a Gear would take the
    # blame for a lack of Units.
    like_for_like: bool = True

    def allows(self, old: Card, new: Card) -> bool:
        """Return whether exchanging these two cards would weaken or remove the trait."""
        is_alike = (_is_unit(old), old.sell_tag) == (_is_unit(new), new.sell_tag)
        return self.leaves(old) and self.arrives(new) and (is_alike or not self.like_for_like)


def traits_of(hand: OpeningHand, deck: Sequence[Card], *, second: bool) -> Iterator[HandTrait]:
    """Yield the traits of a hand from this main deck."""
    yield _count_trait(hand, deck, _can_be_sold, "card to sell", "cards to sell", "nothing to sell")
    yield _count_trait(hand, deck, _is_unit, "Unit", "Units", "no Unit")
    if any(map(_is_unit, hand)):
        yield from _timing_traits(hand, second)
        yield from _power_traits(hand)
    if (expensive := _count(hand, _is_expensive)) >= HAND_SIZE / 2:
        words = f"{_NUMBERS[expensive]} cards that cost {_EXPENSIVE} or more"
        yield _having(words, _is_expensive, is_strength=False)
    for card, copies in Counter(hand).items():
        if copies >= HAND_SIZE / 2:
            words = f"{_NUMBERS[copies]} copies of {card.full_name}"
            yield _having(words, _is_copy_of(card), is_strength=False)


def card_traits_of(hand: OpeningHand) -> Iterator[HandTrait]:
    """Yield each card as a strength and as a weakness, for a hand in which nothing else stands out."""
    for card in dict.fromkeys(hand):
        is_it = _is_copy_of(card)
        yield _having(f"{card.full_name} is good to start with", is_it, is_strength=True)
        yield _having(f"{card.full_name} does little in this hand", is_it, is_strength=False)


def _count_trait(
    hand: OpeningHand, deck: Sequence[Card], is_kind: CardTest, noun: str, plural: str, none: str
) -> HandTrait:
    """Say how many cards of a kind the hand has. It has "only" so many if most hands have more."""
    held, usual = _count(hand, is_kind), HAND_SIZE * _count(deck, is_kind) / len(deck)
    amount = f"{_NUMBERS[held]} {noun if held == 1 else plural}"
    if not held:
        trait = _lacking(none, is_kind)
    elif held < usual - 0.5:
        trait = _lacking(f"only {amount}", is_kind)
    else:
        trait = _having(amount, is_kind, is_strength=True)
    return trait._replace(like_for_like=False)


def _timing_traits(hand: OpeningHand, second: bool) -> Iterator[HandTrait]:
    """Yield the turn on which the hand's first Unit can come, whatever is drawn."""
    units = list(filter(_is_unit, hand))
    cheapest = min(units, key=_cost)
    to_sell = _count(hand, _can_be_sold) - (1 if cheapest.sell_tag else 0)
    for turn in _EARLY_TURNS[:2]:
        # Only the hand's own cards are counted on for a sale.
        if _cost(cheapest) <= (money := paying_legends(turn, second=second) + min(turn, to_sell)):
            yield _having(f"a Unit for turn {turn}", _is_unit_within(money), is_strength=True)
            break
    if any(CARD_RULES[unit].has_own_price for unit in units):
        return  # it may come sooner than its cost says
    for turn in reversed(_EARLY_TURNS):
        # Even if a card is drawn and sold on every turn.
        if _cost(cheapest) > (money := paying_legends(turn, second=second) + turn):
            words = "no Unit for turn 1" if turn == 1 else f"no Unit before turn {turn + 1}"
            yield _lacking(words, _is_unit_within(money))
            break


def _power_traits(hand: OpeningHand) -> Iterator[HandTrait]:
    strongest = max(hand, key=_unit_power)
    most = _unit_power(strongest)
    if most <= _LOW_POWER:
        words = f"no Unit with more than {most} power" if most else "no Unit with any power"
        yield HandTrait(words, False, _is_unit, lambda card: _unit_power(card) > most)
    elif most >= _HIGH_POWER:
        words = f"{most} power from {strongest.name}"
        yield _having(words, lambda card: _unit_power(card) >= most, is_strength=True)


def _having(words: str, is_kind: CardTest, *, is_strength: bool) -> HandTrait:
    """Return the trait of holding cards of a kind, which exchanging one for any other card would lessen."""
    return HandTrait(words, is_strength, is_kind, lambda card: not is_kind(card))


def _lacking(words: str, is_kind: CardTest) -> HandTrait:
    """Return the weakness of lacking cards of a kind, which one more of them would lessen."""
    return HandTrait(words, False, lambda card: not is_kind(card), is_kind)


def _count(cards: Sequence[Card], is_kind: CardTest) -> int:
    return sum(1 for card in cards if is_kind(card))


def _cost(card: Card) -> int:
    return card.cost or 0


def _unit_power(card: Card) -> int:
    return (card.power or 0) if _is_unit(card) else 0


def _can_be_sold(card: Card) -> bool:
    return card.sell_tag


def _is_unit(card: Card) -> bool:
    return card.type is CardType.UNIT


def _is_expensive(card: Card) -> bool:
    return _cost(card) >= _EXPENSIVE


def _is_unit_within(money: int) -> CardTest:
    return lambda card: _is_unit(card) and _cost(card) <= money


def _is_copy_of(wanted: Card) -> CardTest:
    return lambda card: card is wanted
