"""Every page, tab and dialog has room for its text, in each language and at both sizes."""

import pytest
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel, QPushButton, QTabBar, QTableWidget, QWidget

from scripts.tour import SIZES, sample_project, settle, views
from spanloom.gui.shell.language import LANGUAGES, install_language
from spanloom.gui.shell.user_settings import settings
from tests.gui.clipping import clipped


@pytest.fixture(params=LANGUAGES)
def language(request):
    settings().setValue("language", request.param)
    install_language()


def test_no_text_is_clipped_and_nothing_outgrows_the_window(language, window, tmp_path):
    faults = []
    window.resize(*SIZES[0])
    for name, widget in views(window, sample_project(tmp_path)):
        # A dialog takes its size as it opens, and the small window is the harder case.
        for width, height in reversed(SIZES) if widget is window else SIZES[:1]:
            window.resize(width, height)
            settle()
            if clipped(widget):  # a timer may have filled it in since it was laid out
                settle()
            faults += [f"{name} at {width}: {one}" for one in clipped(widget)]
            if widget.width() > width or widget.height() > height:
                faults.append(f"{name} at {width}: it is {widget.width()}×{widget.height()}")
    assert not faults, "\n".join(faults)


def holding(kind, text):
    widget = kind(0, 1) if kind is QTableWidget else kind()
    if kind is QTableWidget:
        widget.setHorizontalHeaderLabels([text])
        widget.horizontalHeader().setStretchLastSection(True)
    else:
        getattr(widget, {QComboBox: "addItem", QTabBar: "addTab"}.get(kind, "setText"))(text)
    return widget


@pytest.mark.parametrize("kind", [QLabel, QPushButton, QCheckBox, QComboBox, QTabBar, QTableWidget])
def test_a_squeezed_widget_is_found(qtbot, kind):
    top, widget = QWidget(), holding(kind, "Huấn luyện lại mô hình")
    widget.setParent(top)
    widget.resize(500, 80)
    top.resize(600, 100)
    top.show()
    roomy = clipped(top)
    widget.resize(60, 80)
    settle()
    squeezed = clipped(top)
    top.close()
    assert not roomy
    assert len(squeezed) == 1
