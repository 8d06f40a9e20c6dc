"""Applying downloaded cards and pictures to the bundled cards."""

import datetime
import hashlib
from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from crew_builder.cards.card import Card
from crew_builder.cards.names import name_key
from crew_builder.cards.official_text import fingerprint
from crew_builder.cards.set_codes import with_new_sets

if TYPE_CHECKING:
    from crew_builder.cards.pool import Pool


def with_downloaded_cards(bundled: "Pool", downloaded: "Pool") -> "Pool":
    """Combine the two pools. For each card, the newer facts win."""
    downloaded = without_future_dates(downloaded, bundled.date)
    cards = dict(bundled.by_id)
    for card in downloaded:
        ours = bundled.by_id.get(card.id)
        if ours is None and not _is_newer(card, bundled):
            ours = bundled.get(card.full_name)  # a later release may ship it under another id
        if ours is None:
            cards[card.id] = card
        elif _is_newer(card, bundled):
            spellings = other_spellings(card.full_name, ours, card)
            cards[ours.id] = replace(card, fingerprint=ours.fingerprint, misspellings=spellings)
        else:
            kept = replace(ours, uuid=card.uuid, misspellings=other_spellings(ours.full_name, ours, card))
            still_right = card.official and fingerprint(card.text) == ours.fingerprint
            cards[ours.id] = replace(kept, text=card.text, official=True) if still_right else kept
    sets = with_new_sets(bundled.sets, downloaded.sets)
    return replace(bundled, date=max(bundled.date, downloaded.date), sets=sets, cards=tuple(cards.values()))


def without_future_dates(pool: "Pool", bundled_date: datetime.date) -> "Pool":
    """Replace each date after today by the date of the bundled cards.

    Such a date came from a wrong clock, and would make its facts outlast every newer list.
    """
    today = datetime.date.today()
    cards = (
        replace(card, as_of=bundled_date) if card.as_of and card.as_of > today else card for card in pool
    )
    return replace(pool, date=bundled_date if pool.date > today else pool.date, cards=tuple(cards))


def other_spellings(name: str, *cards: Card) -> tuple[str, ...]:
    """Return every name that these versions of a card have had, apart from this one."""
    names = {name_key(each): each for card in cards for each in (*card.misspellings, card.full_name)}
    names.pop(name_key(name), None)
    return tuple(names.values())


def digest(text: str) -> str:
    """Return a short hash of the text that is safe in a file name."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def with_art(pool: "Pool", files: Iterable[str]) -> "Pool":
    """Give each card its picture: the file whose name starts with the digest of its id and a hyphen."""
    by_card = {name.partition("-")[0]: name for name in files}
    return replace(pool, cards=tuple(replace(card, art=by_card.get(digest(card.id), "")) for card in pool))


def _is_newer(card: Card, bundled: "Pool") -> bool:
    return card.as_of is not None and card.as_of >= bundled.date
