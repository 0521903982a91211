import pytest

from tests.db.projects import make_project


@pytest.fixture
def project_of(tmp_path):
    made = []

    def make(*arguments, **options):
        made.append(make_project(tmp_path / f"p{len(made)}.spanloom", *arguments, **options))
        return made[-1]

    yield make
    for project in made:
        project.close()
