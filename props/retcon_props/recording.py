"""A case's whole history, in memory that does not grow with the square of its length."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import overload

from msgspec.structs import replace

from retcon_props import history as h

SHORT = 16
"""A read of fewer records than this is cheaper to keep whole than to share."""


class Prefix(Sequence[h.Stored]):
    """The records that a list holds now. The list may grow, and later prefixes share it."""

    __slots__ = ("_length", "shared")

    def __init__(self, shared: list[h.Stored]) -> None:
        self.shared = shared
        self._length = len(shared)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[h.Stored]:
        return islice(self.shared, self._length)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    @overload
    def __getitem__(self, index: int) -> h.Stored: ...
    @overload
    def __getitem__(self, index: slice) -> list[h.Stored]: ...
    def __getitem__(self, index: int | slice) -> h.Stored | list[h.Stored]:
        places = range(self._length)[index]
        if isinstance(places, int):
            return self.shared[places]
        return list(map(self.shared.__getitem__, places))


class Recording:
    """Of a snapshot that extends the last one, it keeps only the records that are new."""

    def __init__(self, opened: h.Opened) -> None:
        self.opened = opened
        self.events: list[h.Event] = []
        self.last = h.Snapshot(opened.at, opened.shape, h.Read(opened.shape.start, []))
        """The latest snapshot, as it is kept."""

    def add(self, event: h.Event) -> None:
        if type(event) is h.Snapshot:
            if event.extends and len(event.full.records) >= SHORT:
                event = self._shared(event)
            self.last = event
        self.events.append(event)

    def _shared(self, snapshot: h.Snapshot) -> h.Snapshot:
        full, committed, last = snapshot.full, snapshot.committed, self.last
        return replace(
            snapshot,
            full=_extended(last.full, full),
            committed=committed and last.committed and _extended(last.committed, committed),
        )


def _extended(old: h.Read, new: h.Read) -> h.Read:
    shared = old.records.shared if isinstance(old.records, Prefix) else list(old.records)
    shared += new.records[len(shared) :]
    return h.Read(new.offset, Prefix(shared), new.out_of_range, new.committed)
