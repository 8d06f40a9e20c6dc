"""Effects that play a card, or Call or look at a Legend."""

from collections.abc import Callable, Sequence
from typing import Any

from crew_builder.cards.card import Card
from crew_builder.game.choices import PICK, TO_PLAY, Ask, Asking, Choice, Steps
from crew_builder.game.piece import Piece
from crew_builder.game.play import call, face_down_choices, has_place_for, play
from crew_builder.game.script.questions import Questions


class PlayEffects(Questions):
    def can_play(self, card: Card) -> bool:
        return has_place_for(self.you, card)

    def play_one(
        self,
        wanted: Callable[[Card], bool],
        *,
        hand: bool = False,
        trash: bool = False,
        may: bool = False,
        **how: Any,
    ) -> Asking[Piece | None]:
        """Play a wanted card from your hand or trash. It is free unless `how`, passed to `play`, says not."""
        you = self.you
        sources = {"hand": you.hand if hand else [], "trash": you.trash if trash else []}
        choices = [
            Choice(PICK, f"{{it}} from your {source}", card=card, source=source)
            for source, cards in sources.items()
            for card in dict.fromkeys(cards)
            if wanted(card) and self.can_play(card)
        ]
        choice = yield from self.ask(Ask.CARD, "Play which card?", choices, TO_PLAY, may=may)
        if not choice.card:
            return None
        return (yield from play(you, choice.card, sources[choice.source], **{"free": True, **how}))

    def call_for_free(self, among: Sequence[Piece] = ()) -> Steps:
        """Offer a free Call, which counts as the turn's one Call."""
        if self.you.face_down and not self.you.called and (yield from self.may("Call a Legend for free?")):
            yield from call(self.you, among)

    def look_at_legend(self, *, may: bool = False) -> Asking[Piece | None]:
        """Look at one of your face-down Legends, and return it."""
        choices = face_down_choices(self.you, self.you.face_down)
        legend = (yield from self.ask(Ask.PIECE, "Look at which Legend?", choices, may=may)).piece
        if legend:
            self.you.look_at(legend)
        return legend
