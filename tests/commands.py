"""Running a command as a user would, but in this process."""

import json
from contextlib import redirect_stdout
from io import StringIO

from spanloom.commands import app


def spanloom(*arguments):
    """What the command printed. Bad input raises its UserError."""
    with redirect_stdout(printed := StringIO()):
        app([str(argument) for argument in arguments], standalone_mode=False)
    return printed.getvalue()


def spanloom_json(*arguments):
    return json.loads(spanloom(*arguments, "--json"))


def write_rows(path, rows):
    path.write_text("".join(f"{json.dumps(row, ensure_ascii=False)}\n" for row in rows), "utf-8")
    return path
