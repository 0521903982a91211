"""Numbers as Vietnamese advertisers write them, with either mark for decimals and for thousands."""

import re
from decimal import Decimal

from spanloom.core.extraction.spelling import lenient
from spanloom.core.text.folding import unaccent

DIGITS = {
    "khong": 0,
    "mot": 1,
    "hai": 2,
    "ba": 3,
    "bon": 4,
    "tu": 4,
    "nam": 5,
    "lam": 5,
    "sau": 6,
    "bay": 7,
    "tam": 8,
    "chin": 9,
}

_WORD = "một|mốt|hai|ba|bốn|tư|năm|lăm|sáu|bảy|tám|chín|mười|mươi|trăm|linh|lẻ"
_SPELLED = lenient(rf"(?<![/\w]) (?<!/[ ]) (?:\d[ ](?=trăm))? (?:{_WORD}) (?:[ ](?:{_WORD}))* \b")
_SPACED_MARK = re.compile(r"(?<=\d) ?([.,]) ?(?=[\dx])")
_SPACED_SQUARE = re.compile(r"(?<=m) ?\^? ?2(?!\d)")
_SPACED_THOUSANDS = re.compile(r"^\d{1,3}(?: \d{3})+(?!\d)")


def closed_up(words: str) -> str:
    """`2 , 7` as `2,7`, and `m 2` as `m2`: some sources put spaces between all tokens."""
    return _SPACED_SQUARE.sub("2", _SPACED_MARK.sub(r"\1", words))


def with_thousands_marked(words: str) -> str:
    """`7 500 000` as `7.500.000`."""
    return _SPACED_THOUSANDS.sub(lambda found: found[0].replace(" ", "."), words)


def in_digits(words: str) -> str:
    return _SPELLED.sub(lambda found: str(_spelled(unaccent(found[0]).split())), words)


def number(digits: str, grouped: bool) -> Decimal | None:
    """`grouped` says whether a lone mark before three digits parts thousands, as in `1.200`."""
    first, *rest = re.split("[.,]", digits)
    marks = re.findall("[.,]", digits)
    whole = all(len(group) == 3 for group in rest) and len(set(marks)) == 1 and first != "0"
    if not rest or (whole and (grouped or len(rest) > 1)):
        return Decimal("".join([first, *rest]))
    if all(len(group) == 3 for group in rest[:-1]) and marks[-1] not in marks[:-1]:
        return Decimal(f"{first}{''.join(rest[:-1])}.{rest[-1]}")
    return None


def _spelled(words: list[str]) -> int:
    total = digit = 0
    for word in words:
        if word == "tram":
            total, digit = total + 100 * max(digit, 1), 0
        elif word == "muoi":
            total, digit = total + 10 * max(digit, 1), 0
        elif word not in ("linh", "le"):
            digit = 10 * digit + (int(word) if word.isdigit() else DIGITS[word])
    return total + digit * (10 if words[-2:-1] == ["tram"] and digit < 10 else 1)  # hai trăm tư is 240
