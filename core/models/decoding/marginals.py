"""Spans and their probabilities from a path and its marginals, for models with a decoder of their own."""

import numpy as np
from numpy.typing import NDArray

from spanloom.core.compiled import kernel
from spanloom.core.features.batch import Batch
from spanloom.core.models.decoding.lattice import LIKELY, Decoding
from spanloom.core.models.decoding.tagset import Candidates, Tagset
from spanloom.core.models.decoding.trellis import Floats, Integers


def decode_marginals(tagset: Tagset, batch: Batch, path: Integers, marginals: Floats) -> Decoding:
    """The path's spans and the likely others. A span is as sure as its least sure token."""
    begins = tagset.opens & (tagset.label_of >= 0)
    found = _runs(path, marginals, begins, tagset.onward)
    firsts, stops, tags, on_path = found[:, :4].T.astype(np.int64)
    spans = Candidates(firsts, stops, tagset.label_of[tags], found[:, 4])
    return decode_path(batch, spans, on_path > 0, marginals[np.arange(len(path)), path])


def decode_path(
    batch: Batch, spans: Candidates, on_path: NDArray[np.bool_], path_marginals: Floats
) -> Decoding:
    """A decoding that is as probable as all its tokens' tags together."""
    log_p = np.r_[0, np.log(path_marginals.clip(1e-9, 1)).cumsum(dtype=np.float64)]
    return Decoding(spans, on_path, path_marginals, np.diff(log_p[batch.bounds]))


@kernel
def _runs(
    path: Integers, marginals: Floats, begins: NDArray[np.bool_], onward: Integers
) -> NDArray[np.float64]:
    """List (first, stop, opening tag, on the path, probability), for tags that mark where a span ends."""
    found, count = np.empty((len(path) + 16, 5)), 0
    for first in range(len(path)):
        for tag in range(len(begins)):
            probability, on_path = marginals[first, tag], path[first] == tag
            if not ((probability >= LIKELY or on_path) and begins[tag]):
                continue
            inner, closing = onward[tag, 0], onward[tag, 1]
            last = first + (inner >= 0)
            while last < len(path) and (on_path or probability >= LIKELY):
                end = closing if inner >= 0 else tag
                whole, chosen = min(probability, marginals[last, end]), on_path and path[last] == end
                if chosen or whole >= LIKELY:
                    if count == len(found):
                        found = np.concatenate((found, found))
                    found[count, 0], found[count, 1], found[count, 2] = first, last + 1, tag
                    found[count, 3], found[count, 4], count = chosen, whole, count + 1
                if inner < 0:
                    break
                probability, on_path = (
                    min(probability, marginals[last, inner]),
                    on_path and path[last] == inner,
                )
                last += 1
    return found[:count]
