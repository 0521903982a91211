"""What suggests spans: a project's rules and its model as one. It is also what an exported model holds."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, Self

from spanloom.core.document import Document
from spanloom.core.messages import UserError
from spanloom.core.models import archive
from spanloom.core.models.arbitration import Right, Rights, combine
from spanloom.core.models.base import Evidence, Findings, Prediction
from spanloom.core.models.rules.rule_based import Rules
from spanloom.core.models.trained import TrainedModel
from spanloom.core.setup import Setup
from spanloom.core.text.spans import Span, Suggestion
from spanloom.core.text.structure import Link


@dataclass(frozen=True, eq=False)
class Tagger:
    setup: Setup
    model: TrainedModel | None = None
    rules: TrainedModel | None = None
    rights: Rights = field(default_factory=dict)
    threshold: float = 0.0  # the least confidence at which the model's span is suggested

    @property
    def name(self) -> str | None:
        """The kind of model that has a say, or `rules`; None if nothing can be suggested."""
        if self.model and self._model_has_a_say:
            return self.model.name
        return self.rules.name if self.rules else None

    def predict(self, documents: Iterable[Document]) -> list[Prediction]:
        documents = list(documents)
        outer = self.predict_outer(documents)
        return self.model.with_structure(documents, outer) if self.model else outer

    def predict_outer(self, documents: Iterable[Document]) -> list[Prediction]:
        documents = list(documents)
        found = [Prediction()] * len(documents)
        if self.model and self._model_has_a_say:
            found = [confident(one, self.threshold) for one in self.model.predict(documents)]
        if self.rules:
            pairs = zip(self.rules.predict(documents), found, strict=True)
            found = [combine(matched.suggestions, own, self.rights) for matched, own in pairs]
        return found

    @property
    def can_link(self) -> bool:
        return bool(self.model and self.model.structure and self.model.structure.linker)

    def link(self, documents: Iterable[Document]) -> list[tuple[Link, ...]]:
        """Relations and chains between each document's own spans, whatever links it has."""
        return [self.model.link(document) if self.model else () for document in documents]

    def annotate(self, texts: Iterable[str]) -> list[Document]:
        """As `tag`, with the inner spans and the links too, in each document's `suggested`."""
        documents = list(map(Document, texts))
        return [
            replace(document, suggestions=found.suggestions, suggested=found.structure)
            for document, found in zip(documents, self.predict(documents), strict=True)
        ]

    def encode_ahead(self, documents: Sequence[Document]) -> None:
        if self.model and self._model_has_a_say:
            self.model.encode_ahead(documents)

    def tag(self, texts: Iterable[str]) -> list[list[Suggestion]]:
        return [list(prediction.suggestions) for prediction in self.predict_outer(map(Document, texts))]

    def explain(self, document: Document, span: Span) -> list[Evidence]:
        reasons = self.rules.explain(document, span) if self.rules else []
        if self.model and (not reasons or self.rights[span.label]):
            reasons += self.model.explain(document, span)
        return reasons

    def describe(self) -> list[Findings]:
        return [findings for part in (self.model, self.rules) if part for findings in part.describe()]

    def to_bytes(self) -> bytes:
        own = {
            "setup": asdict(self.setup),
            "rules": self.rules and self.rules.model.save(),
            "rights": {label: sorted(earned) for label, earned in self.rights.items()},
            "threshold": self.threshold,
        }
        return archive.pack(self.model.save() if self.model else [], own)

    @classmethod
    def from_bytes(cls, data: bytes, source: object = "") -> Self:
        with archive.refusing_damage(source):
            parts, own = archive.unpack(data)
            if own is None:  # format 1 held a model alone
                return cls(parts[0].setup, TrainedModel.load(parts))
            setup = archive.load_setup(own["setup"])
            return cls(
                setup,
                TrainedModel.load(parts) if parts else None,
                own["rules"] and rules_as_model(setup, own["rules"]["counts"]),
                {label: frozenset(map(Right, earned)) for label, earned in own["rights"].items()},
                own["threshold"],
            )

    @classmethod
    def open(cls, path: str | Path) -> Self:
        try:
            return cls.from_bytes(Path(path).read_bytes(), path)
        except OSError as error:
            raise UserError("{path} cannot be read: {cause}.", path=path, cause=error.strerror) from error

    def __reduce__(self) -> tuple[Any, ...]:
        """Workers of joblib or Dask receive the same compact form as a file holds."""
        return type(self).from_bytes, (self.to_bytes(),)

    @property
    def _model_has_a_say(self) -> bool:
        return not self.rules or any(self.rights.get(label, True) for label in self.setup.labels)


def rules_as_model(setup: Setup, counts: Sequence[Sequence[int]]) -> TrainedModel:
    """`counts` has, for each rule, its right matches and all of them. A pattern may hold `_`, so no recut."""
    return TrainedModel("rules", setup, Rules(setup, list(map(list, counts))), 0, recuts=False)


def confident(prediction: Prediction, threshold: float) -> Prediction:
    """The prediction with its suggestions below the threshold as mere alternatives."""
    doubtful = [
        one for one in prediction.suggestions if one.confidence is not None and one.confidence < threshold
    ]
    if not doubtful:
        return prediction
    withheld = set(doubtful)
    suggestions = tuple(one for one in prediction.suggestions if one not in withheld)
    return replace(prediction, suggestions=suggestions, alternatives=(*doubtful, *prediction.alternatives))
