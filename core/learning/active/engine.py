"""The learner behind the window and the simulation: it follows a corpus, suggests, and ranks."""

import random
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from spanloom.core.document import Document
from spanloom.core.hyperparameters import LIVE
from spanloom.core.learning.active.corpus import Corpus, Order, Status
from spanloom.core.learning.active.queue import Predict, Queue
from spanloom.core.learning.active.scoreboard import Round, Scoreboard
from spanloom.core.learning.evaluation.scores import compare
from spanloom.core.models import DEFAULT_MODEL, MODELS
from spanloom.core.models.base import Evidence, Prediction
from spanloom.core.models.tagger import Tagger
from spanloom.core.setup import Task
from spanloom.core.text.pieces import portions
from spanloom.core.text.spans import Span

SAMPLE = 1_500_000  # characters of the corpus's text that a model may learn from without labels

_AT_ONCE = 8  # more documents than this in one change were imported or bulk-edited, not confirmed
_NEW_CHARACTERS = 10_000  # characters of new documents in one step of learning


class Engine:
    def __init__(
        self, corpus: Corpus, model: str = DEFAULT_MODEL, scoreboard: Scoreboard | None = None
    ) -> None:
        self.corpus, self.model, self.live = corpus, model, True
        self.scoreboard = scoreboard or Scoreboard()
        self.setup = corpus.setup()
        self.tagger: Tagger | None = None
        self.revision = 0
        self.done: dict[int, Document] = {}
        self._queue = Queue(corpus, self.setup.seed)
        self._random = random.Random(self.setup.seed)
        self._rules: Tagger | None = None
        self._met: set[int] = set()  # ever done, so a score on them would flatter
        self._backlog: dict[int, None] = {}  # done or corrected, and not yet learned; the newest last
        self._changed: set[int] = set()  # since the model's last training from scratch
        self._outdated = False  # it holds something that no update can take out
        self._size = 0  # of the corpus at that training

    def sync(self) -> Status:
        """Take in the corpus's changes. A document just confirmed is scored, and then learned."""
        first, changes = not self.revision, self.corpus.changes(self.revision)
        self.revision = changes.revision
        fresh = {key: new for key, new in changes.done.items() if not _same(self.done.get(key), new)}
        confirmed = (
            [] if first or len(fresh) > _AT_ONCE else [fresh[key] for key in fresh if key not in self._met]
        )
        skipped = [key for key in changes.others if key in self._queue][:_AT_ONCE]
        for key in (*changes.others, *changes.waiting):
            if self.done.pop(key, None) and key not in self._backlog:
                self._outdated = True
            self._backlog.pop(key, None)
            self._changed.discard(key)
        self.done |= changes.done
        self._met.update(fresh)
        self._changed.update(fresh)
        self._backlog |= dict.fromkeys(fresh)
        self._queue.remove((*changes.done, *changes.others))
        self._queue.add(changes.waiting)
        if fresh or skipped:
            self._queue.pass_over([*fresh.values(), *self.corpus.documents(skipped)])
        self._follow_setup()
        for document in confirmed:
            self._score(document)
        if not first:
            self._learn()
        return self.status()

    def adopt(self, tagger: Tagger, revision: int) -> None:
        """Go on with a model that learned the corpus as it stood at that revision."""
        since = self.corpus.changes(revision)
        self._backlog = {key: None for key in since.done if key in self.done}
        self.tagger, self._changed, self._size = tagger, set(self._backlog), len(self.done) + len(self._queue)
        self._outdated = tagger.trained_on > len(self.done) or tagger.setup.rules != self.setup.rules
        self._queue.outdate()
        if self.live and tagger.updatable:
            tagger.update(self.setup, (), ())
        self._learn()

    def retrain(self) -> None:
        """Train from scratch here and now. The window does the same in a process of its own."""
        done = list(self.done.values())
        self.adopt(Tagger.start(self.model, self.setup, done, self.corpus.texts(SAMPLE)), self.revision)

    def rename(self, names: Mapping[str, str | None]) -> None:
        """Follow labels to their new names, or to none. Call this before the `sync` that brings them."""
        self.tagger = self.tagger and self.tagger.renamed(names)
        for key, document in self.done.items():
            spans = (
                Span(one.start, one.end, names.get(one.label, one.label) or "") for one in document.spans
            )
            self.done[key] = replace(document, spans=tuple(span for span in spans if span.label))

    def suggest(self, ids: Sequence[int]) -> dict[int, Prediction]:
        return dict(zip(ids, self.predict(self.corpus.documents(ids)), strict=True))

    def predict(self, documents: Sequence[Document]) -> list[Prediction]:
        suggester = self._suggester()
        return suggester.predict(documents) if suggester else [Prediction()] * len(documents)

    def explain(self, document_id: int, span: Span) -> list[Evidence]:
        suggester = self._suggester()
        return suggester.explain(self.corpus.documents([document_id])[0], span) if suggester else []

    def upcoming(self, order: Order, count: int, skip: Collection[int] = ()) -> list[int]:
        return self._queue.upcoming(order, count, skip, self._doubter())

    def idle(self) -> bool:
        """Do one short piece of background work, and say whether there was any."""
        if self._can_start():
            self.retrain()
            return True
        if not self._retrain_pays() and self._learn():
            return True
        doubter = self._doubter()
        return bool(doubter and self._queue.scan(doubter))

    @property
    def caught_up(self) -> bool:
        return not self._backlog and not self._outdated

    def status(self) -> Status:
        suggester, shown = self._suggester(), self.scoreboard.shown
        name, trained_on = (suggester.name, suggester.trained_on) if suggester else (None, 0)
        return Status(name, trained_on, shown.right, shown.suggested, shown.missed, self._retrain_pays())

    def _follow_setup(self) -> None:
        old, self.setup = self.setup, self.corpus.setup()
        if old == self.setup:
            return
        self._rules = None
        self._queue.outdate()
        self._outdated |= [rule.body for rule in old.rules] != [rule.body for rule in self.setup.rules]
        if self.live and self.tagger and self.tagger.updatable:
            self.tagger.update(self.setup, (), ())

    def _score(self, document: Document) -> None:
        suggester, model = self._suggester(), self._trained()
        counts = {
            tagger: compare(document, tagger.predict([document.blank()])[0].suggestions if tagger else ())
            for tagger in {suggester, model, self._ruled()}
        }
        name, trained_on = (model.name, model.trained_on) if model else (self.model, 0)
        self.scoreboard.rounds.append(
            Round(name, trained_on, counts[suggester], counts[model], counts[self._ruled()])
        )

    def _learn(self) -> bool:
        """Learn the newest of the backlog, amid earlier documents so as not to forget them."""
        if self._backlog and self._can_start():
            self.retrain()
            return True
        if not (self.live and self._backlog and self.tagger and self.tagger.updatable):
            return False
        fresh = next(portions((self.done[key] for key in reversed(self._backlog)), _NEW_CHARACTERS))[
            :_AT_ONCE
        ]
        earlier = self._random.sample(list(self.done.values()), min(LIVE.replayed_documents, len(self.done)))
        short = (document for document in earlier if len(document.text) < LIVE.replayed_characters)
        self.tagger.update(self.setup, fresh, next(portions(short, LIVE.replayed_characters), []))
        for _ in fresh:
            self._backlog.popitem()
        self.tagger.trained_on = len(self.done) - len(self._backlog)
        self._queue.outdate()
        return True

    def _can_start(self) -> bool:
        """Whether the default model is missing or has yet to meet most of the text, and is quick to make."""
        wanted = self.live and self.model == DEFAULT_MODEL and not self.setup.template and self.setup.labels
        missing = not self.tagger or (not self.tagger.trained_on and self._outgrown())
        return bool(
            wanted and missing and sum(len(one.text) for one in self.done.values()) <= 2 * _NEW_CHARACTERS
        )

    def _outgrown(self) -> bool:
        return len(self.done) + len(self._queue) > 2 * self._size

    def _retrain_pays(self) -> bool:
        if not self.live or self._can_start() or (self.model == "rules" and self.setup.task is Task.SPANS):
            return False
        if MODELS[self.model].needs_labels and not any(document.spans for document in self.done.values()):
            return False
        if not self.tagger or self._outdated or self._outgrown():
            return True
        changed, unchanged = len(self._changed), len(self.done) - len(self._changed)
        if self.tagger.updatable:
            return changed > 2 + LIVE.growth_before_retrain * unchanged
        return changed > LIVE.growth_before_refit * unchanged

    def _trained(self) -> Tagger | None:
        """A model that has learned nothing can still cut text into words, but knows no spans."""
        tagger = self.tagger
        if tagger and self.setup.task is Task.SPANS and (not tagger.trained_on or tagger.name == "rules"):
            return None
        return tagger

    def _ruled(self) -> Tagger | None:
        if not self._rules and self.setup.rules and self.setup.task is Task.SPANS:
            self._rules = Tagger.train("rules", self.setup, next(portions(reversed(self.done.values())), []))
        return self._rules

    def _suggester(self) -> Tagger | None:
        rules, model = self._ruled(), self._trained()
        if rules and (
            not model or self.model == "rules" or self.scoreboard.rules_lead(model.name, model.trained_on)
        ):
            return rules
        return model

    def _doubter(self) -> Predict | None:
        model = self._trained()
        return model.predict if model else None


def _same(old: Document | None, new: Document) -> bool:
    """Whether a model would learn the same from both. A second look settles what was unknown."""
    return old is not None and old.spans == new.spans and len(old.unknown_labels) <= len(new.unknown_labels)
