"""Three copies of a project, edited and merged at will. All orders agree, and no work vanishes unsaid."""

import os
from contextlib import suppress
from dataclasses import replace
from itertools import count, permutations
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule
from sqlalchemy import select

from spanloom.core.document import Document
from spanloom.core.io.options import ReadOptions
from spanloom.core.messages import UserError
from spanloom.core.setup import RelationType
from spanloom.core.text.disputes import Settling, Side
from spanloom.core.text.spans import Span
from spanloom.core.text.structure import CHAIN, Relation
from spanloom.db.operations import bulk, editing, linking, structuring, teamwork
from spanloom.db.operations.checking import check
from spanloom.db.operations.documents import delete_documents, document_ids, set_excluded, set_flag, set_note
from spanloom.db.operations.handing_out import hand_out
from spanloom.db.operations.importing import import_files
from spanloom.db.operations.labels import add_label, change_label, delete_label, list_labels, merge_labels
from spanloom.db.operations.settings import set_annotator, set_live_learning
from spanloom.db.store.documents import working_document
from spanloom.db.store.labels import read_labels
from spanloom.db.store.markup import read_markup
from spanloom.db.store.project import BuiltOn, Project
from spanloom.db.store.standings import claims, common_work
from spanloom.db.store.structure import read_structure
from spanloom.db.store.tables import documents, visible
from tests.db.projects import make_project

TEXTS = [f"Bán nhà số {number} giá tốt" for number in range(5)]
PLACES = [(0, 3), (4, 7), (0, 7), (8, 12)]
copies, picks, places = st.integers(0, 2), st.integers(0, 2), st.sampled_from(PLACES)
documents_picked = st.sampled_from([0, 0, 0, 1, 2])  # mostly the one that everyone has


def view(project):
    """Each document's row and markup by its UUID. Labels go by their UUIDs too: names are a copy's own."""
    with project.reading() as db:
        rows = db.execute(select(documents).where(visible)).all()
        markup = read_markup(db, [row.id for row in rows], {one.id: one.uuid for one in read_labels(db)})
    shown = ("state", "disputed", "flagged", "excluded", "note")
    return {row.uuid: ([getattr(row, name) for name in shown], markup[row.id]) for row in rows}


def nameless(seen):
    """A relation that is new to a project has the name that it bears in the first file that brings it."""
    for _, markup in seen.values():
        for name, work in markup.works.items():
            ends = sorted(one[:2] for one in work.relations)
            markup.works[name] = replace(work, relations=ends, answered=len(work.answered))
    return seen


def places_of(spans):
    return {span[:2] for span in spans}


def links_of(work):
    """Without labels or names, which are a copy's own."""
    links = (one for one in claims(work) if isinstance(one, Relation))
    return {
        (frozenset(places_of(one[:2])), one.name == CHAIN) for one in links if one.head[:2] != one.tail[:2]
    }


class Team(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.numbers = TemporaryDirectory(), count()
        lead = make_project(self.new_path(), map(Document, TEXTS), labels=("LN", "GB", "DT"))
        set_live_learning(lead, False)  # so that no model is trained for the batches
        self.projects, self.old_copies = [lead], []

    def teardown(self):
        try:
            if len(self.projects) == 3:
                self.all_orders_agree()
            for project in self.projects:
                assert check(project) == []
        finally:
            for project in self.projects:
                project.close()
            self.folder.cleanup()

    def new_path(self):
        return Path(self.folder.name, f"{next(self.numbers)}.spanloom")

    def copy_of(self, project):
        project.connection.exec_driver_sql("VACUUM INTO ?", (str(path := self.new_path()),))
        return path

    def batch_for(self, name, *others, size):
        paths = hand_out(self.projects[0], Path(self.folder.name), [name, *others], size, 0.5)
        return [Project.open(path) for path in paths]

    def pick(self, copy, document=0, label=0):
        """A copy, with one of its documents and one of its labels."""
        project = self.projects[copy]
        ids, labels = document_ids(project), list_labels(project)
        return project, ids[document % len(ids)], labels[label % len(labels)].name

    @initialize(whole=st.booleans())
    def hand_out(self, whole):
        """The third copy is a batch, or the lead's own project on another machine."""
        self.projects += self.batch_for("An", "Bình", size=2)
        if whole:
            self.projects.pop().close()
            self.projects.append(Project.open(self.copy_of(self.projects[0])))

    @rule()
    def hand_out_again(self):
        with suppress(UserError):  # nothing is left to hand out
            [batch] = self.batch_for("An", size=1)
            self.projects[1].close()
            self.old_copies.append(self.projects[1].path)
            self.projects[1] = batch

    @rule(copy=copies, document=documents_picked, place=places, label=picks, done=st.booleans())
    def draw(self, copy, document, place, label, done):
        project, id, name = self.pick(copy, document, label)
        editing.add_span(project, id, Span(*place, name))
        if done and not editing.awaits_comparison(project, id):
            editing.confirm(project, id)

    @rule(copy=copies, place=places, label=picks, clear=st.booleans())
    def change_all(self, copy, place, label, clear):
        project, _, name = self.pick(copy, label=label)
        found = [bulk.Place(id, *place) for id in document_ids(project)[:2]]
        bulk.clear_places(project, found) if clear else bulk.label_places(project, found, name)

    @rule(copy=copies, document=documents_picked, place=places, label=picks)
    def reject(self, copy, document, place, label):
        project, id, name = self.pick(copy, document, label)
        editing.reject(project, id, [Span(*place, name)])

    @rule(copy=copies, document=documents_picked, change=st.sampled_from([editing.skip, editing.reopen]))
    def change_state(self, copy, document, change):
        project, id, _ = self.pick(copy, document)
        change(project, id)

    @rule(copy=copies, place=places, label=picks)
    def settle(self, copy, place, label):
        project, id, name = self.pick(copy, label=label)
        teamwork.settle_dispute(project, id, [Span(*place, name)])

    @rule(copy=copies, document=documents_picked, note=st.sampled_from(["", "b\na", "b\na\nc", "hỏi lại"]))
    def write_note(self, copy, document, note):
        project, id, _ = self.pick(copy, document)
        set_note(project, id, note)

    @rule(
        copy=copies,
        document=documents_picked,
        switch=st.sampled_from([set_flag, set_excluded]),
        on=st.booleans(),
    )
    def switch(self, copy, document, switch, on):
        project, id, _ = self.pick(copy, document)
        switch(project, [id], on)

    @rule(copy=copies, document=picks)
    def delete(self, copy, document):
        project, id, _ = self.pick(copy, document)
        if len(document_ids(project)) > 1:
            delete_documents(project, [id])

    @rule(copy=copies, label=picks, other=picks, change=st.sampled_from(["add", "rename", "merge", "delete"]))
    def change_labels(self, copy, label, other, change):
        project, _, name = self.pick(copy, label=label)
        target = self.pick(copy, label=other)[2]
        if change == "add":
            add_label(project, f"L{next(self.numbers)}")
        elif change == "rename":
            change_label(project, name, name=f"L{next(self.numbers)}")
        elif target != name:
            merge_labels(project, name, target) if change == "merge" else delete_label(project, name)

    @rule(copy=copies, name=st.sampled_from(["Lan", "An"]))
    def name_oneself(self, copy, name):
        set_annotator(self.projects[copy], name)

    @rule(copy=copies, step=st.sampled_from([Project.undo, Project.undo, Project.redo]))
    def undo_or_redo(self, copy, step):
        with suppress(BuiltOn):
            step(self.projects[copy])

    @rule(copy=copies)
    def restart_and_keep_a_copy(self, copy):
        self.projects[copy].close()
        self.projects[copy] = Project.open(self.projects[copy].path)
        self.old_copies.append(self.copy_of(self.projects[copy]))

    @rule(pair=st.sampled_from(list(permutations(range(3), 2))))
    def merge(self, pair):
        self.merge_losing_nothing(*(self.projects[at] for at in pair))

    @rule(copy=copies, old=picks)
    def merge_an_old_copy(self, copy, old):
        if self.old_copies:
            with Project.open(self.old_copies[old % len(self.old_copies)]) as source:
                self.merge_losing_nothing(self.projects[copy], source)

    def merge_losing_nothing(self, target, source):
        before, theirs = view(target), view(source)
        with target.reading() as db:
            deleted = set(db.scalars(select(documents.c.uuid).where(documents.c.deleted))) - before.keys()
        said = " ".join(map(str, import_files(target, [source.path], ReadOptions()).messages()))
        after = view(target)
        assert after.keys() == before.keys() | (theirs.keys() - deleted)
        for side in before, theirs:
            for uuid, (_, markup) in side.items():
                if uuid in after:
                    self.assert_kept(
                        markup, after[uuid][1], side is theirs and "were deleted here (add" in said
                    )
                elif markup.works or markup.remarks or markup.rejected:
                    assert "documents were deleted here" in said
        import_files(target, [source.path], ReadOptions())
        assert view(target) == after

    def assert_kept(self, markup, merged, excused):
        for work in markup.works.values():
            later = [one for one in merged.works.values() if one.history.startswith(work.history)]
            assert later
            if later[0].history == work.history:
                assert later[0].state is work.state
                assert places_of(work.spans) <= places_of(later[0].spans) or excused
                assert links_of(work) <= links_of(later[0]) or excused
        remarks = {one.stamp: one for one in merged.remarks}
        for remark in markup.remarks:
            assert remarks[remark.stamp].text == remark.text
            assert remarks[remark.stamp].live == remark.live or remarks[remark.stamp].changes > remark.changes
        assert places_of(markup.rejected) <= places_of(merged.rejected) or excused

    def all_orders_agree(self):
        for target in self.projects:
            sources = [one.path for one in self.projects if one is not target] + self.old_copies[-1:]
            results = []
            for commands in [*([[path] for path in order] for order in permutations(sources)), [sources]]:
                with Project.open(self.copy_of(target)) as project:
                    for paths in commands:
                        import_files(project, paths, ReadOptions())
                    results.append(nameless(view(project)))
            for result in results:
                assert result == results[0]


class LinkingTeam(Team):
    """The same with nesting, relations and chains, which the lead has from the start or any copy turns on."""

    @initialize(whole=st.booleans(), early=st.booleans())
    def hand_out(self, whole, early):
        if early:
            self.turn_on(0)
        super().hand_out(whole)

    def relations(self, project):
        with project.reading() as db:
            return [one.name for one in read_structure(db).relations]

    def turn_on(self, copy):
        project = self.projects[copy]
        structuring.set_nested(project, True)
        structuring.set_chains(project, True)
        if not self.relations(project):
            structuring.add_relation(project, f"R{next(self.numbers)}")

    @rule(
        copy=copies,
        document=documents_picked,
        ends=st.permutations(PLACES),
        label=picks,
        kind=picks,
        done=st.booleans(),
    )
    def link(self, copy, document, ends, label, kind, done):
        self.turn_on(copy)
        project, id, name = self.pick(copy, document, label)
        kinds = [CHAIN, *self.relations(project)]
        link = Relation(Span(*ends[0], name), Span(*ends[1], name), kinds[kind % len(kinds)])
        linking.add_links(project, id, [link])
        if done and not editing.awaits_comparison(project, id):
            editing.confirm(project, id)

    @rule(copy=copies, document=documents_picked)
    def unlink(self, copy, document):
        project, id, _ = self.pick(copy, document)
        structure = working_document(project, id).structure
        if structure.relations:
            linking.remove_relation(project, id, structure.relations[0])
        elif structure.chains:
            linking.leave_chain(project, id, structure.chains[0][0])

    @rule(copy=copies, change=st.sampled_from(["add", "rename", "delete"]))
    def change_relations(self, copy, change):
        project, new = self.projects[copy], f"R{next(self.numbers)}"
        if change == "add" or not (names := self.relations(project)):
            structuring.add_relation(project, new)
        elif change == "rename":
            structuring.change_relation(project, names[0], RelationType(new))
        else:
            structuring.delete_relation(project, names[0])

    @rule(copy=copies, choices=st.randoms(use_true_random=False))
    def settle_by_differences(self, copy, choices):
        project, id, _ = self.pick(copy)
        if len(sides := teamwork.dispute(project, id).sides) > 1:
            settling = Settling([Side("", one.spans, one.relations, one.chains) for one in sides])
            while settling.differences():
                settling.take(choices.randrange(2))
            [(_, spans, relations, chains)] = settling.versions
            teamwork.settle_dispute(project, id, spans, frozenset(), relations, chains)
            [ruling] = teamwork.dispute(project, id).sides
            assert claims(common_work(sides)) <= claims(ruling)


# MACHINE_RUNS=500 makes a longer search, with other examples each time.
RUNS = int(os.environ.get("MACHINE_RUNS", 0))
TestTeam = (Team if RUNS else seed(0)(Team)).TestCase
TestLinkingTeam = (LinkingTeam if RUNS else seed(0)(LinkingTeam)).TestCase
TestTeam.settings = TestLinkingTeam.settings = settings(
    max_examples=RUNS or 15,
    stateful_step_count=40,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
