"""What the policy is told about a decision, whichever choice it is scoring."""

from typing import Final

from crew_builder.game.choices import Ask, Decision
from crew_builder.game.combat_rules import attack_targets, gigs_for_power, steal_count
from crew_builder.game.crew import Crew
from crew_builder.game.dice import GIGS_TO_WIN
from crew_builder.game.piece import PROGRAM
from crew_builder.game.view import View
from crew_builder.pilots.planner.features import (
    NEW_CARD,
    PROGRAM_TYPE,
    FeatureTable,
    flag,
    list_features,
    traits_of,
)
from crew_builder.pilots.planner.side_summary import (
    NO_UNIT,
    SideSummary,
    compare,
    lateness,
    lead_band,
    power_band,
)

POLICY: Final = FeatureTable("policy", 32)
ASK_NUMBERS: Final = {ask: number for number, ask in enumerate(Ask)}

# What is at stake in the rival's attack, from least to most.
_NO_STEAL: Final = 0
PLAIN_STEAL: Final = 1
_LOSES_SEVENTH: Final = 2
_RIVAL_GETS_SEVEN: Final = 3

_IN_LIST: Final = POLICY.add_by_card("in list")
_HELD: Final = POLICY.add_by_card("in hand")
_ASKING: Final = POLICY.add_by_card("asking")
_SHOWN: Final = POLICY.add_by_card("shown")
_LEGEND: Final = POLICY.add_by_card("Legend", 2)
_ASK: Final = POLICY.add("decision", len(Ask), 2)
_TURN: Final = POLICY.add("turn", 15)
_MONEY: Final = POLICY.add("€$", 11, 2)
_INCOME: Final = POLICY.add("income", 11)
_HAND_SIZE: Final = POLICY.add("hand size", 8)
_DECK_SIZE: Final = POLICY.add("deck size", 8)
_GIGS: Final = POLICY.add("Gigs", 2, 9, 4)
_RACE: Final = POLICY.add("Gigs after its attacks", 2, 9, 2)
_ATTACKERS: Final = POLICY.add("attackers against Blockers", 4, 3)
_DEFENCE: Final = POLICY.add("Blockers against threats", 3, 4)
_RIVAL_POWER: Final = POLICY.add("rival's strongest", 8)
_RIVAL_MONEY: Final = POLICY.add("rival's €$", 3)
_ATTACK: Final = POLICY.add("attack", 10)
_AT_STAKE: Final = POLICY.add("what the steal would decide", 4, 4)
_PATTERNS: Final = POLICY.add("Gig patterns", 3, 3, 3)

# The circumstances are the columns of a card's hints. A hint adds to a choice's score in its circumstance.
CIRCUMSTANCES: Final = FeatureTable("circumstances", 1)
_IN_TURN: Final = CIRCUMSTANCES.add("turn", 7)
_WITH_MONEY: Final = CIRCUMSTANCES.add("€$", 5)
_WITH_SALE: Final = CIRCUMSTANCES.add("sold", 2)
_WITH_HAND: Final = CIRCUMSTANCES.add("hand size", 3)
_WITH_PROGRAMS: Final = CIRCUMSTANCES.add("Programs in hand", 4)
_WITH_PROGRAM_PLAYED: Final = CIRCUMSTANCES.add("Program played", 2)
_WITH_ATTACKERS: Final = CIRCUMSTANCES.add("attackers", 3)
_WITH_UNITS: Final = CIRCUMSTANCES.add("Units", 3)
_WITH_LAG: Final = CIRCUMSTANCES.add("Unit with Lag", 2)
_WITH_GEAR: Final = CIRCUMSTANCES.add("Gear", 2)
_WITH_FACE_UP: Final = CIRCUMSTANCES.add("face-down Legends", 4)
_WITH_RIVAL_UNITS: Final = CIRCUMSTANCES.add("rival's Units", 4)
_WITH_RIVAL_WEAKEST: Final = CIRCUMSTANCES.add("rival's weakest", 6)
_WITH_RIVAL_THREAT: Final = CIRCUMSTANCES.add("rival's strongest threat", 3)
_WITH_OUTPOWERED: Final = CIRCUMSTANCES.add("stronger than a rival Unit", 2)
_WITH_RIVAL_SPENT: Final = CIRCUMSTANCES.add("rival's spent Unit", 3)
_WITH_RIVAL_BLOCKER: Final = CIRCUMSTANCES.add("rival's Blocker", 2)
_WITH_RIVAL_GEAR: Final = CIRCUMSTANCES.add("rival's Gear", 2)
_WITH_MINS: Final = CIRCUMSTANCES.add("min Gigs", 4)
_WITH_HIGHS: Final = CIRCUMSTANCES.add("high Gigs", 3)
_WITH_PAIRS: Final = CIRCUMSTANCES.add("pairs", 2)
_WITH_CRED: Final = CIRCUMSTANCES.add("Street Cred", 3)
_WITH_GIGS_BEHIND: Final = CIRCUMSTANCES.add("Gigs behind", 3)
_WITH_ATTACK: Final = CIRCUMSTANCES.add("attack", 10)


def lasting_policy_features(own: Crew) -> list[int]:
    """Return the features that hold for a whole game."""
    return list_features(_IN_LIST, own)


def at_stake(view: View) -> int:
    """Return what the rival's attack would do to the race for seven Gigs."""
    attack, gigs = view.attack, len(view.you.gigs)
    if attack is None or attack.target is not None or view.my_turn:
        return _NO_STEAL
    count = steal_count(attack.attacker, gigs_for_power(attack.attacker.power), gigs)
    if count == 0:
        return _NO_STEAL
    if len(view.rival.gigs) + count >= GIGS_TO_WIN:
        return _RIVAL_GETS_SEVEN
    return _LOSES_SEVENTH if gigs >= GIGS_TO_WIN > gigs - count else PLAIN_STEAL


def _power_for_another_gig(power: int) -> int:
    extra = 1
    while gigs_for_power(power + extra) == gigs_for_power(power):
        extra += 1
    return extra


class Situation:
    """A decision in figures, with its `features` for the network and its `circumstances` for the hints."""

    def __init__(self, view: View, decision: Decision) -> None:
        self.view = view
        self.decision = decision
        self.you = SideSummary(view.you)
        self.rival = SideSummary(view.rival)
        self.money = view.you.money
        self.income = view.you.eddie_count + len(view.you.legends)
        self.asking = traits_of(decision.card).slot if decision.card is not None else NEW_CARD
        self.attackers = 0  # the Units that could attack now
        self.strongest_attacker = NO_UNIT
        self.weakest_attacker = NO_UNIT
        self.steals = 0  # the Gigs that they would steal if none were blocked
        self.power_for_another_gig = 99  # the least that would make one of them steal more
        self._has_lag = False
        if view.my_turn:
            self._count_attackers()
        self.features: list[int] = []
        self.circumstances: list[int] = []
        self._add_cards()
        self._add_features()
        self._add_circumstances()

    def _count_attackers(self) -> None:
        for place, unit in enumerate(self.view.you.field):
            if attack_targets(unit):
                power = self.you.powers[place] + unit.power_gained_by_attacking
                self.attackers += 1
                self.power_for_another_gig = min(self.power_for_another_gig, _power_for_another_gig(power))
                self.steals += gigs_for_power(power)
                self.strongest_attacker = max(self.strongest_attacker, power)
                if self.weakest_attacker == NO_UNIT or power < self.weakest_attacker:
                    self.weakest_attacker = power
            elif unit.lag:
                self._has_lag = True

    def _add_cards(self) -> None:
        view, rows = self.view, self.features
        programs = face_down = 0
        for card in view.hand:
            traits = traits_of(card)
            rows.append(_HELD.at(traits.slot))
            if traits.type == PROGRAM_TYPE:
                programs += 1
        for legend in view.you.legends:
            if legend.face_up:
                rows.append(_LEGEND.at(traits_of(legend.card).slot, flag(legend.spent)))
            else:
                face_down += 1
        if self.decision.card is not None:
            rows.append(_ASKING.at(self.asking))
        if len(self.decision.shown) == 1:
            rows.append(_SHOWN.at(traits_of(self.decision.shown[0]).slot))
        self.circumstances.append(_WITH_PROGRAMS.at(programs))
        self.circumstances.append(_WITH_FACE_UP.at(face_down))

    def _add_features(self) -> None:
        view, rows, you, rival = self.view, self.features, self.you, self.rival
        gigs, rival_gigs, late = len(view.you.gigs), len(view.rival.gigs), lateness(view.turn)
        rows.append(_ASK.at(ASK_NUMBERS[self.decision.ask], flag(view.my_turn)))
        rows.append(_TURN.at(view.turn - 1))
        rows.append(_MONEY.at(self.money, flag(view.you.sold)))
        rows.append(_INCOME.at(self.income))
        rows.append(_HAND_SIZE.at(len(view.hand)))
        if view.you.deck_size < 16:
            rows.append(_DECK_SIZE.at(view.you.deck_size // 2))
        rows.append(_GIGS.at(0, gigs, late))
        rows.append(_GIGS.at(1, rival_gigs, late))
        rows.append(_RACE.at(0, gigs + max(self.steals - rival.blockers, 0), late - 1))
        rows.append(_RACE.at(1, rival_gigs + max(rival.steals - you.blockers, 0), late))
        rows.append(_ATTACKERS.at(self.attackers, rival.blockers))
        rows.append(_DEFENCE.at(you.blockers, rival.threats))
        rows.append(_RIVAL_POWER.at(power_band(rival.strongest_threat)))
        rows.append(_RIVAL_MONEY.at(view.rival.money))
        rows.append(_PATTERNS.at(you.gigs.mins, you.gigs.highs, you.gigs.pairs))
        if view.attack is not None:
            rows.append(_ATTACK.at(self._attack_band()))
            rows.append(_AT_STAKE.at(at_stake(view), late))

    def _add_circumstances(self) -> None:
        view, columns, you, rival = self.view, self.circumstances, self.you, self.rival
        has_played_program = False
        for piece in view.this_turn.played:
            if piece.side is view.you and piece.card.type is PROGRAM:
                has_played_program = True
        can_beat_spent = flag(self.strongest_attacker > rival.weakest_spent)
        columns.append(_IN_TURN.at(view.you.turns - 1))
        columns.append(_WITH_MONEY.at((self.money + 1) // 2))
        columns.append(_WITH_SALE.at(flag(view.you.sold)))
        columns.append(_WITH_HAND.at(len(view.hand) // 2))
        columns.append(_WITH_PROGRAM_PLAYED.at(flag(has_played_program)))
        columns.append(_WITH_ATTACKERS.at(self.attackers))
        columns.append(_WITH_UNITS.at(len(you.powers)))
        columns.append(_WITH_LAG.at(flag(self._has_lag)))
        columns.append(_WITH_GEAR.at(you.gear))
        columns.append(_WITH_RIVAL_UNITS.at(len(rival.powers)))
        columns.append(_WITH_RIVAL_WEAKEST.at(power_band(rival.weakest)))
        columns.append(_WITH_RIVAL_THREAT.at((rival.strongest_threat + 4) // 5))
        columns.append(_WITH_OUTPOWERED.at(flag(NO_UNIT < rival.weakest < you.strongest)))
        columns.append(_WITH_RIVAL_SPENT.at(0 if rival.weakest_spent == NO_UNIT else 1 + can_beat_spent))
        columns.append(_WITH_RIVAL_BLOCKER.at(rival.blockers))
        columns.append(_WITH_RIVAL_GEAR.at(rival.gear))
        columns.append(_WITH_MINS.at(3 if you.has_min_d4 else min(you.gigs.mins, 2)))
        columns.append(_WITH_HIGHS.at(you.gigs.highs))
        columns.append(_WITH_PAIRS.at(you.gigs.pairs))
        columns.append(_WITH_CRED.at(compare(you.gigs.cred, rival.gigs.cred)))
        columns.append(_WITH_GIGS_BEHIND.at(view.you.gigs_behind))
        columns.append(_WITH_ATTACK.at(self._attack_band()))

    def _attack_band(self) -> int:
        """Return 0 to 6 for the attacker's lead in a fight, 7 or 8 for a steal, and 9 for no attack."""
        attack = self.view.attack
        if attack is None:
            return 9
        power = attack.attacker.power
        if attack.target is None:
            return 8 if gigs_for_power(power) > 1 else 7
        return lead_band(power - attack.target.power)
