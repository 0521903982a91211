"""Streets that go by a number or a date: Quốc lộ 1A, Đường số 7, 3 Tháng 2."""

import re
from collections.abc import Iterator

from spanloom.core.extraction.ad import Ad
from spanloom.core.extraction.places.names import Name

NO_MEASURE = r"""(?! [\w/%] | [.,]\d | [ ]?[.,][ ]?\d{1,2}[ ]?m\b | [ ]?-[ ]?\d+[ ]?m
    | [ ](?:m|met|m2|km|ty|ti|tr|lan|xe|o[ ]?to|x|chieu|sec|xec|xet|thang|phut|nam)\b )"""
"""What must not follow a street's number in `Ad.bare`: `đường 7 m` is a width."""

NUMBERED = re.compile(
    rf"""\b(?=[qthdc3l]) (?:
      (?: (?:duong[ ])?
          (?: (?P<national> quoc[ ]lo | ql )
            | (?P<provincial> tinh[ ]lo | tl(?=\.?\d) | (?<=mt[ ])tl | (?<=tien[ ])tl )
            | (?P<rural> huong[ ]lo | hl(?=\d) )
            | (?P<sectors> lien[ ]khu )
            | (?P<road> duong[ ]tinh | dt(?=[ .-]?[6-9]\d\d) ) ) [ .-]{{0,2}}
        | (?P<street> duong[ ]so[ ]? | ds[ ]?(?=\d) | duong[ ](?!\d+[ ]?/|\d+[ ]thang) ) )
      (?P<number> (?: [a-z]{{1,3}} | (?:d[xhab]?t?|t[alxt]|n|tch)[ -] )? \d{{1,3}}
        (?: [a-ln-z] | [ ][a-ek](?=[ ]?[^\w ]|$|[ ]\w\w) )? (?(sectors)(?:[ ]?-[ ]?\d\d?){{0,2}}) )
    | (?: duong[ ] | (?=3/2|30/4|3[ ]thang[ ]2|30[ ]thang[ ]4) )
      (?P<day>\d\d?) (?: [ ]?/[ ]? | [ ]thang[ ] ) (?P<month>0?[1-9]|1[012])
    | (?P<august> cmt[ ]?8 | cach[ ]mang[ ]thang[ ]8 ) ) {NO_MEASURE}""",
    re.VERBOSE,
)
_KINDS = {
    "national": "Quốc lộ",
    "provincial": "Tỉnh lộ",
    "rural": "Hương lộ",
    "sectors": "Liên khu",
    "road": "Đường tỉnh",
    "street": "Đường số",
}


def numbered_streets(ad: Ad) -> Iterator[Name]:
    for found in NUMBERED.finditer(ad.bare):
        written = ad.plain[found.start() : found.end()]
        if found["august"]:
            title = "Cách Mạng Tháng Tám"
        elif found["day"]:
            title = f"{int(found['day'])} Tháng {int(found['month'])}"
        else:
            kind, number = (
                next(_KINDS[one] for one in _KINDS if found[one]),
                re.sub(r" |(?<=[a-z])-", "", found["number"]).upper(),
            )
            if written.startswith(("dt", "dương", "đương")) and not ad.bare.endswith(
                ("duong ", "tien "), 0, found.start()
            ):
                continue  # an area, or the end of Bình Dương
            title = f"{kind} {number.lstrip('0')}" if number[0].isdigit() else f"Đường {number}"
        yield Name(*found.span(), title.lower(), title=title, street=1.5)
