"""How many of the audit's top 100 are mistakes that were planted in a real corpus."""

import json
import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from benchmarks.support import corpus, imported, scratch, spanloom
from spanloom.core.document import Document, State
from spanloom.core.text.spans import Span, overlaps
from spanloom.core.text.tokens import tokenize

DOCUMENTS, ONE_IN, TOP = 2_000, 50, 100

Spoil = Callable[[Document, Span, Sequence[str], random.Random], Span | None]


def relabel(document: Document, span: Span, labels: Sequence[str], chance: random.Random) -> Span:
    return span._replace(label=chance.choice([label for label in labels if label != span.label]))


def drop(document: Document, span: Span, labels: Sequence[str], chance: random.Random) -> None:
    return None


def move_edge(document: Document, span: Span, labels: Sequence[str], chance: random.Random) -> Span:
    """One edge goes a token in or out. A span with no room to change stays as it is."""
    tokens = tokenize(document.text)
    own = tokens.touching(span.start, span.end)
    moved = [
        Span(int(tokens.starts[own.start + left]), int(tokens.ends[own.stop + right - 1]), span.label)
        for left, right in ((-1, 0), (1, 0), (0, -1), (0, 1))
        if 0 <= own.start + left < own.stop + right <= len(tokens)
    ]
    free = [
        one for one in moved if not any(overlaps(one, other) for other in document.spans if other != span)
    ]
    return chance.choice(free or [span])


def plant(
    documents: list[Document], spoil: Spoil, seed: int
) -> tuple[list[Document], list[tuple[int, Span]]]:
    """The documents with one span in 50 spoiled, and each of those spans as it was."""
    chance, spoiled, planted = random.Random(seed), list(documents), []
    places = [(at, span) for at, document in enumerate(documents) for span in document.spans]
    labels = sorted({span.label for _, span in places})
    for at, span in chance.sample(places, len(places) // ONE_IN):
        if (wrong := spoil(spoiled[at], span, labels, chance)) != span:
            spans = (wrong if one == span else one for one in spoiled[at].spans)
            spoiled[at] = replace(spoiled[at], spans=tuple(filter(None, spans)))
            planted.append((at, span))
    return spoiled, planted


def read(name: str) -> list[Document]:
    with corpus(f"{name}/train.jsonl").open(encoding="utf-8") as lines:
        rows = [json.loads(line) for line in islice(lines, DOCUMENTS)]
    return [Document(row["text"], tuple(Span(*span) for span in row["label"]), State.DONE) for row in rows]


def trial(name: str, spoil: Spoil, kind: str, seed: int = 0) -> dict[str, float]:
    documents, planted = plant(read(name), spoil, seed)
    with scratch() as folder:
        labelled = folder / "labelled.jsonl"
        rows = (
            {"text": one.text, "label": [[s.start, s.end, s.label] for s in one.spans]} for one in documents
        )
        labelled.write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
        run = spanloom("audit", imported(folder, name[:2], labelled), "--json", "--limit", 100_000)
    rows = json.loads(run.output)

    def hits(ranked: list[dict[str, Any]]) -> int:
        top = [(row["text"], Span(row["start"], row["end"], row["label"])) for row in ranked[:TOP]]
        return sum(
            any(text == documents[at].text and overlaps(found, span) for at, span in planted)
            for text, found in top
        )

    own = hits([row for row in rows if row["kind"] == kind])
    return {
        "planted": len(planted),
        "in the top 100": hits(rows),
        "in its kind's": own,
        "seconds": run.seconds,
    }


def measure() -> dict[str, object]:
    kinds: dict[str, Spoil] = {"label": relabel, "missing": drop, "edges": move_edge}
    return {
        name: {kind: trial(name, spoil, kind) for kind, spoil in kinds.items()}
        for name in ("vi-ads", "zh-resume")
    }
