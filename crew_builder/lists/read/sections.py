"""Following the sections of a text list: each card's zone, and whether the headings count right."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from crew_builder.decks.deck import Zone
from crew_builder.lists.conventions import must_be_legend
from crew_builder.lists.read.deck_totals import quote_line
from crew_builder.lists.read.line_parser import CardCopies, SectionHeading
from crew_builder.lists.read.lines import ListLine
from crew_builder.words import counted

_MAX_HEADING_LENGTH = 40
_SPARE_CARDS_LABEL = (
    r"(?i)\W*(?:(?:the|possible|optional) )?"
    r"(?:side ?b\w{2,6}|sb|side|maybe\w*|cuts?|removed|extras?)\b(?!: *\S)"
)


@dataclass
class _ListSection:
    line: ListLine
    heading: SectionHeading
    zone: Zone
    parent: "_ListSection | None"  # for `Units`, this may be `Main deck`
    size: int = 0  # the cards counted under it so far


class SectionTracker:
    """The sections that a text list has opened so far, as it is read from top to bottom."""

    def __init__(self) -> None:
        self._opened: list[_ListSection] = []
        self._has_main = False

    @property
    def zone(self) -> Zone:
        """The zone that the next card would go to."""
        return self._opened[-1].zone if self._opened else Zone.MAIN

    def open(self, line: ListLine, heading: SectionHeading) -> None:
        """Start the section that this heading opens."""
        parent = self._parent_for_type_heading() if heading.is_type else None
        zone = parent.zone if parent else heading.zone
        self._opened.append(_ListSection(line, heading, zone, parent))

    def _parent_for_type_heading(self) -> _ListSection | None:
        """Return the section that a heading such as `Units` would subdivide, if there is one."""
        if not self._opened:
            return None
        last = self._opened[-1]
        outer = last.parent or last
        if outer.heading.is_type or outer.zone is Zone.LEGENDS:
            return None
        # After a sideboard's own cards, or before any main deck, `Units` belongs to the main deck.
        awaits_cards = self._has_main and not last.size and last.heading.size != 0
        return outer if outer.zone is Zone.MAIN or last.parent or awaits_cards else None

    def count_cards(self, line: ListLine, cards: CardCopies) -> Zone | None:
        """Count the cards under their heading and return their zone, or None if they have no heading."""
        if cards.zone:
            return cards.zone
        section = self._opened[-1] if self._opened else None
        if section and _is_past_inline_legends(section, line, cards):
            section = None
        if section:
            section.size += cards.copies
            if section.parent:
                section.parent.size += cards.copies
        self._has_main = self._has_main or not section or section.zone is Zone.MAIN
        return section.zone if section else None

    @property
    def count_confirms_main_deck(self) -> bool:
        """Whether a heading's count shows that the last cards of the main deck belong to it."""
        main = [section for section in self._opened if section.zone is Zone.MAIN]
        if not main:
            return False
        last = main[-1]
        return any(section and section.heading.size == section.size for section in (last, last.parent))

    def count_warnings(self, moved_to_sideboard: int) -> Iterator[str]:
        """Yield a warning for each heading whose count differs from the cards under it.

        `moved_to_sideboard` is the number of cards that left the main deck because a gap set them off.
        """
        for section in self._opened:
            heads_whole_list = section.heading.word == "deck" and not section.size
            accepted_sizes = (None, section.size, section.size - moved_to_sideboard)
            if section.heading.size not in accepted_sizes and not heads_whole_list:
                yield (
                    f"{quote_line(section.line.written, section.line.number)} has "
                    f"{counted(section.size, 'card')} under it. Check that the list is whole."
                )


def may_label_spare_cards(line: ListLine) -> bool:
    """Return whether a line that is no known heading seems to end the main deck: `# Sidebord`, `Cuts:`."""
    if not (line.mark or line.text.endswith(":")) or len(line.text) > _MAX_HEADING_LENGTH:
        return False
    return bool(re.match(_SPARE_CARDS_LABEL, line.text))


def _is_past_inline_legends(section: _ListSection, line: ListLine, cards: CardCopies) -> bool:
    """Return whether the main deck has begun, without a heading, after `Legends: A, B, C`."""
    inline = section.heading.inline and section.zone is Zone.LEGENDS
    return inline and line.number != section.line.number and not must_be_legend(cards.name_match.card)
