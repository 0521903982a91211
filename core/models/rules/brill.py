"""Brill's tagger: each word's most frequent tag, then rules that correct it, learned one after another."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from spanloom.core.document import Document
from spanloom.core.features.batch import Batch
from spanloom.core.messages import Message, Progress, part
from spanloom.core.models.base import Findings, Saved
from spanloom.core.models.counting import CountingModel, tagged
from spanloom.core.models.decoding.lattice import Decoding
from spanloom.core.models.decoding.marginals import decode_path
from spanloom.core.models.decoding.tagset import Tagset
from spanloom.core.models.decoding.trellis import Floats, Integers
from spanloom.core.models.hmm.lexicon import Lexicon, WordKeys, folded_words
from spanloom.core.models.memory import require_memory
from spanloom.core.models.rules.transformations import (
    COLUMNS,
    TagTable,
    Transformations,
    learn_transformations,
)
from spanloom.core.setup import Setup
from spanloom.core.text.folding import shape

_FOLDS = 6


class Brill(CountingModel):
    """Its tags are B and I only: an error then takes one rule to mend, and the rules are easier to read."""

    def __init__(self, setup: Setup, saved: Saved) -> None:
        super().__init__(setup, saved)
        self.lexicon, self.rules = Lexicon.load(saved), Transformations(saved["rules"], saved["scores"])
        self._numbers = {value: number for number, value in enumerate(saved["values"])}

    @classmethod
    def tags(cls, setup: Setup) -> Tagset:
        return Tagset(setup.task, setup.labels, ends=False)

    @classmethod
    def learn(cls, setup: Setup, done: Sequence[Document], texts: Sequence[str], progress: Progress) -> Saved:
        tagset, batch = cls.tags(setup), Batch.of(done, setup.task)
        require_memory(4 * len(tagset) * len(batch.words) + 400 * len(batch))
        (ids, gold, bounds), words = tagged(batch, tagset), WordKeys.of(batch.words)
        # The rules must learn to mend a lexicon that has not met the text, or they never see an unknown word.
        first, fold = np.zeros_like(gold), np.arange(len(ids)) * _FOLDS // max(len(ids), 1)
        for own in (fold == number for number in range(_FOLDS)):
            first[own] = _likeliest(Lexicon.fit(words, ids[~own], gold[~own], len(tagset)), words)[0][
                ids[own]
            ]
        progress(0.1)
        values, numbers = np.unique(np.array(_traits(batch.words), object), return_inverse=True)
        tag_table = TagTable.of(first, numbers.reshape(len(COLUMNS) - 1, -1)[:, ids], bounds)
        rules = learn_transformations(tag_table, gold, part(progress, 0.1, 1))
        used = rules.renumber_values()
        lexicon = Lexicon.fit(words, ids, gold, len(tagset))
        return {
            **lexicon.save(),
            "rules": rules.table,
            "scores": rules.scores,
            "values": values[used].tolist(),
        }

    def decode(self, batch: Batch) -> Decoding:
        by_word = _likeliest(self.lexicon, WordKeys.of(batch.words))
        tags, confidences = by_word[0][batch.ids], by_word[1][batch.ids]
        mask_of, tagset = self.tagset.constraints(batch).mask_of, self.tagset
        fixed = mask_of < len(tagset)
        numbers = np.array(
            [[self._numbers.get(value, -2) for value in row] for row in _traits(batch.words)], np.int32
        )
        tag_table = TagTable.of(np.where(fixed, mask_of, tags), numbers[:, batch.ids], batch.bounds)
        tags, rule = self.rules.apply(tag_table, fixed)
        confidences[rule >= 0], confidences[fixed] = self.rules.precisions()[rule[rule >= 0]], 1

        # Rules know nothing of spans, so an I that continues nothing, or a confirmed span, becomes a B.
        stray = ~tagset.transitions[np.roll(tags, 1), tags] | (np.roll(fixed, 1) & ~fixed)
        stray[batch.bounds[batch.bounds < len(batch)]] = True
        stray &= ~tagset.opens[tags]
        tags[stray] = tagset.by_place[tagset.label_of[tags[stray]], 0]
        spans, edges = tagset.decode(tags), np.flatnonzero(tagset.opens[tags])
        probabilities = np.minimum.reduceat(confidences, edges)[edges.searchsorted(spans.firsts)].astype(
            np.float64
        )
        return decode_path(
            batch,
            spans._replace(probabilities=probabilities),
            np.ones(len(probabilities), bool),
            confidences,
        )

    def describe(self) -> list[Findings]:
        names, rows = self.tagset.names, list[tuple[Any, ...]]()
        for (old, new, conditions), (mended, spoiled) in zip(
            self.rules, self.rules.scores.tolist(), strict=True
        ):
            clauses = [
                _clause(
                    COLUMNS[column],
                    offset,
                    None if value < 0 else (self.saved["values"] if column else names)[value],
                )
                for column, offset, value in conditions
            ]
            when = clauses.pop()
            for clause in reversed(clauses):
                when = Message("{one} and {other}", one=clause, other=when)
            rows.append((names[old], names[new], when, mended, spoiled))
        headers = (Message("Change"), Message("To"), Message("Where"), Message("Mended"), Message("Spoiled"))
        return [Findings(Message("Rules, in the order they apply"), headers, tuple(rows))]


def _likeliest(lexicon: Lexicon, words: WordKeys) -> tuple[Integers, Floats]:
    probabilities = lexicon.probabilities(words)
    return probabilities.argmax(axis=1).astype(np.int32), probabilities.max(axis=1)


def _traits(words: list[str]) -> list[list[str]]:
    """For each word, the columns after the tag."""
    folded = folded_words(words)
    return [folded, list(map(shape, words)), [word[-2:] for word in folded]]


def _clause(column: str, offset: int, value: str | None) -> Message:
    place = {
        -2: Message("the word two before"),
        -1: Message("the word before"),
        0: Message("this word"),
        1: Message("the next word"),
        2: Message("the word two after"),
    }[offset]
    if value is None:
        return Message("{place} is outside the text", place=place)
    return {
        "tag": Message("{place} is tagged {value}", place=place, value=value),
        "word": Message("{place} is “{value}”", place=place, value=value),
        "shape": Message("{place} has the shape “{value}”", place=place, value=value),
        "ending": Message("{place} ends in “{value}”", place=place, value=value),
    }[column]
