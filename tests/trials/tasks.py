"""Tasks for the tests of the pool. They are here because a worker must be able to import them."""

import gc
import os
import threading
import time
import weakref

from crew_builder.game.card_rules import CARD_RULES

_shared_seen = weakref.WeakSet()


class SharedData:
    pass


def multiply(factor, number):
    return factor * number


def process_id(shared, part):
    return os.getpid()


def wait_for_file(folder, name):
    """Leave a sign that the task has begun, and end only once the file exists."""
    (folder / f"{name} began").touch()
    while not (folder / name).exists():
        time.sleep(0.005)
    return name


def look_up_rules(cards, more_cards):
    """Return the cards, and how many cards this worker has worked out the rules of."""
    for card in (*cards, *more_cards):
        CARD_RULES[card]
    return (*cards, *more_cards), len(CARD_RULES)


def count_shared_data(shared, part):
    """Return whether this very object came before, and how many such objects the worker still holds."""
    came_before = shared in _shared_seen
    _shared_seen.add(shared)
    return came_before, len(_shared_seen)


def collector_settings(shared, part):
    return gc.get_threshold()[0], gc.get_freeze_count()


def niceness(shared, part):
    return os.nice(0)


def endless_pilot(view, seed):
    """Make a pilot that never comes to a choice."""
    return lambda decision: threading.Event().wait()
