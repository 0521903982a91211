"""A model's name for a label that the project has deleted, or merged into another: its heir."""

from spanloom.core.setup import GONE


def retired(key: object, heir: str | None = None) -> str:
    """`key` tells it from the model's other retired labels."""
    return f"{GONE}{key}{GONE}{heir}" if heir else f"{GONE}{key}"


def suggested_as(label: str) -> str | None:
    """The label itself, its heir, or None if it has gone without one."""
    if not label.startswith(GONE):
        return label
    return label.removeprefix(GONE).partition(GONE)[2] or None
