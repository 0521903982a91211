"""The selection, and how it moves over a text's tokens. A `step` is 1 towards the end, or -1."""

from functools import cached_property

import regex

from spanloom.core.document import Document
from spanloom.core.setup import Task
from spanloom.core.text.tokens import Tokens, is_han, is_space, tokens_of, trim

Stretch = tuple[int, int]
_NEARBY = 64  # characters: more than any letter with its accents, or any word


class Cursor:
    def __init__(self, document: Document) -> None:
        self._document, self._text = document.blank(), document.text
        self.start = self.end = 0
        self.label: str | None = None  # which is meant, of spans that have the same edges
        self._head_at_end = True  # which edge Shift and an arrow move

    @cached_property
    def tokens(self) -> Tokens:
        return tokens_of(self._document, Task.SPANS)

    @property
    def selection(self) -> Stretch:
        return self.start, self.end

    @property
    def empty(self) -> bool:
        return self.start == self.end

    def select(self, start: int, end: int, label: str | None = None) -> None:
        self.start, self.end, self.label, self._head_at_end = start, end, label, True

    def snapped(self, start: int, end: int) -> Stretch:
        """`[start, end)` widened to whole tokens; empty if it touches none."""
        touched = self.tokens.touching(start, end)
        if not touched:
            return start, start
        return int(self.tokens.starts[touched[0]]), int(self.tokens.ends[touched[-1]])

    def token_near(self, position: int) -> Stretch:
        """The token at a position or, from whitespace, the one before it."""
        if not len(self.tokens):
            return 0, 0
        index = max(int(self.tokens.starts.searchsorted(position, "right")) - 1, 0)
        return int(self.tokens.starts[index]), int(self.tokens.ends[index])

    def word_at(self, position: int) -> Stretch:
        """A Chinese dictionary word, or a run of letters and digits such as `50m2`."""
        text, (start, end) = self._text, self.token_near(position)
        if start < end and is_han(text[start]):
            origin = max(start - _NEARBY, 0)
            words = chinese_words(text[origin : end + _NEARBY])
            index = words.touching(start - origin, start - origin + 1)[0]
            return self.snapped(origin + int(words.starts[index]), origin + int(words.ends[index]))
        if start < end and _spells(text[start]):
            while start and _spells(text[start - 1]):
                start = self.token_near(start - 1)[0]
            while end < len(text) and _spells(text[end]):
                end = self.token_near(end)[1]
        return start, end

    def neighbour(self, step: int, letters: bool = False) -> Stretch | None:
        """The token beside the selection, or what is left of one that the selection cuts."""
        edge = self.end if step > 0 else self.start
        units = self._letters(edge) if letters else self.tokens
        index = units.ends.searchsorted(edge, "right") if step > 0 else units.starts.searchsorted(edge) - 1
        if not 0 <= index < len(units):
            return None
        start, end = int(units.starts[index]), int(units.ends[index])
        return trim(self._text, *((max(start, edge), end) if step > 0 else (start, min(end, edge))))

    def with_edge_moved(self, at_end: bool, step: int, letters: bool = False) -> Stretch | None:
        """The selection with one edge a token further on; None if that leaves nothing, or the text."""
        edge = self.end if at_end else self.start
        units = self._letters(edge) if letters else self.tokens
        edges = units.ends if at_end else units.starts
        index = edges.searchsorted(edge, "right") if step > 0 else edges.searchsorted(edge) - 1
        if not 0 <= index < len(edges):
            return None
        start, end = (self.start, int(edges[index])) if at_end else (int(edges[index]), self.end)
        return (start, end) if start < end else None

    def extend(self, step: int, letters: bool = False) -> None:
        """Grow or shrink the selection at the edge that last moved; a lone token grows either way."""
        at_end = step > 0 if self.empty else self._head_at_end
        moved = self.neighbour(step, letters) if self.empty else self.with_edge_moved(at_end, step, letters)
        if moved is None and not self.empty and at_end != (step > 0):
            at_end = not at_end
            moved = self.with_edge_moved(at_end, step, letters)
        if moved:
            (self.start, self.end), self._head_at_end = moved, at_end

    def _letters(self, position: int) -> Tokens:
        """The characters around a position as a reader counts them, each with its accents."""
        found = regex.finditer(r"\X", self._text, pos=max(position - _NEARBY, 0), endpos=position + _NEARBY)
        letters = [letter.span() for letter in found if not is_space(letter[0][0])]
        return Tokens.at([start for start, _ in letters], [end for _, end in letters])


def chinese_words(text: str) -> Tokens:
    """The dictionary's reading of a text, whitespace included."""
    import rjieba  # loading its dictionary takes a tenth of a second

    words = rjieba.tokenize(text)
    return Tokens.at([start for _, start, _ in words], [end for _, _, end in words])


def _spells(character: str) -> bool:
    return character.isalnum() and not is_han(character)
