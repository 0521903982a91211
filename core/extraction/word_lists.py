"""The words of a list, without the counts and tags that jieba's and HanLP's dictionaries put after them."""

import regex

from spanloom.core.extraction.matcher import entries

_JIEBA = r"(?: (?P<count>[0-9]+))?(?: [a-z]+[0-9]?)?"  # 云计算 5 n, where either may be missing
_HANLP = r"(?:[ ,](?:[a-z]+[0-9]?|[A-Z]+g?)[ ,](?P<count>[0-9]+))+"  # 希望 v 7685 vn 616, or with commas
_ENTRY = regex.compile(rf"(?P<word>.+?)(?:{_JIEBA}|{_HANLP})")
_HAN = regex.compile(r"\p{Han}")


def listed_words(text: str) -> list[str]:
    """Each line's word, once. What follows a tab is dropped."""
    lines = entries("\n".join(line.partition("\t")[0] for line in text.splitlines()))
    found = [match for line in lines if (match := _ENTRY.fullmatch(line))]
    counted = any(match["count"] and _HAN.search(match["word"]) for match in found)
    return list(dict.fromkeys(_word(match, counted) for match in found))


def _word(line: regex.Match[str], among_counts: bool) -> str:
    """Outside Chinese a space is part of the entry, as in “Quận 7”, but for a dictionary's “AT&T 3 nz”."""
    word = line["word"]
    borrowed = among_counts and line["count"] and word.isascii() and " " not in word
    return word if borrowed or _HAN.search(word) else line[0]
