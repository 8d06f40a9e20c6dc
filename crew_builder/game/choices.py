"""What the engine asks, and the answers that it offers."""

from collections.abc import Generator, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, TypeVar

from crew_builder.cards.card import Card
from crew_builder.game.dice import Gig

if TYPE_CHECKING:
    from crew_builder.game.piece import Ability, Piece

T = TypeVar("T")


class Ask(Enum):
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
SELL, PLAY, GO_SOLO, CALL, ACTIVATE, ATTACK, BLOCK, PASS, PICK, YES, NO = Verb
HELP, HARM, TO_PLAY = Aim

_WORDS = {SELL: "Sell", PLAY: "Play", GO_SOLO: "Go Solo with", ATTACK: "Attack with", BLOCK: "Block with"}


class Choice:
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
        self.source = source  # of a card that an effect offers: "hand", "trash" or "deck"
        self.verb, self.text, self.piece, self.card = verb, text, piece, card
        self.gig, self.value, self.ability, self.legends = gig, value, ability, legends

    @property
    def label(self) -> str:
        """For the player who chooses. `text` may place the thing with `{it}` and the value with `{value}`."""
        it = self.piece.label if self.piece else self.card.full_name if self.card else str(self.gig or "")
        if self.ability and self.piece:
            return f"Use {self.piece.card.name}: {self.ability.text}"
        if self.text:
            return self.text.replace("{value}", str(self.value)).replace("{it}", it)
        return f"{_WORDS[self.verb]} {it}" if self.verb in _WORDS else it

    def __repr__(self) -> str:
        return f"<{self.label}>"


class Decision:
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
        self.seat, self.ask, self.prompt, self.choices = seat, ask, prompt, choices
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
    """A decision with one answer is not asked."""
    return decision.choices[0] if len(decision.choices) == 1 else (yield decision)
