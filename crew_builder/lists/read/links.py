"""Reading links. The simulator's hold a whole list, while other sites' hold only a deck's id."""

import re
from collections.abc import Iterator
from urllib.parse import parse_qsl

from crew_builder.cards.card import UnknownCard
from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Zone
from crew_builder.decks.formats import CONSTRUCTED, FORMATS, LEGEND_SLOTS
from crew_builder.lists.conventions import SIMULATOR_HOST, must_be_legend
from crew_builder.lists.read.card_names import resolve_name
from crew_builder.lists.read.deck_totals import DeckTotals, quote_line
from crew_builder.lists.read.result import ListError, ListReading

_SITES = {
    "cyberpunktcg.com": "the official deck builder",
    "netdeck.gg": "netdeck.gg",
    "choom.gg": "choom.gg",
    "melee.gg": "Melee",
    "exburst.dev": "ExBurst",
    SIMULATOR_HOST: "the simulator's deck builder",
}
_HOSTS = "|".join(map(re.escape, _SITES))
LINK = re.compile(rf'(?i)(?:https?://(?:www\.)?|(?:www\.)?(?=(?:{_HOSTS})/))(?P<host>[\w.-]+)[^\s<>"`|]*')
# The letters of a compact link.
_SET_LETTERS = {"w": "WNC", "t": "HEI", "e": "EBP"}
_ZONE_LETTERS = {"l": Zone.LEGENDS, "d": Zone.MAIN, "s": Zone.SIDEBOARD}


def repair_links(text: str) -> str:
    """Mend links that were broken over lines or copied from a page's source."""
    lines = "\n".join(line.strip() for line in text.splitlines())
    return re.sub(r"\n(?=[?&]\w+=|(?<=,\n)cb-)", "", lines).replace("&amp;", "&")


def holds_list(link: re.Match[str]) -> bool:
    """Return whether the link holds the cards themselves, and not just the id of a saved deck."""
    if link["host"].lower() != SIMULATOR_HOST:
        return False
    fields = _query_fields(link)
    has_main_deck = "deck" in fields and not fields["deck"].startswith("saved-")
    return bool(fields.get("d")) or has_main_deck or "sideboard" in fields


def no_list_error(link: re.Match[str]) -> ListError:
    """Return the error for a link with no cards in it, which says what to paste instead."""
    site = _SITES.get(link["host"].lower())
    holds = "only the deck's id, not its cards" if site else "no cards that can be read offline"
    return ListError(
        f"This link holds {holds}. Open it in {site or 'your browser'}, "
        "copy the deck's text export there, and paste that instead."
    )


def read_link(link: re.Match[str], pool: Pool, name: str) -> ListReading:
    """Read the deck in a link that passes `holds_list`. `name` is for a deck with no title."""
    fields, totals = _query_fields(link), DeckTotals(pool)
    if fields.get("d"):
        _add_compact_link(fields["d"], totals)
    else:
        _add_long_link(fields, totals, pool)
    return totals.finish(fields.get("name") or name, FORMATS.get(fields.get("format", ""), CONSTRUCTED))


def _query_fields(link: re.Match[str]) -> dict[str, str]:
    url, text = link[0], link.string
    starts_line = text[link.start() - 1 : link.start()] in ("", "\n")
    if not (starts_line or text.startswith(">", link.end())):  # a sentence's punctuation is not the link's
        url = url.rstrip(".,;!?*_'”’]")
        if url.count(")") > url.count("("):
            url = url.removesuffix(")")
    return dict(parse_qsl(url.partition("?")[2].partition("#")[0]))


def _add_long_link(fields: dict[str, str], totals: DeckTotals, pool: Pool) -> None:
    """Add the cards of a link such as `deck=cb-floor-it:3,…`, in which the Legends come first."""
    legend_count = int(fields["legends"]) if re.fullmatch(r"\d{1,4}", fields.get("legends", "")) else None
    if legend_count is not None:
        totals.declare_section(Zone.LEGENDS)
    for position, (name, copies) in enumerate(_names_and_copies(fields.get("deck", ""), totals)):
        name_match = resolve_name(name, pool)
        if legend_count is None:
            may_be_legend = must_be_legend(name_match.card) or (copies == 1 and not name_match.recognised)
            is_legend = position < LEGEND_SLOTS and may_be_legend
        else:
            is_legend = position < legend_count
        totals.add_match(name_match, copies, Zone.LEGENDS if is_legend else Zone.MAIN, f"{name}:{copies}")
    for name, copies in _names_and_copies(fields.get("sideboard", ""), totals):
        totals.add(name, copies, Zone.SIDEBOARD, f"{name}:{copies}")


def _names_and_copies(entries: str, totals: DeckTotals) -> Iterator[tuple[str, int]]:
    """Yield each `name:copies` pair, and report the parts that are not pairs.

    The name of a card that was not known when the link was written may hold commas.
    """
    for entry in filter(None, re.split(r"(?<=\d),|,(?=cb-)", entries)):
        name, _, copies = entry.rpartition(":")
        if name and re.fullmatch(r"\d{1,9}", copies):
            yield name, int(copies)
        else:
            _report_unread(entry, totals)


def _add_compact_link(tokens: str, totals: DeckTotals) -> None:
    """Add the cards of a compact link, whose tokens are separated by dots.

    A token is either a zone's letter or a card: its copies, its set's letter and its number in base 36.
    """
    zone = None
    for token in filter(None, tokens.lower().split(".")):
        if token in _ZONE_LETTERS:
            zone = _ZONE_LETTERS[token]
        elif parts := re.fullmatch(r"(?:(\d{1,9})_)?([a-z])([0-9a-z]{1,3})(?:-([a-z]))?", token):
            copies, letter, number, variant = parts.groups("")
            if letter in _SET_LETTERS:
                totals.add(
                    f"{_SET_LETTERS[letter]}-{int(number, 36):03}{variant}", int(copies or 1), zone, token
                )
            else:  # a set that is newer than this code
                totals.add_entry(UnknownCard(token.rpartition("_")[2]), int(copies or 1), zone)
        else:
            _report_unread(token, totals)


def _report_unread(part: str, totals: DeckTotals) -> None:
    totals.report(f"{quote_line(part)} in the link was not read. The link may have been cut short.")
