"""A preset's example documents. They stay outside the project, so no list, export or score holds them."""

from spanloom.core.document import Document, State
from spanloom.core.extraction.presets import PRESETS, load_preset
from spanloom.core.io.options import ReadOptions
from spanloom.core.io.reading import read
from spanloom.core.io.report import Report
from spanloom.core.text.spans import Span
from spanloom.db.store import settings
from spanloom.db.store.labels import label_ids, label_names
from spanloom.db.store.project import Project


def use_examples(project: Project, preset: str) -> None:
    """The preset's labels are noted by their ids, so that its examples follow them through renames."""
    with project.edit(None) as db:
        settings.put(db, "examples", {"preset": preset, "labels": label_ids(db)})


def has_examples(project: Project) -> bool:
    return bool(_names(project)[1])


def read_examples(project: Project) -> list[Document]:
    preset, names = _names(project)
    path = load_preset(preset).examples if names else None
    if not path:
        return []
    with project.reading() as db:
        unknown = frozenset(label_ids(db)) - set(names.values())
    return [
        Document(
            one.text,
            tuple(Span(start, end, names[label]) for start, end, label in one.spans if label in names),
            State.DONE,
            unknown_labels=unknown,
        )
        for one in read([path], ReadOptions(format="yedda", encoding="utf-8"), Report())
    ]


def _names(project: Project) -> tuple[str, dict[str, str]]:
    """The preset, and today's name for each of its labels that is left."""
    with project.reading() as db:
        stored, names = settings.get(db, "examples"), label_names(db)
    if not stored or stored["preset"] not in PRESETS:
        return "", {}
    return stored["preset"], {label: names[id] for label, id in stored["labels"].items() if id in names}
