"""Tags as corpora spell them, and the spans that they mark."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache

from spanloom.core.document import GivenTokens
from spanloom.core.io.report import excerpt
from spanloom.core.io.source import Source
from spanloom.core.messages import Message, UserError
from spanloom.core.setup import Task
from spanloom.core.text.schemes import BILOU, BIO, BIOES, BMES, IOB1, OUTSIDE, Scheme, to_spans, to_tags
from spanloom.core.text.spans import Span
from spanloom.core.text.tokens import Tokens

_PREFIXED = re.compile(r"([BIMESLUbi])[-_](.+)|(.+)[-_]([BIMESLU])|([OBIMESLUo])")
_PHRASES = {"NP", "VP", "PP", "AP", "ADJP", "ADVP", "SBAR", "PRT", "CONJP", "INTJ", "LST", "UCP", "QP", "RP"}


@lru_cache(4096)
def span_tag(written: str) -> str | None:
    """`B-LOC` for that, `B_LOC` or `LOC-B`. None for what is no tag of a span, such as a part of speech."""
    if not (match := _PREFIXED.fullmatch(written)):
        return None
    return match[5].upper() if match[5] else f"{(match[1] or match[4]).upper()}-{match[2] or match[3]}"


def labels_in(tags: Collection[str]) -> set[str]:
    return {tag[2:] for tag in map(span_tag, tags) if tag and tag[2:]}


def are_chunks(tags: Collection[str]) -> bool:
    """Whether they mark phrases, which corpora of names carry as a feature."""
    labels = labels_in(tags)
    return len(labels & _PHRASES) > len(labels) / 2


def scheme_of(pairs: Collection[tuple[str, str]], task: Task) -> Scheme:
    """The scheme, from each tag with the one before it."""
    usual = [(span_tag(last) or OUTSIDE, span_tag(tag) or OUTSIDE) for last, tag in pairs]
    prefixes = {tag[0] for _, tag in usual}
    if prefixes & {"L", "U"}:
        return BILOU
    if "M" in prefixes or (task is Task.SEGMENT and "I" not in prefixes):
        return BMES
    if prefixes & {"E", "S"}:
        return BIOES
    opening = {tag[0] for last, tag in usual if tag != OUTSIDE and (last == OUTSIDE or last[1:] != tag[1:])}
    return IOB1 if opening == {"I"} else BIO


def tagged_spans(words: GivenTokens, written: Sequence[str], scheme: Scheme, source: Source) -> list[Span]:
    tags = list(filter(None, map(span_tag, written)))
    if len(tags) < len(written):
        raise UserError(
            "The tag {tag} is not in the BIO, BIOES, BILOU or BMES scheme. Correct it, or use a pos project,"
            " which takes any tags as they are.",
            tag=excerpt(next(tag for tag in written if not span_tag(tag))),
        )
    tokens = Tokens.at(words.starts, words.ends)
    spans = to_spans(tokens, tags, scheme)
    if to_tags(tokens, spans, scheme) != tags:
        source.note(Message("Sequences whose tags were mended, such as an I- that opens a span"))
    return spans


def sentence_spans(words: GivenTokens, tags: Sequence[str], source: Source, task: Task) -> list[Span]:
    """The spans of a sentence that stands alone, in whichever scheme its own tags show."""
    return tagged_spans(words, tags, scheme_of(set(zip((OUTSIDE, *tags), tags, strict=False)), task), source)
