"""Spanloom from Python. docs/python.md is the manual; all that is not named here may change.

Each function imports what it needs, so that `import spanloom` is instant.
"""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spanloom.core.document import Document
    from spanloom.core.messages import UserError
    from spanloom.core.models.tagger import Tagger

__all__ = ["Document", "Tagger", "UserError", "documents", "fetch_encoder", "read", "records"]

_CLASSES = {"Document": "core.document", "Tagger": "core.models.tagger", "UserError": "core.messages"}


def read(
    path: str | PathLike[str],
    *,
    task: str = "spans",
    format: str | None = None,
    text_columns: Sequence[str] = (),
    encoding: str | None = None,
) -> "list[Document]":
    """The documents in a file, folder or ZIP, as `import` would take them. Each change is a warning."""
    import warnings

    from spanloom.core.io import reading
    from spanloom.core.io.options import ReadOptions
    from spanloom.core.io.report import Report
    from spanloom.core.setup import Task

    options, report = ReadOptions(Task(task), format, tuple(text_columns), encoding), Report()
    found = list(reading.read([Path(path)], options, report))
    for change in report.changes.values():
        warnings.warn(str(change.message()), stacklevel=2)
    return found


def documents(project: str | PathLike[str], *, everything: bool = False) -> "list[Document]":
    """A project's done documents or, with `everything`, all but the excluded ones."""
    from spanloom.db.store.documents import stream_documents
    from spanloom.db.store.project import Project

    with Project.open(Path(project)) as opened, opened.reading():
        return [document for _, document in stream_documents(opened, everything)]


def records(project: str | PathLike[str]) -> list[dict[str, object]]:
    """A row for each of a project's documents, with the columns of `export --format records`."""
    from spanloom.core.extraction.table import record_table
    from spanloom.db.operations.learning import up_to_date_tagger
    from spanloom.db.operations.records import completed_documents
    from spanloom.db.store.project import Project
    from spanloom.db.store.setup import read_setup

    with Project.open(Path(project)) as opened:
        completed = (document for _, document in completed_documents(opened, up_to_date_tagger(opened)))
        with record_table(completed, read_setup(opened)) as (header, rows):
            return [dict(zip(header, row, strict=True)) for row in rows]


def fetch_encoder(name: str) -> None:
    """Download and prepare an encoder that a model needs: a hub name, perhaps with @revision, or a folder."""
    from spanloom.core.encoders.catalogue import source_of
    from spanloom.core.encoders.fetching import fetch

    if source := source_of(name, None):
        fetch(source)


def __getattr__(name: str) -> object:
    from importlib import import_module

    if name not in _CLASSES:
        raise AttributeError(f"module 'spanloom' has no attribute {name!r}")
    return getattr(import_module(f"spanloom.{_CLASSES[name]}"), name)
