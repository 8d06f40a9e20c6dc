"""Opening the window from the command line."""

import sys
from pathlib import Path

from crew_builder.cli.status import UNUSABLE, complain
from crew_builder.error_log import log, log_fault
from crew_builder.errors import CrewError


def open_window(files: list[Path]) -> int:
    try:
        from crew_builder.ui.app import run

        return run(files)
    except ImportError as error:
        _tell(f"The window cannot start, because a library did not load: {error}; {log_fault(error)}.")
    except CrewError as error:
        log(str(error))  # started from a menu, the program has no terminal to say it on
        complain(str(error))
    except KeyboardInterrupt:
        complain("Interrupted.")
    except Exception as error:
        _tell(f"Crew Builder has a fault, and stopped; {log_fault(error)}.")
    return UNUSABLE


def _tell(sentence: str) -> None:
    """For when Qt cannot show a message."""
    complain(sentence)
    if sys.platform == "win32" and not sys.stderr:
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, sentence, "Crew Builder", 0)
