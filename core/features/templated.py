"""The features of a CRF++ template. As there, a feature is the whole expanded line."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from spanloom.core.features.batch import Batch, distinct, hash_strings
from spanloom.core.features.index import Index, Keys
from spanloom.core.messages import Message, UserError
from spanloom.core.setup import Setup
from spanloom.core.text.template import UnigramLine, parse_template

_SEPARATOR = re.compile(r"[ \t\r\n]")
_Cells = tuple[list[str], NDArray[np.int32]]  # a column's distinct cells, and each token's place among them


class Templated:
    def __init__(self, text: str) -> None:
        self.template = parse_template(text)
        self.names: list[str] = []  # of the features seen in training, for CRF++'s text model
        self._named = Index(np.zeros(0, np.uint64))

    def keys(self, batch: Batch, learning: bool = False) -> Keys:
        keys = np.empty((len(batch), len(self.template.unigrams)), np.uint64)
        for at, (names, ids) in enumerate(self._expanded(batch)):
            hashes = hash_strings(names)
            keys[:, at] = hashes[ids]
            if learning:
                known = len(self._named)
                rows, firsts = np.unique(self._named.add(hashes), return_index=True)
                self.names += map(names.__getitem__, firsts[rows >= known].tolist())
        return keys

    def describe(
        self, batch: Batch, tokens: NDArray[np.intp], templates: NDArray[np.intp], span: range | None = None
    ) -> list[Message]:
        expanded = list(self._expanded(batch))
        names = [expanded[at][0][expanded[at][1][token]] for token, at in zip(tokens, templates, strict=True)]
        return [Message("the template feature {name}", name=name) for name in names]

    def save(self) -> dict[str, Any]:
        return {"names": "\n".join(self.names)}

    @classmethod
    def load(cls, setup: Setup, saved: Mapping[str, Any]) -> Self:
        assert setup.template
        features = cls(setup.template.text)
        features.names = saved["names"].split("\n") if saved["names"] else []
        features._named = Index(hash_strings(features.names))
        return features

    def _expanded(self, batch: Batch) -> Iterator[tuple[list[str], NDArray[np.int32]]]:
        """For each U line, its distinct expansions and each token's place among them."""
        columns = [_column(batch, column) for column in range(self.template.columns)]
        lengths, position = np.diff(batch.bounds), np.arange(len(batch))
        since, left = (
            position - batch.bounds[:-1].repeat(lengths),
            batch.bounds[1:].repeat(lengths) - position,
        )
        for unigram in self.template.unigrams:
            yield _expand(unigram, columns, since, left)


def _column(batch: Batch, column: int) -> _Cells:
    """The cells of a column, followed by CRF++'s names for the places outside a sequence."""
    words, ids = batch.words, batch.ids
    if column:
        cells: list[str] = []
        for document, length in zip(batch.documents, np.diff(batch.bounds), strict=True):
            extras = document.given.extras if document.given else ()
            if length and (len(extras) < column or len(extras[column - 1]) != length):
                raise UserError(
                    "The template reads column {column}, which “{text}” does not have for every token. "
                    "Use a column file that has it, or change the template.",
                    column=column,
                    text=document.text[:40],
                )
            cells += extras[column - 1] if length else ()
        ids, firsts = distinct(hash_strings(cells))
        words = [cells[first] for first in firsts]
    outside = [f"_B{distance:+}" for distance in range(-8, 9)]
    return [_SEPARATOR.sub("_", word) for word in words] + outside, ids


def _expand(
    unigram: UnigramLine, columns: list[_Cells], since: NDArray[np.int64], left: NDArray[np.int64]
) -> _Cells:
    picks, combined = [], np.ones(len(since), np.uint64)
    for row, column in unigram.cells:
        cells, ids = columns[column]
        beyond = np.minimum(since + row, 0) + np.maximum(row - left + 1, 0)
        picks.append((cells, np.where(beyond, len(cells) - 9 + beyond, np.roll(ids, -row))))
        combined = (combined + picks[-1][1].astype(np.uint64)) * np.uint64(0x9E3779B97F4A7C15)
        combined ^= combined >> np.uint64(29)
    ids, firsts = distinct(combined)
    values = zip(*(map(cells.__getitem__, pick[firsts].tolist()) for cells, pick in picks), strict=True)
    return list(map(unigram.pattern.__mod__, values)) if picks else [unigram.line], ids
