"""Forms of a text that forget how it was typed. They serve features and search; stored text never changes."""

import re
import unicodedata
from itertools import groupby

from spanloom.core.text.tokens import is_han

# Persian text mixes in the Arabic yeh and kaf, two sets of digits, and the stretching tatweel.
_VARIANTS = str.maketrans("يىك٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹", "ییک" + "0123456789" * 2, "\u0640")
_ARABIC = re.compile("[\u0600-\u06ff]")
_ACCENTS = re.compile("[\u0300-\u036f\u064b-\u065f]")


def fold(text: str) -> str:
    """One spelling whatever the case, width, composition or letter variants; accents stay."""
    text = unicodedata.normalize("NFKC", text).lower()
    return text.translate(_VARIANTS) if _ARABIC.search(text) else text


def unaccent(text: str) -> str:
    """`fold`, and without accents: `Đống Đa` becomes `dong da`."""
    return _ACCENTS.sub("", unicodedata.normalize("NFD", fold(text))).replace("đ", "d")


def shape(word: str) -> str:
    """The kinds of character in a word, with repeats dropped: `Quận7` is `Aa9`, and `北京` is `H`."""
    return "".join(kind for kind, _ in groupby(map(_kind, unicodedata.normalize("NFKC", word))))


def _kind(character: str) -> str:
    if character.isdigit():
        return "9"
    if is_han(character):
        return "H"
    if character.isalpha():
        return "A" if character.isupper() else "a"
    return "_" if character.isspace() else character
