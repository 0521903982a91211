import random
import unicodedata

import numpy as np
import pytest

from spanloom.core.text.repeats import folds, hold_out, repeat_groups, sketch

AD = (
    "Bán nhà ngõ 93 Hoàng Văn Thái, Thanh Xuân, Hà Nội. Diện tích 48m2, năm tầng, mặt tiền rộng. "
    "Ngõ thông, ô tô con vào tận cửa, gần chợ và trường học. Sổ đỏ chính chủ, sẵn sàng giao dịch. "
    "Giá 8,3 tỷ có thương lượng. Liên hệ 0900000202"
)
OTHER = "Cho thuê căn hộ hai phòng ngủ ở Quận 7, đầy đủ nội thất, giá 12 triệu một tháng"


def unrelated(count, length=30):
    pick = random.Random(0).randrange
    return [" ".join(f"w{pick(10**6)}" for _ in range(length)) for _ in range(count)]


@pytest.mark.parametrize(
    "again",
    [
        AD,
        AD.upper(),
        unicodedata.normalize("NFD", AD),
        AD.replace(", ", " ,\r\n"),
        AD.replace("0900000202", "0900000777"),
        f"Gấp! {AD}",
    ],
)
def test_an_ad_posted_again_joins_the_first(again):
    assert repeat_groups([OTHER, AD, "", again]).tolist() == [0, 1, 2, 1]


def test_short_texts_that_share_a_few_words_are_no_repeats():
    texts = ["Bán nhà", "Bán đất", "nhà Bán", "我住在北京", "我住在上海", "a", "b"]
    assert repeat_groups(texts).tolist() == list(range(len(texts)))


def test_repeats_are_found_among_thousands():
    texts = unrelated(3000)
    groups = repeat_groups(texts + [f"{text} again" for text in texts[:500]])
    assert groups.tolist() == [*range(3000), *range(500)]


def test_a_sketch_depends_on_nothing_but_its_text():
    assert (sketch([*unrelated(900), AD, OTHER])[900] == sketch([AD])[0]).all()
    assert sketch(["Bán nhà 3 tỷ"])[0, :4].tolist() == [
        49646,
        49646,
        24385,
        24385,
    ]  # projects hold sketches made earlier


@pytest.mark.parametrize("seed", range(3))
def test_no_split_parts_repeats(seed):
    texts = unrelated(80) + [f"{AD} {number}" for number in range(10)] + [OTHER] * 10
    held, fold_of = hold_out(texts, 0.2, seed), folds(texts, 5, seed)
    assert held.sum() == 20
    assert np.bincount(fold_of).tolist() == [20] * 5
    for side in (held, fold_of):
        assert len(set(side[80:90])) == len(set(side[90:])) == 1
    assert (held == hold_out(texts, 0.2, seed)).all()
    assert (held != hold_out(texts, 0.2, seed + 1)).any()


def test_a_hold_out_leaves_something_to_train_on():
    assert not hold_out([AD] * 4, 0.9, 0).any()
    assert hold_out([AD, OTHER], 0.1, 0).sum() == 1
