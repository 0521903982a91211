import pytest

from spanloom.core.extraction.word_lists import listed_words


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("云计算 5|李小福 2 nr|凱特琳 nz|台中|AT&T 3 nz", "云计算|李小福|凱特琳|台中|AT&T"),
        ("希望 v 7685 vn 616|之 Rg 3|北京,ns,9|上海\tns\t4", "希望|之|北京|上海"),
        ("B超 3 n|Edu Trust认证 2000|卡拉 OK|𠮷 1|𠮷 2", "B超|Edu Trust认证|卡拉 OK|𠮷"),
        ("Quận 7|quan 7|hem 3 m|nha pho|Ba Vì\t12", "Quận 7|quan 7|hem 3 m|nha pho|Ba Vì"),
        ("北京 100 ns|Quận 7|Kim Chung 2|chung cu", "北京|Quận 7|Kim Chung 2|chung cu"),
    ],
)
def test_each_line_gives_its_word_without_counts_and_tags(lines, words):
    assert listed_words(lines.replace("|", "\n")) == words.split("|")
