"""What the formats that list tokens share: making a text of tokens, and tokens of many texts."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from operator import sub

from spanloom.core.document import Document, GivenTokens, State
from spanloom.core.io.options import ReadOptions
from spanloom.core.io.report import Report, excerpt
from spanloom.core.io.rows import Row
from spanloom.core.messages import Message
from spanloom.core.setup import WORD, Language, Task
from spanloom.core.text.pieces import portions
from spanloom.core.text.spans import Span
from spanloom.core.text.tokens import Tokens, join_tokens

BLANK = "_"
"""Stands for a space in a word or label, and for a missing tag or cell."""

JOINER = re.compile(r"(?<=[^\W_])_(?=[^\W_])")
"""What holds the syllables of a word together in segmented Vietnamese: `sinh_viên`."""

_EAST_ASIAN = re.compile("[\u3000-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]")
_LETTERS = re.compile("[A-Za-z\u00c0-\u024f\u0400-\u06ff\u1e00-\u1eff]")


def join_words(words: Sequence[str], task: Task) -> tuple[str, GivenTokens]:
    """The text that the words came from, and where they are in it."""
    pieces = _spaced(words, task)
    ends = tuple(accumulate(map(len, pieces)))
    return "".join(pieces), GivenTokens(tuple(map(sub, ends, map(len, words))), ends)


def _spaced(words: Sequence[str], task: Task) -> Sequence[str]:
    """Each word with the space before it: Chinese runs on, and other writing has spaces."""
    text = "".join(words)
    if not _EAST_ASIAN.search(text):
        return [*words[:1], *[f" {word}" for word in words[1:]]]
    if task is not Task.SEGMENT and _LETTERS.search(text):  # a space would give a segmenter the answer
        return [words[0], *(f" {word}" if _apart(last, word) else word for last, word in pairwise(words))]
    return words


def _apart(left: str, right: str) -> bool:
    return len(left + right) > 2 and bool(_LETTERS.match(left[-1]) and _LETTERS.match(right))


def located(forms: Sequence[str], text: str) -> GivenTokens | None:
    """Where the words are in the text, unless it is spelled otherwise, as `del` is for `de el`."""
    starts, ends, at = [], [], 0
    for form in forms:
        start = text.find(form, at)
        if start < 0 or any(map(str.isalnum, text[at:start])):
            return None
        at = start + len(form)
        starts.append(start)
        ends.append(at)
    return None if any(map(str.isalnum, text[at:])) else GivenTokens(tuple(starts), tuple(ends))


def row_of_words(text: str, words: GivenTokens, tags: Sequence[str], options: ReadOptions) -> Row:
    """A sentence as the task sees it. A segmenter is not given the words, since they are its answer."""
    if options.task is Task.SEGMENT:
        text = JOINER.sub(" ", text) if options.language is Language.VIETNAMESE else text
        return Row(text, list(map(Span, words.starts, words.ends, [WORD] * len(tags))), State.DONE)
    spans = [span for span in map(Span, words.starts, words.ends, tags) if span.label != BLANK]
    return Row(text, spans, State.DONE if spans else State.NEW, given=words)


def tokenised(documents: Iterable[Document], task: Task, report: Report) -> Iterator[tuple[Document, Tokens]]:
    """Each document that has tokens, with them. Many are cut at once, which is several times quicker."""
    for batch in portions(documents):
        _, origins, tokens = join_tokens(batch, task)
        bounds = pairwise(tokens.starts.searchsorted(origins).tolist())
        for document, origin, (first, stop) in zip(batch, origins.tolist(), bounds, strict=False):
            if first == stop:
                report.add(Message("Documents with no text left out"))
            else:
                yield document, Tokens(tokens.starts[first:stop] - origin, tokens.ends[first:stop] - origin)


def sentences(
    documents: Iterable[Document], report: Report
) -> Iterator[tuple[Document, Tokens, list[str | None]]]:
    """Each document's words and their labels. A span is one word, and so is each token outside the spans."""
    for document, tokens in tokenised(documents, Task.POS, report):
        labels = {span.start: span.label for span in document.spans}
        yield document, tokens, list(map(labels.get, tokens.starts.tolist()))


def spaced_anew(document: Document, tokens: Tokens, task: Task, report: Report) -> list[str]:
    """The tokens' text, for a format that keeps nothing of what lies between them."""
    words = tokens.words(document.text)
    if "\n" in document.text or "".join(_spaced(words, task)) != document.text:
        report.add(Message("Documents whose spacing and line breaks are not kept"))
    return words


def unspaced(words: list[str], report: Report, spaces: re.Pattern[str] = re.compile(r"\s")) -> list[str]:
    """Words for a file in which whitespace parts them."""
    if not spaces.search("".join(words)):
        return words
    for word in filter(spaces.search, words):
        report.add(Message("Words written with _ for a space"), excerpt(word))
    return [spaces.sub(BLANK, word) for word in words]


class LabelNames(dict[str, str]):
    """Each label as a format can spell it. Two labels never end up with one name."""

    def __init__(self, forbidden: str, report: Report) -> None:
        self.forbidden, self.report = re.compile(forbidden), report

    def __missing__(self, label: str) -> str:
        name = self.forbidden.sub(BLANK, label)
        while name in self.values():
            name += BLANK
        if name != label:
            self.report.add(Message("Labels renamed to suit the format"), f"{label} → {name}")
        self[label] = name
        return name
