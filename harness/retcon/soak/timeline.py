"""Cuts a saved history down to one violation's key, and to the events that bear on it."""

from collections import deque
from collections.abc import Iterator, Sequence

from retcon.results.timeline import Lane, Moment, Timeline
from retcon.soak.checker import saved_events
from retcon.soak.topics import Finding
from retcon_props import history as h
from retcon_props.replication import Disturbed, ReplicasRead
from retcon_props.wording import show_bytes, show_record

BEFORE, AFTER = 5, 14
"""How many moments are kept from before the offending record was written, and from after."""
_DISTURBANCES = {
    "kill": "broker {} is killed",
    "stop": "broker {} is stopped",
    "pause": "broker {} is paused",
    "start": "broker {} answers again",
    "resume": "broker {} is resumed",
    "lead": "broker {} becomes the leader",
}


def timeline_of(found: Finding, began: int) -> Timeline:
    """It reads the file twice, and holds only a few moments of it at a time."""
    offset = next(iter((*found.violation.offsets, *found.violation.related)), None)
    key = None if offset is None else _key_at(found, offset)
    narrator = _Narrator(key, offset, began)
    before, after = deque[Moment](maxlen=BEFORE), deque[Moment](maxlen=AFTER)
    written: list[Moment] = []
    total = 0
    for event in _events(found):
        total += 1
        for moment in narrator.moments(event):
            if moment.marked and moment.lane == "writers":
                written = [moment]
            else:
                (after if written or key is None else before).append(moment)
    return Timeline(
        cause=found.violation.cause.id,
        place=found.place,
        key="" if key is None else show_bytes(key),
        history=found.history.name,
        events=total,
        moments=sorted([*before, *written, *after], key=lambda moment: moment.ms),
    )


def _events(found: Finding) -> Iterator[h.Event]:
    """What happened to the partition, and what the broker that showed the violation answered."""
    for event in saved_events(found.history):
        if not isinstance(event, ReplicasRead):
            yield event
            continue
        for view in event.views:
            if view.replica == found.broker:
                yield from (*view.events, view.snapshot)


def _key_at(found: Finding, offset: int) -> bytes | None:
    for event in _events(found):
        for record in _records(event):
            if record.offset == offset:
                return record.key
    return None


def _records(event: h.Event) -> Sequence[h.Stored]:
    if isinstance(event, h.Appended):
        return event.records
    if isinstance(event, h.OverlappingRead):
        return event.read.records
    return event.full.records if isinstance(event, h.Snapshot) else ()


class _Narrator:
    def __init__(self, key: bytes | None, offset: int | None, began: int) -> None:
        self._key = key
        self._offset = offset
        self._began = began
        self._transactions: set[str] = set()
        self._shown: dict[bool, h.Stored | None] = {}

    def moments(self, event: h.Event) -> Iterator[Moment]:
        for lane, text, marked in self._told(event):
            yield Moment(event.at.latest - self._began, lane, text, marked)

    def _told(self, event: h.Event) -> Iterator[tuple[Lane, str, bool]]:
        match event:
            case h.Appended():
                for record in (r for r in event.records if r.key == self._key):
                    self._transactions.update(filter(None, [event.txn]))
                    within = f", in transaction {event.txn}" if event.txn else ""
                    text = f"{show_record(record)} is written at offset {record.offset}{within}"
                    yield "writers", text, record.offset == self._offset
            case h.Unacknowledged():
                for sent in (r for r in event.records if r.key == self._key):
                    yield "writers", f"{show_record(sent)} is sent, and not acknowledged", False
            case h.Ended() if event.txn in self._transactions:
                self._transactions.remove(event.txn)
                verb = "commits" if event.commit else "aborts"
                yield "writers", f"transaction {event.txn} {verb}", False
            case h.Retried() if self._offset in (*event.first_offsets, *event.offsets):
                text = f"offset {event.first_offsets[0]} is sent again, and gets {event.offsets[0]}"
                yield "writers", text, False
            case h.Trimmed():
                yield "cluster", f"delete-records before offset {event.before}", False
            case Disturbed():
                yield "cluster", _DISTURBANCES[event.action].format(event.broker), False
            case h.OverlappingRead():
                yield from self._page(event)
            case h.Snapshot():
                yield from self._snapshot(event)

    def _page(self, event: h.OverlappingRead) -> Iterator[tuple[Lane, str, bool]]:
        """Only a page that covers the offset, and tells of it otherwise than the one before."""
        read, offset = event.read, self._offset
        if offset is None or not read.offset <= offset < event.stable_end:
            return
        shown = next((record for record in read.records if record.offset == offset), None)
        if self._shown.get(read.committed, ()) != shown:
            self._shown[read.committed] = shown
            name = f"a {'committed ' * read.committed}read of {read.offset}..{event.stable_end - 1}"
            does = f"shows {show_record(shown)} at" if shown else "has nothing at"
            yield "readers", f"{name} {does} offset {offset}", not shown

    def _snapshot(self, snapshot: h.Snapshot) -> Iterator[tuple[Lane, str, bool]]:
        start, end, _ = snapshot.shape
        text = f"the load pauses, and the log runs from {start} to {end}"
        if self._key is None:
            yield "readers", text, False
            return
        held = [record.offset for record in snapshot.full.records if record.key == self._key]
        listed = ", ".join(map(str, held[:6])) + f" and {len(held) - 6} more" * (len(held) > 6)
        where = f"is at {listed}" if held else "is not in it"
        yield "readers", f"{text}; {show_bytes(self._key)} {where}", False
