"""What goes with a model into another project, in place of the documents that it learned: counts alone."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from spanloom.core.learning.active.evidence import Testimony
from spanloom.core.models.arbitration import Right
from spanloom.core.models.retired import suggested_as


@dataclass(frozen=True, slots=True)
class Inherited:
    documents: int = 0
    answered: Mapping[str, int] = field(default_factory=dict)  # for each label, those that knew of it
    testimonies: Sequence[Testimony] = ()  # of the newest of them, the newest first
    repeats: frozenset[int] = frozenset()  # the ids of this project's documents that repeat one of them

    def to_json(self) -> list[Any]:
        testimonies = [
            (one.characters, list(one.matches.items()), list(one.contests.items()))
            for one in self.testimonies
        ]
        return [self.documents, self.answered, testimonies, sorted(self.repeats)]

    @classmethod
    def from_json(cls, saved: Sequence[Any], names: Mapping[str, str | None]) -> Self:
        """With the labels under the new `names`. A merged label's counts go to its heir."""

        def today(label: str) -> str:
            return suggested_as(names.get(label, label) or "") or ""

        documents, answered, rows, repeats = saved
        testimonies = []
        for characters, matches, contests in rows:
            testimony = Testimony(characters, Counter(), Counter())
            for (label, checksum, correct), count in matches:
                testimony.matches[today(label), checksum, correct] += count
            for (label, right, won), count in contests:
                testimony.contests[today(label), Right(right), won] += count
            testimonies.append(testimony)
        answered = {today(label): count for label, count in answered.items()}
        return cls(documents, answered, testimonies, frozenset(repeats))
