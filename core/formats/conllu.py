"""CoNLL-U, the format of Universal Dependencies: its words, with their UPOS or XPOS tags."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from spanloom.core.document import Document, GivenTokens, State
from spanloom.core.files import create_text
from spanloom.core.formats.text import paragraphs
from spanloom.core.io.lines import on_one_line
from spanloom.core.io.options import ReadOptions, WriteOptions
from spanloom.core.io.report import Report, excerpt, include
from spanloom.core.io.rows import Row
from spanloom.core.io.source import Source
from spanloom.core.io.tags import sentence_spans
from spanloom.core.io.token_lists import BLANK, LabelNames, join_words, located, row_of_words, sentences
from spanloom.core.messages import Message, UserError
from spanloom.core.setup import Task
from spanloom.core.text.schemes import OUTSIDE

_ID, _FORM, _LEMMA, _UPOS, _XPOS, _FEATS, _HEAD, _DEPREL, _DEPS, _MISC = range(10)
_COMMENT = re.compile(r"#\s*([^=]+?)\s*=\s?(.*)")
_NUMBER = re.compile(r"\d{1,9}([-.]\d{1,9})?")
_ENTITY = re.compile(r"[\t|](\w+)=[BISU][-_]\w[^\t]*$")
_TAG = re.compile(r"[BI][-_][A-Z]")
_GLUED = "SpaceAfter=No"


def read(source: Source, options: ReadOptions) -> Iterator[Row]:
    names = _key_of_names(source) if options.task is Task.SPANS else None
    include(source.report.label_columns, f"MISC {names}" if names else "XPOS" if options.xpos else "UPOS")
    for lines in paragraphs(source):
        with source.skipping():
            table = _table(lines, source)
            if words := [cells for cells in table if cells[_ID].isdigit()]:
                comments = (_COMMENT.fullmatch(line.rstrip()) for line in lines if line[0] == "#")
                columns = {comment[1]: comment[2] for comment in comments if comment}
                text, given = _text(columns.pop("text", ""), table, source, options)
                row = _row(text, given, words, names, source, options)
                row.columns = dict(columns)
                yield row


def _key_of_names(source: Source) -> str | None:
    """The key under which the last column tags entities, as in `name=B-PER`."""
    found = (_ENTITY.search(line) for line in source.lines() if line[:1] != "#")
    return next((match[1] for match in found if match), None)


def _text(
    stated: str, table: list[list[str]], source: Source, options: ReadOptions
) -> tuple[str, GivenTokens]:
    forms = [cells[_FORM].strip() for cells in table if cells[_ID].isdigit()]
    text, given = stated, located(forms, stated)
    if not given:
        text = _written_out(table)
        given = located(forms, text)
        ranges = [cells[_FORM] for cells in table if "-" in cells[_ID] and cells[_FORM] not in text]
        for form in ranges:
            source.note(Message("Multiword tokens replaced by their words"), excerpt(form))
        if stated and not ranges:
            source.note(Message("Sentences whose words do not spell their text, which was left out"))
    if not given or (options.task is Task.SEGMENT and text == " ".join(forms)):
        return join_words(forms, options.task)  # older Chinese treebanks space every word
    return text, given


def _row(
    text: str,
    given: GivenTokens,
    words: list[list[str]],
    names: str | None,
    source: Source,
    options: ReadOptions,
) -> Row:
    column = _XPOS if options.xpos else _UPOS
    if any(words[0][other] != BLANK for other in (_LEMMA, _FEATS, _HEAD)):
        source.note_once(Message("Files whose lemmas, features and dependencies were left out"))
    features = [dict(one.partition("=")[::2] for one in cells[_MISC].split("|")) for cells in words]
    tags = [one.pop(names or "", OUTSIDE) for one in features]
    if any("Entity" in one or _TAG.search(" ".join([*one, *one.values()])) for one in features if one):
        source.note(Message("Sentences with entities in the MISC column that were left out"))
    if names:
        return Row(text, sentence_spans(given, tags, source, options.task), State.DONE, given=given)
    row = row_of_words(text, given, [cells[column].strip() or BLANK for cells in words], options)
    if not row.spans and any(cells[_UPOS + _XPOS - column] != BLANK for cells in words):
        source.note(Message("Sentences tagged only in the column that was not chosen, UPOS or XPOS"))
    return row


def _table(lines: list[str], source: Source) -> list[list[str]]:
    table = []
    for place, line in enumerate(lines):
        if line[0] != "#":
            table.append(cells := line.rstrip().split("\t"))
            if len(cells) != 10 or not _NUMBER.fullmatch(cells[_ID]) or not cells[_FORM].strip():
                source.line += place
                raise UserError(
                    "A CoNLL-U line has a number, a word and eight more columns, with tabs between them."
                    " Correct this one."
                )
    return table


def _written_out(table: list[list[str]]) -> str:
    """The words with their spacing. Those of a range such as `1-2` touch if together they spell it."""
    pieces, words = [], [cells for cells in table if cells[_ID].isdigit()]
    ranges = {cells[_ID].partition("-")[0]: cells for cells in table if "-" in cells[_ID]}
    place = 0
    while place < len(words):
        whole = ranges.get(words[place][_ID], words[place])
        first, _, last = whole[_ID].partition("-")
        parts = [cells[_FORM] for cells in words[place : place + max(int(last or first) - int(first), 0) + 1]]
        pieces.append(whole[_FORM] if "".join(parts) == whole[_FORM] else " ".join(parts))
        pieces.append("" if _GLUED in whole[_MISC] else " ")
        place += len(parts)
    return "".join(pieces).strip()


def write(documents: Iterable[Document], path: Path, options: WriteOptions, report: Report) -> None:
    labels, tagged = LabelNames(r"\s", report), options.setup.task is Task.POS
    flat = (on_one_line(document, report) for document in documents)
    with create_text(path) as file:
        for document, tokens, tags in sentences(flat, report):
            text = document.text.replace("\t", " ")
            if text != document.text:
                report.add(Message("Documents whose tabs became spaces"))
            lines = [*_comments(document, report), f"# text = {text}"]
            for number, (word, end, tag) in enumerate(
                zip(tokens.words(text), tokens.ends.tolist(), tags, strict=True), 1
            ):
                cells = [str(number), word, *[BLANK] * 8]
                cells[_XPOS if options.xpos else _UPOS] = labels[tag] if tag and tagged else BLANK
                cells[_MISC] = _GLUED if text[end : end + 1].strip() else BLANK
                lines.append("\t".join(cells))
            file.write("\n".join(lines) + "\n\n")


def _comments(document: Document, report: Report) -> Iterator[str]:
    for name, value in document.columns.items():
        comment = _COMMENT.fullmatch(line := f"# {name} = {value}")
        if comment and comment[1] == name != "text" and len(line.splitlines()) == 1:
            yield line
        else:
            report.add(Message("Columns left out, since a comment cannot hold them"), name)
