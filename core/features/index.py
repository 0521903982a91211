"""A hash table from 64-bit keys to row numbers, fast enough to ask about every feature of every token."""

import numpy as np
from numpy.typing import NDArray

from spanloom.core.compiled import inlined, kernel

Keys = NDArray[np.uint64]
Rows = NDArray[np.int32]

# A slot holds the top of its key above its row, so that a look-up reads one cache line.
_ROW = np.uint64(2**27 - 1)


class Index:
    """Rows count from 1, in order of arrival. Row 0 answers for key 0 and for any key that is not here."""

    def __init__(self, keys: Keys) -> None:
        self._keys, self._count = np.zeros(1, np.uint64), 1
        self._make_room(len(keys))
        self.add(keys)

    def __len__(self) -> int:
        return self._count

    @property
    def keys(self) -> Keys:
        return self._keys[1 : self._count]

    def find(self, keys: Keys) -> Rows:
        return _find(self.slots, keys.ravel()).reshape(keys.shape)

    def add(self, keys: Keys) -> Rows:
        """As `find`, but a new key gets a new row."""
        flat, rows, done = keys.ravel(), np.empty(keys.size, np.int32), 0
        while True:
            added, self._count = _add(self.slots, self._keys, self._count, flat[done:], rows[done:])
            done += added
            if done == len(flat):
                return rows.reshape(keys.shape)
            self._make_room(2 * self._count)

    def _make_room(self, count: int) -> None:
        old, size = self.keys, 1 << max(4, (2 * count + 4).bit_length())
        self.slots, self._keys = np.zeros(size, np.uint64), np.zeros(size // 2, np.uint64)
        _add(self.slots, self._keys, 1, old, np.empty(len(old), np.int32))


@inlined
def _slot(slots: Keys, key: np.uint64) -> np.uint64:
    last = np.uint64(len(slots) - 1)
    slot = key & last
    while (slots[slot] ^ key) > _ROW and slots[slot]:
        slot = (slot + np.uint64(1)) & last
    return slot


@inlined
def lookup(slots: Keys, key: np.uint64) -> int:
    """`Index.find` for one key, inside a kernel."""
    return int(np.int32(slots[_slot(slots, key)] & _ROW))


@kernel
def _find(slots: Keys, keys: Keys) -> Rows:
    rows = np.empty(len(keys), np.int32)
    for i in range(len(keys)):
        rows[i] = slots[_slot(slots, keys[i])] & _ROW
    return rows


@inlined
def _add(slots: Keys, known: Keys, count: int, keys: Keys, rows: Rows) -> tuple[int, int]:
    for i in range(len(keys)):
        slot = _slot(slots, keys[i])
        if keys[i] and not slots[slot]:
            if count == len(known):
                return i, count
            slots[slot], known[count] = (keys[i] & ~_ROW) | np.uint64(count), keys[i]
            count += 1
        rows[i] = slots[slot] & _ROW
    return len(keys), count
