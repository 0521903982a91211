import json
import unicodedata
import zipfile
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from spanloom.core.document import State
from spanloom.core.io import limits
from spanloom.core.io.options import Counting, ReadOptions
from spanloom.core.io.reading import read
from spanloom.core.io.report import Report
from spanloom.core.io.source import read_text
from spanloom.core.messages import UserError
from spanloom.core.setup import Task
from tests.samples import EXAMPLES

CONLLU = "# text = 我住北京\n" + "".join(
    f"{n}\t{word}\t_\t{tag}\tX{tag}\t_\t_\t_\t_\t_\n"
    for n, word, tag in [(1, "我", "PRON"), (2, "住", "VERB"), (3, "北京", "LOC")]
)
STUDIO = [
    {
        "data": {"text": "我住北京"},
        "annotations": [{"result": [{"value": {"start": 2, "end": 4, "text": "北京", "labels": ["LOC"]}}]}],
    }
]
SAMPLES = {
    "doccano.jsonl": '{"text":"我住北京","entities":[{"label":"LOC","start_offset":2,"end_offset":4}]}',
    "prodigy.jsonl": '{"text":"我住北京","spans":[{"start":2,"end":4,"label":"LOC"}],"answer":"accept"}',
    "studio.json": json.dumps(STUDIO, ensure_ascii=False),
    "cluener.json": '{"text": "我住北京", "label": {"LOC": {"北京": [[2, 3]]}}}',
    "yedda.ann": "我住[@北京#LOC*]",
    "inline.txt": "我住北<B-LOC>京<I-LOC>",
    "bmes.txt": "我 O\n住 O\n北 B-LOC\n京 E-LOC\n",
    "iob1.txt": "-DOCSTART- O\n\n我 O\n住 O\n北 I-LOC\n京 I-LOC\n",
    "ud.conllu": CONLLU,
    "daily.txt": "19980101-01-001-001/m  我/r  住/v  北京/LOC",
}


@pytest.fixture
def reading(tmp_path):
    def documents(name, content, **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read([tmp_path / name], ReadOptions(**options), Report()))

    return documents


def quoted(document):
    return [(document.text[span.start : span.end], span.label) for span in document.spans]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", SAMPLES)
def test_each_format_is_recognised_however_it_was_saved(reading, name, encoding):
    [document] = reading(name, SAMPLES[name].replace("\n", "\r\n").encode(encoding))
    assert (document.text, document.state) == ("我住北京", State.DONE)
    assert quoted(document)[-1] == ("北京", "LOC")


@pytest.mark.parametrize(
    "table",
    [
        'id,text\n007,"Bán nhà,\n2 tỷ"\n',
        'ID;Text\r\n\r\n007;"Bán nhà,\r\n2 tỷ"\r\n;\r\n',
        'Tin rao tháng 5\nid\tTEXT\n007\t"Bán nhà,\n2 tỷ"\n',
    ],
)
def test_tables_as_people_save_them(reading, table):
    [document] = reading("ads.csv", table)
    assert (document.text, [*document.columns.values()]) == ("Bán nhà,\n2 tỷ", ["007"])


def test_legacy_encodings(reading):
    chinese = (EXAMPLES / "sentences.txt").read_text("utf-8") * 10
    assert reading("a.txt", chinese.encode("gb18030")) == reading("b.txt", chinese)
    assert (
        reading("c.txt", "Bán nhà quâ\u0323n 7".encode("cp1258"), encoding="cp1258")[0].text
        == "Bán nhà quận 7"
    )


def test_a_workbook_joins_its_title_and_description(reading, tmp_path):
    book = openpyxl.Workbook()
    for row in ["Tin rao"], ["Title", "Description", "phone"], ["Bán nhà", "2 tỷ", "0900000001"]:
        book.active.append(row)
    book.save(tmp_path / "made.xlsx")
    [document] = reading("ads.xlsx", (tmp_path / "made.xlsx").read_bytes())
    assert (document.text, document.columns["phone"]) == ("Bán nhà\n2 tỷ", "0900000001")


@pytest.mark.parametrize("start", [6, 7], ids=["code points", "utf-16"])
def test_offsets_after_an_emoji_land_on_the_right_letters(reading, start):
    [document] = reading(
        "a.jsonl", json.dumps({"text": "🏠 Bán nhà đẹp", "label": [[start, start + 3, "LN"]]})
    )
    assert quoted(document) == [("nhà", "LN")]


def test_offsets_that_fit_both_ways_are_asked_about(reading):
    row = json.dumps(
        {"text": "🏠我住北京市区", "entities": [{"label": "LOC", "start_offset": 4, "end_offset": 6}]}
    )
    with pytest.raises(UserError, match="--offsets"):
        reading("a.jsonl", row)
    assert quoted(reading("a.jsonl", row, offsets=Counting.UTF16)[0]) == [("北京", "LOC")]


def test_offsets_of_composed_text_survive_decomposed_accents(reading):
    row = {"text": unicodedata.normalize("NFD", "Bán nhà ở Quận 7"), "label": [[10, 16, "DC"]]}
    assert quoted(reading("a.jsonl", json.dumps(row))[0]) == [("Quận 7", "DC")]
    own = row | {"label": [[4, 7, "LN"], [10, 16, "DC"]], "state": "done"}
    own["text"] = unicodedata.normalize("NFD", "Ban nhà ở Quận 7")
    assert quoted(reading("a.jsonl", json.dumps(own))[0]) == [("nhà", "LN"), ("Quận 7", "DC")]


def test_our_own_rows_may_have_any_spans(reading):
    text, spans = unicodedata.normalize("NFD", "Bán nhà " * 6), [[at, at + 2, "X"] for at in range(0, 60, 10)]
    [document] = reading("a.jsonl", json.dumps({"text": text, "label": spans, "state": "done"}))
    assert (document.text, list(map(list, document.spans))) == (text, spans)


def test_conllu_gives_either_column_of_tags(reading):
    assert quoted(reading("a.conllu", CONLLU, task=Task.POS, xpos=True)[0])[0] == ("我", "XPRON")


def test_limits_are_stated(reading, tmp_path, monkeypatch):
    with pytest.raises(UserError, match="5,000,000 characters"):
        reading("a.txt", "a" * (limits.MAX_CHARACTERS + 1))
    with pytest.raises(UserError, match="nested"):
        reading("a.jsonl", '{"text": "a", "x": ' + "[" * 50_000 + "]" * 50_000 + "}")
    with zipfile.ZipFile(tmp_path / "made.zip", "w") as archive:
        archive.writestr("a.txt", "a" * 100)
    monkeypatch.setattr(limits, "MAX_UNPACKED", 99)
    with pytest.raises(UserError, match="unpacks"):
        reading("a.zip", (tmp_path / "made.zip").read_bytes())


JUNK = [
    *b'[]{}"\t\n ,:/#<>-0\xff\x00',
    b"null",
    b"-1",
    b"99",
    b"1e9",
    b"[]",
    b"{}",
    b"\\ud800",
    b"B-",
    "🏠".encode(),
]


@pytest.mark.parametrize("name", [*SAMPLES, "table.csv", "words.seg"])
@settings(
    max_examples=150, deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck)
)
@given(
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 6), st.sampled_from(JUNK)), max_size=3),
    st.sampled_from(Task),
)
def test_spoiled_files_are_read_or_refused(reading, name, edits, task):
    content = SAMPLES.get(name, 'id,text\n1,"我 住 北京"\n').encode()
    for place, cut, junk in edits:
        at = int(place * len(content))
        content = content[:at] + (bytes([junk]) if isinstance(junk, int) else junk) + content[at + cut :]
    with suppress(UserError):
        for document in reading(name, content, task=task, encoding="utf-8"):
            edges = [
                0,
                *(edge for span in document.spans for edge in (span.start, span.end)),
                len(document.text),
            ]
            assert edges == sorted(edges)


def test_a_word_list_in_another_encoding_than_named_is_refused(tmp_path):
    (tmp_path / "words.txt").write_bytes("abc\n北京\n".encode("gb18030"))
    with pytest.raises(UserError, match="line 2: This is not utf-8 text"):
        read_text(tmp_path / "words.txt", "utf-8")
