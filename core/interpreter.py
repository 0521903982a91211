"""Settings of the interpreter that suit every process of the program."""

import gc
import os


def tune() -> None:
    """Call this before NumPy is imported."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are small, and idle threads spin
    gc.set_threshold(100_000, 20, 100)  # spans come by the million and form no cycles
