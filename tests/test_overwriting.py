"""No file is overwritten unless the user named it, and an input never is."""

import shutil
from pathlib import Path

import pytest

from spanloom.core.messages import UserError
from tests.commands import spanloom
from tests.samples import EXAMPLES, rows

P = "p.spanloom"


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    spanloom("new", P, "--language", "vi", "--preset", "real-estate")
    spanloom("import", P, EXAMPLES / "labelled.jsonl")


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file() and path.name != P}


def refused(*arguments):
    before = files()
    with pytest.raises(UserError) as refusal:
        spanloom(*arguments)
    assert files() == before
    return str(refusal.value)


@pytest.mark.parametrize(("suffix", "format"), [("jsonl", "jsonl"), ("data", "crfpp"), ("zip", "brat")])
def test_a_test_file_is_replaced_only_while_it_is_as_an_export_left_it(suffix, format):
    export, test = ("export", P, "-o", f"x.{suffix}", "--format", format), Path(f"x.test.{suffix}")
    test.write_text("mine")
    assert test.name in refused(*export, "--test-share", 0.2)
    test.unlink()
    spanloom(*export, "--test-share", 0.2)
    first = test.read_bytes()
    spanloom(*export, "--test-share", 0.5)
    assert test.read_bytes() != first
    test.write_bytes(test.read_bytes() + b"\n")
    assert test.name in refused(*export, "--test-share", 0.2)


def test_a_test_file_left_from_another_split_is_pointed_out():
    assert "not from this export" not in spanloom("export", P, "-o", "x.jsonl", "--test-share", 0.2)
    assert "may share documents with it: 1 (x.test.jsonl)" in spanloom("export", P, "-o", "x.jsonl")
    assert Path("x.test.jsonl").exists()


def test_an_untouched_config_follows_the_labels():
    spanloom("export", P, "-o", "x.json", "--format", "label-studio")
    Path("more.jsonl").write_text('{"text": "abc", "label": [[0, 3, "NEW"]]}')
    spanloom("import", P, "more.jsonl")
    spanloom("export", P, "-o", "x.json", "--format", "label-studio")
    assert "NEW" in Path("x.config.xml").read_text("utf-8")


@pytest.mark.parametrize(
    ("input", "output", "more"),
    [
        ("in", "in/deep/labelled.jsonl", ()),
        ("in", "in/deep/labelled.jsonl", ("--format", "crfpp", "--marginals")),
        ("in", "in/../in/deep/labelled.jsonl", ()),
        ("brat", "brat", ("--format", "brat")),
        ("brat", "brat/visual.conf", ()),
        ("brat/000001.txt", "brat/000001.ann", ()),
        ("brat/000001.ann", "brat/000001.txt", ()),
    ],
)
def test_tag_never_overwrites_its_input(input, output, more):
    Path("in/deep").mkdir(parents=True)
    shutil.copy(EXAMPLES / "labelled.jsonl", "in/deep")
    spanloom("export", P, "-o", "brat", "--format", "brat")
    assert "is being read" in refused("tag", P, input, "-o", output, *more)


@pytest.mark.parametrize(
    ("input", "output"), [("in", "gold.jsonl"), ("link", "in/a.jsonl"), ("in", "link/a.jsonl")]
)
def test_tag_sees_its_input_through_links(input, output):
    Path("in").mkdir()
    try:
        Path("in/a.jsonl").symlink_to(Path(shutil.copy(EXAMPLES / "labelled.jsonl", "gold.jsonl")).resolve())
        Path("link").symlink_to("in", target_is_directory=True)
    except OSError:
        pytest.skip("this user may not make links")
    assert "is being read" in refused("tag", P, input, "-o", output)


def test_a_second_run_neither_reads_nor_replaces_an_output_in_the_input_folder():
    Path("in").mkdir()
    shutil.copy(EXAMPLES / "test.jsonl", "in")
    assert "Move it out" in spanloom("tag", P, "in", "-o", "in/out.jsonl")
    assert len(rows(Path("in/out.jsonl"))) == len(rows(Path("in/test.jsonl")))
    assert "is being read" in refused("tag", P, "in", "-o", "in/out.jsonl")
