"""A draft with relations and chains. No Qt."""

from collections.abc import Iterable

from spanloom.core.messages import Message
from spanloom.core.models.base import Prediction
from spanloom.core.setup import Setup
from spanloom.core.text.spans import Span
from spanloom.core.text.structure import CHAIN, Link, Relation, SuggestedStructure, places_of
from spanloom.db.operations import editing, linking
from spanloom.db.store.project import Project
from spanloom.gui.editor import steps
from spanloom.gui.editor.draft import Draft, Edit
from spanloom.gui.editor.layers import linked
from spanloom.gui.editor.marks import LinkMark, Marks


class LinkedDraft(Draft):
    """While a link is selected, the gestures that accept and remove act on it and not on a span."""

    def __init__(
        self, project: Project, setup: Setup, document_id: int, edit: Edit, prediction: Prediction | None
    ) -> None:
        self.setup = setup
        self._chosen: Relation | None = None
        self._seen_links: set[Relation] = set()
        super().__init__(project, document_id, edit, prediction)

    @property
    def link(self) -> LinkMark | None:
        """The one that is selected. It stays so until the caret leaves the start of its head."""
        chosen = self._chosen
        if chosen is None or self.cursor.selection != (chosen.head.start, chosen.head.start):
            return None
        return next((one for one in self.marks.links if one.link.relation == chosen), None)

    @property
    def suggested_links(self) -> list[Link]:
        return [one.link for one in self.marks.links if one.suggested]

    def choose_link(self, link: Link | Relation | None) -> None:
        self._chosen = Relation(*link[:3]) if link else None
        if link:
            self.cursor.select(link.head.start, link.head.start)

    def next_link(self, only_suggested: bool = False) -> None:
        """After the selected one, or else from the selection on, and round to the first."""
        links = [one for one in self.marks.links if one.suggested or not only_suggested]
        if chosen := self.link:
            ahead = [one for one in links if one.link[:3] > chosen.link[:3]]
        else:
            own = [one for one in links if (mark := self.current) and mark.span in one.ends]
            ahead = own or [one for one in links if one.link.head.start >= self.cursor.start]
        following = next(iter(ahead or links), None)
        self.choose_link(following.link if following else None)

    def names_between(self, head: Span, tail: Span) -> list[str]:
        return [kind.name for kind in self.setup.relations if kind.fits(head.label, tail.label)]

    def add_link(self, link: Relation, instead_of: Relation | None = None) -> None:
        if self._correct(linking.add_links, [link], instead_of):
            if link.name == CHAIN:
                self.cursor.select(*link.head)
            else:
                self.choose_link(link)

    def leave_chain(self) -> None:
        """Take the selected span out of its chain, or reject the one that is suggested for it."""
        span = self.current.span if self.current else None
        offered = [link for link in self.suggested_links if link.name == CHAIN and span in link[:2]]
        if any(span in chain for chain in self.document.structure.chains):
            self._correct(linking.leave_chain, span)
        elif offered:
            self._correct(linking.reject_links, offered)
        else:
            self.notices.append(Message("Select a span that is in a chain first."))

    def saw_links(self, links: Iterable[LinkMark]) -> None:
        self._seen_links.update(one.link.relation for one in links)

    def unseen(self) -> Span | None:
        heads = [link.head for link in self.suggested_links if link.relation not in self._seen_links]
        return min(filter(None, [super().unseen(), *heads]), default=None)

    def accept(self) -> None:
        if not (chosen := self.link):
            super().accept()
        elif chosen.suggested and self._edit(linking.add_links, self.id, [chosen.link]):
            self.reload()
            self.next_link(only_suggested=True)

    def remove(self) -> None:
        if not (chosen := self.link):
            super().remove()
        elif not chosen.suggested:
            self._correct(linking.remove_relation, chosen.link.relation)
        elif self._correct(linking.reject_links, [chosen.link]):
            self.next_link(only_suggested=True)

    def accept_all(self) -> None:
        if not self.suggested_links:
            super().accept_all()
        elif self._edit(steps.answer_all, self.id, self.marks.all_suggestions, self.suggested_links, True):
            self.reload()

    def reject_all(self) -> None:
        if not self.suggested_links:
            super().reject_all()
        elif self._edit(steps.answer_all, self.id, self.marks.all_suggestions, self.suggested_links, False):
            self.reload()

    def confirm(self, seconds: float | None = None) -> bool:
        seen = [one for one in self.marks.all_suggestions if one.span in self._seen]
        ends = {*self.marks.all_spans, *(one.span for one in seen)}  # a link would accept any other too
        links = [
            link
            for link in self.suggested_links
            if link.relation in self._seen_links and ends.issuperset((link.head, link.tail))
        ]
        return bool(self._edit(steps.confirm, self.id, seen, self.hidden, seconds, self.corrections, links))

    def _correct(self, operation: Edit, *arguments: object) -> bool:
        if not self._edit(operation, self.id, *arguments):
            return False
        self.corrections += 1
        self.reload()
        return True

    def _change(self, operation: Edit, *arguments: object, rejected: Iterable[Span] = ()) -> bool:
        """All is read again, since links follow their spans."""
        if self._edit(operation, self.id, *arguments) is None:
            return False
        if operation is not editing.accept:
            self.corrections += 1
        self.reload()
        return True

    @property
    def _suggested(self) -> SuggestedStructure:
        return self.prediction.structure if self.prediction else SuggestedStructure()

    def _gather(self) -> None:
        structure = self.document.structure
        self.marks = linked(self._span_marks(), structure.relations, structure.chains, self._open_links())

    def _span_marks(self) -> Marks:
        super()._gather()
        return self.marks

    def _open_links(self) -> list[Link]:
        """Those that the user has not answered."""
        document = self.document
        answered = set(map(places_of, (*document.rejected_links, *document.structure.relations)))
        chain_of = {span: chain for chain in document.structure.chains for span in chain}

        def is_open(link: Link) -> bool:
            if link.name == CHAIN:
                possible = self.setup.chains and link.tail not in chain_of.get(link.head, ())
            else:
                possible = link.name in self.names_between(link.head, link.tail)
            return possible and document.is_asked(link.name) and places_of(link) not in answered

        return list(filter(is_open, self._suggested.links))
