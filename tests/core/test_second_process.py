import os
import time
from functools import partial

import pytest

from spanloom.core.second_process import shared_map
from tests.db.in_processes import doubled_here, only_in


def until_it_helps(seen):
    """Numbers, for as long as no result has come from another process, and then a few more."""
    number = 0
    while len({pid for _, pid in seen}) < 2:
        yield (number := number + 1)
        time.sleep(0.01)
    yield from range(number + 1, number + 20)


def test_results_come_in_order_from_both_processes():
    seen = []
    for result in shared_map(doubled_here, until_it_helps(seen)):
        seen.append(result)
    assert [double for double, _ in seen] == list(range(2, 2 * len(seen) + 1, 2))


@pytest.mark.parametrize("count", [0, 2, 3, 4])
def test_a_short_job_is_whole(count):
    assert [double for double, _ in shared_map(doubled_here, range(count))] == list(range(0, 2 * count, 2))


def test_what_the_other_process_fails_at_is_done_here(tmp_path):
    def tasks():
        while not (tmp_path / "died").exists():
            asked.append(len(asked) + 1)
            yield asked[-1]
            time.sleep(0.01)

    asked = []
    assert list(shared_map(partial(only_in, os.getpid(), tmp_path / "died"), tasks())) == asked
