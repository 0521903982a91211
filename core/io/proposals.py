"""A model's suggestions, in the shape that the formats write."""

from dataclasses import replace

from spanloom.core.document import Document
from spanloom.core.text.structure import Structure, SuggestedStructure, outer_and_inner, with_links


def as_accepted(document: Document) -> Document:
    """The document as it would be with every suggestion accepted."""
    offered, had = document.suggestions + document.suggested.inner, document.structure
    spans, inner = outer_and_inner([*document.all_spans, *(one.span for one in offered)])
    structure = Structure(inner, *with_links(had.relations, had.chains, document.suggested.links))
    return replace(document, spans=spans, suggestions=(), structure=structure, suggested=SuggestedStructure())
