"""What a DECK argument means, for every command."""

import os.path
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import click

from crew_builder.cards.pool import Pool, current_pool
from crew_builder.cli.status import complain
from crew_builder.errors import CrewError
from crew_builder.lists.read.reader import MOST_BYTES, has_link, read_bytes, read_file, read_text
from crew_builder.lists.read.result import Reading

if TYPE_CHECKING:
    from crew_builder.library.library import Library, Stored


def find_decks(source: str, pool: Pool) -> list[Reading]:
    """Standard input for `-`, else a file, else a link, else a deck in the library."""
    if source == "-":
        return read_bytes(_standard_input(), pool)
    if os.path.exists(source) and not os.path.isdir(source):  # noqa: PTH110, PTH112 (Path's raise on long names)
        return read_file(Path(source), pool)
    text = source.encode(errors="replace").decode()
    if text.lower().startswith(("http://", "https://")):
        return read_text(text, pool)
    with open_library(pool) as library:
        stored = library.find(text)
        if stored is None and has_link(text):  # a deck's name may mention a site
            return read_text(text, pool)
        if stored is None:
            raise CrewError(f"“{source}” is not a file, or the name or id of a deck in the library.")
        pass_on_notice(stored, library)
    return [Reading(stored.deck)]


def _standard_input() -> bytes:
    call = click.get_current_context().meta
    if call.get("read_input"):
        raise CrewError("Only one DECK can come from standard input.")
    call["read_input"] = True
    return sys.stdin.buffer.read(MOST_BYTES + 1) if sys.stdin else b""


def find_deck(source: str, pool: Pool) -> Reading:
    """For a command that takes one deck. Says what in its list was not read."""
    reading, *others = find_decks(source, pool)
    if others:
        raise CrewError(f"“{source}” holds {len(others) + 1} decks. Import them, then name the one you mean.")
    for problem in reading.problems:
        complain(problem.message)
    return reading


def pass_on_notice(stored: "Stored", library: "Library") -> None:
    """A deck's notice repeats any that the library gained in loading it, and those are told on closing."""
    notice = stored.notice
    for told in library.notices:
        notice = notice.replace(told, "")
    if notice := notice.strip():
        complain(notice)


@contextmanager
def open_library(pool: Pool) -> Iterator["Library"]:
    """Passes on whatever the library has to tell, such as a repair."""
    from crew_builder.library.library import Library

    with Library.open(pool) as library:
        try:
            yield library
        finally:
            for notice in library.notices:
                complain(notice)


def card_pool() -> Pool:
    """The current pool, saying once if downloaded cards could not be used."""
    return _tell(current_pool())


@cache
def _tell(pool: Pool) -> Pool:
    if pool.notice:
        complain(pool.notice)
    return pool
