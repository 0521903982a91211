"""What is known about each token, as columns of hashed values. Zero means that nothing is known."""

import re
from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from spanloom.core.features.batch import LINE_BREAK, Batch, hash_slices, place_in_run, runs
from spanloom.core.text.folding import fold, shape, unaccent
from spanloom.core.text.spans import Span
from spanloom.core.text.tokens import Offsets, code_points

Column = NDArray[np.uint64]

SPELLINGS = (
    "word",
    "plain",
    "shape",
    "form",
    "length",
    "head1",
    "head2",
    "head3",
    "tail1",
    "tail2",
    "tail3",
    "tail4",
    "first",
    "last",
)
_WIDE = np.array([point for point in range(0xFF01, 0xFF5F) if chr(point).isalnum()], np.uint32)
_DIGIT = re.compile(r"\d")


def value(text: str) -> int:
    return crc32(text.encode("utf-8", "surrogatepass")) + 1


def spellings(batch: Batch, affixes: bool) -> dict[str, Column]:
    """The columns that follow from a word's own letters, with a value for each of `batch.words`."""
    names = SPELLINGS if affixes else SPELLINGS[:4]
    packed = b"".join([_spelling(word, affixes) for word in batch.words])
    return dict(zip(names, np.frombuffer(packed, np.uint64).reshape(-1, len(names)).T.copy(), strict=True))


@lru_cache(maxsize=1 << 16)
def _spelling(word: str, affixes: bool) -> bytes:
    folded, outline = fold(word), shape(word)
    # A number's form keeps the count of its digits, which tells a year from a phone number.
    form = _DIGIT.sub("9", folded)[:12] if "9" in outline else outline + str(min(len(folded), 6))
    texts = [folded, unaccent(folded), outline, form]
    if affixes:
        texts += [str(min(len(folded), 8)), folded[:1], folded[:2], folded[:3]]
        texts += [folded[-1:], folded[-2:], folded[-3:], folded[-4:]]
        texts += [folded.partition(" ")[0], folded.rpartition(" ")[2]]  # of a Vietnamese word's syllables
    return np.array(list(map(value, texts)), np.uint64).tobytes()


def leads(batch: Batch, words: Column) -> dict[str, Column]:
    """The word that opens each token's line and its clause, as `Giá` does in `Giá bán: hơn 2 tỷ`."""
    here, lettered = (
        np.arange(len(batch)),
        np.array([word[0].isalnum() for word in batch.words], bool)[batch.ids],
    )
    solid = np.r_[np.flatnonzero(lettered), max(len(batch) - 1, 0)]
    breaks, marks = batch.gaps == LINE_BREAK, np.roll(~lettered, 1)
    found = {}
    for name, opens in ("line", breaks), ("lead", breaks | marks):
        first = np.minimum(solid[solid[:-1].searchsorted(np.maximum.accumulate(here * opens))], here)
        found[name] = words[batch.ids[first]]
    return found


def dictionary_words(batch: Batch) -> dict[str, Column]:
    """The Chinese dictionary's reading: each token's word, its place in it, and its part of speech."""
    import rjieba

    points = code_points(batch.text)
    narrowed = np.where(np.isin(points, _WIDE, kind="table"), points - 0xFEE0, points)  # offsets must hold
    text = narrowed.tobytes().decode("utf-32-le", "replace")
    tagged = rjieba.tag(text, False)
    words, kinds = list(map(itemgetter(0), tagged)), list(map(itemgetter(1), tagged))
    lengths = np.fromiter(map(len, words), np.int64, len(words))
    ends, codes = lengths.cumsum(), {kind: value(kind) for kind in set(kinds)}
    entry, place = _placed(batch, ends - lengths, ends)
    guessed = np.fromiter(map(len, rjieba.cut(text)), np.int64)
    return {
        "entry": hash_slices(code_points(text), ends - lengths, ends)[entry],
        "place": place,
        "size": lengths.clip(0, 5).astype(np.uint64)[entry],
        "kind": np.fromiter(map(codes.__getitem__, kinds), np.uint64, len(kinds))[entry],
        "guess": _placed(batch, guessed.cumsum() - guessed, guessed.cumsum())[1],
    }


def _placed(batch: Batch, starts: Offsets, ends: Offsets) -> tuple[Offsets, Column]:
    """For words that cover the text, the one that holds each token's end, and 1 + the token's place in it."""
    word = np.repeat(np.arange(len(ends)), ends - starts)
    first = starts[word[batch.tokens.starts]] == batch.tokens.starts
    entry = word[batch.tokens.ends - 1]
    last = ends[entry] == batch.tokens.ends
    return entry, 1 + place_in_run(first, last).astype(np.uint64)


def match_value(label: int, place: int) -> int:
    """Labels go by number, so that renaming one changes no feature."""
    return 4 * value(str(label)) + place


def rule_matches(batch: Batch, matches: list[Span], labels: Sequence[str]) -> dict[str, Column]:
    """The label of the longest match over each token with its place there, and the same of all matches."""
    matches = sorted(matches, key=lambda match: match.end - match.start)
    edges = np.array([(match.start, match.end) for match in matches], np.int64).reshape(-1, 2)
    token, match, place = runs(*batch.covered(*edges.T))
    codes = {label: match_value(number, 0) for number, label in enumerate(labels)}
    values = (np.array([codes.get(match.label, 4) for match in matches], np.int64)[match] + place).astype(
        np.uint64
    )
    longest, every = np.zeros((2, len(batch)), np.uint64)
    longest[token] = values
    np.add.at(every, token, values)
    return {"rule": longest, "rules": every}
