"""A model of any kind, with what all kinds need around them: cutting the text, renaming labels, saving."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, Self

from spanloom.core.document import Document, GivenTokens
from spanloom.core.encoders.encoder import open_encoder
from spanloom.core.messages import Progress, UserError, part, silent
from spanloom.core.models import DEFAULT_MODEL, MODELS, archive, model_kind
from spanloom.core.models.base import (
    Describable,
    Evidence,
    Explainable,
    Findings,
    Model,
    Prediction,
    Saved,
    Scoring,
    Updatable,
)
from spanloom.core.models.recutting import recut, snapped, without_joiners
from spanloom.core.models.retired import retired, suggested_as
from spanloom.core.models.span_scores import LONGEST, SpanScores
from spanloom.core.models.structured import StructureModel, as_today, flat
from spanloom.core.setup import GONE, WORD, Language, Setup, Task
from spanloom.core.text.pieces import pieces, portions
from spanloom.core.text.spans import Span, Suggestion
from spanloom.core.text.structure import Link, Structure
from spanloom.core.text.tokens import tokenize

_SEGMENTED = 300_000  # characters that the segmenter of a `pos` model learns from
_TAUGHT = 200_000  # and that a model learns from, to complete other documents


@dataclass(eq=False)
class TrainedModel:
    name: str
    setup: Setup
    model: Model
    trained_on: int
    scheme: str | None = None  # of the column file that it learned from
    segmenter: "TrainedModel | None" = None  # in `pos`, where a word may be several tokens
    recuts: bool = True  # whether it sees text through `recut`; models of format 1 take it as it comes
    structure: StructureModel | None = None  # where spans nest or are linked

    @classmethod
    def train(
        cls,
        name: str,
        setup: Setup,
        done: Sequence[Document],
        texts: Sequence[str] = (),
        progress: Progress = silent,
    ) -> Self:
        require_labels(name, setup, done)
        return cls.start(name, options_for(name, setup), done, texts, progress)

    @classmethod
    def start(
        cls,
        name: str,
        setup: Setup,
        done: Sequence[Document],
        texts: Sequence[str],
        progress: Progress = silent,
    ) -> Self:
        """As `train`, but `crf` may begin with no documents, to learn them as they come."""
        scheme = next((one.given.scheme for one in done if one.given and one.given.scheme), None)
        done, texts = [recut(one, setup) for one in done], [without_joiners(text, setup) for text in texts]
        structure = None
        if setup.task is Task.SPANS and name != "rules":
            if setup.questions:
                if setup.encoder:
                    own = (text for one in done for text in encoded_texts(one.text, setup))
                    open_encoder(setup.encoder).encode_ahead(own, part(progress, 0, 0.4))
                    progress = part(progress, 0.4, 1)
                structure = StructureModel.train(setup, done, texts, part(progress, 0, 0.5))
                progress = part(progress, 0.5, 1)
            done = cls._completed(setup, done, texts)
        segmented = setup.task is Task.POS and _needs_segmenter(setup, done)
        share = 0.6 if segmented else 1
        model = MODELS[name].load().train(setup, done, texts, part(progress, 0, share))
        trained = cls(name, setup, model, len(done), scheme, structure=structure)
        if segmented:
            words = Setup(setup.language, Task.SEGMENT, (WORD,), seed=setup.seed, encoder=setup.encoder)
            cut = next(portions(_as_words(done), _SEGMENTED), [])
            trained.segmenter = cls.start(DEFAULT_MODEL, words, cut, texts, part(progress, share, 1))
        return trained

    @classmethod
    def _completed(cls, setup: Setup, done: Sequence[Document], texts: Sequence[str]) -> Sequence[Document]:
        """The documents with a best guess at the labels that they say nothing of.

        To a model, unmarked text is no span. So a CRF learns each such label from the documents that do
        have it, and fills it in. Leaving those tags open instead, by marginal likelihood, lets the label
        spread over the unmarked text: on vi-ads its F1 was 42, against 79 this way.
        """
        used = {span.label for one in done for span in one.spans}
        silent_on: dict[tuple[int, ...], set[str]] = defaultdict(set)
        for label in sorted(used & set().union(*(one.unknown_labels for one in done))):
            silent_on[tuple(at for at, one in enumerate(done) if label in one.unknown_labels)].add(label)
        completed = [replace(one, unknown_labels=frozenset()) if one.unknown_labels else one for one in done]
        for places, labels in silent_on.items():
            # Search can put a new label into documents that were confirmed without it. Those know it too.
            knowing = (
                completed[at]
                for at, one in enumerate(done)
                if not labels & one.unknown_labels or any(span.label in labels for span in one.spans)
            )
            examples = next(portions(knowing, _TAUGHT))
            teacher = cls.start(DEFAULT_MODEL, replace(flat(setup), template=None), examples, texts)
            for at, prediction in zip(places, teacher.predict([completed[at] for at in places]), strict=True):
                guessed = (one.span for one in prediction.suggestions if one.label in labels)
                completed[at] = replace(completed[at], spans=tuple(sorted((*completed[at].spans, *guessed))))
        return completed

    def predict(self, documents: Iterable[Document]) -> list[Prediction]:
        """The outer spans. `with_structure` adds the rest, once the rules have had their say."""
        documents = list(documents)
        cuts = [list(pieces(self._seen(document))) for document in documents]
        found = (
            prediction
            for portion in portions(piece for cut in cuts for _, piece in cut)
            for prediction in self.model.predict(self._segmented(portion))
        )
        gone = any(label.startswith(GONE) for label in self.setup.labels)
        predictions = []
        for document, cut in zip(documents, cuts, strict=True):
            prediction = next(found) if len(cut) == 1 else _joined(cut, islice(found, len(cut)))
            if self.recuts and document.given and self.setup.task is not Task.POS and not self.setup.template:
                prediction = snapped(prediction, document, self.setup)
            if gone:
                prediction = _without_retired(prediction)
            predictions.append(_without(prediction, document.rejected) if document.rejected else prediction)
        return predictions

    def with_structure(self, documents: Sequence[Document], outer: list[Prediction]) -> list[Prediction]:
        if not self.structure:
            return outer
        return list(map(self.structure.complete, map(self._seen, documents), outer))

    def predict_all(self, documents: Sequence[Document]) -> list[Prediction]:
        return self.with_structure(documents, self.predict(documents))

    def link(self, document: Document) -> tuple[Link, ...]:
        """Between the document's own spans, as if it had no links."""
        given = replace(document.blank(), spans=document.spans, structure=Structure(document.structure.inner))
        return self.structure.links(self._seen(given), given.all_spans) if self.structure else ()

    def span_scores(self, document: Document) -> SpanScores | None:
        """Of a model that has learned from spans and can score any."""
        if (
            self.setup.task is Task.SPANS
            and self.trained_on
            and isinstance(self.model, Scoring)
            and len(document.text) <= LONGEST
        ):
            return self.model.span_scores(self._seen(document.blank()))
        return None

    def encode_ahead(self, documents: Sequence[Document], progress: Progress = silent) -> None:
        """Fill the encoder's cache on several cores, where `predict` would use one."""
        if self.setup.encoder:
            open_encoder(self.setup.encoder).encode_ahead(
                (text for one in documents for text in encoded_texts(one.text, self.setup)), progress
            )

    def is_encoded(self, document: Document) -> bool:
        assert self.setup.encoder
        return all(map(open_encoder(self.setup.encoder).has, encoded_texts(document.text, self.setup)))

    def tag(self, texts: Iterable[str]) -> list[list[Suggestion]]:
        return [list(prediction.suggestions) for prediction in self.predict(map(Document, texts))]

    @property
    def updatable(self) -> bool:
        return isinstance(self.model, Updatable)

    def follow(self, setup: Setup) -> None:
        """Take up the project's present labels and rules, to carry on learning with them."""
        assert isinstance(self.model, Updatable)
        labels = tuple(dict.fromkeys((*self.setup.labels, *setup.labels)))
        self.setup = replace(self.setup, labels=labels, rules=setup.rules)
        self.model.follow(self.setup)
        self.follow_structure(setup)

    def follow_structure(self, setup: Setup) -> None:
        """Take up the relations' present names and limits. Even a model that learns no more can."""
        if self.structure:
            self.setup = as_today(self.setup, setup)
            self.structure.follow(self.setup)

    def update(self, document: Document, replayed: Sequence[Document], unseen: bool) -> None:
        assert isinstance(self.model, Updatable)
        document, *replayed = map(self._seen, (document, *replayed))
        self.model.update(document, replayed, unseen)
        if self.structure:
            self.structure.update(document, replayed, unseen)
        if self.segmenter:
            self.segmenter.update(_as_words([document])[0], _as_words(replayed), unseen)

    def resume(
        self,
        setup: Setup,
        unseen: Sequence[Document],
        seen: Sequence[Document],
        texts: Sequence[str],
        progress: Progress = silent,
    ) -> None:
        """Train on from the present weights. The `seen` documents repeat some that it has learned."""
        assert isinstance(self.model, Updatable)
        confirmed = [self._seen(document) for document in (*unseen, *seen)]
        done = list(map(self._filled_in, confirmed))
        self.follow(setup)
        if setup.task is Task.SPANS:
            done = list(self._completed(self.setup, done, [without_joiners(text, setup) for text in texts]))
        self.encode_ahead(done)
        unseen, seen, share = done[: len(unseen)], done[len(unseen) :], 0.6 if self.segmenter else 1
        self.model.resume(unseen, seen, part(progress, 0, share))
        self.trained_on += len(done)
        if self.structure and setup.questions <= self.setup.questions:
            self.structure.resume(confirmed, silent)
        elif setup.questions:  # of which the inherited model has not heard
            self.setup = replace(
                self.setup, nested=setup.nested, relations=setup.relations, chains=setup.chains
            )
            self.structure = StructureModel.train(self.setup, confirmed, texts, silent)
        if self.segmenter:
            words = self.segmenter.setup
            self.segmenter.resume(words, _as_words(unseen), _as_words(seen), (), part(progress, share, 1))

    def _filled_in(self, document: Document) -> Document:
        """With the model's own spans of the labels that the document says nothing of, lest it forget them."""
        labels = document.unknown_labels.intersection(self.setup.labels)
        if not labels or self.setup.task is not Task.SPANS:
            return document
        guessed = (one.span for one in self.predict([document])[0].suggestions if one.label in labels)
        spans = tuple(sorted((*document.spans, *guessed)))
        return replace(document, spans=spans, unknown_labels=document.unknown_labels - labels)

    def renamed(self, names: Mapping[str, str | None]) -> "TrainedModel":
        """The same model with its labels under new names. It no longer suggests those that have none."""
        new = {label: _new_name(label, number, names) for number, label in enumerate(self.setup.labels)}
        if all(label == name for label, name in new.items()):
            return self
        rules = tuple(replace(rule, label=new.get(rule.label, rule.label)) for rule in self.setup.rules)
        parsers = tuple((new.get(label, label), parser) for label, parser in self.setup.parsers)
        relations = tuple(
            replace(
                one,
                heads=tuple(new.get(label, label) for label in one.heads),
                tails=tuple(new.get(label, label) for label in one.tails),
            )
            for one in self.setup.relations
        )
        setup = replace(
            self.setup, labels=tuple(new.values()), rules=rules, parsers=parsers, relations=relations
        )
        own, *others = self.save()
        return self.load([own._replace(setup=setup), *others])

    def explain(self, document: Document, span: Span) -> list[Evidence]:
        if not isinstance(self.model, Explainable):
            return []
        return self.model.explain(self._segmented([self._seen(document)])[0], span)

    def describe(self) -> list[Findings]:
        return self.model.describe() if isinstance(self.model, Describable) else []

    def save(self) -> list[archive.SavedModel]:
        return [
            archive.SavedModel(one.name, one.setup, one.trained_on, one.scheme, one.recuts, one._values())
            for one in ([self, self.segmenter] if self.segmenter else [self])
        ]

    @classmethod
    def load(cls, parts: Sequence[archive.SavedModel]) -> Self:
        name, setup, trained_on, scheme, recuts, saved = parts[0]
        segmenter = cls.load(parts[1:]) if parts[1:] else None
        model, structure = MODELS[name].load().load(setup, saved), StructureModel.load(setup, saved)
        return cls(name, setup, model, trained_on, scheme, segmenter, recuts, structure)

    def to_bytes(self) -> bytes:
        return archive.pack(self.save())

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        with archive.refusing_damage(""):
            return cls.load(archive.unpack(data)[0])

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).from_bytes, (self.to_bytes(),)

    def _values(self) -> Saved:
        return {**self.model.save(), **(self.structure.save() if self.structure else {})}

    def _seen(self, document: Document) -> Document:
        return recut(document, self.setup) if self.recuts else document

    def _segmented(self, documents: list[Document]) -> list[Document]:
        raw = [document for document in documents if not document.given] if self.segmenter else []
        if not raw or not self.segmenter:
            return documents
        found = self.segmenter.predict(_as_words(raw))
        given = {}
        for document, prediction in zip(raw, found, strict=True):
            marks: list[Span | Suggestion] = [*document.spans, *prediction.suggestions]
            words = sorted((one.start, one.end) for one in marks)
            given[id(document)] = GivenTokens(tuple(a for a, _ in words), tuple(b for _, b in words))
        return [replace(document, given=given.get(id(document), document.given)) for document in documents]


def options_for(name: str, setup: Setup) -> Setup:
    """The setup without what this kind of model does not take. A template replaces the encoder too."""
    template = setup.template if MODELS[name].takes_template else None
    return replace(
        setup, template=template, encoder=setup.encoder if name == DEFAULT_MODEL and not template else None
    )


def encoded_texts(text: str, setup: Setup) -> list[str]:
    """What the encoder is given of a document."""
    return [piece.text for _, piece in pieces(Document(without_joiners(text, setup)))]


def require_labels(name: str, setup: Setup, done: Iterable[Document]) -> None:
    if model_kind(name, setup.task).needs_labels and not any(document.spans for document in done):
        raise UserError("There is nothing to learn from yet. Label and confirm a document, or import labels.")


def _needs_segmenter(setup: Setup, done: Sequence[Document]) -> bool:
    """Where spaces do not part the words, or some word is several of the tokeniser's, as `U.S.` is."""
    if setup.language in (Language.CHINESE, Language.VIETNAMESE):
        return True
    words = [one.text[span.start : span.end] for one in next(portions(done), []) for span in one.spans]
    return len(tokenize(" ".join(words))) > len(words)


def _as_words(documents: Iterable[Document]) -> list[Document]:
    return [
        Document(one.text, tuple(Span(span.start, span.end, WORD) for span in one.spans)) for one in documents
    ]


def _joined(cut: list[tuple[int, Document]], predictions: Iterable[Prediction]) -> Prediction:
    suggestions: list[Suggestion] = []
    alternatives: list[Suggestion] = []
    doubt = 0.0
    for (start, _), prediction in zip(cut, predictions, strict=True):
        for whole, share in ((suggestions, prediction.suggestions), (alternatives, prediction.alternatives)):
            whole += [
                Suggestion(start + one.start, start + one.end, one.label, one.confidence) for one in share
            ]
        doubt += prediction.uncertainty / len(cut)
    return Prediction(tuple(suggestions), tuple(alternatives), doubt)


def _new_name(label: str, number: int, names: Mapping[str, str | None]) -> str:
    if label in names:
        return names[label] or retired(number)
    heir = suggested_as(label)
    if heir and heir in names:
        return retired(number, suggested_as(names[heir] or GONE))
    return label


def _without_retired(prediction: Prediction) -> Prediction:
    """A merged label's spans go to its heir, which may have the same ones."""

    def renamed(some: Sequence[Suggestion]) -> dict[Span, Suggestion]:
        kept = (
            Suggestion(one.start, one.end, label, one.confidence)
            for one in some
            if (label := suggested_as(one.label))
        )
        return {one.span: one for one in kept}

    suggested = renamed(prediction.suggestions)
    others = (one for span, one in renamed(prediction.alternatives).items() if span not in suggested)
    return replace(prediction, suggestions=tuple(suggested.values()), alternatives=tuple(others))


def _without(prediction: Prediction, rejected: Sequence[Span]) -> Prediction:
    unwanted = set(rejected)
    suggestions, alternatives = (
        tuple(one for one in some if one.span not in unwanted)
        for some in (prediction.suggestions, prediction.alternatives)
    )
    return replace(prediction, suggestions=suggestions, alternatives=alternatives)
