"""What a project is about: all that a model needs to know besides the documents."""

from dataclasses import dataclass, field
from enum import StrEnum

from spanloom.core.text.structure import CHAIN, INNER

WORD = "word"
"""The one label of the `segment` task, and of a column file whose tags are a bare B and I."""

GONE = "\0"
"""Begins the name that a model keeps for a label that the project no longer has."""


class Language(StrEnum):
    VIETNAMESE = "vi"
    CHINESE = "zh"
    PERSIAN = "fa"
    ENGLISH = "en"


class Task(StrEnum):
    SPANS = "spans"
    SEGMENT = "segment"
    POS = "pos"


class RuleKind(StrEnum):
    WORDS = "words"  # a dictionary: one entry a line
    PATTERN = "pattern"  # a regular expression
    CONTEXT = "context"  # `pos` only: where the label is struck from a word's possible tags


@dataclass(frozen=True, slots=True)
class Rule:
    label: str
    kind: RuleKind
    body: str
    name: str = ""


@dataclass(frozen=True, slots=True)
class Template:
    """A CRF++ template that replaces the built-in features, with `crf_learn`'s -c and -f."""

    text: str
    cost: float = 1.0
    min_count: int = 1


@dataclass(frozen=True, slots=True)
class EncoderId:
    source: str  # `name@commit` on the hub, or a folder
    digest: str  # of its files


@dataclass(frozen=True, slots=True)
class RelationType:
    name: str
    heads: tuple[str, ...] = ()  # the labels that it may start at; with none, any
    tails: tuple[str, ...] = ()
    key: str = field(default="", compare=False)  # given by its project, and kept through a rename

    @property
    def identity(self) -> str:
        return self.key or self.name

    def fits(self, head: str, tail: str) -> bool:
        return head in (self.heads or [head]) and tail in (self.tails or [tail])


@dataclass(frozen=True, slots=True)
class Setup:
    language: Language
    task: Task = Task.SPANS
    labels: tuple[str, ...] = ()
    rules: tuple[Rule, ...] = ()  # a segmenter's word lists are WORDS rules for the label WORD
    parsers: tuple[tuple[str, str], ...] = ()  # (label, the name of its value parser)
    template: Template | None = None
    baum_welch: bool = False  # whether `hmm-bigram` also learns from unlabelled text
    seed: int = 0
    encoder: EncoderId | None = None  # whose vectors `crf` sees besides its own features
    nested: bool = False  # whether spans may lie inside or across others
    relations: tuple[RelationType, ...] = ()
    chains: bool = False  # whether spans may corefer

    @property
    def questions(self) -> frozenset[str]:
        """What a document that is confirmed now has answered, besides the labels. A flat project has none."""
        switches = (name for name, on in ((INNER, self.nested), (CHAIN, self.chains)) if on)
        return frozenset([*switches, *(one.name for one in self.relations)])
