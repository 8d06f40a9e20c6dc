"""The learnt estimate of an opening hand's chance to win."""

from collections.abc import Sequence
from typing import Final

from crew_builder.cards.card import Card
from crew_builder.decks.hands import HAND_SIZE
from crew_builder.game.crew import Crew
from crew_builder.game.knowledge import in_id_order
from crew_builder.game.random_stream import light_stream
from crew_builder.pilots.planner.hand_features import hand_features, rival_features, seat_features
from crew_builder.pilots.planner.network import Network
from crew_builder.pilots.planner.weights import chance_of, shipped_opening_network

CLOSE_CALL: Final = 0.04  # a smaller difference between two chances is within the estimate's own error
_FRESH_HANDS: Final = 240


class HandJudge:
    """Estimates the chances of one deck's opening hands in one seat.

    `rivals` are the lists that it may meet, with their shares. With none, the rival could be anybody.
    """

    def __init__(
        self, crew: Crew, rivals: Sequence[tuple[Crew, float]], second: bool, network: Network | None = None
    ) -> None:
        network = network or shipped_opening_network()
        self._network = network
        self._cards = in_id_order(crew.main)
        self._second = second
        self._own_sums = network.add(network.empty, seat_features(crew, second=second))
        total = sum([share for _, share in rivals])
        self._rivals = [(network.add(0, rival_features(rival)), share / total) for rival, share in rivals]
        if not rivals:
            self._rivals = [(network.add(0, rival_features(None)), 1.0)]
        self._fresh_chance: float | None = None

    def chance_if_kept(self, hand: Sequence[Card]) -> float:
        network = self._network
        sums = network.add(self._own_sums, hand_features(hand, second=self._second))
        chance = 0.0
        for rival_sums, share in self._rivals:
            chance += share * chance_of(network.output(sums + rival_sums))
        return chance

    def chance_with_fresh_hand(self) -> float:
        if self._fresh_chance is None:
            self._fresh_chance = self.mean_chance(_FRESH_HANDS)
        return self._fresh_chance

    def mean_chance(self, hands: int) -> float:
        """Return the mean chance of this many random hands, which are the same ones every time."""
        stream, cards = light_stream(0, 0), self._cards[:]
        chances: list[float] = []
        while len(chances) < hands:
            # Dealing out the whole deck uses each card equally often, which steadies the mean.
            stream.shuffle(cards)
            for start in range(0, max(len(cards) - HAND_SIZE, 0) + 1, HAND_SIZE):
                chances.append(self.chance_if_kept(cards[start : start + HAND_SIZE]))
        total = 0.0
        for chance in chances:  # not `sum`, whose rounding differs between versions of Python
            total += chance
        return total / len(chances)
