"""Writing an import: many short transactions out of sight, then one that shows it all.

Documents stay hidden while their ids are above `project.last_document`, and labels while they have no
name. So only one import runs at a time, and what a killed one leaves is easy to find.
"""

import os
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import replace
from uuid import uuid4

import numpy as np
from sqlalchemy import Connection, bindparam, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from spanloom.core.document import Document, State
from spanloom.core.messages import Progress, UserError, silent
from spanloom.core.text.repeats import SKETCH_SIZE, group, sketch
from spanloom.core.text.searching import search_form
from spanloom.db.store import cleaning, tables
from spanloom.db.store.connection import insert_rows
from spanloom.db.store.labels import (
    Label,
    check_name,
    completed,
    insert_label,
    label_ids,
    read_labels,
    same_name,
)
from spanloom.db.store.project import Project
from spanloom.db.store.settings import current_annotator
from spanloom.db.store.tables import among, annotations, header, label_sets, labels, repeats, spans, texts
from spanloom.db.store.texts import digest, dump_given, insert_tokens, to_json
from spanloom.db.store.versions import Work, annotator_id, insert_works, new_stamp

_BATCH = 2000
_SKETCHED = (
    select(*repeats.c["document_id", "repeat_of", "sketch"], texts.c.digest)
    .join(texts, texts.c.document_id == repeats.c.document_id)
    .order_by(repeats.c.document_id)
)


@contextmanager
def staged_import(project: Project, progress: Progress = silent) -> Iterator["Stage"]:
    """All or nothing. If another process is importing, this waits for it."""
    db = project.connection
    while not cleaning.claim(db):
        if db.scalar(select(header.c.importer)) == cleaning.process_name(os.getpid()):
            break  # an import of our own, which failed too badly to give up its claim
        progress(0)
        time.sleep(0.1)
    try:
        cleaning.drop_staged(db)
        with ThreadPoolExecutor(1) as sketcher:
            yield (stage := Stage(project, sketcher))
        stage.finish()
    except BaseException:
        with suppress(UserError):  # a full disk may stop this too; the next import or close will do it
            cleaning.drop_staged(db)
            cleaning.release(db)
        raise


class Stage:
    def __init__(self, project: Project, sketcher: Executor) -> None:
        self._project, self._sketcher, self._stamp = project, sketcher, new_stamp()
        with project.reading() as db:
            self.first_id: int = db.execute(select(header.c.last_document)).scalar_one() + 1
            self._claim = db.scalar(select(header.c.importer))
            self._annotator, self._labels = current_annotator(db), read_labels(db)
        self.next_id, self._old_labels = self.first_id, len(self._labels)
        self._ids = {label.name: label.id for label in self._labels}
        # The sets of known labels, by file and unknown labels. They are filled in at the end.
        self._sets: dict[tuple[int, frozenset[str]], int] = {}
        self._file_labels: list[Collection[str]] = []  # of each file that has been read
        self._attached: list[tuple[int, Document, int]] = []
        self._repeats: list[dict[str, int | None]] = []
        self._last_steps: list[Callable[[Connection], object]] = []

    def add(self, documents: Sequence[Document]) -> list[int]:
        """Stage new documents, in one transaction, and give their ids."""
        if not documents:
            return []
        placed = list(enumerate(documents, self.next_id))
        sketches = self._sketcher.submit(sketch, [one.text for one in documents])
        contents = [
            (
                id,
                digest(one.text),
                to_json(dict(one.columns)) if one.columns else None,
                one.given and dump_given(one.given),
                one.text,
            )
            for id, one in placed
        ]
        folded = [(id, search_form(one.text)) for id, one in placed]
        worked = [(id, one) for id, one in placed if one.spans or one.state is not State.NEW]
        with self._writing() as db:
            self._define_all(documents)
            works = {id: self._work(one) for id, one in worked}
            people = {
                name: annotator_id(db, name) for name in sorted({one.annotator for one in works.values()})
            }
            standing = {id: (work.state.value, people[work.annotator]) for id, work in works.items()}
            heads = ((id, one.uuid or str(uuid4()), *standing.get(id, ("new", None))) for id, one in placed)
            insert_rows(db, tables.documents, heads, ("id", "uuid", "state", "settled_by"))
            insert_rows(db, texts, contents)
            insert_rows(db, tables.folded_texts, folded)
            if works:
                self._insert_works(db, list(works.items()), len(self._file_labels))
                insert_tokens(db, worked)
            self._insert_hints(db, placed)
            blobs = enumerate(map(bytes, sketches.result()), self.next_id)
            insert_rows(db, repeats, blobs, ("document_id", "sketch"))
        self.next_id += len(placed)
        return [id for id, _ in placed]

    def attach(self, id: int, document: Document) -> None:
        """Add to a document that is there: work, if its annotator has none; suggestions; missing columns."""
        self._define_all([document])
        self._attached.append((id, replace(document, text="", given=None), len(self._file_labels)))

    def end_file(self, used: Collection[str]) -> list[str]:
        """What was staged since the last call had only these labels; with none, all. Gives the others."""
        self._file_labels.append(used)
        return [label.name for label in self._labels if used and label.id not in map(self._ids.get, used)]

    def define(self, label: Label) -> int:
        """The id of the label with this name, which is made from `label` if there is none."""
        if label.name not in self._ids:
            check_name(label.name)
            twin = next((one for one in self._labels if same_name(one.name) == same_name(label.name)), None)
            if twin is None:
                free = label.key and all(one.key != label.key for one in self._labels)
                made = completed(label.name, label.colour, label.key if free else None, self._labels)
                with self._writing() as db:
                    twin = insert_label(db, replace(label, colour=made.colour, key=made.key), staged=True)
                self._labels.append(twin)
            self._ids[label.name] = twin.id
        return self._ids[label.name]

    def label_id(self, name: str) -> int:
        return self._ids.get(name) or self.define(Label(name))

    def mark_repeats(self) -> int:
        """Tie each document to the first of its group of repeats, and count the new ones that have one."""
        if self.next_id == self.first_id:
            return 0
        with self._project.reading() as db:
            rows = db.execute(_SKETCHED).all()
        sketches = np.frombuffer(b"".join([row.sketch for row in rows]), np.uint16).reshape(-1, SKETCH_SIZE)
        changed = []
        for at, first in enumerate(group(sketches).tolist()):
            if at != first and rows[at].repeat_of != rows[first].document_id:
                exact = rows[at].digest == rows[first].digest
                changed.append(
                    {"id": rows[at].document_id, "repeat_of": rows[first].document_id, "exact": exact}
                )
        self._repeats = [row for row in changed if row["id"] < self.first_id]
        staged = changed[len(self._repeats) :]
        for at in range(0, len(staged), _BATCH):
            with self._writing() as db:
                _mark(db, staged[at : at + _BATCH])
        return len(staged)

    def finally_(self, write: Callable[[Connection], object]) -> None:
        """Have something else written in the last step, when the new labels have their names."""
        self._last_steps.append(write)

    def finish(self) -> None:
        with self._project.edit(None) as db, self._writing():
            revision = self._project.revision + 1
            if self.next_id > self.first_id:
                db.execute(insert(tables.imports).values(revision=revision, first_document=self.first_id))
            db.execute(update(header).values(last_document=self.next_id - 1, importer=None))
            self._apply_attached(db)
            self._name_labels(db)
            _mark(db, self._repeats)
            for write in self._last_steps:
                write(db)

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        try:
            with self._project.writing() as db:
                if db.scalar(select(header.c.importer)) != self._claim:
                    raise _overtaken()
                yield db
        except IntegrityError as error:  # a label was deleted under it, or a deleted document came back
            raise _overtaken() from error

    def _define_all(self, documents: Sequence[Document]) -> None:
        marks = (
            mark for one in documents for kind in (one.spans, one.suggestions, one.rejected) for mark in kind
        )
        for name in dict.fromkeys(mark.label for mark in marks):
            self.label_id(name)

    def _work(self, document: Document) -> Work:
        return Work(
            self._annotator if document.annotator is None else same_name(document.annotator),
            State.STARTED if document.state is State.NEW else document.state,
            document.spans,
            document.unknown_labels,
            stamp=self._stamp,
            history=f" {self._stamp}",
        )

    def _insert_works(self, db: Connection, placed: Sequence[tuple[int, Work]], file: int) -> None:
        sets = {}
        for unknown in {work.unknown_labels for _, work in placed}:
            if (file, unknown) not in self._sets:
                self._sets[file, unknown] = db.execute(insert(label_sets).values(label_ids=[0])).lastrowid
            sets[unknown] = self._sets[file, unknown]
        insert_works(db, placed, self._ids, sets)

    def _insert_hints(self, db: Connection, placed: Sequence[tuple[int, Document]]) -> None:
        offered = (
            (id, one.start, one.end, self._ids[one.label], one.confidence)
            for id, document in placed
            for one in document.suggestions
        )
        insert_rows(db, tables.suggestions, offered)
        refused = [
            {"document_id": id, "start": one.start, "end": one.end, "label_id": self._ids[one.label]}
            for id, document in placed
            for one in document.rejected
        ]
        if refused:
            db.execute(insert(tables.rejections).prefix_with("OR IGNORE"), refused)

    def _apply_attached(self, db: Connection) -> None:
        ids = {id for id, _, _ in self._attached}
        stored = db.execute(select(*texts.c["document_id", "columns"]).where(among(texts.c.document_id, ids)))
        columns = {id: present or {} for id, present in stored}
        attached = [row for row in self._attached if row[0] in columns]  # the rest have been deleted
        begun = select(annotations.c.document_id, tables.annotators.c.name).join(tables.annotators)
        taken = {(id, name) for id, name in db.execute(begun.where(among(annotations.c.document_id, ids)))}
        works, widened = defaultdict(list), {}
        for id, document, file in attached:
            work = self._work(document)
            if (document.spans or document.state is not State.NEW) and (id, work.annotator) not in taken:
                taken.add((id, work.annotator))
                works[file].append((id, work))
            if missing := {
                name: value for name, value in document.columns.items() if name not in columns[id]
            }:
                widened[id] = columns[id] = columns[id] | missing
        for file, placed in works.items():
            self._insert_works(db, placed, file)
        hinted = {id: one for id, one, _ in attached if one.suggestions or one.rejected}
        renewed = [id for id, one in hinted.items() if one.suggestions]
        db.execute(delete(tables.suggestions).where(among(tables.suggestions.c.document_id, renewed)))
        self._insert_hints(db, list(hinted.items()))
        if widened:
            widen = update(texts).where(texts.c.document_id == bindparam("id"))
            db.execute(widen, [{"id": id, "columns": merged} for id, merged in widened.items()])

    def _name_labels(self, db: Connection) -> None:
        present = label_ids(db)
        for label in self._labels[self._old_labels :]:
            if label.name in present:  # someone made it while the import ran
                for table in (spans, tables.suggestions, tables.rejections):
                    db.execute(
                        update(table).where(table.c.label_id == label.id).values(label_id=present[label.name])
                    )
                db.execute(delete(labels).where(labels.c.id == label.id))
            else:
                db.execute(update(labels).where(labels.c.id == label.id).values(name=label.name))
        known = {label.name: present.get(label.name, label.id) for label in self._labels}
        for (file, unknown), id in self._sets.items():
            used = self._file_labels[file] if file < len(self._file_labels) else ()
            had = {self._ids[name] for name in used if name in self._ids} or {one.id for one in self._labels}
            ids = sorted(known[one.name] for one in self._labels if one.id in had and one.name not in unknown)
            db.execute(update(label_sets).where(label_sets.c.id == id).values(label_ids=ids))


def _mark(db: Connection, rows: Sequence[Mapping[str, object]]) -> None:
    if rows:
        db.execute(update(repeats).where(repeats.c.document_id == bindparam("id")), rows)


def _overtaken() -> UserError:
    return UserError("The project was changed in a way that clashes with this import. Import the file again.")
