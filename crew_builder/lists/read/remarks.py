"""A player's remark after a heading or a card: `Sideboard (vs control)`, `3 Floor It // cut one?`."""

import re

from crew_builder.cards.card import Card
from crew_builder.cards.pool import Pool
from crew_builder.lists.read.card_names import LONGEST_NAME, name_spans
from crew_builder.lists.read.line_parser import Cards, Heading, Meaning, read_cards, read_heading

_OPENING = r" ?(?P<bracket>[(\[])| (?P<comment>//+|#+|<-+|←) ?| (?:--?|[–—]) | (?=(?i:vs\b|against ))"
_MOST_OPENINGS = 5


def read_with_remark(text: str, pool: Pool) -> tuple[Meaning, str]:
    """What stands before the remark, and the remark. None if the line is not of that kind."""
    if len(text) > LONGEST_NAME:
        return None, ""
    # The last opening first, since a name may hold a dash or brackets too.
    for opening in reversed(list(re.finditer(_OPENING, text))[:_MOST_OPENINGS]):
        start, remark = text[: opening.start()], text[opening.end() :].rstrip(")]: ")
        ends_early = opening["bracket"] and re.search(r"[)\]]", remark)
        if ends_early or _lists_cards(remark, pool):
            continue
        heading = read_heading(start)
        if heading and _is_headings_remark(heading, remark):
            return heading, remark
        cards = read_cards(start, pool)
        if cards and (cards := _remarked_on(cards, remark, bool(opening["comment"]))):
            return cards, remark
    return None, ""


def _lists_cards(remark: str, pool: Pool) -> bool:
    """Whether it starts with a count and a name, or has a known name at its start or after a count."""
    if re.match(r"\d+[xX×]? [A-Z]", remark):
        return True
    return any(re.search(r"^$|\d ?[x×]? $", remark[: span.start]) for span in name_spans(remark, pool))


def _is_headings_remark(heading: Heading, remark: str) -> bool:
    """`Deck - Quiet Night` is a title, and `Units (sideboard)` is not the main deck's Units."""
    return heading.word != "deck" and not _mentions_a_zone(remark)


def _remarked_on(cards: Cards, remark: str, is_comment: bool) -> Cards | None:
    """None where the words may change which card is meant, how many copies, or where they go."""
    card = cards.named.card
    if not isinstance(card, Card) or not cards.counted:  # a guide may discuss a card by name
        return None
    if (heading := read_heading(remark)) and heading.size is None:
        return cards if heading.is_type else cards._replace(zone=heading.zone)
    if _mentions_a_zone(remark):
        return None
    # After a name that lacks its subtitle, capitalised words may be the subtitle of a card not yet known.
    has_subtitle = bool(card.subtitle) and cards.named.whole
    return cards if is_comment or has_subtitle or (cards.named.whole and not remark[:1].isupper()) else None


def _mentions_a_zone(remark: str) -> bool:
    return bool(re.search(r"(?i)\b(?:side|sideboard|sb)\b", remark))
