"""Running a model over a file: a row out for each row in, in order, a portion at a time."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

from spanloom.core.document import Document
from spanloom.core.extraction.matcher import Runaway
from spanloom.core.formats import format_for
from spanloom.core.formats.crfpp import write_marginals
from spanloom.core.io.options import Purpose, ReadOptions, WriteOptions
from spanloom.core.io.overwriting import refuse_input
from spanloom.core.io.reading import format_of, read
from spanloom.core.io.report import Report, excerpt
from spanloom.core.io.unused_options import check_options
from spanloom.core.io.writing import write
from spanloom.core.messages import Message, Progress, UserError, silent
from spanloom.core.models.base import Prediction
from spanloom.core.models.tagger import Tagger
from spanloom.core.setup import Task
from spanloom.core.text.pieces import portions
from spanloom.core.text.spans import Suggestion
from spanloom.core.text.structure import Structure, SuggestedStructure, outer_and_inner
from spanloom.db.operations.exporting import refuse_overwriting
from spanloom.db.operations.fast import tagger_for_job
from spanloom.db.operations.learning import require_suggester, suggester_notices
from spanloom.db.store.project import Project, is_project

_ROUND = 500_000  # characters for each thread
_MOST_RUNAWAYS = 10  # documents; with more, the fault is the pattern's
_TAG_FOR_EVERY_WORD = ("crfpp", "conllu", "word-tag", "words")  # so the best guess is written, however weak


def tag_file(
    source: Path,
    input: Path,
    output: Path,
    format: str | None,
    options: ReadOptions,
    marginals: bool = False,
    jobs: int | None = None,
    fast: bool = False,
    progress: Progress = silent,
    keep_spans: bool = False,
) -> list[Message]:
    refuse_overwriting(output)
    refuse_input(output, input, source)
    (tagger, notices), report, count = _load(source, fast, progress), Report(), 0
    if keep_spans and (marginals or not tagger.can_link):
        raise UserError(
            "--keep-spans needs a model that was trained with relations or chains, and no --marginals."
        )
    purpose = Purpose.IMPORT if keep_spans else Purpose.TAG
    options = replace(options, task=tagger.setup.task, language=tagger.setup.language, purpose=purpose)
    format = (
        format
        or format_for(output, options.task)
        or ("crfpp" if format_of(input, options) == "crfpp" else "jsonl")
    )
    if marginals:  # which are the model's own, and so must the tags be
        tagger = Tagger(tagger.setup, tagger.model)
    elif options.task is Task.POS and format in _TAG_FOR_EVERY_WORD:
        tagger = replace(tagger, threshold=0)

    def tagged() -> Iterator[tuple[Document, Prediction]]:
        nonlocal count
        documents = read([input], options, report, progress)
        for document, prediction in (
            _linked(tagger, documents) if keep_spans else _predicted(tagger, documents, jobs)
        ):
            count += 1
            if isinstance(prediction, Runaway):
                _leave_untagged(prediction, f"{input.name} #{count} {excerpt(document.text)}", report)
                prediction = Prediction()
            yield (
                replace(document, suggestions=prediction.suggestions, suggested=prediction.structure),
                prediction,
            )
        check_options(options, report)

    writing = WriteOptions(
        tagger.setup,
        suggested=True,
        scheme=tagger.model.scheme if tagger.model else None,
        in_parallel=jobs != 1,
    )
    paths = [output]
    if not marginals:
        paths = write((document for document, _ in tagged()), output, format, writing, report)
    elif format == "crfpp":
        write_marginals(
            ((one, _marginals(prediction)) for one, prediction in tagged()), output, writing, report
        )
    else:
        raise UserError("--marginals is for column files. Add --format crfpp, or leave it out.")
    if output.parent.resolve().is_relative_to(input.resolve()):
        notices.append(
            Message("The output is in {folder}. Move it out before that folder is read again.", folder=input)
        )
    return [
        *(Message("Wrote {path}", path=path) for path in paths),
        Message("Documents: {count:,}", count=count),
        *report.messages(),
        *notices,
    ]


def _leave_untagged(problem: Runaway, place: str, report: Report) -> None:
    what = Message("Documents left untagged, since a pattern ran too long")
    report.add(what, f"{place} ({problem.values['name']})")
    if report.changes[what.template].count > _MOST_RUNAWAYS:
        raise UserError("{file}: {problem}", file=place, problem=problem)


def _load(source: Path, fast: bool, progress: Progress) -> tuple[Tagger, list[Message]]:
    if not is_project(source):
        tagger = Tagger.open(source)
        if fast and tagger.model and tagger.model.setup.encoder:
            raise UserError(
                "A fast model is taught in a project. Give the project, or export it with --fast."
            )
        return tagger, []
    with Project.open(source) as project:
        return require_suggester(tagger_for_job(project, fast, progress)), suggester_notices(project)


def _linked(tagger: Tagger, documents: Iterable[Document]) -> Iterator[tuple[Document, Prediction]]:
    """Each row's spans, confirmed or suggested, with the model's links in place of any that it had."""
    for row in documents:
        marks = {one.span: one for one in (*row.suggestions, *row.suggested.inner)}
        marks |= {span: Suggestion(*span) for span in row.all_spans}
        outer, inner = outer_and_inner(marks)
        bare = Document(row.text, given=row.given, columns=row.columns, uuid=row.uuid)
        [links] = tagger.link([replace(bare, spans=outer, structure=Structure(inner))])
        structure = SuggestedStructure(tuple(marks[span] for span in inner), links)
        yield bare, Prediction(tuple(marks[span] for span in outer), structure=structure)


def _predicted(
    tagger: Tagger, documents: Iterable[Document], jobs: int | None
) -> Iterator[tuple[Document, Prediction | Runaway]]:
    """On threads, which share the model: its compiled loops run outside the interpreter's lock."""
    from joblib import cpu_count

    jobs = jobs or min(cpu_count(), 2)
    threads = ThreadPoolExecutor(jobs)
    try:
        # A round at a time, since the threads would otherwise run ahead of the writer and hold every result.
        for round in portions(documents, _ROUND * jobs):
            parts = list(portions(round))
            found = threads.map(partial(_attempt, tagger), parts)
            for portion, predictions in zip(parts, found, strict=True):
                if isinstance(predictions, Runaway):
                    yield from _one_by_one(tagger, portion)
                else:
                    yield from zip(portion, predictions, strict=True)
    finally:
        threads.shutdown(wait=False, cancel_futures=True)


def _attempt(tagger: Tagger, documents: list[Document]) -> list[Prediction] | Runaway:
    try:
        return tagger.predict(documents)
    except Runaway as problem:
        return problem


def _one_by_one(tagger: Tagger, documents: list[Document]) -> Iterator[tuple[Document, Prediction | Runaway]]:
    """Documents are matched together, so only trying each alone shows which one a pattern ran away on."""
    for document in documents:
        found = _attempt(tagger, [document])
        yield document, found if isinstance(found, Runaway) else found[0]


def _marginals(prediction: Prediction) -> list[float]:
    if prediction.marginals is None:
        raise UserError("This model gives no probability for each token here. Leave out --marginals.")
    return list(prediction.marginals.tolist())
