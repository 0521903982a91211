"""Scores that do not flatter, and models that see a text the same way whatever file it came in."""

import pytest

from spanloom.core.learning.evaluation.results import LearningCurve
from spanloom.core.messages import UserError
from spanloom.core.models.decoding.calibration import set_aside
from spanloom.core.setup import Language
from spanloom.core.text.languages import is_foreign
from tests.commands import spanloom, spanloom_json, write_rows
from tests.samples import marked, rows

PLACES = ["Hà_Nội", "Đà_Nẵng", "Cần_Thơ", "Hải_Phòng"]


def as_rows(*markups, **fields):
    return [{"text": one.text, "label": one.spans, **fields} for one in map(marked, markups)]


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    spanloom("new", "p.spanloom", "--language", "vi")


def test_a_test_files_repeats_are_left_out_of_training(tmp_path):
    leaked = "Chỉ có ở đây mới thấy [zzz|X] mà thôi"
    train = as_rows(*(f"Bán [nhà|LN] số {n}" for n in range(9)), leaked, leaked.upper())
    spanloom("import", "p.spanloom", write_rows(tmp_path / "train.jsonl", train))
    test = as_rows("Cần bán [nhà|LN] gấp", leaked) + as_rows("Bán nhà chưa ai xem", state="new")
    [result] = spanloom_json("evaluate", "p.spanloom", "--test", write_rows(tmp_path / "test.jsonl", test))
    assert [(name, one["recall"]) for name, one in result["labels"].items()] == [("LN", 100), ("X", 0)]
    assert result["notes"] == [
        "Read as: JSON Lines (doccano, Prodigy) (--format jsonl)",
        "Encoding: utf-8",
        "Text columns: text",
        "Label columns: label",
        "Rows left out, since they are not done: 1",
        "Documents left out of training, since they repeat the test text: 2",
    ]
    with pytest.raises(UserError, match="Every done document repeats"):
        spanloom("evaluate", "p.spanloom", "--test", "train.jsonl")


def test_calibration_never_sets_a_document_apart_from_its_repeat():
    done = [marked(f"Bán [nhà|LN] {n} ở {n * 7} giá {n * 3}") for n in range(20)] * 2
    held, rest = set_aside(done, seed=0)
    assert held
    assert not {one.text for one in held} & {one.text for one in rest}


def test_a_curve_on_few_spans_cannot_tell():
    points = [(5, 40.0), (10, 60.0)]
    assert (LearningCurve(points, 30).gain, LearningCurve(points, 3_000).gain) == (None, 20)


@pytest.mark.parametrize(
    ("text", "foreign_to"),
    [
        ("Bán nhà mặt tiền đường Lê Lợi, giá tốt", {"zh", "fa", "en"}),
        ("ban nha mat tien, to dep, the thao, in an", set()),
        ("他去年在上海买了一套公寓。", {"vi", "fa", "en"}),
        ("The flat is small and it has a view", {"vi", "zh", "fa"}),
        ("Bán căn hộ cho người 中文 and more", {"fa"}),
    ],
)
def test_only_plainly_foreign_text_is_pointed_out(text, foreign_to):
    assert {language.value for language in Language if is_foreign(text, language)} == foreign_to


def test_an_import_points_out_another_language(tmp_path):
    (tmp_path / "zh.txt").write_text("他去年在上海买了一套公寓。\nBán nhà\n", "utf-8")
    assert "project’s language: 1 (zh.txt:1" in spanloom("import", "p.spanloom", "zh.txt")


@pytest.mark.parametrize("model", ["crf", "hmm"])
@pytest.mark.parametrize("line", ["Học_sinh đến Đà_Nẵng hôm_nay", "Học sinh đến Đà Nẵng hôm nay"])
def test_a_model_trained_on_columns_reads_lines(tmp_path, model, line):
    columns = "".join(f"Học_sinh O\nđến O\n{place} B-LOC\nhôm_nay O\n\n" for place in PLACES * 2)
    (tmp_path / "train.data").write_text(columns, "utf-8")
    (tmp_path / "lines.txt").write_text(line, "utf-8")
    spanloom("import", "p.spanloom", "train.data")
    spanloom("train", "p.spanloom", "--model", model)
    spanloom("tag", "p.spanloom", "lines.txt", "-o", "out.jsonl")
    assert rows(tmp_path / "out.jsonl")[0]["label"] == [[13, 20, "LOC"]]
    spanloom("tag", "p.spanloom", "train.data", "-o", "out.data")
    assert (tmp_path / "out.data").read_text("utf-8").splitlines()[2] == "Hà_Nội\tB-LOC\tB-LOC"
