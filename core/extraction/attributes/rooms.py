"""Bedrooms and bathrooms: a stated total, or else the sum of a list that goes floor by floor."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from spanloom.core.extraction.ad import Ad
from spanloom.core.extraction.attributes.counts import BATHROOM, BEDROOM, Count
from spanloom.core.extraction.attributes.statements import Statement, commonest, lead

_MOST_ENTRIES = 30
_LONGEST_ENTRY = 200  # characters about one floor
_HEADING = re.compile(
    rf"""[tl](?<![a-z0-9].)
    (?: (?: (?<=t)ang | (?<=l)au | (?<=t) ) (?<![0-9][ ]tang)(?<![0-9][ ]lau)(?<!moi[ ]tang)
    (?<!moi[ ]lau) (?::(?=[ ]?[1-9][,+]))? [ ]?
        (?P<numbers> [1-9] (?: [ ]?(?:[,+&.–-]|va|den|[ ])[ ]?(?:tang[ ]|lau[ ]|t)?[1-9]
                               (?![ ]?(?:{BEDROOM}|{BATHROOM}|phong|p|n|pk|bep|khach)\b) ){{0,7}} )
                               (?![0-9a-z])
      | (?: ret | ung | um | (?<=tang[ ]t)(?:ren|huong) | (?<=l)au(?=[ ]?(?::|co\b|gom)) )
        (?: (?<=tang[ ]tret) | (?<=tang[ ]tren) | (?=[ ]?(?::|co\b|gom|la\b)) ) (?<![0-9][ ]...)
        (?<![0-9][ ]....) )""",
    re.VERBOSE,
)
_ENTRY_END = re.compile(r"\n(?<!:\n)|\btong\b")
_UNCOUNTED = {
    "bedroom": re.compile(r"\b(?:(?:phong|p)[ .]{0,3}ngu|pn|ngu|master)\b", re.VERBOSE),
    "bathroom": re.compile(rf"\b(?:{BATHROOM})\b", re.VERBOSE),
}
_HEADED = {
    "bedroom": re.compile(
        r"phong ngu ?: ?([0-9]{1,2})(?![0-9]| ?(?:m|x|[.,][0-9]|phong [^n]|wc|giuong|may))"
    ),
    "bathroom": re.compile(r"(?:ve sinh|toilet|wc|phong tam) ?: ?([0-9]{1,2})(?![0-9]| ?(?:m|x|[.,][0-9]))"),
}
_EACH = re.compile(r"\bmoi (?:tang|lau|san|phong|can)\b|/ ?(?:tang|lau)")
_EN_SUITE = re.compile(r"khep kin|(?:wc|vs|sinh|toi?let) (?:rieng|trong)|moi phong")
_SOME_BEFORE = re.compile(
    r"\b(?:moi (?:tang|lau|phong)|them|the (?:lam|ngan|cai tao|chia)|cai tao duoc|duoi tret)\b"
)
_SOME_AFTER = re.compile(
    r" ?(?:(?:o |nam )?(?:duoi(?! [0-9])|(?:tang )?tret|tren (?:lau|gac|lung))|/ ?(?:1 )?(?:tang|lau))\b"
)
_TOTAL = re.compile(r"\btong\b")
_BESIDE_ROOMS = re.compile(r"[ ,+-]{0,3}[0-9] ?(?:vs|wc|k)\b")


class _Entry(NamedTuple):
    """What a list says of one floor, or of several that are alike."""

    floors: int
    start: int
    end: int


def rooms_of(
    ad: Ad, counts: Sequence[Count], storeyed: bool, is_home: bool
) -> tuple[Statement | None, Statement | None]:
    """Bedrooms and bathrooms. Unless the property is `storeyed`, `tầng 5` only says where it is."""
    text = ad.bare
    entries = _entries(text) if storeyed else []
    bedrooms, bathrooms = (
        _total(text, counts, entries, unit) or _headed(text, unit) or _sum(text, counts, entries, unit)
        for unit in ("bedroom", "bathroom")
    )
    if is_home and not bedrooms:
        bedrooms = _unnamed(text, counts, entries)
    return bedrooms, bathrooms


def _entries(text: str) -> list[_Entry]:
    headings = list(islice(_HEADING.finditer(text), _MOST_ENTRIES))
    entries = []
    for heading, following in zip(headings, [*headings[1:], None], strict=False):
        end = min(following.start() if following else len(text), heading.end() + _LONGEST_ENTRY)
        if stop := _ENTRY_END.search(text, heading.end(), end):
            end = stop.start()
        numbers = [int(digit) for digit in re.findall("[1-9]", heading["numbers"] or "1")]
        is_range = len(numbers) == 2 and re.search("[-–]|den", heading[0])
        floors = max(numbers[1] - numbers[0] + 1, 1) if is_range else len(numbers)
        entries.append(_Entry(floors, heading.end(), end))
    return entries


def _total(text: str, counts: Sequence[Count], entries: Sequence[_Entry], unit: str) -> Statement | None:
    totals = []
    for kind, number, start, end in counts:
        if kind != unit or not number or any(entry.start - 1 <= start < entry.end for entry in entries):
            continue
        before = lead(text, start, 30)
        if _TOTAL.search(before) and not _SOME_BEFORE.search(before):
            return Statement(number, start, end)
        if not _SOME_BEFORE.search(before) and not (number < 3 and _SOME_AFTER.match(text, end)):
            totals.append(Statement(number, start, end))
    return commonest(totals)


def _headed(text: str, unit: str) -> Statement | None:
    """`Số phòng ngủ: 3`"""
    found = _HEADED[unit].search(text) if ":" in text else None
    return Statement(int(found[1]), *found.span()) if found and int(found[1]) else None


def _sum(text: str, counts: Sequence[Count], entries: Sequence[_Entry], unit: str) -> Statement | None:
    if sum(entry.floors for entry in entries) < 2:
        return None
    total, filled = 0, []
    for entry in entries:
        rooms = _on_floor(text, counts, entry, unit)
        if unit == "bathroom" and rooms < 2 and _EN_SUITE.search(text, entry.start, entry.end):
            rooms = max(rooms, _on_floor(text, counts, entry, "bedroom"))
        if rooms:
            # `Tầng 2, 3: 2 ngủ` is two on each floor, but `Tầng 2, 3: 4 ngủ` is four in all.
            in_all = (
                rooms > 2 and rooms % entry.floors == 0 and not _EACH.search(text, entry.start, entry.end)
            )
            total += rooms if in_all else rooms * entry.floors
            filled.append(entry)
    return Statement(total, filled[0].start, filled[-1].end) if filled else None


def _on_floor(text: str, counts: Sequence[Count], entry: _Entry, unit: str) -> int:
    inside = [count for count in counts if entry.start <= count.start < entry.end]
    for units in ((unit,), ("room", "n") if unit == "bedroom" else ()):
        if numbers := [int(count.number) for count in inside if count.unit in units]:
            return sum(numbers) if set(numbers) == {1} else max(numbers)
    return 1 if _UNCOUNTED[unit].search(text, entry.start, entry.end) else 0


def _unnamed(text: str, counts: Sequence[Count], entries: Sequence[_Entry]) -> Statement | None:
    """`4 phòng` and `3N2VS` count bedrooms without saying so."""
    plain = [one for one in counts if one.unit == "room" and one.number > 1]
    short = [one for one in counts if one.unit == "n" and _BESIDE_ROOMS.match(text, one.end)]
    return _total(text, short, entries, "n") or _total(text, plain, entries, "room")
