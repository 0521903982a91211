import pytest

from spanloom.core.document import Document, State
from spanloom.core.io.options import ReadOptions
from spanloom.core.messages import UserError
from spanloom.core.text.spans import Span
from spanloom.db.operations import editing, importing
from spanloom.db.operations.documents import Filter, Show, document_ids, summaries, tally
from spanloom.db.operations.labels import list_labels
from spanloom.db.store.documents import read_documents, stream_documents
from tests.commands import write_rows

NHA = {"text": "Bán nhà", "label": [[4, 7, "LN"]]}


@pytest.fixture
def take(tmp_path):
    return lambda project, rows, **options: importing.import_files(
        project, [write_rows(tmp_path / "in.jsonl", rows)], ReadOptions(**options)
    )


def test_a_second_import_adds_nothing_though_repeats_in_a_file_are_kept(project_of, take):
    project = project_of()
    assert take(project, [NHA, NHA, {"text": "Bán đất"}]).added == 3
    before = list(stream_documents(project, everything=True))
    again = take(project, [NHA, NHA, {"text": "Bán đất"}])
    assert (again.added, again.attached, again.reading.changes) == (0, 0, {})
    assert list(stream_documents(project, everything=True)) == before
    assert take(project, [NHA] * 3).added == 1
    assert [(one.repeat_of, one.exact_repeat) for one in summaries(project, [2, 3]).values()] == [
        (1, True),
        (None, False),
    ]


def test_the_same_text_under_another_id_is_another_row(project_of, take):
    project = project_of()
    take(project, [{"text": "Bán nhà", "id": 1}])
    assert take(project, [{"text": "Bán nhà", "id": 2}]).added == 1
    assert take(project, [NHA | {"id": 2}]).added == 0
    assert document_ids(project, Filter(Show.DONE)) == [2]


def test_labels_attach_to_a_text_and_never_overwrite_work(project_of, take):
    project = project_of([Document("Bán nhà"), Document("Bán nhà")])
    editing.add_span(project, 2, Span(0, 3, "GB"))
    report = take(project, [NHA, NHA])
    assert [one.spans for one in read_documents(project, [1, 2])] == [
        (Span(4, 7, "LN"),),
        (Span(0, 3, "GB"),),
    ]
    assert "--replace" in str(report.messages())


def test_an_empty_list_is_new_unless_told_otherwise(project_of, take):
    project, row = project_of(), {"text": "Xin chào", "label": []}
    assert take(project, [row]).reading.empty == 1
    assert tally(project).done == 0
    take(project, [row], empty=State.DONE)
    assert (tally(project).total, tally(project).done) == (1, 1)


def test_a_late_fault_leaves_nothing(project_of, take, monkeypatch):
    monkeypatch.setattr(importing, "BATCH", 10)
    project = project_of(labels=())
    with pytest.raises(UserError, match="line 6"):
        take(project, [NHA] * 5 + [{"text": "a", "label": [[0, 5, "X"]]}])
    assert (tally(project).total, list_labels(project)) == (0, [])
    assert take(project, [NHA]).first_id == 1


def test_a_files_documents_answer_for_all_its_labels_and_no_others(project_of, take):
    project = project_of(labels=())
    take(project, [NHA, {"text": "2 tỷ", "label": [[0, 4, "GB"]]}])
    take(project, [{"text": "Quận 7", "label": [[0, 6, "DC"]]}])
    assert [one.unknown_labels for one in read_documents(project, [1, 2, 3])] == [
        {"DC"},
        {"DC"},
        {"LN", "GB"},
    ]
