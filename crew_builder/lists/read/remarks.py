"""Reading a remark after a heading or a card: `Sideboard (vs control)`, `3 Floor It // cut one?`."""

import re

from crew_builder.cards.card import Card
from crew_builder.cards.pool import Pool
from crew_builder.lists.read.card_names import MAX_NAME_LENGTH, find_name_spans
from crew_builder.lists.read.line_parser import (
    CardCopies,
    LineMeaning,
    SectionHeading,
    read_cards,
    read_heading,
)

_REMARK_START = r" ?(?P<bracket>[(\[])| (?P<comment>//+|#+|<-+|←) ?| (?:--?|[–—]) | (?=(?i:vs\b|against ))"
_MAX_REMARK_STARTS = 5


def read_with_remark(text: str, pool: Pool) -> tuple[LineMeaning, str]:
    """Return the heading or cards before a remark, and the remark. Without one, return `(None, "")`."""
    if len(text) > MAX_NAME_LENGTH:
        return None, ""
    # Try the last possible start first, since a name may hold a dash or brackets too.
    for opening in reversed(list(re.finditer(_REMARK_START, text))[:_MAX_REMARK_STARTS]):
        before, remark = text[: opening.start()], text[opening.end() :].rstrip(")]: ")
        ends_early = opening["bracket"] and re.search(r"[)\]]", remark)
        if ends_early or _lists_cards(remark, pool):
            continue
        heading = read_heading(before)
        if heading and _is_remark_on_heading(heading, remark):
            return heading, remark
        cards = read_cards(before, pool)
        if cards and (cards := _apply_remark(cards, remark, bool(opening["comment"]))):
            return cards, remark
    return None, ""


def _lists_cards(remark: str, pool: Pool) -> bool:
    """Return whether the remark is really more cards.

    It is if it starts with a count and a name, or has a known name at its start or after a count.
    """
    if re.match(r"\d+[xX×]? [A-Z]", remark):
        return True
    return any(re.search(r"^$|\d ?[x×]? $", remark[: span.start]) for span in find_name_spans(remark, pool))


def _is_remark_on_heading(heading: SectionHeading, remark: str) -> bool:
    """Return whether the remark leaves the heading's meaning unchanged.

    `Deck - Quiet Night` is a title, and `Units (sideboard)` is not the main deck's Units.
    """
    return heading.word != "deck" and not _mentions_a_zone(remark)


def _apply_remark(cards: CardCopies, remark: str, is_comment: bool) -> CardCopies | None:
    """Return the cards, in the zone that the remark names if it names one.

    Return None if the remark may change which card is meant, how many copies, or where they go.
    """
    card = cards.name_match.card
    if not isinstance(card, Card) or not cards.has_count:  # a guide may discuss a card by name
        return None
    if (heading := read_heading(remark)) and heading.size is None:
        return cards if heading.is_type else cards._replace(zone=heading.zone)
    if _mentions_a_zone(remark):
        return None
    # After a name that lacks its subtitle, capitalised words may be the subtitle of a card not yet known.
    has_subtitle = bool(card.subtitle) and cards.name_match.is_full_name
    cannot_be_subtitle = has_subtitle or (cards.name_match.is_full_name and not remark[:1].isupper())
    return cards if is_comment or cannot_be_subtitle else None


def _mentions_a_zone(remark: str) -> bool:
    return bool(re.search(r"(?i)\b(?:side|sideboard|sb)\b", remark))
