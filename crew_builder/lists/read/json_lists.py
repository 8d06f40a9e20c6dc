"""Reading deck lists in JSON. Sites nest them differently, but all name a zone and then list its cards."""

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
from crew_builder.lists.conventions import must_be_legend
from crew_builder.lists.read.card_names import NameMatch, resolve_name, resolve_name_and_subtitle
from crew_builder.lists.read.deck_totals import DeckTotals, quote_line
from crew_builder.lists.read.line_parser import COUNT_WORDS, read_cards, read_count, read_heading
from crew_builder.lists.read.own_json import is_own_json, read_own_json
from crew_builder.lists.read.result import ListError, ListReading

MAX_DEPTH = 32
_TOO_DEEP = f"This JSON is nested more than {MAX_DEPTH} levels deep, so it is not a deck list."
_NAME_KEYS = ("fullname", "canonicalname", "displayname", "name", "cardname", "title")
_ID_KEYS = ("slug", "cardslug", "cardid", "cardentityid", "uuid", "card", "id", "code", "number")
_LIKELY_COUNTS = range(2, 100)  # a higher number is a printing's, and 1 changes nothing
_NOT_A_COUNT_KEY = r".*(?:id|cost|power|ram|price|order|index|position|(?:collector|card|print)number)"
_ZONE_KEYS = ("zonecode", "zone", "section", "board")
_CONTAINER_KEYS = ("deck", "decklist", "zones", "sections", "data", "decks")

JsonObject = dict[str, Any]


def read_json(text: str, pool: Pool, name: str) -> list[ListReading]:
    """Return every deck in the JSON. Several values may follow one another, as `check --json` prints them."""
    values = list(_decode_values(text))
    return [reading for value in values for reading in _read_decks(value, pool, name)]


def _decode_values(text: str) -> Iterator[object]:
    decoder, start = json.JSONDecoder(object_pairs_hook=_object_with_unique_keys, strict=False), 0
    while next_value := re.compile(r"\S").search(text, start):
        try:
            value, start = decoder.raw_decode(text, next_value.start())
        except json.JSONDecodeError as error:
            where = f"line {error.lineno}, column {error.colno}"
            raise ListError(
                f"This JSON is damaged or cut short at {where}.{_advice_for_syntax_error(text, error.pos)}"
            ) from error
        except RecursionError as error:
            raise ListError(_TOO_DEEP) from error
        except ValueError as error:
            raise ListError("This JSON holds a number that is too long to read.") from error
        _check_depth(value)
        yield value


def _advice_for_syntax_error(text: str, position: int) -> str:
    """Return a sentence about a common slip in JSON edited by hand, or "" if the error is another."""
    # Some Python versions report a trailing comma at the comma, and others at the bracket after it.
    before_bracket = text[: position + 1].rstrip("]}").rstrip()
    if re.match(r",\s*[\]}]", text[len(before_bracket) - 1 :]):
        return " Remove the comma before the closing bracket."
    return " JSON cannot hold comments." if text.startswith(("//", "/*", "#"), position) else ""


def _object_with_unique_keys(pairs: list[tuple[str, Any]]) -> JsonObject:
    """Build a JSON object, refusing a repeated key. JSON readers differ on which of the two they keep."""
    if len(fields := dict(pairs)) < len(pairs):
        ((repeated_key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise ListError(
            f"{quote_line(repeated_key)} stands twice in one part of this JSON. Keep the one that you mean."
        )
    return fields


def _check_depth(value: object, depth: int = 1) -> None:
    if isinstance(value, dict | list):
        if depth > MAX_DEPTH:
            raise ListError(_TOO_DEEP)
        for inner in value.values() if isinstance(value, dict) else value:
            _check_depth(inner, depth + 1)


def _read_decks(value: object, pool: Pool, name: str) -> Iterator[ListReading]:
    if isinstance(value, dict) and is_own_json(value):
        yield read_own_json(value, pool, name)
    elif isinstance(value, list) and any(map(_is_deck, value)) and not any(map(_section_zone, value)):
        for item in value:
            yield from _read_decks(item, pool, name)
    elif isinstance(value, dict) and (inner := _nested_decks(value)):
        for key, item in inner.items():
            title = (_text_field(value, "name", "title") or name) if name_key(key) in _CONTAINER_KEYS else key
            yield from _read_decks(item, pool, title)
    else:
        totals = DeckTotals(pool)
        is_bare_list = isinstance(value, list) or (isinstance(value, dict) and any(map(pool.get, value)))
        if not (is_bare_list or _is_deck(value)):
            raise ListError("This JSON holds no deck: no “legends”, “main” or “cards” were found in it.")
        _add_cards(value, None, totals, pool)
        details = value if isinstance(value, dict) else {}
        rules = FORMATS.get(_text_field(details, "format").lower(), CONSTRUCTED)
        notes = _text_field(details, "notes", "note", "description")
        yield totals.finish(_text_field(details, "name", "title", "deckname") or name, rules, notes)


def _nested_decks(value: JsonObject) -> JsonObject:
    """Return the decks inside `{"deck": {…}}`, `{"decks": […]}` or `{"A title": {…}}`, by key."""
    parts = {key: inner for key, inner in value.items() if isinstance(inner, dict | list)}
    if any(
        _zone_of_key(key) and not (name_key(key) == "deck" and _is_deck(inner))
        for key, inner in parts.items()
    ):
        return {}
    return {
        key: inner
        for key, inner in parts.items()
        if name_key(key) not in ("zones", "sections", "decklist")
        and any(map(_is_deck, inner if isinstance(inner, list) else [inner]))
    }


def _is_deck(value: object) -> bool:
    """Return whether the value is an object with a zone or a container of zones in it."""
    return isinstance(value, dict) and any(
        isinstance(inner, dict | list) and (_zone_of_key(key) or name_key(key) in _CONTAINER_KEYS)
        for key, inner in value.items()
    )


def _zone_of_key(key: str) -> Zone | None:
    """Return the zone named by a key such as `legendIds`, `mainDeck`, `sideboardQuantities` or `Unit`."""
    word = re.sub(r"(?<=.)(?:(?:card)?(?:ids|slugs)|quantities|cards)$", "", name_key(key))
    heading = read_heading("cards" if word == "card" and word != name_key(key) else word)
    return heading.zone if heading else None


def _section_zone(value: object) -> Zone | None:
    """Return the zone of an object such as `{"zone_code": "legends", "cards": […]}`, or None."""
    if isinstance(value, dict) and "cards" in value and "legends" not in value:
        return _zone_of_key(_text_field(value, *_ZONE_KEYS, "name"))
    return None


def _add_cards(value: Any, zone: Zone | None, totals: DeckTotals, pool: Pool) -> None:
    """Add the cards of a deck, of an object that maps names to copies, or of a list of cards or sections."""
    if _is_deck(value):
        _add_zones(value, zone, totals, pool)
    elif isinstance(value, dict):
        for name, copies in value.items():
            item = {"id": name} | copies if isinstance(copies, dict) else [name, copies]
            _add_item(item, zone, totals, pool)
    else:
        for item in value:
            if not _is_deck(item):
                _add_item(item, zone, totals, pool)
            elif (section := _section_zone(item)) and isinstance(item["cards"], dict | list):
                _add_cards(item["cards"], section, totals, pool)
            else:
                title = _text_field(item, *_ZONE_KEYS, "name")
                totals.report(f"The section {quote_line(title)} is not a part of a deck, so it was not read.")


def _add_zones(deck: JsonObject, zone: Zone | None, totals: DeckTotals, pool: Pool) -> None:
    """Add the cards under each key of a deck, and report any cards under a key that is not a zone."""
    for key, part in deck.items():
        if not (part and isinstance(part, dict | list)):
            if part and isinstance(part, str) and _zone_of_key(key) and name_key(key) != "deck":
                _add_item(part, _zone_of_key(key), totals, pool)
        elif key_zone := _zone_of_key(key):
            _add_cards(part, zone if zone and key_zone is Zone.MAIN else key_zone, totals, pool)
        elif name_key(key) in _CONTAINER_KEYS:
            _add_cards(part, zone, totals, pool)
        elif key == "unknown":  # as `check --json` writes it
            _add_cards(part, Zone.MAIN, totals, pool)
            message = "This JSON gives its unknown cards no zone, so they went into the main deck."
            totals.report(message, Severity.WARNING)
        elif any(_names_a_card(item, pool) for item in part):
            totals.report(f"{quote_line(key)} holds cards but is not a part of a deck, so it was not read.")
    if any(_zone_of_key(key) is Zone.LEGENDS and isinstance(part, dict | list) for key, part in deck.items()):
        totals.declare_section(Zone.LEGENDS)


def _names_a_card(item: object, pool: Pool) -> bool:
    name = _text_field(item, *_NAME_KEYS, *_ID_KEYS) if isinstance(item, dict) else str(item)
    return pool.get(name) is not None


def _add_item(item: object, zone: Zone | None, totals: DeckTotals, pool: Pool) -> None:
    """Add one card, given as a line of text, a pair of a name and a count, or an object."""
    if item is None:  # an empty Legend slot
        return
    name_match: NameMatch | None = None
    count: object = 1
    if isinstance(item, str):
        cards = None if pool.get(item) else read_cards(item, pool)
        name_match, count = (cards.name_match, cards.copies) if cards else (resolve_name(item, pool), 1)
    elif isinstance(item, list) and len(item) == 2:
        name, count = item if isinstance(item[0], str) else item[::-1]
        name_match = resolve_name(name, pool) if isinstance(name, str) else None
    elif isinstance(item, dict):
        fields = {name_key(key): value for key, value in item.items()}
        nested_card = fields.get("card")
        name_match = _resolve_card_object(
            fields | nested_card if isinstance(nested_card, dict) else fields, pool
        )
        count = next((fields[word] for word in COUNT_WORDS if word in fields), 1)
        if fields.get("sideboard") is True:
            zone = Zone.SIDEBOARD
        else:
            zone = _zone_of_key(_text_field(item, *_ZONE_KEYS)) or zone
        if not must_be_legend(name_match.card) and (key := _possible_count_key(item)):
            totals.report(
                f"{quote_line(name_match.card.full_name)} was read as one copy, since its number "
                f"{quote_line(key)} was not understood. Give the copies as “count”."
            )
    written = json.dumps(item, ensure_ascii=False)
    if name_match and name_match.card.full_name and (copies := read_count(str(count))) is not None:
        totals.add_match(name_match, copies, zone, written)
    else:
        totals.report(
            f"{quote_line(written)} was not read: it needs a card's name and a whole number of copies."
        )


def _possible_count_key(card: JsonObject) -> str:
    """Return the key of a number that may be the count, in a card that has no known key for one."""
    if any(name_key(key) in COUNT_WORDS for key in card):
        return ""
    numbers = (key for key, value in card.items() if read_count(str(value)) in _LIKELY_COUNTS)
    return next((key for key in numbers if not re.fullmatch(_NOT_A_COUNT_KEY, name_key(key))), "")


def _resolve_card_object(card: JsonObject, pool: Pool) -> NameMatch:
    """Find the card by its name.

    An id only settles what the name leaves open, since numbers restart in every set.
    """
    name = _text_field(card, *_NAME_KEYS)
    ids = [text for key in _ID_KEYS if (text := _text_field(card, key))]
    if not name:
        matches = [resolve_name(key, pool) for key in ids or [""]]
        return next((match for match in matches if match.recognised), matches[0])
    name_match = resolve_name_and_subtitle(name, _text_field(card, "subtitle", "subname"), pool)
    if isinstance(name_match.card, Card):
        return name_match
    others = (
        NameMatch(known) if (known := pool.get(key)) else resolve_name(f"{name} {key}", pool) for key in ids
    )
    return next((other for other in others if other.card in name_match.card.choices), name_match)


def _text_field(value: JsonObject, *keys: str) -> str:
    """Return the first of these fields that holds text, however its key is spelt."""
    texts = {name_key(key): text for key, text in value.items() if isinstance(text, str)}
    return next((texts[key] for key in keys if texts.get(key)), "")
