"""Adding up one deck as its list is read, whatever the list's format."""

from collections import Counter
from collections.abc import Collection

from crew_builder.cards.card import DeckCard, UnknownCard
from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Deck, Zone
from crew_builder.decks.formats import CONSTRUCTED, Format
from crew_builder.decks.problems import Problem, ProblemCode, Severity
from crew_builder.lists.conventions import must_be_legend
from crew_builder.lists.read.card_names import NameMatch, prefer_legend, resolve_name
from crew_builder.lists.read.result import ListError, ListReading, no_cards_error
from crew_builder.lists.read.sideboard_gaps import MainDeckLine, find_gap
from crew_builder.words import listed

MAX_COPIES = 999
MAX_CARDS = 5_000
MAX_UNKNOWN_NAMES = 300  # room for a whole set that is not yet known
_MAX_QUOTE_LENGTH = 80


class DeckTotals:
    """Collects one deck's cards and problems as a list is read, and enforces the limits on its size.

    A zone of None means that the list gave the card no heading.
    """

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._counts: Counter[tuple[Zone, DeckCard]] = Counter()
        self._size = 0
        self._sections: set[Zone] = set()
        self._alpha_cards: dict[DeckCard, None] = {}  # a set that keeps its order
        self._unknown_card_lines: dict[UnknownCard, str] = {}
        self._problems: list[Problem] = []
        self._main_lines: list[MainDeckLine] = []
        self._legend_lines: set[int] = set()

    def add(
        self, name: str, copies: int, zone: Zone | None = None, line: str = "", line_number: int = 0
    ) -> None:
        """Add copies of the card with this name, slug or code. `line` and `line_number` are for messages."""
        self.add_match(resolve_name(name, self._pool), copies, zone, line or f"{copies} {name}", line_number)

    def add_entry(self, entry: DeckCard, copies: int, zone: Zone | None = None) -> None:
        """Add copies of a card that needs no looking up."""
        self.add_match(NameMatch(entry), copies, zone, f"{copies} {entry.full_name}")

    def add_match(
        self, name_match: NameMatch, copies: int, zone: Zone | None, line: str, line_number: int = 0
    ) -> None:
        """Add copies of a card whose name has been resolved. Raise ListError past a limit."""
        if copies > MAX_COPIES:
            raise ListError(f"{quote_line(line, line_number)} has more than {MAX_COPIES} copies.")
        if copies <= 0:
            severity = Severity.ERROR if copies else Severity.WARNING
            self.report(f"{quote_line(line, line_number)} has no copies, so it was left out.", severity)
            return
        self._size += copies
        if self._size > MAX_CARDS:
            raise ListError(f"A deck list may hold {MAX_CARDS:,} cards, and this one has more.")
        if zone:
            self.declare_section(zone)
        if zone is Zone.LEGENDS and copies == 1:
            name_match = name_match._replace(card=prefer_legend(name_match.card))
        self._counts[zone or Zone.MAIN, name_match.card] += copies
        if must_be_legend(name_match.card):
            self._legend_lines.add(line_number)
        elif zone in (None, Zone.MAIN):
            self._main_lines.append(MainDeckLine(line_number, name_match.card, copies))
        if isinstance(name_match.card, UnknownCard):
            where = f"Line {line_number}: {_shorten(line)}" if line_number else _shorten(line)
            self._unknown_card_lines.setdefault(name_match.card, where)
            if len(self._unknown_card_lines) > MAX_UNKNOWN_NAMES:
                raise ListError(
                    f"A deck list may have {MAX_UNKNOWN_NAMES} unknown names, and this one has more. "
                    "If its cards are new, update the cards first."
                )
        elif name_match.is_alpha:
            self._alpha_cards[name_match.card] = None

    def declare_section(self, zone: Zone) -> None:
        """Note that the list has a section for this zone, even an empty one."""
        self._sections.add(zone)

    def split_at_gap(self, rules: Format, labels: Collection[int]) -> int:
        """Move the cards that only a gap sets off to the sideboard, and return how many moved.

        `labels` are the numbers of the lines that hold a heading or a comment.
        """
        if Zone.SIDEBOARD in self._sections:
            return 0
        if not (gap := find_gap(self._main_lines, self._legend_lines, labels, rules)):
            return 0
        self.report(gap.warning, Severity.WARNING)
        for line in gap.sideboard:
            self._counts[Zone.MAIN, line.card] -= line.copies
            self._counts[Zone.SIDEBOARD, line.card] += line.copies
        return sum(line.copies for line in gap.sideboard)

    def report(self, message: str, severity: Severity = Severity.ERROR) -> None:
        """Record a problem with the list. The message is a whole sentence."""
        self._problems.append(Problem(ProblemCode.UNREAD_LINE, message, severity=severity))

    def finish(self, name: str, format: Format = CONSTRUCTED, notes: str = "") -> ListReading:
        """Return the finished deck with its problems. Raise ListError if it has no cards."""
        if not self._size:
            raise no_cards_error()
        piles: dict[Zone, dict[DeckCard, int]] = {zone: {} for zone in Zone}
        for (zone, card), copies in self._counts.items():
            if self._belongs_in_legend_slot(card, zone):
                zone = Zone.LEGENDS
            piles[zone][card] = copies
        deck = Deck(name or Deck().name, format, notes=notes)
        for zone, pile in piles.items():
            deck = deck.with_pile(zone, pile)
        alpha_warnings = [_alpha_warning(list(self._alpha_cards))] if self._alpha_cards else []
        return ListReading(deck, (*self._problems, *alpha_warnings), dict(self._unknown_card_lines))

    def _belongs_in_legend_slot(self, card: DeckCard, zone: Zone) -> bool:
        return zone is Zone.MAIN and Zone.LEGENDS not in self._sections and must_be_legend(card)


def quote_line(line: str, line_number: int = 0) -> str:
    """Quote a line as the subject of a sentence, such as `Line 7, “2 V”,`."""
    return f"Line {line_number}, “{_shorten(line)}”," if line_number else f"“{_shorten(line)}”"


def _shorten(line: str) -> str:
    return line if len(line) <= _MAX_QUOTE_LENGTH else line[:_MAX_QUOTE_LENGTH] + "…"


def _alpha_warning(cards: list[DeckCard]) -> Problem:
    message = (
        "Alpha numbers were read as the retail cards, which may play differently: "
        f"{listed(card.full_name for card in cards)}."
    )
    return Problem(ProblemCode.OLD_PRINTING, message, tuple(cards), severity=Severity.WARNING)
