"""Nested spans, relations and chains on zh-literature, by the real commands, without and with the encoder.

It downloads the encoder into the user's own folder, and fills the cache of vectors there.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.support import CORPORA, corpus, imported, spanloom


def scored(project: Path, test: Path, *options: str) -> dict[str, float]:
    tagged = project.with_name("tagged.jsonl")
    tagged.unlink(missing_ok=True)
    run = spanloom("tag", project, test, "-o", tagged, *options)
    scorer = [sys.executable, str(CORPORA.parent / "scores.py"), "links", str(test), str(tagged)]
    scores: dict[str, float] = json.loads(subprocess.check_output(scorer))
    return scores | {"seconds": run.seconds}


def measure() -> dict[str, object]:
    figures: dict[str, object] = {}
    train, test = corpus("zh-literature/train.jsonl"), corpus("zh-literature/test.jsonl")
    with tempfile.TemporaryDirectory() as folder:
        project = imported(Path(folder), "zh", train)
        for encoder in ("none", "default"):
            run = spanloom("train", project, "--encoder", encoder)
            figures[f"encoder {encoder}"] = {
                "training seconds": run.seconds,
                "training megabytes": run.megabytes,
                "from text": scored(project, test),
                "spans given": scored(project, test, "--keep-spans"),
            }
    return figures
