"""The two retail starter decks."""

import json

from crew_builder.cards.pool import Pool
from crew_builder.decks.deck import Deck
from crew_builder.paths import resource


def starter_decks(pool: Pool) -> list[Deck]:
    return [
        Deck(
            name=starter["name"],
            legends={pool.recall(card, card): 1 for card in starter["legends"]},
            main={pool.recall(card, card): copies for card, copies in starter["main"].items()},
        )
        for starter in json.loads(resource("starter-decks.json").read_bytes())
    ]
