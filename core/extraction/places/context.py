"""What the words before a name say about it: its kind of unit, and whether the property is there."""

import re
from enum import Enum, auto

from spanloom.core.extraction.ad import Ad
from spanloom.core.text.folding import unaccent


class Bearing(Enum):
    PLAIN = auto()
    STATED = auto()  # tại, địa chỉ
    LANDMARK = auto()  # the property is at a market or a school that is called after it
    NEAR_LANDMARK = auto()
    NEARBY = auto()
    LOOSE = auto()  # a word for nearness comes earlier in the clause, and may be about something else
    PERSON = auto()


def vocabulary(words: str) -> frozenset[str]:
    """Words parted by commas, as they are written with accents and without."""
    listed = [word.strip() for word in words.split(",")]
    return frozenset(listed) | frozenset(map(unaccent, listed))


_RELATIONS = {
    word: bearing
    for bearing, words in {
        Bearing.PLAIN: """bán, nhà, đất, hộ, thuê, phòng, hẻm, ngõ, hxh, tỷ, lô, căn, căn hộ, đánh giá,
            bàn giao, thiết kế, sang trọng, sang nhượng, sang tên, sang gấp, thị trường, bán liền kề,
            nhà liền kề, căn liền kề, lô liền kề, thông rộng, thông thoáng, thông tin, lối đi, ra vào,
            hẻm thông, ngõ thông, đường thông, tô vào, hơi vào, oto vào, tải vào, dọn vào""",
        Bearing.STATED: "tại, ở, thuộc, địa chỉ, đc, vị trí, tọa lạc, toạ lạc, nằm, nằm trên",
        Bearing.NEARBY: """gần, cách, giáp, sát, cạnh, kế, lân cận, kế cận, ra, đi, về, sang, qua, lên,
            vào, vô, đến, tới, nối, thông, chuyển, phút, view, đối diện, liền kề, ranh, ven, giữa,
            xuống, quanh, giao, cắt, song song, các quận, các tuyến, km""",
    }.items()
    for word in vocabulary(words)
}
_LAST_WORDS = {phrase.split()[-1] for phrase in _RELATIONS}
_LANDMARKS = vocabulary(
    """chợ, cầu, trường, viện, bv, bay, học, đh, thpt, thcs, viên, cv, kcn, nghiệp, kcx, xuất, ga, xe,
    xoay, xăng, etown, thờ, chùa, sông, hồ, biển, aeon, mall, vincom, lotte, mart, emart, coopmart,
    ubnd, ủy ban, uỷ ban, cảng, tốc, vịnh, ngã tư, ngã ba, ngã 4, ngã 3, công an, siêu thị, vành đai"""
)
_PEOPLE = vocabulary(
    "anh, chị, em, mr, ms, mrs, lh, liên hệ, gặp, tư vấn, zalo, gọi, cô, chú, ông, bà, công ty, cty"
)
_LAST_CLAUSE = re.compile(r"[^\n,;.!|()–•+*-]*")  # matched on the reversed text
_WORD = re.compile(r"[^\W_]+")
_ROUGHLY = re.compile(r"g[ầa]n \d")  # gần 100m2
_BEARINGS = vocabulary("tâm, các, và, vực, phút, km, với, hoặc, hay")  # gần trung tâm, đi các khu vực
_REACH = 48  # characters
_CLAUSE = 7  # words
_SHORTEST_BODY = 150  # characters
_CONTACT = re.compile(r"lien he|hotline|lh\b|cong ty (?:co phan|cp|tnhh|bds|dia oc)")
_AGENT = re.compile(
    r"""(?: dia[ ]chi[ ](?:van[ ]phong|vp|cong[ ]ty|cty|lien[ ]he) | vpgd | tru[ ]so(?:[ ]chinh)?[ ]?:
    | van[ ]phong (?: [ ](?:giao[ ]dich|moi[ ]gioi|nha[ ]dat|bds|ben[ ]em|chung[ ]toi|cua[ ]em) )
    | (?:\n\W{0,4}|\.[ ]) (?:van[ ]phong|v/?p) (?:[ ]cong[ ]ty|[ ]cty)? [ ]? (?: : | tai | o[ ] )
    | (?:lien[ ]he|lh|ghe|den) :?[ ] (?:van[ ]phong|vp|cong[ ]ty) | nhan[ ]k[yi][ ]g[uo]i
    | chuyen[ ](?:vien[ ]tu[ ]van|mua[ ]ban|ban[ ]nha|nha[ ](?:pho|dat)|bds|bat[ ]dong|moi[ ]gioi|khu[ ]vuc) )
    [^\n]{0,160}""",
    re.VERBOSE,
)


def words_before(ad: Ad, start: int) -> list[str]:
    """The last words of the clause that leads up to a position."""
    backwards = ad.plain[max(start - _REACH, 0) : start][::-1]
    clause = _LAST_CLAUSE.match(backwards)
    return _WORD.findall(clause[0][::-1])[-_CLAUSE:] if clause else []


def bearing(words: list[str]) -> Bearing:
    """The nearest word that says anything decides."""
    if not words:
        return Bearing.PLAIN
    last = {words[-1], " ".join(words[-2:])}
    if last & _LANDMARKS and " ".join(words[-2:]) not in _RELATIONS:
        at_it = "ngay" in words[-3:] or _nearest(words[:-1]) is Bearing.STATED
        return Bearing.LANDMARK if at_it else Bearing.NEAR_LANDMARK
    if last & _PEOPLE and " ".join(words[-2:]) not in _RELATIONS:
        return Bearing.PERSON
    return _nearest(words)


def _nearest(words: list[str]) -> Bearing:
    for at in range(len(words), 0, -1):
        if words[at - 1] not in _LAST_WORDS:
            continue
        phrases = (" ".join(words[max(at - size, 0) : at]) for size in (3, 2, 1))
        found = next((_RELATIONS[phrase] for phrase in phrases if phrase in _RELATIONS), None)
        if found is not Bearing.NEARBY:
            if found:
                return found
        elif not _ROUGHLY.match(" ".join(words[at - 1 : at + 1])):
            between = words[at:]
            return Bearing.LOOSE if len(between) > 2 and _BEARINGS.isdisjoint(between) else found
    return Bearing.PLAIN


def signature_start(ad: Ad) -> int:
    """Where the closing lines begin that say whom to call."""
    found = _CONTACT.search(ad.bare, max(len(ad.bare) // 2, _SHORTEST_BODY))
    return found.start() if found else len(ad.bare)


def agents_parts(ad: Ad) -> list[tuple[int, int]]:
    """Where the ad gives its agent's office, or the areas that the agent works in."""
    return [found.span() for found in _AGENT.finditer(ad.bare) if found.start()]
