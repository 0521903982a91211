"""How the suggestions fared on recent documents, each scored before it was learned."""

from collections import deque
from collections.abc import Iterable
from dataclasses import astuple, dataclass
from typing import Any, Self

from spanloom.core.learning.evaluation.scores import Counts

_RECENT = 30


@dataclass(frozen=True, slots=True)
class Round:
    model_name: str
    trained_on: int
    shown: Counts
    model: Counts
    rules: Counts


class Scoreboard:
    def __init__(self, rounds: Iterable[Round] = ()) -> None:
        self.rounds = deque(rounds, _RECENT)

    @property
    def shown(self) -> Counts:
        return sum((one.shown for one in self.rounds), Counts())

    def rules_lead(self, model_name: str, trained_on: int) -> bool:
        """Whether the rules beat the model, in the rounds that it played with at least half its documents."""
        fair = [one for one in self.rounds if one.model_name == model_name]
        fair = [one for one in fair if 2 * one.trained_on + 2 >= trained_on]
        rules, model = sum((one.rules for one in fair), Counts()), sum((one.model for one in fair), Counts())
        return rules.f1 > model.f1 or not trained_on

    def to_json(self) -> list[Any]:
        return [astuple(one) for one in self.rounds]

    @classmethod
    def from_json(cls, rounds: list[Any]) -> Self:
        return cls(Round(name, size, *(Counts(*one) for one in counts)) for name, size, *counts in rounds)
