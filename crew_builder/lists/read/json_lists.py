"""Deck lists in JSON. Sites nest them differently, but all name a zone and then list its cards."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from crew_builder.cards.card import Card
from crew_builder.cards.names import name_key
from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Zone
from crew_builder.decks.formats import CONSTRUCTED, FORMATS
from crew_builder.decks.problems import Severity
from crew_builder.lists.read.card_names import Named, must_be_legend, resolve
from crew_builder.lists.read.deck_totals import Tally, cite
from crew_builder.lists.read.fields import COUNT_WORDS, read_count, resolve_parts
from crew_builder.lists.read.line_parser import read_cards, read_heading
from crew_builder.lists.read.own_json import is_own, read_own
from crew_builder.lists.read.result import ListError, Reading

MOST_DEPTH = 32
_TOO_DEEP = f"This JSON is nested more than {MOST_DEPTH} levels deep, so it is not a deck list."
_NAMES = ("fullname", "canonicalname", "displayname", "name", "cardname", "title")
_IDS = ("slug", "cardslug", "cardid", "cardentityid", "uuid", "card", "id", "code", "number")
_LIKELY_COUNTS = range(2, 100)  # a higher number is a printing's, and 1 changes nothing
_NO_COUNT = r".*(?:id|cost|power|ram|price|order|index|position|(?:collector|card|print)number)"
_ZONE_FIELDS = ("zonecode", "zone", "section", "board")
_HOLDERS = ("deck", "decklist", "zones", "sections", "data", "decks")

Object = dict[str, Any]


def read_json(text: str, pool: Pool, name: str) -> list[Reading]:
    """Several values may follow one another, as `check --json` prints them."""
    values = list(_values(text))
    return [reading for value in values for reading in _decks(value, pool, name)]


def _values(text: str) -> Iterator[object]:
    decoder, start = json.JSONDecoder(object_pairs_hook=_object, strict=False), 0
    while more := re.compile(r"\S").search(text, start):
        try:
            value, start = decoder.raw_decode(text, more.start())
        except json.JSONDecodeError as error:
            where = f"line {error.lineno}, column {error.colno}"
            raise ListError(
                f"This JSON is damaged or cut short at {where}.{_cause(text, error.pos)}"
            ) from error
        except RecursionError as error:
            raise ListError(_TOO_DEEP) from error
        except ValueError as error:
            raise ListError("This JSON holds a number that is too long to read.") from error
        _limit_depth(value)
        yield value


def _cause(text: str, at: int) -> str:
    """The slips of JSON edited by hand. Python versions stop before or after a comma too many."""
    if re.match(r",\s*[\]}]", text[len(text[: at + 1].rstrip("]}").rstrip()) - 1 :]):
        return " Remove the comma before the closing bracket."
    return " JSON cannot hold comments." if text.startswith(("//", "/*", "#"), at) else ""


def _object(pairs: list[tuple[str, Any]]) -> Object:
    """JSON readers differ on which of two equal keys they keep."""
    if len(whole := dict(pairs)) < len(pairs):
        ((twice, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise ListError(f"{cite(twice)} stands twice in one part of this JSON. Keep the one that you mean.")
    return whole


def _limit_depth(value: object, depth: int = 1) -> None:
    if isinstance(value, dict | list):
        if depth > MOST_DEPTH:
            raise ListError(_TOO_DEEP)
        for inner in value.values() if isinstance(value, dict) else value:
            _limit_depth(inner, depth + 1)


def _decks(value: object, pool: Pool, name: str) -> Iterator[Reading]:
    if isinstance(value, dict) and is_own(value):
        yield read_own(value, pool, name)
    elif isinstance(value, list) and any(map(_is_deck, value)) and not any(map(_section_zone, value)):
        for item in value:
            yield from _decks(item, pool, name)
    elif isinstance(value, dict) and (inner := _wrapped(value)):
        for key, item in inner.items():
            title = _text(value, "name", "title") or name if name_key(key) in _HOLDERS else key
            yield from _decks(item, pool, title)
    else:
        tally = Tally(pool)
        bare = isinstance(value, list) or (isinstance(value, dict) and any(map(pool.get, value)))
        if not (bare or _is_deck(value)):
            raise ListError("This JSON holds no deck: no “legends”, “main” or “cards” were found in it.")
        _add(value, None, tally, pool)
        facts = value if isinstance(value, dict) else {}
        rules = FORMATS.get(_text(facts, "format").lower(), CONSTRUCTED)
        notes = _text(facts, "notes", "note", "description")
        yield tally.reading(_text(facts, "name", "title", "deckname") or name, rules, notes)


def _wrapped(value: Object) -> Object:
    """The decks inside `{"deck": {…}}`, `{"decks": […]}` or `{"A title": {…}}`."""
    parts = {key: inner for key, inner in value.items() if isinstance(inner, dict | list)}
    if any(_zone(key) and not (name_key(key) == "deck" and _is_deck(inner)) for key, inner in parts.items()):
        return {}
    return {
        key: inner
        for key, inner in parts.items()
        if name_key(key) not in ("zones", "sections", "decklist")
        and any(map(_is_deck, inner if isinstance(inner, list) else [inner]))
    }


def _is_deck(value: object) -> bool:
    return isinstance(value, dict) and any(
        isinstance(inner, dict | list) and (_zone(key) or name_key(key) in _HOLDERS)
        for key, inner in value.items()
    )


def _zone(key: str) -> Zone | None:
    """`legendIds`, `mainDeck`, `sideboardQuantities`, `Unit`."""
    word = re.sub(r"(?<=.)(?:(?:card)?(?:ids|slugs)|quantities|cards)$", "", name_key(key))
    heading = read_heading("cards" if word == "card" and word != name_key(key) else word)
    return heading.zone if heading else None


def _section_zone(value: object) -> Zone | None:
    """`{"zone_code": "legends", "cards": […]}`."""
    if isinstance(value, dict) and "cards" in value and "legends" not in value:
        return _zone(_text(value, *_ZONE_FIELDS, "name"))
    return None


def _add(value: Any, zone: Zone | None, tally: Tally, pool: Pool) -> None:
    if _is_deck(value):
        _add_parts(value, zone, tally, pool)
    elif isinstance(value, dict):
        for name, copies in value.items():
            item = {"id": name} | copies if isinstance(copies, dict) else [name, copies]
            _add_item(item, zone, tally, pool)
    else:
        for item in value:
            if not _is_deck(item):
                _add_item(item, zone, tally, pool)
            elif (section := _section_zone(item)) and isinstance(item["cards"], dict | list):
                _add(item["cards"], section, tally, pool)
            else:
                title = _text(item, *_ZONE_FIELDS, "name")
                tally.unread(f"The section {cite(title)} is not a part of a deck, so it was not read.")


def _add_parts(deck: Object, zone: Zone | None, tally: Tally, pool: Pool) -> None:
    for key, part in deck.items():
        if not (part and isinstance(part, dict | list)):
            if part and isinstance(part, str) and _zone(key) and name_key(key) != "deck":
                _add_item(part, _zone(key), tally, pool)
        elif own := _zone(key):
            _add(part, zone if zone and own is Zone.MAIN else own, tally, pool)
        elif name_key(key) in _HOLDERS:
            _add(part, zone, tally, pool)
        elif key == "unknown":  # `check --json`
            _add(part, Zone.MAIN, tally, pool)
            message = "This JSON gives its unknown cards no zone, so they went into the main deck."
            tally.unread(message, Severity.WARNING)
        elif any(pool.get(_text(it, *_NAMES, *_IDS) if isinstance(it, dict) else str(it)) for it in part):
            tally.unread(f"{cite(key)} holds cards but is not a part of a deck, so it was not read.")
    if any(_zone(key) is Zone.LEGENDS and isinstance(part, dict | list) for key, part in deck.items()):
        tally.has_section(Zone.LEGENDS)


def _add_item(item: object, zone: Zone | None, tally: Tally, pool: Pool) -> None:
    if item is None:  # an empty Legend slot
        return
    named: Named | None = None
    count: object = 1
    if isinstance(item, str):
        cards = None if pool.get(item) else read_cards(item, pool)
        named, count = (cards.named, cards.copies) if cards else (resolve(item, pool), 1)
    elif isinstance(item, list) and len(item) == 2:
        name, count = item if isinstance(item[0], str) else item[::-1]
        named = resolve(name, pool) if isinstance(name, str) else None
    elif isinstance(item, dict):
        fields = {name_key(key): value for key, value in item.items()}
        named = _named(fields | (inner if isinstance(inner := fields.get("card"), dict) else {}), pool)
        count = next((fields[word] for word in COUNT_WORDS if word in fields), 1)
        zone = (
            Zone.SIDEBOARD if fields.get("sideboard") is True else _zone(_text(item, *_ZONE_FIELDS)) or zone
        )
        if not must_be_legend(named.card) and (key := _possible_count(item)):
            tally.unread(
                f"{cite(named.card.full_name)} was read as one copy, since its number {cite(key)} was not "
                "understood. Give the copies as “count”."
            )
    written = json.dumps(item, ensure_ascii=False)
    if named and named.card.full_name and (copies := read_count(str(count))) is not None:
        tally.add_named(named, copies, zone, written)
    else:
        tally.unread(f"{cite(written)} was not read: it needs a card's name and a whole number of copies.")


def _possible_count(card: Object) -> str:
    """In a card's record that has no count, the key of a number that may be one."""
    if any(name_key(key) in COUNT_WORDS for key in card):
        return ""
    numbers = (key for key, value in card.items() if read_count(str(value)) in _LIKELY_COUNTS)
    return next((key for key in numbers if not re.fullmatch(_NO_COUNT, name_key(key))), "")


def _named(card: Object, pool: Pool) -> Named:
    """By name. An id only settles what the name leaves open, since numbers restart in every set."""
    name, ids = _text(card, *_NAMES), [text for key in _IDS if (text := _text(card, key))]
    if not name:
        return max((resolve(key, pool) for key in ids or [""]), key=lambda it: it.recognised)
    named = resolve_parts(name, _text(card, "subtitle", "subname"), pool)
    if isinstance(named.card, Card):
        return named
    others = (Named(known) if (known := pool.get(key)) else resolve(f"{name} {key}", pool) for key in ids)
    return next((other for other in others if other.card in named.card.choices), named)


def _text(value: Object, *keys: str) -> str:
    """The first of these fields that holds text, however its key is spelt."""
    texts = {name_key(key): text for key, text in value.items() if isinstance(text, str)}
    return next((texts[key] for key in keys if texts.get(key)), "")
