"""From the lines of a text list to decks: titles, comments and what was not read."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Zone
from crew_builder.decks.formats import CONSTRUCTED, FORMATS, Format
from crew_builder.decks.problems import Severity
from crew_builder.lists.read.card_names import LONGEST_NAME, must_be_legend, name_spans
from crew_builder.lists.read.deck_totals import Tally, cite
from crew_builder.lists.read.line_parser import TOTAL, Cards, Heading, is_card, read_cards
from crew_builder.lists.read.lines import Line, read_lines
from crew_builder.lists.read.result import ListError, Reading, no_cards
from crew_builder.lists.read.sections import Sections, may_set_aside
from crew_builder.words import counted

MOST_LINES = 5_000
# A total, a link or a sentence: plainly not a card that was mistyped.
_PROSE = rf"{TOTAL}|https?://.*|\D.*[.!?:]"
_NO_HEADING = (
    "is not a heading that Crew Builder knows, so the cards under it went into the main deck. "
    "Write “Sideboard” or “Maybe”, or remove the line."
)


def read_decks(text: str, pool: Pool, name: str) -> list[Reading]:
    if not (readings := [_read_deck(lines, pool, name) for lines in _split(read_lines(text, pool))]):
        raise no_cards()
    return readings


def _split(lines: Iterable[Line]) -> Iterator[list[Line]]:
    """Another deck starts where a section comes again, under a new title or as the list's first."""
    deck: list[Line] = []
    between: list[Line] = []  # since the last card
    seen: dict[str, Zone] = {}
    for line in lines:
        if len(deck) + len(between) >= MOST_LINES:
            raise ListError(f"A deck list may have {MOST_LINES:,} lines, and this one has more.")
        between.append(line)
        if not isinstance(line.meaning, Cards):
            continue
        headings = [other.meaning for other in between if isinstance(other.meaning, Heading)]
        if headings and headings[-1].word in seen:
            title = next((at for at, other in enumerate(between) if other.mark == "#"), None)
            titled = title is not None and (between[title].meaning is None or len(headings) > 1)
            again = headings[-1].word == next(iter(seen)) and Zone.LEGENDS in seen.values() and len(seen) > 1
            if titled or again:
                yield deck
                deck, seen = [], {}
        if headings:
            seen[headings[-1].word] = headings[-1].zone
        deck += between
        between = []
    if deck:
        yield deck + between


def _read_deck(lines: list[Line], pool: Pool, name: str) -> Reading:
    name, lines = _take_title(lines, pool, name)
    headed = {line.meaning.zone for line in lines if isinstance(line.meaning, Heading)}
    tally, sections, rules = Tally(pool), Sections(), CONSTRUCTED
    begun = not headed  # what stands above the first section is an introduction
    notes: list[str] = []
    for line, following in pairwise([*_with_commented_sideboard(lines, pool, tally), None]):
        assert line
        begun = begun or line.meaning is not None
        if line.remark:
            notes.append(line.text)
        if isinstance(heading := line.meaning, Heading):
            sections.open(line, heading)
            tally.has_section(heading.zone)
        elif isinstance(cards := line.meaning, Cards):
            tally.add_named(cards.named, cards.copies, sections.place(line, cards), line.written, line.number)
            if not cards.copies:
                notes.append(f"Not read: {line.written}")
        elif stated := _stated_format(line):
            rules = stated
        elif sections.zone is Zone.MAIN and _is_main_card(following) and may_set_aside(line):
            tally.unread(f"{cite(line.written, line.number)} {_NO_HEADING}")
            notes.append(f"Not read: {line.written}")
        elif line.mark and not _hides_cards(line, pool):
            notes.append(line.text)
        else:
            tally.unread(*_unread(line, pool, begun))
            notes.append(f"Not read: {line.written}")
    labels = [line.number for line in lines if not isinstance(line.meaning, Cards)]
    set_aside = 0 if sections.confirm_main_deck else tally.split_at_gap(rules, labels)
    for doubt in (*sections.miscounts(set_aside), *_doubtful_first_card(lines)):
        tally.unread(doubt, Severity.WARNING)
    return tally.reading(name, rules, "\n".join(notes))


def _is_main_card(line: Line | None) -> bool:
    return line is not None and isinstance(line.meaning, Cards) and not line.meaning.zone


def _take_title(lines: list[Line], pool: Pool, name: str) -> tuple[str, list[Line]]:
    first, rest = lines[0], lines[1:]
    if first.text.lower() == "about" and (
        named := re.fullmatch(r"(?i)name:? (.+)", rest[0].text if rest else "")
    ):
        return named[1], rest[1:]
    if not _is_title(first, rest[0] if rest else None):
        return name, lines
    if not first.mark:
        if labelled := re.match(r"(?i)(?:deck ?name|deck|name|title): *(.+)", first.text):
            return labelled[1], rest
        return (name, lines) if not first.meaning and _is_miscounted(first, pool) else (first.text, rest)
    # Only lists whose sections are marked `#` put `Name:` before the title.
    if any(line.mark == "#" and line.meaning for line in rest):
        return re.sub(r"^Name:\s*", "", first.text) or name, rest
    return first.text, rest


def _is_title(first: Line, second: Line | None) -> bool:
    """A deck may be called `Legends`, `The Heist` or `4 Red / 2 Green`: what follows tells."""
    following = second.meaning if second else None
    if isinstance(first.meaning, Heading):
        if first.remark and isinstance(following, Heading) and not following.is_type:
            return True
        return first.mark == "#" and not isinstance(following, Cards) and not (second and second.mark == "#")
    if first.mark != "#" and _stated_format(first):
        return False
    if first.mark:
        return True
    if first.meaning is None:
        # Among cards with no counts, an unknown first line is more likely a mistyped card.
        bare = isinstance(following, Cards) and not following.counted
        return not bare or first.text.lower().startswith(("deck", "name:", "title:"))
    if not isinstance(following, Heading) or (_plainly_counted(first.meaning) and is_card(first.meaning)):
        return False
    return following.zone is Zone.LEGENDS or (following.zone is Zone.MAIN and _may_be_title(first.meaning))


def _plainly_counted(cards: Cards) -> bool:
    """`The Heist 2` may be a title."""
    return cards.counted and not cards.count_last


def _may_be_title(cards: Cards) -> bool:
    return not _plainly_counted(cards) and not must_be_legend(cards.named.card)


def _doubtful_first_card(lines: list[Line]) -> Iterator[str]:
    """`The Heist` above lines that all have counts."""
    others = [_plainly_counted(line.meaning) for line in lines[1:] if isinstance(line.meaning, Cards)]
    if others and all(others) and isinstance(cards := lines[0].meaning, Cards) and _may_be_title(cards):
        first = cite(lines[0].written, lines[0].number)
        taken = "one card" if cards.copies == 1 else counted(cards.copies, "card")
        yield f"{first} was read as {taken}. If it is the deck's name, put “#” before it."


def _stated_format(line: Line) -> Format | None:
    key, _, value = line.text.lower().partition(":")
    return FORMATS.get(value.strip()) if key == "format" else None


def _with_commented_sideboard(lines: list[Line], pool: Pool, tally: Tally) -> list[Line]:
    """`# side: 2 Floor It` is how tools with no sideboard keep one. Beside a real one, it is a remark."""
    headings = (line.meaning for line in lines if isinstance(line.meaning, Heading) and not line.remark)
    if any(heading.zone is Zone.SIDEBOARD for heading in headings):
        return lines
    lines, size = list(lines), 0
    for at, line in enumerate(lines):
        if line.mark and (cards := read_cards(line.text, pool)) and cards.zone:
            lines[at] = line._replace(meaning=cards)
            size += cards.copies
    if size:
        message = f"The sideboard, {counted(size, 'card')}, was read from comments that begin “side:”."
        tally.unread(message, Severity.WARNING)
    return lines


def _is_miscounted(line: Line, pool: Pool) -> bool:
    """`3. Floor It`, `Floor It (3)`, `three Floor It`: a name with only numbers and signs around it."""
    signs = "0123456789 \t.,;:()[]\"'-–—*xX×"
    return any(
        line.text[: span.start].strip(signs).lower() in ("", "one", "two", "three")
        and not line.text[span.stop :].strip(signs)
        for span in name_spans(line.text[:LONGEST_NAME], pool)
    )


def _hides_cards(comment: Line, pool: Pool) -> bool:
    """`// 2 Floor It`, `# cut: 2 Floor It`."""
    start = re.match(r"(?:\w+: *)?(\d{1,3}x? (.+))", comment.text[:LONGEST_NAME])
    if not start:
        return False
    return is_card(read_cards(start[1], pool)) or any(0 in span for span in name_spans(start[2], pool))


def _unread(line: Line, pool: Pool, begun: bool) -> tuple[str, Severity]:
    severity = Severity.WARNING
    if line.mark:
        advice = "is a comment, so its cards were left out"
    elif _is_miscounted(line, pool) or (
        begun and (any(name_spans(line.text, pool)) or not re.fullmatch(_PROSE, line.text))
    ):
        advice, severity = "was not read. Write a count and a name, such as “3 Floor It”", Severity.ERROR
    else:
        advice = "is not a card, so it went into the deck's notes"
    return f"{cite(line.written, line.number)} {advice}.", severity
