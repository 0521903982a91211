"""What `import spanloom` offers."""

import subprocess
import sys

import pytest

import spanloom
from tests import commands
from tests.samples import EXAMPLES, rows


def test_importing_it_loads_nothing_else():
    code = (
        "import sys, spanloom; print([one for one in sys.modules if one.startswith(('spanloom.', 'numpy'))])"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"


def test_every_public_name_is_there():
    assert all(getattr(spanloom, name) for name in spanloom.__all__)


def test_reading_warns_of_what_it_changed(tmp_path):
    file = commands.write_rows(tmp_path / "a.jsonl", [{"text": "Bán nhà ", "label": [[4, 8, "LN"]]}])
    with pytest.warns(UserWarning, match="trimmed"):
        assert [one.spans for one in spanloom.read(file)] == [((4, 7, "LN"),)]
    with pytest.raises(spanloom.UserError, match=r"missing\.csv"):
        spanloom.read(tmp_path / "missing.csv")


def test_a_projects_documents_and_records_are_those_of_its_exports(tmp_path):
    project, output = tmp_path / "p.spanloom", tmp_path / "records.jsonl"
    commands.spanloom("new", project, "--language", "vi", "--preset", "real-estate")
    commands.spanloom("import", project, EXAMPLES / "ads.csv", EXAMPLES / "test.jsonl")
    commands.spanloom("export", project, "-o", output, "--format", "records")
    assert spanloom.records(project) == rows(output)
    assert [one.text for one in spanloom.documents(project)] == [
        one["text"] for one in rows(EXAMPLES / "test.jsonl")
    ]
    assert len(spanloom.documents(str(project), everything=True)) == 22
