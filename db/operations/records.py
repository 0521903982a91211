"""A project's documents with the model's spans wherever a person's are missing."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from core.document import Document, State
from core.text.spans import Suggestion
from db.models import current_model
from db.operations.settings import read_setup
from db.project import Project
from db.reading import stream_documents

_BATCH = 500


def completed_documents(project: Project) -> Iterator[tuple[int, Document]]:
    from db.operations.training import load_tagger

    tagger = load_tagger(project) if current_model(project) or read_setup(project).rules else None
    stream = stream_documents(project, everything=True)
    while batch := dict(islice(stream, _BATCH)):
        asked = {id: one for id, one in batch.items() if wants_suggestions(one)} if tagger else {}
        for id, prediction in zip(asked, tagger.predict(asked.values()) if tagger else (), strict=True):
            batch[id] = completed(batch[id], prediction.suggestions)
        yield from batch.items()


def wants_suggestions(document: Document) -> bool:
    """Imported suggestions stand in for the model's."""
    return bool(document.unknown_labels) if document.state is State.DONE else not document.suggestions


def completed(document: Document, suggestions: tuple[Suggestion, ...]) -> Document:
    """A done document has answered for all labels but those that were added later."""
    if document.state is State.DONE:
        suggestions = tuple(one for one in suggestions if one.label in document.unknown_labels)
    return replace(document, suggestions=suggestions)
