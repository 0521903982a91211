"""Writing a project's documents, records or model to a file."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from spanloom.core.document import Document
from spanloom.core.files import create_text, replacing
from spanloom.core.formats import MODEL_FORMATS, TABLES, format_for, format_named, writable
from spanloom.core.io.options import WriteOptions
from spanloom.core.io.report import Report
from spanloom.core.io.writing import write
from spanloom.core.messages import Message, Progress, UserError, silent
from spanloom.core.models.tagger import Tagger
from spanloom.db.operations.documents import tally
from spanloom.db.operations.fast import tagger_for_job
from spanloom.db.operations.learning import current_tagger, require_suggester, suggester_notices
from spanloom.db.operations.records import completed_documents
from spanloom.db.store.documents import stream_documents
from spanloom.db.store.project import Project, is_project


@dataclass(frozen=True, slots=True)
class ShownRows:
    """The rows of the Records page."""

    ids: Sequence[int]  # in the order shown
    repeats: Mapping[int, int]  # for those that repeat an ad anywhere in the table, the first such


@dataclass(frozen=True, slots=True)
class ExportReport:
    paths: list[Path]
    count: int | None = None  # of documents; None for a model
    changes: Report | None = None
    notices: Sequence[Message] = ()
    table_rows: int | None = None  # of the whole table, if records were written

    def messages(self) -> list[Message]:
        lines = [Message("Wrote {path}", path=path) for path in self.paths]
        if self.changes:
            lines += [self._extent(), *self.changes.messages()]
        return [*lines, *self.notices]

    def _extent(self) -> Message:
        if self.table_rows is None:
            return Message("Documents: {count:,}", count=self.count)
        return rows_written(self.count or 0, self.table_rows)


def rows_written(count: int, total: int) -> Message:
    if count == total:
        return Message("All rows: {count:,}", count=count)
    return Message("{count:,} of {total:,} rows, as filtered", count=count, total=total)


def export(
    project: Project,
    path: Path,
    format: str | None,
    options: WriteOptions,
    everything: bool = False,
    fast: bool = False,
    progress: Progress = silent,
    shown: ShownRows | None = None,
) -> ExportReport:
    """With `shown`, records come from the suggester that the window has, with no retrain first."""
    refuse_overwriting(path)
    choices = [*writable(project.task), *MODEL_FORMATS]
    name = format or ("model" if path.suffix == ".model" else format_for(path, project.task))
    if not name:
        raise UserError(
            "Say what to write with --format. Choose one of: {choices}.", choices=", ".join(choices)
        )
    if fast and name not in ("model", *TABLES):
        raise UserError("--fast is for the formats model and records.")
    if name in MODEL_FORMATS:
        _export_model(require_suggester(tagger_for_job(project, fast, progress)), path, name)
        return ExportReport([path], notices=suggester_notices(project))
    format_named(name, choices)
    counts, report, written = tally(project), Report(), 0
    everything = everything or name in TABLES
    total = counts.total - counts.excluded if everything else counts.done
    if not total:
        raise UserError(
            "There is nothing to export yet. Confirm some documents, or export unfinished ones too (--all)."
        )
    left_out = Message("Disputed documents left out; settle them on the Review page")
    shared = Message("Disputed documents written with the spans that all annotators share, or that you drew")
    if counts.disputed and not shown:
        report.add(shared if everything else left_out, count=counts.disputed)
    tagger, table_rows = None, None
    if shown:
        tagger, options = current_tagger(project), replace(options, repeats=shown.repeats)
        table_rows, total = total, len(shown.ids)
    elif name in TABLES:
        tagger, table_rows = tagger_for_job(project, fast, progress), total if name == "records" else None
    notices = suggester_notices(project) if tagger else []

    def documents() -> Iterator[Document]:
        nonlocal written
        for _, document in (
            completed_documents(project, tagger, shown.ids if shown else None)
            if tagger
            else stream_documents(project, everything)
        ):
            if shown and document.disputed:
                report.add(shared)
            yield document
            written += 1
            if written % 100 == 0:
                progress(min(written / total, 1))

    with project.reading():
        paths = write(documents(), path, name, options, report)
    return ExportReport(paths, written, report, notices, table_rows)


def refuse_overwriting(path: Path) -> None:
    logged = path.name.endswith(("-wal", "-shm")) and is_project(Path(str(path)[:-4]))  # SQLite's own files
    if logged or is_project(path):
        raise UserError("{path} is a project’s name, and would be overwritten. Choose another.", path=path)


def _export_model(tagger: Tagger, path: Path, format: str) -> None:
    from spanloom.core.models.crf.crfpp_model import crfpp_model  # numba

    with replacing(path) as aside:
        if format == "model":
            aside.write_bytes(tagger.to_bytes())
        else:
            with create_text(aside) as file:
                file.writelines(f"{line}\n" for line in crfpp_model(tagger.model and tagger.model.model))
