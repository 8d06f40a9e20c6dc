"""Random numbers that are cheap to copy."""

from random import Random
from typing import Any, Final

# The purposes of streams. Where there are two, they are for seat 0 and seat 1. The random pilot has 4 and 5.
SHUFFLES: Final = (0, 1)  # seat 0 shuffles as the Hands page does
DICE: Final = (2, 3)  # apart from the shuffles, so that two decks on one seed meet the same dice
# A dealt game has its own, so that a deal from the real game's seed does not get the real dice.
DEALER: Final = 8
DEALT_SHUFFLES: Final = (10, 11)
DEALT_DICE: Final = (12, 13)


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

    def copy_from(self, source: "RandomStream") -> None:
        """From now on, give the same numbers as `source` will."""
        if source._generator is not None and source._state is None:
            source._state = source._generator.getstate()
        self._seed, self._state, self._generator = source._seed, source._state, None

    def _use(self) -> Random:
        generator = self._generator
        if generator is None:
            generator = Random(self._seed)
            if self._state is not None:
                generator.setstate(self._state)
            self._generator = generator
        self._state = None
        return generator
