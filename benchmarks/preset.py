"""Whether labelling ever makes the real-estate preset's table worse than no labelling at all."""

import json
import random
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

import spanloom
from benchmarks import support
from benchmarks.support import CORPORA, ROOT, corpus, scratch, write_texts
from spanloom.core.document import Document
from spanloom.core.extraction.presets import load_preset
from spanloom.core.models.trained import TrainedModel
from spanloom.core.text.spans import Span, overlapping
from spanloom.db.operations.editing import confirm
from spanloom.db.store.project import Project

_CONFIRMED = (0, 5, 10, 20, 50, 200)
_SLOPPY = 1 / 20
_AS_PRESET = {"price": "GB", "area": "DT", "realestate_type": "LN"}


def demo_ads() -> list[Document]:
    """The model-labelled ads of the demo and the examples, which follow the preset's guidelines."""
    files = ROOT / "resources" / "demo" / "vi.jsonl", *(ROOT / "docs" / "examples").glob("*.jsonl")
    return [one for file in sorted(files) for one in spanloom.read(file) if one.spans]


def corpus_ads() -> Iterator[Document]:
    """vi-ads under the preset's names, marked by other guidelines. Its phones are the rules'."""
    rules = TrainedModel.train("rules", load_preset("real-estate").setup, [])
    for ad in spanloom.read(corpus("vi-ads/train.jsonl")):
        spans: list[Span] = []
        for start, end, name in ad.spans:
            label = "DC" if name.startswith("addr_") else _AS_PRESET.get(name)
            between = ad.text[spans[-1].end : start] if spans else ""
            if spans and label == spans[-1].label == "DC" and re.fullmatch(r"[\w ,.-]{0,14}", between):
                start = spans.pop().start
            if label:
                spans.append(Span(start, end, label))
        phones = [one.span for one in rules.tag([ad.text])[0] if one.label == "DD"]
        spans += [one for one in phones if not overlapping(spans, one.start, one.end)]
        yield Document(ad.text, tuple(sorted(spans)))


def sloppy(ad: Document, lot: random.Random) -> Document:
    """One span in twenty catches the mark after it, or else is missed."""
    spans = []
    for span in ad.spans:
        if lot.random() >= _SLOPPY:
            spans.append(span)
        elif mark := re.match(r" ?[,.;]", ad.text[span.end :]):
            spans.append(span._replace(end=span.end + mark.end()))
    return Document(ad.text, tuple(spans))


def table_scores(project: Path) -> dict[str, float]:
    listings, records = corpus("vi-listings/ads.jsonl"), project.with_name("records.jsonl")
    support.spanloom("tag", project, listings, "-o", records, "--format", "records")
    scorer = [sys.executable, str(CORPORA.parent / "scores.py"), "table", str(listings), str(records)]
    scores: dict[str, float] = json.loads(subprocess.run(scorer, capture_output=True, check=True).stdout)
    rows = list(map(json.loads, records.read_text("utf-8").splitlines()))
    filled = {
        f"ads with {name}": 100 * sum(bool(row[name]) for row in rows) / len(rows)
        for name in ("phones", "address")
    }
    return {name: round(value, 1) for name, value in (scores | filled).items() if value}


def labelling(ads: Sequence[Document]) -> dict[int, dict[str, float]]:
    figures: dict[int, dict[str, float]] = {}
    with scratch() as folder:
        path = folder / "p.spanloom"
        support.spanloom("new", path, "--language", "vi", "--preset", "real-estate")
        support.spanloom("import", path, write_texts(folder / "ads.jsonl", (ad.text for ad in ads)))
        for count in sorted({min(count, len(ads)) for count in _CONFIRMED}):
            with Project.open(path) as project:
                for id in range(max(figures, default=0), count):
                    confirm(project, id + 1, ads[id].spans)
            figures[count] = table_scores(path)
    return figures


def measure() -> dict[str, object]:
    figures: dict[str, object] = {}
    most = max(_CONFIRMED)
    real = list(islice(corpus_ads(), 3 * most))
    sources = {f"vi-ads from {first}": real[first : first + most] for first in range(0, len(real), most)}
    for source, ads in ({"demo": demo_ads()} | sources).items():
        lot = random.Random(0)
        for care, labelled in ("clean", ads), ("sloppy", [sloppy(ad, lot) for ad in ads]):
            runs = labelling(labelled)
            figures[f"{source}, {care}"] = {
                column: [run.get(column, 0) for run in runs.values()] for column in runs[0]
            } | {"confirmed": list(runs)}
    return figures
