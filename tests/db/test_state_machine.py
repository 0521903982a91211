"""Edits, bulk edits, undo, redo and reopening, against a plain reference in memory."""

import sqlite3
from contextlib import closing
from copy import deepcopy
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from spanloom.core.document import Document, State
from spanloom.core.setup import Task
from spanloom.core.text.schemes import to_tags
from spanloom.core.text.spans import Span, overlaps
from spanloom.core.text.tokens import tokens_of, trim
from spanloom.db.operations import bulk, editing
from spanloom.db.operations.checking import check
from spanloom.db.operations.labels import change_label
from spanloom.db.store.documents import read_documents
from spanloom.db.store.project import Project
from tests.db.projects import make_project

TEXTS = {1: "Bán nhà 50m2\n2,5 tỷ", 2: "🏠我住北京市 𠮷 abc"}
ids, offsets, labels = st.sampled_from(list(TEXTS)), st.integers(0, 12), st.integers(0, 1)
places = st.builds(
    lambda id, start, size: bulk.Place(id, start, min(start + size, 12)), ids, offsets, st.integers(1, 6)
)


@seed(0)
class Editing(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.project = make_project(Path(self.folder.name, "dự án.spanloom"), map(Document, TEXTS.values()))
        self.now = {"names": ["LN", "GB"], 1: (set(), State.NEW), 2: (set(), State.NEW)}
        self.past, self.future = [], []

    def teardown(self):
        assert check(self.project) == []
        self.project.close()
        self.folder.cleanup()

    def edit(self, operation, *arguments, **options):
        step = self.project.undoable
        operation(self.project, *arguments, **options)
        if self.project.undoable is not step:
            self.past, self.future = [*self.past, deepcopy(self.now)], []

    def put(self, id, spans):
        if spans != self.now[id][0]:
            self.now[id] = spans, State.DONE if self.now[id][1] is State.DONE else State.STARTED

    def drawn(self, place, label):
        span = Span(*trim(TEXTS[place.document_id], place.start, place.end), label)
        spans = self.now[place.document_id][0]
        return {one for one in spans if not overlaps(one, span)} | {span} if span.start < span.end else spans

    @rule(place=places, label=labels)
    def draw(self, place, label):
        self.edit(editing.add_span, place.document_id, Span(place.start, place.end, self.now["names"][label]))
        self.put(place.document_id, self.drawn(place, label))

    @rule(
        chosen=st.lists(places, min_size=1, max_size=2, unique_by=lambda place: place.document_id),
        label=labels,
    )
    def label_many(self, chosen, label):
        self.edit(bulk.label_places, chosen, self.now["names"][label])
        for place in chosen:
            self.put(place.document_id, self.drawn(place, label))

    @rule(start=offsets)
    def clear_many(self, start):
        self.edit(bulk.clear_places, [bulk.Place(id, start, start + 1) for id in TEXTS])
        for id in TEXTS:
            self.put(id, {one for one in self.now[id][0] if not one.start <= start < one.end})

    @rule(id=ids)
    def confirm(self, id):
        self.edit(editing.confirm, id)
        self.now[id] = self.now[id][0], State.DONE

    @rule(label=labels)
    def rename(self, label):
        self.edit(change_label, self.now["names"][label], name=self.now["names"][label] + "'")
        self.now["names"][label] += "'"

    @rule()
    def undo(self):
        assert bool(self.project.undo()) == bool(self.past)
        if self.past:
            self.future, self.now = [*self.future, self.now], self.past.pop()

    @rule()
    def redo(self):
        assert bool(self.project.redo()) == bool(self.future)
        if self.future:
            self.past, self.now = [*self.past, self.now], self.future.pop()

    @rule()
    def reopen(self):
        self.project.close()
        assert len(list(Path(self.folder.name).iterdir())) == 1
        self.project, self.past, self.future = Project.open(self.project.path), [], []

    @invariant()
    def the_file_agrees(self):
        for id, document in zip(TEXTS, read_documents(self.project, list(TEXTS)), strict=True):
            spans, state = self.now[id]
            assert list(document.spans) == sorted(
                Span(one.start, one.end, self.now["names"][one.label]) for one in spans
            )
            assert document.state is state
            tokens = tokens_of(document, Task.SPANS)
            tags = [
                None if tag == "O" and state is not State.DONE else tag
                for tag in to_tags(tokens, document.spans)
            ]
            with closing(sqlite3.connect(self.project.path)) as plain:
                stored = plain.execute(
                    "SELECT token, tag FROM token_tags WHERE document_id = ? ORDER BY position", [id]
                ).fetchall()
            assert stored == (
                [] if state is State.NEW else list(zip(tokens.words(document.text), tags, strict=True))
            )


TestEditing = Editing.TestCase
TestEditing.settings = settings(max_examples=40, stateful_step_count=30, deadline=None, database=None)
