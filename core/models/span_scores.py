"""What a model makes of any stretch of one document, so that an editor can ask without waiting."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from spanloom.core.text.spans import Suggestion
from spanloom.core.text.tokens import Tokens

LONGEST = 20_000
"""Characters. A longer document has none, as they are sent again after each edit."""

_FIRST, _INNER, _LAST, _ONLY = range(4)  # a token's places in a span


@dataclass(frozen=True, slots=True, eq=False)
class SpanScores:
    tokens: Tokens
    labels: tuple[str, ...]
    emissions: NDArray[np.float32]  # tokens × labels × places
    transitions: NDArray[np.float32]  # labels × places × places

    def readings(self, start: int, end: int) -> list[Suggestion]:
        """The stretch under each label, the likeliest first, with its chance given that it is a span."""
        tokens = np.array(self.tokens.touching(start, end), np.intp)
        if not len(tokens) or not self.labels:
            return []
        places = np.array([_FIRST, *[_INNER] * (len(tokens) - 2), _LAST] if len(tokens) > 1 else [_ONLY])
        scores = self.emissions[tokens, :, places].sum(axis=0)
        scores += self.transitions[:, places[:-1], places[1:]].sum(axis=1)
        chances = np.exp(scores - scores.max())
        chances /= chances.sum()
        return [Suggestion(start, end, self.labels[at], float(chances[at])) for at in np.argsort(-chances)]
