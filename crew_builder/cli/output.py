"""Standard output. Players' text is shown, and never obeyed as markup or escapes."""

import json
import os
import re
import sys
from collections.abc import Iterable, Sequence
from itertools import zip_longest

import click

from crew_builder.cli.status import plain
from crew_builder.plain_text import CONTROLS

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")


def styled(text: str, color: str | None = None, *, bold: bool = False, dim: bool = False) -> str:
    """Plain text, in colour where the output is a terminal that wants it."""
    if not _is_terminal() or os.environ.get("NO_COLOR"):
        return plain(text)
    return click.style(plain(text), fg=color, bold=bold or None, dim=dim or None)


def say_json(value: object) -> None:
    """One line."""
    text = json.dumps(value, ensure_ascii=False)
    if not text.isprintable():
        text = re.sub(CONTROLS, lambda control: f"\\u{ord(control[0]):04x}", text)
    click.echo(text)


def say_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    headings, *cells = [list(map(plain, row)) for row in (headings, *rows)]
    lines = _fitted(headings, cells) if _is_terminal() else _padded([headings, *cells])
    click.echo("\n".join(line.rstrip() for line in lines))


def _padded(rows: Sequence[Sequence[str]]) -> list[str]:
    """In a pipe each row stays on one line, for grep."""
    from rich.cells import cell_len, set_cell_size

    widths = [max(map(cell_len, column)) for column in zip_longest(*rows, fillvalue="")]
    return ["  ".join(map(set_cell_size, row, widths)) for row in rows]


def _fitted(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> list[str]:
    """Long cells fold to the terminal's width."""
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
