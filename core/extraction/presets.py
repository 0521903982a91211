"""Ready-made labels and rules, kept as data in `resources/presets`."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from spanloom import resources
from spanloom.core.messages import Message, UserError
from spanloom.core.setup import Language, Rule, RuleKind, Setup, Task

PRESETS = {
    "real-estate": Message("Vietnamese real-estate ads"),
    "names": Message("Chinese names: people, places and organisations"),
    "upos": Message("Universal parts of speech"),
}


@dataclass(frozen=True, slots=True)
class PresetLabel:
    name: str
    title: str
    guideline: str
    colour: str | None = None
    key: str | None = None
    parser: str | None = None


@dataclass(frozen=True, slots=True)
class Preset:
    language: Language | None  # None if it suits any
    task: Task
    labels: tuple[PresetLabel, ...]
    rules: tuple[Rule, ...]
    examples: Path | None  # model-labelled documents, which start its model

    def suits(self, language: Language, task: Task) -> bool:
        return self.language in (None, language) and self.task is task

    @property
    def setup(self) -> Setup:
        return Setup(
            self.language or Language.ENGLISH,
            self.task,
            labels=tuple(label.name for label in self.labels),
            rules=self.rules,
            parsers=tuple((label.name, label.parser) for label in self.labels if label.parser),
        )


def load_preset(name: str) -> Preset:
    if name not in PRESETS:
        raise UserError(
            "There is no preset “{name}”. Choose one of: {choices}.", name=name, choices=", ".join(PRESETS)
        )
    folder = resources.FOLDER / "presets" / name
    data = tomllib.loads((folder / "preset.toml").read_text("utf-8"))
    return Preset(
        Language(data["language"]) if "language" in data else None,
        Task(data.get("task", Task.SPANS)),
        tuple(PresetLabel(**label) for label in data["labels"]),
        tuple(_rule(rule, folder) for rule in data.get("rules", ())),
        folder / data["examples"] if "examples" in data else None,
    )


def _rule(data: dict[str, Any], folder: Path) -> Rule:
    if "pattern" in data:
        return Rule(data["label"], RuleKind.PATTERN, data["pattern"], data["name"])
    words = (folder / data["file"]).read_text("utf-8") if "file" in data else "\n".join(data["words"])
    return Rule(data["label"], RuleKind.WORDS, words, data["name"])
