"""Spans as one tag a token, and back."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from spanloom.core.setup import WORD
from spanloom.core.text.spans import Span
from spanloom.core.text.tokens import Tokens

OUTSIDE = "O"


@dataclass(frozen=True, slots=True)
class Scheme:
    """The prefixes of a span's first, inner and last token, and of a span of one token."""

    name: str
    begin: str
    inside: str
    end: str
    single: str

    @property
    def marks_ends(self) -> bool:
        return self.end != self.inside

    def tag(self, prefix: str, label: str) -> str:
        if not prefix:
            return label
        return prefix if label == WORD else f"{prefix}-{label}"

    def parse(self, tag: str) -> tuple[str, str]:
        """A tag's prefix and label: the inverse of `tag`."""
        if not self.begin:
            return "", tag
        prefix, _, label = tag.partition("-")
        return prefix, label or WORD


BIO = Scheme("bio", "B", "I", "I", "B")
IOB1 = Scheme("iob1", "I", "I", "I", "I")  # B only parts two touching spans of one label
BIOES = Scheme("bioes", "B", "I", "E", "S")
BILOU = Scheme("bilou", "B", "I", "L", "U")
BMES = Scheme("bmes", "B", "M", "E", "S")
PLAIN = Scheme("plain", "", "", "", "")  # every token is a span, and its tag is the label
SCHEMES = {scheme.name: scheme for scheme in (BIO, IOB1, BIOES, BILOU, BMES, PLAIN)}


def to_tags(tokens: Tokens, spans: Iterable[Span], scheme: Scheme = BIO) -> list[str]:
    """A tag for each token. No span may cut a token, which `tokens_of` sees to."""
    spans = list(spans)
    firsts = tokens.starts.searchsorted([span.start for span in spans]).tolist()
    stops = tokens.starts.searchsorted([span.end for span in spans]).tolist()
    tags = [OUTSIDE] * len(tokens)
    for span, first, stop in zip(spans, firsts, stops, strict=True):
        if stop - first == 1:
            tags[first] = scheme.tag(scheme.single, span.label)
        else:
            tags[first:stop] = [scheme.tag(scheme.inside, span.label)] * (stop - first)
            tags[first] = scheme.tag(scheme.begin, span.label)
            tags[stop - 1] = scheme.tag(scheme.end, span.label)
        if scheme is IOB1 and first and tags[first - 1] != OUTSIDE:
            touches = scheme.parse(tags[first - 1])[1] == span.label
            tags[first] = scheme.tag("B" if touches else "I", span.label)
    return tags


def to_spans(tokens: Tokens, tags: Sequence[str], scheme: Scheme = BIO) -> list[Span]:
    """The spans that the tags mark. A tag that continues nothing, such as I after O, opens a span."""
    spans: list[Span] = []
    open_label = None
    for start, end, tag in zip(tokens.starts.tolist(), tokens.ends.tolist(), tags, strict=True):
        if tag == OUTSIDE and scheme is not PLAIN:
            open_label = None
            continue
        prefix, label = scheme.parse(tag)
        if label == open_label and prefix in (scheme.inside, scheme.end):
            start = spans.pop().start
        spans.append(Span(start, end, label))
        open_label = label if prefix in ("B", "I", "M") else None
    return spans
