"""What the frozen data folders in `samples` hold, stated from the steps that made them.

`schema-1` was written by release 0.1.0 (commit 5a57978), and each later one by the code that introduced its
schema. They are never edited. To freeze a new schema, point CREW_BUILDER_HOME at a copy of the newest, use
whatever the schema adds, and list the result in `test_migrations.py`.

The steps for `schema-1`, after an update from a file that made Floor It cost 7 and added "Sample Card":

1. Make "Café crew" with two Legends, add three Floor It, and name that version "Locals".
2. Make the Sealed deck "Binned". Back up.
3. Give "Café crew" a sideboard, a maybe pile, a goal and a keep rule. Delete "Binned". Back up.
4. Give "Café crew" notes, and name that version "Final". Make "Late". Save the settings.

`schema-2` carries on: make the match "Round 1" with one win, back up, and then change it to two wins.
"""

from dataclasses import replace

from crew_builder.cards.card import UnknownCard
from crew_builder.cards.pool import bundled_pool
from crew_builder.decks.deck import Deck, Goal
from crew_builder.decks.formats import SEALED
from crew_builder.library.library import Library
from tests.library.helpers import names

CAFE_ID, BINNED_ID = "r9t9bt", "skt43x"


def cafe_versions(pool):
    """Return each version of "Café crew" by its number. Numbers 3 and 6 went to naming."""
    new = Deck("Café crew", legends={pool["V: Streetkid"]: 1, pool["Goro Takemura: Hands Unclean"]: 1})
    at_locals = replace(new, main={pool["Floor It"]: 3})
    planned = replace(
        at_locals,
        sideboard={pool.get("Sample Card") or UnknownCard("Sample Card", "sample-card"): 2},
        maybe={pool["Mantis Blades"]: 1},
        goals=(Goal(("2+ sell:yes",), 1, "Money"),),
        keep_rule=("1+ t:unit",),
    )
    return {1: new, 2: at_locals, 4: planned, 5: replace(planned, notes="Keep it ☆")}


def assert_decks_whole(library):
    expected, history = cafe_versions(library.pool), library.history(CAFE_ID)
    assert names(library) == ["Late", "Café crew", "The Heist", "Embracing Power"]
    assert names(library, deleted=True) == ["Binned"]
    assert names(library, "sample cafe") == ["Café crew"]
    assert library.load(CAFE_ID).deck == expected[5]
    assert [(version.number, version.label, version.name) for version in history.versions] == [
        (5, "Edit notes", "Final"),
        (4, "Plan", ""),
        (2, "Add Floor It", "Locals"),
        (1, "New deck", ""),
    ]
    assert {number: history.deck(number) for number in expected} == expected
    assert library.load(BINNED_ID).deck == Deck("Binned", SEALED, main={library.pool["Mantis Blades"]: 4})
    assert library.find("Late").deck == Deck("Late", notes="Only in the journal and the database")


def assert_migrated_whole(folder):
    """Check that a copy of `schema-1` opens with no repair, has one new backup, and can be saved to."""
    with Library.open(bundled_pool(), folder) as library:
        assert_decks_whole(library)
        assert [(each.number, len(each.decks)) for each in library.backups()] == [(3, 4), (2, 3), (1, 4)]
        library.create(Deck())
        assert library.notices == []
    assert not (folder / "damaged").exists()
