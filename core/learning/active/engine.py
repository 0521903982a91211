"""The learner behind the window, the commands and the simulation: it follows a corpus, suggests and ranks."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from spanloom.core.document import Document
from spanloom.core.learning.active.checkpoint import SAMPLE, Checkpoint
from spanloom.core.learning.active.corpus import Corpus, Order, Status
from spanloom.core.learning.active.queue import Predict, Queue
from spanloom.core.learning.active.scoreboard import Scoreboard
from spanloom.core.learning.active.suggester import Basis, Suggester
from spanloom.core.learning.evaluation.scores import by_label
from spanloom.core.models.base import Evidence, Prediction
from spanloom.core.models.tagger import Tagger
from spanloom.core.text.spans import Span

_AT_ONCE = 8  # more documents than this in one change were imported or bulk-edited, not confirmed
_STRUCTURE_SLOWNESS = 3  # how many times as long a prediction takes with inner spans and links


class Engine:
    def __init__(self, corpus: Corpus) -> None:
        setup = corpus.setup()
        self.corpus, self.suggester, self.scoreboard = corpus, Suggester(setup), Scoreboard()
        self.revision = 0
        self._generation = 0
        self._ages: dict[int, int] = {}
        self._queue = Queue(corpus, setup.seed, self._ready)

    @property
    def tagger(self) -> Tagger:
        return self.suggester.tagger

    def sync(self, basis: Basis) -> Status:
        """Take in the corpus's changes. A document just confirmed is scored, and then learned."""
        changes, first = self.corpus.changes(self.revision), not self.revision
        fresh = {id: one for id, one in changes.done.items() if id not in self.suggester.done}
        gone = [id for id in (*changes.others, *changes.waiting) if id in self.suggester.done]
        if not first and len(fresh) <= _AT_ONCE:
            for id, document in fresh.items():
                self._score(id, document)
        skipped = [id for id in changes.others if id in self._queue][:_AT_ONCE]
        self._queue.remove((*changes.done, *changes.others))
        self._queue.add(changes.waiting)
        if fresh or skipped:
            self._queue.pass_over([*fresh.values(), *self.corpus.documents(skipped)])
        if first or changes.done or gone or basis != self.suggester.basis:
            self._ages.update(changes.ages)
            done = {**self.suggester.done, **changes.done}
            order = sorted(done.keys() - gone, key=lambda id: (self._ages[id], id))
            try:
                self.suggester.follow(basis, {id: done[id] for id in order}, [*changes.done, *gone])
            except BaseException:  # such as a pattern that runs away; it may have stopped halfway
                self.suggester, self.revision = Suggester(basis.setup), 0
                raise
            self.scoreboard.keep(self.suggester.done)
            self._queue.outdate()
            self._queue.slowness = _STRUCTURE_SLOWNESS if basis.setup.questions else 1
            self._generation += 1
        self.revision = changes.revision
        return self.status()

    def train(self) -> Checkpoint:
        """A new checkpoint, here and now. The window has a process of its own make them."""
        basis = self.suggester.basis
        return Checkpoint.train(
            basis.chosen, basis.setup, self.suggester.done, self.corpus.texts(SAMPLE), self._size
        )

    def suggest(self, ids: Sequence[int]) -> dict[int, Prediction]:
        return dict(zip(ids, self.tagger.predict(self.corpus.documents(ids)), strict=True))

    def suggest_for_editing(self, document_id: int) -> Prediction:
        """With the scores of other readings."""
        [document], model = self.corpus.documents([document_id]), self.tagger.model
        scores = model.span_scores(document) if model else None
        return replace(self.tagger.predict([document])[0], span_scores=scores)

    def explain(self, document_id: int, span: Span) -> list[Evidence]:
        return self.tagger.explain(self.corpus.documents([document_id])[0], span)

    def upcoming(self, order: Order, count: int, skip: Collection[int] = ()) -> list[int]:
        return self._queue.upcoming(order, count, skip, self._predictor())

    def idle(self) -> bool:
        """Do one short piece of background work, and say whether there was any."""
        predictor = self._predictor()
        return bool(predictor and self._queue.scan(predictor))

    def status(self) -> Status:
        suggester, shown = self.suggester, self.scoreboard.overall
        return Status(
            self.revision,
            self._generation,
            self.tagger.name,
            self.tagger.model.trained_on if self.tagger.model else 0,
            shown.right,
            shown.suggested,
            shown.missed,
            len(suggester.unlearned | suggester.withdrawn),
            suggester.retrain_pays(self._size),
        )

    @property
    def _size(self) -> int:
        return len(self.suggester.done) + len(self._queue)

    def is_encoded(self, id: int, opening: Document) -> bool:
        assert self.tagger.model
        return self.tagger.model.is_encoded(opening)

    def _ready(self, id: int, opening: Document) -> bool:
        return not (self.tagger.model and self.tagger.model.setup.encoder) or self.is_encoded(id, opening)

    def _score(self, id: int, document: Document) -> None:
        if not self.suggester.has_met(id, document):
            self.scoreboard.add(
                id, by_label(document, self.tagger.predict_outer([document.blank()])[0].suggestions)
            )

    def _predictor(self) -> Predict | None:
        """The queue goes by the model's uncertainty. Rules have none."""
        return self.tagger.model.predict_all if self.tagger.model else None
