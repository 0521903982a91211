"""The engine at work on a project file, with the models that are stored in it."""

from collections.abc import Collection, Sequence

from spanloom.core.learning.active.corpus import Order, Status
from spanloom.core.learning.active.engine import Engine
from spanloom.core.learning.active.scoreboard import Scoreboard
from spanloom.core.models.archive import DamagedModel
from spanloom.core.models.base import Evidence, Prediction
from spanloom.core.text.spans import Span
from spanloom.db.corpus import ProjectCorpus
from spanloom.db.operations import settings
from spanloom.db.operations.training import SCOREBOARD, load_stored
from spanloom.db.store.labels import label_ids
from spanloom.db.store.project import Project
from spanloom.db.store.stored_models import (
    StoredModel,
    current_model,
    discard_model,
    replace_model,
    store_model,
)


class Learner:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._scores = settings.recall(project, SCOREBOARD, [])
        self._engine = Engine(ProjectCorpus(project), scoreboard=Scoreboard.from_json(self._scores))
        self._labels = self._label_ids()
        self._stored: StoredModel | None = None

    def sync(self) -> Status:
        """Take in edits, labels, rules and a newly stored model, whichever process made them."""
        project, engine, damaged = self._project, self._engine, None
        with project.reading():
            engine.model, engine.live = settings.chosen_model(project), settings.live_learning(project)
            if project.revision != engine.revision:
                self._follow_labels()
                engine.sync()
            stored = current_model(project)
            if stored and (not self._stored or stored.id != self._stored.id):
                try:
                    engine.adopt(load_stored(project, stored), stored.revision)
                    self._stored = stored
                except DamagedModel:
                    damaged = stored
        if damaged:
            discard_model(project, damaged.id)
            return self.sync()
        if (scores := engine.scoreboard.to_json()) != self._scores:
            self._scores = scores
            settings.remember(project, SCOREBOARD, scores)
        return engine.status()

    def status(self) -> Status:
        return self._engine.status()

    def suggest(self, ids: Sequence[int]) -> dict[int, Prediction]:
        return self._engine.suggest(ids)

    def upcoming(self, order: Order, count: int, skip: Collection[int] = ()) -> list[int]:
        return self._engine.upcoming(order, count, skip)

    def explain(self, document_id: int, span: Span) -> list[Evidence]:
        return self._engine.explain(document_id, span)

    def idle(self) -> bool:
        return self._engine.idle()

    def close(self) -> None:
        """Keep what was learned live. Without this, the next start learns the same documents again."""
        project, engine, stored = self._project, self._engine, self._stored
        tagger, current = engine.tagger, current_model(project)
        if not (tagger and tagger.trained_on and engine.caught_up and tagger.updatable):
            return
        if not current:
            store_model(
                project, tagger.to_bytes(), tagger.name, tagger.trained_on, engine.revision, self._labels
            )
        elif stored and stored.id == current.id and ProjectCorpus(project).changes(stored.revision).done:
            replace_model(
                project, stored.id, tagger.to_bytes(), tagger.trained_on, engine.revision, self._labels
            )

    def _label_ids(self) -> dict[str, int]:
        with self._project.reading() as db:
            return label_ids(db)

    def _follow_labels(self) -> None:
        old, self._labels = self._labels, self._label_ids()
        now = {label_id: name for name, label_id in self._labels.items()}
        if names := {name: now.get(label_id) for name, label_id in old.items() if now.get(label_id) != name}:
            self._engine.rename(names)
