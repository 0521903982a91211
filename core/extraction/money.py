"""Reading one amount of money: `2 tỷ 500`, `4,x tỷ`, `5-6tr/tháng`, `1.200.000.000 đ`."""

import re
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto
from functools import lru_cache

from spanloom.core.extraction.numbers import closed_up, in_digits, number, with_thousands_marked
from spanloom.core.extraction.spelling import lenient
from spanloom.core.text.folding import unaccent

THOUSAND, MILLION, BILLION = 10**3, 10**6, 10**9


class Per(Enum):
    WHOLE = auto()
    SQUARE_METRE = auto()
    MONTH = auto()
    OTHER = auto()  # a night, a sào, a metre of frontage


@dataclass(frozen=True, slots=True)
class Amount:
    low: int
    high: int | None = None  # of a range, or where x hides digits
    per: Per = Per.WHOLE
    computed: bool = False  # from a longer period


_UNITS = {
    BILLION: r"t[.!_ ]{0,2}[yi]r?|toi|billion|t",
    MILLION: r"trieu|tr\.?d|tr|cu|million",
    THOUSAND: r"nghin|ngan|k",
}
_UNIT = f"(?:{'|'.join(_UNITS.values())})(?![a-wyz])"
_NUMBER = r"\d{1,15}x*(?:[.,][\dx]{1,12}){0,5}"
_AMOUNT = re.compile(
    rf"(?P<head>{_NUMBER})\.? *(?:(?P<unit>{_UNIT})[. ]*(?:(?P<tail>\d{{1,3}}x*|x+) *(?P<lesser>{_UNIT})?)?)?"
    r"[. ]*(?:vnd|dong|d|₫)?[. ]*"
)
_RANGE = re.compile(r" *(?:[-–~]|\bden\b|\btoi(?= \d.*[a-z])) *(?=\d)")
_PERIOD = lenient(
    r"(?:/|\bmỗi|\b(?:một|1)(?=[ ]?[mtn])) [ ]* (?:(\d+(?:[.,]\d+)?)[ ]*)? (m2|mv|month"
    r"|m(?:ét)?(?:[ ]?(?:vuông|ngang|dài|tới))?|th(?:áng|g)?|năm|quý|ngày|đêm|sào|ha|công"
    r"|số|kwh?|khối|xe|giờ|bộ|cái)\b"
)
_MAY_BE_PERIOD = lenient(r"\s*(?:/|\.[mv]|mỗi|một|1)")
_FOREIGN = re.compile(r"\$|usd|do la|€|eur")


def read_amount(words: str, after: str = "") -> Amount | None:
    """`words` is in plain form. A period such as `/tháng` may also be at the start of what comes `after`."""
    return _read(words, after[:24] if _MAY_BE_PERIOD.match(after) else "")


@lru_cache(4096)  # ads quote the same few thousand amounts
def _read(words: str, after: str) -> Amount | None:
    words = with_thousands_marked(closed_up(words))
    period = _PERIOD.search(words) or _PERIOD.match(
        re.sub(r"^\.(?:m2|m?v)\b", "/m2", closed_up(after).lstrip())
    )
    per, divisor = _per(*period.groups()) if period else (Per.WHOLE, 1)
    bare = unaccent(in_digits(_PERIOD.sub("", words).partition("/")[0]))
    bare = re.sub(r" ?xiu", "x", re.sub(r"^(\d+) ?xiu", r"\1.x", bare))  # 3 xíu tỷ is a little over 3
    bare = re.sub(r"^[^\d$]+", "", re.sub(r" ?ruoi", "5", bare))
    if _FOREIGN.search(bare):
        return None
    sides = [_AMOUNT.fullmatch(side.strip()) for side in _RANGE.split(bare, maxsplit=1)]
    first, last = sides[0], sides[-1]
    if not first or not last:
        return None
    low, high = (_bounds(side, _scale(side["unit"] or last["unit"]), per) for side in (first, last))
    if not low or not high or low[0] > high[1] or high[1] >= 1000 * BILLION or low[0] < THOUSAND:
        return None
    top = round(high[1] / divisor) if high[1] > low[0] else None
    return Amount(round(low[0] / divisor), top, per, divisor != 1)


def _per(count: str | None, unit: str) -> tuple[Per, int]:
    times, unit = int(number(count or "1", True) or 1) or 1, unaccent(unit)
    if unit.startswith("th") or unit in ("month", "nam", "quy"):
        return Per.MONTH, times * {"nam": 12, "quy": 3}.get(unit, 1)
    if unit.startswith("m") and not unit.endswith(("ngang", "dai", "toi")):
        return Per.SQUARE_METRE if times == 1 else Per.WHOLE, 1  # 4 tỷ/77m2 is the price of all 77
    return Per.OTHER, 1


def _scale(unit: str | None) -> int:
    return next((scale for scale, names in _UNITS.items() if unit and re.fullmatch(names, unit)), 1)


def _bounds(found: re.Match[str], scale: int, per: Per) -> tuple[Decimal, Decimal] | None:
    """The least and the most that it can be. They differ where x stands for digits."""
    # 1.080 triệu is over a billion, but as a rent or a rate it is little more than a million.
    grouped = scale < MILLION or (scale == MILLION and per is Per.WHOLE)
    head, tail = _digits(found["head"], grouped), found["tail"]
    if not head:
        return None
    low, high = head[0] * scale, head[1] * scale
    if not tail or low != high or (scale == MILLION and head[0] >= 100 and tail == "1"):  # 620 triệu 1 (căn)
        return low, high
    lesser = _scale(found["lesser"])
    # With no unit of their own, the digits after a unit are its decimals: 5 tỷ 65 is 5.65.
    rest = _digits(tail if found["lesser"] else f"0.{tail}", False)
    if not rest or lesser >= scale:
        return None
    step = lesser if found["lesser"] else scale
    return low + rest[0] * step, low + rest[1] * step


def _digits(written: str, grouped: bool) -> tuple[Decimal, Decimal] | None:
    low, nines = (number(written.replace("x", digit), grouped) for digit in "09")
    if low is None or nines is None:
        return None
    return low, nines + Decimal(1).scaleb(int(nines.as_tuple().exponent)) if "x" in written else low
