"""Unpacking a workbook's sheets into tab-separated text. This runs in a process of its own."""

import contextlib
import csv
import io
import os
import sys
from multiprocessing.connection import Connection

_MAX_MEMORY = 256 * 2**20  # bytes


def send_sheets(data: bytes, max_characters: int, pipe: Connection) -> None:
    """Send None on starting, then either each visible sheet's text by name or an error message.

    Past a limit, the process ends with no answer.
    """
    from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetVisibleEnum

    _limit_memory()
    pipe.send(None)
    sheets: dict[str, str] = {}
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for sheet in workbook.sheets_metadata:
            if sheet.visible != SheetVisibleEnum.Visible:
                continue
            text = io.StringIO()
            cells = workbook.get_sheet_by_name(sheet.name, load_merged_cells=False)
            # Starting at A1 keeps the row numbers that the player sees.
            for row in cells.to_python(skip_empty_area=False):
                csv.writer(text, delimiter="\t").writerow(map(_cell_text, row))
                if text.tell() > max_characters:
                    return
            max_characters -= text.tell()
            sheets[sheet.name] = text.getvalue()
    except PasswordError:
        pipe.send("This workbook has a password. Save a copy without one.")
    except CalamineError:
        pipe.send("This is not a workbook that can be read: it is damaged, too big or another kind of file.")
    else:
        pipe.send(sheets)


def _cell_text(value: object) -> str:
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)


def _limit_memory() -> None:
    """Limit this process's memory, which only Linux enforces, and silence its error output.

    The parent process explains any failure to the player.
    """
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with contextlib.suppress(ValueError):  # a lower limit is in force already
            resource.setrlimit(resource.RLIMIT_DATA, (_MAX_MEMORY, _MAX_MEMORY))
