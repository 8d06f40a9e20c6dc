"""The table of commands, and choosing one from the arguments.

Each command has a function that imports it, so that a call pays only for the command that it runs.
"""

import gc
import os.path
import sys
from pathlib import Path

import click

from crew_builder import __version__


def _load_check() -> click.Command:
    from crew_builder.cli.check import check

    return check


def _load_cards() -> click.Command:
    from crew_builder.cli.cards import cards

    return cards


def _load_import() -> click.Command:
    from crew_builder.cli.import_ import import_decks

    return import_decks


def _load_decks() -> click.Command:
    from crew_builder.cli.decks import decks

    return decks


def _load_backups() -> click.Command:
    from crew_builder.cli.backups import backups

    return backups


def _load_export() -> click.Command:
    from crew_builder.cli.export import export

    return export


def _load_diff() -> click.Command:
    from crew_builder.cli.diff import diff

    return diff


def _load_history() -> click.Command:
    from crew_builder.cli.history import history

    return history


def _load_hand() -> click.Command:
    from crew_builder.cli.hand import hand

    return hand


def _load_mulligan() -> click.Command:
    from crew_builder.cli.mulligan import mulligan

    return mulligan


def _load_odds() -> click.Command:
    from crew_builder.cli.odds import odds

    return odds


def _load_economy() -> click.Command:
    from crew_builder.cli.economy import economy

    return economy


def _load_legends() -> click.Command:
    from crew_builder.cli.legends import legends

    return legends


def _load_goldfish() -> click.Command:
    from crew_builder.cli.goldfish import goldfish

    return goldfish


def _load_ask() -> click.Command:
    from crew_builder.cli.ask import ask

    return ask


def _load_update() -> click.Command:
    from crew_builder.cli.update import update

    return update


# In the order in which --help lists them.
_COMMANDS = {
    "check": _load_check,
    "cards": _load_cards,
    "import": _load_import,
    "decks": _load_decks,
    "backups": _load_backups,
    "export": _load_export,
    "diff": _load_diff,
    "history": _load_history,
    "hand": _load_hand,
    "mulligan": _load_mulligan,
    "odds": _load_odds,
    "economy": _load_economy,
    "legends": _load_legends,
    "goldfish": _load_goldfish,
    "ask": _load_ask,
    "update": _load_update,
}
_COMMANDS_TAKING_MANY_FILES = ("check", "import")


class _LazyCommandGroup(click.Group):
    """A group that imports a command when it is called, and opens the window if given files instead."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        load_command = _COMMANDS[cmd_name]
        return load_command()

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if sys.platform == "win32" and (args[0] in _COMMANDS_TAKING_MANY_FILES or args[0] not in _COMMANDS):
            from crew_builder.cli.wildcards import expand_wildcards

            args = expand_wildcards(args)
        if args[0] in _COMMANDS:
            return super().resolve_command(ctx, args)
        if os.path.isfile(args[0]):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
            return "", _open_files_in_window, args
        from difflib import get_close_matches

        close = get_close_matches(args[0].lower(), _COMMANDS, n=1)
        hint = f" Did you mean “{close[0]}”?" if close else ""
        raise click.UsageError(f"“{args[0]}” is not a command or a file.{hint}", ctx)


@click.command("window")
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
def _open_files_in_window(files: tuple[Path, ...]) -> int:
    """Open the window and import these deck lists."""
    from crew_builder.cli.window import open_window

    return open_window(list(files))


@click.group(
    cls=_LazyCommandGroup,
    subcommand_metavar="[FILE... | COMMAND [ARGS]...]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, message="Crew Builder %(version)s")
def commands() -> None:
    """A deck builder for the Cyberpunk Trading Card Game.

    With no command it opens the window, and imports any FILE. A DECK is a deck list's file, - for
    standard input, or the name or id of a deck in the library.
    """
    # click calls this after importing the command and before running it. `main` turned garbage
    # collection off for the imports, and a command that runs for long needs it back.
    gc.freeze()
    gc.enable()
