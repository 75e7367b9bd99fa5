"""Knows a plain value again without looking at each of its items.

A plain value is made only of built-in containers, numbers and strings. marshal writes one out some
ten times faster than Python can compare it item by item, and tells 1 from True. Those bytes are its
fingerprint."""

from __future__ import annotations

import marshal

TYPE_CHECKING = False  # importing typing would double the time to start
if TYPE_CHECKING:
    from typing import Any

    from rectree_snapshots import Snapshot

MOST_BYTES = 1 << 24  # of all that are kept
BYTES_AN_ITEM = 32  # a value with more holds long strings, of which a snapshot takes only the start


class Fingerprints:
    def __init__(self) -> None:
        # Only at these addresses is marshal tried, since it cannot be told to stop at a huge value.
        self.were_plain: set[int] = set()
        # By level and fingerprint: the snapshot, and its number of items.
        self.known: dict[tuple[int, bytes], tuple[Snapshot, int]] = {}
        self.size = 0

    def of(self, value: Any) -> bytes:
        """Empty for a value that is not plain."""
        try:
            return marshal.dumps(value)
        except ValueError:
            return b""

    def keep(self, address: int, key: tuple[int, bytes], snapshot: Snapshot,
             items: int) -> Snapshot:
        """Returns the snapshot that stands for all such values."""
        if not 0 < len(key[1]) <= BYTES_AN_ITEM * (items + 1):
            return snapshot
        self.size += len(key[1]) + BYTES_AN_ITEM * items
        if self.size > MOST_BYTES:
            self.were_plain, self.known, self.size = set(), {}, 0
        self.were_plain.add(address)
        return self.known.setdefault(key, (snapshot, items))[0]
