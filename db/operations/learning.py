"""A project's suggester: the one way to it for the editor, the queue, Records, exports and `tag`."""

from collections.abc import Mapping
from dataclasses import astuple

from spanloom.core.learning.active.checkpoint import Checkpoint
from spanloom.core.learning.active.corpus import Status
from spanloom.core.learning.active.engine import Engine
from spanloom.core.learning.active.scoreboard import Scoreboard
from spanloom.core.learning.active.suggester import Basis
from spanloom.core.learning.evaluation.scores import Counts
from spanloom.core.messages import Message, Progress, UserError, silent
from spanloom.core.models import DEFAULT_MODEL
from spanloom.core.models.archive import DamagedModel, encoder_of
from spanloom.core.models.tagger import Tagger
from spanloom.core.setup import Setup, Task
from spanloom.db.corpus import ProjectCorpus
from spanloom.db.operations import settings
from spanloom.db.operations.encoders import missing_notice
from spanloom.db.operations.training import base_for, catch_up, load_checkpoint
from spanloom.db.store.examples import has_examples
from spanloom.db.store.labels import label_ids
from spanloom.db.store.project import Project
from spanloom.db.store.setup import read_setup
from spanloom.db.store.stored_models import (
    InheritedModel,
    StoredModel,
    current_model,
    discard_model,
    pinned_model,
    renames,
)

_SCORES = "scoreboard"


class Learner(Engine):
    """The engine on a project file."""

    def __init__(self, project: Project) -> None:
        super().__init__(ProjectCorpus(project))
        self._project = project
        self._loaded: tuple[object, Checkpoint | None] = None, None
        self._last_read: StoredModel | None = None
        self._labels: Mapping[str, int] = {}
        self._saved_scores = settings.recall(project, _SCORES, [])

    def refresh(self) -> Status:
        """Take in edits, labels, rules and a newly stored model, whichever process made them."""
        project = self._project
        if self.revision and project.revision == self.revision:
            return self.status()
        try:
            with project.reading() as db:
                labels = label_ids(db)
                if labels != self._labels:
                    self._labels, self.scoreboard = labels, self._stored_scores(labels)
                setup, chosen = read_setup(project), settings.chosen_model(project)
                live = settings.live_learning(project) and not pinned_model(project)
                base = base_for(project, chosen, setup)
                checkpoint = self._checkpoint(setup, base)
                status = self.sync(Basis(setup, chosen, checkpoint, live, has_examples(project), bool(base)))
        except DamagedModel:
            assert self._last_read
            discard_model(project, self._last_read.id)
            return self.refresh()
        self._keep_scores()
        return status

    def _checkpoint(self, setup: Setup, base: InheritedModel | None) -> Checkpoint | None:
        """The current model. One that neither stems from the base nor is pinned gives way to the base."""
        project = self._project
        stored, pinned = current_model(project), base and pinned_model(project)
        named = [(one.id, renames(project, one)) for one in (stored, base and base.stored) if one]
        key = named, pinned, setup.encoder
        if key != self._loaded[0]:
            checkpoint = self._read(stored) if stored else None
            if base and not (checkpoint and (pinned or _stems_from(checkpoint, base))):
                checkpoint = self._read(base.stored)
            self._loaded = key, checkpoint
        return self._loaded[1]

    def _read(self, stored: StoredModel) -> Checkpoint | None:
        self._last_read = stored
        checkpoint = load_checkpoint(self._project, stored)
        return checkpoint if checkpoint.runs_here() else None

    def _stored_scores(self, labels: Mapping[str, int]) -> Scoreboard:
        """They are stored by the labels' ids, so that they outlast a rename."""
        names = {id: name for name, id in labels.items()}
        return Scoreboard(
            {
                document: {names[label]: Counts(*counts) for label, *counts in rows if label in names}
                for document, rows in self._saved_scores
            }
        )

    def _keep_scores(self) -> None:
        scores = [
            [document, [[self._labels.get(label), *astuple(one)] for label, one in counts.items()]]
            for document, counts in self.scoreboard.rounds.items()
        ]
        if scores != self._saved_scores:
            self._saved_scores = scores
            settings.remember(self._project, _SCORES, scores)


def _stems_from(checkpoint: Checkpoint, base: InheritedModel) -> bool:
    return checkpoint.record.inherited is not None and encoder_of(checkpoint.data) == base.encoder


def current_tagger(project: Project) -> Tagger:
    """What suggests at the project's present revision."""
    learner = Learner(project)
    learner.refresh()
    return learner.tagger


def up_to_date_tagger(project: Project, progress: Progress = silent) -> Tagger:
    """As `current_tagger`, after the retrain that is due, if one is. The window takes that up too."""
    return up_to_date_learner(project, progress).tagger


def up_to_date_learner(project: Project, progress: Progress = silent) -> Learner:
    learner = Learner(project)
    status = learner.refresh()
    basis = learner.suggester.basis
    can_suggest = (
        learner.suggester.done or basis.has_examples or basis.resumes or project.task is not Task.SPANS
    )
    if can_suggest and (status.retrain_pays or learner.suggester.behind):
        catch_up(project, progress)
        learner.refresh()
    return learner


def suggester_notices(project: Project) -> list[Message]:
    """Whatever keeps a project's suggester from being the best that it could be."""
    return [*missing_notice(project), *_frozen_notice(project)]


def _frozen_notice(project: Project) -> list[Message]:
    if pinned := pinned_model(project):
        return [
            Message(
                "The model is pinned: {name} of {date}, which learned from {count:,} documents. "
                "Retraining lets go of it.",
                name=pinned.name,
                date=f"{pinned.created:%Y-%m-%d %H:%M}",
                count=pinned.trained_on,
            )
        ]
    if not settings.live_learning(project):
        return [Message("Live learning is off, so the model is as it was last trained.")]
    base = base_for(project, settings.chosen_model(project), read_setup(project))
    if base and base.stored.name not in (DEFAULT_MODEL, "rules"):
        return [
            Message(
                "The inherited model {name} cannot learn more, so it is as the lead trained it.",
                name=base.stored.name,
            )
        ]
    return []


def require_suggester(tagger: Tagger) -> Tagger:
    if tagger.name is None:
        raise UserError("This project has no model and no rules yet. Label some documents and train one.")
    return tagger
