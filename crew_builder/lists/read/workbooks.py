"""Reading the files that spreadsheet programs save: .xlsx, .xls and .ods."""

import contextlib
import multiprocessing
from collections.abc import Callable
from dataclasses import replace

from crew_builder.decks.deck import Zone
from crew_builder.decks.problems import Problem, ProblemCode, Severity
from crew_builder.lists.read.line_parser import read_heading
from crew_builder.lists.read.result import ListError, ListReading, no_cards_error
from crew_builder.lists.read.workbook_worker import send_sheets

_MAX_SECONDS = 3  # a deck's workbook takes a hundredth of this


def unpack_sheets(data: bytes, max_characters: int) -> dict[str, str]:
    """Return each visible sheet as tab-separated text, by name.

    calamine fills in the whole rectangle around a sheet's cells before it can be asked for the size, and
    aborts when memory runs out. A file of 1 KB can ask for gigabytes, so another process opens it.
    """
    context = multiprocessing.get_context("spawn")
    pipe, workers_end = context.Pipe(duplex=False)
    worker = context.Process(target=send_sheets, args=(data, max_characters, workers_end), daemon=True)
    answer: dict[str, str] | str = (
        "This workbook is too big to be a deck list, or is damaged. "
        "Copy the deck's rows to a new one, or paste them."
    )
    with workers_end:
        worker.start()
    try:
        with pipe, contextlib.suppress(EOFError, BrokenPipeError):
            pipe.recv()  # a slow start does not count against the file
            if pipe.poll(_MAX_SECONDS):
                answer = pipe.recv()
    finally:
        worker.kill()
        worker.join()
    if isinstance(answer, str):
        raise ListError(answer)
    return answer


def read_sheets(
    sheets: dict[str, str], read: Callable[[str, str], list[ListReading]], name: str
) -> list[ListReading]:
    """Read the decks on all sheets. `read` takes a text, and a name for a deck with no title."""
    texts = _join_sheets_by_deck(sheets)
    if len(texts) == 1:
        (text,) = texts.values()
        return read(text, name)
    readings: list[ListReading] = []
    refusals: list[str] = []
    for title, text in texts.items():
        try:
            found = read(text, title)
            if not any(reading.deck.known(*Zone) for reading in found):
                raise no_cards_error()
            readings += found
        except ListError as error:
            refusals.append(f"The sheet “{title}” was not read. {error}")
    if not readings:
        raise ListError(refusals[0]) if refusals else no_cards_error()
    warnings = (Problem(ProblemCode.UNREAD_LINE, refusal, severity=Severity.WARNING) for refusal in refusals)
    first, *others = readings
    return [replace(first, problems=(*first.problems, *warnings)), *others]


def _join_sheets_by_deck(sheets: dict[str, str]) -> dict[str, str]:
    """Return each deck's text by title.

    A sheet with a name such as `Sideboard` continues the one before it, under that heading.
    """
    decks: dict[str, list[str]] = {}
    for title, text in sheets.items():
        if not text.strip():
            continue
        heading = read_heading(title)
        # `Deck 2` is a sheet's name, not a heading that announces two cards.
        if heading and heading.size is None and (decks or heading.zone is not Zone.MAIN):
            last_deck = next(reversed(decks), title)
            decks.setdefault(last_deck, []).append(f"{title}\n{text}")
        else:
            decks[title] = [text]
    return {title: "".join(parts) for title, parts in decks.items()}
