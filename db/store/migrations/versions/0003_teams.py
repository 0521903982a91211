"""Layers of spans and slices of models for long writes, remarks that can be merged, and hand-outs."""

import re
from collections import defaultdict
from hashlib import blake2b

from alembic import op
from sqlalchemy import Connection

revision = "0003"
down_revision = "0002"

_NUMBER = "INTEGER DEFAULT 0 NOT NULL"
_WORDS = "TEXT DEFAULT '' NOT NULL"
_OF_DOCUMENT = "FOREIGN KEY(document_id) REFERENCES documents (id)"


def upgrade() -> None:
    db = op.get_bind()
    for table, column in (
        ("project", f"unused_ids {_NUMBER}"),
        ("project", f"last_layer {_NUMBER}"),
        ("documents", f"settled_layer {_NUMBER}"),
        ("annotations", f"corrects {_WORDS}"),
        ("annotations", f"layer {_NUMBER}"),
    ):
        db.exec_driver_sql(f"ALTER TABLE {table} ADD COLUMN {column}")
    _layer_spans(db)
    _make_remarks(db)
    _make_handouts(db)
    _part_histories(db)
    db.exec_driver_sql(
        "CREATE TABLE model_slices (model_id INTEGER NOT NULL, start INTEGER NOT NULL, writer TEXT,"
        " data BLOB NOT NULL, PRIMARY KEY (model_id, start))"
    )


def _layer_spans(db: Connection) -> None:
    db.exec_driver_sql("ALTER TABLE spans RENAME TO old_spans")
    db.exec_driver_sql(
        "CREATE TABLE spans ("
        " document_id INTEGER NOT NULL, annotator_id INTEGER NOT NULL, layer INTEGER NOT NULL,"
        ' start INTEGER NOT NULL, "end" INTEGER NOT NULL, label_id INTEGER NOT NULL, origin TEXT NOT NULL,'
        f" former_label TEXT, PRIMARY KEY (document_id, annotator_id, layer, start), {_OF_DOCUMENT},"
        " FOREIGN KEY(annotator_id) REFERENCES annotators (id), FOREIGN KEY(label_id) REFERENCES labels (id)"
        ") WITHOUT ROWID"
    )
    db.exec_driver_sql(
        'INSERT INTO spans SELECT document_id, annotator_id, 0, start, "end", label_id, origin, NULL'
        " FROM old_spans"
    )
    db.exec_driver_sql("DROP TABLE old_spans")


def _make_remarks(db: Connection) -> None:
    """Their stamps come from their content, so that two copies of a project arrive at the same ones."""
    db.exec_driver_sql(
        f"CREATE TABLE remarks (document_id INTEGER NOT NULL, stamp TEXT NOT NULL, kind {_WORDS},"
        f" annotator {_WORDS}, text {_WORDS}, live BOOLEAN DEFAULT 0 NOT NULL, changes {_NUMBER},"
        f" PRIMARY KEY (document_id, stamp), {_OF_DOCUMENT}) WITHOUT ROWID"
    )
    remarked = db.exec_driver_sql(
        "SELECT id, 'flag', '' FROM documents WHERE flagged"
        " UNION ALL SELECT id, 'exclusion', '' FROM documents WHERE excluded"
        " UNION ALL SELECT id, 'note', note FROM documents WHERE note != ''"
    )
    rows = [(id, _stamp(kind + text), kind, text) for id, kind, text in remarked]
    if rows:
        db.exec_driver_sql("INSERT INTO remarks VALUES (?, ?, ?, '', ?, 1, 1)", rows)


def _make_handouts(db: Connection) -> None:
    db.exec_driver_sql(
        "CREATE TABLE handouts (document_id INTEGER NOT NULL, annotator TEXT NOT NULL,"
        f" PRIMARY KEY (document_id, annotator), {_OF_DOCUMENT}) WITHOUT ROWID"
    )
    handed = db.exec_driver_sql("SELECT id, handed_to FROM documents WHERE handed_to IS NOT NULL")
    if rows := [(id, name) for id, names in handed for name in names.split(", ")]:
        db.exec_driver_sql("INSERT OR IGNORE INTO handouts VALUES (?, ?)", rows)
    db.exec_driver_sql("ALTER TABLE documents DROP COLUMN handed_to")


def _part_histories(db: Connection) -> None:
    """A history now tells a work from all others, but one import gave every annotator's the same start."""
    sharing = defaultdict(list)
    stored = "SELECT document_id, id, name, history FROM histories JOIN annotators ON id = annotator_id"
    for document, annotator, name, history in db.exec_driver_sql(stored).all():
        owner = re.sub(r"( \([0-9a-f]{4}\))+$", "", name) or "ruling"  # a fork shares its start rightly
        sharing[document, history[:17]].append((f" {_stamp(owner)}", document, annotator))
    if rows := [row for same in sharing.values() if len({row[0] for row in same}) > 1 for row in same]:
        db.exec_driver_sql(
            "UPDATE histories SET history = ? || history WHERE document_id = ? AND annotator_id = ?", rows
        )


def _stamp(content: str) -> str:
    """Earlier than any that the clock gives."""
    return "00" + blake2b(content.encode(), digest_size=7).hexdigest()
