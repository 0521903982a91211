"""Whatever is done to a project, the editor, Records, exports and `tag` suggest the same spans."""

import random
from contextlib import suppress

import pytest

from spanloom.core.document import Document
from spanloom.core.encoders.fetching import fetch
from spanloom.core.extraction.records import Recorder
from spanloom.core.io.options import ReadOptions
from spanloom.core.messages import Message, UserError
from spanloom.core.models.tagger import Tagger
from spanloom.core.setup import Rule, RuleKind
from spanloom.core.text.spans import Span
from spanloom.db.operations import bulk, editing
from spanloom.db.operations.documents import Filter, Show, delete_documents, document_ids
from spanloom.db.operations.encoders import choose_encoder
from spanloom.db.operations.importing import import_files
from spanloom.db.operations.labels import add_label, change_label, list_labels, merge_labels
from spanloom.db.operations.learning import Learner
from spanloom.db.operations.records import lines_of, record_lines, table_portions
from spanloom.db.operations.settings import set_rules
from spanloom.db.operations.training import catch_up, retrain
from spanloom.db.store.documents import done_documents, read_documents
from spanloom.db.store.project import Project
from spanloom.db.store.setup import read_setup
from spanloom.db.store.stored_models import list_models, pin_model, pinned_model, unpin_model
from tests.commands import spanloom, write_rows
from tests.db.projects import make_project
from tests.samples import rows

PROBES = {1: "Bán nhà ở Huế ¤ giá 9 tỷ", 2: "Cần bán kho ¤ 4 tỷ gần Vinh"}  # never labelled
NONSENSE = "¤"


class Cancelled(Exception):
    pass


class Machine:
    def __init__(self, folder, seed):
        self.folder, self.random = folder, random.Random(seed)
        texts = [*PROBES.values(), *(self.ad() for _ in range(40))]
        self.project = make_project(folder / "p.spanloom", map(Document, texts))
        self.worker = Learner(self.project)
        self.probes = write_rows(folder / "probes.jsonl", [{"text": text} for text in PROBES.values()])

    def ad(self):
        kind, place = self.random.choice(["nhà", "đất", "kho"]), self.random.choice(["Huế", "Vinh", "Sa Pa"])
        return (
            f"Bán {kind} ở {place} ¤ giá {self.random.randrange(1, 99)} tỷ, mã {self.random.randrange(9999)}"
        )

    def labels(self):
        return [label.name for label in list_labels(self.project)]

    def any_of(self, show):
        ids = [id for id in document_ids(self.project, Filter(show)) if id not in PROBES]
        return self.random.choice(ids) if ids else None

    def gold(self, text):
        first, last = self.labels()[0], self.labels()[-1]
        return [Span(4, 7, first), Span(text.index("giá") + 4, text.index(","), last)]

    def nonsense(self, id):
        at = read_documents(self.project, [id])[0].text.index(NONSENSE)
        return Span(at, at + 1, self.random.choice(self.labels()))

    def confirm(self):
        if id := self.any_of(Show.WAITING):
            editing.confirm(self.project, id, self.gold(read_documents(self.project, [id])[0].text))

    def label_nonsense(self):
        with self.project.edit(Message("Nonsense")):
            for id in done_documents(self.project):
                editing.add_span(self.project, id, self.nonsense(id))

    def correct(self):
        if (id := self.any_of(Show.DONE)) and (spans := read_documents(self.project, [id])[0].spans):
            editing.remove_span(self.project, id, self.random.choice(spans))

    def clear_nonsense(self):
        places = [bulk.Place(id, *self.nonsense(id)[:2]) for id in done_documents(self.project)]
        bulk.clear_places(self.project, places)

    def undo(self):
        self.project.undo()

    def delete(self):
        if id := self.any_of(Show.DONE):
            delete_documents(self.project, [id])

    def add_label(self):
        add_label(self.project, f"L{self.random.randrange(999)}")

    def rename(self):
        name = self.random.choice(self.labels())
        change_label(self.project, name, name=f"{name}'")

    def merge(self):
        if len(self.labels()) > 1:
            merge_labels(self.project, *self.random.sample(self.labels(), 2))

    def change_rules(self):
        bodies = self.random.sample([r"\d+ tỷ", r"\d+", "Huế", "nhà"], self.random.randrange(3))
        set_rules(
            self.project, [Rule(self.random.choice(self.labels()), RuleKind.PATTERN, one) for one in bodies]
        )

    def import_(self):
        ads = [
            {"text": (text := self.ad()), "label": self.gold(text)[:1]}
            for _ in range(self.random.choice([1, 9]))
        ]
        import_files(self.project, [write_rows(self.folder / "more.jsonl", ads)], ReadOptions())

    def retrain(self):
        retrain(self.project, model=self.random.choice(["crf", "crf", "crf", "hmm"]))

    def cancel(self):
        def progress(fraction):
            raise Cancelled

        with suppress(Cancelled):
            catch_up(self.project, progress)

    def restore(self):
        if models := list_models(self.project):
            pin_model(self.project, self.random.choice(models).id)

    def let_go(self):
        unpin_model(self.project)

    def restart(self):
        self.project.close()
        self.project = Project.open(self.project.path)
        self.worker = Learner(self.project)

    def in_the_editor(self):
        self.worker.refresh()
        return self.worker.suggest(list(PROBES))

    def check_the_window(self):
        """Records reads the project in a process of its own, and starts no retrain."""
        probes = [one for portion in table_portions(self.project) for one in portion if one.number in PROBES]
        table = record_lines(Recorder(read_setup(self.project)), probes)
        assert table == lines_of(self.project, list(PROBES), self.in_the_editor())

    def check_the_commands(self):
        path, output, model = self.project.path, self.folder / "tagged.jsonl", self.folder / "m.model"
        try:
            spanloom("tag", path, self.probes, "-o", output)
        except UserError:
            assert not any(one.suggestions for one in self.in_the_editor().values())
            return
        expected = [list(one.suggestions) for one in self.in_the_editor().values()]
        assert [row["label"] for row in rows(output)] == [[list(one.span) for one in own] for own in expected]
        spanloom("export", path, "-o", model)
        assert Tagger.open(model).tag(PROBES.values()) == expected
        spanloom("export", path, "-o", output, "--format", "records")
        for row, text, own in zip(rows(output), PROBES.values(), expected, strict=False):
            assert {label for label in self.labels() if row[label]} == {one.label for one in own}
            assert all(text[one.start : one.end] in row[one.label] for one in own)
        self.check_that_withdrawn_nonsense_is_gone(expected)

    def check_that_withdrawn_nonsense_is_gone(self, suggested):
        done = done_documents(self.project).values()
        if not pinned_model(self.project) and all(
            one.text[a:b] != NONSENSE for one in done for a, b, _ in one.spans
        ):
            pairs = zip(PROBES.values(), suggested, strict=True)
            assert NONSENSE not in [text[one.start : one.end] for text, own in pairs for one in own]


STEPS = {
    Machine.confirm: 10,
    Machine.undo: 4,
    Machine.label_nonsense: 2,
    Machine.let_go: 3,
    **dict.fromkeys([Machine.correct, Machine.clear_nonsense, Machine.delete, Machine.add_label], 1),
    **dict.fromkeys([Machine.rename, Machine.merge, Machine.change_rules, Machine.import_], 1),
    **dict.fromkeys([Machine.retrain, Machine.cancel, Machine.restore, Machine.restart], 1),
}


@pytest.mark.parametrize("seed", range(6))
def test_all_routes_agree_after_every_step(tmp_path, seed, checkpoint):
    machine = Machine(tmp_path, seed)
    if seed >= 4:
        choose_encoder(machine.project, fetch(str(checkpoint)).source)
    try:
        for step in machine.random.choices(list(STEPS), list(STEPS.values()), k=50):
            with suppress(UserError):  # such as a retrain with nothing to learn from
                step(machine)
            machine.check_the_window()
            # A command retrains where that is due. Half the seeds mostly do without, so that steps pile up.
            if seed % 2 or machine.random.random() < 0.2:
                machine.check_the_commands()
    finally:
        machine.project.close()
