"""Running a model over a file: a row out for each row in, in order, a portion at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from core.document import Document
from core.formats import format_for
from core.formats.crfpp import write_marginals
from core.formats.options import Purpose, ReadOptions, WriteOptions
from core.formats.reading import format_of, read
from core.formats.report import Report
from core.formats.writing import write
from core.messages import Message, Progress, UserError, silent
from core.models.base import Prediction
from core.models.tagger import Tagger
from core.text.pieces import portions
from db.operations.exporting import refuse_overwriting
from db.operations.training import load_tagger
from db.project import Project, is_project

_TASK = 400_000  # characters sent to a worker at a time


def tag_file(
    source: Path,
    input: Path,
    output: Path,
    format: str | None,
    options: ReadOptions,
    marginals: bool = False,
    jobs: int = 1,
    progress: Progress = silent,
) -> list[Message]:
    refuse_overwriting(output)
    if output.exists() and any(path.exists() and output.samefile(path) for path in (source, input)):
        raise UserError("{path} is being read, and would be overwritten. Choose another output.", path=output)
    tagger, report, count = _load(source), Report(), 0
    options = replace(options, task=tagger.setup.task, purpose=Purpose.TAG)
    format = (
        format
        or format_for(output, options.task)
        or ("crfpp" if format_of(input, options) == "crfpp" else "jsonl")
    )

    def tagged() -> Iterator[tuple[Document, Prediction]]:
        nonlocal count
        for document, prediction in _predicted(tagger, read([input], options, report, progress), jobs):
            count += 1
            yield replace(document, suggestions=prediction.suggestions), prediction

    writing = WriteOptions(tagger.setup, suggested=True, scheme=tagger.scheme)
    if not marginals:
        write((document for document, _ in tagged()), output, format, writing, report)
    elif format == "crfpp":
        write_marginals(
            ((one, _marginals(prediction)) for one, prediction in tagged()), output, writing, report
        )
    else:
        raise UserError("--marginals is for column files. Add --format crfpp, or leave it out.")
    return [
        Message("Wrote {path}", path=output),
        Message("Documents: {count:,}", count=count),
        *report.messages(),
    ]


def _load(source: Path) -> Tagger:
    if not is_project(source):
        return Tagger.open(source)
    with Project.open(source) as project:
        return load_tagger(project)


def _predicted(
    tagger: Tagger, documents: Iterable[Document], jobs: int
) -> Iterator[tuple[Document, Prediction]]:
    if jobs == 1:
        for portion in portions(documents):
            yield from zip(portion, tagger.predict(portion), strict=True)
        return
    from joblib import Parallel, delayed

    with TemporaryDirectory() as folder, Parallel(jobs, batch_size=1) as parallel:
        model = Path(folder, "tagger.model")
        model.write_bytes(tagger.to_bytes())
        # A round at a time, since joblib would otherwise run ahead of the writer and hold every result.
        for round in portions(documents, 2 * jobs * _TASK):
            found = parallel(
                delayed(_predict)(model, [one.blank() for one in task]) for task in portions(round, _TASK)
            )
            yield from zip(round, (prediction for task in found for prediction in task), strict=True)


def _predict(model: Path, documents: list[Document]) -> list[Prediction]:
    return [replace(one, alternatives=()) for one in _opened(model).predict(documents)]


_opened = lru_cache(1)(Tagger.open)


def _marginals(prediction: Prediction) -> list[float]:
    if prediction.marginals is None:
        raise UserError("This model gives no probability for each token here. Leave out --marginals.")
    return list(prediction.marginals.tolist())
