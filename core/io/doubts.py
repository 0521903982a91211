"""What is pointed out about a row that was read, since it suggests that the file meant something else."""

import re

from spanloom.core.document import State
from spanloom.core.io.conventions import cuts_word
from spanloom.core.io.options import ReadOptions
from spanloom.core.io.report import excerpt
from spanloom.core.io.rows import Row
from spanloom.core.io.source import Source
from spanloom.core.messages import Message, UserError
from spanloom.core.text.languages import is_foreign

# Each choice begins with a fixed character, which lets the search pass over plain text quickly.
_MARKUP = re.compile(
    r"""
    \{\{[^{}]{1,200}\}\}                            # {{name:王明}}
    | <[^<>\s\d@:]{1,30}> | <[BI]- | <[BI].[A-Z] | <(?i:ENAMEX) # <PER>, and a broken <B-PER>
    | \[[^\[\]]{1,200}\]\([A-Za-z_]{1,30}\)         # [Lan](PER)
    | \[[@$] | \*\]                                 # half of YEDDA's mark
    | -(?<=[\s/_|,;"][BI]-)[A-Z]{3} | -[A-Z]{2,30}> # Lan/B-PER
    """,
    re.VERBOSE,
)
_PATH = re.compile(r"(/|\w+://)\S+\.\w{2,5}(\?\S*)?")


def point_out(row: Row, source: Source, options: ReadOptions) -> None:
    places = row.places() if row.unsure else []
    labelled = row.unsure and (places or row.state is State.DONE)
    if labelled and _PATH.fullmatch(row.text) and (0, len(row.text)) not in places:
        raise UserError(
            "The row holds the path of its text, {path}, and not the text. Put the text in its place.",
            path=excerpt(row.text),
        )
    for start, end in places:
        if (start, end) not in row.quotes and 0 <= start < end and cuts_word(row.text, start, end):
            source.note(Message("Spans that begin or end inside a word"), excerpt(row.text[start:end]))
    if not row.text.strip():
        source.note(Message("Rows with no text"))
    if markup := _MARKUP.search(row.text):
        source.note(Message("Documents with what looks like markup, kept as text"), excerpt(markup[0]))
    if options.language and is_foreign(row.text, options.language):
        source.note(Message("Documents that do not seem to be in the project’s language"), excerpt(row.text))
