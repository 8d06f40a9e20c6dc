"""Adding up one deck as its list is read, whatever the list's format."""

from collections import Counter
from collections.abc import Collection

from crew_builder.cards.card import Entry, UnknownCard
from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Deck, Zone
from crew_builder.decks.formats import CONSTRUCTED, Format
from crew_builder.decks.problems import Code, Problem, Severity
from crew_builder.lists.read.card_names import Named, as_legend, must_be_legend, resolve
from crew_builder.lists.read.result import ListError, Reading, no_cards
from crew_builder.lists.read.sideboard_gaps import CardLine, find_gap
from crew_builder.words import listed

MOST_COPIES = 999
MOST_CARDS = 5_000
MOST_UNKNOWN_NAMES = 300  # room for a whole set that is not yet known
_QUOTED_LENGTH = 80


class Tally:
    """A zone of `None` means that the list gave the card no heading."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._counts: Counter[tuple[Zone, Entry]] = Counter()
        self._size = 0
        self._sections: set[Zone] = set()
        self._alpha: dict[Entry, None] = {}
        self._lines: dict[UnknownCard, str] = {}
        self._problems: list[Problem] = []
        self._main_lines: list[CardLine] = []
        self._legend_lines: set[int] = set()

    def add(self, name: str, copies: int, zone: Zone | None = None, line: str = "", number: int = 0) -> None:
        """`name` may be a slug or a code. `line` and `number` say where it stood, for messages."""
        self.add_named(resolve(name, self._pool), copies, zone, line or f"{copies} {name}", number)

    def add_entry(self, entry: Entry, copies: int, zone: Zone | None = None) -> None:
        self.add_named(Named(entry), copies, zone, f"{copies} {entry.full_name}")

    def add_named(self, named: Named, copies: int, zone: Zone | None, line: str, number: int = 0) -> None:
        if copies > MOST_COPIES:
            raise ListError(f"{cite(line, number)} has more than {MOST_COPIES} copies.")
        if copies <= 0:
            severity = Severity.ERROR if copies else Severity.WARNING
            self.unread(f"{cite(line, number)} has no copies, so it was left out.", severity)
            return
        self._size += copies
        if self._size > MOST_CARDS:
            raise ListError(f"A deck list may hold {MOST_CARDS:,} cards, and this one has more.")
        if zone:
            self.has_section(zone)
        if zone is Zone.LEGENDS and copies == 1:
            named = named._replace(card=as_legend(named.card))
        self._counts[zone or Zone.MAIN, named.card] += copies
        if must_be_legend(named.card):
            self._legend_lines.add(number)
        elif zone in (None, Zone.MAIN):
            self._main_lines.append(CardLine(number, named.card, copies))
        if isinstance(named.card, UnknownCard):
            self._lines.setdefault(named.card, f"Line {number}: {_short(line)}" if number else _short(line))
            if len(self._lines) > MOST_UNKNOWN_NAMES:
                raise ListError(
                    f"A deck list may have {MOST_UNKNOWN_NAMES} unknown names, and this one has more. "
                    "If its cards are new, update the cards first."
                )
        elif named.alpha:
            self._alpha[named.card] = None

    def has_section(self, zone: Zone) -> None:
        """The list has a section for this zone, even if it is empty."""
        self._sections.add(zone)

    def split_at_gap(self, rules: Format, labels: Collection[int]) -> int:
        """Moves the cards that only a gap sets off to the sideboard, and gives their number.

        `labels` are the numbers of the lines that hold a heading or a comment.
        """
        if Zone.SIDEBOARD in self._sections:
            return 0
        if not (gap := find_gap(self._main_lines, self._legend_lines, labels, rules)):
            return 0
        self.unread(gap.warning, Severity.WARNING)
        for line in gap.sideboard:
            self._counts[Zone.MAIN, line.card] -= line.copies
            self._counts[Zone.SIDEBOARD, line.card] += line.copies
        return sum(line.copies for line in gap.sideboard)

    def unread(self, what: str, severity: Severity = Severity.ERROR) -> None:
        """`what` is a whole sentence."""
        self._problems.append(Problem(Code.UNREAD_LINE, what, severity=severity))

    def reading(self, name: str, format: Format = CONSTRUCTED, notes: str = "") -> Reading:
        if not self._size:
            raise no_cards()
        piles: dict[Zone, dict[Entry, int]] = {zone: {} for zone in Zone}
        for (zone, card), copies in self._counts.items():
            piles[Zone.LEGENDS if self._is_stray_legend(card, zone) else zone][card] = copies
        deck = Deck(name or Deck().name, format, notes=notes)
        for zone, pile in piles.items():
            deck = deck.with_pile(zone, pile)
        old = [_old_printings(list(self._alpha))] if self._alpha else []
        return Reading(deck, (*self._problems, *old), dict(self._lines))

    def _is_stray_legend(self, card: Entry, zone: Zone) -> bool:
        return zone is Zone.MAIN and Zone.LEGENDS not in self._sections and must_be_legend(card)


def cite(line: str, number: int = 0) -> str:
    """The subject of a sentence about a line: `Line 7, “2 V”,`."""
    return f"Line {number}, “{_short(line)}”," if number else f"“{_short(line)}”"


def _short(line: str) -> str:
    return line if len(line) <= _QUOTED_LENGTH else line[:_QUOTED_LENGTH] + "…"


def _old_printings(cards: list[Entry]) -> Problem:
    message = (
        "Alpha numbers were read as the retail cards, which may play differently: "
        f"{listed(card.full_name for card in cards)}."
    )
    return Problem(Code.OLD_PRINTING, message, tuple(cards), severity=Severity.WARNING)
