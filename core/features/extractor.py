"""The built-in features: columns of token facts, combined by a recipe into 64-bit keys."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from spanloom.core.compiled import kernel
from spanloom.core.document import Document, GivenTokens
from spanloom.core.extraction.matcher import matcher_of
from spanloom.core.features import columns
from spanloom.core.features.batch import LINE_BREAK, Batch, mix
from spanloom.core.features.clusters import Clusters
from spanloom.core.features.columns import Column
from spanloom.core.features.descriptions import describe_feature
from spanloom.core.features.index import Index, Keys
from spanloom.core.features.recipes import recipe_for
from spanloom.core.messages import Message
from spanloom.core.setup import Setup, Task
from spanloom.core.text.spans import Span
from spanloom.core.text.tokens import Offsets

ColumnAt = tuple[str, int]  # a column, and the offset of the token that it is read at

_GRAINS = ("coarse", "middle", "fine")
_RUN = 64  # tokens combined at a time, so that their keys stay in the nearest cache
_EDGE = np.uint64(0xED6E)  # the value of every column outside the document


class Extractor:
    def __init__(self, setup: Setup, recipe: Sequence[str], clusters: Mapping[str, Clusters]) -> None:
        self.setup, self.recipe, self._clusters = setup, list(recipe), clusters

    @classmethod
    def fit(cls, setup: Setup, sample: Sequence[Document]) -> Self:
        """Learn the clusters from a sample of text. A document brings its own tokens."""
        recipe = recipe_for(setup)
        phrases = any("pair-" in template for template in recipe)
        bare = tuple((one.text, one.spans, one.given) for one in sample)
        return cls(setup, recipe, _clusters_of(bare, setup.task, phrases, setup.seed))

    @property
    def templates(self) -> list[tuple[ColumnAt, ...]]:
        templates = map(_parse, self.recipe)
        return [parts for parts in templates if self.setup.rules or not parts[0][0].startswith("rule")]

    def keys(self, batch: Batch, learning: bool = False) -> Keys:
        """A key for each token and template; 0 where a column that the template reads has no value."""
        templates = self.templates
        names = list(dict.fromkeys(name for parts in templates for name, _ in parts))
        known = self._columns(batch, set(names))
        layout = np.array([(names.index(name), offset) for parts in templates for name, offset in parts])
        stops = np.cumsum([len(parts) for parts in templates])
        seeds = np.array([_seed(parts) for parts in templates], np.uint64)
        return _combine(np.array([known[name] for name in names]), batch.bounds, layout, stops, seeds)

    def describe(
        self, batch: Batch, tokens: NDArray[np.intp], templates: NDArray[np.intp], span: range | None = None
    ) -> list[Message]:
        """What each of these templates sees at each of these tokens, in words that speak of the `span`."""
        found, every = [], self.templates
        for token, template in zip(tokens.tolist(), templates.tolist(), strict=True):
            offsets, column = [offset for _, offset in every[template]], every[template][0][0]
            low, high = min(offsets) - column.startswith("pair-"), max(offsets)
            document = batch.bounds.searchsorted(token, "right")
            first, stop = (
                max(token + low, batch.bounds[document - 1]),
                min(token + high + 1, batch.bounds[document]),
            )
            if first < stop:
                text = " ".join(batch.text[batch.tokens.starts[first] : batch.tokens.ends[stop - 1]].split())
                subject = span or range(token, token + 1)
                found.append(
                    describe_feature(column, text, int(first >= subject.stop) - int(stop <= subject.start))
                )
            else:
                found.append(Message("the edge of the text"))
        return found

    def priors(self, labels: Sequence[str], by_place: NDArray[np.int32]) -> tuple[Keys, NDArray[np.int32]]:
        """Features that speak for a tag before any document does, and those tags. See `Tagset.by_place`."""
        seeds = {parts: np.uint64(_seed(parts)) for parts in self.templates}
        pairs = [
            (mix(seeds[("rule", 0),], np.uint64(columns.match_value(label, place))), tag)
            for label, name in enumerate(labels)
            if any(rule.label == name for rule in self.setup.rules)
            for place, tag in enumerate(by_place[label])
        ]
        if self.setup.task is Task.SEGMENT:
            guess, tags = seeds.get((("guess", 0),)), by_place[0]
            if guess:
                pairs += [(mix(guess, np.uint64(1 + place)), tag) for place, tag in enumerate(tags)]
            else:
                pairs.append((mix(seeds[("bias", 0),], np.uint64(1)), tags[3]))
        return np.array([key for key, _ in pairs], np.uint64), np.array([tag for _, tag in pairs], np.int32)

    def save(self) -> dict[str, Any]:
        saved: dict[str, Any] = {"recipe": self.recipe, "clustered": list(self._clusters)}
        for name, clusters in self._clusters.items():
            saved |= {f"{name}items": clusters.items.keys, f"{name}classes": clusters.classes}
        return saved

    @classmethod
    def load(cls, setup: Setup, saved: Mapping[str, Any]) -> Self:
        names = saved["clustered"]
        clusters = {name: Clusters(Index(saved[f"{name}items"]), saved[f"{name}classes"]) for name in names}
        return cls(setup, saved["recipe"], clusters)

    def _columns(self, batch: Batch, names: set[str]) -> dict[str, Column]:
        spelled = columns.spellings(batch, "tail1" in names)
        numbers = np.array([word[0].isdigit() for word in batch.words], bool)
        items = np.where(numbers, spelled["form"], spelled["word"])
        spelled |= zip(_GRAINS, self._clusters[""].of(items).astype(np.uint64), strict=True)
        known = {name: column[batch.ids] for name, column in spelled.items() if name in names}
        known |= {"bias": np.ones(len(batch), np.uint64), "gap": batch.gaps.astype(np.uint64) + 1}
        if "lead" in names:
            known |= columns.leads(batch, spelled["word"])
        if "pair-" in self._clusters:
            classes = self._clusters["pair-"].of(_pairs(items[batch.ids], batch)).astype(np.uint64)
            known |= zip((f"pair-{grain}" for grain in _GRAINS), classes, strict=True)
        if "kind" in names:
            known |= columns.dictionary_words(batch)
        if "rule" in names:
            known |= columns.rule_matches(
                batch, matcher_of(self.setup.rules).find(batch.text), self.setup.labels
            )
        return known


@lru_cache(maxsize=2)  # folds, curves and a simulation's retrains all cluster the same text
def _clusters_of(
    sample: tuple[tuple[str, tuple[Span, ...], GivenTokens | None], ...], task: Task, phrases: bool, seed: int
) -> dict[str, Clusters]:
    batch = Batch.of([Document(text, spans, given=given) for text, spans, given in sample], task)
    spelled = columns.spellings(batch, False)
    numbers = np.array([word[0].isdigit() for word in batch.words], bool)
    words = np.where(numbers, spelled["form"], spelled["word"])[batch.ids]
    near = {offset: _shifted(words, offset, batch) for offset in (-3, -2, -1, 1, 2)}
    clusters = {"": Clusters.find(words, [near[-1], near[1], near[-2], near[2]], 2, seed)}
    if phrases:
        clusters["pair-"] = Clusters.find(
            _pairs(words, batch), [near[-2], near[1], near[-3], near[2]], 4, seed
        )
    return clusters


@lru_cache(maxsize=512)
def _parse(template: str) -> tuple[ColumnAt, ...]:
    return tuple((name, int(offset)) for name, offset in re.findall(r"(\S+?)_?(-?\d)(?!\S)", template))


def _seed(parts: tuple[ColumnAt, ...]) -> int:
    return columns.value(" ".join(f"{name}{offset:+}" for name, offset in parts)) * 0x9E3779B1 % 2**64


def _shifted(column: Column, offset: int, batch: Batch) -> Column:
    """The value `offset` tokens on, or the edge's where that is on another line."""
    lines = np.cumsum(batch.gaps == LINE_BREAK, dtype=np.int32)
    return np.where(np.roll(lines, -offset) == lines, np.roll(column, -offset), _EDGE)


def _pairs(words: Column, batch: Batch) -> Column:
    """Each word with the one before it on its line."""
    pairs: Column = (np.roll(words, 1) * np.uint64(0x9E3779B97F4A7C15) ^ words) * (batch.gaps != LINE_BREAK)
    return pairs * np.uint64(0xD6E8FEB86659FD93)


@kernel
def _combine(table: Column, bounds: Offsets, layout: Offsets, stops: Offsets, seeds: Keys) -> Keys:
    keys, run = np.empty((table.shape[1], len(seeds)), np.uint64), np.empty(_RUN, np.uint64)
    for d in range(len(bounds) - 1):
        first, stop = bounds[d], bounds[d + 1]
        for start in range(first, stop, _RUN):
            size, part = min(_RUN, stop - start), 0
            for template in range(len(seeds)):
                run[:size] = seeds[template]
                while part < stops[template]:
                    column, origin = layout[part, 0], start + layout[part, 1]
                    low = min(max(first - origin, 0), size)
                    high = max(min(stop - origin, size), low)
                    for i in range(low):
                        run[i] = _with(run[i], _EDGE)
                    values, inner = table[column, origin + low : origin + high], run[low:high]
                    for i in range(len(inner)):
                        inner[i] = _with(inner[i], values[i])
                    for i in range(high, size):
                        run[i] = _with(run[i], _EDGE)
                    part += 1
                for i in range(size):
                    keys[start + i, template] = run[i]
    return keys


@kernel
def _with(key: np.uint64, value: np.uint64) -> np.uint64:
    return mix(key, value) * np.uint64((key > 0) & (value > 0))
