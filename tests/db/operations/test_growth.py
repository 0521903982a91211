"""Inputs whose size or shape once made a job slow or stopped it."""

import json

import pytest

from spanloom.core.document import Document
from spanloom.core.io.options import ReadOptions
from spanloom.core.messages import UserError
from spanloom.db.importing.twins import Stored, Twins
from spanloom.db.operations import importing, tagging
from spanloom.db.operations.documents import Filter, Show, document_ids
from spanloom.db.operations.rules import add_pattern
from tests.commands import write_rows


def test_a_row_is_not_compared_with_each_of_its_twins():
    looks = []

    class Id(int):
        def __str__(self):
            looks.append(self)
            return repr(self)

    twins = Twins()
    for id in range(500):
        assert twins.first_free({"id": Id(id)}, "source", set()) is None
        twins.append(Stored(id, None, 0, {"id": Id(id)}))
    assert len(looks) <= 2 * 500
    assert twins.first_free({"id": "321", "new": 1}, "source", set()).id == 321


def test_many_rows_of_one_text_find_their_own_across_batches(project_of, tmp_path, monkeypatch):
    monkeypatch.setattr(importing, "BATCH", 80)
    project = project_of([Document("Bán nhà", columns={"id": id}) for id in range(1, 41)])
    rows = [{"text": "Bán nhà", "id": id} for id in range(60, 20, -1)]
    rows.append({"text": "Bán nhà", "id": 59, "label": [[4, 7, "LN"]]})
    report = importing.import_files(project, [write_rows(tmp_path / "in.jsonl", rows)], ReadOptions())
    assert (report.added, report.present) == (20, 21)
    assert document_ids(project, Filter(Show.DONE)) == [42]


def test_tag_names_the_row_that_a_pattern_runs_away_on(project_of, tmp_path, monkeypatch):
    add_pattern(project := project_of(), "GB", r"(a|aa)+\1$")
    rows = write_rows(tmp_path / "in.jsonl", [{"text": text} for text in ("aa", "a" * 80 + "!", "b aa")])
    job = (project.path, rows, output := tmp_path / "out.jsonl", None, ReadOptions())
    assert "a pattern ran too long: 1 (in.jsonl #2 “aaa" in str(tagging.tag_file(*job))
    found = [json.loads(line)["label"] for line in output.read_text().splitlines()]
    assert found == [[[0, 2, "GB"]], [], [[2, 4, "GB"]]]
    monkeypatch.setattr(tagging, "_MOST_RUNAWAYS", 0)
    with pytest.raises(UserError, match=r"in\.jsonl #2 .* ran too long"):
        tagging.tag_file(*job)
