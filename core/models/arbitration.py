"""Putting the rules' matches and a model's suggestions together, label by label.

A label with no rules is the model's. A label with rules keeps every match, and nothing else, until the model
has earned a right over it. `learning/active/evidence.py` decides when it has.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import StrEnum

from spanloom.core.models.base import Prediction
from spanloom.core.text.spans import Span, Suggestion, overlapping, overlaps


class Right(StrEnum):
    """What a model may do about one label's rules."""

    ADD = "add"  # suggest the label where no rule matches
    OVERRULE = "overrule"  # replace a match by its own, different span
    VETO = "veto"  # drop a match where it is sure that there is no span


Rights = Mapping[str, Collection[Right]]
"""For each label that has rules, the rights that the model has earned."""


def disagreements(
    matches: Sequence[Span], suggested: Sequence[Span]
) -> Iterator[tuple[Right, Span, list[Span]]]:
    """Each place where the two differ: the right and the span at stake, and the model's rivals to it."""
    for match in matches:
        rivals = [suggested[at] for at in overlapping(suggested, match.start, match.end)]
        if rivals != [match]:
            yield Right.OVERRULE if rivals else Right.VETO, match, rivals
    for span in suggested:
        if not overlapping(matches, span.start, span.end):
            yield Right.ADD, span, []


def combine(matches: Sequence[Suggestion], model: Prediction, rights: Rights) -> Prediction:
    """Whatever loses stays as an alternative."""
    by_rules = {one.span: one for one in matches}
    by_model = {one.span: one for one in model.suggestions}
    refused, vetoed = set[Span](), set[Span]()
    for right, span, rivals in disagreements(list(by_rules), list(by_model)):
        if span.label in rights and right not in rights[span.label]:
            refused.update([span] if right is Right.ADD else rivals)
        elif right is Right.VETO and not any(overlaps(span, other) for other in model.alternatives):
            vetoed.add(span)  # the model is sure that there is nothing
    kept = {span: one for span, one in by_model.items() if span not in refused}
    winners = list(kept)
    for span, match in by_rules.items():
        if span in kept:
            kept[span] = max(kept[span], match, key=lambda one: one.confidence or 0)
        elif span not in vetoed and not overlapping(winners, span.start, span.end):
            kept[span] = match
    losers = [one for span, one in (by_rules | by_model).items() if span not in kept]
    alternatives = (*losers, *(one for one in model.alternatives if one.span not in kept))
    return Prediction(tuple(kept[span] for span in sorted(kept)), alternatives, model.uncertainty)
