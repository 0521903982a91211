"""A model's record of what it learned. The running score is kept in another form, so it starts again."""

from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.execute(
        "CREATE TABLE model_records ("
        " model_id INTEGER NOT NULL PRIMARY KEY, record BLOB NOT NULL,"
        " FOREIGN KEY(model_id) REFERENCES models (id) ON DELETE CASCADE)"
    )
    op.execute("DELETE FROM settings WHERE name = 'scoreboard'")
