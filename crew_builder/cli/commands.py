"""The table of commands. Each one's module is imported only when it is called."""

import gc
import os.path
import sys
from importlib import import_module
from pathlib import Path

import click

from crew_builder import __version__

_COMMANDS = {
    "check": "check:check",
    "cards": "cards:cards",
    "import": "library:import_decks",
    "decks": "library:decks",
    "backups": "backups:backups",
    "export": "export:export",
    "diff": "comparing:diff",
    "history": "comparing:history",
    "hand": "hand:hand",
    "odds": "odds:odds",
    "economy": "economy:economy",
    "legends": "legends:legends",
    "goldfish": "goldfish:goldfish",
    "ask": "ask:ask",
    "update": "update:update",
}
_TAKE_MANY_FILES = ("check", "import")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        module, function = _COMMANDS[cmd_name].split(":")
        command: click.Command = getattr(import_module(f"crew_builder.cli.{module}"), function)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if sys.platform == "win32" and (args[0] in _TAKE_MANY_FILES or args[0] not in _COMMANDS):
            from crew_builder.cli.wildcards import expand_wildcards

            args = expand_wildcards(args)
        if args[0] in _COMMANDS:
            return super().resolve_command(ctx, args)
        if os.path.isfile(args[0]):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
            return "", _window, args
        from difflib import get_close_matches

        close = get_close_matches(args[0].lower(), _COMMANDS, n=1)
        hint = f" Did you mean “{close[0]}”?" if close else ""
        raise click.UsageError(f"“{args[0]}” is not a command or a file.{hint}", ctx)


@click.command()
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
def _window(files: tuple[Path, ...]) -> int:
    """Open the window and import these deck lists."""
    from crew_builder.cli.window import open_window

    return open_window(list(files))


@click.group(
    cls=_Commands,
    subcommand_metavar="[FILE... | COMMAND [ARGS]...]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, message="Crew Builder %(version)s")
def commands() -> None:
    """A deck builder for the Cyberpunk Trading Card Game.

    With no command it opens the window, and imports any FILE. A DECK is a deck list's file, - for
    standard input, or the name or id of a deck in the library.
    """
    # click calls this once the command is imported. What it does next may run long.
    gc.freeze()
    gc.enable()
