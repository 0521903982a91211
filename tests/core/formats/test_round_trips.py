"""Writing and then reading gives back the documents, as far as a format can hold them."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spanloom.core.document import Document, State
from spanloom.core.formats import FORMATS
from spanloom.core.io.options import ReadOptions, WriteOptions
from spanloom.core.io.reading import read
from spanloom.core.io.report import Report
from spanloom.core.io.writing import write
from spanloom.core.setup import WORD, Language, Setup, Task
from spanloom.core.text.spans import Span
from tests.samples import awkward, marked

WORDS = [
    "nhà",
    "Quận",
    "7",
    "2,5",
    "北",
    "京",
    "𠮷",
    "🏠",
    "e\u0301",
    "خانه",
    "#",
    "<b>",
    '"',
    "/",
    "O",
    "=1",
]
examples = settings(max_examples=40, deadline=None, derandomize=True, database=None)


@st.composite
def documents(draw, task, gaps=(" ", " ", "", "\n", "  ", "\t")):
    text, spans = "", []
    for _ in range(draw(st.integers(1, 6))):
        text += draw(st.sampled_from(gaps)) if text else ""
        words = draw(st.lists(st.sampled_from(WORDS), min_size=1, max_size=2 if task is Task.SPANS else 1))
        label = (
            WORD
            if task is Task.SEGMENT
            else draw(st.sampled_from(["LN", "地名", *[None] * (task is Task.SPANS)]))
        )
        start, text = len(text), text + " ".join(words)
        spans += [Span(start, len(text), label)] if label else []
    return Document(text, tuple(spans), State.DONE)


def round_trip(originals, name, task=Task.SPANS):
    with TemporaryDirectory() as folder:
        path, report = Path(folder, f"out{FORMATS[name].suffixes[0]}"), Report()
        write(originals, path, name, WriteOptions(Setup(Language.CHINESE, task)), report)
        options = ReadOptions(task, name, encoding="utf-8", empty=State.DONE)
        return list(read([path], options, Report())), report


def letters(document):
    """Its text and spans, with nothing that depends on spacing."""

    def squeezed(end):
        return "".join(document.text[:end].split())

    return squeezed(None), [
        (len(squeezed(one.start)), len(squeezed(one.end)), one.label) for one in document.spans
    ]


@pytest.mark.parametrize("name", ["jsonl", "label-studio", "brat", "cluener"])
@examples
@given(st.lists(documents(Task.SPANS), min_size=1, max_size=3))
def test_formats_with_offsets_keep_text_and_spans_exactly(name, originals):
    assert [(one.text, one.spans) for one in round_trip(originals, name)[0]] == [
        (one.text, one.spans) for one in originals
    ]


@pytest.mark.parametrize(
    ("name", "task"),
    [
        *((name, Task.SPANS) for name in ("crfpp", "yedda", "inline")),
        *((name, Task.POS) for name in ("crfpp", "conllu", "word-tag")),
        *((name, Task.SEGMENT) for name in ("crfpp", "conllu", "words")),
    ],
)
@examples
@given(st.data())
def test_other_formats_keep_spans_and_report_lost_spacing(name, task, data):
    originals = data.draw(st.lists(documents(task), min_size=1, max_size=3))
    found, report = round_trip(originals, name, task)
    assert list(map(letters, found)) == list(map(letters, originals))
    assert report.changes or [one.text for one in found] == [one.text for one in originals]


@awkward
@pytest.mark.parametrize("name", ["jsonl", "label-studio", "brat", "cluener"])
def test_awkward_text(name, document):
    [found], _ = round_trip([document], name)
    assert (found.text, found.spans) == (document.text, document.spans)


@pytest.mark.parametrize("name", ["jsonl", "label-studio"])
def test_columns_and_states_go_out_and_come_back(name):
    originals = [
        replace(marked("Bán [nhà|LN]"), state=state, columns={"id": "007", "state": [1]})
        for state in (State.DONE, State.STARTED)
    ]
    assert round_trip(originals, name)[0] == originals


def test_what_a_format_cannot_hold_is_reported():
    _, report = round_trip([marked("Bán [nhà|Loại nhà]", columns={"id": 1})], "crfpp")
    assert {
        "Labels renamed to suit the format",
        "Documents written without their other columns",
    } <= report.changes.keys()
