"""Finding where a project's dictionaries and patterns match."""

import math
import re
import time
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple, TypeVar

import numpy as np
import regex
from ahocorasick_rs import AhoCorasick, Implementation

from spanloom.core.extraction.aligned import Aligned, Form
from spanloom.core.extraction.spelling import plain, tidy, tone_placings
from spanloom.core.messages import UserError
from spanloom.core.setup import Rule, RuleKind
from spanloom.core.text.folding import unaccent
from spanloom.core.text.spans import Span
from spanloom.core.text.tokens import tokenize, trim

# A pattern's allowance of processor time. An ordinary one needs a hundredth of it.
_SECONDS, _SECONDS_A_CHARACTER = 0.5, 1e-5
_MOST_REPEATS = 100_000  # `regex` unrolls counted repeats as it compiles, where no time-out applies

_TIDY, _PLAIN = Form(tidy), Form(plain)
_ACCENTED = re.compile("[À-ỹ]")


_Found = TypeVar("_Found")


class Runaway(UserError):
    """A pattern took too long over some text."""


class RuleMatch(NamedTuple):
    start: int
    end: int
    rule: int  # its position among the rules


def entries(body: str) -> list[str]:
    """A dictionary's entries: its lines, without blank ones."""
    return [entry for line in body.splitlines() if (entry := " ".join(line.split()))]


def title(rule: Rule) -> str:
    """What a message calls a rule."""
    first, _, rest = rule.body.strip().partition("\n")
    return rule.name or (f"{first[:40]}…" if rest or first[40:] else first)


@lru_cache(256)
def compile_pattern(rule: Rule) -> regex.Pattern[str]:
    # The text is matched in NFKC, so a full-width bracket in the pattern is a literal, narrow one.
    pattern = re.sub(
        r"\\?([^\0-\x7f])",
        lambda one: regex.escape(tidy(one[1])),
        unicodedata.normalize("NFC", rule.body.strip("\r\n")),
    )
    counts = re.findall(r"(\)?)\{(\d{1,12})", pattern)
    nested = math.prod(max(int(count), 1) for bracket, count in counts if bracket)
    if nested * max((int(count) for bracket, count in counts if not bracket), default=1) > _MOST_REPEATS:
        raise UserError(
            "The pattern “{name}” repeats too many times. Use + or a smaller count.", name=title(rule)
        )
    try:
        return regex.compile(pattern, regex.MULTILINE)
    except (regex.error, RecursionError, OverflowError, ValueError, KeyError) as error:
        raise UserError(
            "The pattern “{name}” is not a regular expression: {cause}.", name=title(rule), cause=str(error)
        ) from None


class Matcher:
    """No match holds a line break, so many texts can be matched at once, joined by line breaks."""

    def __init__(self, rules: Sequence[Rule]) -> None:
        self.rules = rules
        self._patterns = {
            index: compile_pattern(rule) for index, rule in enumerate(rules) if rule.kind is RuleKind.PATTERN
        }
        self._owners: dict[str, list[tuple[int, bool]]] = {}  # key -> (rule, whether it lost its accents)
        for index, rule in enumerate(rules):
            if rule.kind is RuleKind.WORDS:
                folded = "\n".join(entries(plain(rule.body)))
                keys = {key for form in {folded, *tone_placings(folded)} for key in form.splitlines()}
                for key in keys | set(unaccent(folded).splitlines() if _ACCENTED.search(folded) else ()):
                    self._owners.setdefault(key, []).append((index, key not in keys))
        self._owners.pop("", None)
        self._keys = list(self._owners)
        self._automaton = AhoCorasick(
            self._keys, store_patterns=False, implementation=Implementation.ContiguousNFA
        )

    def find(self, text: str) -> list[Span]:
        """Every match, in order. They may overlap."""
        labels = [rule.label for rule in self.rules]
        found = dict.fromkeys((start, end, labels[rule]) for start, end, rule in self.matches(text))
        return [Span(*one) for one in found]

    @lru_cache(maxsize=4)  # noqa: B019 (the rules' suggestions and the CRF's features ask about the same text)
    def matches(self, text: str) -> list[RuleMatch]:
        found: list[RuleMatch] = []
        if self._keys:
            form = _PLAIN.align(text).single_spaced()
            found += _restored(form, list(self._words(form.text)))
        if self._patterns:
            form = _TIDY.align(text)
            tidied = form.text
            found += _restored(form, [one for rule in self._patterns for one in self._pattern(rule, tidied)])
        return sorted(found)

    def _words(self, text: str) -> Iterator[tuple[int, int, int]]:
        hits = self._automaton.find_matches_as_indexes(text, overlapping=True)
        tokens, opens, closes = tokenize(text), bytearray(len(text) + 1), bytearray(len(text) + 1)
        np.frombuffer(opens, bool)[tokens.starts] = np.frombuffer(closes, bool)[tokens.ends] = True
        line_end, accented = -1, False
        for key, start, end in hits:
            if opens[start] and closes[end]:
                for rule, bare in self._owners[self._keys[key]]:
                    # "nha" stands for "nhà" only in a line that was typed without any accents.
                    if bare and end > line_end:
                        line_start, line_end = _line(text, start, end)
                        accented = bool(_ACCENTED.search(text, line_start, line_end))
                    if not (bare and accented):
                        yield start, end, rule

    def _pattern(self, rule: int, text: str) -> list[tuple[int, int, int]]:
        pattern, allowance = self._patterns[rule], _SECONDS + _SECONDS_A_CHARACTER * len(text)
        spans = in_time(self.rules[rule], allowance, partial(_within_lines, pattern, text))
        trimmed = (trim(text, *span) for span in spans)
        return [(start, end, rule) for start, end in trimmed if start < end]


def _within_lines(pattern: regex.Pattern[str], text: str, timeout: float) -> list[tuple[int, int]]:
    deadline = time.thread_time() + 10 * timeout  # for one that is slow in many places, not in one
    spans, position = list[tuple[int, int]](), 0
    while position < len(text):
        found = pattern.finditer(text, position, timeout=timeout)
        position = len(text)
        for match in found:
            if "\n" in match[0]:  # then match what is left of its first line alone
                line_end = text.index("\n", match.start())
                spans += [
                    one.span() for one in pattern.finditer(text, match.start(), line_end, timeout=timeout)
                ]
                position = line_end + 1
                break
            spans.append(match.span())
        if time.thread_time() > deadline:
            raise TimeoutError
    return spans


def in_time(rule: Rule, allowance: float, search: Callable[..., _Found]) -> _Found:
    """What `search(timeout=…)` finds, unless it takes more than `allowance` seconds of this thread's time.

    `regex` counts the time of the whole process, so its time-out also comes when other threads are busy.
    """
    timeout = allowance
    while True:
        began = time.thread_time()
        try:
            return search(timeout=timeout)
        except TimeoutError:
            if time.thread_time() - began > allowance * 0.9:  # the two clocks never quite agree
                raise runaway(rule) from None
            timeout *= 2
        except MemoryError:
            raise runaway(rule) from None


@lru_cache(maxsize=2)
def matcher_of(rules: tuple[Rule, ...]) -> Matcher:
    return Matcher(rules)


def runaway(rule: Rule) -> Runaway:
    return Runaway(
        "The pattern “{name}” of the label {label} ran too long and was stopped. Edit it under "
        "Rules: the usual cause is a repeat inside a repeat, such as (a+)+.",
        name=title(rule),
        label=rule.label,
    )


def _line(text: str, start: int, end: int) -> tuple[int, int]:
    stop = text.find("\n", end)
    return text.rfind("\n", 0, start) + 1, len(text) if stop < 0 else stop


def _restored(form: Aligned, found: list[tuple[int, int, int]]) -> Iterator[RuleMatch]:
    starts, ends, rules = np.array(found, np.int64).reshape(-1, 3).T
    return map(RuleMatch, form.starts[starts].tolist(), form.ends[ends - 1].tolist(), rules.tolist())
