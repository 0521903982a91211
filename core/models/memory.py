"""Refusing a model that would not fit, before it starts."""

import psutil

from spanloom.core.messages import UserError


def require_memory(size: int) -> None:
    """Raise unless `size` more bytes are free. Swapping, or being killed for them, would explain nothing."""
    free = psutil.virtual_memory().available
    if size > free:
        raise UserError(
            "This model needs about {needed} GB of memory for these labels and documents, and {free} GB "
            "is free. Choose a lighter model such as hmm, merge rare labels, or close other programs.",
            needed=round(size / 1e9, 1),
            free=round(free / 1e9, 1),
        )
