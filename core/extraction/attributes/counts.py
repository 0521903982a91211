"""The numbers in an ad that count something: `3PN`, `hai lầu`, `5 tầng`."""

import re
from typing import NamedTuple

from spanloom.core.extraction.ad import Ad
from spanloom.core.extraction.attributes.statements import amount
from spanloom.core.extraction.numbers import DIGITS
from spanloom.core.extraction.parsers import MOST_RIVALS

BEDROOM = r"(?:ph(?:ong)?|p)[ .]{0,3}ngu|pn(?:gu)?|ngu|bed(?:room)?s?|brs?"
BATHROOM = r"""(?:(?:phong|nha|p)[ .]{0,3})?(?:wcs?|n?vs|ve[ ]sinh|toi?[ ]?ll?ets?|toilette)
    |(?:phong|nha|p)[ .]{0,3}tam|bath(?:room)?s?"""
_OTHER_ROOM = r"""[ .]{0,3}(?:khach|khac|bep|tho|an|tam|giat|phoi|lam|sinh|doc|giai|kho|ve|wc|vs|to
    |toi?let|de|karaoke
    |thay|xong|gym|tap|hop|da|chuc|k|ngu|kinh|kd|cong|gd|hoc|sh|chua|giao|kham)\b"""

_UNIT = rf"""(?: (?P<bedroom>{BEDROOM}) | (?P<bathroom>{BATHROOM}) | (?P<room>phong(?!{_OTHER_ROOM}))
    | (?P<storey>tang|tam) | (?P<upper>lau) | (?P<t>t) | (?P<l>l) | (?P<n>n) ) (?![a-z])"""
_IN_DIGITS = re.compile(
    rf"([0-9](?<![0-9].)[0-9]?(?:(?:[.,]|[ ][.,][ ])5(?=[ ]?[tl]))?)[ ]{{0,2}}{_UNIT}", re.VERBOSE
)
_IN_WORDS = re.compile(rf"[ ](mot|hai|ba|bon)[ ]{_UNIT}", re.VERBOSE)
# The number belongs to what comes before it: Quận 7, m2, cấp 4, 4x15, 3/2.
_TAKEN = re.compile(
    r"(?:\b(?:quan|phuong|cap|thang|nam|(?:duong|hem|ngo) so)|(?<![0-9] )\b[qpf](?: ?\.)?) ?$|[0-9]/$"
    r"|\b[a-df-lo-suvwyz]$"
)
_SQUARE = re.compile(r"[0-9] ?m ?$")
_LOOKALIKES = frozenset(
    ["tặng", "tăng", "tầm", "tâm", "tạm", "tám", "lâu", "phóng", "ngụ", "ngư", "hải", "bà"]
)


class Count(NamedTuple):
    unit: str  # a group of `_UNIT`; `t`, `l` and `n` are initials, which stand for other words too
    number: int | float
    start: int
    end: int


def counts_in(ad: Ad) -> list[Count]:
    text, plain, counts = ad.bare, ad.plain, []
    for found in _IN_DIGITS.finditer(text):
        unit, digits, (start, end) = str(found.lastgroup), found[1], found.span()
        before, word = text[max(start - 8, 0) : start], plain[found.start(unit) : end]
        if word == "tắm":
            unit = "bathroom"
        if _TAKEN.search(before) or (word in _LOOKALIKES and (word != "lâu" or text.startswith(" d", end))):
            continue
        if digits[0] == "2" and _SQUARE.search(before) and (not digits.isdigit() or before[-1] == "m"):
            digits = digits[1:].strip(" .,")  # 40m2,5 tầng
        if digits:
            counts.append(Count(unit, int(digits) if digits.isdigit() else amount(digits), start, end))
    for found in _IN_WORDS.finditer(text):
        unit = str(found.lastgroup)
        if len(unit) > 1 and _LOOKALIKES.isdisjoint(plain[found.start() : found.end()].split()):
            counts.append(Count(unit, DIGITS[found[1]], found.start(1), found.end()))
    return sorted(counts, key=lambda count: count.start)[:MOST_RIVALS]
