"""Changing thousands of documents at once, without holding up anyone who edits meanwhile.

Most of the rows are spans. They are written a few at a time to a layer that nothing points to, and the
rest waits in temporary tables. One short transaction then puts those in place. A document that someone has
edited meanwhile is worked out again, so the result is as if the whole had happened at that instant.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from operator import attrgetter

from sqlalchemy import Connection, Table, select, update

from spanloom.core.document import State
from spanloom.core.messages import Progress, UserError, silent
from spanloom.db.store import tables
from spanloom.db.store.connection import insert_rows, transaction
from spanloom.db.store.labels import LabelIds, label_names, label_set
from spanloom.db.store.markup import Markup, changed_rows, read_markup
from spanloom.db.store.remarks import summed_up
from spanloom.db.store.standings import Standing, standing_of
from spanloom.db.store.tables import among, annotations, documents, header, histories, relations, spans
from spanloom.db.store.texts import insert_tokens, missing_tokens
from spanloom.db.store.versions import Rows, Work, annotation_row, annotator_id, work_rows

Rewrite = Callable[[int, Markup], Markup]
"""What a document's markup becomes. It may be asked again, about a later state."""

_DOCUMENTS = 150  # read and staged together
_SPANS = 5000  # in one transaction
_REPLACED = (annotations, histories, tables.rejections, tables.dismissals, tables.suggestions, tables.remarks)
_LAYER = "document_id = ? AND annotator_id = ? AND layer = ?"
_CONTENT = attrgetter("spans", "origins", "former_labels", "relations", "chains")
_DERIVED = (*Standing._fields, "flagged", "excluded", "note")


@dataclass(frozen=True, slots=True)
class _Prepared:
    before: Markup
    after: Markup
    rows: dict[Table, Rows]
    derived: tuple[object, ...]


class LongEdit:
    """`prepare`, and then `committing`. The caller has the claim, or else does all in one transaction."""

    def __init__(
        self, db: Connection, rewrite: Rewrite, names: dict[int, str] | None = None, restoring: bool = False
    ) -> None:
        """`names` are the labels that `rewrite` speaks of. `restoring` gives works their old layers."""
        self._db, self._rewrite, self._restoring = db, rewrite, restoring
        with transaction(db, write=True):
            db.execute(update(header).values(last_layer=header.c.last_layer + 1))
            now = db.execute(select(header)).one()
            self._names = names or label_names(db)
        self._layer, self._revision, self.labels_revision = now.last_layer, now.revision, now.labels_revision
        self._label_ids = LabelIds((name, id) for id, name in self._names.items())
        self._asked: set[int] = set()
        self._prepared: dict[int, _Prepared] = {}
        self._people: dict[str, int] = {}
        self._label_sets: dict[frozenset[str], int] = {}

    @property
    def changes(self) -> dict[int, tuple[Markup, Markup]]:
        """Each changed document's markup, before and after."""
        return {id: (one.before, one.after) for id, one in self._prepared.items()}

    def prepare(self, ids: Collection[int], progress: Progress = silent) -> None:
        ordered = sorted(ids)
        self._asked.update(ordered)
        for at in range(0, len(ordered), _DOCUMENTS):
            progress(at / len(ordered))
            self._stage(ordered[at : at + _DOCUMENTS])

    @contextmanager
    def committing(self) -> Iterator[int]:
        """The last transaction, with the revision that it makes."""
        db = self._db
        self._catch_up()
        with transaction(db, write=False):
            _make_waiting_tables(db)
            self._put_in_waiting(self._prepared)
        with transaction(db, write=True):
            for id in (late := self._catch_up()):
                for name in "changed", "documents", *(table.name for table in _REPLACED):
                    db.exec_driver_sql(f"DELETE FROM waiting_{name} WHERE document_id = ?", (id,))
            self._put_in_waiting([id for id in late if id in self._prepared])
            db.execute(update(header).values(revision=self._revision + 1))
            _move_in(db, self._revision + 1)
            yield self._revision + 1

    def _catch_up(self) -> set[int]:
        """Prepare again the documents that have been edited since last time."""
        with transaction(self._db, write=False) as db:
            edited = select(documents.c.id).where(documents.c.revision > self._revision)
            late = self._asked.intersection(db.scalars(edited))
            self._revision = db.execute(select(header.c.revision)).scalar_one()
            self._require_same_labels()
        self.prepare(late)
        return late

    def _require_same_labels(self) -> None:
        if self._asked and self._db.scalar(select(header.c.labels_revision)) != self.labels_revision:
            raise overtaken()

    def _stage(self, ids: Sequence[int]) -> None:
        with transaction(self._db, write=False) as db:
            self._require_same_labels()
            gone = set(
                db.scalars(select(documents.c.id).where(among(documents.c.id, ids), documents.c.deleted))
            )
            found = read_markup(db, ids, self._names)
        moved: list[tuple[int, Work]] = []
        for id, before in found.items():
            self._prepared.pop(id, None)
            if id not in gone and (after := self._rewrite(id, before)) != before:
                works = {
                    name: self._placed(work, before.works.get(name)) for name, work in after.works.items()
                }
                self._prepared[id] = self._as_rows(id, before, replace(after, works=works))
                moved += [(id, one) for name, one in works.items() if _moves(one, before.works.get(name))]
        self._write_spans(moved)
        with transaction(self._db, write=False) as db:
            words = missing_tokens(db, {id for id, _ in moved})
        with transaction(self._db, write=True) as db:
            insert_tokens(db, words)

    def _placed(self, work: Work, old: Work | None) -> Work:
        """The work with its layer and its set of labels, which stay what they were if they can."""
        if old and not _moves(work, old):
            layer = old.layer
        elif self._restoring:  # earlier undo steps speak of rows there
            layer = work.layer
        else:
            layer = self._layer
        if work.state is not State.DONE:
            known = None
        elif old and old.state is State.DONE and old.unknown_labels == work.unknown_labels:
            known = old.label_set_id
        else:
            known = self._label_set(work.unknown_labels)
        return replace(work, layer=layer, label_set_id=known)

    def _as_rows(self, id: int, before: Markup, after: Markup) -> _Prepared:
        rows = changed_rows(id, before, after, self._label_ids)
        works = [(self._person(name), work) for name, work in after.works.items()]
        if after.works != before.works:
            rows[histories] = [(id, by, work.history) for by, work in works]
            rows[annotations] = [
                annotation_row(id, by, one) for by, one in works if one.state is not State.NEW
            ]
        derived = (id, *standing_of(after.works, self._people), *summed_up(after.remarks))
        return _Prepared(before, after, rows, derived)

    def _write_spans(self, moved: Sequence[tuple[int, Work]]) -> None:
        places = [(id, self._people[work.annotator], work.layer) for id, work in moved]
        rows: dict[Table, Rows] = {spans: [], relations: []}
        for id, work in moved:
            for table, own in work_rows(id, self._people[work.annotator], work, self._label_ids).items():
                rows[table] += own
        for at in range(0, max(len(places), *map(len, rows.values())), _SPANS):
            with transaction(self._db, write=True) as db:
                self._require_same_labels()
                for table, own in rows.items():
                    if at == 0:
                        db.exec_driver_sql(f"DELETE FROM {table.name} WHERE {_LAYER}", places)
                    insert_rows(db, table, own[at : at + _SPANS])

    def _person(self, name: str) -> int:
        if name not in self._people:
            with transaction(self._db, write=True) as db:
                self._people[name] = annotator_id(db, name)
        return self._people[name]

    def _label_set(self, unknown: frozenset[str]) -> int:
        if unknown not in self._label_sets:
            with transaction(self._db, write=True) as db:
                known = [id for id, name in self._names.items() if name not in unknown]
                self._label_sets[unknown] = label_set(db, known)
        return self._label_sets[unknown]

    def _put_in_waiting(self, ids: Collection[int]) -> None:
        waiting: dict[str, Rows] = defaultdict(list)
        for id in sorted(ids):
            waiting["documents"].append(self._prepared[id].derived)
            for table, rows in self._prepared[id].rows.items():
                waiting["changed"].append((id, table.name))
                waiting[table.name] += rows
        for name, rows in waiting.items():
            if rows:
                marks = ", ".join("?" * len(rows[0]))
                self._db.exec_driver_sql(f"INSERT INTO waiting_{name} VALUES ({marks})", rows)


def overtaken() -> UserError:
    return UserError("The project was changed in a way that clashes with this. Nothing was done: try again.")


def _moves(work: Work, old: Work | None) -> bool:
    """Whether its spans have to be written."""
    if old is None or old.state is State.NEW:
        return work.state is not State.NEW
    return bool(_CONTENT(work) != _CONTENT(old))


def _make_waiting_tables(db: Connection) -> None:
    columns = {table.name: table.columns.keys() for table in _REPLACED}
    columns |= {"changed": ["document_id", "name"], "documents": ["document_id", *_DERIVED]}
    for name, (_, *rest) in columns.items():
        listed = ", ".join(f"[{column}]" for column in rest)
        db.exec_driver_sql(f"CREATE TEMP TABLE IF NOT EXISTS waiting_{name} (document_id INTEGER, {listed})")
        db.exec_driver_sql(f"CREATE INDEX IF NOT EXISTS waiting_{name}_by_id ON waiting_{name} (document_id)")
        db.exec_driver_sql(f"DELETE FROM waiting_{name}")


def _move_in(db: Connection, revision: int) -> None:
    for table in _REPLACED:
        changed = "SELECT document_id FROM waiting_changed WHERE name = ?"
        db.exec_driver_sql(f"DELETE FROM {table.name} WHERE document_id IN ({changed})", (table.name,))
        names = ", ".join(f"[{column.name}]" for column in table.columns)
        db.exec_driver_sql(f"INSERT INTO {table.name} ({names}) SELECT * FROM waiting_{table.name}")
    values = ", ".join(f"{name} = new.{name}" for name in _DERIVED)
    db.exec_driver_sql(
        f"UPDATE documents SET {values}, revision = ? FROM waiting_documents new WHERE id = document_id",
        (revision,),
    )
