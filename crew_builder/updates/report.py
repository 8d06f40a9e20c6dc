"""What an update changes, in sentences."""

from collections.abc import Iterable, Iterator

from crew_builder.cards.card import Card
from crew_builder.cards.official_text import fingerprint
from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Deck
from crew_builder.decks.legality import check
from crew_builder.decks.records import DeckRecord
from crew_builder.words import counted


def card_changes(before: Pool, after: Pool) -> Iterator[str]:
    """Yield sentences about the cards and sets that are new, changed or withdrawn."""
    pairs = [(before.by_id[card.id], card) for card in after if card.id in before.by_id]
    yield from (f"New: {card.full_name}." for card in after if card.id not in before.by_id)
    known = {each.code for each in before.sets}
    for each in after.sets:
        if each.code not in known:
            code = each.short_codes[0]
            yield f"New set: {each.name}. Its code here is {code}; the printed one may differ."
    for old, new in pairs:
        if new.withdrawn and not old.withdrawn:
            yield f"Withdrawn: {new.full_name}. It stays in your decks, and is not legal."
        elif changes := "; ".join(_describe_changes(old, new)):
            yield f"Changed: {old.full_name} ({changes})."
    if reworded := [new for old, new in pairs if new.official and not old.official]:
        yield f"Official text for {counted(len(reworded), 'card')}."
    if reprinted := [new for old, new in pairs if set(old.printings) != set(new.printings)]:
        yield f"New or corrected printings for {counted(len(reprinted), 'card')}."


def verdict_changes(decks: Iterable[Deck], before: Pool, after: Pool) -> Iterator[str]:
    """Yield a sentence for each deck that becomes legal or illegal, or gains a problem."""
    for deck in decks:
        record = DeckRecord.of(deck)
        old, new = check(record.deck(before)), check(record.deck(after))
        known = {problem.message for problem in old.errors}
        fresh = next((problem.message for problem in new.errors if problem.message not in known), "")
        if new.legal and not old.legal:
            yield f"Deck “{deck.name}” is now legal."
        elif old.legal and not new.legal:
            yield f"Deck “{deck.name}” is no longer legal. {fresh}"
        elif len(new.faults) > len(old.faults):
            yield f"Deck “{deck.name}” has a new problem. {fresh}"


def _describe_changes(old: Card, new: Card) -> Iterator[str]:
    if old.full_name != new.full_name:
        yield f"renamed {new.full_name}"
    old_facts, new_facts = _labelled_facts(old), _labelled_facts(new)
    for label in old_facts:
        was, now = _as_text(old_facts[label]), _as_text(new_facts[label])
        if was != now:
            yield f"{label} {was} → {now}"
    if old.legal != new.legal:
        yield "now legal" if new.legal else "no longer legal"
    if new.official and fingerprint(new.text) != (fingerprint(old.text) if old.official else old.fingerprint):
        yield "new text"


def _labelled_facts(card: Card) -> dict[str, object]:
    return {
        "type": card.type,
        "colour": card.color,
        "RAM": card.ram,
        "cost": card.cost,
        "power": card.power,
        "Sell Tag": card.sell_tag,
        "tags": card.tags,
        "keywords": card.keywords,
    }


def _as_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return ", ".join(sorted(value)) or "none"
    return "none" if value is None else str(value)
