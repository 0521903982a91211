"""How the engine reads documents. The project file and the simulation both satisfy this."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from spanloom.core.document import Document
from spanloom.core.setup import Setup


class Order(StrEnum):
    """The order in which waiting documents are offered."""

    ACTIVE = "active"  # the most useful first
    RANDOM = "random"
    FILE = "file"


@dataclass(frozen=True, slots=True)
class CorpusChanges:
    revision: int  # rises with every change to the corpus
    done: Mapping[int, Document]  # confirmed or corrected since the revision asked about
    ages: Mapping[int, int]  # the revision at which each of those last changed
    others: Sequence[int]  # changed since then, and now neither done nor waiting (skipped, deleted, …)
    waiting: Sequence[int]  # added or changed since then, and now waiting for labels; in file order


class Corpus(Protocol):
    def setup(self) -> Setup: ...

    def changes(self, since: int) -> CorpusChanges:
        """What happened after a revision; after revision 0, everything. Its cost follows its size."""

    def documents(self, ids: Sequence[int]) -> list[Document]:
        """The documents as they stand now, in the order asked for."""

    def texts(self, characters: int) -> list[str]:
        """A repeatable sample of about that much text, spread over the corpus; all of a smaller one."""


@dataclass(frozen=True, slots=True)
class Status:
    """How the learning stands. The counts are of recent documents, each scored before it was learned."""

    revision: int = 0  # of the corpus that this is about
    generation: int = 0  # rises whenever the suggestions may have changed
    model: str | None = None  # the one that suggests now
    trained_on: int = 0
    right: int = 0
    suggested: int = 0
    missed: int = 0
    unlearned: int = 0  # documents that have come, gone or changed since the last retrain
    retrain_pays: bool = False
