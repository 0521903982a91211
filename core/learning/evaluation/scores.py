"""How suggestions compare with the right spans: counts first, ratios last."""

from collections import Counter
from collections.abc import Iterable, Set
from dataclasses import dataclass

from spanloom.core.document import Document
from spanloom.core.text.spans import Span, Suggestion, overlapping
from spanloom.core.text.structure import CHAIN, INNER, SuggestedStructure, outer_and_inner, with_links

Suggested = Iterable[Span | Suggestion]


@dataclass(frozen=True, slots=True)
class Counts:
    """A suggestion is right only if both its edges and its label are. The ratios are in percent."""

    right: int = 0
    suggested: int = 0
    gold: int = 0

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(self.right + other.right, self.suggested + other.suggested, self.gold + other.gold)

    @property
    def missed(self) -> int:
        return self.gold - self.right

    @property
    def precision(self) -> float:
        return 100 * self.right / max(self.suggested, 1)

    @property
    def recall(self) -> float:
        return 100 * self.right / max(self.gold, 1)

    @property
    def f1(self) -> float:
        return 200 * self.right / max(self.suggested + self.gold, 1)


def judged(gold: Document, suggested: Suggested) -> set[Span]:
    """The suggestions that a document can judge: it says nothing of labels that were added after it."""
    return {Span(one.start, one.end, one.label) for one in suggested if one.label not in gold.unknown_labels}


def compare(gold: Document, suggested: Suggested) -> Counts:
    return sum(by_label(gold, suggested).values(), Counts())


def by_label(gold: Document, suggested: Suggested) -> dict[str, Counts]:
    found, wanted = judged(gold, suggested), judged(gold, gold.spans)
    right, made, due = (Counter(span.label for span in spans) for spans in (found & wanted, found, wanted))
    return {label: Counts(right[label], made[label], due[label]) for label in sorted(made | due)}


def by_question(gold: Document, spans: Suggested, found: SuggestedStructure) -> dict[str, Counts]:
    """For each question that the document has answered. Chains are counted by their links, as in MUC."""
    structure = gold.structure
    relations, chains = with_links((), (), found.links)
    counts = {}
    for question in structure.answered:
        if question == INNER:
            inner = outer_and_inner(judged(gold, [*spans, *found.inner]))[1]
            counts[INNER] = _compared(set(inner), set(structure.inner))
        elif question == CHAIN:
            kept = sum(max(len(set(one) & set(other)) - 1, 0) for one in chains for other in structure.chains)
            made, due = (sum(len(chain) - 1 for chain in some) for some in (chains, structure.chains))
            counts[CHAIN] = Counts(kept, made, due)
        else:
            counts[question] = _compared(
                *({one for one in some if one.name == question} for some in (relations, structure.relations))
            )
    return counts


def _compared(found: Set[object], wanted: Set[object]) -> Counts:
    return Counts(len(found & wanted), len(found), len(wanted))


def total(documents: Iterable[Document], suggestions: Iterable[Suggested]) -> Counts:
    return sum((compare(*pair) for pair in zip(documents, suggestions, strict=True)), Counts())


def corrections(gold: Iterable[Span], suggested: Suggested) -> int:
    """The edits that turn the suggestions into the gold spans. Drawing a span replaces those it overlaps."""
    wanted, found = sorted(gold), {Span(one.start, one.end, one.label) for one in suggested}
    to_draw = sum(span not in found for span in wanted)
    return to_draw + sum(not overlapping(wanted, span.start, span.end) for span in found)
