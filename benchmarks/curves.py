"""How few labels it takes: F1 within a budget of characters, and corrections over the first documents."""

import json
import random
from statistics import mean
from typing import Any

from benchmarks import yardstick
from benchmarks.support import SPAN_CORPORA, corpus, spanloom

BUDGETS = dict(zip(SPAN_CORPORA, (80_000, 6_000, 5_000), strict=True))
_SEEDS, _DOCUMENTS = range(3), 200


def simulated(name: str, *options: object) -> Any:
    files = (corpus(f"{name}/{part}.jsonl") for part in ("train", "test"))
    return json.loads(spanloom("simulate", *files, "--language", name[:2], "--json", *options).output)


def measure() -> dict[str, object]:
    figures: dict[str, object] = {}
    for name, budget in BUDGETS.items():
        train, test = (yardstick.read(corpus(f"{name}/{part}.jsonl")) for part in ("train", "test"))
        own: dict[str, object] = {"characters": budget}
        for order in "active", "random":
            runs = (
                simulated(name, "--characters", budget, "--order", order, "--seed", seed) for seed in _SEEDS
            )
            own[f"f1, {order}"] = round(mean(run["f1"][str(budget)] for run in runs), 2)
        pools = (random.Random(seed).sample(train, len(train)) for seed in _SEEDS)
        own["f1, baseline, random"] = round(
            mean(yardstick.curve(pool, test, [budget], "random")[budget] for pool in pools), 2
        )
        own["corrections"] = simulated(name, "--documents", _DOCUMENTS, "--order", "file")["corrections"]
        own["corrections, baseline"] = yardstick.effort(train[:_DOCUMENTS])["corrections"]
        figures[name] = own
    return figures
