"""A preset's example documents. They stay outside the project, so no list, export or score holds them."""

from collections.abc import Mapping

from spanloom.core.document import Document, State
from spanloom.core.extraction.presets import PRESETS, load_preset
from spanloom.core.io.options import ReadOptions
from spanloom.core.io.reading import read
from spanloom.core.io.report import Report
from spanloom.core.text.spans import Span
from spanloom.db.store import settings
from spanloom.db.store.labels import label_ids, label_names
from spanloom.db.store.project import Project


def use_examples(project: Project, preset: str, names: Mapping[str, str] | None = None) -> None:
    """The preset's labels are noted by their ids, so that its examples follow them through renames.

    `names` has the project's name for each of them, if those may differ.
    """
    with project.edit(None) as db:
        ids = label_ids(db)
        labels = {label: ids[name] for label, name in names.items()} if names else ids
        settings.put(db, "examples", {"preset": preset, "labels": labels})


def has_examples(project: Project) -> bool:
    return bool(example_labels(project)[1])


def read_examples(project: Project) -> list[Document]:
    preset, names = example_labels(project)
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


def example_labels(project: Project) -> tuple[str, dict[str, str]]:
    """The preset, and today's name for each of its labels that is left."""
    with project.reading() as db:
        stored, names = settings.get(db, "examples"), label_names(db)
    if not stored or stored["preset"] not in PRESETS:
        return "", {}
    return stored["preset"], {label: names[id] for label, id in stored["labels"].items() if id in names}
