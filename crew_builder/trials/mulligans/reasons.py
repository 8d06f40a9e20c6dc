"""Why a hand gets its verdict: those of its traits that move the estimate most."""

from collections import Counter
from collections.abc import Iterable
from statistics import fmean

from crew_builder.cards.card import Card
from crew_builder.trials.mulligans.advice import HandAdviser, HandVerdict, OpeningHand
from crew_builder.trials.mulligans.traits import HandTrait, card_traits_of, traits_of

_SMALLEST_EFFECT = 0.005  # a trait that moves the chance by less is no reason
_SECOND_REASON_SHARE = 0.4  # of the first reason's effect


class _Exchanges:
    """Works out how the chance to win moves when one card of a hand is exchanged for one from the deck."""

    def __init__(self, adviser: HandAdviser, hand: OpeningHand) -> None:
        self._hand, self._chance_if_kept = hand, adviser.estimator.chance_if_kept
        self._chance = self._chance_if_kept(hand)
        self._rest = Counter(adviser.pairing.crew.main) - Counter(hand)
        self._changes: dict[tuple[Card, Card], float] = {}

    def effect(self, trait: HandTrait) -> float:
        """Return what a strength adds to the chance or a weakness takes away, on average over exchanges."""
        exchanges = [(old, new) for old in self._hand for new in self._rest if trait.allows(old, new)]
        if not exchanges:
            return 0
        change = fmean([self._change(*each) for each in exchanges], [self._rest[new] for _, new in exchanges])
        return -change if trait.is_strength else change

    def _change(self, old: Card, new: Card) -> float:
        if (old, new) not in self._changes:
            cards = list(self._hand)
            cards[cards.index(old)] = new
            self._changes[old, new] = self._chance_if_kept(cards) - self._chance
        return self._changes[old, new]


def reason_for(adviser: HandAdviser, hand: OpeningHand, verdict: HandVerdict) -> str:
    """Return a sentence with the strengths of a keep, the weaknesses of a mulligan, or one of each."""
    exchanges, pairing = _Exchanges(adviser, hand), adviser.pairing
    traits = list(traits_of(hand, pairing.crew.main, second=pairing.second))
    if verdict is HandVerdict.CLOSE:
        strengths = _main_traits(exchanges, traits, is_strength=True)
        weaknesses = _main_traits(exchanges, traits, is_strength=False)
        if strengths and weaknesses:
            words = f"{strengths[0]}, but {weaknesses[0]}"
        else:
            words = ", with ".join(["about average for this deck", *(strengths or weaknesses)[:1]])
    else:
        is_keep = verdict is HandVerdict.KEEP
        words = ", and ".join(
            _main_traits(exchanges, traits, is_strength=is_keep)
            or _main_traits(exchanges, card_traits_of(hand), is_strength=is_keep)[:1]
        )
    return f"{words[0].upper()}{words[1:]}." if words else "Nothing in this hand stands out."


def _main_traits(exchanges: _Exchanges, traits: Iterable[HandTrait], *, is_strength: bool) -> list[str]:
    """Return the words for the one or two strengths, or weaknesses, that matter most."""
    effects = {trait.words: exchanges.effect(trait) for trait in traits if trait.is_strength == is_strength}
    least = max(_SMALLEST_EFFECT, max(effects.values(), default=0) * _SECOND_REASON_SHARE)
    ranked = sorted(effects, key=lambda words: -effects[words])
    return [words for words in ranked[:2] if effects[words] >= least]
