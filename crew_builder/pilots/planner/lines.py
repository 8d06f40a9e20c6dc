"""Lines of play: plans for the rest of a turn."""

from collections.abc import Sequence

from crew_builder.cards.card import Card
from crew_builder.game.choices import Choice, Decision
from crew_builder.game.dice import Gig


def is_same_choice(one: Choice, other: Choice) -> bool:
    """Return whether two choices, perhaps of different copies of a game, do the same thing."""
    if one is other:
        return True
    if one.verb is not other.verb or one.card is not other.card or one.value != other.value:
        return False
    if one.ability is not other.ability or one.text != other.text:
        return False
    if one.piece is not None and other.piece is not None:
        return one.piece.number == other.piece.number
    if one.gig is not None and other.gig is not None:
        return one.gig.sides == other.gig.sides and one.gig.value == other.gig.value
    return one.piece is other.piece and one.gig is other.gig


def place_among(choice: Choice, choices: list[Choice]) -> int:
    """Return the place of the same choice among these, or -1 if there is none."""
    for place, other in enumerate(choices):
        if is_same_choice(choice, other):
            return place
    return -1


class Step:
    """One decision of a line: its choices, the policy's scores for them, and the place of the one taken."""

    def __init__(self, asking: Card | None, choices: list[Choice], scores: list[int], taken: int) -> None:
        self.asking = asking
        self.choices = choices
        self.scores = scores
        self.taken = taken
        self.choice = choices[taken]
        self.is_new = True  # no earlier line came to this position
        self.follows_luck = False  # a hidden card has come to light since the line began

    def taking(self, place: int) -> "Step":
        """Return the step that takes another choice at the same decision."""
        return Step(self.asking, self.choices, self.scores, place)


def step_at(decision: Decision, scores: list[int], taken: int) -> Step:
    """Return a step that stays as it is while the game goes on."""
    choices = list(decision.choices)
    if choices[0].gig is not None:
        choices = [_with_own_gig(choice) for choice in choices]
    return Step(decision.card, choices, scores, taken)


def _with_own_gig(choice: Choice) -> Choice:
    gig = choice.gig
    if gig is None:
        return choice
    return Choice(choice.verb, choice.text, None, None, Gig(gig.sides, gig.value), choice.value)


class Line:
    """A plan: its `steps`, and after them the policy's choices, other than those `avoided`."""

    def __init__(self, steps: list[Step], avoided: Sequence[Choice] = (), doubt: float = 0.0) -> None:
        self.steps = steps
        self.avoided = list(avoided)
        self.doubt = doubt  # how much worse than its own choices the policy expects this line to be
        self.rest: list[Step] = []  # what the policy went on to do when the line was first tried
        self.worth = 0.0  # in total, over the possible games that it has been tried in
