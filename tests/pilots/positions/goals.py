"""What the pilot in seat 0 must bring about. A goal is checked when the position's last turn is over."""

from tests.scenario import card


def won(game):
    return game.result is not None and game.result.winner == 0


def not_lost(game):
    return game.result is None or won(game)


def seven_gigs(game):
    return len(game.seats[0].gigs) >= 7


def defeated(name):
    """The rival no longer has this Unit."""
    return lambda game: all(unit.card is not card(name) for unit in game.seats[1].field)


def kept(name):
    """The pilot still has this Unit."""
    return lambda game: any(unit.card is card(name) for unit in game.seats[0].field)


def on_a_legend(name):
    """This Gear is on one of the pilot's Legends in the Legends area."""
    return lambda game: any(gear.card is card(name) for host in game.seats[0].legends for gear in host.gear)


def both(first, second):
    return lambda game: first(game) and second(game)
