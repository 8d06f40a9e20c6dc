"""Effects on Gig dice."""

from collections.abc import Iterable, Sequence

from crew_builder.game import log
from crew_builder.game.choices import HARM, HELP, PICK, Aim, Ask, Asking, Choice, Steps
from crew_builder.game.dice import Gig
from crew_builder.game.script.questions import Questions
from crew_builder.game.seat import Seat


class GigEffects(Questions):
    def adjust(self, changes: Iterable[int], gigs: Sequence[Gig] | None = None) -> Asking[Gig | None]:
        """Change a Gig by one of these amounts, and return it. With a 0 the player may change nothing."""
        changes = list(changes)
        gigs = self.you.gigs + self.rival.gigs if gigs is None else gigs
        return self.set_gig([(gig, gig.value + change) for gig in gigs for change in changes])

    def increase(self, most: int, gigs: Sequence[Gig] | None = None) -> Asking[Gig | None]:
        return self.adjust(range(most + 1), gigs)

    def decrease(self, most: int, gigs: Sequence[Gig] | None = None) -> Asking[Gig | None]:
        return self.adjust(range(0, -most - 1, -1), gigs)

    def set_gig(self, options: Iterable[tuple[Gig, int]], *, may: bool = False) -> Asking[Gig | None]:
        """Set a Gig to a value, and return it. Only values on the die are offered, and equal dice once."""
        mine = self.you.gigs
        alike: dict[tuple[str, int, int, int], Choice] = {}
        for gig, value in options:
            if value == gig.value:
                may = True
            elif 1 <= value <= gig.sides:
                text = "Your {it} to {value}" if gig in mine else "Rival's {it} to {value}"
                alike[text, gig.sides, gig.value, value] = Choice(PICK, text, None, None, gig, value)
        choices = list(alike.values())
        choice = yield from self.ask(Ask.ADJUST, "Change which Gig?", choices, may=may)
        if picked := choice.gig:
            whose = self.you if picked in mine else self.rival
            whose.note(log.ADJUSTED, numbers=(picked.sides, picked.value, choice.value))
            picked.value = choice.value
            for sees in self.game.hooks.sees_adjust:
                sees(self.you, whose)
        return picked

    def swap_gigs(self, *, may: bool = False) -> Steps:
        you, rival = self.you, self.rival
        if not (you.gigs and rival.gigs):
            return
        given = yield from self._pick_gig(you, "Give which Gig?", HARM, may)
        if given is None:
            return
        taken = yield from self._pick_gig(rival, "Take which Gig?", HELP, False)
        assert taken
        you.gigs[you.gigs.index(given)], rival.gigs[rival.gigs.index(taken)] = taken, given
        you.note(log.SWAPPED, numbers=(given.sides, given.value, taken.sides, taken.value))
        for sees in self.game.hooks.sees_adjust:
            sees(you, rival)

    def _pick_gig(self, whose: Seat, prompt: str, aim: Aim, may: bool) -> Asking[Gig | None]:
        choices = list({(gig.sides, gig.value): Choice(PICK, gig=gig) for gig in whose.gigs}.values())
        return (yield from self.ask(Ask.GIG, prompt, choices, aim, may=may)).gig
