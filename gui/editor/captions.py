"""The ways to write each label's name over a span, from the longest to the shortest."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping

_BETWEEN_WORDS = re.compile(r"[\s_./:-]+|(?<=[a-z])(?=[A-Z])|(?<=\D)(?=\d)")
_CUTS = (5, 4, 3)  # letters; with more steps, one label would look different everywhere


def abbreviations(labels: Iterable[str], short_names: Mapping[str, str]) -> dict[str, list[str]]:
    """Such as `addr_street`, `street`, `stre`, `str`, `aS`. No abbreviation serves two labels."""
    names = {label: _tidy(short_names.get(label, "")) or _tidy(label) for label in labels}
    uses = Counter(word for name in names.values() for word in set(_words(name)))
    shorter = {label: _shorter(name, uses) for label, name in names.items()}
    claims = Counter(form for label, name in names.items() for form in {name, *shorter[label]})
    return {
        label: [name, *(form for form in shorter[label] if claims[form] == 1)]
        for label, name in names.items()
    }


def _shorter(name: str, uses: Mapping[str, int]) -> list[str]:
    words = _words(name)
    rarest = min(reversed(words), key=uses.__getitem__)
    initials = words[0][0] + "".join(word[0].upper() for word in words[1:]) if words[1:] else rarest[:2]
    forms = [rarest, *(rarest[:cut] for cut in _CUTS), initials, rarest[:1]]
    return [form for form in dict.fromkeys(forms) if form != name]


def _words(name: str) -> list[str]:
    return [word for word in _BETWEEN_WORDS.split(name) if word] or [name]


def _tidy(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()))
