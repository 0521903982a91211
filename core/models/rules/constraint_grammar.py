"""`rules` for parts of speech: a lexicon gives a word's possible tags, and context rules strike some out.

A context rule has a condition a line, such as `-1=DET` or `0="can" +1=VERB`: the word at each offset
is that word, or has only that tag left. The last tag of a word is never struck.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, Self

from spanloom.core.document import Document
from spanloom.core.extraction.matcher import compile_pattern, entries, in_time
from spanloom.core.extraction.spelling import tidy
from spanloom.core.messages import Message, Progress, UserError
from spanloom.core.models.base import Findings, Prediction, Saved
from spanloom.core.setup import Rule, RuleKind, Setup, Task
from spanloom.core.text.folding import fold, shape
from spanloom.core.text.spans import Suggestion, overlapping
from spanloom.core.text.tokens import tokens_of

TagCounts = dict[str, int]  # how often each was seen

_CLAUSE = re.compile(r"""\s*([-+]?\d)=(?:["“](.+?)["”]|(\S+))""")
_RARE = 2


class Clause(NamedTuple):
    offset: int
    word: str
    tag: str


def conditions(rule: Rule) -> list[list[Clause]]:
    found = []
    for line in entries(rule.body):
        if _CLAUSE.sub("", line):
            raise UserError(
                "“{text}” is not a condition. Write one like {example}.", text=line, example='-1=DET +1="of"'
            )
        found.append([Clause(int(offset), fold(word), tag) for offset, word, tag in _CLAUSE.findall(line)])
    return found


class ConstraintGrammar:
    def __init__(self, setup: Setup, saved: Saved) -> None:
        self.setup, self._saved = setup, saved
        self._words, self._shapes = (
            {
                key: {setup.labels[number]: count for number, count in tags}
                for key, tags in saved[name].items()
            }
            for name in ("words", "shapes")
        )
        by_kind = {kind: [rule for rule in setup.rules if rule.kind is kind] for kind in RuleKind}
        for rule in by_kind[RuleKind.WORDS]:
            for word in entries(rule.body):
                self._words.setdefault(fold(word), {}).setdefault(rule.label, 1)
        self._patterns = [(compile_pattern(rule), rule) for rule in by_kind[RuleKind.PATTERN]]
        self._strikes = [(rule.label, one) for rule in by_kind[RuleKind.CONTEXT] for one in conditions(rule)]

    @classmethod
    def train(cls, setup: Setup, done: Sequence[Document], texts: Sequence[str], progress: Progress) -> Self:
        number = {label: at for at, label in enumerate(setup.labels)}
        seen = Counter((one.text[span.start : span.end], span.label) for one in done for span in one.spans)
        if not seen and not setup.rules:
            raise UserError("There are no words to match yet. Confirm a document, or import a word list.")
        words: dict[str, Counter[int]] = defaultdict(Counter)
        shapes: dict[str, Counter[int]] = defaultdict(Counter)
        for (word, label), count in seen.items():
            words[fold(word)][number[label]] += count
            for key in (shape(word), "") if count <= _RARE else ():
                shapes[key][number[label]] += 1
        tables = {"words": words, "shapes": shapes}
        return cls(
            setup,
            {
                name: {key: list(tags.items()) for key, tags in table.items()}
                for name, table in tables.items()
            },
        )

    def predict(self, documents: Sequence[Document]) -> list[Prediction]:
        return [self._predict(document) for document in documents]

    def describe(self) -> list[Findings]:
        ambiguous = sorted(
            (-sum(tags.values()), word, " ".join(tags)) for word, tags in self._words.items() if len(tags) > 1
        )
        rows = tuple((word, tags, -count) for count, word, tags in ambiguous[:500])
        return [
            Findings(
                Message("Words with several tags"), (Message("Word"), Message("Tags"), Message("Times")), rows
            )
        ]

    def save(self) -> Saved:
        return self._saved

    @classmethod
    def load(cls, setup: Setup, saved: Saved) -> Self:
        return cls(setup, saved)

    def _predict(self, document: Document) -> Prediction:
        tokens = tokens_of(document, Task.POS)
        written, places = (
            tokens.words(document.text),
            list(zip(tokens.starts.tolist(), tokens.ends.tolist(), strict=True)),
        )
        words, fixed = list(map(fold, written)), [overlapping(document.spans, *place) for place in places]
        possible = [
            {document.spans[under[0]].label: 1}
            if under
            else dict(self._words.get(word) or self._unknown(original))
            for word, original, under in zip(words, written, fixed, strict=True)
        ]

        def holds(clause: Clause, at: int) -> bool:
            at += clause.offset
            return 0 <= at < len(words) and (words[at] == clause.word or list(possible[at]) == [clause.tag])

        for label, clauses in self._strikes:
            for at, tags in enumerate(possible):
                if len(tags) > 1 and label in tags and all(holds(clause, at) for clause in clauses):
                    del tags[label]
        return Prediction(
            tuple(
                Suggestion(
                    *place, max(tags, key=tags.__getitem__), max(tags.values()) / (sum(tags.values()) + 0.5)
                )
                for place, tags, under in zip(places, possible, fixed, strict=True)
                if tags and not under
            )
        )

    def _unknown(self, word: str) -> TagCounts:
        matched = {}
        for pattern, rule in self._patterns:
            if in_time(rule, 0.5, partial(pattern.fullmatch, tidy(word))):
                matched[rule.label] = 1
        return matched or self._shapes.get(shape(word)) or self._shapes.get("", {})
