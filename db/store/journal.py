"""Which rows an edit changed, and putting them back.

Triggers report each row as it changes, so any SQL can be undone and no operation has an inverse to write.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection, Table

from spanloom.db.store import tables
from spanloom.db.store.connection import driver_of, insert_rows

Values = tuple[Any, ...]
RowChanges = dict[Table, dict[Values, tuple[Values | None, Values | None]]]
"""For each table and primary key, the row before and after. None stands for no row."""

_WHOLE = (
    tables.settings,
    tables.labels,
    tables.label_aliases,
    tables.rules,
    tables.annotations,
    tables.spans,
    tables.relations,
    tables.suggestions,
    tables.rejections,
    tables.dismissals,
    tables.confirmations,
)
COLUMNS = {table: table.columns.keys() for table in _WHOLE}
# Rows of these are only ever updated, and their other columns are fixed or derived:
COLUMNS[tables.documents] = ["id", "deleted"]
COLUMNS[tables.remarks] = ["document_id", "stamp", "live"]


class Conflict(Exception):
    """The rows are no longer as the edit left them."""


class Journal:
    def __init__(self, db: Connection) -> None:
        self.changes: RowChanges | None = None
        self._tables = [(table, len(table.primary_key)) for table in COLUMNS]
        driver_of(db).create_function("journal", -1, self._note)
        db.exec_driver_sql("PRAGMA recursive_triggers = ON")  # so that REPLACE reports what it deletes
        for number, (table, columns) in enumerate(COLUMNS.items()):
            old, new = (
                f"SELECT journal({number}, {added}, {', '.join(f'{row}.[{name}]' for name in columns)});"
                for added, row in enumerate(("old", "new"))
            )
            events = {f"UPDATE OF {', '.join(f'[{name}]' for name in columns)}": old + new}
            if table in _WHOLE:
                events |= {"INSERT": new, "DELETE": old}
            for when, body in events.items():
                name = f"journal_{table.name}_{when[:6]}"
                db.exec_driver_sql(
                    f"CREATE TEMP TRIGGER {name} AFTER {when} ON {table.name} BEGIN {body} END"
                )

    @contextmanager
    def recording(self) -> Iterator[RowChanges]:
        """What the block changed, complete once it has ended. A row that ends as it began is left out."""
        changes = self.changes = {}
        try:
            yield changes
        finally:
            self.changes = None
        for table, rows in list(changes.items()):
            changes[table] = {key: pair for key, pair in rows.items() if pair[0] != pair[1]}
            if not changes[table]:
                del changes[table]

    def _note(self, number: int, added: int, *row: Any) -> None:
        if self.changes is not None:
            table, key_length = self._tables[number]
            rows, key = self.changes.setdefault(table, {}), row[:key_length]
            before = rows[key][0] if key in rows else None if added else row
            rows[key] = (before, row if added else None)


def inverse(changes: RowChanges) -> RowChanges:
    return {table: {key: pair[::-1] for key, pair in rows.items()} for table, rows in changes.items()}


def apply(db: Connection, changes: RowChanges) -> None:
    """Take each row from its `before` to its `after`; Conflict if one is not as `before` says."""
    db.exec_driver_sql("PRAGMA defer_foreign_keys = ON")
    for table, rows in changes.items():
        columns = COLUMNS[table]
        same = " AND ".join(f"[{name}] IS ?" for name in columns)
        if table in _WHOLE:
            statement = f"DELETE FROM {table.name} WHERE {same}"
            values = [before for before, _ in rows.values() if before]
        else:
            statement = f"UPDATE {table.name} SET [{columns[-1]}] = ? WHERE {same}"
            values = [after[-1:] + before for before, after in rows.values() if before and after]
        if values and db.exec_driver_sql(statement, values).rowcount != len(values):
            raise Conflict
        if table in _WHOLE:
            insert_rows(db, table, (after for _, after in rows.values() if after))


def documents_in(changes: RowChanges) -> set[int]:
    owned = (table for table in changes if table is tables.documents or "document_id" in table.columns)
    return {key[0] for table in owned for key in changes[table]}


def changed(changes: RowChanges, table: Table, column: str) -> list[Values]:
    """The keys of the rows that came, went, or differ in one column."""
    at = COLUMNS[table].index(column)
    return [
        key
        for key, (before, after) in changes.get(table, {}).items()
        if (before and before[at]) != (after and after[at])
    ]
