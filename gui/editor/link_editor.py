"""The editor with the gestures for relations and chains. With a flat draft it adds nothing."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QMenu

from spanloom.core.messages import Message
from spanloom.core.text.spans import Span
from spanloom.core.text.structure import CHAIN, Relation
from spanloom.gui.editor.arcs import chain_tag, first_pills
from spanloom.gui.editor.card import Card
from spanloom.gui.editor.draft import Draft
from spanloom.gui.editor.editor import Editor
from spanloom.gui.editor.link_painting import chain_colour
from spanloom.gui.editor.linked_draft import LinkedDraft
from spanloom.gui.editor.look import Pill
from spanloom.gui.editor.marks import LinkMark, MarkKind
from spanloom.gui.shell.keys import KeyMap
from spanloom.gui.shell.theme import theme
from spanloom.gui.widgets.plain import literal

_LEVELS = range(3, 7)  # that have a lane of their own: as many as the document opens with, within these


class LinkStart(NamedTuple):
    """Where a link that is being drawn starts."""

    span: Span
    chain: bool


class LinkEditor(Editor):
    def __init__(self, keys: KeyMap) -> None:
        self.source: LinkStart | None = None
        self.menu: QMenu | None = None  # of the relations that fit, while one is being chosen
        self._linked: LinkedDraft | None = None
        self._pulled_from: QPoint | None = None  # where the button went down on a caption
        self._pulled_to: QPoint | None = None
        self._pointed_link: LinkMark | None = None
        super().__init__(keys)

    def open(self, draft: Draft) -> None:
        self._linked = linked = draft if isinstance(draft, LinkedDraft) else None
        self.source = self._pulled_from = self._pulled_to = self._pointed_link = None
        if self.menu:
            self.menu.close()
        levels = min(max(1 + len(draft.marks.lower), _LEVELS[0]), _LEVELS[-1])
        self.make_room(
            levels if linked and linked.setup.nested else 1, bool(linked and linked.setup.relations)
        )
        super().open(draft)

    def show_draft(self, scroll: bool = True) -> None:
        if self.source and all(
            self.source.span != one.span for one in self.draft.marks.within(*self.source.span[:2])
        ):
            self.source = None  # it has been deleted, hidden or undone
        super().show_draft(scroll)

    def choose_link(self, mark: LinkMark) -> None:
        if self._linked:
            self.do(partial(self._linked.choose_link, mark.link))
            self.setFocus()

    def link_at(self, point: QPoint) -> LinkMark | None:
        """By its caption, or by the hollow badge of a suggested chain link."""
        if arc := next((arc for arc in reversed(self.arcs) if arc.box.contains(point)), None):
            return arc.mark
        pill = self.pill_at(point)
        if pill and pill.badge and pill.badge.contains(point):
            offered = (one for one in self.marks.links if one.link.name == CHAIN)
            return next((one for one in offered if one.link.head == pill.mark.span), None)
        return None

    def relate(self) -> None:
        """Start a relation or end it. With one selected, choose another name for it."""
        draft = self._linked
        if draft and draft.link and draft.link.link.name != CHAIN:
            self._offer(draft, *draft.link.ends, instead_of=draft.link.link.relation)
        elif draft and draft.setup.relations:
            self._start_or_end(chain=False)

    def chain(self) -> None:
        if self._linked and self._linked.setup.chains:
            self._start_or_end(chain=True)

    def takes_spare_enter(self) -> bool:
        if self.source:
            self.do(partial(self._start_or_end, self.source.chain))
            return True
        return super().takes_spare_enter()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        draft, point = self._linked, event.position().toPoint()
        if not draft or event.button() is not Qt.MouseButton.LeftButton or self._on_control(point):
            super().mousePressEvent(event)
        elif self.source:
            self.do(partial(self._end_at, self._span_at(point)))
        elif self._handle_at(point):
            self._pulled_from, self.card = point, None
        elif link := self.link_at(point):
            self.choose_link(link)
        else:
            draft.choose_link(None)
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, origin = event.position().toPoint(), self._pulled_from
        if not origin or not self._linked:
            super().mouseMoveEvent(event)
            return
        far = (point - origin).manhattanLength() >= QApplication.startDragDistance()
        if not self.source and far and (pill := self._handle_at(origin)):
            setup = self._linked.setup
            asked = event.modifiers() & Qt.KeyboardModifier.ShiftModifier or (
                pill.badge and pill.badge.contains(origin)
            )
            self.source = LinkStart(pill.mark.span, setup.chains and bool(asked or not setup.relations))
        self._pointer, self._pulled_to = None, point
        beyond = min(point.y(), 0) + max(point.y() - self.viewport().height(), 0)
        self.verticalScrollBar().setValue(self.verticalScrollBar().value() + beyond)
        self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if not self._pulled_from or event.button() is not Qt.MouseButton.LeftButton:
            super().mouseReleaseEvent(event)
            return
        self.mouseMoveEvent(event)
        self._pulled_from = self._pulled_to = None
        if self.source:
            self.do(partial(self._end_at, self._span_at(point), or_chain=True))
        elif link := self.link_at(point):
            self.choose_link(link)
        else:
            self.do(partial(self._click, point, False))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._linked and (link := self.link_at(event.position().toPoint())):
            self.choose_link(link)
            self.do(self._linked.accept if link.suggested else self.relate)
        else:
            super().mouseDoubleClickEvent(event)

    def _commands(self) -> list[tuple[str, Callable[[], object]]]:
        return [
            *super()._commands(),
            ("relate", self.relate),
            ("chain", self.chain),
            ("unchain", lambda: self._linked.leave_chain() if self._linked else None),
            ("next_link", lambda: self._linked.next_link() if self._linked else None),
        ]

    def _deselect(self) -> None:
        self.source = self._pulled_from = self._pulled_to = None
        if self._linked:
            self._linked.choose_link(None)
        super()._deselect()

    def _start_or_end(self, chain: bool) -> None:
        mark = self.draft.current
        if not mark or mark.kind is MarkKind.DOUBT:
            self.said.emit(Message("Select a span first."))
        elif self.source:
            self.source = self.source._replace(chain=chain)
            self._end_at(mark.span)
        else:
            self.source = LinkStart(mark.span, chain)

    def _end_at(self, tail: Span | None, or_chain: bool = False) -> None:
        draft, source, self.source = self._linked, self.source, None
        if not tail:
            self.said.emit(Message("A link must end on a span."))
        elif draft and source and tail != source.span:
            if source.chain:
                draft.add_link(Relation(source.span, tail, CHAIN))
            else:
                self._offer(draft, source.span, tail, or_chain=or_chain)

    def _offer(
        self,
        draft: LinkedDraft,
        head: Span,
        tail: Span,
        instead_of: Relation | None = None,
        or_chain: bool = False,
    ) -> None:
        """The only relation that fits is drawn at once. Otherwise there is a menu."""
        names = draft.names_between(head, tail)
        if len(names) == 1 and not instead_of:
            draft.add_link(Relation(head, tail, names[0]))
            return
        choices = {literal(name): Relation(head, tail, name) for name in names}
        if instead_of and instead_of.name in draft.names_between(tail, head):
            choices[self.tr("Turn it round")] = Relation(tail, head, instead_of.name)
        if or_chain and draft.setup.chains:
            choices[self.tr("Same chain")] = Relation(head, tail, CHAIN)
        if not choices:
            self.said.emit(
                Message("No relation goes from {head} to {tail}.", head=head.label, tail=tail.label)
            )
            return
        self.menu = menu = QMenu(self)
        menu.setAccessibleName(self.tr("Relations that fit"))
        menu.aboutToHide.connect(self._drop_menu)
        for number, (title, link) in enumerate(choices.items(), 1):
            gesture = partial(draft.add_link, link, instead_of)
            menu.addAction(
                f"&{number}  {title}" if number < 10 else f"    {title}", partial(self.do, gesture)
            )
        menu.setActiveAction(menu.actions()[0])
        self.reveal((head if instead_of else tail).start)
        menu.popup(
            self.viewport().mapToGlobal(self.rect_of(*(head if instead_of else tail)[:2]).bottomLeft())
        )

    def _drop_menu(self) -> None:
        if self.menu:
            self.menu.deleteLater()
        self.menu = None

    def _on_control(self, point: QPoint) -> bool:
        return self._on_button(point) or bool(self.card and self.card.reading_at(point))

    def _span_at(self, point: QPoint) -> Span | None:
        pill = self.pill_at(point)
        return pill.mark.span if pill and pill.mark.kind is not MarkKind.DOUBT else None

    def _handle_at(self, point: QPoint) -> Pill | None:
        """The pill whose caption is here, if a link can be drawn from it."""
        draft, pill = self._linked, self.pill_at(point)
        if not draft or not (draft.setup.relations or draft.setup.chains) or not pill:
            return None
        on_badge = pill.badge and pill.badge.contains(point)
        on_caption = not self._grip(point) if pill.mark.level else point.y() < pill.box.top() + self.look.lane
        return pill if (on_badge or on_caption) and pill.mark.kind is not MarkKind.DOUBT else None

    def _buttons(self) -> list[tuple[QRectF, str, Callable[[], None]]]:
        return [] if self.source else super()._buttons()

    def _hover(self, point: QPoint | None) -> None:
        super()._hover(point)
        if not self._linked:
            return
        link = self.link_at(point) if point else None
        if point and not self._on_control(point) and (link or self._handle_at(point)):
            self.viewport().setCursor(
                Qt.CursorShape.PointingHandCursor if link else Qt.CursorShape.CrossCursor
            )
        if link != self._pointed_link or self.source:
            self._pointed_link = link
            self.viewport().update()

    def _show_card(self) -> None:
        if not self.source and not self._pulled_from:
            super()._show_card()

    def _card_of_selection(self) -> Card | None:
        return None if self.source else super()._card_of_selection()

    @property
    def lit_chain(self) -> int:
        """The number of the chain under the pointer, or else of the selected span's."""
        pill = self._hovered()
        mark = pill.mark if pill else self.draft.current
        return mark.chain if mark else 0

    def _paint_links(self, painter: QPainter) -> None:
        draw, pill = self._draw_links, self._hovered()
        mark = pill.mark if pill else self.draft.current
        chosen = [one for one in (self._linked and self._linked.link, self._pointed_link) if one]
        chosen = [one for one in chosen if one in self.marks.links]
        ends, chain = {span for one in chosen for span in one.ends}, self.lit_chain
        for one in self.in_sight:
            if ends and one.mark.span in ends:
                draw.glow(painter, one, theme().colours.accent)
            elif chain and one.mark.chain == chain:
                draw.glow(painter, one, chain_colour(chain))
        for link in chosen:
            if link.link.name != CHAIN and not any(
                arc.mark == link and arc.head and arc.tail for arc in self.arcs
            ):
                draw.thread(painter, *map(self._top_of, link.ends))
        lit = chosen or [one for one in self.marks.links if mark and mark.span in one.ends]
        draw.arcs(painter, self.arcs, lit)
        draw.badges(painter, self.in_sight, self.marks)
        for link in chosen:
            if link.link.name == CHAIN and (head := first_pills(self.in_sight).get(link.link.head)):
                draw.arcs(painter, [chain_tag(link, head, self.text, self.look)], chosen)

    def _paint_over(self, painter: QPainter) -> None:
        if self.source:
            point, current = self._pulled_to or self._pointer, self.draft.current
            target = self._span_at(point) if point else current.span if current else None
            for pill in self.in_sight:
                if pill.mark.span in (self.source.span, target):
                    self._draw_links.glow(painter, pill, theme().colours.accent)
            end = self._top_of(target) if target else QPointF(point) if point else None
            if end is not None and target != self.source.span:
                self._draw_links.thread(painter, self._top_of(self.source.span), end)
        super()._paint_over(painter)

    def _top_of(self, span: Span) -> QPointF:
        """For one that is out of sight, a point past the edge of the view on its side."""
        if pill := first_pills(self.in_sight).get(span):
            return QPointF(pill.box.center().x(), pill.box.top())
        above = span.start < self.position_at(QPoint(0, self.viewport().height() // 2))
        return QPointF(self.viewport().width() / 2, -20 if above else self.viewport().height() + 60)

    def _note_what_was_seen(self) -> None:
        super()._note_what_was_seen()
        if self._linked and self.marks.links:
            height = self.viewport().height()
            badged = {
                one.mark.span for one in self.in_sight if one.badge and 0 < one.badge.center().y() < height
            }
            self._linked.saw_links(arc.mark for arc in self.arcs if 0 < arc.box.center().y() < height)
            self._linked.saw_links(
                one for one in self.marks.links if one.link.name == CHAIN and one.link.head in badged
            )
