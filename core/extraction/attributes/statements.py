"""A value that an ad states, and the words around it.

The patterns of this package search `Ad.bare`. They begin with a letter or a set, and only then look behind
for the start of a word, because `re` skips quickly to such a beginning.
"""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from spanloom.core.extraction.parsers import Value

_CLAUSE_END = re.compile(r".*(?:[\n;!|]|[.,] | [-–+] )", re.DOTALL)


class Statement(NamedTuple):
    value: Value
    start: int  # in the forms of the ad
    end: int


def lead(text: str, position: int, reach: int = 40) -> str:
    """The words of the same clause that lead up to a position."""
    start = max(position - reach, 0)
    earlier = _CLAUSE_END.match(text, start, position)
    return text[earlier.end() if earlier else start : position]


def amount(digits: str) -> int | float:
    """`4,5`, `4 . 5` and `4m5` are all 4.5."""
    value = float(".".join(re.findall("[0-9]+", digits)[:2]))
    return int(value) if value.is_integer() else value


def commonest(statements: Sequence[Statement]) -> Statement | None:
    """The first statement of the value that is stated most often."""
    if len(statements) < 3:
        return statements[0] if statements else None
    counts = Counter(one.value for one in statements)
    return max(statements, key=lambda one: counts[one.value])
