"""What the benchmarks share: where the corpora are, and timing a whole command."""

import csv
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path
from unittest.mock import patch

import psutil

from spanloom.core.messages import UserError

ROOT = Path(__file__).parents[1]
CORPORA = Path(os.environ.get("SPANLOOM_CORPORA", ROOT.parent / "shared" / "corpora"))
SPAN_CORPORA = ("vi-ads", "zh-resume", "zh-wiki")


@dataclass(frozen=True, slots=True)
class Run:
    seconds: float
    megabytes: int  # the peak resident memory of the command's own process
    output: str


def spanloom(*arguments: object) -> Run:
    """Run a command in a process of its own, as a user would."""
    command = [sys.executable, str(ROOT / "main.py"), *map(str, arguments)]
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        began, peak = time.perf_counter(), 0
        process = psutil.Popen(command, stdout=output, stderr=errors, stdin=subprocess.DEVNULL)
        while process.poll() is None:
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.01)
        seconds = time.perf_counter() - began
        output.seek(0)
        errors.seek(0)
        if process.returncode:
            raise RuntimeError(errors.read().decode())
        return Run(round(seconds, 2), peak >> 20, output.read().decode())


@contextmanager
def scratch() -> Iterator[Path]:
    """A throwaway folder, which also stands in for the user's own."""
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, SPANLOOM_HOME=folder):
        yield Path(folder)


def imported(folder: Path, language: str, labelled: Path, task: str = "spans") -> Path:
    project = folder / "p.spanloom"
    spanloom("new", project, "--language", language, "--task", task)
    spanloom("import", project, labelled, "--empty", "done")
    return project


def write_texts(path: Path, texts: Iterable[str]) -> Path:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(f"{json.dumps({'text': text}, ensure_ascii=False)}\n" for text in texts)
    return path


def corpus(name: str) -> Path:
    if not (CORPORA / name).exists():
        raise UserError(
            "{path} is missing. Set SPANLOOM_CORPORA to the corpora's folder.", path=CORPORA / name
        )
    return CORPORA / name


def raw_ads(number: int) -> Iterator[str]:
    """That many different ads: the raw ones, and then their lines under other ads' titles."""
    with corpus("vi-ads-raw/ads.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    ads = (
        f"{rows[(index + lap) % len(rows)]['title']}\n{row['description']}"
        for lap in count()
        for index, row in enumerate(rows)
    )
    return islice(ads, number)
