"""A read-only view of a text with its spans. Only the blocks in sight are ever laid out."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QWidget

from spanloom.core.document import Document
from spanloom.core.setup import Language, Task
from spanloom.core.text.spans import Span, Suggestion
from spanloom.gui.editor.arcs import Arc, place_arcs
from spanloom.gui.editor.blocks import Blocks
from spanloom.gui.editor.layout import BlockLayout
from spanloom.gui.editor.link_painting import LinkPainter
from spanloom.gui.editor.look import Look, Pill
from spanloom.gui.editor.marks import Mark, Marks
from spanloom.gui.editor.painting import MarkPainter
from spanloom.gui.editor.pills import place_pills
from spanloom.gui.shell.theme import theme

_WIDEST = 62  # ems; longer lines are hard to read
_BETWEEN = f"\n{'—' * 12}\n"
_KEPT = 200  # layouts
_FLASH_MS = 1500
_TRACKS = 2  # of arcs over each line


class TextView(QAbstractScrollArea):
    """`points=None` follows the type size that the user chose."""

    clicked = Signal(int)
    painted = Signal()

    def __init__(self, parent: QWidget | None = None, *, points: float | None = 12) -> None:
        super().__init__(parent)
        self.text, self.marks, self.selection = "", Marks(), (0, 0)
        self.in_sight: list[Pill] = []  # as last painted, in the viewport's coordinates
        self.arcs: list[Arc] = []  # likewise
        self.selected_label: str | None = None  # where spans have the same edges
        self._points, self._room = points, (1, 0)
        self._style: tuple[Mapping[str, str], Task, Language | None, Mapping[str, str]]
        self._style = ({}, Task.SPANS, None, {})
        self._blocks = Blocks("")
        self._layouts: dict[int, BlockLayout] = {}
        self._pills: dict[BlockLayout, tuple[list[Mark], list[Pill]]] = {}  # of the blocks last painted
        self.flashing: Sequence[tuple[int, int]] = ()
        self._fade = QVariantAnimation(self, startValue=1.0, endValue=0.0, duration=_FLASH_MS)
        self._fade.setKeyValueAt(0.7, 1.0)
        self._fade.valueChanged.connect(self._repaint)
        self._fade.finished.connect(self._end_flash)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName(self.tr("Text with its spans"))
        theme().changed.connect(self._restyle)
        self._restyle()

    def set_style(
        self,
        colours: Mapping[str, str],
        task: Task = Task.SPANS,
        language: Language | None = None,
        short_names: Mapping[str, str] = MappingProxyType({}),
    ) -> None:
        self._style = (colours, task, language, short_names)
        self._restyle()

    def make_room(self, levels: int, arcs: bool) -> None:
        """For nested spans and relations. It moves the lines, so it is for before a text is read."""
        if (room := (levels, _TRACKS if arcs else 0)) != self._room:
            self._room = room
            self._restyle()

    def show_marks(self, marks: Marks) -> None:
        """With their levels and links, in a view that nobody edits."""
        self.marks = marks
        self.make_room(1 + len(marks.lower), bool(marks.links))
        self.viewport().update()

    def show_text(
        self, text: str, spans: Sequence[Span] = (), suggestions: Sequence[Suggestion] = ()
    ) -> None:
        self.text, self.marks, self.selection = text, Marks(spans, suggestions), (0, 0)
        self.in_sight, self.arcs, self.flashing = [], [], ()
        self._blocks = Blocks(text)
        self._reflow(0)

    def flash(self, stretches: Iterable[tuple[int, int]]) -> None:
        """Ring some stretches for a moment, without scrolling to them."""
        self.flashing = list(stretches)
        self._fade.stop()
        self._fade.start()
        self.viewport().update()

    def select(self, start: int, end: int) -> None:
        """Outline a stretch and bring it into view."""
        self.selection = (start, end)
        if start < end:
            self.reveal(start)
        self.viewport().update()

    def reveal(self, position: int, at_top: bool = False) -> None:
        """Scroll to the line of a position: as little as will do if it is near, else well into view."""
        index = self._blocks.holding(position)
        bar, room, look = self.verticalScrollBar(), self.viewport().height(), self.look
        for _ in range(2):  # the first move replaces guessed heights on the way with real ones
            layout = self._layout(index)
            line = (layout.boxes(position, position + 1) or [layout.caret(position)])[0]
            bottom = self._blocks.top(index) + round(line.bottom()) + look.below + self._margin
            top = bottom - look.pitch - self._margin
            least = min(max(bar.value(), bottom + look.gap - room), top)
            far = abs(least - bar.value()) > room // 2
            self._scroll_to(top if at_top else top - room // 3 if far else least)

    def rect_of(self, start: int, end: int) -> QRect:
        """Around the letters of a stretch on its first line, in the viewport's coordinates."""
        layout, origin = self._placed(self._blocks.holding(start))
        return (layout.boxes(start, end) or [layout.caret(start)])[0].translated(origin).toRect()

    def position_at(self, point: QPoint, between: bool = False) -> int:
        """The character nearest to a point of the viewport or, with `between`, the nearest gap."""
        y = point.y() + self.verticalScrollBar().value() - self._margin
        layout, origin = self._placed(self._blocks.at_height(y))
        return layout.position_at(QPointF(point) - origin, between)

    def pill_at(self, point: QPoint) -> Pill | None:
        return min(self.pills_at(point), key=lambda one: -one.mark.level, default=None)

    def pills_at(self, point: QPoint) -> list[Pill]:
        return [one for one in self.in_sight if one.box.contains(point) or one.caption_box.contains(point)]

    def right_to_left(self, position: int) -> bool:
        return self._layout(self._blocks.holding(position)).right_to_left

    def paintEvent(self, event: QPaintEvent) -> None:
        self.in_sight = []
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), theme().colours.surface)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(self.look.small)
            self._pills = {layout: self._fitted(layout) for layout, _ in self._visible()}
            for layout, origin in self._visible():
                if rows := layout.rows(-origin.y(), self.viewport().height() - origin.y()):
                    self._paint_block(painter, layout, origin, rows)
            self.arcs = place_arcs(
                self.marks.links, self.in_sight, self.text, self.look, self.viewport().width()
            )
            if self.arcs or self.marks.chains:
                self._paint_links(painter)
            self._paint_over(painter)
        self.painted.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._line_width() == self._width:
            self._settle()
        else:
            self._reflow(self.first_in_sight())

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._settle()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.text and event.button() is Qt.MouseButton.LeftButton:
            self.clicked.emit(self.position_at(event.position().toPoint()))

    def _fitted(self, layout: BlockLayout) -> tuple[list[Mark], list[Pill]]:
        marks, known = self.marks.within(layout.start, layout.end), self._pills.get(layout)
        return known if known and known[0] == marks else (marks, place_pills(layout, marks, self.look))

    def _paint_block(self, painter: QPainter, layout: BlockLayout, origin: QPointF, rows: range) -> None:
        start, end = layout.extent(rows)

        def boxes(stretch: tuple[int, int]) -> list[QRectF]:
            return [
                box.translated(origin) for box in layout.boxes(max(stretch[0], start), min(stretch[1], end))
            ]

        _, fitted = self._pills[layout]
        pills = [
            pill.translated(origin) for pill in fitted if pill.mark.start < end and start < pill.mark.end
        ]
        self.in_sight += pills
        for pill in pills:
            self._draw.pill(painter, pill)
        if chosen := [pill for pill in pills if (pill.mark.start, pill.mark.end) == self.selection]:
            for pill in [one for one in chosen if one.mark.label == self.selected_label] or chosen:
                self._draw.outline(painter, pill)
        else:
            for box in boxes(self.selection):
                self._draw.selection(painter, box)
        for stretch in self.flashing:
            for box in boxes(stretch):
                self._draw.flash(painter, box, self._fade.currentValue())
        painter.setPen(theme().colours.text)
        painter.translate(origin)
        layout.draw_text(painter, rows)
        painter.translate(-origin)

    def _paint_links(self, painter: QPainter) -> None:
        self._draw_links.arcs(painter, self.arcs)
        self._draw_links.badges(painter, self.in_sight, self.marks)

    def _paint_over(self, painter: QPainter) -> None:
        """What a subclass draws on top of the text."""

    def _repaint(self) -> None:
        self.viewport().update()

    def _end_flash(self) -> None:
        self.flashing = ()
        self.viewport().update()

    def _caret_box(self, position: int) -> QRectF:
        layout, origin = self._placed(self._blocks.holding(position))
        return layout.caret(position).translated(origin)

    def _restyle(self) -> None:
        first = self.first_in_sight()
        levels, tracks = self._room
        self.look = Look(*self._style, self._points, levels=levels, tracks=tracks)
        self._draw, self._draw_links = MarkPainter(self.look), LinkPainter(self.look)
        self._margin = round(self.look.em * (0.5 if self._points else 0.9))
        self.verticalScrollBar().setSingleStep(self.look.pitch // 2)
        self._reflow(first)

    def first_in_sight(self) -> int:
        return self.position_at(QPoint(0, self._margin)) if self.verticalScrollBar().value() else 0

    def _line_width(self) -> int:
        # Room is always left for the scroll bar, so that its coming and going moves no word.
        room = self.width() - self.verticalScrollBar().sizeHint().width() - 2 * self._margin
        return round(min(max(room, 6 * self.look.em), _WIDEST * self.look.em))

    def _reflow(self, first: int) -> None:
        """Forget every layout, and put the line of `first` at the top."""
        self._layouts = {}
        self._width = self._line_width()
        self._blocks.guess_heights(round(self._width / self.look.em * 1.6), self.look.pitch)
        self._scroll_to(0)
        if first:
            self.reveal(first, at_top=True)

    def _settle(self) -> None:
        self._scroll_to(self.verticalScrollBar().value())

    def _scroll_to(self, y: int) -> None:
        """Lay out what is in sight from `y` and just above it, so that scrolling up meets no guess."""
        blocks, room = self._blocks, self.viewport().height()
        y = max(min(y, blocks.height + 2 * self._margin - room), 0)
        first = index = blocks.at_height(y)
        below_top = y - blocks.top(first)
        while index and blocks.top(first) - blocks.top(index) + below_top < room // 2:
            index -= 1
            self._layout(index)
        index = first
        while index < len(blocks) and blocks.top(index) - blocks.top(first) < below_top + room:
            self._layout(index)
            index += 1
        height = blocks.height + 2 * self._margin
        bar = self.verticalScrollBar()
        bar.setPageStep(self.viewport().height())
        wanted = blocks.top(first) + below_top
        bar.setMaximum(max(height - self.viewport().height(), 0))
        bar.setValue(wanted)
        self.viewport().update()

    def _visible(self) -> Iterator[tuple[BlockLayout, QPointF]]:
        y = self.verticalScrollBar().value() - self._margin
        index = self._blocks.at_height(y)
        while index < len(self._blocks) and self._blocks.top(index) < y + self.viewport().height():
            yield self._placed(index)
            index += 1

    def _placed(self, index: int) -> tuple[BlockLayout, QPointF]:
        """A block's layout, and where its top left lies in the viewport."""
        layout = self._layout(index)
        spare = self.width() - self.verticalScrollBar().sizeHint().width() - self._width
        left = self._margin if self._points else max(spare // 2, self._margin)
        return layout, QPointF(
            left, self._blocks.top(index) + self._margin - self.verticalScrollBar().value()
        )

    def _layout(self, index: int) -> BlockLayout:
        layout = self._layouts.pop(index, None)
        if layout is None:
            start, end = self._blocks.extent(index)
            layout = BlockLayout(self.text[start:end], start, self.look, self._width)
            self._blocks.set_height(index, layout.height)
            if len(self._layouts) >= _KEPT:
                del self._layouts[next(iter(self._layouts))]
        self._layouts[index] = layout  # the most recently used is last
        return layout


def stacked(documents: Iterable[Document]) -> tuple[str, list[Span], list[Suggestion]]:
    """Several documents as one text, one under another, with their marks moved to match."""
    texts, origin = [], 0
    spans: list[Span] = []
    suggestions: list[Suggestion] = []
    for document in documents:
        texts.append(document.text)
        spans += [one._replace(start=one.start + origin, end=one.end + origin) for one in document.spans]
        suggestions += [
            one._replace(start=one.start + origin, end=one.end + origin) for one in document.suggestions
        ]
        origin += len(document.text) + len(_BETWEEN)
    return _BETWEEN.join(texts), spans, suggestions
