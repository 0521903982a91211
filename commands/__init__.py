"""The command line. Each command imports what it needs, so that `--help` answers at once."""

from collections.abc import Callable

import typer

from spanloom.commands import files, launching, learning, projects, review

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(launching.window)

_COMMANDS: dict[str, Callable[..., None]] = {
    "open": launching.open_,
    "demo": launching.demo,
    "new": projects.new,
    "import": files.import_,
    "rule": projects.rule,
    "train": learning.train,
    "fetch-encoder": projects.fetch_encoder,
    "tag": files.tag,
    "export": files.export,
    "evaluate": learning.evaluate,
    "simulate": learning.simulate,
    "audit": review.audit,
    "hand-out": review.hand_out,
    "agreement": review.agreement,
    "new-words": learning.new_words,
    "check": projects.check,
    "restore": projects.restore,
}
for _name, _command in _COMMANDS.items():
    app.command(_name)(_command)
