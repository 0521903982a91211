"""Training a project's model, from scratch or from an inherited one, and loading one that is stored."""

import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, Self

from spanloom.core.document import Document
from spanloom.core.encoders.catalogue import short_name
from spanloom.core.io.report import Report
from spanloom.core.io.source import Source, read_text
from spanloom.core.learning.active.checkpoint import SAMPLE, Checkpoint, TrainingRecord, Version
from spanloom.core.messages import Progress, UserError, part, silent
from spanloom.core.models import model_kind
from spanloom.core.models.archive import DamagedModel, refusing_damage
from spanloom.core.models.trained import options_for, require_labels
from spanloom.core.setup import Setup, Template
from spanloom.core.text.template import parse_template
from spanloom.db.corpus import ProjectCorpus
from spanloom.db.operations import settings
from spanloom.db.operations.documents import tally
from spanloom.db.store.examples import read_examples
from spanloom.db.store.project import Project
from spanloom.db.store.setup import read_setup
from spanloom.db.store.stored_models import (
    InheritedModel,
    StagedModel,
    StoredModel,
    current_model,
    discard_model,
    inherited_models,
    make_current,
    model_data,
    model_label_names,
    pin_model,
    pinned_model,
    renames,
    staged_model,
    store_model,
)


def retrain(
    project: Project,
    progress: Progress = silent,
    model: str | None = None,
    setup: Setup | None = None,
    pin: bool = False,
) -> int:
    """Train and store a model because the user asks, and say on how many documents.

    `model`, and the template and Baum-Welch of `setup`, become the project's only once that has worked.
    """
    name, own = model or settings.chosen_model(project), read_setup(project)
    setup, kind = setup or own, model_kind(name, own.task)
    if setup.template != own.template and setup.template and not kind.takes_template:
        raise UserError("The model {name} cannot use a template. Choose crf or crfsuite.", name=name)
    counts, resumes = tally(project), base_for(project, name, setup) is not None
    if not resumes and not counts.done and kind.needs_labels and counts.disputed:
        raise UserError(
            "There is nothing to learn from, as annotators disagree on every done document ({count}). "
            "Settle them on the Review page.",
            count=counts.disputed,
        )
    material = Material.read(project)
    if not resumes:
        require_labels(name, setup, [*material.done.values(), *material.examples])
    options = replace(
        material.setup, template=setup.template, baum_welch=setup.baum_welch, encoder=setup.encoder
    )
    checkpoint = material.train(project, name, options, progress)
    with staged_model(project, checkpoint.data) as staged, project.edit(None):
        id = material.store(project, name, options, staged, checkpoint.record)
        settings.choose_model(project, name)
        if setup.template != own.template:
            settings.set_template(project, setup.template)
        if setup.baum_welch != own.baum_welch:
            settings.set_baum_welch(project, setup.baum_welch)
        if pin:
            pin_model(project, id)
    return checkpoint.record.documents


def catch_up(project: Project, progress: Progress = silent) -> None:
    """The retrain that nobody asked for. It gives way to whatever the user has chosen meanwhile."""
    name, material = settings.chosen_model(project), Material.read(project)
    checkpoint = material.train(project, name, material.setup, progress)
    with staged_model(project, checkpoint.data) as staged, project.edit(None):
        current = current_model(project)
        overtaken = current and current.revision > material.revision
        if not overtaken and not pinned_model(project) and settings.chosen_model(project) == name:
            material.store(project, name, material.setup, staged, checkpoint.record)


def kind_of(name: str, setup: Setup) -> list[Any]:
    """The choices that make one kind of model, in a form that a setting can hold."""
    template = options_for(name, setup).template
    return [name, template and asdict(template), setup.baum_welch and name == "hmm-bigram"]


def base_for(project: Project, name: str, setup: Setup) -> InheritedModel | None:
    """The inherited model that training carries on from, unless the user has chosen another kind."""
    fitting = [one for one in inherited_models(project) if one.kind == kind_of(name, setup)]
    for one in fitting:
        if one.encoder and setup.encoder and one.encoder.digest == setup.encoder.digest:
            return one
    plain = next((one for one in fitting if not one.encoder), None)
    wanted = options_for(name, setup).encoder
    if plain and wanted and short_name(wanted.source) != short_name(plain.chosen_encoder or ""):
        return None
    return plain


@dataclass(frozen=True, slots=True)
class Material:
    """What a project has to train on, all read at one revision."""

    revision: int
    setup: Setup
    names: dict[int, str]  # of the labels, by id
    done: dict[int, Document]  # the newest last
    texts: list[str]
    size: int
    examples: list[Document]

    @classmethod
    def read(cls, project: Project) -> Self:
        with project.reading():
            corpus = ProjectCorpus(project)
            now = corpus.changes(0)
            done = {id: now.done[id] for id in sorted(now.done, key=lambda id: (now.ages[id], id))}
            size = len(done) + len(now.waiting)
            return cls(
                now.revision,
                corpus.setup(),
                model_label_names(project),
                done,
                corpus.texts(SAMPLE),
                size,
                read_examples(project),
            )

    def train(self, project: Project, name: str, setup: Setup, progress: Progress) -> Checkpoint:
        progress = part(progress, 0.03, 0.97)
        if base := base_for(project, name, setup):
            names = {label: self.names[id] for label, id in base.stored.labels.items()}
            try:
                return load_checkpoint(project, base.stored, names).resumed(
                    setup, self.done, self.texts, progress
                )
            except DamagedModel:
                discard_model(project, base.stored.id)
        return Checkpoint.train(name, setup, self.done, self.texts, self.size, self.examples, progress)

    def store(
        self, project: Project, name: str, setup: Setup, staged: StagedModel, record: TrainingRecord
    ) -> int:
        if record.inherited and not record.learned and (base := base_for(project, name, setup)):
            make_current(project, base.stored.id)
            return base.stored.id
        labels = {label: id for id, label in self.names.items()}
        return store_model(project, staged, record.to_bytes(), name, record.documents, self.revision, labels)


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


def load_checkpoint(
    project: Project, stored: StoredModel, names: Mapping[str, str | None] | None = None
) -> Checkpoint:
    """A stored model, with its labels under these names, or else today's."""
    with project.reading():
        (data, saved), names = model_data(project, stored.id), names or renames(project, stored)
        with refusing_damage(""):
            record = TrainingRecord.from_bytes(saved, names) if saved else _likely_record(project, stored)
    return Checkpoint(data, record, names)


def _likely_record(project: Project, stored: StoredModel) -> TrainingRecord:
    """For a model of 0.1.0: it learned the done documents that have not changed since, and perhaps others."""
    corpus, setup = ProjectCorpus(project), read_setup(project)
    now, changed = corpus.changes(0), corpus.changes(stored.revision).done
    learned = {id: Version.of(document, setup) for id, document in now.done.items() if id not in changed}
    if len(learned) != stored.trained_on:
        learned[0] = Version((), frozenset())  # no document has this id, so it counts as withdrawn
    return TrainingRecord(learned, corpus_size=len(now.done) + len(now.waiting))
