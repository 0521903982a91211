"""Labels' short names, and the record of an annotator's pace."""

from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.execute("ALTER TABLE labels ADD COLUMN short_name TEXT DEFAULT '' NOT NULL")
    op.execute(
        "CREATE TABLE confirmations (document_id INTEGER NOT NULL, time FLOAT NOT NULL,"
        " seconds FLOAT NOT NULL, corrections INTEGER DEFAULT 0 NOT NULL, PRIMARY KEY (document_id, time),"
        " FOREIGN KEY(document_id) REFERENCES documents (id)) WITHOUT ROWID"
    )
