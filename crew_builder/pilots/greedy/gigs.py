"""Which Gig values the greedy pilot wants, judged from the cards of its own that it can see."""

from collections.abc import Callable, Iterable, Sequence

from crew_builder.game.behaviour import Behaviour
from crew_builder.game.card_rules import CARD_RULES
from crew_builder.game.cards import blue, green, red, yellow
from crew_builder.game.choices import Choice
from crew_builder.game.dice import Gig, count_high, count_pairs
from crew_builder.game.view import View

# Scores how well a side's Gig values fit a pattern that some cards reward.
PatternScore = Callable[[list[int]], float]


def _score_min_gigs(values: list[int]) -> float:
    ones = values.count(1)
    score = 1 + 0.5 * min(ones, 3) if ones else 0
    next_lowest = min((value for value in values if value > 1), default=0)
    return score - 0.06 * next_lowest


def _score_high_gigs(values: list[int]) -> float:
    count = count_high(values)
    return 1 + 0.5 * count if count else 0


def _score_even_cred(values: list[int]) -> float:
    return 0.5 if sum(values) % 2 == 0 else 0


def _score_variety(values: list[int]) -> float:
    """Reward different values, and having both odd and even ones."""
    return 0.2 * min(len(set(values)), 3) + 0.3 * len({value % 2 for value in values})


_CARDS_BY_PATTERN: dict[PatternScore, list[type[Behaviour]]] = {
    _score_min_gigs: [
        blue.AltCunninghamSoulkillerArchitect,
        blue.ChromeReverie,
        blue.JackieWellesPourOneOutForMe,
        blue.LucynaKushinada,
        blue.PyramidSong,
        blue.ThreeMouthsOneDesire,
        blue.TrustNoOne,
    ],
    _score_high_gigs: [
        red.CarnageAtTheColosseum,
        red.IndustrialAssembly,
        red.JohnnySilverhandRockingRenegade,
        red.KerryEurodyneTheLastRockerboy,
        red.Octant,
        red.VRoamerOfTheBadlands,
    ],
    count_pairs: [
        green.GoroTakemuraVengefulBodyguard,
        green.HanakoArasakaDaughterOfTheEmperor,
        green.PeaceOffering,
        green.PepeNajarro,
        green.SandayuOda,
    ],
    _score_even_cred: [green.FieldOperator, green.MemoryRelapse, green.PacificaNetrunner],
    _score_variety: [yellow.AfterpartyAtLizzies, yellow.BootlegBlackSapphireShow, yellow.ZetatechFaceplate],
}
_PATTERN_BY_CARD = {card: pattern for pattern, cards in _CARDS_BY_PATTERN.items() for card in cards}
_CARDS_THAT_WANT_LESS_CRED = frozenset({blue.ModdedMuramasa, blue.MT0D12Flathead, blue.Towerfall})


class GigScorer:
    """Scores changes to the Gigs on both sides, by what the pilot's cards reward.

    The cards that count are those in its hand and on its side of the table, and the one that is `asking`.
    """

    def __init__(self, view: View, asking: type[Behaviour] = Behaviour) -> None:
        you = view.you
        scripts = [CARD_RULES[card].behaviour for card in view.hand]
        scripts += [piece.rules.behaviour for piece in you.hosts + you.gear]
        scripts.append(asking)
        patterns = (_PATTERN_BY_CARD[script] for script in scripts if script in _PATTERN_BY_CARD)
        self.patterns = list(dict.fromkeys(patterns))
        self.wants_more_cred = _CARDS_THAT_WANT_LESS_CRED.isdisjoint(scripts)
        self.own_gigs = you.gigs
        self.own_values = you.values
        self.rival_values = view.rival.values
        self._current_score = self._score(self.own_values, self.rival_values)

    def _score(self, mine: list[int], theirs: list[int]) -> float:
        advantage = sum(mine) - sum(theirs)
        if not self.wants_more_cred:
            advantage = -advantage
        score = 0.02 * advantage
        if advantage > 0:
            score += 0.3
        for pattern in self.patterns:
            score += pattern(mine)
        return score

    def value_of_setting(self, gig: Gig, value: int) -> float:
        """Return the gain from turning a Gig on either side to this value."""
        mine, theirs = self.own_values[:], self.rival_values[:]
        values = mine if gig in self.own_gigs else theirs
        values[values.index(gig.value)] = value
        return self._score(mine, theirs) - self._current_score

    def value_of_swapping(self, given: int, taken: int) -> float:
        """Return the gain from swapping a friendly Gig for a rival one, each named by its value."""
        mine, theirs = self.own_values[:], self.rival_values[:]
        mine[mine.index(given)] = taken
        theirs[theirs.index(taken)] = given
        return self._score(mine, theirs) - self._current_score

    def value_of_gaining(self, value: int) -> float:
        """Return the gain from having one more Gig, which shows this value."""
        return self._score([*self.own_values, value], self.rival_values) - self._current_score


def best_value_of_adjusting(view: View, changes: Iterable[int]) -> float:
    """Return the most that can be gained by changing any one Gig by one of these amounts."""
    scorer = GigScorer(view)
    gains = (
        scorer.value_of_setting(gig, gig.value + change)
        for change in changes
        for gig in view.you.gigs + view.rival.gigs
        if 1 <= gig.value + change <= gig.sides
    )
    return max(gains, default=0)


def best_value_of_matching(view: View) -> float:
    """Return the most that can be gained by setting a friendly Gig to the value of a rival one."""
    scorer = GigScorer(view)
    gains = (
        scorer.value_of_setting(gig, value)
        for gig in scorer.own_gigs
        for value in scorer.rival_values
        if value <= gig.sides
    )
    return max(gains, default=0)


def best_value_of_swapping(view: View) -> float:
    """Return the most that can be gained by swapping a friendly Gig for a rival one."""
    scorer = GigScorer(view)
    gains = (
        scorer.value_of_swapping(given, taken) for given in scorer.own_values for taken in scorer.rival_values
    )
    return max(gains, default=0)


def choose_die(view: View, choices: Sequence[Choice]) -> Choice:
    """Choose the smallest die for low values or pairs, and otherwise the largest, for Street Cred."""
    scorer = GigScorer(view)
    patterns = scorer.patterns
    wants_small = not scorer.wants_more_cred or _score_min_gigs in patterns or count_pairs in patterns
    if wants_small and _score_high_gigs not in patterns:
        return min(choices, key=lambda choice: choice.value)
    return max(choices, key=lambda choice: choice.value)
