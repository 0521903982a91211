"""Spans that nest, and their links, as the marks that a view draws. No Qt."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from spanloom.core.text.spans import Span, Suggestion, overlapping
from spanloom.core.text.structure import CHAIN, Chain, Link, Relation, chains_of, nest
from spanloom.gui.editor.marks import LinkMark, Marks


def layered(
    spans: Iterable[Span], suggestions: Iterable[Suggestion] = (), doubts: Iterable[Suggestion] = ()
) -> Marks:
    """Suggestions are levelled together with spans, so that accepting one moves nothing."""
    proposed = {one.span: one for one in suggestions}
    levels = nest([*spans, *proposed])
    top, *lower = (
        Marks(
            [span for span in level if span not in proposed],
            [proposed[span] for span in level if span in proposed],
        )
        for level in levels
    )
    free = [one for one in doubts if not any(overlapping(level, one.start, one.end) for level in levels)]
    return replace(top, doubts=free, lower=lower)


def linked(
    marks: Marks, relations: Iterable[Relation], chains: Sequence[Chain], suggested: Iterable[Link] = ()
) -> Marks:
    """The marks with those links whose ends are both among them."""
    shown = {*marks.all_spans, *(one.span for one in marks.all_suggestions)}
    links = [LinkMark(Link(*one)) for one in relations] + [LinkMark(one, True) for one in suggested]
    links = sorted((one for one in links if shown.issuperset(one.ends)), key=lambda one: one.link[:3])
    numbers = {span: number for number, chain in enumerate(chains, 1) for span in chain}
    count, chained = len(chains), frozenset(numbers)
    for group in chains_of([*chains, *(one.ends for one in links if one.link.name == CHAIN)]):
        number = next((numbers[span] for span in group if span in numbers), count + 1)
        count = max(count, number)
        numbers |= {span: number for span in group if span not in numbers}
    return replace(
        marks, links=links, chains={span: numbers[span] for span in numbers if span in shown}, chained=chained
    )


def words_of(text: str, span: Span, most: int) -> str:
    words = " ".join(text[span.start : min(span.end, span.start + most)].split())
    return words if span.end - span.start <= most else f"{words}…"
