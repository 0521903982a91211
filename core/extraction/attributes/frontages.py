"""The width of a plot along its street."""

import re
from collections.abc import Iterator

from spanloom.core.extraction.ad import Ad
from spanloom.core.extraction.attributes.statements import Statement, amount, lead

_NARROWEST = 1.5
_WIDEST_HOUSE, _WIDEST = 20, 500  # `mặt tiền 30m` is the road's, unless the property is land

# 4m5 is 4.5 metres, and 4m2 is 4.2, but 40m2 is an area.
_METRES = r"""(?P<width> [0-9]{1,3}(?:[.,][0-9]{1,3}|[ ][.,][ ][0-9]{1,2}(?=[ ]?[mx*]))(?![0-9])
    | [0-9]m[0-9]{1,2}(?![0-9]) | [0-9][ ]m[ ][13-9](?=[ ](?:[x*,]|dai)) | [0-9]{2}m[013-9](?![0-9])
    | [0-9]{1,3}(?![0-9]|[.,][0-9]) )"""
_OTHER_UNIT = r"""(?![ ]?(?:m[ ]?2(?![0-9.,])(?![ ](?:tang|lau|mat|pn))|(?:tang|tam|lau|t|ty|ti|tr|trieu
    |pn|phong|ngu|cm|km|mm|can|lo|mat|thoang|xe|o[ ]?to|thang|tret|san|p|phut)(?![a-z])|[/%]))"""
_FILLER = r"""(?:[ ](?:rong|khung|lon|hon|gan|toi|den|dep|sieu|cuc|truoc|dat|nha|la|chuan|khoang|hiem
    |tren|ngang|len|be|the)){0,3}[ :=~(.]{0,4}"""
_ACROSS = re.compile(rf"ngang{_FILLER}{_METRES}{_OTHER_UNIT}", re.VERBOSE)
_WIDE = re.compile(
    rf"rong[ :]{{0,3}}{_METRES}(?=[ ]?m?[ ,x*;-]{{1,4}}(?:chieu[ ])?(?:dai|sau)[ :]{{0,3}}[0-9])", re.VERBOSE
)
_FRONT = re.compile(
    rf"m(?<![a-z].)(?:at[ ]tien|t|tien){_FILLER}{_METRES}{_OTHER_UNIT}(?P<unit>[ ]?m(?:et)?(?![a-z]))?",
    re.VERBOSE,
)
_FRONT_LAST = re.compile(rf"(?<![0-9.,]){_METRES}[ ]?m(?:et)?[ ](?:mat[ ](?:tien|duong)|ngang)", re.VERBOSE)
_TIMES = re.compile(
    rf"[x*×❌][ ]{{0,2}}(?:dai[ ])?{_METRES.replace('width', 'length')}(?![ ]?(?:tang|tam|lau|t|ty|tr|pn"
    rf"|cm|mm|san|can|lo|ngu)(?![a-z])|[ )]{{1,2}}[cm]m)",
    re.VERBOSE,
)
_FIRST_SIDE = re.compile(
    rf"(?<![0-9])(?!(?<=[0-9/]m)2|(?<=[0-9/][ ]m[ ])2|(?<=\b[qp])){_METRES}[ ]?(?:m|met)?[ ]{{0,2}}$",
    re.VERBOSE,
)
_NOT_THE_PLOT = re.compile(
    r"\b(?:gach|giuong|nem|tu|cua|kinh|gac|boi|ngu|khach|bep|san|cong|men|lot|lung)(?: (?:rong|lon|truoc"
    r"|sau))?\W{0,3}$"
)
_ROAD = re.compile(r"\b(?:hem|duong|ngo|kiet|hxh)(?: (?:truoc nha|rong|chieu|be|xe hoi))?\W{0,2}$")
_AWAY = re.compile(r"\b(?:cach|ra|sat|gan|toi|den|vao|sau|vo)(?: (?:duong|nha|ra|1 can))?\W{0,2}$")


def frontage_of(ad: Ad, is_land: bool) -> Statement | None:
    for statement in _claims(ad.bare, is_land):
        if _NARROWEST <= float(statement.value) <= _WIDEST:
            return statement
    return None


def _claims(text: str, is_land: bool) -> Iterator[Statement]:
    """The surest first. A width in a title is often rounded, so the measured sides come before it."""
    fronts = [
        _statement(found)
        for found in _FRONT.finditer(text)
        if _is_length(text, found) and not _AWAY.search(lead(text, found.start(), 16))
    ]
    across = [
        _statement(found)
        for pattern in (_ACROSS, _WIDE)
        for found in pattern.finditer(text)
        if not _ROAD.search(lead(text, found.start(), 20))
    ]
    yield from _sides(text, {one.value for one in (*fronts, *across)})
    yield from across
    yield from (one for one in fronts if is_land or float(one.value) <= _WIDEST_HOUSE)
    if is_land:
        for found in _FRONT_LAST.finditer(text):
            if "cach" not in lead(text, found.start()):
                yield _statement(found)


def _sides(text: str, stated: set[object]) -> Iterator[Statement]:
    for times in _TIMES.finditer(text):
        first = _FIRST_SIDE.search(text, max(times.start() - 14, 0), times.start())
        if not first or _NOT_THE_PLOT.search(lead(text, first.start(), 16)):
            continue
        width, length = amount(first["width"]), amount(times["length"])
        if width not in stated and (length in stated or width > 2 * length):
            if width > 30 and length < 10 and length not in stated:  # 45m x 5 is an area and its floors
                continue
            width, length = length, width
        if length >= 2.5:
            yield Statement(width, first.start(), times.end())


def _is_length(text: str, found: re.Match[str]) -> bool:
    """Without a unit, a whole number may be a house number or count something."""
    if found["unit"] or not found["width"].isdigit():
        return True
    following = text[found.end() : found.end() + 2].strip(" ")[:1]
    return int(found["width"]) < 10 and following in ("", ",", ".", "\n", "-", ";")


def _statement(found: re.Match[str]) -> Statement:
    return Statement(amount(found["width"]), *found.span())
