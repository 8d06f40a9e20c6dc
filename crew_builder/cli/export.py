"""`export`: write a deck in another program's format, or as a document to print or share."""

import sys
from pathlib import Path

import click

from crew_builder.cli.sources import card_pool, find_deck
from crew_builder.cli.status import print_stderr
from crew_builder.decks.deck import Deck
from crew_builder.errors import CrewError
from crew_builder.files import write_atomically
from crew_builder.lists.read.result import ListReading
from crew_builder.lists.write.formats import WRITERS

_DOCUMENT_FILE_TYPES = {"sheet": "PDF", "proxies": "PDF", "image": "PNG"}


@click.command()
@click.argument("source", metavar="DECK")
@click.option(
    "--to",
    "target",
    type=click.Choice([*WRITERS, *_DOCUMENT_FILE_TYPES], case_sensitive=False),
    default="official",
    show_default=True,
    help="The format to write.",
)
@click.option("-o", "--output", metavar="FILE", default="-", help="Write here, not to standard output.")
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    help="For a sheet or proxies. Remembered.",
)
@click.option("--player", "player_name", metavar="NAME", help="First and last name, for a sheet. Remembered.")
@click.option("--player-id", metavar="ID", help="Melee.gg account or CyberpunkTCG ID. Remembered.")
@click.option("--event", metavar="NAME", default="", help="The event, for a sheet.")
def export(
    source: str,
    target: str,
    output: str,
    paper: str | None,
    player_name: str | None,
    player_id: str | None,
    event: str,
) -> None:
    """Write a deck as a list, a tournament sheet, proxies or an image."""
    if target in _DOCUMENT_FILE_TYPES and _is_terminal(output):
        file_type = _DOCUMENT_FILE_TYPES[target]
        example = f"deck.{file_type.lower()}"
        raise CrewError(f"A terminal cannot show a {file_type}. Name a file, as in -o {example}.")
    reading = find_deck(source, card_pool())
    writer = WRITERS.get(target)
    is_for_tournament = writer.is_for_registration if writer else target == "sheet"
    if is_for_tournament:
        _warn_if_illegal(reading)
    options = {"paper": paper, "player_name": player_name, "player_id": player_id}
    new_settings = {name: value for name, value in options.items() if value is not None}
    data = (
        writer.encode(reading.deck) if writer else _render_document(reading.deck, target, event, new_settings)
    )
    if output == "-":
        click.echo(data, nl=False)
    else:
        write_atomically(Path(output), data)


def _is_terminal(output: str) -> bool:
    if output == "-":
        return bool(sys.stdout and sys.stdout.isatty())
    try:
        if not Path(output).is_char_device():
            return False
        with Path(output).open("wb") as device:
            return device.isatty()
    except OSError:
        return False  # the attempt to write will report the cause


def _warn_if_illegal(reading: ListReading) -> None:
    if errors := reading.verdict().errors:
        print_stderr(
            f"“{reading.deck.name}” is not legal for {reading.deck.format.name}. Exporting it anyway."
        )
        for problem in errors:
            if problem not in reading.problems:  # `find_deck` has printed those
                print_stderr(problem.message)


def _render_document(deck: Deck, target: str, event: str, new_settings: dict[str, str]) -> bytes:
    """Draw a sheet, proxies or an image. A sheet or proxies also saves `new_settings` for next time."""
    from crew_builder.library.settings import load_settings, save_settings
    from crew_builder.system_libraries import require_qt

    require_qt(window=False)
    from crew_builder.render.documents import offscreen, picture, proxies, sheet

    offscreen.start_offscreen()
    if target == "image":
        return picture.deck_png(deck)
    stored, notice = load_settings()
    if notice:
        print_stderr(notice)
    settings = stored.model_copy(update=new_settings)
    if settings != stored:
        try:
            save_settings(settings)
        except CrewError as error:
            print_stderr(str(error))
    if target == "proxies":
        return proxies.proxies_pdf(deck, settings.paper)
    return sheet.sheet_pdf(deck, settings.player_name, settings.player_id, settings.paper, event)
