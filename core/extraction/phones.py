"""Vietnamese phone numbers in their national form, however they were disguised."""

import re

from spanloom.core.extraction.ad import Mention
from spanloom.core.extraction.numbers import DIGITS
from spanloom.core.extraction.parsers import Marked, Parsed
from spanloom.core.extraction.spelling import lenient
from spanloom.core.messages import Message
from spanloom.core.text.folding import unaccent
from spanloom.core.text.spans import Span

_VALID = re.compile(r"0[35789]\d{8}|02\d{9}|1[89]00\d{4}(?:\d\d)?")
_SPELLED = re.compile("|".join(DIGITS))
_OTHER_NUMBER = lenient(
    r"""\b(?:mst|msdn|mã(?:[ ](?:số|thuế|tin|căn|nhà|sp|doanh nghiệp)){0,3}|stk|tài khoản|cccd|cmnd|gpkd|đkkd
    |giấy phép(?:[ ]\w+){0,3}|số (?:thửa|sổ|seri))(?:[ ](?:số|là))?\W*$"""
)
_DATE = re.compile(r"[0-3]\d([.-])[01]\d\1(?:19|20)\d\d\b")
# In 2018 the eleven-digit mobile numbers were given new, shorter prefixes.
_RENUMBERED = {f"016{digit}": f"03{digit}" for digit in range(2, 10)} | {
    **{"0120": "070", "0121": "079", "0122": "077", "0126": "076", "0128": "078"},
    **{"0123": "083", "0124": "084", "0125": "085", "0127": "081", "0129": "082"},
    **{"0186": "056", "0188": "058", "0199": "059"},
}


def read_phone(words: str) -> str:
    """The digits, with a 0 for the country code; nothing, if some are masked."""
    spelled = _SPELLED.sub(lambda word: str(DIGITS[word[0]]), unaccent(words))
    if re.search(r"[\d .][x*]", spelled):
        return ""
    digits = re.sub(r"\D", "", re.sub(r"(?<![a-np-z])o(?![a-np-z])", "0", spelled))
    return re.sub(r"^(?:00)?840?(?=\d{9})", "0", digits)


def parse(marked: Marked) -> Parsed:
    parsed, found = Parsed(), dict[str, Mention]()
    for mention in marked.mentions:
        if not isinstance(mention.mark, Span) and _is_another_number(mention):
            continue
        digits = read_phone(mention.words)
        if len(digits) == 11 and digits[:4] in _RENUMBERED:
            digits = _RENUMBERED[digits[:4]] + digits[4:]
            parsed.notes.append(Message("“{text}” was given its present prefix", text=mention.written))
        if _VALID.fullmatch(digits):
            found.setdefault(digits, mention)
        else:
            parsed.unread(mention)
    if found:
        parsed.values["phones"] = "; ".join(found), next(iter(found.values()))
    return parsed


def _is_another_number(mention: Mention) -> bool:
    """A tax code or an account has the digits of a phone, and so has a date with its hour."""
    return bool(_DATE.match(mention.words) or _OTHER_NUMBER.search(mention.before))
