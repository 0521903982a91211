from spanloom.core.text.folding import fold, shape, unaccent


def test_folding_forgets_case_width_composition_and_letter_variants():
    assert fold("HA\u0300 ５m²") == "hà 5m2"
    assert fold("علي ۱۲") == "علی 12"


def test_accents_can_go_too():
    assert unaccent("Quận Đống Đa") == "quan dong da"


def test_shapes():
    assert [shape(word) for word in ("Quận7", "北京", "1.200", "TP")] == ["Aa9", "H", "9.9", "A"]
