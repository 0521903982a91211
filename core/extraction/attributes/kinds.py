"""The type of the property on offer, among all the buildings that an ad names."""

import re
from collections.abc import Iterator, Sequence

from spanloom.core.extraction.ad import Ad
from spanloom.core.extraction.attributes.statements import Statement, lead
from spanloom.core.extraction.spelling import lenient

_TITLE = 100  # characters
_OPENING = 500  # characters in which an ad says what it offers

# `flats` and `lodgings` are let one by one and sold whole. A `home` is a house or an apartment.
_NOUNS = lenient(
    r"""\b(?=[a-dhk-prstvx\u0111\u1edf])(?:
      (?P<flats> (?:căn hộ|chung cư|cc) [ ]? (?:dịch vụ|mini) | chdv | ccmn )
    | (?P<lodgings> (?:dãy|khu) [ ] (?:nhà[ ]|phòng[ ])? trọ | nhà trọ )
    | (?P<apartment> căn hộ | chung cư | chcc | condotel | officetel | pent?house | duplex | studio
    | apartment
        | nhà [ ] (?:ở xã hội|tập thể|chung cư) | noxh | căn [ ] (?:góc[ ])? [1-4][ ]?(?:pn|ngủ
        |phòng ngủ|n) (?:[0-9]\w*)? )
    | (?P<villa> (?:nhà[ ])? (?:biệt thự|vill?a) | dinh thự )
    | (?P<commercial> shop house | (?:tòa|toà) [ ] (?:nhà[ ])? (?:văn phòng|vp) | building | khách sạn
    | nhà [ ] (?:xưởng|kho|nghỉ)
        | kho [ ] (?:xưởng|bãi) | ki[ -]?ốt | homestay | resort )
    | (?P<premises> mặt bằng | mbkd | văn phòng | kho | xưởng | cửa hàng | quán | nhà hàng )
    | (?P<room> phòng trọ | ký túc xá | kí túc xá | ktx | sleep box | ở ghép | trọ )
    | (?P<chamber> phòng (?![ ](?:ngủ|khách|bếp|thờ|tắm|ăn|công|cháy|vệ|giặt|kinh|khám)\b) )
    | (?P<house> nhà [ ] (?:phố|riêng|nguyên căn|cấp[ ]?4|c4|mặt phố|mặt tiền|mt|hẻm|hxh|ngõ|liền kề
    |vườn|đất) | nguyên căn | tòa nhà | toà nhà )
    | (?P<terrace> liền kề | liên kế | lk )
    | (?P<home> nhà (?![ ](?:thờ|đầu tư|nước|trẻ|máy|văn hóa|văn hoá|bè|trang|sách|thuốc|ga|xe|vệ sinh
    |bếp|tắm|hát)\b) )
    | (?P<land> (?:(?:lô|mảnh|thửa|nền)[ ])? đất (?:[ ]nền)? | trang trại )
    | (?P<plot> lô (?![ ]góc) | nền | thổ cư | vườn | rẫy | mảnh )
    )\b"""
)
_TYPES = {"premises": "commercial", "chamber": "room", "terrace": "house", "home": "house", "plot": "land"}
_ONLY_IF_OFFERED = ("premises", "chamber", "terrace", "plot")
_USES = ("commercial", "lodgings", "flats", "room", "villa")  # listed in the body as what could be built
_OFFERS = re.compile(
    r"""(?: ^\W* | \b(?<!buon[ ])(?:ban|thue|nhuong|sang|pass|mua|tim|so[ ]huu|co[ ]ngay
        |con(?:[ ]trong)?|sieu[ ]pham|khai[ ]truong) )
    (?: \W{0,3} (?:gap|nhanh|re|lo|lai|ngay|[0-9]+|mot|can|ngoi|toa|cat|vai|nguyen
    |chinh[ ]chu) ){0,4} \W{0,3} $""",
    re.VERBOSE,
)
_ELSEWHERE = re.compile(
    r"""\b(?: gan|cach|canh|sat|doi[ ]dien|ke|view|quanh|hop|xay|lam|tang|nhu|khu|sau|hon|bang|chu|toan
        |nhieu|hai|hoac
        |dt|tich|khuon|doanh|kd|hoach|chuan|dang|kieu|vao|trong|truoc|toi|tan|xem|gia|mo
        |ngay(?<!co[ ]ngay)(?<!huu[ ]ngay) )
    (?:[ ](?:ben|dung|khu|cac|toa|moi|lam))?[ ]$""",
    re.VERBOSE,
)
_WHOLE_BUILDING = re.compile(
    r"\btoa\b|dong tien|doanh thu|thu nhap|\b(?:[5-9]|[1-9][0-9]) ?(?:phong|can ho|pn)\b"
)
_FOR_SALE = re.compile(r"[0-9x] ?t[yi](?![a-z]| ?vi)|^\W*(?:can |chinh chu )?ban\b")
_OF_APARTMENT = lenient(
    r"\b(?:tầng [ ] (?:trung|cao|thấp|[1-3][0-9]\b(?![ ]?[mpt%]|[.,][0-9])) | block "
    r"| (?:bán|thuê) [ ] (?:nhanh[ ]|gấp[ ])? căn)\b"
)
_OF_LAND = lenient(r"\b(?:thổ cư | full thổ | lô(?![ ]góc) | nền | cln | odt | ont)\b")
_OF_HOUSE = lenient(r"\b(?:hxh | hxt | hẻm | ngõ | kiệt | btct | trệt | mặt phố)\b")


def type_named(words: str, ad: Ad) -> str | None:
    """The type that a span's plain words name."""
    found = _NOUNS.search(words)
    return _type(str(found.lastgroup), ad.bare) if found else None


def type_offered(ad: Ad, rejected: Sequence[tuple[int, int]], has_floors: bool) -> Statement | None:
    """The noun that a verb of offering takes, or else the first that is no neighbour or possible use."""
    text, first = ad.bare, None
    for found in _nouns(ad, rejected):
        noun, before = str(found.lastgroup), lead(text, found.start(), 30)
        opens = not text[max(found.start() - 12, 0) : found.start()].rpartition("\n")[2].strip(" -+*")
        offer = _OFFERS.search(before)
        verb = bool(offer and any(map(str.isalpha, offer[0])))
        if noun in _ONLY_IF_OFFERED and not ((verb or (opens and found.start() < 12)) and not first):
            continue
        if not verb and _ELSEWHERE.search(before) and not re.search(r"[0-9] ?tang $", before):
            continue
        if noun in _USES and not (verb or opens) and found.start() > _TITLE:
            continue
        if noun == "land" and has_floors and not verb and found.start() > 12:
            continue  # a house stands on land too
        if noun == "home" and not has_floors and not verb:
            first = first or found  # any home is called `nhà`, so a more exact noun may follow
        elif first and noun not in ("apartment", "villa", "room") and not verb:
            break
        else:
            first = found
            break
    return Statement(_type(str(first.lastgroup), text), *first.span()) if first else None


def type_implied(ad: Ad, rejected: Sequence[tuple[int, int]]) -> Statement | None:
    """For an ad that names no type, and gives no floors."""
    for kind, pattern in (("apartment", _OF_APARTMENT), ("land", _OF_LAND), ("house", _OF_HOUSE)):
        found = pattern.search(ad.plain)
        if found and not _overlaps(found, rejected):
            return Statement(kind, *found.span())
    return None


def _nouns(ad: Ad, rejected: Sequence[tuple[int, int]]) -> Iterator[re.Match[str]]:
    return (found for found in _NOUNS.finditer(ad.plain, 0, _OPENING) if not _overlaps(found, rejected))


def _overlaps(found: re.Match[str], stretches: Sequence[tuple[int, int]]) -> bool:
    return any(start < found.end() and found.start() < end for start, end in stretches)


def _type(noun: str, text: str) -> str:
    if noun == "flats":
        return "commercial" if _FOR_SALE.search(text) and _WHOLE_BUILDING.search(text) else "apartment"
    if noun in ("lodgings", "room"):
        return "commercial" if _FOR_SALE.search(text) else "room"
    return _TYPES.get(noun, noun)
