"""For each label, who suggests it and how well."""

from collections.abc import Collection

from spanloom.core.learning.active.engine import Engine
from spanloom.core.learning.evaluation.scores import Counts
from spanloom.core.messages import Message
from spanloom.core.models.arbitration import Right
from spanloom.core.models.base import Findings


def who_suggests(engine: Engine) -> Findings:
    tagger, rows = engine.tagger, []
    for label in tagger.setup.labels:
        shown, rights = engine.scoreboard.of_label(label), tagger.rights.get(label)
        alone = engine.suggester.referee.scores(label) if tagger.rules else (Counts(), Counts())
        rules, model = (one.f1 if one.gold and rights is not None else "–" for one in alone)
        who = _who(rights, tagger.model is not None)
        rows.append((label, who, shown.right, shown.suggested - shown.right, shown.missed, rules, model))
    headers = (
        Message("Label"),
        Message("Suggested by"),
        Message("Right"),
        Message("Wrong"),
        Message("Missed"),
        Message("F1 of the rules alone"),
        Message("F1 of the model alone"),
    )
    return Findings(Message("Who suggests"), headers, tuple(rows))


def _who(rights: Collection[Right] | None, has_model: bool) -> Message:
    if rights is None:
        return Message("The model") if has_model else Message("Nothing yet")
    if not rights:
        return Message("The rules")
    if len(rights) == len(Right):
        return Message("The model, which has beaten the rules")
    if Right.OVERRULE in rights or Right.VETO in rights:
        return Message("The rules, corrected by the model")
    return Message("The rules, and the model where none matches")
