"""The questions that an effect may put to a player."""

from collections.abc import Iterable, Sequence

from crew_builder.cards.card import Card
from crew_builder.game import log
from crew_builder.game.choices import HELP, NO, PICK, YES, Aim, Ask, Asking, Choice, Decision, decide
from crew_builder.game.dice import Gig
from crew_builder.game.piece import Piece
from crew_builder.game.script.context import CardContext
from crew_builder.game.seat import Seat

_DECLINE = Choice(NO, "None")
_LEAVE_DICE = Choice(NO, "Change nothing")


class Questions(CardContext):
    def ask(
        self,
        ask: Ask,
        prompt: str,
        choices: list[Choice],
        aim: Aim = HELP,
        *,
        may: bool = False,
        seat: Seat | None = None,
        shown: Sequence[Card] = (),
    ) -> Asking[Choice]:
        """Put a question to a player, by default you. If it `may` be declined, that is the last choice."""
        if may or not choices:
            choices.append(_LEAVE_DICE if ask is Ask.ADJUST else _DECLINE)
        return decide(Decision((seat or self.you).number, ask, prompt, choices, self.card, aim, shown))

    def may(
        self, question: str, seat: Seat | None = None, shown: Sequence[Card] = (), gig: Gig | None = None
    ) -> Asking[bool]:
        """Ask a question whose answer is yes or no."""
        choices = [Choice(YES, "Yes", gig=gig), Choice(NO, "No")]
        return (yield from self.ask(Ask.CONFIRM, question, choices, seat=seat, shown=shown)).verb is YES

    def mode(self, *modes: str, seat: Seat | None = None, shown: Sequence[Card] = ()) -> Asking[int]:
        """Ask for one of these modes, and return its place among them."""
        choices = [Choice(PICK, text, value=number) for number, text in enumerate(modes)]
        choice = yield from self.ask(Ask.MODE, "Choose one", choices, seat=seat, shown=shown)
        (seat or self.you).note(log.CHOSE, text=choice.text)
        return choice.value

    def pick(
        self, pieces: Iterable[Piece], prompt: str, aim: Aim, *, may: bool = False, seat: Seat | None = None
    ) -> Asking[Piece | None]:
        """Ask for a piece to do something to at once. Doing it, or `note_pick`, tells the rival which."""
        chooser = seat or self.you
        choices = [chooser.choice_of(piece) for piece in pieces]
        return (yield from self.ask(Ask.PIECE, prompt, choices, aim, may=may, seat=seat)).piece

    def target(
        self, pieces: Iterable[Piece], prompt: str, aim: Aim, *, seat: Seat | None = None
    ) -> Asking[Piece | None]:
        """Ask for a piece that an effect acts on later, and log the pick."""
        if piece := (yield from self.pick(pieces, prompt, aim, seat=seat)):
            self.note_pick(piece, seat)
        return piece

    def note_pick(self, piece: Piece, seat: Seat | None = None) -> None:
        """Log a pick that no other event tells, because the effect acts later or changes nothing."""
        (seat or self.you).note_piece(log.PICKED, piece)

    def pick_several(
        self, pieces: Iterable[Piece], count: int, prompt: str, aim: Aim, *, may: bool = False
    ) -> Asking[list[Piece]]:
        """Ask for up to `count` pieces, one at a time."""
        left, picked = list(pieces), list[Piece]()
        if count >= len(left) and not may:
            return left
        while len(picked) < count and (piece := (yield from self.pick(left, prompt, aim, may=may))):
            left.remove(piece)
            picked.append(piece)
        return picked

    def pick_card(
        self,
        cards: Iterable[Card],
        source: str,
        prompt: str,
        aim: Aim = HELP,
        *,
        may: bool = False,
        seat: Seat | None = None,
        shown: Sequence[Card] = (),
    ) -> Asking[Card | None]:
        """Ask for one of these cards, which lie in the "hand", "trash" or "deck"."""
        choices = [Choice(PICK, card=card, source=source) for card in dict.fromkeys(cards)]
        return (yield from self.ask(Ask.CARD, prompt, choices, aim, may=may, seat=seat, shown=shown)).card
