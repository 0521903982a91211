"""Making a project: where it lives, its language and task, and its first labels."""

import re
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QDialog, QLineEdit, QWidget

from spanloom.core.encoders.catalogue import DEFAULTS
from spanloom.core.extraction.presets import PRESETS, load_preset
from spanloom.core.messages import UserError
from spanloom.core.setup import Language, Task
from spanloom.db.operations.creating import create_project
from spanloom.db.store.schema import SUFFIX
from spanloom.gui.shell.language import interface_language, say
from spanloom.gui.shell.user_settings import projects_folder
from spanloom.gui.widgets.encoders import what_it_takes
from spanloom.gui.widgets.forms import (
    PathField,
    choice_box,
    dialog_buttons,
    dialog_layout,
    form_layout,
    typed_names,
)
from spanloom.gui.widgets.plain import plain_label

_NOT_IN_A_FILE_NAME = re.compile(r'[\\/:*?"<>|]')  # on some system, and projects travel


class NewProjectDialog(QDialog):
    created = Signal(object)  # with its Path

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.name = QLineEdit(self.tr("My project"))
        self.name.selectAll()
        self.folder = PathField(projects_folder(), self.tr("Folder"))
        languages = {
            Language.VIETNAMESE: self.tr("Vietnamese"),
            Language.CHINESE: self.tr("Chinese"),
            Language.PERSIAN: self.tr("Persian"),
            Language.ENGLISH: self.tr("English"),
        }
        self.language = choice_box(languages, Language.CHINESE if interface_language() == "zh_CN" else None)
        self.task = choice_box(
            {
                Task.SPANS: self.tr("Label spans, such as names or prices"),
                Task.SEGMENT: self.tr("Split text into words"),
                Task.POS: self.tr("Tag each word's part of speech"),
            }
        )
        self.preset = choice_box({})
        self.labels = QLineEdit(placeholderText=self.tr("Names, separated by commas"))
        self.hint = plain_label(role="muted", wrap=True)
        self.encoder = QCheckBox(self.tr("Use a pretrained encoder, to learn from fewer labels"))
        self.encoder.setChecked(True)
        self.download = plain_label(role="muted", wrap=True)
        self.problem = plain_label(role="error", wrap=True)

        form = form_layout()
        form.addRow(self.tr("Name"), self.name)
        form.addRow(self.tr("Folder"), self.folder)
        form.addRow(self.tr("Language of the texts"), self.language)
        form.addRow(self.tr("Task"), self.task)
        form.addRow(self.tr("Preset"), self.preset)
        form.addRow(self.tr("Labels"), self.labels)
        form.addRow("", self.hint)
        form.addRow(self.tr("Encoder"), self.encoder)
        form.addRow("", self.download)
        column = dialog_layout(self, self.tr("New project"))
        column.addLayout(form)
        column.addWidget(self.problem)
        column.addStretch()
        column.addWidget(dialog_buttons(self, self.tr("Create")))
        self.resize(640, 500)

        self.language.currentIndexChanged.connect(self._offer_presets)
        self.task.currentIndexChanged.connect(self._offer_presets)
        self.preset.currentIndexChanged.connect(self._explain)
        self._offer_presets()

    def accept(self) -> None:
        name = self.name.text().strip().removesuffix(SUFFIX)
        if not name or _NOT_IN_A_FILE_NAME.search(name):
            self.problem.setText(self.tr('Give the project a name, with none of \\ / : * ? " < > |'))
            return
        path = self.folder.path() / (name + SUFFIX)
        try:
            self._create(path)
        except UserError as error:
            self.problem.setText(say(error))
            return
        super().accept()
        self.created.emit(path)

    def _create(self, path: Path) -> None:
        typed = typed_names(self.labels.text()) if self.labels.isEnabled() else []
        language, task = Language(self.language.currentData()), Task(self.task.currentData())
        create_project(path, language, task, self.preset.currentData(), typed)

    def _preset_labels(self) -> list[str]:
        preset = self.preset.currentData()
        return [label.name for label in load_preset(preset).labels] if preset else []

    def _offer_presets(self) -> None:
        self.preset.clear()
        self.preset.addItem(self.tr("None"))
        language, task = Language(self.language.currentData()), Task(self.task.currentData())
        for name, title in PRESETS.items():
            if load_preset(name).suits(language, task):
                self.preset.addItem(say(title), name)
        self.download.setText(what_it_takes(DEFAULTS[language].source))
        if task is Task.POS:  # nobody wants to type seventeen tags
            self.preset.setCurrentIndex(self.preset.count() - 1)
        self.preset.setEnabled(self.preset.count() > 1)
        self.labels.setEnabled(self.task.currentData() != Task.SEGMENT)
        self._explain()

    def _explain(self) -> None:
        if not self.labels.isEnabled():
            hint = self.tr("Splitting text into words needs no labels.")
        elif names := self._preset_labels():
            preset = load_preset(self.preset.currentData())
            if preset.rules or preset.examples:
                hint = self.tr("The preset brings {labels}, and suggests them from the first document.")
            else:
                hint = self.tr("The preset brings {labels}.")
            hint = hint.format(labels=", ".join(names))
        else:
            hint = self.tr("You can change labels at any time, and a labelled file brings its own.")
        self.hint.setText(hint)
