"""The span models beside the baseline: accuracy, and the time to train and to tag."""

import json
import time
from collections import Counter
from pathlib import Path

from benchmarks import yardstick
from benchmarks.support import SPAN_CORPORA, corpus, imported, raw_ads, scratch, spanloom, write_texts

_TAGGED = 20_000


def scored(project: Path, name: str, model: str) -> dict[str, float]:
    test, output = corpus(f"{name}/test.jsonl"), project.with_name("tagged.jsonl")
    trained = spanloom("train", project, "--model", model)
    spanloom("tag", project, test, "-o", output)
    f1 = yardstick.f1(yardstick.read(test), [one.spans for one in yardstick.read(output)])
    return {"f1": f1, "train_seconds": trained.seconds, "train_megabytes": trained.megabytes}


def calibration(name: str, tagged: Path) -> dict[str, float]:
    """For each tenth of confidence, the percentage of its suggestions that are right."""
    made, right = Counter[int](), Counter[int]()
    rows = map(json.loads, tagged.read_text("utf-8").splitlines())
    for gold, row in zip(yardstick.read(corpus(f"{name}/test.jsonl")), rows, strict=True):
        for span, confidence in zip(row["label"], row["confidence"], strict=True):
            made[round(10 * confidence)] += 1
            right[round(10 * confidence)] += tuple(span) in gold.spans
    return {f"{tenth / 10}": round(100 * right[tenth] / made[tenth], 1) for tenth in (5, 7, 9)}


def tagging_speed(project: Path, baseline: yardstick.Baseline) -> dict[str, object]:
    model, output = project.with_suffix(".model"), project.with_name("tagged.jsonl")
    spanloom("export", project, "-o", model, "--format", "model")
    figures: dict[str, object] = {"model_megabytes": round(model.stat().st_size / 1e6, 1)}
    for count, jobs in (_TAGGED, 1), (_TAGGED, 2), (5 * _TAGGED, 1):
        ads = write_texts(project.with_name("ads.jsonl"), raw_ads(count))
        run = spanloom("tag", model, ads, "-o", output, "--jobs", jobs)
        speed = round(sum(map(len, raw_ads(count))) / run.seconds)
        figures[f"{count} ads, {jobs} job(s)"] = {"characters_per_second": speed, "megabytes": run.megabytes}
    sample, began = list(raw_ads(_TAGGED // 5)), time.perf_counter()
    for text in sample:
        baseline.tag(text)
    return figures | {
        "baseline_characters_per_second": round(sum(map(len, sample)) / (time.perf_counter() - began))
    }


def measure() -> dict[str, object]:
    figures: dict[str, object] = {}
    for name in SPAN_CORPORA:
        train, test = (yardstick.read(corpus(f"{name}/{part}.jsonl")) for part in ("train", "test"))
        with scratch() as folder:
            project = imported(folder, name[:2], corpus(f"{name}/train.jsonl"))
            spanloom("train", project)  # so that nothing is compiled on the clock
            own: dict[str, object] = {"crf": scored(project, name, "crf")}
            own["right, by confidence"] = calibration(name, folder / "tagged.jsonl")
            own |= {f"baseline {kind}": yardstick.train(train, test, kind) for kind in yardstick.SETTINGS}
            if name == "vi-ads":
                own["tag"] = tagging_speed(project, yardstick.Baseline(train, "pa"))
            figures[name] = own
    return figures
