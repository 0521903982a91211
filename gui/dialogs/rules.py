"""Editing dictionaries and patterns, with what each matches and how often it is right."""

from pathlib import Path

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import (
    QDialog,
    QFileDialog,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from spanloom.core.extraction.matcher import title
from spanloom.core.learning.evaluation.scores import Counts
from spanloom.core.messages import UserError
from spanloom.core.setup import Rule, RuleKind, Task
from spanloom.db.operations.rules import Trial, check_rule, read_word_list, try_rule
from spanloom.db.operations.settings import set_rules
from spanloom.gui.shell.figures import fill
from spanloom.gui.shell.language import say
from spanloom.gui.shell.session import Session
from spanloom.gui.shell.theme import swatch
from spanloom.gui.widgets.boxes import confirm
from spanloom.gui.widgets.forms import dialog_buttons, dialog_layout, row_of
from spanloom.gui.widgets.hits import HitRows, hits_view
from spanloom.gui.widgets.labels import LabelBox
from spanloom.gui.widgets.plain import button, plain_label
from spanloom.gui.widgets.steps import Steps

_TYPING_MS = 300
_SHOWN = 500


class RulesDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session, self.rules = session, list(session.setup.rules)
        self._counts, self._touching, self._matches = Counts(), 0, 0
        self.list, self.label, self.body = QListWidget(), LabelBox(session), QPlainTextEdit()
        self.name = QLineEdit(placeholderText=self.tr("Name"))
        self.hint, self.verdict = plain_label(role="muted", wrap=True), plain_label(wrap=True)
        self.hits, self.steps, self._editor = HitRows(session, self), Steps(session, self), QWidget()
        self.add = {
            RuleKind.WORDS: button(self.tr("New word list"), lambda: self._add(RuleKind.WORDS)),
            RuleKind.PATTERN: button(self.tr("New pattern"), lambda: self._add(RuleKind.PATTERN)),
            RuleKind.CONTEXT: button(self.tr("New context rule"), lambda: self._add(RuleKind.CONTEXT)),
        }
        self.load, self.remove = (
            button(self.tr("Import a word list…"), self._load),
            button(self.tr("Delete"), self._remove, "danger"),
        )
        self._arrange()
        self.list.currentRowChanged.connect(self._show)
        self.label.activated.connect(self._edit)
        self.name.textEdited.connect(self._edit)
        self.body.textChanged.connect(self._edit)
        self.steps.stepped.connect(self._count)
        self.steps.failed.connect(lambda error: self.verdict.setText(say(error)))
        self._fill(0)

    def accept(self) -> None:
        for row, rule in enumerate(self.rules):
            try:
                if rule not in self._session.setup.rules:
                    check_rule(self._session.project, rule)
            except UserError as error:
                self.list.setCurrentRow(row)
                self._session.report(error)
                return
        self._session.edit(set_rules, [rule for rule in self.rules if rule.body.strip()])
        super().accept()

    def reject(self) -> None:
        if tuple(self.rules) == self._session.setup.rules or self._session.closed:
            super().reject()
        else:
            text = self.tr("Throw away your changes to the rules?")
            confirm(
                self, self.windowTitle(), text, self.tr("Throw them away"), lambda: self.done(0), danger=True
            )

    def _fill(self, row: int) -> None:
        with QSignalBlocker(self.list):
            self.list.clear()
            for rule in self.rules:
                self._name(QListWidgetItem(self.list), rule)
            self.list.setCurrentRow(min(row, len(self.rules) - 1))
        self._show()

    def _name(self, item: QListWidgetItem, rule: Rule) -> None:
        item.setIcon(swatch(self._session.label_colour(rule.label)))
        item.setText(f"{rule.label}   {title(rule)}")

    def _show(self) -> None:
        self._editor.setEnabled(bool(self.rules))
        rule = self.rules[self.list.currentRow()] if self.rules else Rule("", RuleKind.WORDS, "")
        self.label.set_label(rule.label)
        self.name.setText(rule.name)
        with QSignalBlocker(self.body):
            self.body.setPlainText(rule.body)
        hints = {
            RuleKind.WORDS: self.tr("An entry on each line. Case makes no difference."),
            RuleKind.PATTERN: self.tr("A regular expression. Begin it with (?i) to ignore case."),
            RuleKind.CONTEXT: self.tr(
                'Where a word cannot have this tag, a condition on each line: -1=DET, or 0="can" +1=VERB.'
            ),
        }
        self.hint.setText(
            hints[rule.kind] if self._session.labels else self.tr("Add a label first, under Project, Labels.")
        )
        self._try(rule, 0)

    def _edit(self) -> None:
        if item := self.list.currentItem():
            row, typed = self.list.currentRow(), {"name": self.name.text(), "body": self.body.toPlainText()}
            self.rules[row] = Rule(self.label.label() or "", self.rules[row].kind, **typed)
            self._name(item, self.rules[row])
            self._try(self.rules[row], _TYPING_MS)

    def _try(self, rule: Rule, delay_ms: int) -> None:
        self._counts, self._touching, self._matches = Counts(), 0, 0
        self.hits.clear()
        self.verdict.clear()
        self.steps.start(try_rule(self._session.project, rule) if rule.body.strip() else iter(()), delay_ms)

    def _count(self, trial: Trial) -> None:
        self._counts, self._touching = self._counts + trial.counts, self._touching + trial.touching
        self._matches += len(trial.hits)
        self.hits.extend(trial.hits[: _SHOWN - len(self.hits.hits)])
        text = fill(self.tr("Matches in a sample: {count:,}."), count=self._matches)
        if made := self._counts.suggested:
            precision = self.tr(
                "Of {made:,} in done documents, {exact:.0%} are exactly a span of this label, and "
                "{near:.0%} touch one."
            )
            text += " " + fill(
                precision, made=made, exact=self._counts.right / made, near=self._touching / made
            )
        self.verdict.setText(text)

    def _add(self, kind: RuleKind, body: str = "", name: str = "") -> None:
        self.rules.append(Rule(self.label.label() or "", kind, body, name))
        self._fill(len(self.rules))
        self.body.setFocus()

    def _load(self) -> None:
        if name := QFileDialog.getOpenFileName(self, self.tr("Import a word list…"))[0]:
            self._add(RuleKind.WORDS, "\n".join(read_word_list(Path(name))), Path(name).stem)

    def _remove(self) -> None:
        del self.rules[row := self.list.currentRow()]
        self._fill(row)

    def _arrange(self) -> None:
        self.list.setAccessibleName(self.tr("Rules"))
        self.name.setAccessibleName(self.tr("Name"))
        self.body.setAccessibleName(self.tr("The rule"))
        self.body.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.body.setTabChangesFocus(True)
        left, right, task = QVBoxLayout(), QVBoxLayout(self._editor), self._session.project.task
        left.addWidget(self.list)
        for control in (*self.add.values(), self.load):
            left.addWidget(control)
            control.setEnabled(bool(self._session.labels))
        right.setContentsMargins(0, 0, 0, 0)
        right.addLayout(row_of(self.label, self.name, self.remove))
        right.addWidget(self.hint)
        right.addWidget(self.body, 2)
        right.addWidget(self.verdict)
        right.addWidget(hits_view(self.hits, self.tr("Matches")), 3)
        both = row_of()
        both.addLayout(left, 2)
        both.addWidget(self._editor, 5)
        column = dialog_layout(self, self.tr("Rules"))
        column.addLayout(both, 1)
        column.addWidget(dialog_buttons(self, self.tr("Save")))
        self.add[RuleKind.CONTEXT].setVisible(task is Task.POS)
        self.resize(1100, 660)
