"""Which columns each language and task reads, and where: `word-1 word0` is the last word with this one.

A saved model keeps its own recipe, so these can change without breaking it.
"""

from spanloom.core.setup import Language, Setup, Task

_SYLLABLES = """
    bias0, word-2, word-1, word0, word1, word2, plain0,
    word-2 word-1, word-1 word0, word0 word1, word1 word2,
    form0, shape-1 shape0, shape0 shape1, form-1 word0, form0 word1, word-1 form0, gap0 shape0, gap1 shape0,
    coarse0, middle0, fine0, middle-1, middle1, fine-1, fine1, coarse-2, coarse2,
    coarse-1 coarse0, coarse0 coarse1,
    pair-middle0, pair-middle1, pair-fine0, pair-fine1, pair-middle-1, pair-middle2,
    lead0, line0, lead0 form0, word-3
"""

_CHARACTERS = """
    bias0, word-2, word-1, word0, word1, word2,
    word-2 word-1, word-1 word0, word0 word1, word1 word2, word-1 word1,
    form0, shape-1 shape0 shape1, coarse0, middle0, fine0, middle-1, middle1,
    place0 kind0, place0 size0, place0 entry0, place0 word0, guess0, guess0 place0 kind0,
    place-1 kind-1, place1 kind1, place0 kind-1 kind0, place0 kind0 kind1, place-2 kind-2, place2 kind2,
    place-1 entry-1, place1 entry1
"""

_WORDS = """
    bias0, word-2, word-1, word0, word1, word2, word-1 word0, word0 word1, word-1 word1,
    form0, shape-1 shape0, shape0 shape1, gap0 shape0, length0,
    head1_0, head2_0, head3_0, tail1_0, tail2_0, tail3_0, tail4_0, tail2_-1, tail2_1,
    coarse0, middle0, fine0, middle-1, middle1, fine-1, fine1, coarse-1 coarse1,
    word0 coarse1, coarse-1 word0, plain0, first0, last0, gap1 shape0, shape-1 shape0 shape1,
    tail1_-1, tail1_1, word-1 tail1_0, tail1_0 word1
"""

_DICTIONARY = "place0 kind0, kind-1, kind1"
_EDGES = """
    place0 kind0 word1, word-1 place0 kind0, kind-1 word0 place0, word0 kind1 place1,
    coarse-1 word0, word0 coarse1, place0 size0 kind0, place0 size0 word0,
    pair-middle0, pair-middle1, pair-fine0, pair-fine1, pair-coarse0 pair-coarse1
"""
_RULES = "rule0, rules0, rule0 word0, rule0 shape0, rule-1, rule1"


def recipe_for(setup: Setup) -> list[str]:
    chinese = setup.language is Language.CHINESE
    if setup.task is Task.POS:
        parts = [_WORDS, _DICTIONARY] if chinese else [_WORDS]
    elif chinese:
        parts = [_CHARACTERS, _EDGES] if setup.task is Task.SEGMENT else [_CHARACTERS]
    else:
        parts = [_SYLLABLES if setup.language is Language.VIETNAMESE else _WORDS]
    return [template.strip() for part in (*parts, _RULES) for template in part.split(",")]
