"""Turns snapshots into the log's words. One that was logged before is given by its changes."""

from __future__ import annotations

from _operator import ne
from itertools import compress, count

from rectree_constants import SLOTS, TAG_CHANGE, TAG_KEEP, TAG_KEPT
from rectree_log import head, pair, record
from rectree_snapshots import MOST_ROOM

TYPE_CHECKING = False  # importing typing would double the time to start
if TYPE_CHECKING:
    from rectree_snapshots import Parts, Snapshot


class Slots:
    def __init__(self) -> None:
        self.kept: dict[int, tuple[int, Parts]] = {}  # by address: a slot, and what is in it

    def forget(self) -> None:
        """For when the reader may not come here straight from what was logged last."""
        self.kept.clear()

    def words_of(self, snapshots: list[Snapshot]) -> bytes:
        """They must go into the log before any others are made."""
        words = b""
        for snapshot in snapshots:
            if isinstance(snapshot, bytes):
                words += snapshot
                continue
            if len(self.kept) > SLOTS - 2 * MOST_ROOM:  # one value must not run out of slots
                self.forget()
            words += self.encode(snapshot)
        return words

    def encode(self, snapshot: Snapshot) -> bytes:
        if isinstance(snapshot, bytes):
            return snapshot
        tag, label, items, address = snapshot
        slot, old = self.kept.get(address) or (-1, None)
        if old == snapshot:
            return head(TAG_KEPT, slot)
        changed = changes(old[2], items) if old and old[:2] == (tag, label) else range(len(items))
        whole = 2 * len(changed) >= len(items)
        inner = b"".join(map(self.encode, items) if whole else
                         [record(at) + self.encode(items[at]) for at in changed])
        slot = self.kept[address][0] if address in self.kept else len(self.kept)
        self.kept[address] = slot, snapshot
        if whole:
            return head(TAG_KEEP, slot) + head(tag, len(items)) + label + inner
        return head(TAG_CHANGE, slot) + pair(len(items), len(changed)) + inner


def changes(old: tuple[Snapshot, ...], new: tuple[Snapshot, ...]) -> list[int]:
    return [*compress(count(), map(ne, old, new)), *range(len(old), len(new))]
