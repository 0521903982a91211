"""Which encoders there are: the default for each language, and those prepared on this machine."""

import json
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path

from spanloom.core.home import home
from spanloom.core.messages import UserError
from spanloom.core.setup import EncoderId, Language

DEFAULT, NONE = "default", "none"
HUB = "huggingface.co"
DESCRIPTION = "encoder.json"
"""The file that is written last into a prepared encoder's folder."""


@dataclass(frozen=True, slots=True)
class Known:
    name: str
    revision: str
    megabytes: int

    @property
    def source(self) -> str:
        return f"{self.name}@{self.revision}"


_CHINESE = Known("google-bert/bert-base-chinese", "8f23c25b06e129b6c986331a13d8d025a92cf0ea", 412)
_MANY = Known("FacebookAI/xlm-roberta-base", "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089", 1125)
DEFAULTS = {
    Language.CHINESE: _CHINESE,
    Language.VIETNAMESE: _MANY,
    Language.PERSIAN: _MANY,
    Language.ENGLISH: _MANY,
}


class EncoderUnavailable(UserError):
    """It is not on this machine, or could not be downloaded. The plain CRF can do without."""


def source_of(choice: str, language: Language | None) -> str | None:
    """What `--encoder` stands for: a folder's whole path, or a hub name with its revision if known."""
    if choice == NONE:
        return None
    if choice == DEFAULT:
        if not language:
            raise UserError("The default encoder goes by the language. Give one with --language.")
        return DEFAULTS[language].source
    if Path(choice).is_dir():
        return str(Path(choice).resolve())
    return next((one.source for one in DEFAULTS.values() if one.name == choice), choice)


def known(source: str) -> Known | None:
    return next((one for one in DEFAULTS.values() if one.source == source), None)


def short_name(source: str) -> str:
    return source.partition("@")[0]


def folder_for(source: str) -> Path:
    return home() / "encoders" / blake2b(source.encode("utf-8", "surrogatepass"), digest_size=8).hexdigest()


def installed(source: str | None) -> EncoderId | None:
    return _described(folder_for(source)) if source else None


def is_here(encoder: EncoderId) -> bool:
    return bool(_folders_with(encoder))


def folder_of(encoder: EncoderId) -> Path:
    if folders := _folders_with(encoder):
        return folders[0]
    if installed(encoder.source):
        raise EncoderUnavailable(
            "This model was trained with other weights than {source} has now, and works with no others. "
            "Train it again.",
            source=encoder.source,
        )
    raise EncoderUnavailable(
        "This model needs the encoder {name}, which is not on this machine. "
        "`spanloom fetch-encoder {source}` gets it. A model that is exported with --fast needs none.",
        name=short_name(encoder.source),
        source=encoder.source,
    )


def _folders_with(encoder: EncoderId) -> list[Path]:
    """Where just these weights are prepared, under whatever name they came."""
    folders = sorted((home() / "encoders").glob("*"))
    return [folder for folder in folders if (found := _described(folder)) and found.digest == encoder.digest]


def _described(folder: Path) -> EncoderId | None:
    try:
        description = json.loads((folder / DESCRIPTION).read_bytes())
        return EncoderId(description["source"], description["digest"])
    except (OSError, ValueError, KeyError):
        return None
