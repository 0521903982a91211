"""Documents for tests: tiny literal ones, the awkward cases, and the real corpora where they are at hand."""

import json
import re
from pathlib import Path

import pytest

from spanloom.core.document import Document, State
from spanloom.core.text.spans import Span

CASES = Path(__file__).parent / "cases"
EXAMPLES = Path(__file__).parents[1] / "docs" / "examples"
CORPORA = Path(__file__).parents[2] / "shared" / "corpora"
needs_corpora = pytest.mark.skipif(
    not CORPORA.is_dir(), reason="the real corpora are not beside the checkout"
)


def marked(markup, **fields):
    """A done document from text such as `Bán [nhà|LN] giá [2 tỷ|GB]`."""
    text, spans = "", []
    for plain, inner, label in re.findall(r"([^\[]*)(?:\[(.*?)\|(.*?)\])?", markup, re.DOTALL):
        text += plain + inner
        if inner:
            spans.append(Span(len(text) - len(inner), len(text), label))
    return Document(text, tuple(spans), **{"state": State.DONE, **fields})


def rows(path):
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def gold(row):
    return Document(row["text"], tuple(Span(*span) for span in row["label"]), State.DONE)


awkward = pytest.mark.parametrize(
    "document", [pytest.param(gold(row), id=row["case"]) for row in rows(CASES / "spans.jsonl")]
)
