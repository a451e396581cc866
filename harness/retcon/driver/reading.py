"""Reads a log as a consumer would, and takes the snapshots that the guarantees judge."""

from bisect import bisect_left
from collections.abc import Sequence
from heapq import nsmallest

from retcon.driver.clocks.clock import Clock
from retcon.driver.probes import MAX_PROBES, offsets_after, wide_offsets
from retcon.errors import Inconclusive, Refused, Stalled, TargetError
from retcon.log import Readable
from retcon_props.history import OFFSET, Read, Shape, Snapshot, Span, Stored

MAX_ATTEMPTS = 50
LONG_PAGE = 32
SPARE_RECORDS = 1000
"""A read that gives this many more than twice what was written is not going to end."""
MISNUMBERED_PAGES = 4
"""After so many different pages of earlier offsets, a read goes on by pages, not by records."""
NEVER_STILL = f"the log changed during each of {MAX_ATTEMPTS} attempts to read it whole."


class Reader:
    def __init__(self, log: Readable, clock: Clock, opened: Shape, background: bool) -> None:
        self._log = log
        self.clock = clock
        self._background = background
        self._first = opened.start
        self._last = self._probed = Snapshot(clock.now(), opened, Read(opened.start, []))
        self._reshaped = False
        """Since the last probes, the log has done more than grow."""
        self._broke_off = False
        """The last probes found records beyond the end of the full read."""
        self._widely = False
        self._stray_pages: list[Read] = []
        self._sound_pages: dict[int, tuple[Sequence[Stored], int]] = {}
        """By offset, a page that had no earlier record in it, and the offset after it."""
        self.written: list[Stored] = []
        """Each record that the log has acknowledged."""
        self.transactional = False
        self.probes_once = False
        """Each snapshot probes from one offset only, as a soak's many large ones must."""
        self.unstable: int | None = None
        """The first offset of the oldest open transaction."""

    def page(self, offset: int, committed: bool) -> Read:
        try:
            return Read(offset, self._log.read(offset, committed), None, committed)
        except Stalled as stall:
            return Read(offset, [], None, committed, stall.offset)
        except Refused as refusal:
            if refusal.code == "out-of-range":
                return Read(offset, [], offset, committed)
            if not committed or "transactions" in self._log.capabilities:
                _require("read", refusal)
            raise

    def read(self, offset: int, committed: bool, end: int | None = None) -> Read:
        """From `offset` page by page, until a page is empty or reaches `end`."""
        records: list[Stored] = []
        position, limit = offset, 2 * len(self.written) + SPARE_RECORDS
        while (page := self.page(position, committed)).records:
            fresh, following = self._fresh(page)
            records += fresh
            if len(records) > limit:
                raise TargetError(
                    f"a read from offset {offset} never ends: it has given {len(records)} "
                    f"records, and {len(self.written)} were written"
                )
            if following is None or following == end:
                break
            position = following
        return Read(offset, records, page.out_of_range, committed, page.stalled)

    def _fresh(self, page: Read) -> tuple[Sequence[Stored], int | None]:
        """The page without any records from before its offset, and where to go on, if at all."""
        position, records = page.offset, page.records
        known = self._sound_pages.get(position)
        if known and known[0] == records:  # Records that were decoded once compare at once.
            return known
        offsets = list(map(OFFSET, records))
        if min(offsets) >= position:
            following = max(offsets) + 1
            if len(records) >= LONG_PAGE:
                records = self._as_written(records, following)
            self._sound_pages[position] = list(records), following
            return records, following
        self._stray_pages.append(page)
        fresh = [record for record in records if record.offset >= position]
        return fresh, max(offsets) + 1 if fresh else self._past_stray_page(page)

    def _as_written(self, records: Sequence[Stored], end: int) -> Sequence[Stored]:
        """Swaps each record for its equal among those written, so that it is kept only once."""
        written = self.written
        first, last = (bisect_left(written, at, key=OFFSET) for at in (records[0].offset, end))
        if (same := written[first:last]) != records:
            equals = dict(zip(same, same, strict=True))
            same = [equals.get(record, record) for record in records]
        if isinstance(records, list):  # The target may be keeping it, to return it again.
            records[:] = same
        return same

    def _past_stray_page(self, page: Read) -> int | None:
        """Where to go on after a page that holds only earlier records; None at the end."""
        beyond = max(self._newest, page.offset) + SPARE_RECORDS
        if self.page(beyond, page.committed).records == page.records:
            raise TargetError(
                f"a read never ends: from offset {page.offset} on, the log repeats the page "
                f"that ends at offset {page.records[-1].offset}"
            )
        recent = self._stray_pages[-MISNUMBERED_PAGES:]
        firsts = {each.records[0] for each in recent if each.records[-1].offset < each.offset}
        stride = len(page.records) if len(firsts) == MISNUMBERED_PAGES else 1
        later = nsmallest(stride, (at for at in map(OFFSET, self.written) if at > page.offset))
        return later[-1] if len(later) == stride else None

    def probe_widely(self) -> None:
        """Has the next probes try every offset that was written, or as many as they may."""
        self._widely = True

    def snapshot(self, thorough: bool = False, probing: bool = True) -> Snapshot:
        """`thorough` probes old offsets even if the full read shows no change."""
        last = self._last
        for _ in range(MAX_ATTEMPTS):
            began = self.clock.now()
            self._stray_pages = []
            shape = describe(self._log)
            # Reads cost real time on a background log, and a probe tries the end anyway.
            end = shape.end if self._background and shape.end > self._newest else None
            full = self.read(shape.start, False, end)
            committed = self.read(shape.start, True, end) if self.transactional else None
            grown = _begins_with(full, last.full)
            # Only probes tell a read that breaks off from a log that has lost its last records.
            suspect = self._broke_off or (not grown and _goes_further(last.full, full))
            reshaped, probing = self._reshaped or suspect or not grown, probing or suspect
            probes = self._probe(shape, full.records, thorough or reshaped) if probing else []
            if self._stray_pages:
                probes += self._stray_pages[:MAX_PROBES]
            # Records only ever go, so a log that looks the same afterwards stood still.
            still = (
                not self._background
                or (full, committed, probes) == (last.full, last.committed, [])
                or self.read(shape.start, False, end) == full
            )
            if still and ((after := describe(self._log)) is shape or after[:2] == shape[:2]):
                break
        else:
            if self._background:  # A log that works only when told has no such excuse.
                raise Inconclusive(NEVER_STILL)
        now = self.clock.now()
        at = now if now is began else Span(began.earliest, now.latest)
        extends = grown and (committed is None or _begins_with(committed, last.committed))
        if not grown:
            self._sound_pages = {}
        self._last = Snapshot(at, shape, full, committed, probes, extends)
        self._broke_off = bool(probes) and any(_goes_further(probe, full) for probe in probes)
        self._reshaped = reshaped and not probing
        if probing:
            self._probed, self._widely = self._last, False
        return self._last

    @property
    def _newest(self) -> int:
        return self.written[-1].offset if self.written else self._first

    def _probe(self, shape: Shape, records: Sequence[Stored], everywhere: bool) -> list[Read]:
        earlier = self._probed
        if self._widely:
            offsets = wide_offsets(shape, len(records), self.written)
        elif everywhere:
            offsets = offsets_after(shape.start, shape, records, self.written)
        elif shape.end != earlier.shape.end:
            added = records[len(earlier.full.records) :]
            offsets = offsets_after(earlier.shape.end - 1, shape, added, self.written)
        else:
            return []
        if self.probes_once and offsets:
            offsets = [offsets[shape.end % len(offsets)]]
        probes = [self.page(offset, False) for offset in offsets]
        if self.transactional:
            stable = shape.end if self.unstable is None else self.unstable
            probes += [self.page(offset, True) for offset in offsets if offset < stable]
        if everywhere and shape.start > self._first:
            probes += (self.page(offset, False) for offset in {self._first, shape.start - 1})
        return probes


def describe(log: Readable) -> Shape:
    try:
        return log.describe()
    except Refused as refusal:
        _require("describe", refusal)
        raise


def _begins_with(read: Read, earlier: Read | None) -> bool:
    if earlier is None or read.offset != earlier.offset:
        return False
    return read.records[: len(earlier.records)] == earlier.records


def _goes_further(read: Read, other: Read) -> bool:
    last = other.records[-1].offset if other.records else other.offset - 1
    return bool(read.records) and read.records[-1].offset > last


def _require(operation: str, refusal: Refused) -> None:
    if refusal.code == "unsupported":
        raise TargetError(f"every log must offer `{operation}`, but it answered {refusal}")
