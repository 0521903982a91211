"""Telling a file's format from its name and its first lines."""

import re
from collections import Counter
from contextlib import suppress
from itertools import islice

from spanloom.core.formats import FORMATS, enamex
from spanloom.core.io.column_layout import DOCSTART, Grid, cells_of
from spanloom.core.io.json_rows import objects
from spanloom.core.io.named_columns import text_columns
from spanloom.core.io.options import ReadOptions
from spanloom.core.io.source import Source
from spanloom.core.io.tables import HEADER_ROWS, find_header
from spanloom.core.io.tags import labels_in, span_tag
from spanloom.core.io.token_lists import JOINER
from spanloom.core.messages import UserError
from spanloom.core.setup import Language, Task
from spanloom.core.text.schemes import OUTSIDE
from spanloom.core.text.tokens import is_han

_JSON = re.compile(r'\s*(\[\s*)?\{\s*"')
_CONLLU = re.compile(r"1(-\d+)?(\t[^\t]*){9}")
_YEDDA = re.compile(r"\[[@$][^#]{1,200}#[^#]{1,100}\*\]")
_INLINE = re.compile(r"<[BI]-[^<>]{1,100}>")
_TAGGED = re.compile(r".+/[^/\d]{1,2}[^/]{0,20}")
_PLAIN_TAG = re.compile(r"[A-Z][A-Za-z\d$_+-]*|[a-z]{1,3}|\W+|-[A-Z]+-")


def recognise(source: Source, options: ReadOptions) -> str:
    for name in ("xlsx", "conllu"):
        if source.suffix in FORMATS[name].suffixes:
            return name
    if source.suffix == ".csv":
        return "csv"
    lines = [line for line in source.head if line.strip()]
    if source.suffix in (".json", *FORMATS["jsonl"].suffixes) or _JSON.match("".join(lines[:3])):
        return _kind_of_json(source)
    if any(map(_CONLLU.fullmatch, lines)):
        return "conllu"
    if source.suffix == ".ann" or any(map(_YEDDA.search, lines)):
        return "yedda"
    if any(map(_INLINE.search, lines)):
        return "inline"
    if source.suffix in FORMATS["enamex"].suffixes or any(map(enamex.TAG.search, lines)):
        return "enamex"
    if _is_columns(source):
        return "crfpp"
    if source.suffix == ".tsv" or _is_table(source, lines, options):
        return "csv"
    words = " ".join(lines).split()
    if len(words) > 1 and _mostly(
        [bool(_TAGGED.fullmatch(word)) and "://" not in word for word in words], 0.9
    ):
        return "word-tag"
    joined = sum(bool(JOINER.search(line)) and "://" not in line for line in lines) > len(lines) / 2
    if options.task is not Task.SPANS and options.language is Language.VIETNAMESE and joined:
        return "words"
    # Raw Chinese has few spaces, and what lies between them is seldom as short as a word.
    short = [len(word) <= 4 for word in words if is_han(word[0])]
    if options.task is not Task.SPANS and len(words) > 2 * len(lines) and _mostly(short, 0.9):
        return "words"
    return "crfpp" if source.suffix in FORMATS["crfpp"].suffixes and _is_regular(lines) else "text"


def _mostly(findings: list[bool], share: float) -> bool:
    return sum(findings) > share * len(findings)


def _kind_of_json(source: Source) -> str:
    with suppress(UserError):  # the reader will meet it too, and name its line
        for fields in islice(objects(source.again()), 20):
            if isinstance(fields.get("data"), dict) and "text" not in fields:
                return "label-studio"
            if isinstance(fields.get("label"), dict) and "entities" not in fields["label"]:
                return "cluener"
    return "jsonl"


def _is_regular(lines: list[str]) -> bool:
    """Whether the lines have one number of cells, but for a few faulty ones that the reader will name."""
    widths = [len(cells_of(line, "\t" in line)) for line in lines if not line.startswith(DOCSTART)]
    return max(Counter(widths).values(), default=0) > 0.6 * len(widths)


def _is_table(source: Source, lines: list[str], options: ReadOptions) -> bool:
    """Excel's “Unicode Text” is a table with tabs, in UTF-16 and named .txt."""
    top = [line.split("\t") for line in lines[:HEADER_ROWS]]
    if not top or not _mostly([len(cells) > 1 for cells in top], 0.5):
        return bool(top) and len(top[0]) > 1 and bool(text_columns(top[0], options.text_columns))
    return source.encoding == "utf-16" or bool(options.text_columns) or find_header(top, ())[0]


def _is_columns(source: Source) -> bool:
    grid = Grid.of(source.head)
    lines = [line for line in source.head if line.strip() and not grid.is_comment(line)]
    tags = [cells[-1] for cells in map(cells_of, lines) if len(cells) > 1]
    if not _mostly([len(cells_of(line)) > 1 for line in lines], 0.6) or not _is_regular(lines):
        return False
    if _mostly([bool(span_tag(tag)) for tag in tags], 0.8):
        return True
    for column in zip(*grid.sound_rows(lines), strict=True):
        if _mostly([bool(span_tag(cell)) for cell in column], 0.8) and (
            OUTSIDE in column or labels_in(column)
        ):
            return True
    # Other tags, such as parts of speech, look like the last words of short lines, except that they repeat.
    in_sequences = (
        len(lines) < len(source.head) < 1.5 * len(lines) and len(cells_of(lines[0], "\t" in lines[0])) <= 4
    )
    alike = _mostly([bool(_PLAIN_TAG.fullmatch(tag)) for tag in tags], 0.95)
    return (
        in_sequences and alike and (len(set(tags)) < len(tags) / 2 or all(tag == tag.upper() for tag in tags))
    )
