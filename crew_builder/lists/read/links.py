"""The simulator's links, which hold a whole list, and other sites' links, which hold only an id."""

import re
from collections.abc import Iterator
from urllib.parse import parse_qsl, quote

from crew_builder.cards.card import Card, Entry, UnknownCard
from crew_builder.cards.names import slug
from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Deck, Zone, by_name
from crew_builder.decks.formats import CONSTRUCTED, FORMATS, LEGEND_SLOTS
from crew_builder.lists.read.card_names import must_be_legend, resolve
from crew_builder.lists.read.deck_totals import Tally, cite
from crew_builder.lists.read.result import ListError, Reading

_SIMULATOR = "cyberpunk-tcg-sim.online"
_SITES = {
    "cyberpunktcg.com": "the official deck builder",
    "netdeck.gg": "netdeck.gg",
    "choom.gg": "choom.gg",
    "melee.gg": "Melee",
    "exburst.dev": "ExBurst",
    _SIMULATOR: "the simulator's deck builder",
}
_HOSTS = "|".join(map(re.escape, _SITES))
LINK = re.compile(rf'(?i)(?:https?://(?:www\.)?|(?:www\.)?(?=(?:{_HOSTS})/))(?P<host>[\w.-]+)[^\s<>"`|]*')
_SETS = {"w": "WNC", "t": "HEI", "e": "EBP"}
_ZONES = {"l": Zone.LEGENDS, "d": Zone.MAIN, "s": Zone.SIDEBOARD}


def write_link(deck: Deck) -> str:
    """`legends` and `format` are our own, and are added only for a deck that needs them to come back."""
    fields = {"deck": _entries([*deck.legends.items(), *by_name(deck.main)])}
    if deck.sideboard:
        fields["sideboard"] = _entries(by_name(deck.sideboard))
    fields["type"] = "cyberpunk"
    if len(deck.legends) != LEGEND_SLOTS or not all(map(must_be_legend, deck.legends)):
        fields["legends"] = str(len(deck.legends))
    if deck.format != CONSTRUCTED:
        fields["format"] = deck.format.id
    fields["name"] = _quoted(deck.name)
    return f"https://{_SIMULATOR}/deck-builder/?" + "&".join(map("=".join, fields.items()))


def _entries(cards: list[tuple[Entry, int]]) -> str:
    return ",".join(
        f"cb-{slug(card.full_name)}:{n}" if isinstance(card, Card) else f"{_quoted(card.full_name)}:{n}"
        for card, n in cards
    )


def _quoted(text: str) -> str:
    return quote(text, safe="!*'()", errors="replace")  # as JavaScript's encodeURIComponent


def unwrapped(text: str) -> str:
    """Joins a link that was broken over lines, or copied from a page's source."""
    lines = "\n".join(line.strip() for line in text.splitlines())
    return re.sub(r"\n(?=[?&]\w+=|(?<=,\n)cb-)", "", lines).replace("&amp;", "&")


def holds_list(link: re.Match[str]) -> bool:
    fields = _fields(link)
    listed = fields.get("d") or not fields.get("deck", "saved-").startswith("saved-") or "sideboard" in fields
    return link["host"].lower() == _SIMULATOR and bool(listed)


def no_list(link: re.Match[str]) -> ListError:
    site = _SITES.get(link["host"].lower())
    holds = "only the deck's id, not its cards" if site else "no cards that can be read offline"
    return ListError(
        f"This link holds {holds}. Open it in {site or 'your browser'}, "
        "copy the deck's text export there, and paste that instead."
    )


def read_link(link: re.Match[str], pool: Pool, name: str) -> Reading:
    fields, tally = _fields(link), Tally(pool)
    if fields.get("d"):
        _add_compact(fields["d"], tally)
    else:
        _add_long(fields, tally, pool)
    return tally.reading(fields.get("name") or name, FORMATS.get(fields.get("format", ""), CONSTRUCTED))


def _fields(link: re.Match[str]) -> dict[str, str]:
    url, text = link[0], link.string
    opens_line = text[link.start() - 1 : link.start()] in ("", "\n")
    if not (opens_line or text.startswith(">", link.end())):  # a sentence's punctuation is not the link's
        url = url.rstrip(".,;!?*_'”’]")
        if url.count(")") > url.count("("):
            url = url.removesuffix(")")
    return dict(parse_qsl(url.partition("?")[2].partition("#")[0]))


def _add_long(fields: dict[str, str], tally: Tally, pool: Pool) -> None:
    stated = int(fields["legends"]) if re.fullmatch(r"\d{1,4}", fields.get("legends", "")) else None
    if stated is not None:
        tally.has_section(Zone.LEGENDS)
    for place, (name, copies) in enumerate(_counted(fields.get("deck", ""), tally)):
        named = resolve(name, pool)
        likely = must_be_legend(named.card) or (copies == 1 and not named.recognised)
        legend = (place < LEGEND_SLOTS and likely) if stated is None else place < stated
        tally.add_named(named, copies, Zone.LEGENDS if legend else Zone.MAIN, f"{name}:{copies}")
    for name, copies in _counted(fields.get("sideboard", ""), tally):
        tally.add(name, copies, Zone.SIDEBOARD, f"{name}:{copies}")


def _counted(entries: str, tally: Tally) -> Iterator[tuple[str, int]]:
    """The name of a card that was not known when the link was written may hold commas."""
    for entry in filter(None, re.split(r"(?<=\d),|,(?=cb-)", entries)):
        name, _, copies = entry.rpartition(":")
        if name and re.fullmatch(r"\d{1,9}", copies):
            yield name, int(copies)
        else:
            _not_read(entry, tally)


def _add_compact(tokens: str, tally: Tally) -> None:
    zone = None
    for token in filter(None, tokens.lower().split(".")):
        if token in _ZONES:
            zone = _ZONES[token]
        elif parts := re.fullmatch(r"(?:(\d{1,9})_)?([a-z])([0-9a-z]{1,3})(?:-([a-z]))?", token):
            copies, letter, number, variant = parts.groups("")
            if letter in _SETS:
                tally.add(f"{_SETS[letter]}-{int(number, 36):03}{variant}", int(copies or 1), zone, token)
            else:  # a later set
                tally.add_entry(UnknownCard(token.rpartition("_")[2]), int(copies or 1), zone)
        else:
            _not_read(token, tally)


def _not_read(part: str, tally: Tally) -> None:
    tally.unread(f"{cite(part)} in the link was not read. The link may have been cut short.")
