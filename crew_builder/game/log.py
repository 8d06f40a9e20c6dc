"""The events of a game, and the sentences that tell them."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from crew_builder.cards.card import Card
from crew_builder.words import listed


class EventKind:
    """One kind of event. Its sentence, or a comment, says what its cards, numbers and text mean."""

    __slots__ = ("name", "sentence", "sentence_without_cards")

    def __init__(self, name: str, sentence: str, sentence_without_cards: str) -> None:
        self.name = name  # stored in game records, so it never changes
        self.sentence = sentence
        self.sentence_without_cards = sentence_without_cards  # only where the sentence names secret cards

    def tell(self, mine: bool, cards: Sequence[str], numbers: Sequence[int], text: str, cause: str) -> str:
        """Return the sentence for the seat that the event is about (`mine`), or for its rival."""
        sentence = self.sentence
        if self.sentence_without_cards and not (mine and cards):
            sentence = self.sentence_without_cards
        return sentence.format(
            *numbers,
            who="You" if mine else "Rival",
            whose="Your" if mine else "Rival's",
            card=cards[0] if cards else "",
            other=cards[-1] if cards else "",
            cards=listed(cards),
            text=text,
            cause=cause,
        )

    def __repr__(self) -> str:
        return f"<{self.name}>"


class Event(NamedTuple):
    """Something that happened in a game."""

    kind: EventKind
    seat: int  # who did it, or whose card it happened to
    cause: Card | None  # the card whose effect did it; None if a player's action or the rules did
    cards: tuple[Card, ...]  # empty where the reader may not know them
    pieces: tuple[int, ...]  # the `Piece.number` of each of the cards, if they are on the table
    numbers: tuple[int, ...]
    text: str


# An event's fields as a plain tuple, which is several times quicker to make. It holds no secret card.
LogEntry = tuple[EventKind, int, Card | None, tuple[Card, ...], tuple[int, ...], tuple[int, ...], str]
# The cards of a seat's secret events, by each event's place in the log.
SecretCards = Mapping[int, tuple[Card, ...]]

KINDS: Final[dict[str, EventKind]] = {}


def _kind(name: str, sentence: str, sentence_without_cards: str = "") -> EventKind:
    kind = EventKind(name, sentence, sentence_without_cards)
    KINDS[name] = kind
    return kind


WENT_FIRST: Final = _kind("went_first", "{who} went first.")
# The secret cards of these two are the hand that the player starts with.
KEPT: Final = _kind("kept", "{who} kept the opening hand.")
MULLIGANED: Final = _kind("mulliganed", "{who} took a mulligan.")
TURN: Final = _kind("turn", "{whose} turn {0}")
DREW: Final = _kind("drew", "{who} drew {card}.", "{who} drew a card.")
ROLLED: Final = _kind("rolled", "{who} rolled in a d{0}: {1}.")
REROLLED: Final = _kind("rerolled", "{who} rerolled it: {0}.")
SOLD: Final = _kind("sold", "{who} sold {card}.")
SOLD_UNSEEN: Final = _kind("sold_unseen", "{who} sold the deck's top card, unseen.")
LEGEND_MISSING: Final = _kind(
    "legend_missing", "{who} put the deck's top card among the Eddies, for a missing Legend."
)
PAID: Final = _kind("paid", "{who} paid {0} €$.")  # its pieces are the Legends spent
PLAYED: Final = _kind("played", "{who} played {card}.")
EQUIPPED: Final = _kind("equipped", "{who} equipped {card} to {other}.")
WENT_SOLO: Final = _kind("went_solo", "{who} went Solo with {card}.")
CALLED: Final = _kind("called", "{who} Called {card}.")
ACTIVATED: Final = _kind("activated", "{who} used {card}: {text}.")
ATTACKED_UNIT: Final = _kind("attacked_unit", "{who} attacked {other} with {card}.")
ATTACKED_GIGS: Final = _kind("attacked_gigs", "{who} attacked the Gig area with {card}.")
ATTACK_ENDED: Final = _kind("attack_ended", "{whose} attack ended early.")
BLOCKED: Final = _kind("blocked", "{who} blocked with {card}.")
FOUGHT: Final = _kind("fought", "{whose} {card} (power {0}) fought {other} (power {1}).")
STOLE: Final = _kind("stole", "{who} stole a d{0} showing {1} with {card}.")
STOLE_NOTHING: Final = _kind("stole_nothing", "{whose} {card} stole nothing.")
KEPT_GIG: Final = _kind("kept_gig", "{who} kept the d{0} showing {1}.")
DEFEATED: Final = _kind("defeated", "{whose} {card} was defeated.")
STOOD_IN: Final = _kind("stood_in", "{whose} {card} took the place of {other}.")
BOTTOM_DECKED: Final = _kind("bottom_decked", "{whose} {card} was bottom-decked.")
RETURNED: Final = _kind("returned", "{whose} {card} returned to hand.")
REMOVED: Final = _kind("removed", "{whose} {card} was removed from the game.")
SPENT: Final = _kind("spent", "{whose} {card} was spent.")
READIED: Final = _kind("readied", "{whose} {card} was readied.")
READIED_EDDIES: Final = _kind("readied_eddies", "{who} readied {text}.")
BOOSTED: Final = _kind("boosted", "{whose} {card} got {0:+} power this turn.")
MARKED: Final = _kind("marked", "{whose} {card}: {text}.")
ADJUSTED: Final = _kind("adjusted", "{whose} d{0} went from {1} to {2}.")
SWAPPED: Final = _kind("swapped", "{who} swapped a d{0} showing {1} for a d{2} showing {3}.")
DISCARDED: Final = _kind("discarded", "{who} discarded {card}.")
TRASHED: Final = _kind("trashed", "{who} trashed {cards}.")
TOOK: Final = _kind("took", "{who} took {card} into hand.")
TOOK_UNSEEN: Final = _kind("took_unseen", "{who} took {card} into hand.", "{who} took a card into hand.")
REVEALED: Final = _kind("revealed", "{who} revealed {cards}.")
SEARCHED: Final = _kind("searched", "{who} searched: {cards}.", "{who} searched the top of the deck.")
LOOKED: Final = _kind(
    "looked", "{who} looked at a face-down Legend: {card}.", "{who} looked at a face-down Legend."
)
CHOSE: Final = _kind("chose", "{who} chose: {text}.")
PICKED: Final = _kind("picked", "{who} picked {card} for {cause}.")
UNIMPLEMENTED: Final = _kind("unimplemented", "The effect of {card} is not played here.")
OVERTIME: Final = _kind("overtime", "Overtime: seven Gigs now win at once.")
WON: Final = _kind("won", "{who} won {text}.")


def read_events(log: Sequence[LogEntry], secrets: SecretCards, start: int = 0) -> list[Event]:
    """Return the events from `start` on, with these secret cards filled in."""
    return [
        Event(kind, seat, cause, secrets.get(place, cards), pieces, numbers, text)
        for place, (kind, seat, cause, cards, pieces, numbers, text) in enumerate(log[start:], start)
    ]


def tell(event: Event, reader: int) -> str:
    """Return the event as a sentence for this seat."""
    names = [card.full_name for card in event.cards]
    cause = event.cause.full_name if event.cause else ""
    return event.kind.tell(event.seat == reader, names, event.numbers, event.text, cause)
