"""Files as other tools and corpora write them are read rightly, or the user hears why not."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import spanloom
from spanloom.core.io.faults import BadRows
from spanloom.core.io.options import Counting, Ends, ReadOptions, Unit, WriteOptions
from spanloom.core.io.report import Report
from spanloom.core.io.writing import write
from spanloom.core.messages import UserError
from spanloom.core.setup import Language, Setup, Task
from spanloom.core.text.spans import Suggestion
from spanloom.db.operations.creating import create_project
from spanloom.db.operations.importing import import_files
from spanloom.db.store.project import Project

FILES = Path(__file__).parents[2] / "cases" / "files"
CASES = {
    case["file"]: case
    for case in map(json.loads, FILES.with_suffix(".jsonl").read_text("utf-8").splitlines())
}
MINH = ("Anh Minh sống ở Hà Nội", "done", [("Minh", "PER"), ("Hà Nội", "LOC")])


@pytest.fixture
def importing(tmp_path):
    """Imports into one project, and gives all its documents and the report."""
    path = tmp_path / "p.spanloom"

    def run(*files, language="vi", task="spans", **options):
        if not path.exists():
            create_project(path, Language(language), Task(task))
        with Project.open(path) as project:
            report = import_files(project, files, ReadOptions(**options))
        found = [
            (one.text, one.state, [(one.text[span.start : span.end], span.label) for span in one.all_spans])
            for one in spanloom.documents(path, everything=True)
        ]
        return found, "\n".join(map(str, report.messages()))

    return run


@pytest.fixture
def saved(tmp_path):
    def save(name, *lines, encoding="utf-8"):
        rows = (line if isinstance(line, str) else json.dumps(line, ensure_ascii=False) for line in lines)
        (tmp_path / name).write_bytes("".join(f"{row}\n" for row in rows).encode(encoding))
        return tmp_path / name

    return save


def in_any_order(documents):
    return [(text, state, sorted(map(tuple, spans))) for text, state, spans in documents]


@pytest.mark.parametrize("name", CASES)
def test_case(importing, name):
    case = CASES[name]
    try:
        found, said = importing(FILES / name, language=case["language"], task=case.get("task", "spans"))
    except UserError as error:
        found, said = None, str(error)
    if "says" in case:
        assert case["says"] in said.replace(name, "").lower()
    else:
        wanted = [(one["text"], one["state"], one["spans"]) for one in case["documents"]]
        assert found is not None, said
        assert in_any_order(found) == in_any_order(wanted), said


@pytest.mark.parametrize(
    "row",
    [
        {"content": MINH[0], "mentions": [["PER", 4, 8], ["LOC", 16, 22]]},
        {"text": MINH[0], "x": [["Minh", 4, 8, "PER"], ["Hà Nội", 16, 22, "LOC"]]},
        {"text": MINH[0], "x": [{"offset": [4, 8], "type": "PER"}, {"offset": [16, 22], "type": "LOC"}]},
        {
            "text": MINH[0],
            "x": [{"begin": 4, "end": 7, "tag": "PER"}, {"begin": 16, "end": 21, "tag": "LOC"}],
        },
        {"text": MINH[0], "x": [[4, 8, "PER", "Minh"], [20, 29, "LOC", "Hà Nội"]]},  # bytes
        {"text": MINH[0], "x": [[1, 2, "PER", "Minh"], [4, 6, "LOC", "Hà Nội"]]},  # words
        {"text": MINH[0], "entities": {"PER": [[4, 8]], "LOC": [[16, 22]], "ORG": []}},
        {"text": MINH[0], "x": [{"offset": 4, "length": 4, "type": "PER"}, [16, 22, "LOC"]]},
        {"text": MINH[0], "labels": "O B-PER O O B-LOC I-LOC"},
        {"words": MINH[0].split(), "pos_tags": [1] * 6, "ner": ["O", "S_PER", "O", "O", "B_LOC", "E_LOC"]},
        {"version": "1", "rows": [[MINH[0], {"entities": [[4, 8, "PER"], [16, 22, "LOC"]]}]]},
    ],
)
def test_labels_are_found_by_their_shape(importing, saved, row):
    assert importing(saved("a.jsonl", row))[0] == [MINH]


@pytest.mark.parametrize(
    "lines",
    [
        ["B-PER Anna", "O left", "B-LOC Rome"],
        ["Token\tTag", "Anna\tB-PER", "left\tO", "Rome\tB-LOC"],
        ["Anna/B-PER left/O Rome/B-LOC"],
        ["Anna/PER left/O Rome/LOC"],
        ["Anna B-PER NNP", "left O VBD", "Rome B-LOC NNP"],
        ["Anna NNP B-NP B-PER O", "left VBD B-VP O O", "Rome NNP B-NP B-LOC O"],
        ["# id 7\tdomain=en", "Anna _ _ B-PER", "left _ _ O", "Rome _ _ B-LOC"],
    ],
)
def test_tags_are_found_in_any_column(importing, saved, lines):
    found, _ = importing(saved("a.txt", *lines), language="en")
    assert found == [("Anna left Rome", "done", [("Anna", "PER"), ("Rome", "LOC")])]


@pytest.mark.parametrize(
    "labels",
    [[{"index": [2, 3], "type": "LOC"}], {"LOC": ["北京"]}, [{"points": [{"start": 2}], "label": "LOC"}]],
)
def test_labels_that_cannot_be_read_are_named_and_make_nothing_done(importing, saved, labels):
    found, said = importing(saved("a.jsonl", {"text": "我住北京", "ner": labels}), language="zh")
    assert found == [("我住北京", "new", [])]
    assert "not read as spans: 1 (a.jsonl:1 ner)" in said


def test_a_table_from_pandas_has_its_tokens_and_tags_in_cells(importing, saved):
    table = saved("a.csv", "tokens,tags", "\"['Lan', 'đến']\",\"['B-PER', 'O']\"")
    assert importing(table)[0] == [("Lan đến", "done", [("Lan", "PER")])]


def test_what_is_asked_for_is_taken(importing):
    names = ("O", "B-PER", "I-PER", "B-ORG", "I-ORG", "B-LOC", "I-LOC")
    assert importing(FILES / "numbered-tags.jsonl", tag_names=names)[0] == [MINH]
    with pytest.raises(UserError, match="--ends"):
        importing(FILES / "token-indices.json", offsets=Counting.WORDS)
    found, _ = importing(FILES / "token-indices.json", offsets=Counting.WORDS, ends=Ends.INCLUSIVE)
    assert found[-1][2] == [("đau đầu", "SYMPTOM")]
    found, said = importing(FILES / "cut-character.csv", encoding="utf-8")
    assert found[-1][0] == "Cho thuê căn h�"
    assert "�: 1 (cut-character.csv:4)" in said


def test_two_columns_of_labels_are_asked_about(importing, saved):
    rows = saved("a.jsonl", {"text": "Lan đến", "gold": [[0, 3, "PER"]], "guess": [[4, 7, "PER"]]})
    columns = saved("a.data", "Huế B-LOC B-NAME", "đẹp O O")
    for file in rows, columns:
        with pytest.raises(UserError, match="--label-column"):
            importing(file)
    importing(rows, label_columns=("gold",))
    assert [spans for *_, spans in importing(columns, label_columns=("2",))[0]] == [
        [("Lan", "PER")],
        [("Huế", "LOC")],
    ]


def test_chinese_spans_that_stop_short_of_punctuation_are_asked_about(importing, saved):
    file = saved("a.jsonl", *({"text": f"{who}住北京。", "label": [[2, 3, "LOC"]]} for who in "我你他她它"))
    with pytest.raises(UserError, match="inclusive"):
        importing(file, language="zh")
    assert importing(file, ends=Ends.INCLUSIVE)[0][0][2] == [("北京", "LOC")]


def test_the_encoding_is_judged_from_the_whole_file(importing, saved):
    assert importing(saved("a.txt", "word " * 50_000, "a — b"), language="en")[0][-1][0] == "a — b"


def test_excels_unicode_text_is_a_table(importing, saved):
    file = saved("a.txt", "id\ttext", '1\t"Bán nhà', '2 tỷ"', encoding="utf-16")
    assert importing(file)[0] == [("Bán nhà\n2 tỷ", "new", [])]


def test_every_fault_is_named_and_the_rest_can_be_imported(importing, saved):
    files = (
        saved(
            "a.jsonl", {"text": "một"}, '{"text": "x', {"text": "hai"}, {"text": "b", "label": [[0, 9, "A"]]}
        ),
        saved("b.csv", "id,text", '1,"x" y', "2,ba", "3,x,y"),
        saved("c.data", "x B-A", "y ?", "", "bốn B-A"),
        FILES / "tcvn3.txt",
    )
    places = [
        "a.jsonl, line 2",
        "a.jsonl, line 4",
        "b.csv, line 2",
        "b.csv, line 4",
        "c.data, line 2",
        "tcvn3",
    ]
    with pytest.raises(BadRows) as refusal:
        importing(*files)
    found, said = importing(*files, skip_bad=True)
    assert [text for text, *_ in found] == ["một", "hai", "ba", "bốn"]
    assert "Documents added: 4" in said
    assert all(place in said and place in str(refusal.value) for place in places)


@pytest.mark.parametrize(
    ("option", "value", "says"),
    [("labels", {"ORG": "X"}, "ORG"), ("unit", Unit.FILE, "--unit"), ("label_columns", ("nope",), "nope")],
)
def test_an_option_that_cannot_apply_is_refused(importing, option, value, says):
    with pytest.raises(UserError, match=says):
        importing(FILES / "spacy-ents.jsonl", **{option: value})


def test_a_project_cannot_come_in_as_suggestions(importing, tmp_path):
    create_project(tmp_path / "other.spanloom", Language.VIETNAMESE, Task.SPANS)
    with pytest.raises(UserError, match="--suggestions"):
        importing(tmp_path / "other.spanloom", suggest=True)


def test_prodigys_annotators_and_rejections_are_kept(saved):
    span = {"start": 0, "end": 3, "label": "PER"}
    rows = [
        {"text": "Lan đến", "spans": [span], "_view_id": "ner", "_annotator_id": who, "answer": answer}
        for who, answer in (("an", "accept"), ("binh", "reject"))
    ]
    found = spanloom.read(saved("a.jsonl", *rows))
    assert [(one.annotator, len(one.spans), len(one.rejected)) for one in found] == [
        ("an", 1, 0),
        ("binh", 0, 1),
    ]


def test_a_sentence_with_no_tokens_is_no_fault(importing, saved):
    found, said = importing(
        saved("a.jsonl", {"tokens": ["Lan"], "tags": ["B-PER"]}, {"tokens": [], "tags": []})
    )
    assert found == [("Lan", "done", [("Lan", "PER")]), ("", "new", [])]
    assert "Rows with no text: 1" in said


def test_suggestions_for_a_doccano_file_do_not_pass_for_work_done_there(saved, tmp_path):
    [raw] = spanloom.read(saved("a.jsonl", {"id": 1, "text": "Lan đến", "label": [], "Comments": []}))
    tagged = replace(raw, suggestions=(Suggestion(0, 3, "PER", 0.9),))
    options = WriteOptions(Setup(Language.VIETNAMESE), suggested=True)
    write([tagged], tmp_path / "b.jsonl", "jsonl", options, Report())
    released = {"text": "Lan đến", "label": [[0, 3, "PER"]], "state": "suggested", "confidence": [0.9]}
    assert spanloom.read(tmp_path / "b.jsonl") == [tagged]
    assert spanloom.read(saved("c.jsonl", released | {"id": 1, "Comments": []})) == [tagged]
