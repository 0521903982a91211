"""What the link models see of spans and pairs, as hashed keys. Nothing here knows a language or a label."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from spanloom.core.models.links.pairs import Indices, Pairs, numbered
from spanloom.core.models.links.tables import Floats, Keys
from spanloom.core.text.folding import fold, shape
from spanloom.core.text.tokens import Tokens, code_points

Column = NDArray[np.integer | np.bool_]

_SENTENCE_ENDS, _CLAUSE_ENDS = frozenset(".!?;。…؟؛"), frozenset(",:،")
_STEPS = np.array([1, 2, 3, 4, 5, 7, 10, 15, 25, 50, 100])
_MULTIPLIER = np.uint32(0x9E3779B1)
_INSIDE = 5  # tokens after the left span, and as many before the right one, that count as a bag of words


@dataclass(frozen=True, slots=True, eq=False)
class Features:
    """Each array has a row for each feature, and a column for each span or pair."""

    as_left: Keys  # of spans, for the hidden layer
    as_right: Keys
    embedded: Keys  # of pairs, for the hidden layer
    linear: Keys  # of pairs


def features_of(text: str, tokens: Tokens, pairs: Pairs, similarity: Floats | None) -> Features:
    spans, left, right = pairs.spans, pairs.left, pairs.right
    folded = [_folded(word) for word in tokens.words(text)]
    words = _hashed([*folded, ""])  # the last stands for what is beyond the text, at either end
    starts, ends = pairs.edges.starts, pairs.edges.ends
    firsts, stops = tokens.ends.searchsorted(starts, "right"), tokens.starts.searchsorted(ends)

    def word_at(places: Indices) -> Keys:
        return words.take(places.clip(-1, len(folded)))

    def before_each(marks: Iterable[bool]) -> Indices:
        return np.cumsum([0, *marks])

    label, whole = _hashed(span.label for span in spans), _hashed(pairs.words)
    first, last = word_at(firsts), word_at(stops - 1)
    before, after = word_at(firsts - 1), word_at(stops)
    length = _bucket(stops - firsts)
    form = _hashed(shape(text[start:end][:12]) for start, end, _ in spans)
    same = numbered(pairs.words)
    repeats = _bucket(np.bincount(same)[same])
    is_first = np.diff(np.maximum.accumulate(same), prepend=-1) > 0
    is_inner = np.r_[False, np.maximum.accumulate(ends)[:-1] > starts[1:]]
    earlier, later = np.r_[np.uint32(0), label[:-1]], np.r_[label[1:], np.uint32(0)]
    own: list[tuple[Column, ...]] = [
        *((one,) for one in (label, whole, first, last, before, after, length, form)),
        (word_at(firsts - 2),),
        (word_at(stops + 1),),
        (repeats, is_first),
        (is_inner,),
        (earlier, _bucket(firsts - np.r_[0, stops[:-1]])),
        (later, _bucket(np.r_[firsts[1:], len(folded)] - stops)),
    ]

    opening, closing = np.minimum(stops[left], firsts[right]), firsts[right]  # the tokens between the two
    width = closing - opening

    def count_between(running: Indices, most: int) -> Indices:
        counts: Indices = running[closing] - running[opening]
        return counts.clip(max=most)

    sentences = count_between(before_each(word in _SENTENCE_ENDS for word in folded), 3)
    clauses = count_between(before_each(word in _CLAUSE_ENDS for word in folded), 3)
    breaks = np.flatnonzero(code_points(text) == ord("\n")).searchsorted(starts)
    lines = np.minimum(breaks[right] - breaks[left], 2)
    marks, gap, steps = sentences * 4 + clauses, _bucket(width), _bucket(right - left)
    nesting = np.where(
        starts[right] < ends[left],
        2 + np.sign(ends[right] - ends[left]) + 3 * (starts[left] == starts[right]),
        0,
    )
    labels = _mixed(0, (label[left], label[right]))
    rivals = np.minimum(pairs.like_left, 2) * 3 + np.minimum(pairs.like_right, 2)
    forward = [np.where(width > at, word_at(opening + at), 0) for at in range(_INSIDE)]
    backward = [np.where(width > at, word_at(closing - 1 - at), 0) for at in range(_INSIDE)]
    phrase = np.where(width <= 4, _mixed(0, (*forward[:2], *backward[:2], gap)), 0)
    # The words between, without the spans there, so that a list reads the same at any length.
    covered = np.bincount(firsts, minlength=len(words)) - np.bincount(stops, minlength=len(words))
    is_free = covered.cumsum()[:-1] <= 0
    free, free_words = before_each(is_free.tolist()), np.r_[words[:-1][is_free], words[-1:]]
    loose = free[closing] - free[opening]
    first_free, last_free = (
        np.where(loose > 0, free_words[at], 0) for at in (free[opening], free[closing] - 1)
    )
    match = _matches(pairs, first, last)
    next_label, previous_label = (np.where(right - left > 1, one, 0) for one in (later[left], earlier[right]))
    # Spans of one label with a token or none between them are a list, whose items tend to be linked alike.
    continues = np.r_[False, (label[1:] == label[:-1]) & np.isin(firsts[1:] - stops[:-1], (0, 1))]
    lists = np.cumsum(~continues) - 1
    heads = np.flatnonzero(~continues)
    list_start, list_stop = firsts[heads][lists], np.maximum.reduceat(stops, heads)[lists]
    lists_apart = np.minimum(lists[right] - lists[left], 3)
    list_gap = _bucket(list_start[right] - list_stop[left])
    after_list, before_list = word_at(list_stop)[left], word_at(list_start - 1)[right]
    # Of nested spans, the outer one's token next to the inner one says what a token between them would.
    is_prefix = starts[left] == starts[right]
    joint = np.where(nesting > 0, np.where(is_prefix, after[left], before[right]), 0)
    shared: list[tuple[Column, ...]] = [
        *((one,) for one in (labels, gap, marks, match, phrase)),
        (steps, nesting),
        (rivals, label[left] == label[right]),
        (_bucket(loose), lines),
        (lists_apart, list_gap),
        (nesting, joint),
    ]
    if similarity is not None:
        shared.append((np.floor(similarity * 12).astype(np.intp),))
    near = np.where(sentences > 0, 3, np.where(clauses > 0, 2, right - left > 1))
    linear = [
        *shared,
        *((labels, *one) for one in shared[1:]),
        (labels, near, rivals),
        (labels, lines, rivals),
        (marks, steps),
        (labels, lists_apart, after_list),
        (labels, lists_apart, before_list),
        (labels, last[left], gap),
        (labels, last[right], gap),
        (match, near, length[right]),
        (labels, next_label, previous_label, near),
        (labels, earlier[left], near),
        (labels, later[right], near),
        (whole[left], whole[right]),
        (last[left], last[right]),
        (first_free, last_free, _bucket(loose)),
        (labels, first_free, near),
        (labels, last_free, near),
        (after[left], before[right], near),
        (before[left], phrase),
        (after[right], phrase),
        (last[left], phrase),
        (last[right], phrase),
        (whole[right], match, rivals),
        (length[left], length[right], near),
    ]
    for end in (left, right):
        for one in (whole, first, last, before, after):
            linear += [(one[end], near), (one[end], labels)]
        linear.append((label[end], repeats[end], is_first[end], is_inner[end]))
    backward = [np.where(width > at + _INSIDE, one, 0) for at, one in enumerate(backward)]  # each token once
    bag = [np.where(one > 0, _mixed(1, (one,)), 0) for one in (*forward, *backward)]
    return Features(
        _keys(own, 100),
        _keys(own, 200),
        _keys(shared, 300),
        np.concatenate((_keys(linear, 400), bag)),
    )


def _matches(pairs: Pairs, first: Keys, last: Keys) -> Indices:
    """How alike the two spans are written, as bits."""
    left, right, words = pairs.left, pairs.right, pairs.words
    ends = zip(left.tolist(), right.tolist(), strict=True)
    within = np.array(
        [(words[one] in words[other]) + 2 * (words[other] in words[one]) for one, other in ends]
    )
    bits: Indices = within + 4 * (first[left] == first[right]) + 8 * (last[left] == last[right])
    return bits


@lru_cache(maxsize=2**15)
def _folded(word: str) -> str:
    return fold(word)


def _hashed(words: Iterable[str]) -> Keys:
    return np.array([crc32(word.encode("utf-8", "surrogatepass")) for word in words], np.uint32)


def _bucket(counts: Indices) -> Indices:
    return _STEPS.searchsorted(counts, "right")


def _mixed(seed: int, columns: tuple[Column, ...]) -> Keys:
    keys = np.full(len(columns[0]), crc32(seed.to_bytes(2)), np.uint32)
    for column in columns:
        keys += column.astype(np.uint32, copy=False)
        keys *= _MULTIPLIER
        keys ^= keys >> 15
    return keys


def _keys(templates: list[tuple[Column, ...]], first_seed: int) -> Keys:
    return np.array([_mixed(seed, columns) for seed, columns in enumerate(templates, first_seed)])
