import json
import re
import unicodedata
from dataclasses import replace

import numpy as np
import pytest

from spanloom.core.document import Document, State
from spanloom.core.encoders.preparing import prepare
from spanloom.core.models.links.linker import Linker
from spanloom.core.setup import Language, RelationType, Setup
from spanloom.core.text.spans import Span
from spanloom.core.text.structure import CHAIN, Relation, Structure, outer_and_inner
from tests.encoders import make_checkpoint

SETUP = Setup(Language.VIETNAMESE, relations=(RelationType("costs"), RelationType("near")), chains=True)


def done(marked, relations=(), chains=(), answered=SETUP.questions):
    """`[words|label]` is a span, and links give the spans' numbers."""
    text, spans = "", []
    for plain, words, label in re.findall(r"([^[]*)(?:\[(.*?)\|(.*?)\])?", marked):
        text += plain + words
        if words:
            spans.append(Span(len(text) - len(words), len(text), label))
    structure = Structure(
        relations=tuple(Relation(spans[head], spans[tail], name) for head, tail, name in relations),
        chains=tuple(tuple(spans[at] for at in chain) for chain in chains),
        answered=frozenset(answered),
    )
    return Document(text, tuple(spans), State.DONE, structure=structure)


def suggested(linker, document, **changes):
    spans = document.all_spans
    links = linker.suggest(replace(document.blank(), **changes), spans)
    assert all(0 < link.confidence <= 1 for link in links)
    return {(spans.index(link.head), spans.index(link.tail), link.name) for link in links}


def ad(one, price, other, other_price):
    marked = f"Bán [căn {one}|flat] giá [{price} tỷ|price], [căn {other}|flat] giá [{other_price} tỷ|price]."
    return done(marked, [(0, 1, "costs"), (2, 3, "costs")])


def story(name, place):
    return done(f"[{name}|person]到了[{place}|place]，[他|person]看见[孩子|person]。", chains=[(0, 2)])


ADS = [ad("A", 2, "B", 3), ad("góc", 5, "giữa", 4), ad("1PN", 1, "2PN", 2), ad("C", 7, "D", 9)]
STORIES = [story("父亲", "北京"), story("老王", "山里"), story("哥哥", "学校"), story("爷爷", "河边")]
NEW_AD, NEW_STORY = ad("E", 6, "F", 8), story("叔叔", "上海")
PRICES = {(0, 1, "costs"), (2, 3, "costs")}


@pytest.fixture(scope="module")
def linker():
    return Linker.train(SETUP, ADS + STORIES)


def test_each_price_goes_to_its_own_flat(linker):
    assert suggested(linker, NEW_AD) == PRICES


def test_a_pronoun_joins_its_antecedent(linker):
    assert suggested(linker, NEW_STORY) == {(2, 0, CHAIN)}


def test_a_relation_may_point_backwards():
    ads = [done(f"[{price} tỷ|price] cho [căn A|flat]", [(1, 0, "costs")]) for price in range(4)]
    assert suggested(Linker.train(SETUP, ads[1:]), ads[0]) == {(1, 0, "costs")}


def test_a_relation_reaches_past_many_other_spans():
    def long_ad(count):
        return done(f"[căn A|flat] có {'[tủ|thing], ' * count}giá [2 tỷ|price]", [(0, count + 1, "costs")])

    linker = Linker.train(SETUP, [long_ad(count) for count in (3, 10, 12, 14, 16, 11)])
    assert suggested(linker, long_ad(13)) == {(0, 14, "costs")}


def test_an_inner_span_is_linked_to_the_one_around_it():
    def nested(text):
        inner, outer = Span(0, 1, "person"), Span(0, len(text), "thing")
        spans, inside = outer_and_inner([inner, outer])
        structure = Structure(inside, (Relation(outer, inner, "near"),), answered=SETUP.questions)
        return Document(text, spans, State.DONE, structure=structure)

    linker = Linker.train(SETUP, [nested("他的手"), nested("我的脸"), nested("她的头发")])
    assert suggested(linker, nested("你的眼睛")) == {(1, 0, "near")}


def test_it_starts_with_nothing_and_learns_as_documents_are_confirmed():
    linker = Linker.train(SETUP, [])
    assert not suggested(linker, NEW_AD)
    for document in ADS + STORIES:
        linker.learn(document)
    assert suggested(linker, NEW_AD) == PRICES
    assert suggested(linker, NEW_STORY) == {(2, 0, CHAIN)}


def test_documents_that_were_not_asked_about_a_relation_do_not_speak_against_it():
    silent = [replace(one, structure=Structure(answered=frozenset({"near", CHAIN}))) for one in ADS * 5]
    assert suggested(Linker.train(SETUP, ADS + silent), NEW_AD) == PRICES


def test_what_is_confirmed_or_rejected_is_not_suggested(linker):
    first, second = NEW_AD.structure.relations
    assert suggested(linker, NEW_AD, structure=Structure(relations=(first,))) == {(2, 3, "costs")}
    assert suggested(linker, NEW_AD, rejected_links=(second,)) == {(0, 1, "costs")}
    assert not suggested(linker, NEW_STORY, structure=NEW_STORY.structure)
    assert not suggested(linker, NEW_STORY, rejected_links=(Relation(*NEW_STORY.structure.chains[0], CHAIN),))


def test_a_done_document_is_asked_only_what_it_has_not_answered(linker):
    assert not suggested(linker, NEW_AD, state=State.DONE, unasked=frozenset({"near"}))
    assert suggested(linker, NEW_AD, state=State.DONE, unasked=frozenset({"costs"})) == PRICES


@pytest.mark.parametrize("relations", [(RelationType("costs", heads=("house",)),), ()])
def test_a_relation_that_is_limited_to_other_labels_or_deleted_is_not_suggested(linker, relations):
    assert not suggested(Linker.load(replace(SETUP, relations=relations), linker.save()), NEW_AD)


def test_decomposed_accents_change_nothing(linker):
    marked = "Bán [căn E|flat] giá [6 tỷ|price], [căn F|flat] giá [8 tỷ|price]."
    both = [done(unicodedata.normalize(form, marked)) for form in ("NFC", "NFD")]
    one, other = ([link.confidence for link in linker.suggest(ad.blank(), ad.spans)] for ad in both)
    assert one == other


@pytest.mark.parametrize("marked", ["", "[căn|flat]", "[ |flat][ |price]", "[c|flat][ă|flat][n|price]"])
def test_odd_spans_are_taken(linker, marked):
    copy = Linker.load(SETUP, linker.save())
    copy.learn(done(marked))
    suggested(copy, done(marked))
    assert suggested(copy, NEW_AD) == PRICES


def test_a_loaded_linker_goes_on_as_the_saved_one_does():
    one = Linker.train(SETUP, ADS)
    saved = {
        key: value if isinstance(value, np.ndarray) else json.loads(json.dumps(value))
        for key, value in one.save().items()
    }
    other = Linker.load(SETUP, saved)
    for each in (one, other):
        each.learn(STORIES[0])
    for document in (NEW_AD, NEW_STORY):
        assert one.suggest(document.blank(), document.spans) == other.suggest(
            document.blank(), document.spans
        )


def test_it_learns_with_an_encoder(tmp_path):
    setup = replace(SETUP, encoder=prepare(make_checkpoint(tmp_path / "tiny"), "tiny"))
    linker = Linker.load(setup, Linker.train(setup, ADS + STORIES[1:]).save())
    for document in (STORIES[0], done("[ |flat][ |price]")):
        linker.learn(document)
    assert suggested(linker, NEW_AD) == PRICES
    assert suggested(linker, NEW_STORY) == {(2, 0, CHAIN)}
