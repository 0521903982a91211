"""The first documents of an import, and what was worked out about its files."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from spanloom.core.document import Document
from spanloom.core.io.options import ReadOptions
from spanloom.core.io.reading import read
from spanloom.core.io.report import Report
from spanloom.core.messages import UserError

_SHOWN, _SURVEYED = 20, 500  # documents


@dataclass(slots=True)
class Preview:
    documents: list[Document] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)  # as the files name them
    report: Report = field(default_factory=Report)
    error: UserError | None = None  # why nothing can be imported; faults in a part are in the report


def preview(paths: Sequence[Path], options: ReadOptions) -> Preview:
    found, names = Preview(), dict[str, None]()
    options = replace(options, skip_bad=True)
    try:
        for document in islice(read(paths, replace(options, labels={}), found.report), _SURVEYED):
            names |= dict.fromkeys(
                [one.label for one in document.all_spans] + [one.label for one in document.suggestions]
            )
            found.documents.append(document)
        if options.labels:
            found.documents = list(islice(read(paths, options, Report()), _SHOWN))
    except UserError as error:
        found.error = error
    if found.report.faults and not found.documents:
        found.error = found.report.faults.error()
    return replace(found, documents=found.documents[:_SHOWN], labels=list(names))
