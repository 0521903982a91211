"""The feature columns of an exported CRF++ file, and the template that reads them."""

from functools import lru_cache

from spanloom.core.io.options import WriteOptions
from spanloom.core.io.token_lists import BLANK
from spanloom.core.text.folding import fold, shape
from spanloom.core.text.tokens import Tokens

_WIDE = ((-2,), (-1,), (0,), (1,), (2,), (-1, 0), (0, 1))
_NEAR = ((-1,), (0,), (1,))
_FEATURES = {
    "folded token": _WIDE,
    "shape": (*_NEAR, (-1, 0, 1)),
    "first character": ((0,),),
    "last three characters": ((0,),),
    "what comes before the token": ((0,), (1,)),
}


def feature_columns(text: str, tokens: Tokens, words: list[str]) -> list[list[str]]:
    """A column for each of `_FEATURES`."""
    gaps = ["\n", *Tokens(tokens.ends[:-1], tokens.starts[1:]).words(text)]
    before = ["line" if "\n" in gap else "space" if gap else "none" for gap in gaps]
    return [*map(list, zip(*map(_word_features, words), strict=True)), before]


@lru_cache(1 << 16)
def _word_features(word: str) -> tuple[str, ...]:
    folded = BLANK.join(fold(word).split())[:100] or BLANK
    return folded, shape(word)[:100], folded[0], folded[-3:]


def template_for(width: int, options: WriteOptions) -> str:
    """A template for that many columns before the tag: the project's own, if it was made for them."""
    if options.setup.template and not options.features:
        return options.setup.template.text.rstrip("\n") + "\n"
    return _generated(width, options.features)


def is_generated(content: bytes) -> bool:
    """Whether a file is a template just as an export wrote it, so that nobody's work is in it."""
    width = content.count(b"# Column ")
    return any(content == _generated(width, features).encode() for features in (False, True))


def _generated(width: int, features: bool) -> str:
    windows = {"token": ((0,),), **_FEATURES} if features else {"token": _WIDE}
    windows |= {f"imported column {number}": _WIDE for number in range(1, width - len(windows) + 1)}
    lines = []
    for column, (name, window) in enumerate(windows.items()):
        lines.append(f"# Column {column}: {name}")
        for number, rows in enumerate(window):
            lines.append(f"U{column}{number}:" + "/".join(f"%x[{row},{column}]" for row in rows))
    return "\n".join([*lines, "# Pairs of tags", "B", ""])
