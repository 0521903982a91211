"""The table of formats. Each is imported only when it is used, so menus and `--help` can list them all.

A format's module has `read(source, options)`, which yields `Row`s, and, if it carries labels,
`write(documents, path, options, report)`. `io.reading.read` and `io.writing.write` are the way in.
"""

from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from types import ModuleType

from spanloom.core.messages import Message, UserError
from spanloom.core.setup import Task


@dataclass(frozen=True, slots=True)
class Format:
    module: str
    title: Message
    suffixes: tuple[str, ...]  # the first is the usual one
    tasks: tuple[Task, ...] = tuple(Task)  # the tasks that it is written for
    options: tuple[str, ...] = ()  # its own fields of ReadOptions and WriteOptions
    holds: tuple[str, ...] = ()  # the fields of a Document and its Structure that it keeps, besides spans
    reads: bool = True

    def load(self) -> ModuleType:
        return import_module(f"{__name__}.{self.module}")


_SPANS, _WORDS = (Task.SPANS,), (Task.SEGMENT, Task.POS)
_NAMED = ("text_columns", "label_columns", "tag_names", "offsets", "ends")
_WORK = ("columns", "state", "suggestions")
_STRUCTURE = ("inner", "relations", "chains")

FORMATS = {
    "jsonl": Format(
        "jsonl",
        Message("JSON Lines (doccano, Prodigy)"),
        (".jsonl", ".ndjson"),
        options=_NAMED,
        holds=_WORK + _STRUCTURE,
    ),
    "crfpp": Format(
        "crfpp",
        Message("CRF++ columns"),
        (".data", ".conll", ".bmes", ".bio", ".bioes", ".iob", ".iob2", ".anns", ".train", ".dev", ".test"),
        options=("scheme", "features", "levels", "label_columns"),
        holds=("given",),
    ),
    "label-studio": Format(
        "label_studio",
        Message("Label Studio"),
        (".json",),
        options=("text_columns", "offsets"),
        holds=(*_WORK, "inner", "relations"),
    ),
    "brat": Format("brat", Message("brat standoff"), (".zip",), options=("offsets",), holds=_STRUCTURE),
    "yedda": Format("yedda", Message("YEDDA"), (".ann",), holds=("suggestions",)),
    "cluener": Format(
        "cluener", Message("CLUENER"), (".json",), _SPANS, ("text_columns", "offsets"), ("columns",)
    ),
    "inline": Format("inline", Message("Inline B-/I- tags"), (".txt",), _SPANS),
    "enamex": Format("enamex", Message("ENAMEX markup (VLSP, MUC)"), (".muc", ".sgm", ".sgml"), ()),
    "conllu": Format("conllu", Message("CoNLL-U"), (".conllu",), _WORDS, ("xpos",), ("columns",)),
    "words": Format("words", Message("Words between spaces"), (".txt", ".utf8", ".seg"), _WORDS),
    "word-tag": Format("word_tag", Message("word/tag (People’s Daily)"), (".txt", ".pos"), (Task.POS,)),
    "text": Format("text", Message("Plain text"), (".txt", ".text"), (), ("unit",)),
    "csv": Format("csv", Message("CSV or TSV table"), (".csv", ".tsv"), (), _NAMED),
    "xlsx": Format("xlsx", Message("Excel workbook"), (".xlsx", ".xlsm", ".xls", ".ods"), (), _NAMED),
    "records": Format(
        "records", Message("Records: a row for each document"), (".xlsx", ".csv", ".jsonl"), reads=False
    ),
    "relations": Format(
        "relations",
        Message("Records: a row for each relation"),
        (".xlsx", ".csv", ".jsonl"),
        _SPANS,
        reads=False,
    ),
}
TABLES = "records", "relations"
"""These hold the model's suggestions wherever a person has not been."""

MODEL_FORMATS = {
    "model": Format("", Message("Spanloom model"), (".model",), reads=False),
    "crfpp-model": Format("", Message("CRF++ text model"), (".txt",), reads=False),
}
"""Exports of the model, not of documents."""


def readable() -> list[str]:
    return [name for name, kind in FORMATS.items() if kind.reads]


def writable(task: Task) -> list[str]:
    return [name for name, kind in FORMATS.items() if task in kind.tasks]


def format_for(path: Path, task: Task) -> str | None:
    """The format that an output's name asks for, if just one uses its suffix (or a usual one does)."""
    names = [name for name in writable(task) if path.suffix.lower() in FORMATS[name].suffixes]
    is_clear = names and (len(names) == 1 or names[0] in ("jsonl", "records")) and path.suffix != ".txt"
    return names[0] if is_clear else None


def format_named(name: str, choices: list[str]) -> Format:
    if name not in choices:
        raise UserError(
            "The format “{name}” cannot be used here. Choose one of: {choices}.",
            name=name,
            choices=", ".join(choices),
        )
    return FORMATS[name]
