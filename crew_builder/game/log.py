"""What happened. An entry is (template, seat, details…), put into words only when it is read."""

from typing import Any

from crew_builder.cards.card import Card
from crew_builder.words import listed

Entry = tuple[Any, ...]

# After a bar comes what the other seat is told instead.
WENT_FIRST = "{who} went first."
KEPT = "{who} kept the opening hand."
MULLIGANED = "{who} took a mulligan."
TURN = "{Whose} turn {0}"
DREW = "{who} drew {0}.|{who} drew a card."
ROLLED = "{who} rolled in a d{0}: {1}."
REROLLED = "{who} rerolled it: {0}."
SOLD = "{who} sold {0}."
SOLD_UNSEEN = "{who} sold the deck's top card, unseen."
LEGEND_MISSING = "{who} put the deck's top card among the Eddies, for a missing Legend."
PAID = "{who} paid {0} €$."
PLAYED = "{who} played {0}."
EQUIPPED = "{who} equipped {0} to {1}."
WENT_SOLO = "{who} went Solo with {0}."
CALLED = "{who} Called {0}."
ACTIVATED = "{who} used {0}: {1}."
ATTACKED_UNIT = "{who} attacked {1} with {0}."
ATTACKED_GIGS = "{who} attacked the Gig area with {0}."
ATTACK_ENDED = "{Whose} attack ended early."
BLOCKED = "{who} blocked with {0}."
FOUGHT = "{Whose} {0} (power {1}) fought {2} (power {3})."
STOLE = "{who} stole a d{1} showing {2} with {0}."
STOLE_NOTHING = "{Whose} {0} stole nothing."
KEPT_GIG = "{who} kept the d{0} showing {1}."
DEFEATED = "{Whose} {0} was defeated."
STOOD_IN = "{Whose} {0} took the place of {1}."
BOTTOM_DECKED = "{Whose} {0} was bottom-decked."
RETURNED = "{Whose} {0} returned to hand."
REMOVED = "{Whose} {0} was removed from the game."
SPENT = "{Whose} {0} was spent."
READIED = "{Whose} {0} was readied."
READIED_EDDIES = "{who} readied {0}."
BOOSTED = "{Whose} {0} got {1} power this turn."
MARKED = "{Whose} {0}: {1}."
ADJUSTED = "{Whose} d{0} went from {1} to {2}."
SWAPPED = "{who} swapped a d{0} showing {1} for a d{2} showing {3}."
DISCARDED = "{who} discarded {0}."
TRASHED = "{who} trashed {0}."
TOOK = "{who} took {0} into hand."
TOOK_UNSEEN = "{who} took {0} into hand.|{who} took a card into hand."
REVEALED = "{who} revealed {0}."
SEARCHED = "{who} searched: {0}.|{who} searched the top of the deck."
LOOKED = "{who} looked at a face-down Legend: {0}.|{who} looked at a face-down Legend."
CHOSE = "{who} chose: {0}."
UNPLAYED = "The effect of {0} is not played here."
OVERTIME = "Overtime: seven Gigs now win at once."
WON = "{who} won {0}."


def _words(detail: object) -> str:
    if isinstance(detail, tuple):
        return listed(map(_words, detail))
    return detail.full_name if isinstance(detail, Card) else str(detail)


def tell(entry: Entry, reader: int) -> str:
    """The entry as this seat may know it."""
    template, seat, *details = entry
    mine = seat == reader
    text: str = template.split("|")[0 if mine else -1]
    who, whose = ("You", "Your") if mine else ("Rival", "Rival's")
    return text.format(*map(_words, details), who=who, Whose=whose)
