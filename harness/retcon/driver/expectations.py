"""Reads what an `expect` or `exact` asks about, and says where the log differs."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from retcon.driver.listing import list_batches
from retcon.driver.session import Session
from retcon_props.causes import Cause, Violation
from retcon_props.history import Appended, Read, Shape, Stored
from retcon_props.steps import Check
from retcon_props.wording import show_bytes

MAX_LISTED = 20


LINGERING = frozenset(
    {
        "read-accepted",
        "start-too-low",
        "extra-segments",
        "record-stays",
        "key-stays",
        "tiers-behind",
    }
)
"""The rules that more removals could put right."""
GONE_TOO_SOON = frozenset({"read-refused", "start-too-high", "record-missing", "wrong-state"})
"""The rules that a removal can break."""


_BATCH_FIELDS = {
    "markers": "markers are at",
    "empty": "empty batches begin at",
    "codecs": "the batches' codecs are",
}


_TIER_FIELDS = {"local_start": "with a local copy", "copied_end": "that is not copied"}


def _wrong(rule: str, message: str, offsets: tuple[int, ...] = ()) -> Violation:
    restates = "reads-consistent" if rule.startswith("read-") else ""
    return Violation.of(Cause.of(rule), message, offsets, restates)


class CheckResult:
    """One check's read, and the log's shape at the time."""

    def __init__(self, check: Check, session: Session, shape: Shape) -> None:
        self._check = check
        self._numbering = numbering = session.numbering
        self._shape = shape
        self._events = session.recording.events
        self._reset_missed = False
        """The read began below the start and was not refused, so the reader never reset."""
        read = self._read(session)
        self._records = [r for r in read.records if r.offset not in session.filler]
        self._replayed: dict[bytes, Stored] = {
            record.key: record for record in self._records if record.key is not None
        }
        segments = shape.segments or ()
        self.seen = replace(
            check,
            error=None if read.out_of_range is None else "out-of-range",
            offsets=tuple(numbering.to_case(record.offset) for record in self._records),
            state={key: r.value for key, r in self._replayed.items() if r.value is not None},
            start=numbering.to_case(shape.start),
            end=numbering.to_case(shape.end),
            segments=tuple(numbering.to_case(segment.base) for segment in segments) or None,
            sizes=tuple(segment.bytes for segment in segments) or None,
        )
        """The check with everything that the log showed, in the case's offsets."""
        if check.local_start is not None or check.copied_end is not None:
            tiers = session.recording.last.tiers
            local, copied = (
                map(numbering.to_case, tiers.bounds(shape.start)) if tiers else (None, None)
            )
            self.seen = replace(self.seen, local_start=local, copied_end=copied)
        asked = (check.markers, check.empty, check.codecs) != (None, None, None)
        if asked and "batches" in session.log.capabilities:
            self.seen = self._with_batches(session)
        elif asked:
            self.seen = replace(self.seen, markers=None, empty=None, codecs=None)

    def _with_batches(self, session: Session) -> Check:
        to_case = self._numbering.to_case
        batches = [each for each in list_batches(session.log) if each.base not in session.filler]
        return replace(
            self.seen,
            markers=tuple(to_case(batch.base) for batch in batches if batch.marker),
            empty=tuple(to_case(batch.base) for batch in batches if not batch.records),
            codecs=tuple(batch.codec for batch in batches if batch.records and not batch.marker),
        )

    def _read(self, session: Session) -> Read:
        check, shape = self._check, self._shape
        fallback = shape.end if check.reset == "latest" else shape.start
        if check.read_from is None:
            return session.reader.read(fallback, check.committed)
        offset = self._numbering.to_log(check.read_from)
        read = session.reader.read(offset, check.committed)
        if read.out_of_range is not None and check.reset:
            return session.reader.read(fallback, check.committed)
        self._reset_missed = bool(check.reset) and offset < shape.start
        return read

    def violations(self) -> list[Violation]:
        check, seen = self._check, self.seen
        found = [*self._never_written(), *self._shape_violations(), *self._batch_violations()]
        found += self._tier_violations()
        if check.error != seen.error:
            message = f"the read gave {seen.error or 'no error'}, not {check.error or 'records'}."
            return [*found, _wrong("read-refused" if seen.error else "read-accepted", message)]
        about_read = [*self._record_violations(), *self._state_violations()]
        if self._reset_missed:
            about_read = [each._replace(restates="reads-consistent") for each in about_read]
        return [*found, *about_read]

    def _never_written(self) -> Iterator[Violation]:
        check, count = self._check, len(self._numbering)
        named = {*(check.offsets or ()), *(check.present or ()), *(check.absent or ())}
        if unwritten := sorted(offset for offset in named if not 0 <= offset < count):
            yield _wrong(
                "never-written",
                f"offsets {_listed(unwritten)} were never written: "
                f"the case has used {count} so far, counting from 0.",
            )

    def _shape_violations(self) -> Iterator[Violation]:
        check, seen, shown = self._check, self.seen, self._numbering.as_shown
        assert seen.start is not None
        if check.start is not None and shown(check.start) != seen.start:
            first, end = sorted((seen.start, min(check.start, len(self._numbering))))
            message = f"the start offset is {seen.start}, not {check.start}."
            rule = "start-too-low" if seen.start < check.start else "start-too-high"
            yield _wrong(rule, message, self._in_log(range(first, end)))
        if check.end is not None and shown(check.end) != seen.end:
            yield _wrong("wrong-end", f"the end offset is {seen.end}, not {check.end}.")
        if seen.segments is None or seen.sizes is None:
            return
        if check.segments is not None and tuple(map(shown, check.segments)) != seen.segments:
            message = f"segments begin at {_listed(seen.segments)}, not {_listed(check.segments)}."
            extra = len(seen.segments) > len(check.segments)
            yield _wrong("extra-segments" if extra else "wrong-segments", message)
        if check.sizes is not None and check.sizes != seen.sizes:
            yield _wrong(
                "wrong-segments",
                f"segments hold {_listed(seen.sizes)} bytes, not {_listed(check.sizes)}.",
            )

    def _batch_violations(self) -> Iterator[Violation]:
        for field, subject in _BATCH_FIELDS.items():
            wanted, seen = getattr(self._check, field), getattr(self.seen, field)
            if field == "markers" and wanted:  # A marker that took no offset has no batch.
                wanted = tuple(each for each in wanted if not self._numbering.is_unnumbered(each))
            if wanted is not None and seen is not None and wanted != seen:
                differing = () if field == "codecs" else sorted({*wanted} ^ {*seen})
                message = f"{subject} {_listed(seen)}, not {_listed(wanted)}."
                yield _wrong("wrong-batches", message, self._in_log(differing))

    def _tier_violations(self) -> Iterator[Violation]:
        for field, subject in _TIER_FIELDS.items():
            wanted, seen = getattr(self._check, field), getattr(self.seen, field)
            if wanted is not None and seen is not None and self._numbering.as_shown(wanted) != seen:
                first, end = sorted((seen, min(wanted, len(self._numbering))))
                rule = "tiers-behind" if seen < wanted else "tiers-ahead"
                message = f"the first offset {subject} is {seen}, not {wanted}."
                yield _wrong(rule, message, self._in_log(range(first, end)))

    def _record_violations(self) -> Iterator[Violation]:
        check, offsets = self._check, self.seen.offsets or ()
        read, written = set(offsets), range(len(self._numbering))
        if check.offsets is not None and check.offsets != offsets:
            yield _wrong(
                "record-stays" if read > set(check.offsets) else "record-missing",
                f"the read gave offsets {_listed(offsets)}, not {_listed(check.offsets)}.",
                self._in_log(sorted(o for o in read ^ set(check.offsets) if o in written)),
            )
        if missing := [o for o in check.present or () if o not in read and o in written]:
            message = f"offsets {_listed(missing)} should be present, and are not."
            yield _wrong("record-missing", message, self._in_log(missing))
        if extra := [offset for offset in check.absent or () if offset in read]:
            message = f"offsets {_listed(extra)} should be absent, and are still there."
            yield _wrong("record-stays", message, self._in_log(extra))

    def _state_violations(self) -> Iterator[Violation]:
        wanted, table = self._check.state, self.seen.state or {}
        if wanted is None or wanted == table:
            return
        keys = sorted(key for key in {*wanted, *table} if wanted.get(key) != table.get(key))
        differences = "; ".join(
            f"{_cell(key, table.get(key))} instead of {_cell(key, wanted.get(key))}"
            for key in keys[:3]
        )
        violation = _wrong(
            "wrong-state" if any(key in wanted for key in keys) else "key-stays",
            f"a replay ends with {differences}"
            + (f", and {len(keys) - 3} more keys differ." if len(keys) > 3 else "."),
            tuple(self._replayed[key].offset for key in keys if key in self._replayed),
        )
        yield violation._replace(
            related=self._last_writes({(key, wanted.get(key)) for key in keys})
        )

    def _last_writes(self, pairs: set[tuple[bytes, bytes | None]]) -> list[int]:
        """Where each key last got that value; nothing unless all of them did."""
        offsets = {
            (record.key, record.value): record.offset
            for event in self._events
            if isinstance(event, Appended)
            for record in event.records
            if (record.key, record.value) in pairs
        }
        return list(offsets.values()) if len(offsets) == len(pairs) else []

    def _in_log(self, offsets: Iterable[int]) -> tuple[int, ...]:
        return tuple(map(self._numbering.to_log, offsets))


def _cell(key: bytes, value: bytes | None) -> str:
    return f"no {show_bytes(key)}" if value is None else f"{show_bytes(key)}={show_bytes(value)}"


def _listed(numbers: Iterable[object]) -> str:
    words = list(map(str, numbers))
    if len(words) > MAX_LISTED:
        words[MAX_LISTED - 3 : -3] = [f"… {len(words) - MAX_LISTED} more …"]
    return f"[{', '.join(words)}]"
