"""Libraries to measure with. The large one's extra cards are synthetic, and serve nothing else."""

import json
import random

from crew_builder.cards.pool import bundled_pool, read_pool
from crew_builder.decks.deck import Deck
from crew_builder.decks.ram import ram_limits
from crew_builder.library.store import Library
from crew_builder.places import resource

CARDS, DECKS = 2000, 1000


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
