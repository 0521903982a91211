"""Reading an ad's area: the land's rather than the floors', and a stated one rather than a product."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal

from spanloom.core.extraction.ad import Mention
from spanloom.core.extraction.numbers import closed_up, number
from spanloom.core.extraction.parsers import MOST_RIVALS, Marked, Parsed
from spanloom.core.extraction.spelling import lenient
from spanloom.core.messages import Message
from spanloom.core.text.folding import unaccent

_NUMBER = r"\d{1,9}(?:[.,]\d{1,6}){0,3}"
_SIDE = rf"({_NUMBER}) ?(m(?:et)?)?(\d{{1,2}})?"
_SIDES = re.compile(rf"\D*?{_SIDE}(?: *[x*×❌] *|\D*\b(?:dai|sau)\b\D*){_SIDE}\D*")
_STATED = re.compile(
    rf"\D*?({_NUMBER})(?: ?m?2? ?([-–~/]|den) ?{_NUMBER})? *(m2?|m\d|mv|m(?:et)?(?: vuong)?|ha"
    rf"|hec[ -]?ta)?(?: ?[x*] ?\d.*)?"
)
_LAND = lenient(r"\b(?:đất|sổ(?:[ ]đỏ)?|công nhận|cn|dtcn|dtđ|khuôn viên)\W*$")
_NAMED = lenient(r"\b(?:dt|diện tích|tích|s)(?:\W+(?:gần|hơn|từ|là|rộng))?\W*$")
_PART = lenient(
    r"""\b(?:sàn|sử dụng|sd|dtsd|dts|xây dựng|xd|dtxd|xây|thổ cư|thổ|odt|ont|tc|sân(?:[ ]\w+){0,2}|vườn
    |ban công|phòng(?:[ ]\w+)?|pn|gác|lửng
    |mỗi (?:tầng|sàn)|thực tế|tim tường|lộ giới|quy hoạch)(?:\W+(?:là|gần|hơn|rộng|khoảng|tới|lên
    |đến))*\W*$"""
)
_WHOLE_AGAIN = lenient(
    r"\b(?:đất|nhà|bán|thuê|full|lô)[ ](?:vườn|thổ cư|phòng(?:[ ]trọ)?)\W*$|\bsổ\W+thực tế\W*$"
)
_PART_AFTER = lenient(r"[ ]*(?:sàn|sử dụng|xây dựng|/[ ]?(?:sàn|tầng|phòng))\b(?![ ]*:?[ ]*\d)")
_RESIDENTIAL = lenient(r"[ ]*(?:đất[ ])?(?:thổ|odt)\b")
_ROUGH = lenient(r"\b(?:gần|hơn|khoảng|tầm|trên|từ|nhỉnh)\W*$|~[ ]*$")


@dataclass(frozen=True, slots=True)
class Area:
    size: Decimal
    computed: bool = False
    ranged: bool = False


def read_area(words: str) -> Area | None:
    """A sào or a công is left unread: its size depends on the region."""
    words = unaccent(closed_up(words))
    if sides := _SIDES.fullmatch(words):
        width, depth = _side(*sides.groups()[:3]), _side(*sides.groups()[3:])
        floors = sides[2] and not sides[5] and len(sides[4]) == 1 and (width or 0) >= 20  # 45m x 5
        if width and floors:
            return Area(width)
        return Area(width * depth, computed=True) if width and depth else None
    if stated := _STATED.fullmatch(words):
        hectares = (stated[3] or "").startswith("h")
        if size := number(stated[1], grouped=not hectares):
            return Area(size * (10_000 if hectares else 1), ranged=stated[2] not in (None, "/"))
    return None


def parse(marked: Marked) -> Parsed:
    parsed, found = Parsed(), list[tuple[Mention, Area, bool]]()
    for mention in marked.mentions[:MOST_RIVALS]:
        if area := read_area(mention.words):
            part = _is_part(mention)
            if (
                found
                and mention.ends_a_range
                and not (part or area.computed)
                and 10 * area.size > 11 * found[-1][1].size
            ):
                mention, first, part = found.pop()
                area = replace(first, ranged=True)
            found.append((mention, area, part))
        else:
            parsed.unread(mention)
    if not found:
        return parsed

    def standing(candidate: tuple[Mention, Area, bool]) -> tuple[bool, bool, int, bool, int]:
        mention, area, part = candidate
        borne_out = sum(abs(other.size - area.size) <= area.size / 20 for _, other, _ in found)
        named = 2 * bool(_LAND.search(mention.before)) + bool(_NAMED.search(mention.before))
        return not part, not area.computed, named, not _is_rough(mention, area), borne_out

    mention, area, part = max(found, key=standing)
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


def _is_part(mention: Mention) -> bool:
    led = _PART.search(mention.before) and not _WHOLE_AGAIN.search(mention.before)
    zoned = _RESIDENTIAL.match(mention.after) and not _NAMED.search(mention.before)
    return bool(led or zoned or _PART_AFTER.match(mention.after))


def _is_rough(mention: Mention, area: Area) -> bool:
    return area.ranged or bool(_ROUGH.search(mention.before))
