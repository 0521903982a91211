"""Saying what it takes to get an encoder, before anyone agrees to it."""

from pathlib import Path

from spanloom.core.encoders.catalogue import HUB, installed, known, short_name
from spanloom.core.messages import Message
from spanloom.gui.shell.language import say


def what_it_takes(source: str) -> str:
    name, default = short_name(source), known(source)
    if installed(source):
        return say(Message("{name}, which is on this machine", name=name))
    if default:
        return say(
            Message(
                "{name}: one download of {size:,} MB from {hub}", name=name, size=default.megabytes, hub=HUB
            )
        )
    if Path(source).is_absolute():
        return say(Message("the folder {name}", name=source))
    return say(Message("{name}: one download from {hub}", name=name, hub=HUB))
