"""Nested spans, relations and chains through hand-outs, merges, corrected files, bulk edits and disputes."""

import json

import pytest

from spanloom.core.document import Document, State
from spanloom.core.io.options import ReadOptions, WriteOptions
from spanloom.core.setup import RelationType
from spanloom.core.text.disputes import Settling, Side
from spanloom.core.text.spans import Span
from spanloom.core.text.structure import CHAIN, Relation
from spanloom.db.operations import auditing, bulk, editing, linking, structuring, teamwork
from spanloom.db.operations.checking import check
from spanloom.db.operations.exporting import export
from spanloom.db.operations.handing_out import hand_out
from spanloom.db.operations.importing import import_files
from spanloom.db.operations.labels import change_label, delete_label
from spanloom.db.operations.restoring import restore
from spanloom.db.operations.settings import set_live_learning
from spanloom.db.store.backups import back_up, list_backups
from spanloom.db.store.documents import read_documents
from spanloom.db.store.project import BuiltOn, Project
from spanloom.db.store.setup import read_setup
from tests.db.projects import make_project

TEXT = "父亲在北京大学，他爱它"
FATHER, SCHOOL, CITY = Span(0, 2, "P"), Span(3, 7, "O"), Span(3, 5, "L")
HE, IT = Span(8, 9, "P"), Span(10, 11, "O")
SPANS = (FATHER, CITY, SCHOOL, HE, IT)
IN, SAME = Relation(FATHER, CITY, "in"), Relation(HE, FATHER, CHAIN)
WHOLE = (SPANS, (IN,), ((FATHER, HE),))


@pytest.fixture
def flat(tmp_path):
    with make_project(tmp_path / "p.spanloom", [Document(TEXT)], labels="POL") as project:
        set_live_learning(project, False)
        yield project
        assert check(project) == []


@pytest.fixture
def lead(flat):
    turn_on(flat)
    return flat


def turn_on(project):
    structuring.set_nested(project, True)
    structuring.set_chains(project, True)
    structuring.add_relation(project, "in", tails=["L", "O"])


def finish(project, spans=SPANS, links=(IN, SAME)):
    editing.confirm(project, 1, spans, links=links)


def batches(project, *jobs):
    paths = hand_out(project, project.path.parent, ["An", "Chi"][: len(jobs)], 1, 1)
    for path, job in zip(paths, jobs, strict=True):
        with Project.open(path) as batch:
            job(batch)
    return paths


def take(project, paths, **options):
    return "\n".join(map(str, import_files(project, paths, ReadOptions(**options)).messages()))


def take_row(project, options, **row):
    path = project.path.with_name("rows.jsonl")
    path.write_text(json.dumps({"text": TEXT, **row}), "utf-8")
    return take(project, [path], **options)


def stored(project):
    return read_documents(project, [1])[0]


def content(project):
    document = stored(project)
    return document.all_spans, document.structure.relations, document.structure.chains


def test_a_batch_has_the_projects_structure_and_brings_back_its_links_and_rejections(lead):
    def job(batch):
        assert read_setup(batch).relations == (RelationType("in", (), ("L", "O")),)
        finish(batch, links=[IN, SAME, wrong := Relation(HE, IT, "in")])
        linking.remove_relation(batch, 1, wrong)

    assert "newly rejected links" in take(lead, batches(lead, job))
    assert content(lead) == WHOLE
    assert (len(stored(lead).rejected_links), stored(lead).wants_suggestions) == (1, False)


def test_a_merge_turns_on_what_only_the_other_copy_has(flat):
    paths = batches(flat, lambda batch: (turn_on(batch), finish(batch)))
    change_label(flat, "O", name="ORG")
    said = take(flat, paths)
    assert "Nested spans were turned on" in said and "New relations: in" in said
    assert read_setup(flat).relations == (RelationType("in", (), ("L", "ORG")),)
    assert content(flat)[1:] == WHOLE[1:]


@pytest.mark.parametrize("here", [True, False])
def test_a_renamed_relation_is_followed(lead, here):
    def rename(project):
        structuring.change_relation(project, "in", RelationType("at"))

    paths = batches(lead, lambda batch: (finish(batch), here or rename(batch)))
    if here:
        rename(lead)
    take(lead, paths)
    name = "at" if here else "in"
    assert [one.name for one in read_setup(lead).relations] == [name]
    assert (content(lead)[1], stored(lead).wants_suggestions) == ((IN._replace(name=name),), False)


@pytest.mark.parametrize(("delete", "name"), [(structuring.delete_relation, "in"), (delete_label, "L")])
def test_what_was_deleted_here_is_left_out_until_that_is_undone(lead, delete, name):
    paths = batches(lead, finish)
    delete(lead, name)
    assert "were deleted here" in take(lead, paths)
    assert content(lead)[1:] == ((), WHOLE[2])
    lead.undo()
    take(lead, paths)
    assert content(lead) == WHOLE


def test_undo_does_not_take_away_a_relation_that_a_merge_has_used(lead):
    take(lead, batches(lead, finish))
    with pytest.raises(BuiltOn):
        lead.undo()
    assert content(lead) == WHOLE


def test_an_export_that_differs_only_in_a_link_corrects_its_document(lead):
    finish(lead)
    before = stored(lead)
    row = {"uuid": before.uuid, "fingerprint": before.fingerprint, "label": SPANS, "chains": [[0, 3]]}
    assert "updated" not in take_row(lead, {}, **row, relations=[[0, 1, "in"]])
    assert "updated" in take_row(lead, {}, **row)
    assert content(lead) == (SPANS, (), WHOLE[2])
    assert "changed here since" in take_row(lead, {}, **row, relations=[[0, 1, "in"]])


def test_an_export_that_cannot_hold_chains_leaves_them_alone(lead, tmp_path):
    finish(lead)
    export(lead, path := tmp_path / "tasks.json", "label-studio", WriteOptions(read_setup(lead)))
    take(lead, [path])
    assert content(lead) == WHOLE
    [task] = json.loads(path.read_text("utf-8"))
    results = task["annotations"][0]["result"]
    results[:] = [one for one in results if one["type"] != "relation"]
    path.write_text(json.dumps([task]), "utf-8")
    assert "updated" in take(lead, [path])
    assert content(lead) == (SPANS, (), WHOLE[2])


def test_replace_keeps_what_the_file_is_silent_on(lead):
    finish(lead)
    assert "differ" not in take_row(lead, {}, label=[FATHER, SCHOOL, HE, IT])
    take_row(lead, {"replace": True}, label=[short := Span(1, 2, "P"), SCHOOL, HE])
    assert content(lead) == ((short, CITY, SCHOOL, HE), ((short, CITY, "in"),), ((short, HE),))
    assert not stored(lead).wants_suggestions
    row = {"label": [short, SCHOOL, HE], "relations": [[2, 1, "in"]]}
    assert "differ" in take_row(lead, {}, **row)
    take_row(lead, {"replace": True}, **row)
    assert content(lead)[1:] == (((HE, SCHOOL, "in"),), ((short, HE),))


def test_bulk_edits_keep_the_other_levels_and_the_links(lead):
    finish(lead)
    bulk.label_places(lead, [bulk.Place(1, 5, 7), bulk.Place(1, 3, 5)], "O")
    city, college = Span(3, 5, "O"), Span(5, 7, "O")
    links = (((FATHER, city, "in"),), WHOLE[2])
    assert content(lead) == ((FATHER, city, SCHOOL, college, HE, IT), *links)
    bulk.clear_places(lead, [bulk.Place(1, 3, 7)])
    assert content(lead) == ((FATHER, city, college, HE, IT), *links)
    lead.undo()
    lead.undo()
    assert content(lead) == WHOLE


def test_fixing_a_likely_mistake_keeps_inner_spans_and_links(lead):
    finish(lead, links=[IN, Relation(HE, SCHOOL, "in")])
    fixed = Span(3, 7, "L")
    auditing.fix(lead, auditing.Mistake(1, SCHOOL, fixed, 1.0, 1, TEXT))
    assert content(lead)[:2] == ((FATHER, CITY, fixed, HE, IT), (IN, (HE, fixed, "in")))


def test_a_backup_has_it_all(tmp_path):
    with make_project(path := tmp_path / "b.spanloom", [Document(TEXT)], labels="POL") as project:
        turn_on(project)
        finish(project)
        back_up(path)
        structuring.delete_relation(project, "in")
    restore(path, list_backups(path)[0])
    with Project.open(path) as project:
        assert content(project) == WHOLE


def test_check_finds_a_relation_without_an_end_or_a_type(lead):
    finish(lead)
    lead.connection.exec_driver_sql("UPDATE relations SET head = head + 100, name = 'at'")
    assert ["lacks an end" in str(one) for one in check(lead)] == [True, False]
    lead.connection.exec_driver_sql("DELETE FROM relations")


@pytest.mark.parametrize(
    ("spans", "links", "figures"),
    [
        (SPANS, [SAME], (100, 0, 100)),
        (SPANS, [IN], (100, 100, 0)),
        ((*SPANS, Span(5, 7, "O")), [IN, SAME], (90.91, 100, 100)),
    ],
)
def test_a_link_or_an_inner_span_alone_makes_a_dispute(lead, spans, links, figures):
    take(lead, batches(lead, finish, lambda batch: finish(batch, spans, links)))
    assert stored(lead).disputed
    found = teamwork.agreement(lead).to_json()
    assert (found["f1"], found["relations"]["f1"], found["chains"]["f1"]) == figures


def test_nobody_disagrees_about_what_they_were_not_asked(flat):
    outer = [FATHER, SCHOOL, HE, IT]
    take(flat, batches(flat, lambda one: (turn_on(one), finish(one)), lambda one: finish(one, outer, ())))
    found = teamwork.agreement(flat).to_json()
    assert (found["f1"], "relations" in found, "chains" in found) == (100, False, False)
    assert (stored(flat).state, content(flat)) == (State.DONE, WHOLE)


def test_links_follow_the_span_that_is_chosen():
    short = Span(1, 2, "P")
    one = Side("a", (FATHER, CITY, HE), (IN,), ((FATHER, HE),))
    settling = Settling([one, Side("b", (short, CITY, HE), (IN._replace(head=short),), ((short, HE),))])
    settling.take(0)
    assert settling.versions == [one._replace(name="a + b")]


def test_spans_that_both_sides_chain_stay_together():
    settling = Settling([Side("a", SPANS, (), ((FATHER, HE, IT),)), Side("b", SPANS, (), ((HE, IT),))])
    assert [one.spans for one in settling.differences()] == [(HE,)]
    settling.take(1)
    assert settling.versions == [Side("a + b", SPANS, (), ((HE, IT),))]
