"""Joining the place names that rules find into the span of an address."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import regex

from spanloom.core.extraction.places.streets import SURNAMES
from spanloom.core.extraction.spelling import lenient, plain

_UNIT = (
    r"(?:thành phố|thị xã|thị trấn|phường|quận|huyện|tỉnh|xã|đường|phố|(?:tp|tx|tt|[pqhf])(?=[ .]))[ .]{0,2}"
)
_LEADING = lenient(rf"\b{_UNIT}$")
_BETWEEN = lenient(r"[ ]?[-–,.]?[ ]{0,2}")
_NEARBY = lenient(
    r"\b(?:gần|cách|giáp|sát|cạnh|ra|đi|về|sang|qua|lên|vào|đến|tới|nối|chợ|cầu|trường|viện|bay|anh|chị"
    r"|em|mr|ms|lh|hệ)(?:[ ](?:ranh|trung tâm|tt))?\W{0,3}$"
)
_NAME = r"\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+){1,3}\b"
_STREET_AFTER = regex.compile(rf" (?:(?:đường|phố) )?{_NAME}")
_STREET_BEFORE = regex.compile(
    rf"(?r)(?<=[\p{{Ll}}\d:] |HXH |MT )(?:\d[\d/]*[A-Z]? )?(?!(?:Nhà|Bán|Đất|Giá|Mặt|Hẻm"
    rf"|Căn|Gần|Tiền|Sát|Chợ) ){_NAME} ?[-–,] ?$"
)
_SURNAME = re.compile(rf"\b(?:{SURNAMES})[ ](?:(?:văn|thị)[ ])?$", re.VERBOSE)
_EVERYDAY = {"trung tâm", "an ninh", "an cư"}  # wards, but in an ad only after phường or xã
_REACH = 40  # characters


class AddressPart(NamedTuple):
    start: int
    end: int
    rule: int
    telling: bool  # whether it is an address even with nothing around it


def joined(text: str, parts: Sequence[AddressPart]) -> list[AddressPart]:
    """The addresses that these parts make up. They are in order, and may overlap."""
    found: list[AddressPart] = []
    for start, end, rule, telling in parts:
        reached = found[-1].end if found else 0
        written = text[start:end]
        if unit := _LEADING.search(lead := text[max(start - _REACH, min(reached, start)) : start].lower()):
            start -= len(lead) - unit.start()
        elif (surname := _SURNAME.search(lead)) and text[start - len(surname[0])].isupper():
            start, telling = start - len(surname[0]), False  # Đức Thọ is a district, and Lê Đức Thọ a street
        elif plain(written) in _EVERYDAY or (
            written.islower() and not re.search(r"\d", written) and not (found and start - reached <= 3)
        ):
            continue
        if (
            written[-1].isdigit()
            and written[0].lower() in "nhk"
            and (street := _STREET_AFTER.match(text, end))
        ):
            end = street.end()
        if found and (start <= reached or _BETWEEN.fullmatch(text, reached, start)):
            found[-1] = found[-1]._replace(
                end=max(end, reached), telling=found[-1].telling or telling or start >= reached
            )
        else:
            found.append(AddressPart(start, end, rule, telling or bool(unit)))
    addresses, reached = [], 0
    for address in found:
        since = max(address.start - _REACH, reached)
        if address.telling and not _NEARBY.search(plain(text[since : address.start])):
            street = _STREET_BEFORE.search(text, since, address.start)
            addresses.append(address._replace(start=street.start()) if street else address)
            reached = address.end
    return addresses
