"""The real-estate preset with no training: its spans, its values, and the time to a workbook."""

import json
import subprocess
import sys
from pathlib import Path

from benchmarks import yardstick
from benchmarks.support import CORPORA, corpus, scratch, spanloom


def overlap(ours: list[yardstick.Document], own: str, theirs: list[yardstick.Document], other: str) -> float:
    """The percentage of spans with one label that touch a span with the other."""
    touching = [
        any(name == other and start < b and a < end for a, b, name in rival.spans)
        for document, rival in zip(ours, theirs, strict=True)
        for start, end, label in document.spans
        if label == own
    ]
    return round(100 * sum(touching) / len(touching), 1)


def table_scores(project: Path) -> dict[str, dict[str, float]]:
    """Against the sites' own columns. The odd lines of vi-listings were used in tuning, the even ones not."""
    lines, scores = corpus("vi-listings/ads.jsonl").read_bytes().splitlines(keepends=True), {}
    ads, records = project.with_name("half.jsonl"), project.with_name("records.jsonl")
    for name, half in ("tuning half", lines[::2]), ("other half", lines[1::2]):
        ads.write_bytes(b"".join(half))
        spanloom("tag", project, ads, "-o", records, "--format", "records")
        scorer = [sys.executable, str(CORPORA.parent / "scores.py"), "table", str(ads), str(records)]
        scores[name] = json.loads(subprocess.run(scorer, capture_output=True, check=True).stdout)
    return scores


def measure() -> dict[str, object]:
    with scratch() as folder:
        project, test = folder / "p.spanloom", corpus("vi-ads/test.jsonl")
        spanloom("new", project, "--language", "vi", "--preset", "real-estate")
        spanloom("tag", project, test, "-o", folder / "tagged.jsonl")
        gold, found = yardstick.read(test), yardstick.read(folder / "tagged.jsonl")
        run = spanloom(
            "tag", project, corpus("vi-ads-raw/ads.csv"), "-o", folder / "ads.xlsx", "--format", "records"
        )
        halves = table_scores(project)
    figures: dict[str, object] = {
        label: {"recall": overlap(gold, name, found, label), "precision": overlap(found, label, gold, name)}
        for label, name in (("GB", "price"), ("DT", "area"))
    }
    return figures | halves | {"seconds for 4,000 ads": run.seconds}
