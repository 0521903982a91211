"""Finding streets, most of which no list has: by the words around them, or as a person's name."""

import re
from bisect import bisect_left
from dataclasses import replace

from spanloom.core.extraction.ad import Ad
from spanloom.core.extraction.places.context import vocabulary
from spanloom.core.extraction.places.gazetteer import Level
from spanloom.core.extraction.places.names import MOST_NAMES, Name, is_everyday, spelling_of, unit_before
from spanloom.core.extraction.places.numbered_streets import NO_MEASURE, NUMBERED, numbered_streets


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_NUMBER = r"\d{1,4}[a-z]?(?:[ ]?/[ ]?\d{1,4}[a-z]?){0,4}"
_CUE = re.compile(
    rf"""(?<![^\W\d])(?=[đdpmhnksx\d])
      (?: (?P<sure>[đd][ưu][ờo]ng(?:[ ](?:nhựa|lớn|chính))?[ ]?:?|đ\.|đại[ ]lộ)
      | (?<!th[àa]nh[ ])(?<!khu[ ])ph[ốo](?:[ ]tây(?![ ](?:sơn|hồ|mỗ|tựu|trà|kết)))?
      | m[ặa]t[ ]ti[ềe]n | mt(?:kd)? | hx[ht] | h[ẻe]m[ ]xe[ ](?:hơi|tải)
      | (?P<lane>(?:ng[õo]|ng[áa]ch|h[ẻe]m|ki[ệe]t|s[ốo])[ ](?:s[ốo][ ])?{_NUMBER}(?<!m)(?![ ]m\b)
        | (?<!\d)\d{{1,4}}[a-z]?/{_NUMBER} | (?:(?<=tại[ ])|(?<=chỉ:[ ])){_NUMBER}(?<!m) )
      | [sx][ẹe][ct] | (?:ngõ|h[ẻe]m|kiệt|hx[ht])(?:[ ]\d\d?(?:[.,]\d)?[ ]?m)? ) [ ]{{1,2}} (?=[^\W\d_])""",
    re.VERBOSE,
)
SURNAMES = """nguyễn|nguyen|trần|tran|lê|phạm|pham|huỳnh|huynh|hoàng|phan|vũ|võ|đặng|bùi|đỗ|ngô
    |dương|lý|trịnh|đinh|trương|lương|đoàn|đào|tôn|tô|hồ|lưu|phùng|tạ|vương|mạc|kha|quách"""
_PERSON = re.compile(rf"\b(?:{SURNAMES})[ ](?=[^\W\d_])", re.VERBOSE)
_ONLY_SURNAMES = ("nguyen ", "huynh ", "bui ", "trinh ")
_MIDDLE_NAMES = vocabulary(
    "văn, thị, đức, hữu, đình, xuân, công, quang, ngọc, trọng, duy, huy, thất, bá, quốc"
)
_WORDS = re.compile(r"[^\W\d_]+\b")
_SUFFIX = re.compile(
    rf"""[ ](\d\d?[a-d]?(?:-\d\d?)?) {NO_MEASURE}
    (?![ ](?:tang|lau|tret|tam|pn|phong|mat|mt|ngu|wc|can|lo|trieu)\b)""",
    re.VERBOSE,
)
_ENDS_A_NAME = _words(
    """bán cần cho thuê nhà đất căn giá gần cách giáp sát ngay hẻm ngõ ngách kiệt đường phố phường quận
    huyện xã tỉnh tp tx tt p q f dt diện tích mặt mt mtkd hxh hxt kdc kđt khu chỉ với và có là của tại
    ở ra vào đi về rộng lớn nhỏ đẹp mới nhựa bê betong trước sau ô oto ôtô xe thoáng tránh kinh kd sổ
    shr tầng lầu trệt lô nền siêu cực rất full vị nội thuận tiện đang đã sẽ được này đó các những
    hướng dân ngang dài sầm chính nối thẳng trải chuẩn vip hot view nhỉnh tỷ triệu lh đoạn thuộc nằm
    khá vừa hiện quy cũ rẻ hiếm gấp phù thích vỉa trục để không kế cạnh đối phân chung biệt tặng ngắn
    sạch nông to riêng hơn từ đến chợ bơi sở chủ giấy phòng toà tòa dự thông xây làm ấp thôn tổ hoặc
    nhé ạ thì mà bộ thổ ngã vô ban can gia gan cach duong phuong quan huyen xa nha dat hem ngay dien
    mat rong nhua dep"""
)
_ALSO_NAMES = _words("""thông chính triệu thuận tiện dân quy giáp hiện bộ diện kế cần tích chung""")
_WORDS_BACKWARDS = re.compile(r"[ ]?[-–,]?[ ]?(\d\d?[ ])?((?:[^\W\d_]+[ ]){1,3}[^\W\d_]+)")
_OPENING = re.compile(r"(?:nha|dat|tai|o|ngay|(?:chi|tri) ?:|\d) $")
_VIETNAMESE = re.compile(r"(?:(?:[bcdghklmnpqrstvx]{0,3})[aeiouy]{1,3}(?:[cmnpt]|ch|ng|nh)?(?:[ ]|$))+")
_LONGEST = 4  # syllables


def with_streets(ad: Ad, names: list[Name]) -> list[Name]:
    """The listed names, and the streets that are among them or beside them. They may overlap."""
    starts = [name.start for name in names]
    by_start = {name.start: name for name in reversed(names)}
    found = [one for one in numbered_streets(ad) if not _is_house_number(ad, one, by_start)]
    for cue in list(_CUE.finditer(ad.plain))[:MOST_NAMES]:
        if street := _after_cue(ad, cue, by_start):
            found.append(street)
    for surname in list(_PERSON.finditer(ad.plain))[:MOST_NAMES]:
        if street := _person(ad, surname.start(), by_start):
            found.append(street)
    for name in names:
        if not name.levels and _are_wards(name) and (street := _with_number(ad, name)):
            found.append(replace(street, title=spelling_of(name) + street.title, street=0.7))
        if name.levels or (name.places and not name.street):
            found += _before_unit(ad, name, names[: bisect_left(starts, name.start)])
    return names + found


def _is_house_number(ad: Ad, numbered: Name, listed: dict[int, Name]) -> bool:
    """đường 283 Cách Mạng Tháng Tám."""
    following = listed.get(numbered.end + 1)
    bare_number = ad.bare[numbered.start : numbered.end].removeprefix("duong ").isdigit()
    return (
        bare_number
        and ad.bare[numbered.end : numbered.end + 1] == " "
        and bool(following and following.street)
    )


def _after_cue(ad: Ad, cue: re.Match[str], listed: dict[int, Name]) -> Name | None:
    start, lane = cue.end(), ad.tidy[slice(*cue.span("lane"))] if cue["lane"] else ""
    sure = bool(cue["sure"] or lane)
    name = listed.get(start)
    if (name and name.levels) or NUMBERED.match(ad.bare, start):
        return None
    person = _person(ad, start, listed) if _PERSON.match(ad.plain, start) else None
    if person and not (name and name.end >= person.end):
        name = person
    if name and not name.street and not sure and not _are_wards(name) and not _is_numbered_lane(ad, name):
        return None  # nhà phố Gò Vấp
    end = _end_of_name(ad, start, listed, name.end if name else start)
    if name and (name.street or end == name.end or not ad.tidy[name.end : end].istitle()):
        title = name.title or spelling_of(name)
        name = replace(name, title=title, street=1.7 if sure or name.street else 1.1)
    else:
        second = _WORDS.match(ad.plain, end + 1) if ad.plain.startswith(" ", end) else None
        if (
            lane
            and second
            and end > start
            and " " not in ad.plain[start:end]
            and second[0] not in _ENDS_A_NAME
        ):
            end = second.end()  # ngõ 135 Trung lực
        written = ad.tidy[start:end]
        closed = any(end + gap in listed for gap in (1, 2, 3))
        stands_alone = len(written) > 2 and written.istitle() and (closed or ad.tidy[cue.start()].islower())
        if " " not in written and not (stands_alone and (sure or (cue[0].startswith("phố") and closed))):
            return None
        proper = (
            written.istitle()
            or (lane and written[0].isupper())
            or (written.isupper() and not cue[0].isupper())
        )
        street = (1.6 if sure else 0.9) if proper else (0.9 if sure else 0.4) if closed else 0
        if not street:
            return None
        name = Name(start, end, ad.bare[start:end], title=written.title(), street=street)
    if not _PERSON.match(ad.plain, start):
        name = _with_number(ad, name) or name
    return replace(name, start=cue.start(), lane=lane)


def _with_number(ad: Ad, name: Name) -> Name | None:
    """Thạnh Lộc 14, Bàu Cát 2."""
    number = _SUFFIX.match(ad.bare, name.end)
    if not number:
        return None
    return replace(name, end=number.end(), key=name.key + number[0], title=name.title + number[0].upper())


def _is_numbered_lane(ad: Ad, name: Name) -> bool:
    return any(one.level is Level.WARD for one in name.places) and bool(_SUFFIX.match(ad.bare, name.end))


def _are_wards(name: Name) -> bool:
    wards = bool(name.places) and all(one.level is Level.WARD for one in name.places)
    return wards and not name.title and not is_everyday(name)


def _person(ad: Ad, start: int, listed: dict[int, Name]) -> Name | None:
    second = _WORDS.match(ad.plain, ad.plain.index(" ", start) + 1)
    if not second:
        return None
    end, has_middle = second.end(), second[0] in _MIDDLE_NAMES
    third = _WORDS.match(ad.plain, end + 1) if ad.plain.startswith(" ", end) else None
    if has_middle and third:
        if (
            third[0] in _ENDS_A_NAME
            and second[0] not in ("văn", "thị")
            and not ad.tidy[third.start()].isupper()
        ):
            return None
        end = third.end()
    elif second[0] in _ENDS_A_NAME and not (second[0] in _ALSO_NAMES and ad.tidy[start:end].istitle()):
        return None
    known = listed.get(start)
    if known and known.end >= end and (known.places or known.end > end):
        return None
    if not has_middle or (second[0] == "thị" and ad.tidy[start:end].istitle()):
        end = _end_of_name(ad, start, listed, end, 4 if has_middle else 3)
    written = ad.tidy[start:end]
    if known and (known.end >= end or not written.istitle()):
        return None
    # Many surnames are also words: hồ bơi, xử lý công việc.
    if written.istitle():
        likely = has_middle or not written.startswith("Hồ")
    else:
        likely = ad.bare.startswith(_ONLY_SURNAMES, start) or (has_middle and second[0] != "công")
    if not likely and not written[0].isupper():
        return None
    return Name(start, end, ad.bare[start:end], title=written.title(), street=0.8 if likely else 0.3)


def _end_of_name(ad: Ad, start: int, listed: dict[int, Name], end: int, longest: int = _LONGEST) -> int:
    """A name that reaches `end` goes on to a mark, a word of the trade, another name or a change of case."""
    while ad.plain.count(" ", start, end) < longest - 1:
        at = end + (end > start)
        word = _WORDS.match(ad.plain, at) if end == start or ad.plain.startswith(" ", end) else None
        if not word or (word[0] in _ENDS_A_NAME and not _stands_out(ad, start, word)):
            break
        if at in listed and word.end() + 1 not in listed and ad.plain.count(" ", start, at) > 1:
            break
        if ad.tidy[at].isupper() != ad.tidy[start].isupper() or unit_before(ad, word.end())[1]:
            break
        if ad.tidy[at : word.end()].isupper() != ad.tidy[start : start + 2].isupper():
            break
        end = word.end()
    return end


def _stands_out(ad: Ad, start: int, word: re.Match[str]) -> bool:
    """Whether a word of the trade is capitalised as part of a name, where the word before the name is not."""
    before = ad.tidy[max(start - 12, 0) : start].split()[-1:]
    return word[0] in _ALSO_NAMES and ad.tidy[start : word.end()].istitle() and "".join(before).islower()


def _before_unit(ad: Ad, unit: Name, earlier: list[Name]) -> list[Name]:
    """Capitalised words that open an address: `nhà Cây Keo, phường Tam Phú`."""
    since = max([unit.start - 40, 0, *(name.end for name in earlier[-3:])])
    found = _WORDS_BACKWARDS.match(ad.tidy[since : unit.start][::-1])
    if not found:
        return []
    words = found[2][::-1].split()
    count = 0
    while (
        count < len(words) and words[-1 - count].istitle() and words[-1 - count].lower() not in _ENDS_A_NAME
    ):
        count += 1
    title, end = " ".join(words[len(words) - count :]), unit.start - found.start(2)
    start = end - len(title)
    if (
        count < 2
        or not _OPENING.search(ad.bare, max(start - 6, 0), start)
        or not _VIETNAMESE.fullmatch(ad.bare, start, end)
    ):
        return []
    street = Name(start, end, ad.bare[start:end], title=title, street=0.4)
    return [_with_number(ad, street) or street]
