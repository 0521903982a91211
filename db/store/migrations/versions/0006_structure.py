"""Spans get levels of nesting, ids and chains, and relations between them."""

from alembic import op

revision = "0006"
down_revision = "0005"

_WORK = "document_id INTEGER NOT NULL, annotator_id INTEGER NOT NULL, layer INTEGER NOT NULL"
_OWNERS = (
    "FOREIGN KEY(document_id) REFERENCES documents (id), FOREIGN KEY(annotator_id) REFERENCES annotators (id)"
)


def upgrade() -> None:
    op.execute("ALTER TABLE annotations ADD COLUMN answered TEXT DEFAULT '' NOT NULL")
    op.execute("ALTER TABLE spans RENAME TO old_spans")
    op.execute(
        f"CREATE TABLE spans ({_WORK}, level INTEGER NOT NULL, start INTEGER NOT NULL,"
        ' "end" INTEGER NOT NULL,'
        " label_id INTEGER NOT NULL, origin TEXT NOT NULL, former_label TEXT, id INTEGER DEFAULT 0 NOT NULL,"
        f" chain INTEGER, PRIMARY KEY (document_id, annotator_id, layer, level, start), {_OWNERS},"
        " FOREIGN KEY(label_id) REFERENCES labels (id)) WITHOUT ROWID"
    )
    op.execute(
        'INSERT INTO spans SELECT document_id, annotator_id, layer, 0, start, "end", label_id, origin,'
        " former_label,"
        " row_number() OVER (PARTITION BY document_id, annotator_id, layer ORDER BY start), NULL"
        " FROM old_spans"
    )
    op.execute("DROP TABLE old_spans")
    op.execute(
        f"CREATE TABLE relations ({_WORK}, head INTEGER NOT NULL, tail INTEGER NOT NULL, name TEXT NOT NULL,"
        f" PRIMARY KEY (document_id, annotator_id, layer, head, tail, name), {_OWNERS}) WITHOUT ROWID"
    )
