"""Words for the text that no mark covers, as `segment` and `pos` leave nothing out. No Qt."""

from collections.abc import Callable, Sequence

import numpy as np

from spanloom.core.document import Document
from spanloom.core.setup import Language, Task
from spanloom.core.text.spans import Span, Suggestion
from spanloom.core.text.tokens import Tokens
from spanloom.gui.editor.cursor import chinese_words


def guessed_words(document: Document, tokens: Tokens, task: Task, language: Language) -> Tokens:
    """A first guess, for where no model has spoken."""
    if language is not Language.CHINESE or (task is Task.POS and document.given):
        return tokens
    # A word ends where both a token and a dictionary word do, or where whitespace follows.
    last = np.isin(tokens.ends, chinese_words(document.text).ends) | ~np.isin(tokens.ends, tokens.starts)
    return Tokens(tokens.starts[np.roll(last, 1)], tokens.ends[last])


def uncovered_words(
    text: str, tokens: Tokens, marked: Sequence[Span | Suggestion], guess: Callable[[], Tokens], label: str
) -> list[Suggestion]:
    """`guess` is slow the first time, and is asked only if there is such text."""
    covered = Tokens.at(sorted(one.start for one in marked), sorted(one.end for one in marked))
    edges = np.r_[covered.starts, covered.ends]
    if len(tokens.cut(text, edges).overlaid(covered)) == len(covered):
        return []
    words = guess().cut(text, edges).overlaid(covered)
    free = ~np.isin(words.starts, covered.starts)
    pairs = zip(words.starts[free].tolist(), words.ends[free].tolist(), strict=True)
    return [Suggestion(start, end, label) for start, end in pairs]
