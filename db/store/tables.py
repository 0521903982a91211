"""The tables of a project file. A change here needs a revision in db/store/migrations."""

import json
from collections.abc import Iterable
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    and_,
    bindparam,
    func,
    select,
    text,
)

from spanloom.core.document import State

metadata = MetaData()


def _key(name: str, target: str | None = None) -> Column[int]:
    return Column(name, Integer, *([ForeignKey(target)] if target else []), primary_key=True)


def _number(name: str) -> Column[int]:
    return Column(name, Integer, nullable=False, server_default=text("0"))


def _switch(name: str) -> Column[bool]:
    return Column(name, Boolean, nullable=False, server_default=text("0"))


def _words(name: str, default: str = "") -> Column[str]:
    return Column(name, Text, nullable=False, server_default=default)


def _label(primary_key: bool = False) -> Column[int]:
    return Column("label_id", Integer, ForeignKey("labels.id"), nullable=False, primary_key=primary_key)


def _document() -> Column[int]:
    return _key("document_id", "documents.id")


header = Table(  # one row
    "project",
    metadata,
    Column("uuid", Text, primary_key=True),
    Column("language", Text, nullable=False),
    Column("task", Text, nullable=False),
    _number("revision"),  # rises with every change
    _number("labels_revision"),  # when a label or a relation was last added, renamed or removed
    _number("last_document"),  # documents with a higher id belong to an unfinished import
    Column("importer", Text),  # the process that is importing, or making another long edit
    _number("unused_ids"),  # below `last_document`: a batch keeps its documents' numbers
    _number("last_layer"),
)

imports = Table("imports", metadata, _key("revision"), Column("first_document", Integer, nullable=False))

settings = Table("settings", metadata, Column("name", Text, primary_key=True), Column("value", JSON))

labels = Table(
    "labels",
    metadata,
    _key("id"),
    Column("uuid", Text, nullable=False, unique=True),
    Column("name", Text, unique=True),  # NULL until the import that brings it has finished
    _words("title"),
    _words("colour"),
    _words("key"),
    _number("position"),
    _words("guideline"),
    Column("parser", Text),
    _words("short_name"),  # for captions
    sqlite_autoincrement=True,
)

label_aliases = Table(  # what became of a merged or deleted label, so that an old copy cannot revive it
    "label_aliases",
    metadata,
    Column("uuid", Text, primary_key=True),
    _words("name"),
    Column("label_id", Integer, ForeignKey("labels.id")),
)

label_sets = Table(  # the labels that existed when a document was confirmed; rows are shared
    "label_sets", metadata, _key("id"), Column("label_ids", JSON, nullable=False)
)

rules = Table("rules", metadata, _key("position"), _label(), _words("kind"), _words("body"), _words("name"))

annotators = Table("annotators", metadata, _key("id"), Column("name", Text, nullable=False, unique=True))

touched = text("(state != 'new' OR revision != 0)")

documents = Table(
    "documents",
    metadata,
    _key("id"),
    Column("uuid", Text, nullable=False),
    _switch("deleted"),
    # These follow from the remarks:
    _switch("flagged"),
    _switch("excluded"),
    _words("note"),
    # And these from the annotations: see standings.py.
    _words("state", State.NEW.value),
    _switch("disputed"),
    Column("settled_by", Integer, ForeignKey("annotators.id")),
    _number("settled_layer"),
    _number("revision"),  # of its last change; 0 while it stands as it was imported
    Index("documents_by_uuid", "uuid", unique=True, sqlite_where=text("deleted = 0")),
    Index("documents_by_revision", "revision"),
    Index("documents_touched", "state", sqlite_where=touched),
)

texts = Table(  # apart from `documents`, so that lists and counts never read them
    "texts",
    metadata,
    _document(),
    Column("digest", BigInteger, nullable=False, index=True),
    Column("columns", JSON(none_as_null=True)),
    Column("given", JSON(none_as_null=True)),
    Column("text", Text, nullable=False),
)

folded_texts = Table("folded_texts", metadata, _document(), Column("folded", Text, nullable=False))

tokens = Table(  # {start: token}, before any span cuts them; only for documents that have been worked on
    "tokens", metadata, _document(), Column("words", Text, nullable=False)
)

repeats = Table(
    "repeats",
    metadata,
    _document(),
    Column("repeat_of", Integer),  # the first document of its group
    _switch("exact"),
    Column("sketch", LargeBinary),
)

annotations = Table(
    "annotations",
    metadata,
    _document(),
    _key("annotator_id", "annotators.id"),
    Column("state", Text, nullable=False),
    Column("label_set_id", Integer, ForeignKey("label_sets.id")),
    _words("stamp"),
    _words("overrules"),
    _words("corrects"),  # the fingerprint of the exported row that it is an edited copy of
    _number("layer"),  # where its spans are. A long edit fills another layer, and then points to it
    _words("answered"),  # a line for each of nesting, chains and the relations that it was confirmed for
    sqlite_with_rowid=False,
)

histories = Table(
    "histories", metadata, _document(), _key("annotator_id", "annotators.id"), _words("history")
)

spans = Table(
    "spans",
    metadata,
    _document(),
    _key("annotator_id", "annotators.id"),
    _key("layer"),
    _key("level"),  # of nesting; the spans of one level never overlap
    _key("start"),
    Column("end", Integer, nullable=False),
    _label(),
    Column("origin", Text, nullable=False),
    Column("former_label", Text),  # the UUID of the label that it was given, if that has been merged away
    _number("id"),  # within its annotator's work on the document; a resize or a relabel keeps it
    Column("chain", Integer),  # the same for spans that corefer
    sqlite_with_rowid=False,
)

relations = Table(  # between the ids of two spans
    "relations",
    metadata,
    _document(),
    _key("annotator_id", "annotators.id"),
    _key("layer"),
    _key("head"),
    _key("tail"),
    Column("name", Text, primary_key=True),
    sqlite_with_rowid=False,
)

suggestions = Table(
    "suggestions",
    metadata,
    _document(),
    _key("start"),
    Column("end", Integer, nullable=False),
    _label(),
    Column("confidence", Float),
    sqlite_with_rowid=False,
)

rejections = Table(
    "rejections", metadata, _document(), _key("start"), _key("end"), _label(True), sqlite_with_rowid=False
)

dismissals = Table(  # likely mistakes that were none; label 0 stands for no label
    "dismissals", metadata, _document(), _key("start"), _key("end"), _key("label_id"), sqlite_with_rowid=False
)

remarks = Table(  # flags, notes and exclusions; one that is taken back stays, so that no copy revives it
    "remarks",
    metadata,
    _document(),
    Column("stamp", Text, primary_key=True),
    _words("kind"),
    _words("annotator"),
    _words("text"),
    _switch("live"),
    _number("changes"),  # how often `live` has changed: of two copies, the one with more is the later
    sqlite_with_rowid=False,
)

handouts = Table(  # who was given which document in a batch
    "handouts", metadata, _document(), Column("annotator", Text, primary_key=True), sqlite_with_rowid=False
)

confirmations = Table(  # when a document was confirmed in the window, and what that took
    "confirmations",
    metadata,
    _document(),
    Column("time", Float, primary_key=True),
    Column("seconds", Float, nullable=False),
    _number("corrections"),
    sqlite_with_rowid=False,
)

models = Table(
    "models",
    metadata,
    _key("id"),
    Column("name", Text, nullable=False),
    _number("trained_on"),
    _number("revision"),
    Column("created", Float, nullable=False),
    Column("labels", JSON, nullable=False),
    Column("data", LargeBinary, nullable=False),
    sqlite_autoincrement=True,
)

model_records = Table(  # which version of which documents a model learned; 0.1.0's models have none
    "model_records",
    metadata,
    Column("model_id", Integer, ForeignKey("models.id", ondelete="CASCADE"), primary_key=True),
    Column("record", LargeBinary, nullable=False),
)

model_slices = Table(  # a large model's data after the slice in `models`; written before it has a row there
    "model_slices",
    metadata,
    _key("model_id"),
    _key("start"),
    Column("writer", Text),  # the process that wrote it
    Column("data", LargeBinary, nullable=False),
)

last_document = select(header.c.last_document).scalar_subquery()
visible = (documents.c.id <= last_document) & ~documents.c.deleted
usable = visible & ~documents.c.excluded & (documents.c.state == State.DONE)
waiting = (
    visible
    & ~documents.c.excluded
    & ~documents.c.disputed
    & ((documents.c.state == State.NEW) | (documents.c.state == State.STARTED))
)


def in_use(table: Table) -> ColumnElement[bool]:
    """Joins `spans` or `relations` to their annotation, which leaves out the other layers."""
    return and_(*(table.c[name] == annotations.c[name] for name in ("document_id", "annotator_id", "layer")))


def settled(table: Table) -> ColumnElement[bool]:
    """Joins `documents` to the rows of its settled version in `spans` or `annotations`."""
    return (
        (table.c.document_id == documents.c.id)
        & (table.c.annotator_id == documents.c.settled_by)
        & (table.c.layer == documents.c.settled_layer)
    )


def among(column: ColumnElement[Any], values: Iterable[object] | None = None) -> ColumnElement[bool]:
    """IN, for any number of values. With none, the statement takes them later, as `listed(values)`."""
    array = bindparam("listed") if values is None else json.dumps(list(values))
    return column.in_(select(func.json_each(array).table_valued("value").c.value))


def listed(values: Iterable[object]) -> dict[str, str]:
    return {"listed": json.dumps(list(values))}
