"""Reading an ad's area: the land's rather than the floors', and a stated one rather than a product."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from spanloom.core.extraction.ad import Ad, Mention
from spanloom.core.extraction.deals import is_lease, title_end
from spanloom.core.extraction.numbers import closed_up, number, with_thousands_marked
from spanloom.core.extraction.parsers import MOST_RIVALS, Marked, Parsed
from spanloom.core.extraction.spelling import lenient
from spanloom.core.messages import Message
from spanloom.core.text.folding import unaccent
from spanloom.core.text.spans import Span

_NUMBER = r"\d{1,9}(?:[.,]\d{1,6}){0,3}"
_SIDE = rf"({_NUMBER}) ?(m(?:et)?)?(\d{{1,2}})?"
_SIDES = re.compile(rf"\D*?{_SIDE}(?: *[x*×❌] *|\D*\b(?:dai|sau)\b\D*){_SIDE}\D*")
# 4 x 15 = 60m2, which a person or a model may mark as one span
_PRODUCT = re.compile(
    rf".*?\d.*?(?:[x*×❌]|\bdai\b)\D*\d[\d.,m ]*?(?:[=~(]+|(?<=\dm) )\D*({_NUMBER} ?m.*?)\)?"
)
_STATED = re.compile(
    rf"\D*?({_NUMBER})(?: ?m?2? ?([-–~/]|den) ?{_NUMBER})? *(m2?|m\d|mv|m(?:et)?(?: vuong)?|ha"
    rf"|hec[ -]?ta)?( ruoi)?( ?[x*] ?\d.*)?"
)
_LAND = lenient(r"\b(?:đất|sổ(?:[ ]đỏ)?|công nhận|cn|dtcn|dtđ|khuôn viên)\W*$")
_NAMED = lenient(r"\b(?:dt|diện tích|tích|s|tổng)(?:\W+(?:gần|hơn|từ|là|rộng))?\W*$")
_PART = lenient(
    r"""\b(?:sàn|sử dụng|sd|dtsd|dts|xây dựng|xd|dtxd|xây|thổ cư|thổ|odt|ont|tc|sân(?:[ ]\w+){0,2}|vườn
    |ban công|phòng(?:[ ]\w+)?|pn|gác|lửng|tầng (?:trệt|hầm|thượng)|hầm|bếp|gara
    |mỗi (?:tầng|sàn)|thực tế|tim tường|lộ giới|quy hoạch)(?:\W+(?:là|gần|hơn|rộng|khoảng|tới|lên
    |đến))*\W*$"""
)
_WHOLE_AGAIN = lenient(
    r"\b(?:đất|nhà|bán|thuê|full|lô)[ ](?:vườn|thổ(?:[ ]cư)?|phòng(?:[ ]trọ)?|(?:gác )?lửng|gác)\W*$"
    r"|\b(?:sổ\W+thực tế|văn phòng)\W*$"
)
_PART_AFTER = lenient(r"[ ]*(?:sàn|sử dụng|xây dựng|/[ ]?(?:sàn|tầng|phòng))\b(?![ ]*:?[ ]*\d)")
_USABLE = lenient(r"\b(?:sử dụng|sd|dtsd)\W*$")
_ROOM = lenient(r"\bphòng(?:[ ](?:trọ|đẹp|mới|rộng|lớn|từ|studio))?\W*$")
_APARTMENT = lenient(r"\b(?:bán|nhượng)(?:[ ]\w+){0,2}[ ](?:căn hộ|chung cư)\b(?![ ](?:dịch|mini))")
_RESIDENTIAL = lenient(r"[ ]*(?:đất[ ])?(?:thổ|odt)\b")
_ZONED = lenient(r"(?<!full[ ])\bthổ(?:[ ]cư)?\W*$")
_FITTING = lenient(
    r"\b(?:gạch|lát|ốp|granite|ceramic|nệm|đệm|giường|tủ|cửa sổ|hồ bơi|bể bơi|cột)"
    r"(?:[ ](?!dt|diện)[^\W\d]+){0,3}[ :(]*$"
)
_DEVELOPMENT = lenient(
    r"""\b(?:quy mô|qui mô|(?:cả|toàn|tổng|tích|dt)[ ](?:đất[ ])?(?:khu|dự án)|công viên|cây xanh
    |mặt nước|hồ điều hòa|quảng trường)(?:[ ](?:có|rộng|lớn|tổng|diện tích|dt|là|hơn|gần|lên|tới|đến|khoảng
    |dự án|trung tâm|nội khu))*[ :]*$"""
)
_DEVELOPED = lenient(r"\b(?:dự án|căn hộ|chung cư|khu đô thị|kđt|chủ đầu tư|cđt)\b")
_PLOT = lenient(r"\b(?:đất(?![ ]nền)|vườn|rẫy|trại|xưởng|kho)\b")
_LARGEST_HOME = 3000  # m²
_ROUGH = lenient(r"\b(?:gần|hơn|khoảng|tầm|trên|từ|nhỉnh)\W*$|~[ ]*$")


@dataclass(frozen=True, slots=True)
class Area:
    size: Decimal
    computed: bool = False
    ranged: bool = False


class Size(NamedTuple):
    mention: Mention
    area: Area
    part: bool  # a room, a yard, the floors together


@lru_cache(4096)
def read_area(words: str) -> Area | None:
    """A sào or a công is left unread: its size depends on the region."""
    words = with_thousands_marked(unaccent(closed_up(words)))
    if product := _PRODUCT.fullmatch(words):
        words = product[1]
    if sides := _SIDES.fullmatch(words):
        width, depth = _side(*sides.groups()[:3]), _side(*sides.groups()[3:])
        if width and width < 20 and sides[3] == "2" and sides[1].isdigit():
            width += Decimal("0.2")  # in 4m2 x 15m the first 2 is no square's
        floors = sides[2] and not sides[5] and len(sides[4]) == 1 and (width or 0) >= 20  # 45m x 5
        if width and floors:
            return Area(width)
        return Area(width * depth, computed=True) if width and depth else None
    if stated := _STATED.fullmatch(words):
        hectares = (stated[3] or "").startswith("h")
        if stated[5] and not stated[3]:
            return None  # the first of two sides, and the rest cannot be read
        if size := number(stated[1], grouped=not hectares):
            size += Decimal("0.5") if stated[4] else 0
            return Area(size * (10_000 if hectares else 1), ranged=stated[2] not in (None, "/"))
    return None


def sizes_in(ad: Ad, mentions: Sequence[Mention]) -> tuple[list[Size], list[Mention]]:
    """The property's areas, with the two ends of a range as one, and the mentions that cannot be read."""
    found, unread = list[Size](), list[Mention]()
    for mention in mentions[:MOST_RIVALS]:
        area = read_area(mention.words)
        if not area:
            unread.append(mention)
        elif isinstance(mention.mark, Span) or not _is_of_something_else(ad, mention, area):
            part = _is_part(mention) and not _is_living_space(ad, mention)
            joins = found and mention.ends_a_range and not (part or area.computed)
            if joins and 10 * area.size > 11 * found[-1].area.size:
                mention, first, part = found.pop()
                area = replace(first, ranged=True)
            found.append(Size(mention, area, part))
    return found, unread


def parse(marked: Marked) -> Parsed:
    parsed = Parsed()
    found, unread = sizes_in(marked.ad, marked.mentions)
    for mention in unread:
        parsed.unread(mention)
    if not found:
        return parsed
    title = title_end(marked.ad.text) if "\n" in marked.ad.text else 0
    labelled = [one for one in found if not one.part and _naming(one.mention)]
    least = min((one.area.size for one in labelled), default=Decimal("Infinity"))

    def standing(candidate: Size) -> tuple[bool, bool, bool, int, bool, int]:
        mention, area, part = candidate
        borne_out = sum(abs(other.size - area.size) <= area.size / 20 for _, other, _ in found)
        named = _naming(mention)
        # With no name and no square, 50m may well be a distance.
        certain = bool(named) or borne_out > 1 or area.computed or not mention.words.endswith("m")
        # The title gives the figure that the advertiser goes by, unless it adds up the floors.
        titled = mention.mark.start < title and certain and not area.computed
        if titled and area.size < 3 * least / 2 and not _ZONED.search(mention.before):
            named = max(named, 2)
        return not part, certain, not area.computed, named, not _is_rough(mention, area), borne_out

    mention, area, part = max(found, key=standing) if found[1:] else found[0]
    size = round(area.size, 2)
    parsed.values["area_m2"] = int(size) if size == int(size) else float(size), mention
    if part:
        parsed.notes.append(Message("area_m2 is of a part or of the floors: “{text}”", text=mention.written))
    if area.computed:
        parsed.notes.append(
            Message("{column} is computed from “{text}”", column="area_m2", text=mention.written)
        )
    if _is_rough(mention, area):
        parsed.notes.append(Message("{column} is vague: “{text}”", column="area_m2", text=mention.written))
    for other, rival, other_part in found:
        if not other_part and abs(rival.size - area.size) > area.size / (5 if rival.computed else 20):
            parsed.notes.append(
                Message("{column} conflicts with “{text}”", column="area_m2", text=other.written)
            )
    return parsed


def _side(digits: str, metres: str | None, fraction: str | None) -> Decimal | None:
    """`4m5` is 4.5 metres, but in `6x10m2` the 2 is the square's."""
    if metres and fraction and fraction != "2" and digits.isdigit():
        return Decimal(f"{digits}.{fraction}")
    return number(digits, grouped=False)


def _is_of_something_else(ad: Ad, mention: Mention, area: Area) -> bool:
    """Tiles, a bed, a park, or the whole development that a home is in."""
    if area.computed:
        return bool(_FITTING.search(mention.before)) and not mention.words.endswith("m")
    if area.size < _LARGEST_HOME:
        return False
    if _DEVELOPMENT.search(mention.before):
        return True
    title = title_end(ad.plain)
    if _PLOT.search(ad.plain, 0, title):
        return False
    # The title's own figure is the property's, though the ad may go on to name a development nearby.
    in_title = ad.position(mention.mark.start) < title
    return bool(_DEVELOPED.search(ad.plain, 0, title if in_title else len(ad.plain)))


def _is_part(mention: Mention) -> bool:
    led = _PART.search(mention.before) and not _WHOLE_AGAIN.search(mention.before)
    zoned = _RESIDENTIAL.match(mention.after) and not _NAMED.search(mention.before)
    return bool(led or zoned or _PART_AFTER.match(mention.after))


def _is_living_space(ad: Ad, mention: Mention) -> bool:
    """A tenant, or the buyer of an apartment, gets the floor and no land."""
    if _USABLE.search(mention.before):
        return is_lease(ad) or bool(_APARTMENT.search(ad.plain, 0, title_end(ad.plain)))
    return bool(_ROOM.search(mention.before)) and is_lease(ad)


def _naming(mention: Mention) -> int:
    return 2 * bool(_LAND.search(mention.before)) + bool(_NAMED.search(mention.before))


def _is_rough(mention: Mention, area: Area) -> bool:
    return area.ranged or bool(_ROUGH.search(mention.before))
