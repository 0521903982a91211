"""From documents to files, with a report of whatever the format cannot hold."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import compress
from pathlib import Path

from spanloom.core.document import Document, State
from spanloom.core.files import replacing
from spanloom.core.formats import Format, format_named, writable
from spanloom.core.io.column_layout import DOCSTART
from spanloom.core.io.crfpp_template import is_generated
from spanloom.core.io.options import WriteOptions
from spanloom.core.io.own_files import may_replace, remember
from spanloom.core.io.proposals import as_accepted
from spanloom.core.io.report import Report
from spanloom.core.messages import Message, UserError
from spanloom.core.text.repeats import hold_out
from spanloom.core.text.structure import Structure, nest


def write(
    documents: Iterable[Document], path: Path, format: str, options: WriteOptions, report: Report
) -> list[Path]:
    """Write aside, rename into place, and return the files made."""
    kind = format_named(format, writable(options.setup.task))
    if kind.reads:
        documents = _fitted(documents, kind, options, report)
    if "levels" in kind.options and options.setup.nested:  # every row of both files needs as many columns
        documents = list(documents)
        options = replace(options, levels=max((len(nest(one.all_spans)) for one in documents), default=1))
    writer = kind.load().write
    with replacing(path) as aside:
        test_path = aside.with_suffix(f".test{aside.suffix}")
        if options.test_share:
            documents, test = _split(list(documents), options)
            writer(test, test_path, options, report)
            _refuse_other_test_file(path.with_name(test_path.name), test_path)
            for companion in set(aside.parent.iterdir()) - {test_path}:
                companion.unlink()  # the training file's serves both
        elif kind.reads and not options.suggested and (path.parent / test_path.name).exists():
            what = Message("Test files that are not from this export, and may share documents with it")
            report.add(what, test_path.name)
        writer(documents, aside, options, report)
        for companion in set(aside.parent.iterdir()) - {aside, test_path}:
            _give_way(companion, path.parent, report)
        others = sorted(path.parent / made.name for made in aside.parent.iterdir() if made != aside)
    for other in others:
        remember(other)
    return [path, *others]


def _refuse_other_test_file(place: Path, made: Path) -> None:
    """Under another name, the new one would leave the old to be taken for the training file's partner."""
    if made.is_file() and not may_replace(place, made):
        raise UserError(
            "The test file would replace {path}, which no export wrote, or which has been changed since."
            " Move it away, or choose another output.",
            path=place,
        )


def _give_way(companion: Path, folder: Path, report: Report) -> None:
    """Nobody named a template or config as the output, so it takes a number rather than a file's place."""
    place, number = folder / companion.name, 1
    while not (may_replace(place, companion) or _is_generated(place)):
        number += 1
        place = folder / f"{companion.stem}-{number}{companion.suffix}"
    if place.name != companion.name:
        what = Message("Files written under another name, since a different file has theirs")
        report.add(what, f"{companion.name} → {place.name}")
        companion.rename(companion.with_name(place.name))


def _is_generated(place: Path) -> bool:
    return place.is_file() and not place.is_symlink() and is_generated(place.read_bytes())


def _fitted(
    documents: Iterable[Document], kind: Format, options: WriteOptions, report: Report
) -> Iterator[Document]:
    holds = (*kind.holds, "inner") if "levels" in kind.options and options.setup.nested else kind.holds
    for document in documents:
        if options.suggested:
            if "suggestions" not in kind.holds:
                document = as_accepted(document)
        elif document.state is not State.DONE and "state" not in kind.holds:
            report.add(Message("Unfinished documents that this format cannot tell from done ones"))
        if document.suggestions and "suggestions" not in kind.holds:
            report.add(Message("Documents written without their suggestions"))
        if "columns" not in kind.holds and document.columns.keys() - {DOCSTART, "file"}:
            report.add(Message("Documents written without their other columns"))
        if document.given and document.given.extras and "given" not in kind.holds:
            report.add(Message("Documents written without the extra columns of their tokens"))
        if document.typed:
            report.add(Message("Documents written without the values typed into their records"))
        if document.unknown_labels and document.state is State.DONE:
            report.add(Message("Documents confirmed before a label was added, which may lack its spans"))
        if document.unasked and document.state is State.DONE:
            report.add(Message("Documents confirmed before nesting, a relation or chains were added"))
        if document.structure or document.suggested:
            _tell_lost(as_accepted(document).structure, holds, report)
        yield document


def _tell_lost(structure: Structure, holds: tuple[str, ...], report: Report) -> None:
    for name, found, what in (
        ("inner", structure.inner, Message("Inner spans that this format cannot hold")),
        ("relations", structure.relations, Message("Relations that this format cannot hold")),
        ("chains", structure.chains, Message("Chains that this format cannot hold")),
    ):
        if found and name not in holds:
            report.add(what, count=len(found))


def _split(documents: list[Document], options: WriteOptions) -> tuple[list[Document], list[Document]]:
    """The training and the test documents. Repeats stay on one side, or the test would flatter."""
    if not 0 < options.test_share < 1:
        raise UserError(
            "The test share is {share}. Give one between 0 and 1, such as 0.2.", share=options.test_share
        )
    held = hold_out([document.text for document in documents], options.test_share, options.seed)
    return list(compress(documents, ~held)), list(compress(documents, held))
