"""Finding the decks, cards and library that commands work on."""

import os.path
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import click

from crew_builder.cards.pool import Pool, current_pool
from crew_builder.cli.status import print_stderr
from crew_builder.errors import CrewError
from crew_builder.lists.read.reader import MAX_BYTES, has_link, read_bytes, read_file, read_text
from crew_builder.lists.read.result import ListReading

if TYPE_CHECKING:
    from crew_builder.library.library import Library, StoredDeck


def find_decks(source: str, pool: Pool) -> list[ListReading]:
    """Read the decks that a DECK argument names.

    `-` is standard input. Anything else is tried as a file, then a link, then a deck in the library.
    """
    if source == "-":
        return read_bytes(_read_standard_input(), pool)
    if os.path.exists(source) and not os.path.isdir(source):  # noqa: PTH110, PTH112 (pathlib raises on long names)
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
        print_deck_notice(stored, library)
    return [ListReading(stored.deck)]


def _read_standard_input() -> bytes:
    call_state = click.get_current_context().meta
    if call_state.get("read_input"):
        raise CrewError("Only one DECK can come from standard input.")
    call_state["read_input"] = True
    return sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""


def find_deck(source: str, pool: Pool) -> ListReading:
    """Read a DECK argument that must hold one deck, and print any problems with reading its list."""
    reading, *others = find_decks(source, pool)
    if others:
        raise CrewError(f"“{source}” holds {len(others) + 1} decks. Import them, then name the one you mean.")
    for problem in reading.problems:
        print_stderr(problem.message)
    return reading


def print_deck_notice(stored: "StoredDeck", library: "Library") -> None:
    """Print the notice that came with a stored deck, if any.

    Parts that are also the library's notices are left out, because `open_library` prints those on closing.
    """
    notice = stored.notice
    for library_notice in library.notices:
        notice = notice.replace(library_notice, "")
    if notice := notice.strip():
        print_stderr(notice)


@contextmanager
def open_library(pool: Pool) -> Iterator["Library"]:
    """Open the library, and on closing print its notices, such as that it was repaired."""
    from crew_builder.library.library import Library

    with Library.open(pool) as library:
        try:
            yield library
        finally:
            for notice in library.notices:
                print_stderr(notice)


def card_pool() -> Pool:
    """Return the current card pool. If downloaded cards could not be used, say so the first time."""
    pool = current_pool()
    _print_notice_once(pool)
    return pool


@cache
def _print_notice_once(pool: Pool) -> None:
    if pool.notice:
        print_stderr(pool.notice)
