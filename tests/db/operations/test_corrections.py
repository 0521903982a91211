"""A file that comes back with other labels."""

import pytest

from spanloom.core.document import Document
from spanloom.core.text.spans import Span
from spanloom.db.operations import editing
from spanloom.db.operations.documents import tally
from spanloom.db.operations.teamwork import dispute
from spanloom.db.store.backups import list_backups
from spanloom.db.store.documents import read_documents, stream_documents
from spanloom.db.store.versions import works
from tests.commands import spanloom, write_rows
from tests.samples import marked, rows

NHA, BAN, GIA = Span(4, 7, "LN"), Span(0, 3, "LN"), Span(8, 12, "GB")


@pytest.fixture
def project(project_of):
    return project_of([marked("Bán [nhà|LN] 2 tỷ"), marked("Bán [đất|LN] 3 tỷ", annotator="An")])


@pytest.fixture
def export(project, tmp_path):
    spanloom("export", project.path, "-o", tmp_path / "out.jsonl")
    return tmp_path / "out.jsonl"


def relabel(path, *spans):
    return write_rows(path, [row | {"label": spans} for row in rows(path)])


def spans_of(project):
    return [one.spans for one in read_documents(project, [1, 2])]


def test_an_edited_export_updates_its_documents_again_and_again(project, export):
    for spans in (NHA, GIA), (BAN,), ():
        assert "updated from the file: 2" in spanloom("import", project.path, relabel(export, *spans))
        assert spans_of(project) == [spans, spans]
        assert "updated" not in spanloom("import", project.path, export)
    assert (tally(project).total, tally(project).done) == (2, 2)
    with project.reading() as db:
        assert works(db, [2])[2]["An"].spans == (NHA,)


def test_an_export_comes_back_edited_from_label_studio(project, tmp_path):
    spanloom("export", project.path, "-o", path := tmp_path / "tasks.json", "--format", "label-studio")
    path.write_text(path.read_text("utf-8").replace('"LN"', '"GB"'), "utf-8")
    spanloom("import", project.path, path)
    assert spans_of(project) == [(Span(4, 7, "GB"),)] * 2


def test_a_document_that_changed_on_both_sides_keeps_both_versions(project, export):
    editing.add_span(project, 1, GIA)
    for _ in range(2):
        assert "Disputes to settle on the Review page: 1" in spanloom(
            "import", project.path, relabel(export, BAN)
        )
        sides = {side.annotator: side.spans for side in dispute(project, 1).sides}
        assert sides == {"me": (NHA, GIA), "me (out.jsonl)": (BAN,)}


def test_an_old_export_that_nobody_edited_takes_nothing_back(project, export):
    editing.add_span(project, 1, GIA)
    assert "changed here since the file was exported, and stay so: 1" in spanloom(
        "import", project.path, export
    )
    assert (spans_of(project)[0], tally(project).disputed) == ((NHA, GIA), 0)


def test_another_file_is_counted_and_replaces_only_when_asked(project, tmp_path):
    fixed = [
        {"text": "Bán nhà 2 tỷ", "label": [BAN]},
        {"text": "Bán đất 3 tỷ", "label": [BAN], "annotator": "An"},
    ]
    path = write_rows(tmp_path / "fixed.jsonl", fixed)
    assert "(--replace takes the file’s): 2" in spanloom("import", project.path, path)
    assert spans_of(project) == [(NHA,)] * 2
    spanloom("import", project.path, path, "--replace")
    assert spans_of(project) == [(BAN,)] * 2
    assert [one.annotator for one in read_documents(project, [1, 2])] == [None, "An"]
    assert len(list_backups(project.path)) >= 2


@pytest.mark.parametrize("options", [[], ["--replace"]])
def test_two_files_in_one_command_are_as_in_two(project_of, tmp_path, options):
    files = [
        write_rows(tmp_path / f"{number}.jsonl", content)
        for number, content in enumerate(
            [
                [{"text": "Bán nhà 2 tỷ", "label": [NHA]}, {"text": "Bán đất 3 tỷ"}, {"text": "Xin chào"}],
                [{"text": "Bán nhà 2 tỷ", "label": [GIA]}, {"text": "Bán đất 3 tỷ", "label": [GIA], "id": 7}],
                [
                    {"text": "Xin chào"},
                    {"text": "Xin chào"},
                    {"text": "Bán đất 3 tỷ", "label": [BAN], "annotator": "An"},
                ],
            ]
        )
    ]
    together, apart = project_of(labels=()), project_of(labels=())
    spanloom("import", together.path, *files, *options)
    for file in files:
        spanloom("import", apart.path, file, *options)
    one, other = (
        [
            Document(one.text, one.spans, one.state, unknown_labels=one.unknown_labels, columns=one.columns)
            for _, one in stream_documents(project, everything=True)
        ]
        for project in (together, apart)
    )
    assert one == other
    assert len(one) == 4
    assert one[0].spans == ((GIA,) if options else (NHA,))
