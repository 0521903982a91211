"""The spellings that rules and value parsers take as one."""

import re
import unicodedata

from spanloom.core.text.folding import fold, unaccent

# Invisible characters, and those that make a digit into a keycap emoji.
_DECORATION = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff\ufe0e\ufe0f\u20e3]")
_UNUSABLE = re.compile("[\0\ud800-\udfff]")  # the libraries that match cannot be given these
_BREAKS = re.compile("[\r\v\f\x85\u2028\u2029]")
_TONES = "\u0300\u0301\u0303\u0309\u0323"
# Vietnamese puts the tone of a final oa, oe or uy on either vowel: hòa and hoà are one word.
_TONE_FIRST = re.compile(f"(?<!q)(o(?=.[ae])|u(?=.y))([{_TONES}])([aey])(?![a-z\u0300-\u036f])")
_TONE_LAST = re.compile(f"(?<!q)(o(?=[ae])|u(?=y))([aey])([{_TONES}])(?![a-z\u0300-\u036f])")
_WORD_SPACE = re.compile(r"(?<=\w) (?=\w)|(?<=\w)(?<!\\\w) (?=[()])|(?<=\)) (?=\w)")
_SET_OR_ACCENTED = re.compile(r"(\\.|\[(?:\\.|[^\]\\])+\])|[À-ỹ]")


def tidy(text: str) -> str:
    """The text as patterns see it: one width and composition (NFKC) and one kind of line break."""
    text = _BREAKS.sub("\n", _DECORATION.sub("", _UNUSABLE.sub("\ufffd", text))).replace("\t", " ")
    return unicodedata.normalize("NFKC", text).replace("Ð", "Đ")  # Icelandic Ð passes for Vietnamese Đ


def plain(text: str) -> str:
    """The text as dictionaries and parsers see it: `tidy`, and whatever the case."""
    return fold(tidy(text))


def tone_placings(text: str) -> tuple[str, str]:
    """A lower-case text in the older and the newer way to place Vietnamese tone marks."""
    apart = unicodedata.normalize("NFD", text)
    older, newer = (pattern.sub(r"\1\3\2", apart) for pattern in (_TONE_LAST, _TONE_FIRST))
    return unicodedata.normalize("NFC", older), unicodedata.normalize("NFC", newer)


def lenient(pattern: str) -> re.Pattern[str]:
    """A verbose pattern for `plain` text in which an accented letter also matches the bare one.

    A space between two words, or a word and a bracket, stands for any number of spaces. A set holds just
    what it lists.
    """
    pattern = _WORD_SPACE.sub("[ ]*", pattern)
    either = _SET_OR_ACCENTED.sub(lambda one: one[1] or f"[{one[0]}{unaccent(one[0])}]", pattern)
    return re.compile(either, re.VERBOSE)
