"""What a merge keeps and says. tests/db/test_team_machine.py tries the orders."""

import shutil

import pytest

from spanloom.core.document import Document
from spanloom.core.io.options import ReadOptions
from spanloom.core.text.spans import Span
from spanloom.db.operations import editing
from spanloom.db.operations.checking import check
from spanloom.db.operations.documents import (
    delete_documents,
    set_excluded,
    set_flag,
    set_note,
    summaries,
    tally,
)
from spanloom.db.operations.importing import import_files
from spanloom.db.operations.labels import add_label, change_label, delete_label, list_labels, merge_labels
from spanloom.db.operations.settings import set_annotator
from spanloom.db.operations.teamwork import dispute, settle_dispute
from spanloom.db.store.documents import read_documents
from spanloom.db.store.project import Project
from tests.commands import write_rows
from tests.test_released_files import RELEASED

NHA, GIA = Span(4, 7, "LN"), Span(8, 12, "GB")


@pytest.fixture
def lead(project_of):
    return project_of([Document("Bán nhà 2 tỷ"), Document("Bán đất 3 tỷ")])


@pytest.fixture
def copy_of(tmp_path):
    made = []

    def copy(project, name=None):
        path = tmp_path / f"copy{len(made)}.spanloom"
        project.connection.exec_driver_sql("VACUUM INTO ?", (str(path),))
        made.append(Project.open(path))
        if name:
            set_annotator(made[-1], name)
        return made[-1]

    yield copy
    for project in made:
        project.close()


def merge(project, *others):
    report = import_files(project, [other.path for other in others], ReadOptions())
    return "\n".join(map(str, report.messages()))


def first(project):
    return read_documents(project, [1])[0]


def test_notes_keep_their_lines_and_one_that_was_removed_stays_so(lead, copy_of):
    set_note(lead, 1, "xem lại\n\ngiá\ngiá")
    an = copy_of(lead, "An")
    merge(lead, an)
    assert summaries(lead, [1])[1].note == "xem lại\n\ngiá\ngiá"
    set_note(an, 1, "xem lại\n\ngiá\ngiá\nđã xem")
    set_note(lead, 1, "")
    merge(lead, an)
    assert summaries(lead, [1])[1].note == "đã xem"


def test_an_excluded_document_brings_its_spans_flag_note_and_rejections(lead, copy_of):
    an = copy_of(lead, "An")
    editing.reject(an, 1, [GIA])
    editing.confirm(an, 1, [NHA])
    set_flag(an, [1], True)
    set_note(an, 1, "rác")
    set_excluded(an, [1], True)
    assert "excluded, with their work kept: 1 (#1)" in merge(lead, an)
    summary = summaries(lead, [1])[1]
    assert (summary.excluded, summary.flagged, summary.note) == (True, True, "rác")
    assert (first(lead).spans, first(lead).rejected) == ((NHA,), (GIA,))
    set_excluded(lead, [1], False)
    merge(lead, an)
    assert tally(lead).done == 1


@pytest.mark.parametrize("related", [True, False])
def test_a_deleted_document_does_not_come_back(lead, copy_of, project_of, related):
    other = copy_of(lead, "An") if related else project_of([Document("Bán nhà 2 tỷ")])
    editing.confirm(other, 1, [NHA])
    delete_documents(lead, [1])
    lead.close()
    with Project.open(lead.path) as reopened:
        assert "its documents were deleted here: 1 (“Bán nhà 2 tỷ”)" in merge(reopened, other)
        assert tally(reopened).total == 1
        assert check(reopened) == []


def test_an_annotators_deletion_costs_nobody_elses_work(lead, copy_of):
    editing.confirm(lead, 1, [NHA])
    an = copy_of(lead, "An")
    delete_documents(an, [1])
    assert "deleted in the other copy, which stay here: 1 (#1)" in merge(lead, an)
    assert first(lead).spans == (NHA,)


def test_labels_that_someone_merged_in_their_copy_stay_apart_here(lead, copy_of):
    an = copy_of(lead, "An")
    editing.confirm(an, 1, [NHA, GIA])
    merge_labels(an, "GB", "LN")
    assert "which stay here: 1 (GB)" in merge(lead, an)
    assert first(lead).spans == (NHA, GIA)


@pytest.mark.parametrize("bring_back", [Project.undo, lambda project: add_label(project, "GB")])
def test_the_spans_of_a_deleted_label_arrive_once_it_is_back(lead, copy_of, bring_back):
    an = copy_of(lead, "An")
    editing.confirm(an, 1, [NHA, GIA])
    delete_label(lead, "GB")
    assert "and merge again): 1 (GB)" in merge(lead, an)
    bring_back(lead)
    merge(lead, an)
    assert (first(lead).spans, first(lead).unknown_labels) == ((NHA, GIA), frozenset())


def test_a_label_that_two_people_added_is_one_from_then_on(lead, copy_of):
    an = copy_of(lead, "An")
    add_label(lead, "DT")
    add_label(an, "DT")
    merge(lead, an)
    change_label(an, "DT", name="Diện tích")
    editing.confirm(an, 1, [Span(0, 3, "Diện tích")])
    merge(lead, an)
    assert [label.name for label in list_labels(lead)] == ["LN", "GB", "DT"]
    assert first(lead).spans == (Span(0, 3, "DT"),)


def test_nobody_is_in_dispute_with_their_own_earlier_copy(lead, copy_of):
    editing.confirm(lead, 1, [NHA])
    earlier = copy_of(lead)
    set_annotator(lead, "Lan")
    editing.add_span(lead, 1, GIA)
    for project, other in (lead, earlier), (earlier, lead):
        merge(project, other)
        assert [(side.annotator, side.spans) for side in dispute(project, 1).sides] == [("Lan", (NHA, GIA))]


def test_two_annotators_of_one_file_stay_two(project_of, tmp_path):
    rows = [
        {"text": "Bán nhà 2 tỷ", "label": [span], "annotator": name}
        for name, span in (("An", NHA), ("Chi", GIA))
    ]
    source, project = project_of(), project_of()
    import_files(source, [write_rows(tmp_path / "both.jsonl", rows)], ReadOptions())
    assert "Disputes to settle on the Review page: 1" in merge(project, source)


def test_a_dispute_that_two_copies_settled_alike_is_settled(lead, copy_of):
    an, binh = copy_of(lead, "An"), copy_of(lead, "Bình")
    editing.confirm(an, 1, [NHA])
    editing.confirm(binh, 1, [GIA])
    merge(lead, an, binh)
    laptop = copy_of(lead)
    for project in lead, laptop:
        settle_dispute(project, 1, [NHA, GIA])
    merge(lead, laptop)
    assert (tally(lead).disputed, first(lead).spans) == (0, (NHA, GIA))


def test_a_batch_of_the_first_release_is_merged_and_left_as_it_was(project_of, tmp_path):
    batch, project = shutil.copy(RELEASED / "team.spanloom", tmp_path / "old.spanloom"), project_of(labels=())
    import_files(project, [batch], ReadOptions())
    assert batch.read_bytes() == (RELEASED / "team.spanloom").read_bytes()
    assert [side.annotator for side in dispute(project, 2).sides] == ["An", "Bình"]
    with Project.open(batch) as upgraded:
        assert "taken in" not in merge(project, upgraded)
    assert summaries(project, [2])[2].note == "Loại nhà?\nHỏi lại An."
