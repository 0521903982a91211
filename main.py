"""The entry points: `spanloom`, `spanloom-window`, and `python main.py` in a checkout."""

import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path


def run() -> None:
    from spanloom.commands import app, console
    from spanloom.commands.stopping import stoppable
    from spanloom.core.interpreter import tune
    from spanloom.core.messages import UserError

    tune()
    console.prepare()
    try:
        with stoppable():
            # On Windows, Click would take a pattern such as [0-9]* for the names of files.
            app(prog_name="spanloom", windows_expand_args=False)
    except UserError as error:
        sys.exit(f"Error: {error}")


def run_window() -> None:
    """The window alone, on a project if one is named. Windows starts this with no console."""
    from spanloom.core.interpreter import tune

    tune()
    from spanloom.gui.shell.app import launch

    sys.exit(launch(Path(sys.argv[1]) if sys.argv[1:] else None))


def _import_checkout() -> None:
    """Make this folder the package `spanloom`, whatever its own name."""
    spec = spec_from_file_location("spanloom", Path(__file__).with_name("__init__.py"))
    assert spec and spec.loader
    sys.modules["spanloom"] = package = module_from_spec(spec)
    spec.loader.exec_module(package)


if not __package__:  # run as a script, or as the first module of that script's child process
    _import_checkout()
if __name__ == "__main__":
    run()
