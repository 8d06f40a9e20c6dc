"""A deck made ready for play."""

from typing import NamedTuple

import crew_builder.game.cards  # noqa: F401 (registers every behaviour)
from crew_builder.cards.card import Card, UnknownCard
from crew_builder.decks.deck import Deck, Pile, Zone, by_name, every_copy
from crew_builder.decks.formats import LEGEND_SLOTS
from crew_builder.decks.hands import HAND_SIZE
from crew_builder.decks.prepare import prepare_deck
from crew_builder.errors import CrewError
from crew_builder.game.card_rules import is_reworded, is_unimplemented
from crew_builder.words import counted, listed_briefly


class Crew(NamedTuple):
    """The cards that a seat plays with, and what its player should be told about them."""

    name: str
    legends: tuple[Card, ...]
    main: tuple[Card, ...]  # in an order that does not depend on how the deck was built
    notices: tuple[str, ...] = ()


def crew_of(deck: Deck) -> Crew:
    """Make a deck ready for play. An illegal deck gets a notice, and an unplayable one raises CrewError."""
    if unknown := [
        f"“{card.full_name}”" for card in {**deck.legends, **deck.main} if isinstance(card, UnknownCard)
    ]:
        names = listed_briefly(unknown)
        raise CrewError(f"“{deck.name}” cannot be played until these cards are settled: {names}.")
    prepared = prepare_deck(deck)
    legends, main = (_cards(prepared.deck.pile(zone)) for zone in (Zone.LEGENDS, Zone.MAIN))
    missing = LEGEND_SLOTS - len(legends)
    if len(main) < (least := fewest_main_cards(len(legends))):
        raise CrewError(f"“{deck.name}” has {counted(len(main), 'card')}, and a game needs {least} to start.")
    notices = list(prepared.notices)
    if missing:
        notices.append("Each missing Legend is replaced by an Eddie from the top of the deck.")
    if unimplemented := [card.full_name for card in dict.fromkeys(legends + main) if is_unimplemented(card)]:
        names = listed_briefly(unimplemented)
        notices.append(f"These play with their stats and keywords, but their effects are unplayed: {names}.")
    if reworded := [card.full_name for card in dict.fromkeys(legends + main) if is_reworded(card)]:
        names = listed_briefly(reworded)
        notices.append(
            f"The official text of these has changed, and they still play by the old one: {names}."
        )
    return Crew(deck.name, tuple(legends), tuple(main), tuple(notices))


def fewest_main_cards(legend_count: int) -> int:
    """Return the cards needed to start: a hand, a first draw, and an Eddie for each missing Legend."""
    return HAND_SIZE + 1 + LEGEND_SLOTS - legend_count


def _cards(pile: Pile) -> list[Card]:
    return [card for card in every_copy(dict(by_name(pile))) if isinstance(card, Card)]
