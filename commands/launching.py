"""Commands that open the window."""

import os
import signal
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument

from spanloom.commands.shared import (
    ProjectFile,
    open_project,
)
from spanloom.commands.stopping import STOPS
from spanloom.core.messages import UserError


def window(context: typer.Context) -> None:
    """Label text while a CRF learns from you. With no command, open the window."""
    if not context.invoked_subcommand:
        _launch(None)


def open_(project: ProjectFile) -> None:
    """Open a project in the window."""
    open_project(project).close()  # a file that is no project is refused here, on the console
    _launch(project)


def demo(name: Annotated[Literal["vi", "zh", "links"], Argument()] = "vi") -> None:
    """Open a ready project in the window."""
    from spanloom.db.operations.demo import demo_project

    _launch(demo_project(name))


def _launch(project: Path | None) -> None:
    if sys.platform == "linux" and not any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    ):
        raise UserError(
            "There is no display for the window. `spanloom --help` lists the commands, which need none."
        )
    from spanloom.gui.shell.app import launch

    for number in STOPS:  # Qt's loop would swallow what a handler raises
        if callable(signal.getsignal(number)):
            signal.signal(number, signal.SIG_DFL)
    sys.exit(launch(project))
