"""What the commands show in a terminal: progress on standard error, and results on standard output."""

import io
import json
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from spanloom.core.messages import Message, Progress

if TYPE_CHECKING:
    from spanloom.core.models.base import Findings

_PATIENCE = 0.5  # seconds before a job shows its progress
_LOG_EVERY = 10  # seconds between lines, where standard error is no terminal


def prepare() -> None:
    """UTF-8 whatever the console's code page."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


@contextmanager
def progress(title: str) -> Iterator[Progress]:
    terminal = sys.stderr.isatty()
    due, bar = time.monotonic() + (_PATIENCE if terminal else _LOG_EVERY), None

    def report(fraction: float) -> None:
        nonlocal due, bar
        if bar:
            bar.update(bar.task_ids[0], completed=fraction)
        elif time.monotonic() > due and terminal:
            import rich.console
            import rich.progress

            bar = rich.progress.Progress(
                console=rich.console.Console(stderr=True), transient=True, redirect_stdout=False
            )
            stack.enter_context(bar).add_task(title, total=1, completed=fraction)  # type: ignore[arg-type]
        elif time.monotonic() > due:
            due = time.monotonic() + _LOG_EVERY
            print(f"{title}: {fraction:.0%}", file=sys.stderr)

    with ExitStack() as stack:
        yield report


def remark(notes: Sequence[Message]) -> None:
    for note in notes:
        print(note, file=sys.stderr)


def show(value: object, tables: Sequence["Findings"], as_json: bool) -> None:
    if as_json:
        print(json.dumps(value, ensure_ascii=False))
        return
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    console = Console(width=None if sys.stdout.isatty() else 200)
    for findings in tables:
        table = Table(title=Text(str(findings.title)), title_justify="left", box=box.SIMPLE_HEAD)
        for at, header in enumerate(findings.headers):
            numeric = any(isinstance(row[at], int | float) for row in findings.rows)
            table.add_column(Text(str(header)), justify="right" if numeric else "left")
        for row in findings.rows:
            table.add_row(
                *(Text(str(cell) if isinstance(cell, str | Message) else f"{cell:,}") for cell in row)
            )
        console.print(table)
