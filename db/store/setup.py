"""A project's labels, rules and options, as a model needs them."""

from sqlalchemy import select

from spanloom.core.encoders.catalogue import installed
from spanloom.core.extraction.parsers import in_use
from spanloom.core.setup import Rule, RuleKind, Setup, Template
from spanloom.db.store import settings, tables
from spanloom.db.store.labels import read_labels
from spanloom.db.store.project import Project
from spanloom.db.store.structure import with_structure


def read_setup(project: Project) -> Setup:
    """An encoder that the project asks for and this machine lacks is left out."""
    with project.reading() as db:
        labels = read_labels(db)
        names = {label.id: label.name for label in labels}
        rows = db.execute(select(tables.rules).order_by(tables.rules.c.position))
        template = settings.get(db, "template")
        flat = Setup(
            project.language,
            project.task,
            tuple(names.values()),
            tuple(Rule(names[row.label_id], RuleKind(row.kind), row.body, row.name) for row in rows),
            tuple((label.name, in_use(label.parser)) for label in labels if label.parser),
            template and Template(**template),
            settings.get(db, "baum_welch", False),
            encoder=installed(settings.get(db, "encoder")),
        )
        return with_structure(db, flat)
