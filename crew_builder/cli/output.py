"""Printing to standard output. Players' text is always shown as it is, never run as markup or escapes."""

import json
import os
import re
import sys
from collections.abc import Iterable, Sequence
from itertools import zip_longest

import click

from crew_builder.plain_text import CONTROL_CHARACTER, blank_out_controls

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")


def styled(text: str, color: str | None = None, *, bold: bool = False, dim: bool = False) -> str:
    """Make text safe to print, and style it if the output is a terminal and NO_COLOR is not set."""
    if not _is_terminal() or os.environ.get("NO_COLOR"):
        return blank_out_controls(text)
    return click.style(blank_out_controls(text), fg=color, bold=bold or None, dim=dim or None)


def print_json(value: object) -> None:
    """Print a value as one line of JSON, with control characters escaped."""
    text = json.dumps(value, ensure_ascii=False)
    if not text.isprintable():
        text = re.sub(CONTROL_CHARACTER, lambda control: f"\\u{ord(control[0]):04x}", text)
    click.echo(text)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Print rows in aligned columns under their headings."""
    headings, *cells = [list(map(blank_out_controls, row)) for row in (headings, *rows)]
    lines = _table_for_terminal(headings, cells) if _is_terminal() else _table_for_pipe([headings, *cells])
    click.echo("\n".join(line.rstrip() for line in lines))


def _table_for_pipe(rows: Sequence[Sequence[str]]) -> list[str]:
    """Lay out a table with each row on one line, so that tools such as grep can read it."""
    from rich.cells import cell_len, set_cell_size

    widths = [max(map(cell_len, column)) for column in zip_longest(*rows, fillvalue="")]
    return ["  ".join(map(set_cell_size, row, widths)) for row in rows]


def _table_for_terminal(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> list[str]:
    """Lay out a table whose long cells wrap to fit the terminal's width."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False)
    for heading in headings:
        table.add_column(heading, overflow="fold")
    for row in rows:
        table.add_row(*map(Text, row))
    console = Console()
    with console.capture() as drawn:
        console.print(table)
    return drawn.get().splitlines()


def _is_terminal() -> bool:
    return bool(sys.stdout and sys.stdout.isatty())
