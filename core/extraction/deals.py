"""Whether an ad offers a property for sale or to let, or asks for one."""

import re
from functools import lru_cache
from typing import NamedTuple

from spanloom.core.extraction.ad import Ad, Mention
from spanloom.core.extraction.spelling import lenient

SALE, RENT, WANTED = "sale", "rent", "wanted"


class _Cue(NamedTuple):
    deal: str
    weight: int
    pattern: re.Pattern[str]
    unless_after: re.Pattern[str] | None = None


_PROPERTY = r"(?:nhà|đất|căn|lô|nền|phòng|trọ|chung cư|cc|biệt thự|mặt bằng|mb|kho|xưởng|văn phòng)"
_SELL = _Cue(
    SALE,
    4,
    lenient(
        rf"""\b(?:b[á]n\b|ban(?=[ ](?:gấp|nhanh|{_PROPERTY})\b)|for[ ]sale)
        (?![ ](?:kính|hàng|bích|đảo|trú|hầm|lẻ|sỉ|buôn|đồ|quán|ăn|cà|cafe|cf|online|quần|tạp|thuốc|nước
        |cơm|trà|bánh|thời|cổ)\b)"""
    ),
    lenient(r"\b(?:buôn|mua|không|ko|doanh|kd|tiện|hợp|cơ)\W{1,3}$"),
)
_LET = _Cue(
    RENT,
    4,
    lenient(r"\b(?:cho(?:[ ]\w+){0,3}[ ]?thuê|for[ ]rent|ở ghép|(?:pass|share|nhượng)(?:[ ]lại)? phòng)\b"),
    # What a buyer could earn from it.
    lenient(
        r"""\b(?:đang|tiện|hợp|hoặc|hay|vừa|có thể|doanh|kd|đầu tư|xây|làm|để|dễ|mua|ở(?=\W*$)
        |hợp đồng|hđ|khai thác|dòng tiền|thu nhập|sẵn|từng|lại|được)\b[^\n.!:]{0,22}$"""
    ),
)
_CUES = (
    _SELL,
    _Cue(SALE, 9, lenient(r"\d(?:[.,]?x+)?[ ]{0,2}(?:t\.?[ỷỉyi]|t[ỏ]i)(?![^\W\dx]|[ ]?vi)")),
    _LET,
    _Cue(
        SALE, 3, lenient(r"\b(?:sổ (?:hồng|đỏ|riêng|sẵn|chung)|shr|sđcc|sang tên|thổ cư|hoàn công|vi bằng)\b")
    ),
    _Cue(
        SALE,
        2,
        lenient(
            r"\b(?:đang(?:[ ]\w+){0,3}[ ]thuê|dòng tiền|thu nhập|doanh thu|lợi nhuận|chủ đầu tư"
            r"|sở hữu (?:ngay|lâu|vĩnh)|cđt|trả góp)\b"
        ),
    ),
    _Cue(SALE, 2, lenient(r"\b(?:(?:chuyển|sang) nhượng|thanh lý|cắt lỗ|ngộp|giá sang)\b")),
    _Cue(SALE, 2, lenient(r"(?<![\d.,])[1-9]\d\d[ ]?(?:triệu|tr)\b(?![ ]?/[ ]?(?:th|năm))")),
    _Cue(SALE, 3, lenient(r"\d[ ]?(?:triệu|tr)\d{0,3}[ ]?/[ ]?m(?![ ]?2?[ ]?/[ ]?th|onth)")),
    _Cue(SALE, 3, re.compile(r"\d\d\d(?: ?[.,] ?\d{3}) ?[.,] ?000\b(?! ?\w{0,4} ?/)")),
    _Cue(SALE, 1, lenient(r"\b(?:pháp lý|công chứng|quy hoạch|nở hậu|lô đất|đất nền|đầu tư|ngân hàng)\b")),
    _Cue(
        SALE, 1, lenient(r"\b(?:btct|phân lô|lô góc|an cư|an sinh|dân trí|mua|biệt thự|xây mới|sổ vuông)\b")
    ),
    _Cue(RENT, 2, lenient(r"(?:\d|tr|triệu|k|đ|đồng|vnd)[ ]?(?:/[ ]?1?|1|một)[ ]?(?:tháng|th|month)\b")),
    _Cue(  # a price that buys nothing
        RENT,
        3,
        lenient(
            r"""\b(?:giá|gía|chỉ|từ)(?:[ ](?:thuê|phòng|chỉ|từ|rẻ|tốt|có|còn))*\W{0,4}[1-4]?\d
            (?:(?:[.,]\d{1,3})?[ ]?(?:triệu|tr)\d{0,3}|[.,]\d{3}[.,]000)
            (?![.,]?\d|[^\Wđv]|[ ]?[/.1][ ]?1?m)"""
        ),
    ),
    _Cue(
        RENT,
        2,
        lenient(
            r"""\b(?:giờ giấc|chung chủ|cọc[ ]\d[ ]?th\w*|(?:điện|nước)\W{1,3}\d[\d.,]*[ ]?k
            |ở[ ]\d[ ]?(?:người|bạn)|(?:còn|tr[ố]ng)[ ](?:\d[ ])?phòng|phòng tr[ố]ng|vừa trống|xem phòng
            |nuôi (?:pet|thú)|máy giặt (?:chung|riêng)|ngắn hạn|ký túc xá|sleep[ ]?box)\b"""
        ),
    ),
    _Cue(RENT, 1, lenient(r"\b(?:giá thuê|phòng trọ|studio|căn hộ (?:dịch vụ|mini)|khai trương|duplex)\b")),
    _Cue(RENT, 1, lenient(r"\b(?:nguyên căn|đủ tiện nghi|tủ lạnh|máy giặt|hầm xe|vân tay|sinh viên)\b")),
)
_WANT = lenient(
    rf"""^\W*(?:(?:tôi|mình|em|e|gia đình|vợ chồng|công ty|cty|có khách|khách|hiện|đang|chính chủ
    |sinh viên)\W+){{0,4}}
    (?P<verb>(?:(?:cần|muốn|tìm|có nhu cầu)[ ]){{1,3}}(?:mua|thuê)\b|(?:cần[ ])?tìm[ ](?:\d[ ])?{_PROPERTY}\b)
    (?![^\n]*(?:\?|\b(?:nên|cần|phải)[ ]bán[ ](?!lh|liên|xin|vui|gọi|ib)|\bchủ mới))"""
)
_BUY = lenient(r"\b(?:mua|tỷ|tỉ)\b")
_OPENING = lenient(r"\W*(?:(?:chính chủ|chủ|cc|cần|gấp|mình|em|tôi)\W+){0,3}")
_CLAUSE_START = lenient(r"(?:[\n.:!]\W*|\b(?:cần|chủ|mình|giá|phòng|căn|hộ|nhà)[ ])$")
_HOME = lenient(
    r"""\b(?:nhà(?![ ]vệ)|đất|căn|lô|nền|phòng(?![ ](?:ngủ|tắm))|trọ|chung cư|biệt thự|villa|kho
    |mặt (?:bằng|tiền|phố)|xưởng|studio|duplex|chdv|ccmn|hẻm|hxh|ngõ|tầng|dự án)\b|\d[ ]?(?:pn|m2)"""
)
_TITLE = 160  # the most characters of a first line that count as a title


def deal_of(ad: Ad) -> tuple[str, Mention] | None:
    """The deal, and the words that say it most plainly."""
    found = _weigh(ad)
    if not found:
        return None
    deal, (start, end) = found
    while start and ad.plain[start - 1] in "0123456789.,":  # a cue takes only an amount's last digit
        start -= 1
    return deal, ad.mention(start, end)


def is_lease(ad: Ad) -> bool:
    """Whether its amounts are rents: it offers to let, or asks to rent."""
    found = _weigh(ad)
    if found and found[0] == WANTED:
        return not _BUY.search(ad.plain, 0, _TITLE)
    return bool(found and found[0] == RENT)


def title_end(text: str) -> int:
    start = len(text) - len(text.lstrip())
    end = text.find("\n", start, start + _TITLE)
    return min(len(text), start + _TITLE) if end < 0 else end


@lru_cache(maxsize=2)  # several parsers ask about the same ad
def _weigh(ad: Ad) -> tuple[str, tuple[int, int]] | None:
    """The verb that opens the ad decides. Failing that, each cue counts once, and double in the title."""
    text = ad.plain
    title = title_end(text)
    if wanted := _WANT.match(text, 0, title):
        return WANTED, wanted.span("verb")
    opening = _OPENING.match(text, 0, title)
    for cue in (_SELL, _LET):
        if opening and (verb := cue.pattern.match(text, opening.end())):
            return cue.deal, verb.span()
    totals, plainest = {SALE: 0, RENT: 0}, dict[str, tuple[int, int]]()
    for cue in _CUES:
        if found := _first(cue, text):
            totals[cue.deal] += _weight(cue, found, title)
            plainest.setdefault(cue.deal, found.span())
        if cue is _LET and totals[SALE] >= 8 and not totals[RENT]:
            break  # the lesser cues would not overturn it
    deal = RENT if totals[RENT] > totals[SALE] else SALE
    if totals[deal] < _SELL.weight and not _HOME.search(text, 0, title):
        return None  # so faint a hint needs a title that is about a property
    return (deal, plainest[deal]) if totals[deal] else None


def _weight(cue: _Cue, found: re.Match[str], title: int) -> int:
    if found.start() < title:
        return 2 * cue.weight
    # In the middle of a sentence, letting is mostly one of the uses that a buyer is promised.
    if cue is _LET and not _CLAUSE_START.search(found.string, found.start() - 24, found.start()):
        return 1
    return cue.weight


def _first(cue: _Cue, text: str) -> re.Match[str] | None:
    for found in cue.pattern.finditer(text):
        if not (
            cue.unless_after and cue.unless_after.search(text, max(found.start() - 36, 0), found.start())
        ):
            return found
    return None
