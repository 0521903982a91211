"""What the lower layers tell a user: notes, errors and progress.

A message keeps its English template apart from its values, so the window can translate it.
"""

from collections.abc import Callable
from typing import Any


class Message:
    """A sentence for the user: `Message("Imported {count} documents.", count=3)`."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, translate: Callable[[str], str] = str, fill: Callable[..., str] = str.format) -> str:
        values = {name: _rendered(value, translate, fill) for name, value in self.values.items()}
        return fill(translate(self.template), **values)

    def to_json(self) -> list[Any]:
        values = {
            name: one.to_json() if isinstance(one, Message) else one for name, one in self.values.items()
        }
        return [self.template, values]

    @staticmethod
    def from_json(saved: list[Any]) -> "Message":
        values = {
            name: Message.from_json(one) if isinstance(one, list) else one for name, one in saved[1].items()
        }
        return Message(saved[0], **values)

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.render()!r})"


def _rendered(value: object, translate: Callable[[str], str], fill: Callable[..., str]) -> object:
    """A value may be a message itself, or a tuple of them with a line for each."""
    if isinstance(value, tuple):
        return "\n".join(message.render(translate, fill) for message in value)
    return value.render(translate, fill) if isinstance(value, Message) else value


class UserError(Message, Exception):
    """A fault in the input or the environment, not a bug. It gives the value, the rule and the remedy."""


Progress = Callable[[float], None]
"""Takes the fraction of a job that is finished. It may raise, to cancel the job."""


def silent(fraction: float) -> None:
    """The progress of a job that nobody watches."""


def part(progress: Progress, start: float, end: float) -> Progress:
    """The progress of a step that takes the whole job from `start` to `end`."""
    return lambda fraction: progress(start + fraction * (end - start))
