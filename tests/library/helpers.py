import sqlite3
from contextlib import closing
from dataclasses import replace


def sql(home, statement, *values):
    with closing(sqlite3.connect(home / "library.sqlite", isolation_level=None)) as db:
        return db.execute(statement, values).fetchall()


def make_newer(path, version=2):
    """Number the database as docs/stored-data.md says that a later release does."""
    with closing(sqlite3.connect(path)) as db:
        db.executescript(f"PRAGMA user_version = {version}; PRAGMA application_id = {(version - 1) * 65537}")


def names(library, *words, **more):
    return [deck.name for deck in library.listing(*words, **more)]


def noted(library, stored, notes):
    return library.save(stored, replace(stored.deck, notes=notes), "Edit notes")


def contents(library):
    return [
        [(deck.id, library.load(deck.id).deck) for deck in library.listing(deleted=deleted)]
        for deleted in (False, True)
    ]
