"""CoNLL-2000 chunking with CRF++'s own template, beside the real crf_learn. It takes 25 minutes."""

import shutil
import subprocess
import sysconfig
import time
from pathlib import Path

from benchmarks.support import corpus, imported, scratch, spanloom


def crfpp(name: str, *arguments: object) -> str:
    command = [str(shutil.which(name, path=sysconfig.get_path("scripts"))), *map(str, arguments)]
    return subprocess.run(command, capture_output=True, check=True).stdout.decode()


def column(tagged: str, place: int) -> list[list[str]]:
    return [[line.split()[place] for line in block.splitlines()] for block in tagged.strip().split("\n\n")]


def f1(tagged: str) -> float:
    from seqeval.metrics import f1_score

    return round(100 * float(f1_score(column(tagged, -2), column(tagged, -1))), 2)


def ours(project: Path, model: str) -> dict[str, float]:
    output, text, binary = (project.with_name(name) for name in ("tagged.data", "model.txt", "model"))
    run = spanloom("train", project, "--model", model, "--template", corpus("en-chunks/template"))
    spanloom("tag", project, corpus("en-chunks/test.txt"), "-o", output)
    spanloom("export", project, "-o", text, "--format", "crfpp-model")
    crfpp("crf_learn", "-C", text, binary)
    own, theirs = output.read_text("utf-8"), crfpp("crf_test", "-m", binary, corpus("en-chunks/test.txt"))
    pairs = zip(column(own, -1), column(theirs, -1), strict=True)
    return {
        "f1": f1(own),
        "seconds": run.seconds,
        "sentences that differ under crf_test": sum(a != b for a, b in pairs),
    }


def measure() -> dict[str, object]:
    with scratch() as folder:
        project = imported(folder, "en", corpus("en-chunks/train.txt"))
        figures: dict[str, object] = {model: ours(project, model) for model in ("crfsuite", "crf")}
        began = time.perf_counter()
        crfpp(
            "crf_learn",
            "-p",
            1,
            "-c",
            1,
            corpus("en-chunks/template"),
            corpus("en-chunks/train.txt"),
            folder / "real",
        )
        seconds = round(time.perf_counter() - began)
        return figures | {
            "CRF++": {
                "f1": f1(crfpp("crf_test", "-m", folder / "real", corpus("en-chunks/test.txt"))),
                "seconds": seconds,
            }
        }
