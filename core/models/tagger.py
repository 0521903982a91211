"""A trained model as the rest of the program, and other programs, use it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any, Self

from spanloom.core.document import Document, GivenTokens
from spanloom.core.messages import Progress, UserError, part, silent
from spanloom.core.models import DEFAULT_MODEL, MODELS, archive, model_kind
from spanloom.core.models.base import (
    Describable,
    Evidence,
    Explainable,
    Findings,
    Model,
    Prediction,
    Updatable,
)
from spanloom.core.setup import GONE, WORD, Language, Setup, Task
from spanloom.core.text.pieces import pieces, portions
from spanloom.core.text.spans import Span, Suggestion


@dataclass(eq=False)
class Tagger:
    name: str
    setup: Setup
    model: Model
    trained_on: int
    scheme: str | None = None  # of the column file that it learned from
    segmenter: "Tagger | None" = None  # in `pos`, for the languages that do not part words by spaces

    @classmethod
    def train(
        cls,
        name: str,
        setup: Setup,
        done: Sequence[Document],
        texts: Sequence[str] = (),
        progress: Progress = silent,
    ) -> Self:
        kind = model_kind(name, setup.task)
        if kind.needs_labels and not any(document.spans for document in done):
            raise UserError(
                "There is nothing to learn from yet. Label and confirm a document, or import labels."
            )
        if setup.template and not kind.takes_template:
            setup = replace(setup, template=None)
        return cls.start(name, setup, done, texts, progress)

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
        unspaced = setup.task is Task.POS and setup.language in (Language.CHINESE, Language.VIETNAMESE)
        share = 0.6 if unspaced else 1
        model = MODELS[name].load().train(setup, done, texts, part(progress, 0, share))
        scheme = next((one.given.scheme for one in done if one.given and one.given.scheme), None)
        tagger = cls(name, setup, model, len(done), scheme)
        if unspaced:
            words = Setup(setup.language, Task.SEGMENT, (WORD,), seed=setup.seed)
            cut = next(portions(_as_words(done), 300_000), [])
            tagger.segmenter = cls.start(DEFAULT_MODEL, words, cut, texts, part(progress, share, 1))
        return tagger

    def predict(self, documents: Iterable[Document]) -> list[Prediction]:
        documents = list(documents)
        cuts = [list(pieces(document)) for document in documents]
        found = (
            prediction
            for portion in portions(piece for cut in cuts for _, piece in cut)
            for prediction in self.model.predict(self._segmented(portion))
        )
        gone = any(label.startswith(GONE) for label in self.setup.labels)
        predictions = []
        for document, cut in zip(documents, cuts, strict=True):
            prediction = next(found) if len(cut) == 1 else _joined(cut, islice(found, len(cut)))
            predictions.append(
                _without(prediction, document.rejected) if gone or document.rejected else prediction
            )
        return predictions

    def tag(self, texts: Iterable[str]) -> list[list[Suggestion]]:
        return [list(prediction.suggestions) for prediction in self.predict(map(Document, texts))]

    @property
    def updatable(self) -> bool:
        return isinstance(self.model, Updatable)

    def update(self, setup: Setup, fresh: Sequence[Document], replayed: Sequence[Document]) -> None:
        """Carry on learning, with the project's present labels and rules."""
        assert isinstance(self.model, Updatable)
        labels = tuple(dict.fromkeys((*self.setup.labels, *setup.labels)))
        self.setup = replace(self.setup, labels=labels, rules=setup.rules)
        self.model.update(self.setup, fresh, replayed)
        if self.segmenter:
            self.segmenter.update(self.segmenter.setup, _as_words(fresh), _as_words(replayed))

    def renamed(self, names: Mapping[str, str | None]) -> "Tagger":
        """The same model with its labels under new names. It no longer suggests those that have none."""
        new = {
            label: names.get(label, label) or f"{GONE}{number}"
            for number, label in enumerate(self.setup.labels)
        }
        if all(label == name for label, name in new.items()):
            return self
        rules = tuple(replace(rule, label=new.get(rule.label, rule.label)) for rule in self.setup.rules)
        parsers = tuple((new.get(label, label), parser) for label, parser in self.setup.parsers)
        setup = replace(self.setup, labels=tuple(new.values()), rules=rules, parsers=parsers)
        return replace(self, setup=setup, model=type(self.model).load(setup, self.model.save()))

    def explain(self, document: Document, span: Span) -> list[Evidence]:
        if not isinstance(self.model, Explainable):
            return []
        return self.model.explain(self._segmented([document])[0], span)

    def describe(self) -> list[Findings]:
        return self.model.describe() if isinstance(self.model, Describable) else []

    def crfpp_model(self) -> Iterator[str]:
        from spanloom.core.models.crf.crfpp_model import crfpp_model

        return crfpp_model(self.model)

    def to_bytes(self) -> bytes:
        parts = [self, self.segmenter] if self.segmenter else [self]
        return archive.pack(
            [
                archive.SavedModel(one.name, one.setup, one.trained_on, one.scheme, one.model.save())
                for one in parts
            ]
        )

    @classmethod
    def from_bytes(cls, data: bytes, source: object = "") -> Self:
        with archive.refusing_damage(source):
            first, *rest = (
                cls(name, setup, MODELS[name].load().load(setup, saved), trained_on, scheme)
                for name, setup, trained_on, scheme, saved in archive.unpack(data)
            )
        return replace(first, segmenter=rest[0]) if rest else first

    @classmethod
    def open(cls, path: str | Path) -> Self:
        try:
            return cls.from_bytes(Path(path).read_bytes(), path)
        except OSError as error:
            raise UserError("{path} cannot be read: {cause}.", path=path, cause=error.strerror) from error

    def __reduce__(self) -> tuple[Any, ...]:
        """Workers of joblib or Dask receive the same compact form as a file holds."""
        return type(self).from_bytes, (self.to_bytes(),)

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


def _without(prediction: Prediction, rejected: Sequence[Span]) -> Prediction:
    unwanted = set(rejected)
    suggestions, alternatives = (
        tuple(one for one in some if one.span not in unwanted and not one.label.startswith(GONE))
        for some in (prediction.suggestions, prediction.alternatives)
    )
    return replace(prediction, suggestions=suggestions, alternatives=alternatives)
