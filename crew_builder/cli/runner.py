"""Running one command so that every failure ends as a sentence and an exit status."""

import contextlib
import io
import os
import sys

from crew_builder.cli.status import DONE, UNUSABLE, print_stderr
from crew_builder.errors import CrewError


def run(arguments: list[str]) -> int:
    """Run the command that the arguments name, and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    if sys.platform == "win32":  # the classic console prints colour codes raw until it is told to obey them
        import colorama

        colorama.just_fix_windows_console()
    try:
        return _invoke(arguments)
    except CrewError as error:
        print_stderr(str(error))
    except KeyboardInterrupt:
        print_stderr("Interrupted.")
    except OSError as error:
        _drop_unwritten_output()
        closed = isinstance(error, BrokenPipeError)
        print_stderr("The output was closed before it was all written." if closed else f"Stopped: {error}.")
    except Exception as error:
        from crew_builder.error_log import log_exception

        print_stderr(f"Crew Builder has a fault, and stopped; {log_exception(error)}.")
    return UNUSABLE


def _invoke(arguments: list[str]) -> int:
    import click

    from crew_builder.cli.commands import commands

    # click's own `main` would exit 1, which here means "not legal", on a closed pipe or Ctrl+C.
    try:
        with commands.make_context("crew-builder", arguments) as context:
            return commands.invoke(context) or DONE
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "crew-builder"
        raise CrewError(f"{error.format_message()} See “{command} --help”.") from error


def _drop_unwritten_output() -> None:
    """Discard output that cannot be written, or Python would report the same failure again at exit."""
    try:
        sys.stdout.flush()
    except OSError:
        with contextlib.suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
