"""Keeping an output off the files that are being read."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from spanloom.core.formats.brat import text_file
from spanloom.core.io.report import Report
from spanloom.core.io.source import Source
from spanloom.core.messages import UserError


def refuse_input(output: Path, *inputs: Path) -> None:
    """Files are compared, rather than names, since a link or another case may lead to the same one."""
    if not os.path.lexists(output):
        return
    for file in (file for input in inputs for file in _files_of(input)):
        with suppress(OSError):
            if output.samefile(file):
                raise UserError(
                    "{path} is being read, and would be overwritten. Choose another output.", path=output
                )


def _files_of(input: Path) -> Iterator[Path]:
    yield input
    for folder, _, names in os.walk(input):
        yield from (Path(folder, name) for name in names)
    with suppress(UserError, OSError):  # the reading proper will name the fault
        if input.is_file() and text_file(Source(input, Report())):
            yield from (input.with_suffix(".txt"), input.with_suffix(".ann"), input.with_name("visual.conf"))
