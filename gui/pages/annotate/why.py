"""Why something is suggested, in plain words."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QToolTip

from spanloom.core.messages import Message
from spanloom.core.models.base import Evidence
from spanloom.core.text.spans import overlaps
from spanloom.gui.editor.draft import Draft
from spanloom.gui.editor.editor import Editor
from spanloom.gui.editor.marks import UNTAGGED, Mark, MarkKind, percent
from spanloom.gui.shell.language import say
from spanloom.gui.shell.session import Session
from spanloom.gui.widgets.plain import tooltip

_REASONS = 4


def explanation(draft: Draft, mark: Mark, evidence: Sequence[Evidence] = ()) -> str:
    lines = [_verdict(draft, mark)]
    alternatives = draft.prediction.alternatives if draft.prediction else ()
    rivals = [one for one in alternatives if overlaps(one, mark.span) and one.span != mark.span]
    if rivals and not draft.document.suggestions:
        rival = max(rivals, key=lambda one: one.confidence or 0)
        text, chance = (
            draft.text[rival.start : rival.end],
            percent(min(rival.confidence or 0, 1 - (mark.confidence or 0))),
        )
        lines.append(
            Message("Runner-up: “{text}” as {label}, {chance}", text=text, label=rival.label, chance=chance)
        )
    elif mark.kind is MarkKind.SUGGESTION and mark.confidence is not None:
        lines.append(Message("No close runner-up"))
    for one in evidence[:_REASONS]:
        reason = one.reason
        lines.append(
            Message("For: {reason}", reason=reason)
            if one.weight > 0
            else Message("Against: {reason}", reason=reason)
        )
    return "\n".join(map(say, lines))


def _verdict(draft: Draft, mark: Mark) -> Message:
    if mark.label == UNTAGGED:
        return Message("This word has no tag yet.")
    if mark.kind is MarkKind.SPAN:
        return Message("Labelled {label}", label=mark.label)
    if mark.confidence is None:
        if draft.document.suggestions:
            return Message("Imported as a suggestion of {label}", label=mark.label)
        return Message("Suggested as {label}, with no measure of confidence", label=mark.label)
    chance = percent(mark.confidence)
    if mark.kind is MarkKind.DOUBT:
        return Message("Not suggested, but {chance} likely to be {label}", label=mark.label, chance=chance)
    return Message("Suggested as {label}, {chance} sure", label=mark.label, chance=chance)


def explain(session: Session, editor: Editor, mark: Mark, point: QPoint) -> None:
    """In a tooltip, at once, to which the model's reasons are added when they come."""
    draft = editor.draft
    brief = tooltip(explanation(draft, mark))

    def add(evidence: list[Evidence]) -> None:
        if evidence and QToolTip.isVisible() and QToolTip.text() == brief:
            QToolTip.showText(point, tooltip(explanation(draft, mark, evidence)), editor)

    QToolTip.showText(point, brief, editor)
    if mark.label and not draft.document.suggestions:
        session.worker.explain(draft.id, mark.span, add)
