"""Reading a span as a number, in digits or in Vietnamese or Chinese words."""

import re
from decimal import Decimal

from spanloom.core.extraction.numbers import closed_up, in_digits, number
from spanloom.core.extraction.parsers import Marked, Parsed, Value, one_value
from spanloom.core.setup import Language

_CHINESE_DIGITS = dict(zip("零〇一二两三四五六七八九", (0, 0, 1, 2, 2, 3, 4, 5, 6, 7, 8, 9), strict=True))
_CHINESE_UNITS = {"十": 10, "百": 100, "千": 1000, "万": 10**4, "亿": 10**8}
_CHINESE = re.compile(
    f"(?<![\\d.])[{''.join(_CHINESE_DIGITS)}十][{''.join([*_CHINESE_DIGITS, *_CHINESE_UNITS])}]*"
)
_SCALES = {"nghìn": 10**3, "ngàn": 10**3, "triệu": 10**6, "tỷ": 10**9, "tỉ": 10**9, **_CHINESE_UNITS}
_SCALES |= {"thousand": 10**3, "million": 10**6, "billion": 10**9}
_NUMBER = re.compile(
    rf"((?<![\w.])[-−])?(\d{{1,15}}(?:[.,]\d{{1,15}}){{0,5}})((?: ?(?:{'|'.join(_SCALES)})){{0,2}})( rưỡi)?"
)
_SQUARED = re.compile(r"(?<=m)[23](?!\d)")


def parse(marked: Marked) -> Parsed:
    return one_value(marked, lambda words: read_number(words, marked.language))


def read_number(words: str, language: Language = Language.VIETNAMESE) -> Value | None:
    """A span with two numbers, such as a range or a date, is left unread."""
    words = _SQUARED.sub("", closed_up(words))
    if not re.search(r"\d", words):  # else năm is a year, and 一 part of a word
        words = in_digits(_CHINESE.sub(lambda found: str(_chinese(found[0])), words))
    found = _NUMBER.findall(words)
    if len(found) != 1:
        return None
    minus, digits, scales, half = found[0]
    # Before three digits, Vietnamese ads group with either mark. Elsewhere a lone point is decimal.
    value = number(digits, grouped=not scales if language is Language.VIETNAMESE else "," in digits)
    if value is None:
        return None
    value += Decimal("0.5") if half else 0
    for scale in re.findall("|".join(_SCALES), scales):
        value *= _SCALES[scale]
    value = -value if minus else value
    return int(value) if value == int(value) else float(value)


def _chinese(numeral: str) -> int:
    if not _CHINESE_UNITS.keys() & set(numeral):  # digit by digit, as years are: 二〇一八
        return int("".join(str(_CHINESE_DIGITS[digit]) for digit in numeral[:15]))
    unit = max((sign for sign in numeral if sign in _CHINESE_UNITS), key=_CHINESE_UNITS.__getitem__)
    times, _, rest = numeral.partition(unit)
    scale = _CHINESE_UNITS[unit]
    left = _chinese(rest) if rest else 0
    if len(rest) == 1 and rest in _CHINESE_DIGITS:  # 两万五 is 25,000
        left *= scale // 10
    return (_chinese(times) if times else 1) * scale + left
