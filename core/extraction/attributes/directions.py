"""The way that a property faces."""

import re

from spanloom.core.extraction.ad import Ad
from spanloom.core.extraction.attributes.statements import Statement, lead

_POINTS = {"dong": "east", "tay": "west", "nam": "south", "bac": "north"}
_INITIALS = {"d": "dong", "t": "tay", "n": "nam", "b": "bac"}
_DOOR, _UNSAID, _BALCONY = range(3)

_WAY = r"""(?P<way> (?:dong|tay)[ -]{0,3}(?:nam|bac) | [dt][nb] | dong | tay | nam | bac ) \b
    (?! [ ](?:tu[ ](?:trach|menh)|sai[ ]gon|ninh|giang|ho\b|anh|tu[ ]liem|nai|dinh|mo\b|da\b|du\b|duc
    |dan\b|thanh[ ]pho) )"""
_FACING = re.compile(
    rf"""(?:huong|cua|ban[ ]?cong|bc|view) (?P<between>(?:[ ](?:nha|dat|cua|chinh|chanh|ban[ ]cong|bc
        |view|la|can[ ]ho|ve|phia|ra[ ]vao)){{0,3}})
    [ :;(-]{{1,4}} (?:chinh[ ]|chanh[ ])? {_WAY}""",
    re.VERBOSE,
)
_OTHER_WORDS = re.compile("hưởng|của|nằm|năm|đóng|đồng|động|bác|bậc|bạc|dòng")
_BALCONY_WORDS = re.compile(
    r"(?:ban ?cong|\bbc|view|logia|lo gia|cua so)\W{0,3}(?:huong|$)|huong (?:ban cong|bc|view)"
)


def direction_of(ad: Ad) -> Statement | None:
    text, claims = ad.bare, []
    for found in _FACING.finditer(text):
        start, end = found.span()
        if _OTHER_WORDS.search(ad.plain, start, end) or text[start - 1 : start].isalpha():
            continue
        words = lead(text, start, 12) + text[start : found.start("way")]
        rank = _BALCONY if _BALCONY_WORDS.search(words) else _DOOR if "cua" in words else _UNSAID
        claims.append((rank, start, Statement(_compass(found["way"]), start, end)))
    return min(claims)[2] if claims else None


def _compass(way: str) -> str:
    """Vietnamese names east or west first, and English last."""
    points = [_INITIALS[letter] for letter in way] if len(way) == 2 else re.findall("dong|tay|nam|bac", way)
    return "-".join(_POINTS[point] for point in reversed(points))
