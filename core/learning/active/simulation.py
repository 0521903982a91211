"""Replaying a labelled corpus through the engine, as if an annotator confirmed each document it offers."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, compress

from spanloom.core.document import Document, State
from spanloom.core.hyperparameters import ENCODER
from spanloom.core.learning.active.corpus import CorpusChanges, Order
from spanloom.core.learning.active.engine import Engine
from spanloom.core.learning.active.queue import Queue
from spanloom.core.learning.active.suggester import Basis
from spanloom.core.learning.evaluation.scores import corrections, total
from spanloom.core.messages import Message, Progress, silent
from spanloom.core.models import DEFAULT_MODEL, model_kind
from spanloom.core.models.base import Findings
from spanloom.core.setup import Setup
from spanloom.core.text.pieces import portions
from spanloom.core.text.repeats import repeating

# One core encodes some 3,300 Chinese or 10,000 Vietnamese characters a second. A fast reader takes in
# 10 or 30, so this leaves room for a machine a third as fast.
_ENCODED_PER_READ = 100


@dataclass(frozen=True, slots=True)
class Simulation:
    f1: dict[int, float]  # on the test set, by the characters labelled
    corrections: int
    chosen: list[int]

    def tables(self) -> list[Findings]:
        effort = ((len(self.chosen), self.corrections),)
        return [
            Findings(
                Message("Learning curve"), (Message("Characters"), Message("F1")), tuple(self.f1.items())
            ),
            Findings(Message("Effort"), (Message("Documents"), Message("Corrections")), effort),
        ]


class Replay:
    """A corpus that gives away a document's labels only once it is confirmed."""

    def __init__(self, pool: Sequence[Document], setup: Setup) -> None:
        self._pool, self._setup = pool, setup
        self.confirmed: list[int] = []

    def setup(self) -> Setup:
        return self._setup

    def changes(self, since: int) -> CorpusChanges:
        done = {
            row: replace(self._pool[row], state=State.DONE) for row in self.confirmed[max(since - 1, 0) :]
        }
        waiting = [] if since else [row for row in range(len(self._pool)) if row not in done]
        ages = {row: age for age, row in enumerate(done, since)}
        return CorpusChanges(1 + len(self.confirmed), done, ages, (), waiting)

    def documents(self, ids: Sequence[int]) -> list[Document]:
        return [self._pool[row].blank() for row in ids]

    def texts(self, characters: int) -> list[str]:
        shuffled = random.Random(self._setup.seed).sample(self._pool, len(self._pool))
        return [document.text for document in next(portions(shuffled, characters), [])]


class _PacedEngine(Engine):
    """Its queue sees no more of the pool than the window would have encoded while a person read."""

    def __init__(self, corpus: Replay, pool: Sequence[Document]) -> None:
        super().__init__(corpus)
        self.characters_read = 0
        queue = Queue(corpus, corpus.setup().seed)
        queue.add(range(len(pool)))
        line = queue.line(Order.RANDOM)
        self._reached_at = dict(zip(line, accumulate(len(pool[row].text) for row in line), strict=True))

    def is_encoded(self, id: int, opening: Document) -> bool:
        return self._reached_at[id] <= min(_ENCODED_PER_READ * self.characters_read, ENCODER.ahead_characters)


def simulate(
    pool: Sequence[Document],
    test: Sequence[Document],
    setup: Setup,
    characters: Iterable[int] = (),
    documents: int | None = None,
    order: Order = Order.ACTIVE,
    model: str = DEFAULT_MODEL,
    progress: Progress = silent,
) -> Simulation:
    """Label until every budget of characters is spent, but no more than `documents`; with neither, all."""
    model_kind(model, setup.task)
    corpus = Replay(pool, setup)
    engine, basis = _PacedEngine(corpus, pool), Basis(setup, model)
    engine.sync(basis)
    budgets = sorted(set(characters))
    most = len(pool) if documents is None else min(documents, len(pool))
    goal = budgets[-1] if budgets and documents is None else float("inf")
    scores, spent, made = dict[int, float](), 0, 0

    def score() -> float:
        repeats = repeating([one.text for one in test], [pool[row].text for row in corpus.confirmed])
        unseen = list(compress(test, ~repeats))
        engine.tagger.encode_ahead(unseen)
        predictions = engine.tagger.predict(document.blank() for document in unseen)
        return round(total(unseen, (one.suggestions for one in predictions)).f1, 2)

    while len(corpus.confirmed) < most and spent < goal:
        [row] = engine.upcoming(order, 1)
        made += corrections(pool[row].spans, engine.suggest([row])[row].suggestions)
        engine.characters_read += len(pool[row].text)
        # While the annotator reads, the window's worker ranks and its background retrain runs.
        if engine.status().retrain_pays:
            basis = replace(basis, checkpoint=engine.train())
            engine.sync(basis)
        while order is Order.ACTIVE and engine.idle():
            pass
        corpus.confirmed.append(row)
        engine.sync(basis)
        spent += len(pool[row].text)
        if crossed := [budget for budget in budgets if budget <= spent and budget not in scores]:
            scores |= dict.fromkeys(crossed, score())
        progress(min(max(spent / goal, len(corpus.confirmed) / most), 1))
    if unspent := [budget for budget in budgets or [spent] if budget not in scores]:
        scores |= dict.fromkeys(unspent, score())
    return Simulation(scores, made, corpus.confirmed)
