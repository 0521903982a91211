"""Bringing several versions of a document's spans together, one difference at a time."""

from collections.abc import Iterable, Sequence

from spanloom.core.text.spans import Span

Version = tuple[str, tuple[Span, ...]]  # whose it is, and its spans


class Settling:
    """The first two versions are compared. Once they are the same, they meet the third as one."""

    def __init__(self, versions: Sequence[Version]) -> None:
        self.versions = list(versions)
        self._unite()

    def differences(self) -> list[tuple[int, int]]:
        """The stretches where the first two differ. Spans that overlap are one difference."""
        found: list[tuple[int, int]] = []
        for span in sorted(set(self.versions[0][1]) ^ set(self.versions[1][1])) if self.versions[1:] else ():
            if found and span.start < found[-1][1]:
                found[-1] = found[-1][0], max(found[-1][1], span.end)
            else:
                found.append((span.start, span.end))
        return found

    def take(self, side: int) -> None:
        """Decide the first difference as that one of the two has it."""
        start, end = self.differences()[0]

        def within(spans: Iterable[Span]) -> set[Span]:
            return {span for span in spans if start <= span.start < end}

        name, spans = self.versions[1 - side]
        self.versions[1 - side] = (
            name,
            tuple(sorted(set(spans) - within(spans) | within(self.versions[side][1]))),
        )
        self._unite()

    def _unite(self) -> None:
        while self.versions[1:] and not self.differences():
            (first, spans), (second, _) = self.versions[:2]
            self.versions[:2] = [(f"{first} + {second}", spans)]
