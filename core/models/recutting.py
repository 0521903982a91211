"""Cutting a text the same way in training and in tagging, whatever kind of file it came from.

A column file brings its own tokens, such as `Hà_Nội` or `北京`, and a line of text brings none. A model that
learned on the first would meet only strangers in the second. So a model of spans or words sees the
tokeniser's tokens in both, and its spans are then fitted to the file's. In `pos` the words are what is
tagged, and a CRF++ template reads the file's cells, so there the file's tokens stay.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from spanloom.core.document import Document, GivenTokens
from spanloom.core.models.base import Prediction
from spanloom.core.setup import Language, Setup, Task
from spanloom.core.text.spans import Suggestion, overlapping
from spanloom.core.text.tokens import tokenize, tokens_of

_JOINER = re.compile(r"(?<=[^\s_])_(?=[^\s_])")


def recut(document: Document, setup: Setup) -> Document:
    """What a model sees of a document. Every offset stays as it is."""
    text, given = without_joiners(document.text, setup), document.given
    if setup.task is not Task.POS and not setup.template:
        given = None
    elif not given and setup.language is Language.VIETNAMESE and _JOINER.search(document.text):
        given = _joined_words(document.text)
    unchanged = text == document.text and given is document.given
    return document if unchanged else replace(document, text=text, given=given)


def without_joiners(text: str, setup: Setup) -> str:
    """Vietnamese tools write `_` for the space inside a word."""
    if setup.language is not Language.VIETNAMESE or setup.template or "_" not in text:
        return text
    return _JOINER.sub(" ", text)


def snapped(prediction: Prediction, document: Document, setup: Setup) -> Prediction:
    """A prediction on the recut document, with its spans widened to the document's own tokens."""
    own = tokens_of(document, setup.task)
    if not len(own):
        return prediction

    def widened(found: Sequence[Suggestion]) -> list[Suggestion]:
        covers = (own.touching(one.start, one.end) for one in found)
        return [
            one._replace(start=int(own.starts[cover[0]]), end=int(own.ends[cover[-1]]))
            for one, cover in zip(found, covers, strict=True)
            if cover
        ]

    suggestions: list[Suggestion] = []
    for one in sorted(widened(prediction.suggestions), key=lambda one: -(one.confidence or 0)):
        if not (rivals := overlapping(suggestions, one.start, one.end)):
            suggestions.insert(rivals.start, one)
    marginals = prediction.marginals
    if marginals is not None:  # a token is as sure as its least sure piece
        pieces = tokens_of(recut(document, setup), setup.task)
        firsts = pieces.ends.searchsorted(own.starts, "right").clip(max=len(marginals) - 1)
        marginals = np.minimum.reduceat(marginals, firsts)
    return Prediction(
        tuple(suggestions), tuple(widened(prediction.alternatives)), prediction.uncertainty, marginals
    )


def _joined_words(text: str) -> GivenTokens:
    """The tokeniser's tokens, with those that an underscore ties taken as one."""
    tokens = tokenize(text)
    tied = [found.start() for found in _JOINER.finditer(text)]
    inner = [*tied, *(at + 1 for at in tied)]
    starts, ends = (tuple(edges[~np.isin(edges, inner)].tolist()) for edges in (tokens.starts, tokens.ends))
    return GivenTokens(starts, ends)
