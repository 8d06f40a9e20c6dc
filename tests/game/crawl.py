"""Follows every path of public attributes from an object."""

from collections import deque
from enum import Enum

from crew_builder.cards.card import Card

ENDS = (str, int, float, Enum, Card, type, type(None))


def public_parts(thing):
    if isinstance(thing, dict):
        return [(f"[{key!r}]", part) for key, value in thing.items() for part in (key, value)]
    if isinstance(thing, list | tuple | set | frozenset) and not hasattr(thing, "_fields"):
        return [(f"[{place}]", part) for place, part in enumerate(thing)]
    return [(f".{name}", getattr(thing, name)) for name in dir(thing) if not name.startswith("_")]


def crawl(root):
    """Yields each path with what it leads to, nearest first. An object is entered only once."""
    entered, waiting = {}, deque([("", root)])
    while waiting:
        path, thing = waiting.popleft()
        yield path, thing
        if not isinstance(thing, ENDS) and id(thing) not in entered:
            entered[id(thing)] = thing  # kept alive, so that its id is not used again
            waiting.extend((path + step, part) for step, part in public_parts(thing))
