"""Giving a batch the lead's suggester, and none of the documents that taught it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import compress
from typing import Any

from sqlalchemy import select

from spanloom.core.learning.active.checkpoint import TrainingRecord
from spanloom.core.learning.active.inherited import Inherited
from spanloom.core.learning.active.suggester import Suggester
from spanloom.core.messages import Progress, part, silent
from spanloom.core.models import DEFAULT_MODEL
from spanloom.core.models.trained import TrainedModel
from spanloom.core.text.repeats import repeating
from spanloom.db.operations.encoders import chosen_encoder
from spanloom.db.operations.learning import up_to_date_learner
from spanloom.db.operations.settings import recall
from spanloom.db.operations.training import Material, kind_of
from spanloom.db.store import settings
from spanloom.db.store.examples import example_labels, use_examples
from spanloom.db.store.project import Project
from spanloom.db.store.setup import read_setup
from spanloom.db.store.stored_models import store_inherited
from spanloom.db.store.tables import among, documents, texts, visible


@dataclass(frozen=True, slots=True)
class Inheritance:
    settings: Mapping[str, Any]
    examples: tuple[str, Mapping[str, str]]  # the preset, and the lead's name for each of its labels
    models: Sequence[tuple[TrainedModel, Inherited]]  # the lead's and, if that needs an encoder, a plain one
    learned: Sequence[str]  # texts, only to find their repeats by; no batch gets them


def read_inheritance(lead: Project, progress: Progress = silent) -> Inheritance:
    """The lead's suggester, after the retrain that is due, if one is."""
    suggester = up_to_date_learner(lead, part(progress, 0, 0.6)).suggester
    suggesters, model = [suggester], suggester.tagger.model
    options = {key: recall(lead, key) for key in ("template", "baum_welch")}
    options |= {"chosen_model": suggester.basis.chosen, "encoder": chosen_encoder(lead)}
    if model and model.setup.encoder:  # which an annotator's machine may lack
        options["encoder"] = model.setup.encoder.source
        suggesters.append(_without_encoder(lead, suggester, part(progress, 0.6, 1)))
    with lead.reading() as db:
        learned = db.scalars(select(texts.c.text).where(among(texts.c.document_id, suggester.met()))).all()
    models = [bequest for one in suggesters if (bequest := one.bequest())]
    return Inheritance(options, example_labels(lead), models, learned)


def inherit(batch: Project, inheritance: Inheritance) -> None:
    """The batch has its documents already, and the lead's labels and rules."""
    with batch.edit(None) as db:
        for key, value in inheritance.settings.items():
            settings.put(db, key, value)
        preset, names = inheritance.examples
        if names:
            use_examples(batch, preset, names)
    if not inheritance.models:
        return
    with batch.reading() as db:
        rows = db.execute(select(*texts.c["document_id", "text"]).join(documents).where(visible)).all()
    repeated = repeating([row.text for row in rows], inheritance.learned)
    repeats = frozenset(compress((row.document_id for row in rows), repeated))
    kind = kind_of(inheritance.settings["chosen_model"], read_setup(batch))
    for model, counts in reversed(inheritance.models):  # the last one stored is current
        record = TrainingRecord({}, inherited=replace(counts, repeats=repeats))
        store_inherited(
            batch,
            model.to_bytes(),
            record.to_bytes(),
            model.name,
            model.trained_on,
            model.setup.encoder,
            kind,
        )


def _without_encoder(lead: Project, suggester: Suggester, progress: Progress) -> Suggester:
    material = Material.read(lead)
    setup = replace(material.setup, template=None, encoder=None)
    checkpoint = material.train(lead, DEFAULT_MODEL, setup, progress)
    plain = Suggester(setup)
    plain.follow(replace(suggester.basis, setup=setup, checkpoint=checkpoint, live=False), material.done, ())
    return plain
