"""How the suggestions fared on the last documents confirmed, each scored before it was learned."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field

from spanloom.core.learning.evaluation.scores import Counts

_RECENT = 30


@dataclass(slots=True)
class Scoreboard:
    rounds: dict[int, Mapping[str, Counts]] = field(default_factory=dict)  # by document, and then by label

    def add(self, document_id: int, counts: Mapping[str, Counts]) -> None:
        self.rounds = dict([*self.rounds.items(), (document_id, counts)][-_RECENT:])

    def keep(self, done: Container[int]) -> None:
        self.rounds = {id: counts for id, counts in self.rounds.items() if id in done}

    def of_label(self, label: str) -> Counts:
        return sum((counts.get(label, Counts()) for counts in self.rounds.values()), Counts())

    @property
    def overall(self) -> Counts:
        return sum((one for counts in self.rounds.values() for one in counts.values()), Counts())
