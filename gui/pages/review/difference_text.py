"""One side of a difference in words, for what coloured spans cannot show."""

from spanloom.core.io.report import excerpt
from spanloom.core.messages import Message
from spanloom.core.text.disputes import Difference, Matter, Side
from spanloom.core.text.spans import Span

_NAMED = 3  # of a span's antecedents, the nearest


def in_words(difference: Difference, version: Side, text: str) -> list[Message]:
    def quoted(span: Span) -> str:
        return excerpt(text[span.start : span.end])

    def described(span: Span) -> Message:
        around = [
            one for one in version.spans if one != span and one.start <= span.start and span.end <= one.end
        ]
        if not around:
            return Message("{span} is {label}", span=quoted(span), label=span.label)
        outer = quoted(min(around, key=lambda one: one.end - one.start))
        return Message("{span} is {label}, inside {outer}", span=quoted(span), label=span.label, outer=outer)

    matter, spans = difference
    if matter is Matter.SPANS:
        own = [described(span) for span in spans if span in version.spans]
        return own or [Message("No span on {span}", span=quoted(difference.place))]
    if matter is Matter.RELATIONS:
        related = [
            Message("{name}, from {head} to {tail}", name=name, head=quoted(head), tail=quoted(tail))
            for head, tail, name in version.between(spans)
        ]
        one, other = map(quoted, spans)
        return related or [Message("No relation between {one} and {other}", one=one, other=other)]
    if earlier := version.antecedents(spans[0]):
        others = ", ".join(map(quoted, earlier[-_NAMED:]))
        return [Message("{span} is in a chain with {others}", span=quoted(spans[0]), others=others)]
    return [Message("{span} is in no chain with an earlier span", span=quoted(spans[0]))]
