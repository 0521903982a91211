"""The choices that a user has when reading and writing files."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from spanloom.core.document import State
from spanloom.core.setup import Language, Setup, Task


class Unit(StrEnum):
    """How much of a plain text file makes one document."""

    LINE = "line"
    PARAGRAPH = "paragraph"
    FILE = "file"


class Counting(StrEnum):
    """What a file's offsets count."""

    CODE_POINTS = "code-points"
    UTF16 = "utf-16"
    BYTES = "bytes"  # of UTF-8
    WORDS = "words"  # the row's own tokens, or else what lies between spaces


class Ends(StrEnum):
    """Whether a span's second offset is that of what follows it, or of its own last part."""

    EXCLUSIVE = "exclusive"
    INCLUSIVE = "inclusive"


class Purpose(StrEnum):
    IMPORT = "import"
    TAG = "tag"  # input for a model: labels are ignored, and a column file keeps all its columns


@dataclass(frozen=True, slots=True)
class ReadOptions:
    """Whatever is None or empty is worked out from each file."""

    task: Task = Task.SPANS
    format: str | None = None
    text_columns: tuple[str, ...] = ()
    encoding: str | None = None
    unit: Unit | None = None  # a line, unless it is given
    empty: State = State.NEW  # of a row with no state and an empty list of spans
    labels: Mapping[str, str] = field(default_factory=dict)  # new names; "" leaves a label out
    suggest: bool = False  # whether labels come in as suggestions
    annotator: str | None = None
    xpos: bool = False
    offsets: Counting | None = None
    ends: Ends | None = None
    label_columns: tuple[str, ...] = ()  # names, or numbers from 1 in a column file
    tag_names: tuple[str, ...] = ()  # of tags that are written as numbers from 0
    skip_bad: bool = False  # whether faulty rows and files are reported and left out, rather than refused
    replace: bool = False  # whether a file's labels take the place of those that differ in the project
    # Whether each is taken. What is not is left out, and reported.
    nested: bool = True
    relations: bool = True
    chains: bool = True
    purpose: Purpose = Purpose.IMPORT
    language: Language | None = None  # text that is plainly in another is pointed out

    def within(self, setup: Setup) -> "ReadOptions":
        """These options, taking only the kinds of structure that a project has."""
        return replace(self, nested=setup.nested, relations=bool(setup.relations), chains=setup.chains)


@dataclass(frozen=True, slots=True)
class WriteOptions:
    setup: Setup
    suggested: bool = False  # whether the labels to write are a model's suggestions
    scheme: str | None = None  # by default the first document's own, or the task's usual one
    levels: int = 1  # how deep spans nest, for a format with a column for each level
    features: bool = False  # whether a column file gets feature columns
    test_share: float = 0.0  # the fraction of the documents that goes to a second file
    seed: int = 0
    xpos: bool = False
    in_parallel: bool = True  # whether a second process may help to read records
    repeats: Mapping[int, int] | None = None  # as found in a larger table, of which the records are a part


def listed(typed: str) -> tuple[str, ...]:
    """The names in a list as a user types or pastes it, with or without brackets and quotes."""
    return tuple(re.findall(r"""[^\s,'"\[\]]+""", typed))
