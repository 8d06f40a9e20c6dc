"""Estimating how often lists with some Legends, or of some colours, play each card.

Three kinds of evidence are averaged: the real lists of that very kind, the other lists by how near they
are, and the ranked usage figures for the colours.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from crew_builder.cards.card import Card
from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Zone
from crew_builder.decks.ram import ram_limits
from crew_builder.field.colors import cards_for_mix, mix_of
from crew_builder.field.data import CardUsage, CopyRates
from crew_builder.field.published_lists import PublishedList

# Weights, where a competitive list with the very same Legends weighs 1.
_CASUAL_WEIGHT = 0.3
_NEIGHBOURS_WEIGHT = 0.6  # all other lists together
_USAGE_WEIGHT = 0.6
# Among the other lists, each Legend or Legend's colour in common multiplies a list's weight by this.
_NEARNESS = 3

_WeightedRates = tuple[float, CopyRates]


class Blender:
    """Works out the rates of cards from the real lists and the usage figures."""

    def __init__(
        self, pool: Pool, lists: Sequence[PublishedList], usage: Mapping[str, Mapping[str, CardUsage]]
    ) -> None:
        self._pool = pool
        self._lists = lists
        self._usage = usage

    def rates_for_trio(self, trio: frozenset[Card]) -> dict[Card, CopyRates]:
        """Return the rates of every card that fits these Legends, trusting competitive lists most."""
        weighted = [(1 if each.competitive else _CASUAL_WEIGHT, each) for each in self._lists]
        own = [(weight, each) for weight, each in weighted if each.trio == trio]
        others = [
            (weight * _NEARNESS ** len(each.trio & trio), each)
            for weight, each in weighted
            if each.trio != trio
        ]
        return self._blend(mix_of(trio), own, others)

    def rates_for_colors(self, mix: str) -> dict[Card, CopyRates]:
        """Return the rates for a rare trio of these colours. Such trios are mostly casual players'."""
        own = [(_CASUAL_WEIGHT, each) for each in self._lists if mix_of(each.trio) == mix]
        return self._blend(mix, own, [(1, each) for each in self._lists if mix_of(each.trio) != mix])

    def _blend(
        self,
        mix: str,
        own: Sequence[tuple[float, PublishedList]],
        others: Sequence[tuple[float, PublishedList]],
    ) -> dict[Card, CopyRates]:
        neighbours = [
            (weight * _NEARNESS ** _colors_in_common(mix, mix_of(each.trio)), each, ram_limits(each.trio))
            for weight, each in others
        ]
        rates = {}
        for card in cards_for_mix(self._pool, mix):
            # A list that could not play the card says nothing about it.
            nearby = _mean(
                (weight, _rates_in(each, card)) for weight, each, limits in neighbours if card.fits(limits)
            )
            evidence = [(weight, _rates_in(each, card)) for weight, each in own]
            evidence.append((_NEIGHBOURS_WEIGHT, nearby))
            if usage := self._usage.get(mix):
                evidence.append((_USAGE_WEIGHT, _rates_by_usage(card, usage, nearby)))
            rates[card] = _mean(evidence)
        return rates


def _colors_in_common(mix: str, other: str) -> int:
    return (Counter(mix) & Counter(other)).total()


def _rates_in(published: PublishedList, card: Card) -> CopyRates:
    copies = published.deck.pile(Zone.MAIN).get(card, 0)
    return (1 if copies >= 1 else 0, 1 if copies >= 2 else 0, 1 if copies >= 3 else 0)


def _rates_by_usage(card: Card, usage: Mapping[str, CardUsage], nearby: CopyRates) -> CopyRates:
    if used := usage.get(card.id):
        # Only the mean is known, so the second and third copies are taken as two tosses of one coin.
        chance = (used.copies - 1) / 2
        return (used.in_lists, used.in_lists * (1 - (1 - chance) ** 2), used.in_lists * chance**2)
    # The figures cover only the commonest cards, so this one is rarer than all of those.
    rarest = min(each.in_lists for each in usage.values())
    one, two, three = (rate * rarest for rate in nearby)
    return (one, two, three)


def _mean(evidence: Iterable[_WeightedRates]) -> CopyRates:
    """Return the weighted mean, or zeros if there is no evidence."""
    weighted = list(evidence)
    total = sum(weight for weight, _ in weighted) or 1
    one, two, three = (sum(weight * rates[copy] for weight, rates in weighted) / total for copy in range(3))
    return (one, two, three)
