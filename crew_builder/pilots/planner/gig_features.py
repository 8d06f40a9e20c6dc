"""What the policy is told about a choice of a die: to roll in, reroll, steal, swap or adjust."""

from typing import Final

from crew_builder.game.choices import HARM, Ask, Choice
from crew_builder.game.dice import SIDES, Gig
from crew_builder.pilots.planner.features import flag
from crew_builder.pilots.planner.side_summary import GigSummary, compare
from crew_builder.pilots.planner.situation import POLICY, Situation

_ROLL: Final = POLICY.add("die rolled in", 6)
_REROLL: Final = POLICY.add("reroll", 5, 2)
_MOVED: Final = POLICY.add("Gig moved", 2, 6, 3)
_VALUE: Final = POLICY.add("Gig's value", 3, 10)
_STEP: Final = POLICY.add("Gig's change", 2, 7)
_MINS: Final = POLICY.add("min Gigs changed", 2, 2, 3)
_MIN_D4: Final = POLICY.add("min d4 changed", 2, 2)
_HIGHS: Final = POLICY.add("high Gigs changed", 2, 2, 3)
_PAIRS: Final = POLICY.add("pairs changed", 2, 2, 3)
_DIFFERENT: Final = POLICY.add("different values changed", 2, 4)
_PARITY: Final = POLICY.add("even Street Cred", 2)
_CRED_LEAD: Final = POLICY.add("Street Cred lead changed", 3, 3)

_DIE: Final = Ask.DIE
_CONFIRM: Final = Ask.CONFIRM
_ADJUST: Final = Ask.ADJUST


def add_gig_choice(rows: list[int], situation: Situation, choice: Choice) -> None:
    """Add the features of a choice that names a die."""
    ask, gig = situation.decision.ask, choice.gig
    if ask is _DIE or gig is None:
        rows.append(_ROLL.at(SIDES.index(choice.value)))
    elif ask is _CONFIRM:
        rows.append(_REROLL.at(4 * (gig.value - 1) // (gig.sides - 1), flag(gig.is_min)))
    elif ask is _ADJUST:
        whose = flag(gig in situation.view.rival.gigs)
        rows.append(_VALUE.at(whose, choice.value - 1))
        rows.append(_STEP.at(whose, choice.value - gig.value + 3))
        change = _add_change(rows, situation, whose, gig, gig.value, choice.value)
        _add_cred_lead(rows, situation, -change if whose == 1 else change)
    else:
        gives = situation.decision.aim is HARM
        rows.append(_MOVED.at(flag(gives), SIDES.index(gig.sides), gig.value // 4))
        rows.append(_VALUE.at(2, gig.value - 1))
        leaves, joins = (0, 1) if gives else (1, 0)
        _add_change(rows, situation, leaves, gig, gig.value, 0)
        _add_change(rows, situation, joins, gig, 0, gig.value)
        _add_cred_lead(rows, situation, -2 * gig.value if gives else 2 * gig.value)


def _add_change(rows: list[int], situation: Situation, whose: int, gig: Gig, old: int, new: int) -> int:
    """Add how a side's patterns change when a Gig's value does, where 0 is no Gig. Return the difference."""
    view = situation.view
    before = situation.rival.gigs if whose == 1 else situation.you.gigs
    values = view.rival.values if whose == 1 else view.you.values
    if old:
        values.remove(old)
    if new:
        values.append(new)
    after = GigSummary(values)
    if after.mins != before.mins:
        rows.append(_MINS.at(whose, flag(after.mins > before.mins), min(after.mins, before.mins)))
        if gig.sides == 4:
            rows.append(_MIN_D4.at(whose, flag(new == 1)))
    if after.highs != before.highs:
        rows.append(_HIGHS.at(whose, flag(after.highs > before.highs), min(after.highs, before.highs)))
    if after.pairs != before.pairs:
        rows.append(_PAIRS.at(whose, flag(after.pairs > before.pairs), min(after.pairs, before.pairs)))
    if whose == 0:
        rows.append(_PARITY.at(after.cred % 2))
        if after.different != before.different:
            rows.append(_DIFFERENT.at(flag(after.different > before.different), after.different - 1))
    return new - old


def _add_cred_lead(rows: list[int], situation: Situation, gain: int) -> None:
    lead = situation.you.gigs.cred - situation.rival.gigs.cred
    if compare(lead, 0) != compare(lead + gain, 0):
        rows.append(_CRED_LEAD.at(compare(lead, 0), compare(lead + gain, 0)))
