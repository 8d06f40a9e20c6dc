"""Opening the window from the command line."""

import sys
from pathlib import Path

from crew_builder.cli.status import UNUSABLE, print_stderr
from crew_builder.error_log import log_exception, log_text
from crew_builder.errors import CrewError


def open_window(files: list[Path]) -> int:
    """Run the window, importing these files, and return the exit status."""
    try:
        from crew_builder.ui.app import run

        return run(files)
    except ImportError as error:
        _report_without_qt(
            f"The window cannot start, because a library did not load: {error}; {log_exception(error)}."
        )
    except CrewError as error:
        log_text(str(error))  # started from a menu, the program has no terminal to say it on
        print_stderr(str(error))
    except KeyboardInterrupt:
        print_stderr("Interrupted.")
    except Exception as error:
        _report_without_qt(f"Crew Builder has a fault, and stopped; {log_exception(error)}.")
    return UNUSABLE


def _report_without_qt(sentence: str) -> None:
    """Print a message or, on Windows with no console, show it in a system message box."""
    print_stderr(sentence)
    if sys.platform == "win32" and not sys.stderr:
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, sentence, "Crew Builder", 0)
