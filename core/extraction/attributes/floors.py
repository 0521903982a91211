"""How many floors a building has. The ground floor counts; a basement, mezzanine or roof terrace does not."""

import re
from collections.abc import Iterator, Sequence

from spanloom.core.extraction.ad import Ad
from spanloom.core.extraction.attributes.counts import Count
from spanloom.core.extraction.attributes.statements import Statement, lead

_HIGHEST = 15  # more is a tower that the property is in or near
_TOTAL, _UPPER_ONLY, _INITIAL, _GROUND_ONLY = range(4)  # kinds of evidence, the best first

_PART = r"[ ,+&.-]{0,4}(?:va[ ])?(?:(?:0?1|mot)[ ]?)?(?:tang[ ])?"
_ON_GROUND = re.compile(
    rf"(?:tri?et|(?<![0-9.,])1[ ]?tr?)(?:{_PART}(?:gac[ ])?(?:lung|gac))?[ ,+&.-]{{0,4}}(?:va[ ]|duc[ ])?$"
)
_GROUND = re.compile(
    rf"tret(?:{_PART}(?:gac[ ])?(?P<loft>lung|gac))?(?:[ ,+&-]{{0,3}}(?:va[ ])?(?P<upper>lau)\b)?"
)
_ONE_FLOOR = re.compile(r"c(?<![a-z].)(?:ap[ ]?(?:4|bon)|(?<=nha[ ]c)4)\b(?![ ]?(?:tang|lau|tam)\b)")
_WHOLE = re.compile(r"(?:nha|cau|trang|kc|\b0?1|mot|duc)\W{0,3}$")
_NOT_BUILT = re.compile(
    r"""\b(?: (?:(?<!nha[ ])duoc|the|phep|tien|hop|de|muon|mua|chuan)[ ](?:phep[ ]|cho[ ]|de[ ])?(?:xay
        |xd|len|nang|lam|cai[ ]tao)
      | (?:xay|xd|dung|len)[ ](?:duoc|dc|toi|den|them|cao[ ]tang) | gpxd | giay[ ]phep
      | (?:cap|cho)[ ]phep | toi[ ]da
      | mat[ ]do | (?:khu|vuc)[ ](?:xay|xd) | xung[ ]quanh | hang[ ]xom | ben[ ]canh
      | doi[ ]dien[ ](?:la[ ])?(?:toa|nha) ) \b
    | \b(?: mong(?:[ ]\w+){0,2} | len | them | moi(?<!nha[ ]moi)(?<!xay[ ]moi)(?=[ ]1) | phep )[ ]$""",
    re.VERBOSE,
)
_SOME_FLOORS = re.compile(
    r" ?(?:ham|lung|thuong|tum|tret|tren(?! (?:dien|dat|nen|duong|pho))|duoi(?! [0-9])|con lai"
    r"|de\b(?! o)|pin|kinh\b(?! d))\b"
)
_FLOOR_NUMBER = re.compile(r"(?<![0-9] )(?<![0-9])(?<!tret )\b(?:tang|lau) (?:[0-9] ?[,+&-] ?){0,5}$")
_HALF = re.compile(r" ruoi\b")
_AFTER_SIZE = re.compile(r"(?:[0-9] ?m ?2?|\bnha|\bxay|\bdep|\bmoi|[0-9]{2}(?= ?[x*]))[ ,x*×/_–-]{0,4}$")
_AS_PRICE = re.compile(r"[0-9]|[ .]{1,2}[yi]\b|(?:[ ,+.-]{0,3})[0-9] ?l| [0-9]{3}\b")
_PRICE_WORD = re.compile(r"\b(?:gia|chi|nhinh|hon|con|chao|tl|duoi|giam|ban|tu|tam)\W{0,3}$")


def floors_of(ad: Ad, counts: Sequence[Count]) -> Statement | None:
    """A total stated in the title may count the mezzanine. It is taken as it is."""
    for _, statement in sorted(_claims(ad.bare, counts), key=lambda claim: (claim[0], claim[1].start)):
        if not _NOT_BUILT.search(lead(ad.bare, statement.start, 45)):
            return statement
    return None


def _claims(text: str, counts: Sequence[Count]) -> Iterator[tuple[int, Statement]]:
    for unit, number, start, end in counts:
        if unit not in ("storey", "upper", "t", "l") or not 1 <= number <= _HIGHEST:
            continue
        before = text[max(start - 30, 0) : start]
        if _SOME_FLOORS.match(text, end) and not (unit == "upper" or number > 2):
            continue
        if _HALF.match(text, end):
            number += 0.5
        if ground := _ON_GROUND.search(before):
            yield _TOTAL, Statement(number + 1, start - len(ground[0]), end)
        elif _FLOOR_NUMBER.search(before):
            continue
        elif unit == "storey":
            yield _TOTAL if number > 1 else _GROUND_ONLY, Statement(number, start, end)
        elif unit == "upper":
            yield _UPPER_ONLY, Statement(number + 1, start, end)
        elif unit == "t" and number > 1 and _is_floors(before, text, end):
            yield _INITIAL, Statement(number, start, end)
    for found in _GROUND.finditer(text):
        if found["upper"]:
            yield _UPPER_ONLY, Statement(2, *found.span())
        elif "lau" in text[found.end() : found.end() + 60]:
            continue
        elif found["loft"] or _WHOLE.search(text[max(found.start() - 9, 0) : found.start()]):
            yield _GROUND_ONLY, Statement(1, *found.span())
    if found_one := _ONE_FLOOR.search(text):
        yield _GROUND_ONLY, Statement(1, *found_one.span())


def _is_floors(before: str, text: str, end: int) -> bool:
    """`5T` is five floors or five tỷ."""
    if _AS_PRICE.match(text, end) or _PRICE_WORD.search(before) or re.search(r"\b[0-9][.,]$", before):
        return False
    return bool(_AFTER_SIZE.search(before) or re.search(r"[0-9x] ?t[yi]\b", text))
