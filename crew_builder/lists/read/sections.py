"""Which zone each line of a text list is in, and whether its headings count right."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from crew_builder.decks.deck import Zone
from crew_builder.lists.read.card_names import must_be_legend
from crew_builder.lists.read.deck_totals import cite
from crew_builder.lists.read.line_parser import Cards, Heading
from crew_builder.lists.read.lines import Line
from crew_builder.words import counted

_LONGEST_HEADING = 40
_ASIDE = (
    r"(?i)\W*(?:(?:the|possible|optional) )?"
    r"(?:side ?b\w{2,6}|sb|side|maybe\w*|cuts?|removed|extras?)\b(?!: *\S)"
)


@dataclass
class _Section:
    line: Line
    heading: Heading
    zone: Zone
    within: "_Section | None"  # `Units` under `Main deck`
    size: int = 0


class Sections:
    def __init__(self) -> None:
        self._opened: list[_Section] = []
        self._has_main = False

    @property
    def zone(self) -> Zone:
        """Where the next card would go."""
        return self._opened[-1].zone if self._opened else Zone.MAIN

    def open(self, line: Line, heading: Heading) -> None:
        within = None
        if heading.is_type and self._opened:
            last = self._opened[-1]
            outer = last.within or last
            divided = last.within or (self._has_main and not last.size and last.heading.size != 0)
            if not outer.heading.is_type and (
                outer.zone is Zone.MAIN or (outer.zone is not Zone.LEGENDS and divided)
            ):
                within = outer
        self._opened.append(_Section(line, heading, within.zone if within else heading.zone, within))

    def place(self, line: Line, cards: Cards) -> Zone | None:
        """Counts the cards under their heading, and gives their zone."""
        if cards.zone:
            return cards.zone
        section = self._opened[-1] if self._opened else None
        if section and _is_past_inline_legends(section, line, cards):
            section = None
        for each in (section, section and section.within):
            if each:
                each.size += cards.copies
        self._has_main = self._has_main or not section or section.zone is Zone.MAIN
        return section.zone if section else None

    @property
    def confirm_main_deck(self) -> bool:
        """Whether a heading's count shows that the last cards of the main deck belong to it."""
        main = [section for section in self._opened if section.zone is Zone.MAIN]
        return any(
            each and each.heading.size == each.size for last in main[-1:] for each in (last, last.within)
        )

    def miscounts(self, set_aside: int) -> Iterator[str]:
        """`set_aside` is the number of cards that left the main deck because a gap set them off."""
        for section in self._opened:
            heads_whole_list = section.heading.word == "deck" and not section.size
            right = (None, section.size, section.size - set_aside)
            if section.heading.size not in right and not heads_whole_list:
                yield (
                    f"{cite(section.line.written, section.line.number)} has "
                    f"{counted(section.size, 'card')} under it. Check that the list is whole."
                )


def may_set_aside(line: Line) -> bool:
    """`# Sidebord`, `Cuts:`: not a heading, yet it seems to end the main deck."""
    if not (line.mark or line.text.endswith(":")) or len(line.text) > _LONGEST_HEADING:
        return False
    return bool(re.match(_ASIDE, line.text))


def _is_past_inline_legends(section: _Section, line: Line, cards: Cards) -> bool:
    """The main deck needs no heading after `Legends: A, B, C`."""
    inline = section.heading.inline and section.zone is Zone.LEGENDS
    return inline and line.number != section.line.number and not must_be_legend(cards.named.card)
