"""Models as the window names them. Commands know each by its id."""

from spanloom.core.messages import Message
from spanloom.core.models import MODELS
from spanloom.gui.shell.language import say
from spanloom.gui.widgets.plain import tooltip


def model_title(name: str) -> str:
    return say(MODELS[name].title) if name in MODELS else name


def model_title_and_id(name: str) -> str:
    return f"{model_title(name)} ({name})"


def model_tooltip(name: str) -> str:
    command = Message("In commands: --model {name}", name=name)
    return tooltip(f"{say(MODELS[name].summary)}\n{say(command)}")
