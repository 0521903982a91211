"""The language of the interface. scripts/translate.py makes the catalogues."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from spanloom.core.messages import Message
from spanloom.gui.shell.figures import fill
from spanloom.gui.shell.user_settings import settings
from spanloom.resources import FOLDER

LANGUAGES = {"en": "English", "vi": "Tiếng Việt", "zh_CN": "简体中文"}
MESSAGES = "Message"
"""The context, in the catalogues, of every `Message` and `UserError`."""


def say(message: Message | str) -> str:
    """A message in the interface's language."""
    if isinstance(message, str):
        return message
    return message.render(lambda template: QCoreApplication.translate(MESSAGES, template), fill)


def interface_language() -> str:
    """The user's choice; until there is one, the system's language if we have it."""
    system = {"vi": "vi", "zh": "zh_CN"}.get(QLocale.system().name()[:2], "en")
    chosen = str(settings().value("language", system))
    return chosen if chosen in LANGUAGES else system


def install_language() -> None:
    """Translate whatever is built from now on. English has a catalogue too, for its plurals."""
    code = interface_language()
    QLocale.setDefault(QLocale(code))
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    ours = str(FOLDER / "translations")
    catalogues = (f"qtbase_{code}", qt_folder), (f"qtbase_{code}", ours), (f"spanloom_{code}", ours)
    for translator, catalogue in zip(_translators(), catalogues, strict=True):
        QCoreApplication.removeTranslator(translator)
        if translator.load(*catalogue):
            QCoreApplication.installTranslator(translator)


@cache
def _translators() -> list[QTranslator]:
    return [QTranslator(QCoreApplication.instance()) for _ in range(3)]
