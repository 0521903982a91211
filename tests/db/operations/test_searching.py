import pytest

from spanloom.core.document import Document
from spanloom.core.messages import UserError
from spanloom.core.text.searching import Query
from spanloom.db.operations.documents import Show
from spanloom.db.operations.searching import search
from tests.samples import marked


@pytest.fixture
def found(project_of):
    project = project_of(
        [
            marked("Nhà [Quận 1|LN], quận  1"),
            Document("Quận 10, quán 1"),
            Document("🏠 Đo\u0302\u0301ng Đa 北京"),
        ]
    )
    return lambda *arguments, **options: [
        hit.text for hits in search(project, *arguments, **options) for hit in hits
    ]


@pytest.mark.parametrize(
    ("query", "texts"),
    [
        (Query("quan 1"), ["Quận 1", "quận  1", "Quận 1", "quán 1"]),
        (Query("Quận 1", accents=True, whole=True), ["Quận 1", "quận  1"]),
        (Query("đống"), ["Đo\u0302\u0301ng"]),
        (Query("do"), ["Đo\u0302\u0301"]),
        (Query("京"), ["京"]),
        (Query(r"quận \d{2}", pattern=True), ["Quận 10"]),
        (Query("%"), []),
    ],
)
def test_queries(found, query, texts):
    assert found(query) == texts


def test_filters(found):
    assert found(Query(""), label="LN") == found(Query("quan 1"), label="LN") == ["Quận 1"]
    assert found(Query("quan 1"), Show.DONE, unlabelled=True) == ["quận  1"]


def test_a_bad_pattern_is_explained(found):
    with pytest.raises(UserError, match="not a regular expression"):
        found(Query("(", pattern=True))
