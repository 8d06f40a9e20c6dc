"""How much looking ahead each pilot may do. It is all counts, so a seed repeats on any machine."""

from typing import Final, NamedTuple

_SURE_WIN: Final = 1.19


class SearchLimits(NamedTuple):
    """The limits of one search. Worths and doubts are on the scale of a chance to win."""

    turns: int  # played by all the lines that it tries in the first possible game
    longest_wait: float  # a line that the policy doubts more than about this is never tried
    finalists: int  # the lines that go on to more possible games
    deals: int  # possible games in all
    margin: float  # a finalist drops out when it is this far behind, times the root of the games played
    enough: float = _SURE_WIN  # a line that is worth this much ends the trying
    lines_play_reply: bool = False  # the next turn too, even where that is unlikely to decide the game
    finalists_play_reply: bool = False
    tries_every_reaction: bool = False  # while it plays a line, and not only those to a deciding steal


class Budget(NamedTuple):
    """All that one pilot may do."""

    usual: SearchLimits
    endgame: SearchLimits  # for the first plan of a turn that may well decide the game
    later_in_endgame: SearchLimits  # for a new plan in such a turn, and for reactions
    die: SearchLimits | None  # for each die that could be rolled in; with None the policy chooses
    tries_every_payment: bool  # and not only one that the policy prefers to the usual way
    payment: SearchLimits  # only its deals and margin count


PLANNER: Final = Budget(
    usual=SearchLimits(turns=8, longest_wait=0.07, finalists=1, deals=1, margin=0.04, enough=1.0),
    endgame=SearchLimits(turns=56, longest_wait=0.4, finalists=3, deals=2, margin=0.2, enough=1.1),
    later_in_endgame=SearchLimits(turns=8, longest_wait=0.3, finalists=2, deals=2, margin=0.1, enough=1.05),
    die=None,
    tries_every_payment=False,
    payment=SearchLimits(turns=0, longest_wait=0.0, finalists=0, deals=1, margin=0.0),
)

_EXPERT_USUAL: Final = SearchLimits(
    turns=200, longest_wait=0.2, finalists=6, deals=16, margin=0.05, finalists_play_reply=True
)
_EXPERT_ENDGAME: Final = SearchLimits(
    turns=800,
    longest_wait=1.0,
    finalists=8,
    deals=12,
    margin=0.2,
    lines_play_reply=True,
    finalists_play_reply=True,
    tries_every_reaction=True,
)
EXPERT: Final = Budget(
    usual=_EXPERT_USUAL,
    endgame=_EXPERT_ENDGAME,
    later_in_endgame=_EXPERT_ENDGAME,
    die=SearchLimits(turns=16, longest_wait=0.1, finalists=1, deals=8, margin=0.0),
    tries_every_payment=True,
    payment=SearchLimits(turns=0, longest_wait=0.0, finalists=0, deals=4, margin=0.01),
)
