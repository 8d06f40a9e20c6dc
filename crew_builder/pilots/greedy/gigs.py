"""Which Gig values the greedy pilot wants, judged from the cards of its own that it can see."""

from collections.abc import Callable, Iterable, Sequence

from crew_builder.game.behaviour import Behaviour
from crew_builder.game.card_rules import CARD_RULES
from crew_builder.game.cards import blue, green, red, yellow
from crew_builder.game.choices import Choice
from crew_builder.game.dice import Gig
from crew_builder.game.view import View

Wish = Callable[[Sequence[int]], float]


def _min_gigs(values: Sequence[int]) -> float:
    ones = values.count(1)
    return (ones > 0) + 0.5 * min(ones, 3) - 0.06 * min((value for value in values if value > 1), default=0)


def _high_gigs(values: Sequence[int]) -> float:
    high = sum(value >= 8 for value in values)
    return (high > 0) + 0.5 * high


def _pairs(values: Sequence[int]) -> float:
    return sum(values.count(value) // 2 for value in set(values))


def _even_cred(values: Sequence[int]) -> float:
    return 0.5 * (sum(values) % 2 == 0)


def _variety(values: Sequence[int]) -> float:
    return 0.2 * min(len(set(values)), 3) + 0.3 * len({value % 2 for value in values})


_WISHERS: dict[Wish, list[type[Behaviour]]] = {
    _min_gigs: [
        blue.AltCunninghamSoulkillerArchitect,
        blue.ChromeReverie,
        blue.JackieWellesPourOneOutForMe,
        blue.LucynaKushinada,
        blue.PyramidSong,
        blue.ThreeMouthsOneDesire,
        blue.TrustNoOne,
    ],
    _high_gigs: [
        red.CarnageAtTheColosseum,
        red.IndustrialAssembly,
        red.JohnnySilverhandRockingRenegade,
        red.KerryEurodyneTheLastRockerboy,
        red.Octant,
        red.VRoamerOfTheBadlands,
    ],
    _pairs: [
        green.GoroTakemuraVengefulBodyguard,
        green.HanakoArasakaDaughterOfTheEmperor,
        green.PeaceOffering,
        green.PepeNajarro,
        green.SandayuOda,
    ],
    _even_cred: [green.FieldOperator, green.MemoryRelapse, green.PacificaNetrunner],
    _variety: [yellow.AfterpartyAtLizzies, yellow.BootlegBlackSapphireShow, yellow.ZetatechFaceplate],
}
WISHES = {card: wish for wish, cards in _WISHERS.items() for card in cards}
WANTS_LESS_CRED = frozenset({blue.ModdedMuramasa, blue.MT0D12Flathead, blue.Towerfall})


class Taste:
    """Scores the dice on both sides."""

    def __init__(self, view: View, asking: type[Behaviour] = Behaviour) -> None:
        you = view.you
        cards = [CARD_RULES[card].behaviour for card in view.hand]
        cards += [piece.rules.behaviour for piece in you.hosts + you.gear]
        cards.append(asking)
        self.wishes = list(dict.fromkeys(WISHES[each] for each in cards if each in WISHES))
        self.lead = 1 if WANTS_LESS_CRED.isdisjoint(cards) else -1
        self.gigs, self.mine, self.theirs = you.gigs, you.values, view.rival.values
        self.now = self.score(self.mine, self.theirs)

    def score(self, mine: Sequence[int], theirs: Sequence[int]) -> float:
        lead = self.lead * (sum(mine) - sum(theirs))
        score = 0.02 * lead + 0.3 * (lead > 0)
        for wish in self.wishes:
            score += wish(mine)
        return score

    def change(self, gig: Gig, value: int) -> float:
        mine, theirs = self.mine[:], self.theirs[:]
        values = mine if gig in self.gigs else theirs
        values[values.index(gig.value)] = value
        return self.score(mine, theirs) - self.now

    def swap(self, given: int, taken: int) -> float:
        mine, theirs = self.mine[:], self.theirs[:]
        mine[mine.index(given)], theirs[theirs.index(taken)] = taken, given
        return self.score(mine, theirs) - self.now

    def gain(self, value: int) -> float:
        """Of one more Gig with this value."""
        return self.score([*self.mine, value], self.theirs) - self.now


def best_change(view: View, changes: Iterable[int]) -> float:
    taste = Taste(view)
    gains = (
        taste.change(gig, gig.value + change)
        for change in changes
        for gig in view.you.gigs + view.rival.gigs
        if 1 <= gig.value + change <= gig.sides
    )
    return max(gains, default=0)


def best_match(view: View) -> float:
    """Of setting a friendly Gig to the value of a rival one."""
    taste = Taste(view)
    gains = (taste.change(gig, value) for gig in taste.gigs for value in taste.theirs if value <= gig.sides)
    return max(gains, default=0)


def best_swap(view: View) -> float:
    taste = Taste(view)
    return max((taste.swap(given, taken) for given in taste.mine for taken in taste.theirs), default=0)


def pick_die(view: View, choices: Sequence[Choice]) -> Choice:
    """Small dice for low values and pairs; otherwise large ones, for Street Cred."""
    taste = Taste(view)
    small = taste.lead < 0 or _min_gigs in taste.wishes or _pairs in taste.wishes
    return (min if small and _high_gigs not in taste.wishes else max)(choices, key=lambda each: each.value)
