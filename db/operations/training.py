"""Training a project's model from scratch, and loading the one that tags now."""

import math
from dataclasses import replace
from pathlib import Path

from spanloom.core.io.report import Report
from spanloom.core.io.source import Source, read_text
from spanloom.core.learning.active.engine import SAMPLE
from spanloom.core.learning.active.scoreboard import Scoreboard
from spanloom.core.messages import Progress, UserError, part, silent
from spanloom.core.models import model_kind
from spanloom.core.models.tagger import Tagger
from spanloom.core.setup import Setup, Task, Template
from spanloom.core.text.template import parse_template
from spanloom.db.corpus import ProjectCorpus
from spanloom.db.operations import settings
from spanloom.db.operations.documents import tally
from spanloom.db.store.documents import done_documents
from spanloom.db.store.labels import label_ids
from spanloom.db.store.project import Project
from spanloom.db.store.setup import read_setup
from spanloom.db.store.stored_models import StoredModel, current_model, model_data, renames, store_model

SCOREBOARD = "scoreboard"


def retrain(
    project: Project, progress: Progress = silent, model: str | None = None, setup: Setup | None = None
) -> int:
    """Train and store a model, and say on how many documents.

    `model`, and the template and options of `setup`, become the project's only once that has worked.
    """
    with project.reading() as db:
        name, own = model or settings.chosen_model(project), read_setup(project)
        revision, labels = project.revision, label_ids(db)
        done, texts = list(done_documents(project).values()), ProjectCorpus(project).texts(SAMPLE)
    setup, kind = setup or own, model_kind(name, own.task)
    if setup.template != own.template and setup.template and not kind.takes_template:
        raise UserError("The model {name} cannot use a template. Choose crf or crfsuite.", name=name)
    if not done and kind.needs_labels and (disputed := tally(project).disputed):
        raise UserError(
            "There is nothing to learn from, as annotators disagree on every done document ({count}). "
            "Settle them on the Review page.",
            count=disputed,
        )
    data = Tagger.train(name, setup, done, texts, part(progress, 0.03, 0.97)).to_bytes()
    store_model(project, data, name, len(done), revision, labels)
    if model:
        settings.choose_model(project, model)
    if setup.template != own.template:
        settings.set_template(project, setup.template)
    if setup.baum_welch != own.baum_welch:
        settings.set_baum_welch(project, setup.baum_welch)
    progress(1)
    return len(done)


def with_options(
    setup: Setup, template: Path | None, cost: float | None, freq: int | None, baum_welch: bool | None
) -> Setup:
    """The setup with what `train` was given. A new template starts from CRF++'s own defaults."""
    chosen = Template(read_text(template)) if template else setup.template
    if template:
        with Source(template, Report()).blamed():
            parse_template(chosen.text if chosen else "")
    if cost is not None or freq is not None:
        if not chosen:
            raise UserError("-c and -f belong to a template. Give one with --template.")
        if cost is not None and not 0 < cost < math.inf:
            raise UserError("-c must be above 0, as in crf_learn.")
        chosen = replace(chosen, cost=cost or chosen.cost, min_count=freq or chosen.min_count)
    return replace(setup, template=chosen, baum_welch=setup.baum_welch if baum_welch is None else baum_welch)


def load_tagger(project: Project) -> Tagger:
    """The stored model with today's labels and rules, or the rules themselves while they are better."""
    setup, stored = read_setup(project), current_model(project)
    if setup.rules and setup.task is Task.SPANS:
        scoreboard = Scoreboard.from_json(settings.recall(project, SCOREBOARD, []))
        if not stored or stored.name == "rules" or scoreboard.rules_lead(stored.name, stored.trained_on):
            return Tagger.train("rules", setup, list(done_documents(project).values())[-500:])
    if not stored:
        raise UserError("This project has no model and no rules yet. Label some documents and train one.")
    tagger = load_stored(project, stored)
    if tagger.updatable and tagger.setup.rules != setup.rules:
        tagger.update(setup, (), ())
    return tagger


def load_stored(project: Project, stored: StoredModel) -> Tagger:
    return Tagger.from_bytes(model_data(project, stored.id)).renamed(renames(project, stored))
