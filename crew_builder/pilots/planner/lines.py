"""Lines of play, and trying one out in a possible game."""

from typing import Final

from crew_builder.game.choices import Choice, Decision
from crew_builder.game.dice import Gig
from crew_builder.game.game import Game
from crew_builder.pilots.planner.judge import Policy, PositionJudge, has_reached, place_of_best
from crew_builder.pilots.planner.weights import Weights

_RULED_OUT: Final = -(10**9)  # a score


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


def place_among(choice: Choice, choices: "list[Choice]") -> int:
    """Return the place of the same choice among these, or -1 if there is none."""
    for place, other in enumerate(choices):
        if is_same_choice(choice, other):
            return place
    return -1


def _with_own_gig(choice: Choice) -> Choice:
    """Return the same choice with a copy of its die, whose value the game cannot change."""
    gig = choice.gig
    if gig is None:
        return choice
    return Choice(choice.verb, choice.text, None, None, Gig(gig.sides, gig.value), choice.value)


class Line:
    """A plan for the rest of a turn: its `steps`, and then the policy's choices, less those `avoided`."""

    def __init__(self, first: int, steps: list[Choice], avoided: list[Choice], doubt: float) -> None:
        self.first = first  # the place of its first choice, which is not among `steps`
        self.steps = steps
        self.avoided = avoided
        self.doubt = doubt  # how much worse than its own choices the policy expects this line to be
        self.worth = 0.0  # in total, over the deals that it has been tried in


class Fork:
    """A decision that the policy made while a line was tried."""

    def __init__(self, choices: list[Choice], scores: list[int], taken: int) -> None:
        self.choices = choices if choices[0].gig is None else [_with_own_gig(choice) for choice in choices]
        self.scores = scores
        self.taken = taken


class PossibleGame:
    """A game in which a seat is about to decide. Lines are tried on copies, so all meet the same luck."""

    def __init__(self, game: Game, weights: Weights, own_policy: Policy, seat: int) -> None:
        self._game = game
        self.spare: Game | None = None  # a used copy, which the next line may overwrite
        self._seat = seat
        self._weights = weights
        self._own_policy = own_policy
        self._rival_policy: Policy | None = None  # made when it is first needed
        self._judge = PositionJudge(weights, game.setup.crews[seat], game.setup.crews[1 - seat])

    def try_line(self, line: Line, turns: int, forks: list[Fork] | None = None) -> float:
        """Play a line, and then on through this many turns in all. Return its mean worth after each turn.

        The seat's later decisions in this turn are added to `forks`.
        """
        game = self._game.copy(self.spare)
        self.spare = game
        game.stop_asking_how_to_pay()
        turn = game.turn
        assert game.decision is not None
        game.choose(game.decision.choices[line.first])
        self._finish_turn(game, turn, line, forks)
        worth = self._judge.worth(game, self._seat)
        for later in range(1, turns):
            self._finish_turn(game, turn + later, _FREE_PLAY, None)
            worth += self._judge.worth(game, self._seat)
        return worth / turns

    def _finish_turn(self, game: Game, turn: int, line: Line, forks: list[Fork] | None) -> None:
        steps_done = 0
        while True:
            decision = game.decision
            if decision is None or has_reached(game, decision, turn + 1):
                return
            choices = list(decision.choices)
            place = -1
            if decision.seat != self._seat:
                place = self._rivals_answer(game, decision)
            elif steps_done < len(line.steps):
                place = place_among(line.steps[steps_done], choices)
                # Other hidden cards can take a game another way, and then the rest of the steps mean nothing.
                steps_done = steps_done + 1 if place >= 0 else len(line.steps)
            if place < 0:
                scores = self._own_scores(game, decision, choices, line)
                place = place_of_best(scores)
                if forks is not None and game.turn == turn:
                    forks.append(Fork(choices, scores, place))
            game.choose(choices[place])

    def _own_scores(self, game: Game, decision: Decision, choices: list[Choice], line: Line) -> list[int]:
        if len(choices) == 1:
            return [0]
        scores = self._own_policy.scores(game.view(self._seat), decision)
        for avoided in line.avoided:
            place = place_among(avoided, choices)
            if place >= 0:
                scores[place] = _RULED_OUT
        return scores

    def _rivals_answer(self, game: Game, decision: Decision) -> int:
        if len(decision.choices) == 1:
            return 0
        policy = self._rival_policy
        if policy is None:
            policy = Policy(self._weights, game.setup.crews[decision.seat])
            self._rival_policy = policy
        return place_of_best(policy.scores(game.view(decision.seat), decision))


_FREE_PLAY: Final = Line(0, [], [], 0.0)
