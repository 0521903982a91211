"""The real-estate preset with no training: its overlap with gold spans, and the time to a workbook."""

from benchmarks import yardstick
from benchmarks.support import corpus, scratch, spanloom


def overlap(ours: list[yardstick.Document], own: str, theirs: list[yardstick.Document], other: str) -> float:
    """The percentage of spans with one label that touch a span with the other."""
    touching = [
        any(name == other and start < b and a < end for a, b, name in rival.spans)
        for document, rival in zip(ours, theirs, strict=True)
        for start, end, label in document.spans
        if label == own
    ]
    return round(100 * sum(touching) / len(touching), 1)


def measure() -> dict[str, object]:
    with scratch() as folder:
        project, test = folder / "p.spanloom", corpus("vi-ads/test.jsonl")
        spanloom("new", project, "--language", "vi", "--preset", "real-estate")
        spanloom("tag", project, test, "-o", folder / "tagged.jsonl")
        gold, found = yardstick.read(test), yardstick.read(folder / "tagged.jsonl")
        run = spanloom(
            "tag", project, corpus("vi-ads-raw/ads.csv"), "-o", folder / "ads.xlsx", "--format", "records"
        )
    figures: dict[str, object] = {
        label: {"recall": overlap(gold, name, found, label), "precision": overlap(found, label, gold, name)}
        for label, name in (("GB", "price"), ("DT", "area"))
    }
    return figures | {"seconds for 4,000 ads": run.seconds}
