import numpy as np

from spanloom.core.compiled import LANES, add_rows


def test_add_rows_adds_a_share_of_their_sum():
    source = np.arange(6 * LANES, dtype=np.float32).reshape(3, -1)
    target = np.ones((2, 2 * LANES), np.float32)
    add_rows(target, 1, source, (0, 2), 0.5)
    assert target.tolist() == [[1] * 2 * LANES, (1 + (source[0] + source[2]) / 2).tolist()]
