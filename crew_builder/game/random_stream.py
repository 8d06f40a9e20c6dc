"""Random numbers that are cheap to copy."""

from hashlib import blake2b
from random import Random
from typing import Any, Final

# The purposes of streams. Where there are two, they are for seat 0 and seat 1. The random pilot has 4 and 5.
SHUFFLES: Final = (0, 1)  # seat 0 shuffles as the Hands page does
DICE: Final = (2, 3)  # apart from the shuffles, so that two decks on one seed meet the same dice
# A dealt game has its own, so that a deal from the real game's seed does not get the real dice.
DEALER: Final = 8
DEALT_SHUFFLES: Final = (10, 11)
DEALT_DICE: Final = (12, 13)

_MODULUS: Final = 2**31 - 1
_MULTIPLIER: Final = 48271


class RandomStream:
    """A seeded `random.Random` that is built only when it is used. Most copies of a game never use theirs."""

    __slots__ = ("_generator", "_seed", "_state")

    def __init__(self, seed: int, purpose: int) -> None:
        """Start a stream. Those with one seed and different purposes are independent."""
        self._seed = seed + (purpose << 64)
        self._generator: Random | None = None
        self._state: tuple[Any, ...] | None = None  # the generator's, if saved since it was last used

    def random(self) -> float:
        return self._use().random()

    def shuffle(self, items: list[Any]) -> None:
        self._use().shuffle(items)

    def copy(self) -> "RandomStream":
        """Return a stream that gives the same numbers as this one will."""
        if self._generator is not None and self._state is None:
            self._state = self._generator.getstate()
        stream = RandomStream(self._seed, 0)
        stream._state = self._state
        return stream

    def _use(self) -> Random:
        generator = self._generator
        if generator is None:
            generator = Random(self._seed)
            if self._state is not None:
                generator.setstate(self._state)
            self._generator = generator
        self._state = None
        return generator


class LightStream:
    """Random numbers for dealt games, of which a pilot makes hundreds in each real game.

    It is the "minimal standard" generator of Park and Miller. Its whole state is one small number, so it
    starts and copies many times sooner than `random.Random`.
    """

    __slots__ = ("_state",)

    def __init__(self, state: int) -> None:
        self._state = state

    def random(self) -> float:
        self._state = self._state * _MULTIPLIER % _MODULUS
        return self._state / _MODULUS

    def shuffle(self, items: list[Any]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = int(self.random() * (last + 1))
            items[last], items[other] = items[other], items[last]

    def copy(self) -> "LightStream":
        return LightStream(self._state)


def mixed_seed(seed: int, purpose: int) -> int:
    """Return a number from 1 to 2**31 - 2 that is unrelated to those of other seeds and purposes."""
    digest = blake2b(f"{seed} {purpose}".encode(), digest_size=7).digest()
    return int.from_bytes(digest) % (_MODULUS - 1) + 1


def light_stream(seed: int, purpose: int) -> LightStream:
    return LightStream(mixed_seed(seed, purpose))
