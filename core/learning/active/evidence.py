"""Deciding, label by label, which rights a model has earned over the rules.

The witnesses are the newest done documents, each with its trial: what the model suggested there before it had
learned the document or a repeat. Wherever the trial and the rules differ, the document says who was right.
"""

import zlib
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from math import sqrt

from spanloom.core.document import Document
from spanloom.core.extraction.matcher import RuleMatch
from spanloom.core.hyperparameters import ARBITRATION, DECODING
from spanloom.core.learning.evaluation.scores import Counts, by_label
from spanloom.core.models.arbitration import Right, Rights, disagreements
from spanloom.core.models.rules.rule_based import Rules
from spanloom.core.setup import Setup
from spanloom.core.text.spans import Span, overlapping

Trial = tuple[Span, ...]
Witness = tuple[Document, Trial | None]


@dataclass(frozen=True, slots=True)
class Testimony:
    """What one document says."""

    characters: int
    matches: Counter[tuple[str, int, bool]]  # by a rule's label and checksum, and whether it was right
    contests: Counter[tuple[str, Right, bool]]  # by label, the right at stake, and whether the model won
    by_rules: dict[str, Counts] = field(default_factory=dict)  # these two are empty where there is no trial
    by_model: dict[str, Counts] = field(default_factory=dict)


class Referee:
    def __init__(self, setup: Setup) -> None:
        self._setup, self._rules = setup, Rules.untried(setup)
        self._keys = [(rule.label, zlib.crc32(rule.body.encode(errors="replace"))) for rule in setup.rules]
        self._heard: dict[Hashable, Testimony] = {}
        self.testimonies: list[Testimony] = []  # the newest first

    def hear(self, witnesses: Sequence[Witness], inherited: Sequence[Testimony] = ()) -> None:
        """Go by these from now on. Most were heard last time, and are not read again.

        The `inherited` are older than any witness, and count only while the witnesses leave them room.
        """
        asked = {(one.text, one.spans, one.unknown_labels, trial): (one, trial) for one, trial in witnesses}
        new = [key for key in asked if key not in self._heard]
        for key, found in zip(new, self._rules.find([asked[key][0].blank() for key in new]), strict=True):
            self._heard[key] = self._testimony(*asked[key], found)
        self._heard = {key: self._heard[key] for key in asked}
        self.testimonies = list(self._heard.values())
        room = ARBITRATION.evidence_characters - sum(len(document.text) for document, _ in witnesses)
        for testimony in inherited:
            if room <= 0:
                break
            self.testimonies.append(testimony)
            room -= testimony.characters

    def rights(self) -> Rights:
        contests = Counter[tuple[str, Right, bool]]()
        for testimony in self.testimonies:
            contests.update(testimony.contests)

        def earned(label: str, right: Right) -> bool:
            """By a sign test. A missed span costs more than a wrong one, so a veto must win more often."""
            wins, total = (
                contests[label, right, True],
                contests[label, right, True] + contests[label, right, False],
            )
            par = 1 - DECODING.suggestion if right is Right.VETO else 0.5
            lead = ARBITRATION.to_add if right is Right.ADD else ARBITRATION.to_overrule
            return wins > par * total + lead * sqrt(total * par * (1 - par))

        return {
            rule.label: frozenset(right for right in Right if earned(rule.label, right))
            for rule in self._setup.rules
        }

    def rule_counts(self) -> list[list[int]]:
        """For each rule, its right matches and all of them."""
        matches = Counter[tuple[str, int, bool]]()
        for testimony in self.testimonies:
            matches.update(testimony.matches)
        return [[matches[*key, True], matches[*key, True] + matches[*key, False]] for key in self._keys]

    def scores(self, label: str) -> tuple[Counts, Counts]:
        """The rules' and the model's, each alone, on the same documents."""
        heard = self._heard.values()
        return (
            sum((one.by_rules.get(label, Counts()) for one in heard), Counts()),
            sum((one.by_model.get(label, Counts()) for one in heard), Counts()),
        )

    def _testimony(self, document: Document, trial: Trial | None, found: Sequence[RuleMatch]) -> Testimony:
        outcomes = Counter(
            (*self._keys[rule], right) for rule, right in self._rules.outcomes(document, found)
        )
        if trial is None:
            return Testimony(len(document.text), outcomes, Counter())
        matches = [Span(start, end, self._setup.rules[rule].label) for start, end, rule in found]
        contests = Counter(
            (span.label, right, won)
            for right, span, rivals in disagreements(matches, trial)
            if span.label not in document.unknown_labels
            and (won := _model_won(document.spans, right, span, rivals)) is not None
        )
        return Testimony(
            len(document.text), outcomes, contests, by_label(document, matches), by_label(document, trial)
        )


def _model_won(gold: Sequence[Span], right: Right, span: Span, rivals: Sequence[Span]) -> bool | None:
    """None where both were wrong."""
    under = [gold[at] for at in overlapping(gold, span.start, span.end)]
    if right is Right.ADD:
        return span in under
    if right is Right.VETO:  # a match with wrong edges still finds the place
        return all(other.label != span.label for other in under)
    if span in under:
        return False
    return True if any(rival in under for rival in rivals) else None
