"""What a model adds to its outer spans: the spans inside them, and then the links between all of them."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Self

from spanloom.core.document import Document
from spanloom.core.hyperparameters import QUEUE
from spanloom.core.messages import Progress, part
from spanloom.core.models.base import Prediction, Saved
from spanloom.core.models.links.linker import Linker
from spanloom.core.models.retired import suggested_as
from spanloom.core.setup import GONE, RelationType, Setup
from spanloom.core.text.spans import Span
from spanloom.core.text.structure import CHAIN, Link, Relation, Structure, SuggestedStructure, followed

if TYPE_CHECKING:
    from spanloom.core.models.crf.inner import InnerCrf

_INNER, _LINKS = "inner/", "links/"


@dataclass(eq=False)
class StructureModel:
    """Its linker knows labels by their numbers and relations by their keys, which both outlast a rename."""

    setup: Setup
    inner: "InnerCrf | None"
    linker: Linker | None

    @classmethod
    def train(cls, setup: Setup, done: Sequence[Document], texts: Sequence[str], progress: Progress) -> Self:
        model = cls(setup, None, None)
        if setup.nested:
            from spanloom.core.models.crf.inner import InnerCrf  # numba

            model.inner = InnerCrf.train(setup, done, texts, part(progress, 0, 0.4))
        if setup.relations or setup.chains:
            numbered = list(map(model._numbered, done))
            model.linker = Linker.train(_numbered_setup(setup), numbered, part(progress, 0.4, 1))
        return model

    def follow(self, setup: Setup) -> None:
        """Take up labels that have been added at the end, and the relations' names and limits."""
        if self.inner:
            self.inner.follow(setup)
        if self.linker and _numbered_setup(setup) != _numbered_setup(self.setup):
            self.linker = Linker.load(_numbered_setup(setup), self.linker.save())
        self.setup = setup

    def update(self, document: Document, replayed: Sequence[Document], unseen: bool) -> None:
        if self.inner:
            self.inner.update(document, replayed, unseen)
        if self.linker:
            self.linker.learn(self._numbered(document))

    def resume(self, done: Sequence[Document], progress: Progress) -> None:
        if self.inner:
            self.inner.resume(done, progress)
        if self.linker:
            for document in done:
                self.linker.learn(self._numbered(document))

    def complete(self, document: Document, prediction: Prediction) -> Prediction:
        """The prediction with its structure, and with the doubt about that in its uncertainty."""
        outer, others = (
            [one for one in some if document.is_open(one.label)]
            for some in (prediction.suggestions, prediction.alternatives)
        )
        inner = self.inner.suggest(document, outer, others) if self.inner and self.setup.nested else ()
        links = self.links(document, [*document.all_spans, *(one.span for one in (*outer, *inner))])
        confidences = [one.confidence for some in (inner, links) for one in some]
        surprise = sum(-math.log(max(p, 1 - p)) for p in confidences if p is not None)
        tokens = len(document.text if prediction.marginals is None else prediction.marginals)
        return replace(
            prediction,
            structure=SuggestedStructure(inner, links),
            uncertainty=prediction.uncertainty + surprise / (tokens + QUEUE.padding_tokens),
        )

    def save(self) -> Saved:
        parts = ((_INNER, self.inner), (_LINKS, self.linker))
        return {prefix + key: value for prefix, one in parts if one for key, value in one.save().items()}

    @classmethod
    def load(cls, setup: Setup, saved: Saved) -> Self | None:
        """From among the outer model's values. None if there is nothing but those."""
        inner, links = (
            {key.removeprefix(prefix): value for key, value in saved.items() if key.startswith(prefix)}
            for prefix in (_INNER, _LINKS)
        )
        if not inner and not links:
            return None
        from spanloom.core.models.crf.inner import InnerCrf  # numba

        return cls(
            setup,
            InnerCrf.load(setup, inner) if inner else None,
            Linker.load(_numbered_setup(setup), links) if links else None,
        )

    def links(self, document: Document, spans: Sequence[Span]) -> tuple[Link, ...]:
        if not self.linker:
            return ()
        own = {numbered: span for span, numbered in self._numbers(spans).items()}
        names = {one.identity: suggested_as(one.name) for one in self.setup.relations}
        names[CHAIN] = CHAIN if self.setup.chains else None
        return tuple(
            Link(own[link.head], own[link.tail], name, link.confidence)
            for link in self.linker.suggest(self._numbered(document), sorted(own))
            if (name := names[link.name])
        )

    def _numbers(self, spans: Iterable[Span]) -> dict[Span, Span]:
        """A span of a label that the model has never heard of has none, and so is never linked."""
        numbers = _label_numbers(self.setup)
        return {one: Span(one.start, one.end, numbers[one.label]) for one in spans if one.label in numbers}

    def _numbered(self, document: Document) -> Document:
        spans, structure = self._numbers(document.all_spans), document.structure
        keys = {one.name: one.identity for one in self.setup.relations} | {CHAIN: CHAIN}

        def keyed(relations: Iterable[Relation]) -> tuple[Relation, ...]:
            return tuple(one._replace(name=keys[one.name]) for one in relations if one.name in keys)

        outer, inner = (
            tuple(sorted(spans[one] for one in level if one in spans))
            for level in (document.spans, structure.inner)
        )
        answered, unasked = (
            frozenset(keys[name] for name in names if name in keys)
            for names in (structure.answered, document.unasked)
        )
        return replace(
            document,
            spans=outer,
            structure=Structure(
                inner, *followed(keyed(structure.relations), structure.chains, spans), answered
            ),
            rejected_links=keyed(document.rejected_links),
            unasked=unasked,
        )


def flat(setup: Setup) -> Setup:
    """For a model of which only the outer spans are wanted."""
    return replace(setup, nested=False, relations=(), chains=False)


def as_today(trained: Setup, today: Setup) -> Setup:
    """A model's setup with its relations as the project has them now. Those that it lacks are retired."""
    present = {one.identity: one for one in today.relations}
    relations = tuple(
        present.get(one.identity) or RelationType(GONE + one.identity, key=one.identity)
        for one in trained.relations
    )
    nested, chains = trained.nested and today.nested, trained.chains and today.chains
    return replace(trained, nested=nested, relations=relations, chains=chains)


def _label_numbers(setup: Setup) -> dict[str, str]:
    return {label: str(number) for number, label in enumerate(setup.labels)}


def _numbered_setup(setup: Setup) -> Setup:
    numbers = _label_numbers(setup)

    def numbered(labels: Iterable[str]) -> tuple[str, ...]:
        return tuple(numbers.get(label, GONE) for label in labels)

    relations = tuple(
        RelationType(one.identity, numbered(one.heads), numbered(one.tails)) for one in setup.relations
    )
    return replace(setup, labels=tuple(numbers.values()), relations=relations, rules=(), parsers=())
