"""From files, folders and ZIPs to a stream of clean documents."""

import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path

from spanloom.core.document import Document
from spanloom.core.formats import FORMATS, format_named, readable
from spanloom.core.formats.brat import text_file
from spanloom.core.io.conventions import Convention, convention_of
from spanloom.core.io.doubts import point_out
from spanloom.core.io.limits import check_length, check_unpacked
from spanloom.core.io.offsets import in_code_points, usual_counting
from spanloom.core.io.options import Counting, Ends, Purpose, ReadOptions
from spanloom.core.io.recognition import recognise
from spanloom.core.io.report import Report, include
from spanloom.core.io.rows import Row, to_document
from spanloom.core.io.source import File, Source
from spanloom.core.messages import Message, Progress, UserError, silent

SUFFIXES = sorted({suffix for name in readable() for suffix in FORMATS[name].suffixes})
_HIDDEN = (".", "~$", "__MACOSX")  # what systems and office programs leave in folders
_ROWS_PER_STEP = 100


def read(
    paths: Sequence[Path], options: ReadOptions, report: Report, progress: Progress = silent
) -> Iterator[Document]:
    """The documents. A fault stops them, but is raised only when all the others have been found."""
    with ExitStack() as archives:
        sources = _sources(paths, options, report, archives)
        total, finished = sum(source.size for source, _ in sources) or 1, 0
        while sources:
            source, name = sources.pop(0)  # so that what was sampled of it is freed
            progress(finished / total)
            for count, document in enumerate(_documents(source, name, options), 1):
                if options.skip_bad or not report.faults:
                    yield document
                if count % _ROWS_PER_STEP == 0:
                    progress((finished + source.fraction * source.size) / total)
            finished += source.size
            report.files += 1
    if report.faults and not options.skip_bad:
        raise report.faults.error()
    progress(1.0)


def format_of(path: Path, options: ReadOptions) -> str:
    """The format of a file, or of the first one in a folder or ZIP."""
    with ExitStack() as archives:
        sources = _sources([path], options, report := Report(), archives)
        if not sources:
            raise report.faults.error()
        source, name = sources[0]
        with source.blamed():
            return name or recognise(source, options)


def _documents(source: Source, name: str | None, options: ReadOptions) -> Iterator[Document]:
    count, ended = 0, False
    with source.skipping():
        name = name or recognise(source, options)
        reader = FORMATS[name].load().read
        include(source.report.formats, name)
        source.line = 0

        @cache
        def usual() -> Counting | None:
            return usual_counting(map(convention().applied, _until_fault(reader(source.again(), options))))

        @cache
        def convention() -> Convention:
            found = convention_of(_until_fault(reader(source.again(), options)), options)
            if found.ends is Ends.INCLUSIVE:
                source.note(Message("Files whose spans were read as having inclusive ends"))
            if found.counting is not Counting.CODE_POINTS:
                source.note(Message("Files whose offsets were not read as characters"), found.counting)
            return found

        for row in reader(source, options):
            placed = row.unsure and bool(row.spans or row.suggestions or row.rejected)
            meant = convention() if placed and row.label_column else Convention()
            with source.skipping():
                check_length(len(row.text))
                row = meant.applied(row)
                if placed and meant.counting is Counting.CODE_POINTS and options.purpose is not Purpose.TAG:
                    row = in_code_points(row, source, options.offsets, usual)
                point_out(row, source, options)
                yield to_document(row, source, options)
                count += 1
        ended = True
    if count and not ended:
        source.note(Message("Files that could not be read beyond a fault"))


def _until_fault(rows: Iterable[Row]) -> Iterator[Row]:
    """For a first look. The reading proper will name the fault."""
    with suppress(UserError):
        yield from rows


def _sources(
    paths: Sequence[Path], options: ReadOptions, report: Report, archives: ExitStack
) -> list[tuple[Source, str | None]]:
    """Every file to read, with its format where that is already known."""
    if options.format:
        format_named(options.format, readable())
    found: dict[str, tuple[Source, str | None]] = {}
    for path in paths:
        with Source(path, report).blamed():
            packed = path.is_dir() or path.suffix.lower() == ".zip"
            files = list(_walk(path, report, archives, options)) if packed else [path]
            if not files:
                raise UserError(
                    "It holds no file to read. Those end in: {suffixes}.", suffixes=" ".join(SUFFIXES)
                )
        for file in files:
            source = Source(file, report, options.encoding)
            with source.skipping():
                text = text_file(source) if options.format in (None, "brat") else None
                source = Source(text, report, options.encoding) if text else source
                source.size  # noqa: B018 (which fails for a missing file)
                found.setdefault(source.name, (source, "brat" if text else options.format))
    # YEDDA saves x.txt with its marks as x.txt.ann, which takes the place of the bare text.
    return [entry for name, entry in found.items() if f"{name}.ann" not in found]


def _walk(file: File, report: Report, archives: ExitStack, options: ReadOptions) -> Iterator[File]:
    suffix = file.suffix.lower()
    if file.is_dir():
        for inner in _in_order(file.iterdir()):
            if not (isinstance(inner, Path) and inner.is_symlink() and inner.is_dir()):
                yield from _walk(inner, report, archives, options)
    elif suffix == ".zip" and isinstance(file, Path):
        archive = archives.enter_context(_open_zip(file))
        root = zipfile.Path(archive)
        for name in sorted(archive.namelist(), key=_natural):
            if not name.endswith("/") and not any(part.startswith(_HIDDEN) for part in name.split("/")):
                yield from _walk(zipfile.Path(root.root, name), report, archives, options)
    elif suffix != ".zip" and (suffix in SUFFIXES or (options.format and not suffix)):
        yield file
    elif suffix not in (".conf", ".template"):  # these come with brat's and CRF++'s data
        report.add(Message("Files of other kinds passed over"), file.name)


def _open_zip(path: Path) -> zipfile.ZipFile:
    with ExitStack() as opened:
        try:
            archive = opened.enter_context(zipfile.ZipFile(path))
            check_unpacked(archive)
            for member in archive.infolist():
                archive.open(member).close()
        except (RuntimeError, ValueError) as error:
            raise UserError(
                "It has a password, or is damaged or oddly packed. Unpack it and import the folder."
            ) from error
        opened.pop_all()
    return archive


def _in_order(files: Iterable[File]) -> list[File]:
    return sorted(
        (file for file in files if not file.name.startswith(_HIDDEN)), key=lambda one: _natural(one.name)
    )


def _natural(name: str) -> str:
    """A key that puts 2.txt before 10.txt."""
    return re.sub(r"\d+", lambda number: number[0].zfill(20), name)
