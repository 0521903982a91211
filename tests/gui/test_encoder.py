"""Offering, downloading and using an encoder in the window."""

import pytest

from spanloom.core.document import Document
from spanloom.core.encoders.catalogue import DEFAULTS
from spanloom.core.encoders.encoder import open_encoder
from spanloom.core.encoders.fetching import fetch
from spanloom.core.setup import Language
from spanloom.db.operations.creating import create_project
from spanloom.db.operations.training import load_checkpoint
from spanloom.db.store.stored_models import current_model
from spanloom.gui.dialogs import fast_offer
from tests.gui.driving import PATIENCE_MS, agree, click, dialog, rest
from tests.samples import marked

ADS = [marked(f"Bán [nhà|LN] số {n} giá [{n + 2} tỷ|GB]") for n in range(6)]
WAITING = [Document("Bán nhà mới giá 9 tỷ"), Document("Mua đất")]


def encoder_of(session):
    return load_checkpoint(session.project, current_model(session.project)).model().setup.encoder


def test_a_new_project_offers_the_encoder_ticked_with_its_size_and_source(qtbot, window, hub, tmp_path):
    window.new_project()
    assert dialog().encoder.isChecked()
    assert "MB from huggingface.co" in dialog().download.text()
    dialog().folder.line.setText(str(tmp_path))
    agree(dialog())
    rest(qtbot, window)
    assert window.session.setup.encoder.source == DEFAULTS[Language.VIETNAMESE].source
    assert not window.centralWidget().encoder_bar.isVisible()


def test_opening_a_project_only_offers_its_encoder(qtbot, window, hub, tmp_path):
    create_project(tmp_path / "theirs.spanloom", Language.CHINESE, encoder="some/encoder")
    window.open_project(tmp_path / "theirs.spanloom")
    rest(qtbot, window)
    bar = window.centralWidget().encoder_bar
    assert (bar.isVisible(), hub.asked) == (True, [])
    hub.spoil = lambda data: data[:100]
    click(bar.download)
    qtbot.waitUntil(lambda: "could not be downloaded" in bar.text.text())
    hub.spoil = bytes
    click(bar.download)
    qtbot.waitUntil(bar.isHidden)


@pytest.mark.parametrize("processes", [False, True])
def test_one_click_retrains_with_it_and_encodes_ahead(qtbot, make_window, checkpoint, hub, processes):
    fetch(DEFAULTS[Language.VIETNAMESE].source)
    window = make_window([*ADS, *WAITING], processes=processes)
    session = window.session
    rest(qtbot, window)
    assert encoder_of(session) is None
    click(window.page("model").overview.switch)
    qtbot.waitUntil(lambda: bool(encoder_of(session)), timeout=PATIENCE_MS)
    qtbot.waitUntil(lambda: open_encoder(session.setup.encoder).has("Mua đất"), timeout=PATIENCE_MS)
    page = window.page("annotate")
    rest(qtbot, window)
    qtbot.waitUntil(lambda: [one.label for one in page.draft.marks.suggestions] == ["LN", "GB"])


def test_a_long_export_offers_the_fast_model_with_both_scores_and_times(qtbot, make_window, hub, monkeypatch):
    monkeypatch.setattr(fast_offer, "_LONG_SECONDS", 0)
    window = make_window([*ADS, *WAITING])
    window.session.use_encoder(True)
    rest(qtbot, window)
    window.open_dialog("export", "records")
    offer = dialog().fast
    qtbot.waitUntil(lambda: "F1" in offer.scores.text(), timeout=PATIENCE_MS)
    assert "min with the encoder" in offer.times.text()
    offer.box.setChecked(True)
    agree(dialog())
    qtbot.waitUntil(window.session.project.path.with_suffix(".xlsx").exists, timeout=PATIENCE_MS)
