import shutil
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator

from scripts import translate
from spanloom.core.messages import UserError
from spanloom.gui.shell.language import LANGUAGES, install_language, say
from spanloom.gui.shell.user_settings import settings


@pytest.fixture(scope="module")
def updated(tmp_path_factory):
    folder = shutil.copytree(translate.CATALOGUES, tmp_path_factory.mktemp("catalogues") / "now")
    translate.update(folder)
    return folder


def fields(text):
    return sorted((name, spec) for _, name, spec, _ in Formatter().parse(text) if name), "%n" in text.replace(
        "%Ln", "%n"
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_in_the_code_is_untranslated(updated, language):
    compiled, faults = QTranslator(), []
    assert compiled.load(str(translate.CATALOGUES / f"spanloom_{language}.qm"))
    for context in ElementTree.parse(updated / f"spanloom_{language}.ts").iter("context"):
        for message in context.iter("message"):
            source = message.findtext("source")
            text = compiled.translate(context.findtext("name"), source, None, 1)
            if (
                not text
                or "%n" in text
                or fields(text) != fields(source)
                or text not in message.find("translation").itertext()
            ):
                faults.append(source)
    assert faults == []


def test_the_lower_layers_speak_the_interfaces_language():
    settings().setValue("language", "vi")
    install_language()
    assert (
        say(UserError("An annotator needs a name. Type one.")) == "Người gán nhãn cần có tên. Hãy nhập tên."
    )
