"""Vectors for one cutting of a text, from those of another."""

import numpy as np
from numpy.typing import NDArray

from spanloom.core.text.tokens import Tokens


def pooled(vectors: NDArray[np.int16 | np.float32], pieces: Tokens, tokens: Tokens) -> NDArray[np.float32]:
    """For each token, the mean of the vectors of the pieces that overlap it; zeros if none does."""
    firsts, stops = pieces.ends.searchsorted(tokens.starts, "right"), pieces.starts.searchsorted(tokens.ends)
    counts = (stops - firsts).clip(0)
    sums = np.zeros((len(tokens), vectors.shape[1]), np.float32)
    for step in range(counts.max(initial=0)):
        longer = np.flatnonzero(counts > step)
        sums[longer] += vectors[firsts[longer] + step]
    sums /= counts.clip(1)[:, None]
    return sums
