"""`crfsuite` and `hmm` beside the baseline, on at most a thousand ads and on the Chinese résumés."""

from benchmarks import yardstick
from benchmarks.learning import scored
from benchmarks.support import corpus, imported, scratch


def measure() -> dict[str, object]:
    figures: dict[str, object] = {}
    for name, count in ("vi-ads", 1000), ("zh-resume", None):
        with scratch() as folder:
            train = folder / "train.jsonl"
            train.write_bytes(b"\n".join(corpus(f"{name}/train.jsonl").read_bytes().splitlines()[:count]))
            project, test = imported(folder, name[:2], train), yardstick.read(corpus(f"{name}/test.jsonl"))
            figures[name] = {
                **{model: scored(project, name, model) for model in ("crfsuite", "hmm", "crf")},
                "baseline": yardstick.train(yardstick.read(train), test, "lbfgs"),
            }
    return figures
