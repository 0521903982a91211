"""Maximum matching: the longest dictionary word from the left, or from the right."""

import numpy as np
from numpy.typing import NDArray

from spanloom.core.compiled import kernel
from spanloom.core.features.batch import Batch
from spanloom.core.models.decoding.lattice import Decoding
from spanloom.core.models.decoding.marginals import decode_path
from spanloom.core.models.decoding.tagset import Candidates
from spanloom.core.models.dictionary.vocabulary import Dictionary
from spanloom.core.text.tokens import Offsets

# Matching has no probabilities, so these only rank its words; calibration then fits them to the documents.
_DISPUTED, _UNKNOWN, _SINGLE, _AGREED = 0.5, 0.15, 0.7, 0.95


class ForwardMatch(Dictionary):
    backwards = False

    def decode(self, batch: Batch) -> Decoding:
        firsts, stops, rows = self.occurrences(batch)
        size, lengths = len(batch), stops - firsts
        forward, backward = _longest(firsts, lengths, size), _longest(size - stops, lengths, size)
        chosen, found = backward if self.backwards else forward, forward | backward
        probabilities = np.select(
            [rows == 0, forward != backward, lengths == 1], [_UNKNOWN, _DISPUTED, _SINGLE], _AGREED
        )
        spans = Candidates(firsts, stops, np.zeros_like(firsts), probabilities)
        confidences = probabilities[chosen].repeat(lengths[chosen]).astype(np.float32)
        return decode_path(batch, spans.where(found), chosen[found], confidences)


class BackwardMatch(ForwardMatch):
    backwards = True


@kernel
def _longest(places: Offsets, lengths: Offsets, size: int) -> NDArray[np.bool_]:
    """Take the longest word at place 0, then the longest at the place after it, and so on."""
    best, chosen = np.full(size, -1), np.zeros(len(places), np.bool_)
    for word, place in enumerate(places):
        if best[place] < 0 or lengths[word] > lengths[best[place]]:
            best[place] = word
    place = 0
    while place < size:
        chosen[best[place]] = True
        place += lengths[best[place]]
    return chosen
