"""Opening the window from the command line."""

from pathlib import Path

from crew_builder.cli.status import UNUSABLE, complain
from crew_builder.errors import CrewError


def open_window(files: list[Path]) -> int:
    try:
        from crew_builder.ui.app import run

        return run(files)
    except ImportError as error:
        complain(f"The window cannot start, because a library did not load: {error}.")
    except CrewError as error:
        complain(str(error))
    except KeyboardInterrupt:
        complain("Interrupted.")
    return UNUSABLE
