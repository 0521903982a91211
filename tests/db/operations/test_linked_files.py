"""Nested spans, relations and chains come in from files, and go out again or are reported."""

import json
import zipfile
from dataclasses import replace

import pytest

import spanloom
from spanloom.core.document import Document
from spanloom.core.io.options import ReadOptions, WriteOptions
from spanloom.core.io.report import Report
from spanloom.core.io.writing import write
from spanloom.core.messages import UserError
from spanloom.core.setup import Language, Setup, Task
from spanloom.core.text.spans import Span, Suggestion
from spanloom.core.text.structure import CHAIN, INNER, Link, SuggestedStructure
from spanloom.db.operations.creating import create_project
from spanloom.db.operations.exporting import export
from spanloom.db.operations.importing import import_files
from spanloom.db.store.project import Project
from spanloom.db.store.setup import read_setup
from tests.commands import spanloom as run

TEXT = "Lan ở Quận 7, cô ấy vui"
LAN, DISTRICT, SEVEN, SHE = Span(0, 3, "PER"), Span(6, 12, "LOC"), Span(11, 12, "NUM"), Span(14, 19, "PER")
ROW = {
    "text": TEXT,
    "label": [LAN, DISTRICT, SEVEN, SHE],
    "relations": [[0, 1, "sống ở"]],
    "chains": [[0, 3]],
}
FLAT = {"text": "Minh đến", "label": [[0, 4, "PER"]]}


class Work:
    """A project, and the files that go in and out of it."""

    def __init__(self, folder, name="p", **choices):
        self.folder, self.path = folder, folder / f"{name}.spanloom"
        create_project(self.path, Language.VIETNAMESE, **choices)

    def take(self, *rows, **options):
        (file := self.folder / "in.jsonl").write_text("\n".join(map(json.dumps, rows)))
        return self.take_file(file, **options)

    def take_file(self, file, **options):
        with Project.open(self.path) as project:
            return "\n".join(map(str, import_files(project, [file], ReadOptions(**options)).messages()))

    def give(self, name, format):
        with Project.open(self.path) as project:
            report = export(project, self.folder / name, format, WriteOptions(read_setup(project)))
        return "\n".join(map(str, report.messages()))

    @property
    def questions(self):
        with Project.open(self.path) as project:
            return read_setup(project).questions

    @property
    def last(self):
        return spanloom.documents(self.path, everything=True)[-1]


@pytest.fixture
def work(tmp_path):
    return Work(tmp_path)


def test_a_first_import_turns_on_what_the_file_has(work):
    said = work.take(ROW, FLAT)
    assert "Nested spans were turned on.\nNew relations: sống ở\nChains were turned on." in said
    assert work.questions == work.last.structure.answered == {INNER, CHAIN, "sống ở"}


def test_a_file_says_nothing_of_what_it_never_uses(work):
    work.take(ROW)
    work.take(FLAT)
    assert work.last.unasked == {INNER, CHAIN, "sống ở"}
    assert "confirmed before nesting, a relation or chains were added: 1" in work.give("out.jsonl", "jsonl")


def test_a_project_with_work_stays_flat_and_says_how_to_take_the_rest(work):
    work.take(FLAT)
    said = work.take(ROW)
    for words in "Overlapping spans left out", "Relations left out", "Chains left out", "--replace":
        assert words in said
    assert (work.questions, work.last.all_spans) == (frozenset(), (LAN, DISTRICT, SHE))
    assert not work.last.structure


def test_a_refused_import_turns_nothing_on(work):
    with pytest.raises(UserError, match="line 2: A relation or chain names the span 4"):
        work.take(ROW, ROW | {"chains": [[0, 4]]})
    assert not work.questions


def test_a_project_for_words_has_no_structure(tmp_path):
    work = Work(tmp_path, task=Task.POS)
    assert "Relations left out" in work.take(ROW)
    assert not work.questions


def test_new_turns_them_on(tmp_path):
    path = tmp_path / "p.spanloom"
    run("new", path, "--language", "vi", "--nested", "--chains", "--relation", "at", "--relation", "of")
    with Project.open(path) as project:
        assert read_setup(project).questions == {INNER, CHAIN, "at", "of"}


@pytest.mark.parametrize(
    ("format", "name", "relations", "chains"),
    [
        ("jsonl", "a.jsonl", True, True),
        ("brat", "a.zip", True, True),
        ("label-studio", "a.json", True, False),
        ("crfpp", "a.data", False, False),
    ],
)
def test_what_a_format_holds_comes_back_and_the_rest_is_reported(work, format, name, relations, chains):
    work.take(ROW)
    said, other = work.give(name, format), Work(work.folder, "other")
    other.take_file(work.folder / name)
    back = other.last
    assert [(back.text[start:end], label) for start, end, label in back.all_spans] == [
        ("Lan", "PER"),
        ("Quận 7", "LOC"),
        ("7", "NUM"),
        ("cô ấy", "PER"),
    ]
    assert back.structure.relations == (((LAN, DISTRICT, "sống ở"),) if relations else ())
    assert back.structure.chains == (((LAN, SHE),) if chains else ())
    assert ("Relations that this format cannot hold: 1" in said) != relations
    assert ("Chains that this format cannot hold: 1" in said) != chains
    assert "Inner spans" not in said


@pytest.mark.parametrize("format", ["inline", "yedda", "cluener"])
def test_a_flat_format_counts_the_inner_spans_that_it_drops(work, format):
    work.take(ROW)
    assert "Inner spans that this format cannot hold: 1" in work.give("out", format)


def test_each_level_has_a_column_and_an_inner_span_cuts_its_token(work):
    work.take({"text": "Vinhomes", "label": [[0, 8, "ORG"], [0, 3, "BRAND"]]}, FLAT)
    work.give("a.data", "crfpp")
    assert (work.folder / "a.data").read_text("utf-8").split("\n\n")[:2] == [
        "Vin\tB-ORG\tB-BRAND\nhomes\tI-ORG\tO",
        "Minh\tB-PER\tO\nđến\tO\tO",
    ]
    assert ",1]" not in (work.folder / "a.template").read_text()


def test_brat_is_told_to_allow_the_links(work):
    work.take(ROW)
    work.give("a.zip", "brat")
    with zipfile.ZipFile(work.folder / "a.zip") as archive:
        assert archive.read("000001.ann").decode().endswith("R1\tsong_o Arg1:T1 Arg2:T2\n*\tEquiv T1 T4\n")
        entities, relations = archive.read("annotation.conf").decode().split("[relations]")
    assert "song_o" not in entities
    assert [line.split("\t")[0] for line in relations.splitlines()[1:4]] == ["song_o", "Equiv", "<OVERLAP>"]


def test_brat_links_may_come_first_and_those_to_events_are_reported(work):
    (work.folder / "a.txt").write_text(TEXT, "utf-8")
    lines = ["R1\tat Arg2:T2 Arg1:T1\t", "R2\tat Arg1:T1 Arg2:E1", "T1\tPER 0 3\tLan", "T2\tLOC 6 12\tQuận 7"]
    (work.folder / "a.ann").write_text("\n".join(lines), "utf-8")
    assert "do not join two spans that were read: 1" in work.take_file(work.folder / "a.ann")
    assert work.last.structure.relations == ((LAN, DISTRICT, "at"),)


def region(id, span):
    return {"id": id, "type": "labels", "value": {"start": span[0], "end": span[1], "labels": [span[2]]}}


def arrow(**fields):
    return {"type": "relation", "from_id": "b", "to_id": "a", **fields}


PRODIGY = [span._asdict() for span in (LAN, DISTRICT)]


@pytest.mark.parametrize(
    "row",
    [
        {
            "text": TEXT,
            "entities": [
                {"id": 1, "label": "LOC", "start_offset": 6, "end_offset": 12},
                {"id": 0, "label": "PER", "start_offset": 0, "end_offset": 3},
            ],
            "relations": [{"id": 5, "from_id": 0, "to_id": 1, "type": "at"}],
        },
        {
            "text": TEXT,
            "spans": PRODIGY,
            "relations": [
                {"head": 0, "child": 3, "head_span": PRODIGY[0], "child_span": PRODIGY[1], "label": "at"}
            ],
            "answer": "accept",
        },
        {
            "data": {"text": TEXT},
            "annotations": [
                {"result": [arrow(direction="left", labels=["at"]), region("a", LAN), region("b", DISTRICT)]}
            ],
        },
    ],
    ids=["doccano", "prodigy", "label-studio"],
)
def test_other_tools_relations_are_read(work, row):
    work.take(row)
    assert (work.last.structure.relations, work.last.columns) == (((LAN, DISTRICT, "at"),), {})


def test_a_predicted_relation_is_not_taken_for_a_drafts(work):
    spans = [region("a", LAN), region("b", DISTRICT)]
    task = {
        "data": {"text": TEXT},
        "drafts": [{"result": spans}],
        "predictions": [{"result": [*spans, arrow()]}],
    }
    assert "suggested inner spans and links were left out: 1" in work.take(task | {"annotations": []})
    assert not work.last.structure


def test_links_follow_their_spans_through_offsets_trimming_and_new_names(work):
    spans = [[7, 11, "GPE", "Huế "], [2, 6, "PER", " Lan"], [11, 14, "X", "đẹp"]]  # in UTF-16 units
    row = {"text": "😀 Lan Huế đẹp", "label": spans, "relations": [[1, 0, "at"], [0, 2, "is"]]}
    said = work.take(row | {"chains": [[0, 1, 2]]}, labels={"GPE": "LOC", "X": ""})
    lan, hue = Span(2, 5, "PER"), Span(6, 9, "LOC")
    assert (work.last.structure.relations, work.last.structure.chains) == (((lan, hue, "at"),), ((lan, hue),))
    assert "do not join two spans that were read: 1" in said
    assert "Chains that lost a span which was left out: 1" in said


def test_numbers_that_doccano_hands_back_are_not_trusted(work):
    said = work.take(ROW | {"label": ROW["label"][::-1], "state": "done", "Comments": []})
    assert "links were left out" in said
    assert not work.last.structure.relations


def test_a_users_own_columns_of_those_names_are_kept(work):
    columns = {"relations": ["friend"], "chains": "KFC"}
    work.take(FLAT | columns)
    work.give("a.jsonl", "jsonl")
    assert spanloom.read(work.folder / "a.jsonl")[0].columns == columns


def test_numbers_in_a_row_with_no_spans_stay_a_column(work):
    assert "kept but not read" in work.take({"text": TEXT, "chains": [[0, 3]]})
    assert work.last.columns == {"chains": [[0, 3]]}


def test_places_may_be_written_as_a_data_frame_does(work):
    work.take(ROW | {"relations": [[0.0, "1", "at"]], "chains": [["0", 3.0]]})
    assert work.last.structure.relations == ((LAN, DISTRICT, "at"),)
    assert work.last.structure.chains == ((LAN, SHE),)


def test_a_models_links_are_written_and_do_not_come_back_as_work(work):
    links = Link(LAN, DISTRICT, "at", 0.7), Link(SHE, LAN, CHAIN, 0.6)
    document = Document(TEXT, suggestions=tuple(Suggestion(*span, 0.9) for span in (LAN, DISTRICT, SHE)))
    document = replace(document, suggested=SuggestedStructure((Suggestion(*SEVEN, 0.5),), links))
    options = WriteOptions(Setup(Language.VIETNAMESE, nested=True), suggested=True)
    write([document], path := work.folder / "a.jsonl", "jsonl", options, Report())
    row = json.loads(path.read_text("utf-8"))
    assert (row["relations"], row["chains"]) == ([[0, 1, "at"]], [[0, 3]])
    assert (row["confidence"], row["relation_confidence"]) == ([0.9, 0.9, 0.5, 0.9], [0.7])
    assert "suggested inner spans and links were left out: 1" in work.take_file(path)
    assert (work.questions, work.last.all_spans, work.last.columns) == (frozenset(), (), {})
