"""Libraries to measure with. The large one's extra cards are synthetic, and serve nothing else."""

import json
import random
from contextlib import closing
from dataclasses import replace

from crew_builder.cards.pool import bundled_pool, read_pool
from crew_builder.decks.deck import Deck
from crew_builder.decks.ram import ram_limits
from crew_builder.decks.records import DeckRecord
from crew_builder.decks.starters import starter_decks
from crew_builder.library import connection, revision_log
from crew_builder.library.folder import LibraryFiles
from crew_builder.library.library import Library
from crew_builder.library.rows import Revision
from crew_builder.paths import resource

CARDS, DECKS, REVISIONS = 2000, 1000, 10_000
LONG_DECK, OTHER_DECK = "Long history", "No history"


def small_sample(home):
    Library.open(bundled_pool(), home).close()
    return home


def large_sample(home):
    chance = random.Random(1)
    home.mkdir()
    (home / "pool.json").write_text(json.dumps(_large_pool(chance)))
    pool = read_pool(home / "pool.json")
    with Library.open(pool, home) as library:
        missing = DECKS - len(library.listing())
        library.create_all([_deck(pool, chance) for _ in range(missing)], "Benchmark")
    return home


def with_history(home, revisions):
    """Adds two decks, one with this many revisions, and makes any extra cards a downloaded update."""
    if (home / "pool.json").exists():
        (home / "cards").mkdir()
        (home / "pool.json").rename(home / "cards" / "downloaded.json")
    first, second = starter_decks(bundled_pool())[:2]
    deck = replace(first, name=LONG_DECK)
    with Library.open(bundled_pool(), home) as library:
        library.create(replace(second, name=OTHER_DECK))
        stored = library.create(deck)
    bodies = [DeckRecord.of(each).as_text() for each in (deck, deck.add(next(iter(second.main))))]
    # In one transaction: saving each would wait for the disk 10,000 times.
    with closing(connection.connect(LibraryFiles(home).database)) as db, db:
        db.execute("BEGIN")
        step = revision_log.state(db)[0]
        edits = [
            Revision.new(stored.id, number, step + number, "Edit", bodies[(revisions - number) % 2])
            for number in range(2, revisions + 1)
        ]
        revision_log.add(db, edits)
    return home


def _large_pool(chance):
    """The real cards, then copies of their rules under names mixed from the real names' words."""
    data = json.loads(resource("cards.json").read_bytes())
    real = list(data["cards"])
    words = sorted({word for card in bundled_pool() for word in card.full_name.replace(":", "").split()})
    for number in range(CARDS - len(real)):
        card = real[number % len(real)]
        name = " ".join(chance.sample(words, chance.randint(2, 3)))
        subtitle = " ".join(chance.sample(words, 2)) if card.get("subtitle") else ""
        changes = {"id": f"synthetic-{number}", "name": name, "subtitle": subtitle, "misspellings": []}
        data["cards"].append(card | changes)
    return data


def _deck(pool, chance):
    legends = dict.fromkeys(chance.sample([card for card in pool.legends if card.legal], 3), 1)
    limits = ram_limits(legends)
    cards = chance.sample([card for card in pool if card.fits(limits) and not card.is_legend], 20)
    return Deck(name=f"{cards[0].name} crew", legends=legends, main=dict.fromkeys(cards, 2))
