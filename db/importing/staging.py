"""Writing an import: many short transactions out of sight, then one that shows it all.

Documents stay hidden while their ids are above `project.last_document`, and labels while they have no
name. So only one import runs at a time, and what a killed one leaves is easy to find. What it changes in
the documents that are there is a long edit, which shares that last transaction.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from typing import TypeVar
from uuid import uuid4

import numpy as np
from sqlalchemy import Connection, Table, bindparam, insert, select, update
from sqlalchemy.exc import IntegrityError

from spanloom.core.document import Document, State
from spanloom.core.messages import Progress, silent
from spanloom.core.setup import RelationType
from spanloom.core.text.repeats import SKETCH_SIZE, group, sketch
from spanloom.core.text.searching import search_form
from spanloom.core.text.spans import Span, Suggestion
from spanloom.core.text.structure import CHAIN, INNER, followed
from spanloom.db.store import tables
from spanloom.db.store.cleaning import claiming
from spanloom.db.store.connection import insert_rows
from spanloom.db.store.labels import (
    Label,
    check_name,
    completed,
    insert_label,
    read_labels,
    same_name,
)
from spanloom.db.store.long_edit import LongEdit, overtaken
from spanloom.db.store.markup import Markup, changed_rows
from spanloom.db.store.project import Project
from spanloom.db.store.settings import current_annotator
from spanloom.db.store.structure import put_relation_aliases, put_structure, read_structure, relation_aliases
from spanloom.db.store.tables import annotations, header, label_sets, labels, repeats, texts
from spanloom.db.store.texts import digest, dump_given, to_json, token_rows
from spanloom.db.store.versions import (
    Origin,
    Rows,
    Work,
    annotation_row,
    annotator_id,
    as_stored,
    new_stamp,
    work_rows,
)

BATCH = 200_000
"""The characters to stage in one transaction, which an edit in the window may have to wait for."""

_MARKED = 2000  # repeats in one transaction
_BLANK = Markup()
_Mark = TypeVar("_Mark", Span, Suggestion)
_SKETCHED = (
    select(*repeats.c["document_id", "repeat_of", "sketch"], texts.c.digest)
    .join(texts, texts.c.document_id == repeats.c.document_id)
    .order_by(repeats.c.document_id)
)


@contextmanager
def staged_import(project: Project, progress: Progress = silent) -> Iterator["Stage"]:
    """All or nothing. If another process is importing, this waits for it. `progress` is of the last part."""
    with claiming(project.connection, lambda _: progress(0)):
        with ThreadPoolExecutor(1) as sketcher:
            yield (stage := Stage(project, sketcher))
        stage.finish(progress)


class Stage:
    def __init__(self, project: Project, sketcher: Executor) -> None:
        self._project, self._sketcher = project, sketcher
        with project.reading() as db:
            self._header = db.execute(select(header)).one()
            self.annotator, self._labels = current_annotator(db), read_labels(db)
        self.first_id: int = self._header.last_document + 1
        self.next_id, self._added, self._old_labels = self.first_id, 0, len(self._labels)
        self._ids = {label.name: label.id for label in self._labels}
        self._respelt: dict[str, str] = {}  # a file's names whose accents are encoded otherwise here
        # The file at hand's sets of known labels, by the labels that they lack. They are filled at its end.
        self._sets: dict[frozenset[str], int] = {}
        self._changes: dict[int, list[Callable[[Markup], Markup]]] = defaultdict(list)
        self._columns: dict[int, dict[str, object]] = {}
        self._aliases: list[tuple[str, str, int]] = []
        self.questions: set[str] = set()  # INNER, CHAIN and the relations that the project is to have
        self.relation_types: dict[str, RelationType] = {}  # of those among them that come with limits
        self.relation_aliases: dict[str, str | None] = {}  # other projects' names for relations
        self._repeats: list[dict[str, int | None]] = []

    @property
    def labels(self) -> Sequence[Label]:
        """The project's, and those that this import brings."""
        return self._labels

    def add(self, documents: Sequence[Document], ids: Sequence[int] = ()) -> None:
        """Stage new documents, in one transaction. Their `ids` rise, by default from `next_id`."""
        if not documents:
            return
        placed = list(zip(ids or count(self.next_id), documents, strict=False))
        sketches = self._sketcher.submit(sketch, [one.text for one in documents])
        self.define_labels_of(documents)
        worked = [(id, one) for id, one in placed if one.spans or one.state is not State.NEW]
        rows: dict[Table, Sequence[tuple[object, ...]]] = {
            texts: [_text_row(id, one) for id, one in placed],
            tables.folded_texts: [(id, search_form(one.text)) for id, one in placed],
            tables.tokens: token_rows(worked),
            **self._markup_rows(placed),
        }
        standing = {id: (state, by) for id, by, state, *_ in rows[annotations]}
        heads = [(id, one.uuid or str(uuid4()), *standing.get(id, ("new", None))) for id, one in placed]
        blobs = [(id, bytes(one)) for (id, _), one in zip(placed, sketches.result(), strict=True)]
        with self._writing() as db:
            insert_rows(db, tables.documents, heads, ("id", "uuid", "state", "settled_by"))
            for table, own in rows.items():
                insert_rows(db, table, own)
            insert_rows(db, repeats, blobs, ("document_id", "sketch"))
        self.next_id, self._added = placed[-1][0] + 1, self._added + len(placed)

    def change(self, id: int, change: Callable[[Markup], Markup]) -> None:
        """Have a stored or staged document's markup changed, when every file has been read."""
        self._changes[id].append(change)

    def widen(self, id: int, present: Mapping[str, object], columns: Mapping[str, object]) -> None:
        """Give a document the columns that it lacks."""
        known = self._columns.get(id, present)
        if missing := {name: value for name, value in columns.items() if name not in known}:
            self._columns[id] = {**known, **missing}

    def end_file(self, used: Collection[str]) -> frozenset[str]:
        """What was staged since the last call knew only these labels; with none, all. Gives their names."""
        ids = {self._ids[name] for name in used}
        known = [label for label in self._labels if label.id in ids or not used]
        with self._writing() as db:
            for unknown, id in self._sets.items():
                had = sorted(label.id for label in known if label.name not in unknown)
                db.execute(update(label_sets).where(label_sets.c.id == id).values(label_ids=had))
        self._sets = {}
        return frozenset(label.name for label in known)

    def answer(self, questions: Collection[str], first_id: int) -> None:
        """The done documents staged from `first_id` on were looked through for these, and no others."""
        for name in questions:
            check_name(name)
        self.questions.update(questions)
        done = (annotations.c.document_id >= first_id) & (annotations.c.state == State.DONE.value)
        with self._writing() as db:
            db.execute(update(annotations).where(done).values(answered="\n".join(sorted(questions))))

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
            if twin.name != label.name:
                self._respelt[label.name] = twin.name
        return self._ids[label.name]

    def define_labels_of(self, documents: Iterable[Document]) -> None:
        marks = (
            mark
            for one in documents
            for kind in (one.all_spans, one.suggestions, one.rejected)
            for mark in kind
        )
        for name in dict.fromkeys(mark.label for mark in marks):
            self.define(Label(name))

    def in_own_names(self, document: Document) -> Document:
        """With its labels spelt as the project spells them."""
        if not self._respelt:
            return document

        def own(marks: tuple[_Mark, ...]) -> tuple[_Mark, ...]:
            return tuple(one._replace(label=self._respelt.get(one.label, one.label)) for one in marks)

        old, heirs = document.structure, dict(zip(document.all_spans, own(document.all_spans), strict=True))
        relations, chains = followed(old.relations, old.chains, heirs)
        return replace(
            document,
            spans=own(document.spans),
            structure=replace(old, inner=own(old.inner), relations=relations, chains=chains),
            suggestions=own(document.suggestions),
            rejected=own(document.rejected),
        )

    def alias(self, label: Label, id: int) -> None:
        """Remember that another project's label is this one, whatever either is called later."""
        self._aliases.append((label.uuid, label.name, id))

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
        for at in range(0, len(staged), _MARKED):
            with self._writing() as db:
                _mark(db, staged[at : at + _MARKED])
        return len(staged)

    def finish(self, progress: Progress) -> None:
        self.end_file(())
        names = {label.id: label.name for label in self._labels}
        edit = LongEdit(self._project.connection, self._changed, names)
        if self._changes and edit.labels_revision != self._header.labels_revision:
            raise overtaken()
        edit.prepare(self._changes, progress)
        columns = [(to_json(widened), id) for id, widened in self._columns.items()]
        with edit.committing() as revision, self._writing() as db:
            if self._added:
                db.execute(insert(tables.imports).values(revision=revision, first_document=self.first_id))
            unused = header.c.unused_ids + self.next_id - self.first_id - self._added
            db.execute(update(header).values(last_document=self.next_id - 1, unused_ids=unused))
            for label in self._labels[self._old_labels :]:
                db.execute(update(labels).where(labels.c.id == label.id).values(name=label.name))
                db.execute(update(header).values(labels_revision=revision))
            put_relation_aliases(db, self.relation_aliases | relation_aliases(db))
            if _turn_on(db, self.questions, self.relation_types):
                db.execute(update(header).values(labels_revision=revision))
            insert_rows(db, tables.label_aliases, self._aliases)
            _mark(db, self._repeats)
            if columns:
                db.exec_driver_sql("UPDATE texts SET columns = ? WHERE document_id = ?", columns)

    def _changed(self, id: int, markup: Markup) -> Markup:
        for change in self._changes[id]:
            markup = change(markup)
        return markup

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        try:
            with self._project.writing() as db:
                if db.scalar(select(header.c.importer)) != self._header.importer:
                    raise overtaken()
                yield db
        except IntegrityError as error:  # a label was deleted or added under it, or a document came back
            raise overtaken() from error

    def _markup_rows(self, placed: Sequence[tuple[int, Document]]) -> dict[Table, Rows]:
        rows: dict[Table, Rows] = {annotations: []}
        people: dict[str, int] = {}
        for id, document in placed:
            hints = Markup(rejected=frozenset(document.rejected), suggestions=document.suggestions)
            own = changed_rows(id, _BLANK, hints, self._ids)
            if document.spans or document.state is not State.NEW:
                work = imported_work(document, self.annotator)
                if work.annotator not in people:
                    with self._writing() as db:
                        people[work.annotator] = annotator_id(db, work.annotator)
                if work.state is State.DONE:
                    work = replace(work, label_set_id=self._label_set(document.unknown_labels))
                by = people[work.annotator]
                own[tables.histories] = [(id, by, work.history)]
                own[annotations] = [annotation_row(id, by, work)]
                own |= work_rows(id, by, work, self._ids)
            for table, more in own.items():
                rows.setdefault(table, []).extend(more)
        return rows

    def _label_set(self, unknown: frozenset[str]) -> int:
        if unknown not in self._sets:
            with self._writing() as db:
                self._sets[unknown] = db.execute(insert(label_sets).values(label_ids=[0])).lastrowid
        return self._sets[unknown]


def imported_work(document: Document, me: str) -> Work:
    work, stamp = (
        as_stored(document, me if document.annotator is None else same_name(document.annotator)),
        new_stamp(),
    )
    return replace(
        work,
        state=State.STARTED if work.state is State.NEW else work.state,
        origins=(Origin.IMPORTED.value,) * len(work.spans),
        stamp=stamp,
        history=f" {stamp}",
    )


def _turn_on(db: Connection, questions: set[str], kinds: Mapping[str, RelationType]) -> bool:
    """Whether the project lacked any of them."""
    setup = read_structure(db)
    if new := questions - setup.questions:
        added = (kinds.get(name, RelationType(name)) for name in sorted(new - {INNER, CHAIN}))
        relations = (*setup.relations, *added)
        nested, chains = setup.nested or INNER in new, setup.chains or CHAIN in new
        put_structure(db, replace(setup, nested=nested, relations=relations, chains=chains))
    return bool(new)


def _text_row(id: int, document: Document) -> tuple[object, ...]:
    columns = to_json(dict(document.columns)) if document.columns else None
    return id, digest(document.text), columns, document.given and dump_given(document.given), document.text


def _mark(db: Connection, rows: Sequence[Mapping[str, object]]) -> None:
    if rows:
        db.execute(update(repeats).where(repeats.c.document_id == bindparam("id")), rows)
