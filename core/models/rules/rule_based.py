"""The project's dictionaries and patterns as a model. Done documents only say how far to trust each rule."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Self

from spanloom.core.document import Document
from spanloom.core.extraction.composing import composed
from spanloom.core.extraction.matcher import RuleMatch, matcher_of, title
from spanloom.core.extraction.places.spans import AddressPart, joined
from spanloom.core.messages import Message, Progress, UserError
from spanloom.core.models.base import Evidence, Findings, Model, Prediction, Saved
from spanloom.core.models.rules.constraint_grammar import ConstraintGrammar
from spanloom.core.setup import RuleKind, Setup, Task
from spanloom.core.text.pieces import portions
from spanloom.core.text.spans import Span, Suggestion, overlapping

_LONG_LIST = 1_000  # entries; so many place names include everyday words, so one alone is no address
_TRIED = 300_000  # characters
_TRIALS = 3  # matches on done documents before a rule has a confidence


class Rules:
    def __init__(self, setup: Setup, counts: list[list[int]]) -> None:
        self.setup, self._counts = setup, counts  # for each rule, its right suggestions and all of them
        self._matcher = matcher_of(setup.rules)
        self._addresses = {label for label, parser in setup.parsers if parser == "address"}
        self._telling = [
            rule.kind is RuleKind.PATTERN or rule.body.count("\n") < _LONG_LIST for rule in setup.rules
        ]

    @classmethod
    def train(cls, setup: Setup, done: Sequence[Document], texts: Sequence[str], progress: Progress) -> Model:
        if setup.task is Task.POS:
            return ConstraintGrammar.train(setup, done, texts, progress)
        if not setup.rules:
            raise UserError("This project has no rules. Add a word list or a pattern under Rules first.")
        model, tried = cls.untried(setup), next(portions(done, _TRIED), [])
        for document, found in zip(tried, model.find([one.blank() for one in tried]), strict=True):
            for rule, right in model.outcomes(document, found):
                model._counts[rule][0] += right
                model._counts[rule][1] += 1
        return model

    @classmethod
    def untried(cls, setup: Setup) -> Self:
        return cls(setup, [[0, 0] for _ in setup.rules])

    def outcomes(self, document: Document, found: Sequence[RuleMatch]) -> Iterator[tuple[int, bool]]:
        """The rule of each match that a done document can judge, and whether it was right."""
        for start, end, rule in found:
            if (label := self.setup.rules[rule].label) not in document.unknown_labels:
                yield rule, Span(start, end, label) in document.spans

    def predict(self, documents: Sequence[Document]) -> list[Prediction]:
        rules = self.setup.rules
        trust = [(right + 1) / (made + 2) if made >= _TRIALS else None for right, made in self._counts]
        return [
            Prediction(
                tuple(Suggestion(start, end, rules[rule].label, trust[rule]) for start, end, rule in found)
            )
            for found in self.find(documents)
        ]

    def explain(self, document: Document, span: Span) -> list[Evidence]:
        inside = (
            one.rule for one in self._matcher.matches(document.text) if span.start <= one.start < span.end
        )
        rules = (self.setup.rules[number] for number in dict.fromkeys(inside))
        return [
            Evidence(Message("the rule “{name}”", name=title(rule)), 1)
            for rule in rules
            if rule.label == span.label
        ]

    def describe(self) -> list[Findings]:
        rows = tuple(
            (rule.label, title(rule), made, right)
            for rule, (right, made) in zip(self.setup.rules, self._counts, strict=True)
        )
        headers = (Message("Label"), Message("Rule"), Message("Suggested"), Message("Right"))
        return [Findings(Message("Rules on the done documents"), headers, rows)]

    def save(self) -> Saved:
        return {"counts": self._counts}

    @classmethod
    def load(cls, setup: Setup, saved: Saved) -> Model:
        return ConstraintGrammar.load(setup, saved) if setup.task is Task.POS else cls(setup, saved["counts"])

    def find(self, documents: Sequence[Document]) -> list[list[RuleMatch]]:
        """Each document's matches, in order, apart from one another and from its confirmed spans."""
        readable = list(map(composed, documents))
        return [
            [RuleMatch(offsets[start], offsets[end], rule) for start, end, rule in found]
            for (_, offsets), found in zip(readable, self._find([one for one, _ in readable]), strict=True)
        ]

    def _find(self, documents: Sequence[Document]) -> list[list[RuleMatch]]:
        origins = [0, *accumulate(len(document.text) + 1 for document in documents)]
        found: list[list[RuleMatch]] = [[] for _ in documents]
        for start, end, rule in self._matcher.matches("\n".join(document.text for document in documents)):
            at = bisect_right(origins, start) - 1
            found[at].append(RuleMatch(start - origins[at], end - origins[at], rule))
        return [self._flat(document, matches) for document, matches in zip(documents, found, strict=True)]

    def _flat(self, document: Document, matches: list[RuleMatch]) -> list[RuleMatch]:
        parts: dict[str | None, list[RuleMatch]] = defaultdict(list)
        for match in matches:
            label = self.setup.rules[match.rule].label
            parts[label if label in self._addresses else None].append(match)
        # An address is put together from what the other labels leave, so that it cannot swallow a price.
        kept = _longest(parts.pop(None, []), document)
        taken = replace(
            document, spans=tuple(sorted((*document.spans, *(Span(a, b, "") for a, b, _ in kept))))
        )
        for found in parts.values():
            free = (one for one in found if not overlapping(taken.spans, one.start, one.end))
            places = [AddressPart(*one, self._telling[one.rule]) for one in free]
            kept += [RuleMatch(*address[:3]) for address in joined(document.text, places)]
        return _longest(kept, document)


def _longest(matches: list[RuleMatch], document: Document) -> list[RuleMatch]:
    """In order, around the confirmed spans. Of two that overlap, the longer stays."""
    taken, kept = bytearray(len(document.text)), []
    for match in sorted(matches, key=lambda one: (one.start - one.end, one.rule)):
        start, end, _ = match
        if taken.find(1, start, end) < 0 and not overlapping(document.spans, start, end):
            taken[start:end] = b"\1" * (end - start)
            kept.append(match)
    return sorted(kept)
