"""Standard output. Players' text is shown, and never obeyed as markup or escapes."""

import json
import os
import re
import sys
from collections.abc import Iterable, Sequence

import click

from crew_builder.cli.status import CONTROLS, plain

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
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False)
    for heading in headings:
        table.add_column(heading, overflow="fold")
    for row in rows:
        table.add_row(*(Text(plain(cell)) for cell in row))
    # In a pipe each row stays on one line, for grep.
    console = Console(width=None if _is_terminal() else 10_000)
    with console.capture() as drawn:
        console.print(table)
    click.echo("\n".join(line.rstrip() for line in drawn.get().splitlines()))


def _is_terminal() -> bool:
    return bool(sys.stdout and sys.stdout.isatty())
