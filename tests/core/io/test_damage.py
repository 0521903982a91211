"""A sound file with one byte changed, added or lost is read rightly, reported or refused."""

import json
import random
from itertools import takewhile

import pytest

from spanloom.core.formats import FORMATS
from spanloom.core.io.options import ReadOptions, WriteOptions
from spanloom.core.io.reading import read
from spanloom.core.io.report import Report
from spanloom.core.io.writing import write
from spanloom.core.messages import UserError
from spanloom.core.setup import Language, Setup, Task
from tests.samples import marked

DOCUMENTS = [
    marked("Anh [Minh|PER] sống ở [Hà Nội|LOC] từ lâu"),
    marked("Chị [Hương|PER] vừa mua nhà gần [Đà Lạt|LOC] hôm qua"),
    marked("Hôm nay ông [Tuấn|PER] đến [Huế|LOC] thăm bạn"),
]
TRIES = 300
WRITTEN = ["jsonl", "crfpp", "label-studio", "cluener", "yedda", "inline"]
TYPED = {
    "a.csv": "id,text\n" + "".join(f'{number},"{one.text}"\n' for number, one in enumerate(DOCUMENTS)),
    "a.muc": 'Anh <ENAMEX TYPE="PER">Minh</ENAMEX> sống ở <ENAMEX TYPE="LOC">Huế</ENAMEX> từ lâu\n' * 3,
    "tokens.jsonl": '{"tokens": ["Anh", "Minh", "đến", "Huế"], "tags": ["O", "B-PER", "O", "B-LOC"]}\n' * 3,
    "spans.csv": "annotation_id,label,text\n"
    + '1,"[{""start"": 4, ""end"": 8, ""labels"": [""PER""]}]",Anh Minh sống ở Huế\n' * 3,
    "spans.jsonl": "".join(
        json.dumps({"text": one.text, "ents": one.spans}, ensure_ascii=False) + "\n" for one in DOCUMENTS
    ),
}


def outcome(path):
    report = Report()
    return list(read([path], ReadOptions(), report)), report


def damaged(content, chance):
    at, byte = chance.randrange(len(content)), bytes([chance.randrange(chance.choice([128, 256]))])
    before, after = chance.choice([(byte, at + 1), (byte, at), (b"", at + 1)])
    return content[:at] + before + content[after:]


def changed_letters(sound, found):
    one, other = (
        "".join("".join(document.text for document in each).replace('"', "").split())
        for each in (sound, found)
    )
    same = alike(one, other)
    same += alike(one[same:][::-1], other[same:][::-1])
    return max(len(one), len(other)) - same


def alike(one, other):
    return len(list(takewhile(bool, map(str.__eq__, one, other))))


def covered(documents):
    """How many spans there are, suggested or done."""
    return sum(len(one.all_spans) + len(one.suggestions) + len(one.suggested.inner) for one in documents)


@pytest.mark.parametrize("name", [*WRITTEN, *TYPED])
def test_one_damaged_byte(tmp_path, name):
    """What a byte makes of a letter, a label or a line break is another sound file. No more may change."""
    path = tmp_path / (name if name in TYPED else f"a{FORMATS[name].suffixes[0]}")
    if name in TYPED:
        path.write_bytes(TYPED[name].encode())
    else:
        write(DOCUMENTS, path, name, WriteOptions(Setup(Language.VIETNAMESE, Task.SPANS)), Report())
    content, (sound, clean), chance = path.read_bytes(), outcome(path), random.Random(name)
    assert not clean.changes
    for _ in range(TRIES):
        path.write_bytes(spoiled := damaged(content, chance))
        try:
            found, report = outcome(path)
        except UserError:
            continue
        assert set(report.encodings) <= {"utf-8", "ascii"}, spoiled
        if not report.changes:
            assert changed_letters(sound, found) <= 1, spoiled.decode()
            assert covered(found) >= covered(sound), spoiled.decode()
