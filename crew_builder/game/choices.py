"""What the engine asks, and the answers that it offers."""

from collections.abc import Generator, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, Final, TypeVar

from crew_builder.cards.card import Card
from crew_builder.game.dice import Gig

if TYPE_CHECKING:
    from crew_builder.game.effects import Ability
    from crew_builder.game.piece import Piece

T = TypeVar("T")


class Ask(Enum):
    """The kind of a decision. Game records store these names."""

    FIRST = auto()  # go first (YES) or second (NO)
    MULLIGAN = auto()  # YES takes it
    DIE = auto()  # which die to roll in; `value` is its sides
    MAIN = auto()
    REACT = auto()
    PAY = auto()  # `legends` and `value` Eddies; the sensible way comes first
    TARGET = auto()  # of an attack; no `piece` means the Gig area
    STEAL = auto()
    ORDER = auto()  # which pending effect resolves next
    CALL = auto()  # which face-down Legend
    HOST = auto()  # for the Gear in `Decision.card`
    PIECE = auto()  # a card on the table, for an effect
    CARD = auto()  # a card in hand, in the trash or among those searched
    GIG = auto()  # one die of a swap
    ADJUST = auto()  # a die and its new `value`
    MODE = auto()  # `value` counts the modes from 0
    CONFIRM = auto()  # an optional effect


class Verb(Enum):
    """What a choice does. Game records store these names."""

    SELL = auto()
    PLAY = auto()  # a `card` from hand, or a Legend `piece` to the field
    GO_SOLO = auto()
    CALL = auto()
    ACTIVATE = auto()
    ATTACK = auto()
    BLOCK = auto()
    PASS = auto()  # end the turn, or stop reacting
    PICK = auto()
    YES = auto()
    NO = auto()  # also declines an optional pick


class Aim(Enum):
    """What an effect does to the thing picked, or, for a card, to the player who picks it."""

    HELP = auto()
    HARM = auto()
    TO_PLAY = auto()  # the card picked is played


# Looking a member up on its enum is slow, and these are used at every step.
SELL: Final = Verb.SELL
PLAY: Final = Verb.PLAY
GO_SOLO: Final = Verb.GO_SOLO
CALL: Final = Verb.CALL
ACTIVATE: Final = Verb.ACTIVATE
ATTACK: Final = Verb.ATTACK
BLOCK: Final = Verb.BLOCK
PASS: Final = Verb.PASS
PICK: Final = Verb.PICK
YES: Final = Verb.YES
NO: Final = Verb.NO
HELP: Final = Aim.HELP
HARM: Final = Aim.HARM
TO_PLAY: Final = Aim.TO_PLAY

_VERB_WORDS = {
    SELL: "Sell",
    PLAY: "Play",
    GO_SOLO: "Go Solo with",
    ATTACK: "Attack with",
    BLOCK: "Block with",
}


class Choice:
    """One answer to a decision. `Ask` says which fields each kind of decision fills."""

    __slots__ = ("ability", "card", "gig", "legends", "piece", "source", "text", "value", "verb")

    def __init__(
        self,
        verb: Verb,
        text: str = "",
        piece: "Piece | None" = None,
        card: Card | None = None,
        gig: Gig | None = None,
        value: int = 0,
        ability: "Ability | None" = None,
        legends: "Sequence[Piece]" = (),
        source: str = "",
    ) -> None:
        self.verb = verb
        self.text = text  # the label, if not the usual one; `{it}` is the thing and `{value}` the value
        self.piece = piece
        self.card = card
        self.gig = gig
        self.value = value
        self.ability = ability
        self.legends = legends
        self.source = source  # of a card that an effect offers: "hand", "trash" or "deck"

    @property
    def label(self) -> str:
        """The words for the player who chooses."""
        if self.piece is None:
            thing = self.card.full_name if self.card else str(self.gig or "")
        elif self.ability:
            return f"Use {self.piece.card.name}: {self.ability.text}"
        else:
            thing = self.piece.card.full_name
        if self.text:
            return self.text.replace("{value}", str(self.value)).replace("{it}", thing)
        return f"{_VERB_WORDS[self.verb]} {thing}" if self.verb in _VERB_WORDS else thing

    def __repr__(self) -> str:
        return f"<{self.label}>"


class Decision:
    """A question for one seat, with its legal answers."""

    __slots__ = ("aim", "ask", "card", "choices", "piece", "prompt", "seat", "shown")

    def __init__(
        self,
        seat: int,
        ask: Ask,
        prompt: str,
        choices: Sequence[Choice],
        card: Card | None = None,
        aim: Aim = HELP,
        shown: Sequence[Card] = (),
        piece: "Piece | None" = None,
    ) -> None:
        self.seat = seat
        self.ask = ask
        self.prompt = prompt
        self.choices = choices
        self.card = card  # whose effect is asking
        self.piece = piece  # the attacker whose target is asked for
        self.aim = aim
        self.shown = shown  # cards that the effect lets this player see

    def __repr__(self) -> str:
        return f"<seat {self.seat}: {self.prompt} {list(self.choices)}>"


# Part of a game that may stop for decisions. It yields each one and is sent the choice.
Asking = Generator[Decision, Choice, T]
Steps = Asking[None]


def decide(decision: Decision) -> Asking[Choice]:
    """Ask a decision and return the choice. A decision with one answer is not asked."""
    if len(decision.choices) == 1:
        return decision.choices[0]
    return (yield decision)
