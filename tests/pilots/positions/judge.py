"""Playing a position with a pilot, against a rival that answers as well as it can."""

from crew_builder.pilots.simple import PilotMaker
from tests.pilots.positions.position import Position
from tests.pilots.positions.search import Search, describe


def play(position, game, pilot):
    """Play the position's game out. Return whether the goal is met, and each choice with its seat."""
    search = Search(position.goal, position.last_turn(game))
    choices = []
    while not search.is_over(game):
        decision = game.decision
        choice = pilot(decision) if decision.seat == 0 else search.best_answer(game)
        choices.append((decision.seat, describe(decision, choice)))
        game.choose(choice)
    return position.goal(game), choices


def solves(position: Position, make_pilot: PilotMaker, seed: int) -> bool:
    """Return whether the pilot meets the goal. The seed is the pilot's, and the game is always the same."""
    game = position.game()
    solved, _ = play(position, game, make_pilot(game.view(0), seed))
    return solved
