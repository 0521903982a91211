"""Run one benchmark and print its figures."""

import json
from pkgutil import resolve_name
from typing import Annotated, Literal

import rich
import typer

from spanloom.core.interpreter import tune
from spanloom.core.messages import UserError

Name = Literal[
    "learning",
    "classics",
    "curves",
    "chunks",
    "window",
    "files",
    "records",
    "records_window",
    "tagging",
    "links",
    "audit",
    "kills",
    "holdups",
    "gestures",
    "preset",
    "encoder",
    "encoder_words",
    "encoder_runtime",
    "encoder_window",
]


def main(name: Name, as_json: Annotated[bool, typer.Option("--json")] = False) -> None:
    """Run the benchmark NAME. docs/benchmarks.md says what each measures."""
    tune()
    try:
        figures = resolve_name(f"benchmarks.{name}:measure")()
    except UserError as error:
        raise SystemExit(str(error)) from None
    if as_json:
        print(json.dumps(figures))
    else:
        rich.print_json(data=figures)


if __name__ == "__main__":
    typer.run(main)
