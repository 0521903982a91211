"""Importing and exporting, each timed as a whole command."""

from benchmarks.support import Run, corpus, raw_ads, scratch, spanloom, write_texts


def measure() -> dict[str, object]:
    runs: dict[str, Run] = {"--help": spanloom("--help")}
    with scratch() as folder:
        project = folder / "labelled.spanloom"
        spanloom("new", project, "--language", "vi")
        runs["import 5,985 labelled ads"] = spanloom(
            "import", project, corpus("vi-ads/train.jsonl"), "--empty", "done"
        )
        for name in "jsonl", "crfpp", "label-studio":
            runs[f"export them as {name}"] = spanloom(
                "export", project, "-o", folder / name, "--format", name
            )
        for count in 10_000, 100_000:
            project, ads = folder / f"{count}.spanloom", write_texts(folder / "ads.jsonl", raw_ads(count))
            spanloom("new", project, "--language", "vi")
            runs[f"import {count:,} raw ads"] = spanloom("import", project, ads)
            runs[f"export {count:,} raw ads"] = spanloom(
                "export", project, "-o", folder / "all.jsonl", "--all"
            )
    return {name: {"seconds": run.seconds, "megabytes": run.megabytes} for name, run in runs.items()}
