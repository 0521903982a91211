"""The fonts and measures of the painted text. None of them depends on what is marked in it."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QFontMetricsF

from spanloom.core.setup import Language, Task
from spanloom.gui.editor.captions import abbreviations
from spanloom.gui.editor.marks import UNTAGGED, Mark, MarkKind
from spanloom.gui.shell.theme import theme

SQUEEZE = 0.8
"""A caption is narrowed this far before a shorter one is taken."""

# Ems added to each space and after each Han character, so that neighbouring marks stay apart.
_SPACING = {Task.SPANS: (0.1, 0.15), Task.SEGMENT: (0.25, 0.35), Task.POS: (0.25, 0.3)}
_TAG = "PROPN"  # in `pos`, even the shortest word has room for a tag as wide as this


@dataclass(frozen=True, slots=True)
class Pill:
    """The part of a mark that lies on one line. `box` covers its letters and the lane above them."""

    mark: Mark
    box: QRectF
    caption: str = ""
    caption_box: QRectF = field(default_factory=QRectF)  # it may run on past `box`
    open_sides: tuple[int, ...] = ()  # where the mark goes on, on another line: -1 is left, 1 is right
    badge: QRectF | None = None  # for its chain's number

    def translated(self, by: QPointF) -> "Pill":
        box, caption_box = self.box.translated(by), self.caption_box.translated(by)
        badge = self.badge.translated(by) if self.badge else None
        return Pill(self.mark, box, self.caption, caption_box, self.open_sides, badge)


class Look:
    """A line is `pitch` tall. From the top: a gap, `arc_lane`, the captions' `lane`, then the `letters`.

    Each of the `levels` after the first adds a lane under the letters, for spans inside or across others.
    """

    def __init__(
        self,
        colours: Mapping[str, str],
        task: Task,
        language: Language | None,
        short_names: Mapping[str, str],
        points: float | None,
        *,
        levels: int = 1,
        tracks: int = 0,
    ) -> None:
        self.task, self.language, self._colours = task, language, colours
        self.font = QFont(theme().text_font(language or Language.VIETNAMESE))
        self.font.setPointSizeF(points or theme().text_size)
        self.small = QFont(self.font)
        self.small.setPointSizeF(max(7.5, self.font.pointSizeF() * 0.54))
        self.small.setWeight(QFont.Weight.DemiBold)
        self.small_plain = QFont(self.small)
        self.small_plain.setWeight(QFont.Weight.Normal)
        self.small_metrics = QFontMetricsF(self.small)
        self._bold_width = lru_cache(4096)(self.small_metrics.horizontalAdvance)
        self._plain_width = lru_cache(4096)(QFontMetricsF(self.small_plain).horizontalAdvance)
        self.width = lru_cache(4096)(QFontMetricsF(self.font).horizontalAdvance)
        self.em = self.width("mn") * 0.64
        self.padding = round(self.em * 0.26)

        self.word_spacing, self.han_spacing = (round(self.em * ems) for ems in _SPACING[task])
        self.font.setWordSpacing(self.word_spacing)
        # Between neighbouring tints. In `segment` nothing else shows where a word ends.
        self.gutter = self.han_spacing if task is Task.SEGMENT else 3
        self.narrowest_word = 0
        if task is Task.POS:
            self.narrowest_word = ceil(self._bold_width(_TAG) * SQUEEZE) + self.padding + 1
        self.han_spacing = max(self.han_spacing, self.narrowest_word - round(self.em))

        self.lane = 0 if task is Task.SEGMENT else round(self._bold_width("mn") * 0.7)
        self.gap = round(self.em * (0.15 if self.lane else 0.45))
        self.letters = round(self.em * 1.3)
        self.levels, self.tracks = levels, tracks
        self.step = self.lane + 2  # the height of a track of arcs, or of a lower level
        self.arc_lane = tracks * self.step + 3 if tracks else 0
        self.below = (levels - 1) * self.step
        self.letters_top = self.gap + self.arc_lane + self.lane
        self.baseline = self.letters_top + round(self.letters * 0.75)
        self.pitch = self.letters_top + self.letters + self.below
        self._names = abbreviations(colours, short_names)

    def captions(self, mark: Mark) -> list[str]:
        """What may be written over a mark, the most telling first."""
        if not self.lane:
            return []
        if mark.label not in self._names:
            self._names[mark.label] = abbreviations([*self._names, mark.label], {})[mark.label]
        names = self._names[mark.label]
        return [f"{name}?" for name in [*names, ""]] if mark.doubtful else names

    def caption_font(self, mark: Mark) -> QFont:
        return self.small if _is_bold(mark) else self.small_plain

    def caption_width(self, mark: Mark, caption: str) -> float:
        return self._bold_width(caption) if _is_bold(mark) else self._plain_width(caption)

    def colour(self, label: str) -> QColor:
        if label == UNTAGGED:
            return theme().colours.muted
        if label in self._colours:
            return QColor(self._colours[label])
        return QColor.fromHsl(zlib.crc32(label.encode(errors="replace")) % 360, 170, 130)


def _is_bold(mark: Mark) -> bool:
    return mark.kind is MarkKind.SPAN or (mark.kind is MarkKind.SUGGESTION and mark.doubtful)
