"""Pickles values for another process, so that a card stays one object however often it is sent."""

import copyreg
import io
import pickle
from collections.abc import Callable
from dataclasses import fields
from operator import attrgetter
from typing import Any

from crew_builder.cards.card import Card
from crew_builder.cards.pool import bundled_pool

_FIELD_NAMES = [field.name for field in fields(Card)]
_facts_of = attrgetter(*_FIELD_NAMES)


class CardPickler:
    """Pickles and unpickles. A card comes out as the one with the same facts that has passed through before.

    Cards compare by identity, and caches are keyed by them. With plain pickling, every message would bring
    new cards that match nothing, and that fill those caches.
    """

    def __init__(self) -> None:
        self._cards = {_facts_of(card): card for card in bundled_pool().cards}

    def dumps(self, value: object) -> bytes:
        file = io.BytesIO()
        pickler = pickle.Pickler(file)
        pickler.dispatch_table = {**copyreg.dispatch_table, Card: self._reduce_card}
        pickler.dump(value)
        return file.getvalue()

    def loads(self, data: bytes) -> Any:
        return _Unpickler(data, self._find_card).load()

    def _reduce_card(self, card: Card) -> tuple[Callable[..., Card], tuple[object, ...]]:
        facts = _facts_of(card)
        self._cards[facts] = card
        return _new_card, facts

    def _find_card(self, *facts: object) -> Card:
        if facts not in self._cards:
            self._cards[facts] = _new_card(*facts)
        return self._cards[facts]


def _new_card(*facts: Any) -> Card:
    return Card(**dict(zip(_FIELD_NAMES, facts, strict=True)))


class _Unpickler(pickle.Unpickler):
    """Calls `find_card` wherever the pickle would make a new card."""

    def __init__(self, data: bytes, find_card: Callable[..., Card]) -> None:
        super().__init__(io.BytesIO(data))
        self._find_card = find_card

    def find_class(self, module: str, name: str) -> Any:
        found = super().find_class(module, name)
        return self._find_card if found is _new_card else found
