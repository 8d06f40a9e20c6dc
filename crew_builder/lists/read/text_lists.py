"""Building decks from the lines of a text list, with their titles, notes and unread lines."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Zone
from crew_builder.decks.formats import CONSTRUCTED, FORMATS, Format
from crew_builder.decks.problems import Severity
from crew_builder.lists.conventions import must_be_legend
from crew_builder.lists.read.card_names import MAX_NAME_LENGTH, find_name_spans
from crew_builder.lists.read.deck_totals import DeckTotals, quote_line
from crew_builder.lists.read.line_parser import (
    TOTAL_LINE,
    CardCopies,
    SectionHeading,
    is_card,
    read_cards,
    read_sideboard_cards,
)
from crew_builder.lists.read.lines import ListLine, read_lines
from crew_builder.lists.read.result import ListError, ListReading, no_cards_error
from crew_builder.lists.read.sections import SectionTracker, may_label_spare_cards
from crew_builder.words import counted

MAX_DECK_LINES = 5_000
# A total, a link or a sentence: plainly not a card that was mistyped.
_PROSE = rf"{TOTAL_LINE}|https?://.*|\D.*[.!?:]"
_UNKNOWN_HEADING = (
    "is not a heading that Crew Builder knows, so the cards under it went into the main deck. "
    "Write “Sideboard” or “Maybe”, or remove the line."
)


def read_text_lists(text: str, pool: Pool, name: str) -> list[ListReading]:
    """Return every deck in a text list, or raise ListError if it has none. `name` is for untitled decks."""
    if not (
        readings := [_read_deck(lines, pool, name) for lines in _split_into_decks(read_lines(text, pool))]
    ):
        raise no_cards_error()
    return readings


def _split_into_decks(lines: Iterable[ListLine]) -> Iterator[list[ListLine]]:
    """Yield the lines of each deck.

    A new deck starts where a heading is repeated, if it has a new title above it or was the first heading.
    """
    deck: list[ListLine] = []
    between: list[ListLine] = []  # the lines since the last card
    seen: dict[str, Zone] = {}  # the headings of this deck so far
    for line in lines:
        if len(deck) + len(between) >= MAX_DECK_LINES:
            raise ListError(f"A deck list may have {MAX_DECK_LINES:,} lines, and this one has more.")
        between.append(line)
        if not isinstance(line.meaning, CardCopies):
            continue
        headings = [other.meaning for other in between if isinstance(other.meaning, SectionHeading)]
        if headings and headings[-1].word in seen:
            title = next((other for other in between if other.mark == "#"), None)
            has_new_title = title is not None and (title.meaning is None or len(headings) > 1)
            repeats_first_heading = headings[-1].word == next(iter(seen))
            has_whole_deck = Zone.LEGENDS in seen.values() and len(seen) > 1
            if has_new_title or (repeats_first_heading and has_whole_deck):
                yield deck
                deck, seen = [], {}
        if headings:
            seen[headings[-1].word] = headings[-1].zone
        deck += between
        between = []
    if deck:
        yield deck + between


def _read_deck(lines: list[ListLine], pool: Pool, name: str) -> ListReading:
    name, lines = _take_title(lines, pool, name)
    headed_zones = {line.meaning.zone for line in lines if isinstance(line.meaning, SectionHeading)}
    totals = DeckTotals(pool)
    sections = SectionTracker()
    rules = CONSTRUCTED
    list_has_begun = not headed_zones  # what stands above the first section is an introduction
    notes: list[str] = []
    for line, following in pairwise([*_uncomment_sideboard(lines, pool, totals), None]):
        assert line
        list_has_begun = list_has_begun or line.meaning is not None
        if line.remark:
            notes.append(line.text)
        if isinstance(heading := line.meaning, SectionHeading):
            sections.open(line, heading)
            totals.declare_section(heading.zone)
        elif isinstance(cards := line.meaning, CardCopies):
            totals.add_match(
                cards.name_match, cards.copies, sections.count_cards(line, cards), line.written, line.number
            )
            if not cards.copies:
                notes.append(f"Not read: {line.written}")
        elif stated_format := _stated_format(line):
            rules = stated_format
        elif sections.zone is Zone.MAIN and _is_main_card(following) and may_label_spare_cards(line):
            totals.report(f"{quote_line(line.written, line.number)} {_UNKNOWN_HEADING}")
            notes.append(f"Not read: {line.written}")
        elif line.mark and not _comment_lists_cards(line, pool):
            notes.append(line.text)
        else:
            totals.report(*_describe_unread_line(line, pool, list_has_begun))
            notes.append(f"Not read: {line.written}")
    labels = [line.number for line in lines if not isinstance(line.meaning, CardCopies)]
    moved_to_sideboard = 0 if sections.count_confirms_main_deck else totals.split_at_gap(rules, labels)
    for warning in (*sections.count_warnings(moved_to_sideboard), *_warn_if_first_card_may_be_title(lines)):
        totals.report(warning, Severity.WARNING)
    return totals.finish(name, rules, "\n".join(notes))


def _is_main_card(line: ListLine | None) -> bool:
    return line is not None and isinstance(line.meaning, CardCopies) and not line.meaning.zone


def _take_title(lines: list[ListLine], pool: Pool, name: str) -> tuple[str, list[ListLine]]:
    """Return the deck's title, or `name` if it has none, and the lines that are left."""
    first, rest = lines[0], lines[1:]
    second = rest[0] if rest else None
    if first.text.lower() == "about" and second:
        name_line = re.fullmatch(r"(?i)name:? (.+)", second.text)
        if name_line:
            return name_line[1], rest[1:]
    if not _is_title(first, second):
        return name, lines
    if not first.mark:
        if labelled := re.match(r"(?i)(?:deck ?name|deck|name|title): *(.+)", first.text):
            return labelled[1], rest
        if not first.meaning and _has_unreadable_count(first, pool):
            return name, lines
        return first.text, rest
    # Only lists whose sections are marked `#` put `Name:` before the title.
    if any(line.mark == "#" and line.meaning for line in rest):
        return re.sub(r"^Name:\s*", "", first.text) or name, rest
    return first.text, rest


def _is_title(first: ListLine, second: ListLine | None) -> bool:
    """Return whether the first line is the deck's title.

    A deck may be called `Legends`, `The Heist` or `4 Red / 2 Green`, so the second line decides.
    """
    following = second.meaning if second else None
    if isinstance(first.meaning, SectionHeading):
        if first.remark and isinstance(following, SectionHeading) and not following.is_type:
            return True
        return (
            first.mark == "#"
            and not isinstance(following, CardCopies)
            and not (second and second.mark == "#")
        )
    if first.mark != "#" and _stated_format(first):
        return False
    if first.mark:
        return True
    if first.meaning is None:
        # Among cards with no counts, an unknown first line is more likely a mistyped card.
        next_is_bare_name = isinstance(following, CardCopies) and not following.has_count
        return not next_is_bare_name or first.text.lower().startswith(("deck", "name:", "title:"))
    if not isinstance(following, SectionHeading) or (
        _has_clear_count(first.meaning) and is_card(first.meaning)
    ):
        return False
    return following.zone is Zone.LEGENDS or (following.zone is Zone.MAIN and _may_be_title(first.meaning))


def _has_clear_count(cards: CardCopies) -> bool:
    """Return whether the line has a count that cannot be part of a title, as it can in `The Heist 2`."""
    return cards.has_count and not cards.count_last


def _may_be_title(cards: CardCopies) -> bool:
    return not _has_clear_count(cards) and not must_be_legend(cards.name_match.card)


def _warn_if_first_card_may_be_title(lines: list[ListLine]) -> Iterator[str]:
    """Yield a warning for a first line such as `The Heist`, when all the other cards have counts."""
    others = [_has_clear_count(line.meaning) for line in lines[1:] if isinstance(line.meaning, CardCopies)]
    if others and all(others) and isinstance(cards := lines[0].meaning, CardCopies) and _may_be_title(cards):
        first = quote_line(lines[0].written, lines[0].number)
        taken = "one card" if cards.copies == 1 else counted(cards.copies, "card")
        yield f"{first} was read as {taken}. If it is the deck's name, put “#” before it."


def _stated_format(line: ListLine) -> Format | None:
    """Return the format that a line such as `Format: Sealed` names, or None."""
    key, _, value = line.text.lower().partition(":")
    return FORMATS.get(value.strip()) if key == "format" else None


def _uncomment_sideboard(lines: list[ListLine], pool: Pool, totals: DeckTotals) -> list[ListLine]:
    """Return the lines, with comments such as `# side: 2 Floor It` read as cards.

    That is how tools with no sideboard keep one. In a list with a real sideboard, they stay comments.
    """
    headings = (
        line.meaning for line in lines if isinstance(line.meaning, SectionHeading) and not line.remark
    )
    if any(heading.zone is Zone.SIDEBOARD for heading in headings):
        return lines
    lines = list(lines)
    size = 0
    for index, line in enumerate(lines):
        if line.mark and (cards := read_sideboard_cards(line.text, pool)):
            lines[index] = line._replace(meaning=cards)
            size += cards.copies
    if size:
        message = f"The sideboard, {counted(size, 'card')}, was read from comments that begin “side:”."
        totals.report(message, Severity.WARNING)
    return lines


def _has_unreadable_count(line: ListLine, pool: Pool) -> bool:
    """Return whether the line is a card's name with only numbers and signs around it.

    Examples are `3. Floor It`, `Floor It (3)` and `three Floor It`.
    """
    signs = "0123456789 \t.,;:()[]\"'-–—*xX×"
    return any(
        line.text[: span.start].strip(signs).lower() in ("", "one", "two", "three")
        and not line.text[span.stop :].strip(signs)
        for span in find_name_spans(line.text[:MAX_NAME_LENGTH], pool)
    )


def _comment_lists_cards(comment: ListLine, pool: Pool) -> bool:
    """Return whether a comment holds a count and a card, such as `// 2 Floor It` or `# cut: 2 Floor It`."""
    start = re.match(r"(?:\w+: *)?(\d{1,3}x? (.+))", comment.text[:MAX_NAME_LENGTH])
    if not start:
        return False
    return is_card(read_cards(start[1], pool)) or any(0 in span for span in find_name_spans(start[2], pool))


def _describe_unread_line(line: ListLine, pool: Pool, list_has_begun: bool) -> tuple[str, Severity]:
    """Return the message for a line that was not read, and how serious it is."""
    severity = Severity.WARNING
    if line.mark:
        advice = "is a comment, so its cards were left out"
    elif _has_unreadable_count(line, pool) or (
        list_has_begun and (any(find_name_spans(line.text, pool)) or not re.fullmatch(_PROSE, line.text))
    ):
        advice = "was not read. Write a count and a name, such as “3 Floor It”"
        severity = Severity.ERROR
    else:
        advice = "is not a card, so it went into the deck's notes"
    return f"{quote_line(line.written, line.number)} {advice}.", severity
