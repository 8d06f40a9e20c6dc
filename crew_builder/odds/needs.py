"""Reading a need: a count and a search, such as `2+ sell:yes`."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from crew_builder.cards.card import Card
from crew_builder.cards.pool import Pool
from crew_builder.cards.search import Query, SearchError, parse
from crew_builder.decks.deck import Deck, Zone
from crew_builder.decks.search_scope import search_scope_of
from crew_builder.errors import CrewError
from crew_builder.odds.phrases import cards_in_words

# Matches `2+`, `>=2`, `=2`, `<=2` or `1-2`. N stands for a number of up to three digits.
_COUNT_PATTERN = re.compile(
    r"\s*(?:(?P<least>N)\s*\+|>=\s*(?P<from>N)|=\s*(?P<exactly>N)|<=\s*(?P<most>N)"
    r"|(?P<low>N)\s*[-–]\s*(?P<high>N))".replace("N", "[0-9]{1,3}(?![0-9])")
)
_MAX_QUOTED_LENGTH = 60


class CountRange(NamedTuple):
    """How many cards a need asks for. Both ends are included, and a `high` of None means no upper limit."""

    low: int
    high: int | None = None

    @property
    def text(self) -> str:
        """The range as it is typed in a need: `2+`, `=2` or `1-2`."""
        if self.high is None:
            return f"{self.low}+"
        return f"={self.low}" if self.low == self.high else f"{self.low}-{self.high}"

    @property
    def words(self) -> str:
        """The range as it reads in a sentence, such as `exactly 2` or `at most 3`."""
        if self.high is None:
            return self.text
        if self.low == self.high:
            return f"exactly {self.low}" if self.low else "no"
        return f"{self.low} to {self.high}" if self.low else f"at most {self.high}"

    def admits(self, number: int) -> bool:
        """Return whether this number of cards is in the range."""
        return self.low <= number and (self.high is None or number <= self.high)


@dataclass(frozen=True)
class CardNeed:
    """A number of cards that must match a search, with the text that it was read from."""

    text: str
    count: CountRange
    query: Query

    @property
    def words(self) -> str:
        """The need in plain English if its search is simple, or else as it was typed."""
        cards = cards_in_words(self.query, plural=(self.count.high or self.count.low) != 1)
        return f"{self.count.words} {cards}" if cards else self.text

    def cards_in(self, deck: Deck) -> dict[Card, int]:
        """Return the main deck's cards that count towards the need, with their copies."""
        cards = deck.known(Zone.MAIN)
        return {card: cards[card] for card in self.query.select(cards, search_scope_of(deck))}


def split_need(text: str) -> tuple[CountRange | None, str]:
    """Split a need's text into its count and its search. The count is None if the text has none."""
    if not (found := _COUNT_PATTERN.match(text)):
        return None, text.strip()
    low = found["least"] or found["from"] or found["exactly"] or found["low"] or 0
    high = found["exactly"] or found["most"] or found["high"]
    return CountRange(int(low), int(high) if high else None), text[found.end() :].strip()


def parse_need(text: str, pool: Pool) -> CardNeed:
    """Read a need. Raise CrewError, naming the cause, if it is not valid."""
    text = text.strip()
    shown = text if len(text) <= _MAX_QUOTED_LENGTH else f"{text[:_MAX_QUOTED_LENGTH]}…"
    count, search = split_need(text)
    if count is None:
        raise CrewError(f"The need “{shown}” must start with a count: 2+ (at least), =2 (exactly) or 1-2.")
    if not count.admits(count.low):
        raise CrewError(f"In the need “{shown}”, the range {count.text} must have its smaller number first.")
    if not search:
        raise CrewError(f"The need “{shown}” does not say which cards count. Add a search, such as sell:yes.")
    try:
        return CardNeed(text, count, parse(search, pool).require_valid())
    except SearchError as error:
        raise CrewError(f"In the need “{shown}”, {error}") from error
