"""The papers that a property comes with."""

import re

from spanloom.core.extraction.ad import Ad
from spanloom.core.extraction.attributes.statements import Statement, lead

# A weaker title comes first, since its ad names a certificate too: `sổ hồng chung`, `đang chờ sổ hồng`.
_KINDS = [
    ("shared-certificate", r"so (?:hong |do )?chung\b(?! (?:cu|chu|nhan|minh))|shc\b"),
    ("shared-certificate", r"dong so huu"),
    ("informal", r"vi bang\b(?! (?:lai|gia))"),
    ("informal", r"giay (?:to )?(?:viet )?tay\b"),
    ("pending", r"ch(?:o|ua|ua co|uan bi) (?:ra |cap |nhan |lay )?so\b(?! (?:huu|luong|tien|nha|[0-9]))"),
    ("pending", r"dang (?:lam|ra|doi|xin cap) so\b"),
    ("pending", r"sap (?:co|ra) so\b"),
    (
        "certificate",
        r"s(?:o ?(?:hong|do)|hr|hcc|dcc|dr|h (?:rieng|chinh|cc)|d (?:chinh|cc)"
        r"|o:? (?:rieng|dep|vuong|chinh chu|san|sach|no hau|cat ket|cam tay|trao tay|chuan|a4|cc|day du"
        r"|phan lo|moi"
        r"|gui|da co|nha rieng|so huu|lau dai|vinh vien|cong nhan|hoan cong|phap ly))\b",
    ),
    ("certificate", r"co (?:san )?so\b(?! (?:huu|luong|tien|nha|dien|phong|[0-9]))"),
    ("certificate", r"bia (?:do|hong)\b|giay chung nhan quyen"),
    ("certificate", r"phap ly\W{1,3}so\b(?! huu)"),
    ("contract", r"h(?:dmb|op dong mua ban|d mua ban)\b"),
]
_PATTERNS = [(kind, re.compile(pattern)) for kind, pattern in _KINDS]
_BOOK = re.compile(r"sổ\b(?! (?:hộ|tiết|tay|sách|tạm|mái|trời))")  # `cửa sổ` is a window
_DENIED = re.compile(r"\b(?:khong|ko|k|chua|cua)(?: (?:phai|co|ban|mua|dinh|nhan|lo|la|nha|hang|voi))* $")
_OTHER_WORDS = re.compile(r"số đo|sơ đồ|sở (?!hữu)|sợ|so sánh|số (?!đỏ|hồng|riêng)|ví|vị|cơ |số$")


def papers_of(ad: Ad) -> Statement | None:
    text = ad.bare
    for kind, pattern in _PATTERNS:
        for found in pattern.finditer(text):
            start, end = found.span()
            if not (
                text[start - 1 : start].isalpha()
                or _OTHER_WORDS.search(ad.plain, start, end)
                or _DENIED.search(lead(text, start, 24))
            ):
                return Statement(kind, start, end)
    for found in _BOOK.finditer(ad.plain):
        if not _DENIED.search(lead(text, found.start(), 24)):
            return Statement("certificate", *found.span())
    return None
