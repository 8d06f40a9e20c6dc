"""From the lines of a text list to decks: titles, sections, comments and what was not read."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from crew_builder.cards.card import Card, Entry
from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Deck, Zone
from crew_builder.decks.formats import CONSTRUCTED, FORMATS, Format
from crew_builder.decks.problems import Code, Problem, Severity
from crew_builder.lists.lines import TOTAL, Cards, Heading, Line, read_cards, read_lines
from crew_builder.lists.naming import mentions_card
from crew_builder.lists.reading import ListError, Reading
from crew_builder.words import listed

MOST_COPIES = 999
MOST_CARDS = 5_000
MOST_LINES = 5_000
_QUOTED_LENGTH = 80
# A total, a link or a sentence: plainly not a card that was mistyped.
_PROSE = rf"{TOTAL}|https?://.*|```.*|\D.*[.!?:]"


def read_decks(text: str, pool: Pool, name: str) -> list[Reading]:
    return [_read_deck(lines, pool, name) for lines in _split(read_lines(text, pool))]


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


def _is_title(first: Line, second: Line | None) -> bool:
    """A deck may be called `Legends`, `The Heist` or `4 Red / 2 Green`: what follows tells."""
    following = second.meaning if second else None
    if isinstance(first.meaning, Heading):
        return first.mark == "#" and not isinstance(following, Cards) and not (second and second.mark == "#")
    if first.mark:
        return first.mark == "#" or _stated_format(first) is None
    if first.meaning is None:
        # Among cards with no counts, an unknown first line is more likely a mistyped card.
        return not isinstance(following, Cards) or following.counted
    is_card = first.meaning.counted and first.meaning.named.recognised
    return not is_card and isinstance(following, Heading) and following.zone is Zone.LEGENDS


def _stated_format(line: Line) -> Format | None:
    key, _, value = line.text.lower().partition(":")
    return FORMATS.get(value.strip()) if key == "format" else None


def _read_deck(lines: list[Line], pool: Pool, name: str) -> Reading:
    name, lines = _take_title(lines, pool, name)
    headed = {line.meaning.zone for line in lines if isinstance(line.meaning, Heading)}
    has_legends = Zone.LEGENDS in headed
    piles: dict[Zone, Counter[Entry]] = {zone: Counter() for zone in Zone}
    zone, rules = Zone.MAIN, CONSTRUCTED
    begun = not headed  # what stands above the first section is an introduction
    problems: list[Problem] = []
    notes: list[str] = []
    alpha: dict[Entry, None] = {}
    for line in lines:
        meaning = line.meaning
        begun = begun or meaning is not None
        if isinstance(meaning, Heading):
            zone = meaning.zone
        elif isinstance(meaning, Cards) and meaning.copies:
            card = meaning.named.card
            if meaning.copies > MOST_COPIES:
                raise ListError(f"Line {line.number}, {_quoted(line)}, has more than {MOST_COPIES} copies.")
            is_stray_legend = (
                zone is Zone.MAIN and not has_legends and isinstance(card, Card) and card.is_legend
            )
            piles[Zone.LEGENDS if is_stray_legend else zone][card] += meaning.copies
            if meaning.named.alpha:
                alpha[card] = None
        elif stated := _stated_format(line):
            rules = stated
        elif line.mark and not _hides_cards(line, pool):
            notes.append(line.text)
        else:
            problems.append(_unread(line, pool, begun))
            notes.append(f"Not read: {line.written}")
    if alpha:
        problems.append(_old_printings(list(alpha)))
    if not (size := sum(pile.total() for pile in piles.values())):
        raise no_cards()
    if size > MOST_CARDS:
        raise ListError(f"A deck list may hold {MOST_CARDS:,} cards, and this one has {size:,}.")
    deck = Deck(name or Deck().name, rules, notes="\n".join(notes))
    for zone, pile in piles.items():
        deck = deck.with_pile(zone, pile)
    return Reading(deck, tuple(problems))


def no_cards() -> ListError:
    return ListError("No cards were found. A deck list has one card a line, such as “3 Floor It”.")


def _take_title(lines: list[Line], pool: Pool, name: str) -> tuple[str, list[Line]]:
    first, rest = lines[0], lines[1:]
    if not _is_title(first, rest[0] if rest else None):
        return name, lines
    if not first.mark and not first.meaning and _is_miscounted(first, pool):
        return name, lines
    # Only lists whose sections are marked `#` put `Name:` before the title.
    if any(line.mark == "#" and line.meaning for line in rest):
        return first.text.removeprefix("Name: "), rest
    return first.text, rest


def _is_miscounted(line: Line, pool: Pool) -> bool:
    """`3. Floor It`, `Floor It (3)`: a card's name with only numbers and signs around it."""
    cards = read_cards(line.text.strip("0123456789 \t.,;:()[]\"'-–—*xX×"), pool)
    return bool(cards and cards.named.recognised)


def _hides_cards(comment: Line, pool: Pool) -> bool:
    """`// 2 Floor It`, `# side: 2 Floor It`."""
    start = re.match(r"(?:\w+: *)?(\d{1,3}x? .+)", comment.text)
    cards = start and read_cards(start[1], pool)
    return bool(cards and cards.named.recognised)


def _unread(line: Line, pool: Pool, begun: bool) -> Problem:
    severity = Severity.WARNING
    if line.mark:
        advice = "is a comment, so its cards were left out"
    elif line.meaning:
        advice = "has no copies, so it was left out"
    elif _is_miscounted(line, pool) or (
        begun and (mentions_card(line.text, pool) or not re.fullmatch(_PROSE, line.text))
    ):
        advice, severity = "was not read. Write a count and a name, such as “3 Floor It”", Severity.ERROR
    else:
        advice = "is not a card, so it went into the deck's notes"
    return Problem(Code.UNREAD_LINE, f"Line {line.number}, {_quoted(line)}, {advice}.", severity=severity)


def _old_printings(cards: list[Entry]) -> Problem:
    message = (
        "Alpha numbers were read as the retail cards, which may play differently: "
        f"{listed(card.full_name for card in cards)}."
    )
    return Problem(Code.OLD_PRINTING, message, tuple(cards), severity=Severity.WARNING)


def _quoted(line: Line) -> str:
    text = line.written
    return f"“{text if len(text) <= _QUOTED_LENGTH else text[:_QUOTED_LENGTH] + '…'}”"
