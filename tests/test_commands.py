import csv
import os
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest

from spanloom.core.messages import UserError
from tests.commands import spanloom, spanloom_json, write_rows
from tests.samples import CASES, CORPORA, EXAMPLES, needs_corpora, rows

MAIN = [sys.executable, str(Path(__file__).parents[1] / "main.py")]


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def labelled():
    spanloom("new", "p.spanloom", "--language", "vi")
    spanloom("import", "p.spanloom", EXAMPLES / "labelled.jsonl")
    return "p.spanloom"


def test_awkward_spans_come_back_identical_and_open_one_tag_each():
    cases = rows(CASES / "spans.jsonl")
    spanloom("new", "p.spanloom", "--language", "vi")
    spanloom("import", "p.spanloom", CASES / "spans.jsonl", "--empty", "done")
    spanloom("export", "p.spanloom", "-o", "out.jsonl", "--format", "jsonl")
    spanloom("export", "p.spanloom", "-o", "out.data", "--format", "crfpp")
    assert [
        {key: row[key] for key in case} for case, row in zip(cases, rows(Path("out.jsonl")), strict=True)
    ] == cases
    sequences = Path("out.data").read_text("utf-8").split("\n\n")[:-1]
    assert [one.count("\tB-") for one in sequences] == [
        len(case["label"]) for case in cases if case["text"].strip()
    ]


def test_tag_ignores_the_labels_in_its_input_and_its_rows_come_back_as_suggestions(labelled):
    gold = rows(EXAMPLES / "test.jsonl")
    spanloom("train", labelled)
    spanloom("tag", labelled, EXAMPLES / "test.jsonl", "-o", "seen.jsonl")
    spanloom(
        "tag",
        labelled,
        write_rows(Path("bare.jsonl"), ({"text": row["text"]} for row in gold)),
        "-o",
        "out.jsonl",
    )
    assert [row["label"] for row in rows(Path("seen.jsonl"))] == [
        row["label"] for row in rows(Path("out.jsonl"))
    ]
    report = spanloom("import", labelled, "out.jsonl")
    assert "Suggestions" in report
    assert "done" not in report


def test_an_exported_model_tags_as_its_project_does_on_any_number_of_cores(labelled):
    spanloom("train", labelled)
    spanloom("export", labelled, "-o", "ads.model", "--format", "model")
    spanloom("tag", labelled, EXAMPLES / "ads.csv", "-o", "one.jsonl")
    subprocess.run(
        [*MAIN, "tag", "ads.model", EXAMPLES / "ads.csv", "-o", "two.jsonl", "--jobs", "2"], check=True
    )
    assert rows(Path("one.jsonl")) == rows(Path("two.jsonl"))
    assert all(row["label"] for row in rows(Path("one.jsonl")))


def test_evaluate_lists_each_model(labelled):
    results = spanloom_json("evaluate", labelled, "--model", "crf", "--model", "hmm", "--folds", "3")
    assert [one["model"] for one in results] == ["crf", "hmm"]
    assert all(40 < one[name] < 100 for one in results for name in ("precision", "recall", "f1", "accuracy"))


def test_simulate_counts_the_document_that_crosses_a_budget():
    train, arguments = EXAMPLES / "labelled.jsonl", ("--language", "vi", "--characters", 1000)
    result = spanloom_json("simulate", train, EXAMPLES / "test.jsonl", *arguments)
    lengths = [len(rows(train)[row]["text"]) for row in result["chosen"]]
    assert sum(lengths[:-1]) < 1000 <= sum(lengths)
    assert result["f1"]["1000"] > 10
    assert result == spanloom_json("simulate", train, EXAMPLES / "test.jsonl", *arguments)


def test_records_keep_numbers_phones_and_formulas_what_they_are():
    ads = write_rows(
        Path("ads.jsonl"), [{"text": "=1+1 Bán nhà 45m2, giá 2 tỷ 500, LH 0900 000 001", "notes": "mine"}]
    )
    spanloom("new", "p.spanloom", "--language", "vi", "--preset", "real-estate")
    spanloom("import", "p.spanloom", ads)
    for name in "out.xlsx", "out.csv":
        spanloom("export", "p.spanloom", "-o", name, "--format", "records")
    header, cells = openpyxl.load_workbook("out.xlsx").active.iter_rows()
    row = {name.value: (cell.value, cell.data_type) for name, cell in zip(header, cells, strict=True)}
    assert row["price_vnd"] == (2_500_000_000, "n")
    assert row["phones"] == ("0900000001", "s")
    assert row["text"][1] == "s"
    assert row["notes (imported)"][0] == "mine"
    assert row["rent_vnd_per_month"][0] is None
    assert Path("out.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    [line] = csv.DictReader(Path("out.csv").read_text("utf-8-sig").splitlines())
    assert line["text"].startswith("'=")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("import", "p.spanloom", "missing.jsonl"), "missing.jsonl"),
        (("import", "p.spanloom", "broken.jsonl"), "broken.jsonl, line 2"),
        (("import", "p.spanloom", "outside.jsonl"), "outside its text"),
        (("import", "p.spanloom", "p.spanloom"), "this very project"),
        (("train", "p.spanloom"), "nothing to learn from"),
        (("train", "p.spanloom", "--model", "unigram"), "no model “unigram”"),
        (("train", "p.spanloom", "-c", "2"), "--template"),
        (("train", "broken.jsonl"), "not a Spanloom project"),
        (("new", "p.spanloom", "--language", "vi"), "exists already"),
        (("new", "q.spanloom", "--language", "zh", "--preset", "real-estate"), "needs the language vi"),
        (("export", "p.spanloom", "-o", "p.spanloom", "--format", "jsonl"), "overwritten"),
        (("export", "p.spanloom", "-o", "p.spanloom-wal", "--format", "jsonl"), "overwritten"),
        (("export", "p.spanloom", "-o", "out.jsonl"), "nothing to export"),
        (("tag", "broken.jsonl", "outside.jsonl", "-o", "out.jsonl"), "not a Spanloom model"),
        (("tag", "p.spanloom", "outside.jsonl", "-o", "outside.jsonl"), "overwritten"),
        (("evaluate", "p.spanloom"), "done documents"),
        (("audit", "p.spanloom"), "too little"),
        (("rule", "p.spanloom", "--label", "X", "--pattern", "("), "not a regular expression"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(arguments, words):
    spanloom("new", "p.spanloom", "--language", "vi")
    Path("broken.jsonl").write_text('{"text": "a", "label": [[0, 1, "X"]]}\n{"text": \n', "utf-8")
    write_rows(Path("outside.jsonl"), [{"text": "a", "label": [[0, 9, "X"]]}])
    before = sorted(Path().iterdir())
    with pytest.raises(UserError) as refusal:
        spanloom(*arguments)
    assert words in str(refusal.value)
    assert sorted(Path().iterdir()) == before
    assert "sound" in spanloom("check", "p.spanloom")


def test_an_error_is_one_line_in_any_console():
    done = subprocess.run(
        [*MAIN, "check", "nhà 房.spanloom"],
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    [line] = done.stderr.decode().splitlines()
    assert done.returncode == 1
    assert "nhà 房.spanloom" in line


@pytest.mark.parametrize(
    ("code", "heavy"),
    [
        ("import spanloom.commands", {"numpy", "sqlalchemy", "PySide6"}),
        (
            "import importlib, pkgutil\nfrom spanloom import gui\n"
            "for one in pkgutil.walk_packages(gui.__path__, 'spanloom.gui.'):\n"
            "    importlib.import_module(one.name)",
            {"numba", "sklearn", "onnxruntime", "onnx", "tokenizers", "huggingface_hub"},
        ),
    ],
    ids=["help", "window"],
)
def test_heavy_libraries_stay_out(code, heavy):
    done = subprocess.run(
        [sys.executable, "-c", f"{code}\nimport sys; print(*sys.modules)"], capture_output=True, check=True
    )
    assert not heavy & set(done.stdout.decode().split())


@needs_corpora
def test_the_default_model_beats_the_baseline_on_real_text():
    spanloom("new", "p.spanloom", "--language", "zh")
    spanloom("import", "p.spanloom", CORPORA / "zh-wiki" / "train.jsonl", "--empty", "done")
    assert spanloom_json("evaluate", "p.spanloom", "--test", CORPORA / "zh-wiki" / "test.jsonl")[0]["f1"] > 70


def test_wildcards_in_arguments_are_left_alone(monkeypatch):
    """Only on Windows would Click expand them, so this checks what it is told."""
    from spanloom import commands, main

    told = {}
    monkeypatch.setattr(commands, "app", lambda **options: told.update(options))
    monkeypatch.setattr("spanloom.core.interpreter.tune", lambda: None)
    main.run()
    assert told["windows_expand_args"] is False
