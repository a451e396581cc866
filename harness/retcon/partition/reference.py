"""Calls the reference's loader and forecasts: ref/partition/partition.h says what each does."""

import ctypes
import json
import re
import struct
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from ctypes import (
    CFUNCTYPE,
    POINTER,
    Structure,
    byref,
    c_char_p,
    c_double,
    c_int32,
    c_int64,
    c_void_p,
)
from functools import cache
from itertools import starmap
from typing import Any, NamedTuple

from retcon import bundled
from retcon.errors import Refused
from retcon.partition import expansion
from retcon.partition.rules import Rules
from retcon.partition.survey import NO_DIFFERENCE, Difference, History, Place, Survey
from retcon.targets.cabi import abi
from retcon.targets.cabi.replies import copied
from retcon.targets.compression import compress
from retcon_props.batches import CODECS
from retcon_props.settings import INT64_MAX

_INTERNAL = 6
_Reread = CFUNCTYPE(c_int32, c_void_p, c_int64, c_int64, c_int64, POINTER(abi.Bytes))
Reread = Callable[[int, int, int], bytes]
"""Gives a batch again, from its segment's base, its position there, and one of its offsets."""


def _numbers(names: str) -> list[tuple[str, Any]]:
    return [(name, c_int64) for name in names.split()]


class Premises(Structure):
    _fields_ = _numbers("now start checkpoint recompresses lacks_cleaner emptied_segments")


class Writes(Structure):
    _fields_ = (
        *_numbers("first_at batch_bytes segment_bytes"),
        ("gap_ms", c_double),
        ("new_keys", c_double),
    )


class Course(Structure):
    _fields_ = (
        *_numbers("until retention_first cleaner_delay retention_delay"),
        *_numbers("transactions_end_at transactions_commit"),
        ("writes", Writes),
    )


class _Watched(Structure):
    _fields_ = _numbers("offset reach due_at gone_at")


class _Extent(Structure):
    _fields_ = (*_numbers("start end records bytes resized stuck"), ("offsets", abi.Array))


class Removal(NamedTuple):
    due_at: int
    gone_at: int


class Played(NamedTuple):
    removals: dict[int, Removal]
    """By offset, for those of the watched records that went."""
    gave_up_at: int | None


class Extent(NamedTuple):
    start: int
    end: int
    records: int
    size: int
    resized: int
    """How many compressed batches were cleaned in part."""
    stuck: bool
    offsets: bytes
    """Inclusive ranges, as pairs of 64-bit numbers."""

    def ranges(self) -> list[tuple[int, int]]:
        bounds = memoryview(self.offsets).cast("q")
        return list(zip(bounds[::2], bounds[1::2], strict=True))

    def records_between(self, first: int, stop: int) -> int:
        """How many of the records have offsets from `first` and below `stop`."""
        bounds = memoryview(self.offsets).cast("q")
        lows, highs = bounds[::2], bounds[1::2]
        begin, end = bisect_left(highs, first), bisect_left(lows, stop)
        if begin >= end:
            return 0
        whole = sum(highs[begin:end]) - sum(lows[begin:end]) + end - begin
        return whole - max(0, first - lows[begin]) - max(0, highs[end - 1] + 1 - stop)

    def last_before_gap(self, offset: int) -> int | None:
        """The last record before the first gap from `offset` on, or None if there is none."""
        bounds = memoryview(self.offsets).cast("q")
        at = bisect_right(bounds[::2], offset)
        return bounds[2 * at - 1] if at else None


def offsets_from(first: int) -> bytes:
    """All offsets from this one on, as `Extent.offsets` has them."""
    return struct.pack("qq", first, INT64_MAX)


@cache
def _library() -> ctypes.CDLL:
    library = ctypes.CDLL(str(bundled.PARTITION_READER))
    library.retcon_partition_create.restype = c_void_p
    library.retcon_partition_message.restype = c_char_p
    library.retcon_partition_end.restype = c_int64
    return library


class Reference:
    """One partition. A call that fails raises Refused, with the reference's reason."""

    def __init__(self, reread: Reread) -> None:
        self._reread = reread
        self._expander = expansion.Expander()
        self._lent = b""
        self._raised: BaseException | None = None
        self._codecs = abi.Codecs(abi.Codec(self._compress), abi.Codec(self._decompress))
        self._callback = _Reread(self._lend_batch)
        create = _library().retcon_partition_create
        self._handle = c_void_p(create(None, byref(self._codecs), self._callback))
        if not self._handle:
            raise MemoryError

    def close(self) -> None:
        self._call("destroy")
        self._expander.close()

    def restore(self, entries: Sequence[tuple[int, ...]]) -> None:
        numbers = [number for entry in entries for number in entry]
        self._check("restore", (c_int64 * len(numbers))(*numbers), len(entries))

    def add_segment(self, base: int, modified_at: int, index_interval: int) -> None:
        self._check("add_segment", base, modified_at, index_interval)

    def feed(self, data: bytes) -> tuple[int, Refused | None]:
        """How many bytes it took, and what is wrong with the batch that follows them."""
        taken = c_int64()
        self._expander.prepare(data)
        try:
            self._check("feed", data, len(data), byref(taken))
        except Refused as refusal:
            return taken.value, refusal
        finally:
            self._expander.prepare(b"")
        return taken.value, None

    def end(self) -> int:
        return int(self._call("end"))

    def finish(self, start: int, checkpoint: int, key: bytes | None) -> None:
        self._check("finish", start, checkpoint, None if key is None else _bytes(key))
        for spelling in _json_spellings(key or b""):
            self._call("match_also", _bytes(spelling))

    def keys(self, places: Iterable[Place]) -> dict[int | None, bytes]:
        """The keys of these records, by their numbers."""
        numbers = sorted({key for place in places if (key := place["key"]) is not None})
        keys = (abi.Array * len(numbers))()
        self._call("keys", (c_int64 * len(numbers))(*numbers), len(numbers), keys)
        return {n: copied(key.address, key.count) for n, key in zip(numbers, keys, strict=True)}

    def value(self, place: Place) -> bytes | None:
        """It is read again, since no value is kept."""
        fields = (c_int64 * 8)()
        self._check("record", place["segment"], place["position"], place["offset"], fields)
        return None if fields[5] < 0 else copied(fields[4], fields[5])

    def begin(self, rules: Rules, premises: Premises) -> None:
        pairs = [abi.Setting(n.encode(), v.encode()) for n, v in rules.for_reference.items()]
        self._check("begin", (abi.Setting * len(pairs))(*pairs), len(pairs), byref(premises))

    def play(self, course: Course, watched: Sequence[tuple[int, int]] = ()) -> Played:
        """`watched` has each record's offset and its `reach`, in order."""
        records, gave_up_at = (_Watched * len(watched))(*starmap(_Watched, watched)), c_int64()
        self._check("play", byref(course), records, len(records), byref(gave_up_at))
        removals = {r.offset: Removal(r.due_at, r.gone_at) for r in records if r.gone_at >= 0}
        return Played(removals, None if gave_up_at.value < 0 else gave_up_at.value)

    def extent(self) -> Extent:
        it = _Extent()
        self._check("extent", byref(it))
        offsets = copied(it.offsets.address, it.offsets.count)
        return Extent(it.start, it.end, it.records, it.bytes, it.resized, bool(it.stuck), offsets)

    def survey(self, offset: int | None, limit: int, latest_only: bool = False) -> Survey:
        survey: Survey = self._ask("survey", -1 if offset is None else offset, limit, latest_only)
        return survey

    def history(self, spans: Sequence[int], not_after: int) -> History:
        found: History = self._ask("history", (c_int64 * len(spans))(*spans), len(spans), not_after)
        return found

    def compare(self, having: bytes, lacking: bytes, limit: int = 0) -> Difference:
        """Takes two lists of offsets."""
        if having == lacking:
            return NO_DIFFERENCE
        found: Difference = self._ask("compare", _bytes(having), _bytes(lacking), limit)
        return found

    def _ask(self, name: str, *arguments: object) -> Any:
        text = abi.Array()
        self._check(name, *arguments, byref(text))
        return json.loads(copied(text.address, text.count))

    def _call(self, name: str, *arguments: object) -> Any:
        typed = (c_int64(each) if isinstance(each, int) else each for each in arguments)
        return getattr(_library(), f"retcon_partition_{name}")(self._handle, *typed)

    def _check(self, name: str, *arguments: object) -> None:
        status = self._call(name, *arguments)
        raised, self._raised = self._raised, None
        if isinstance(raised, ValueError):
            limit = f"{expansion.MAX_EXPANDED_BYTES // 2**20} MiB"
            raise Refused("invalid-record", f"its records expand past {limit}, or are {raised}")
        if raised:
            raise raised
        if status:
            raise Refused(abi.ERRORS[status], self._call("message").decode(errors="replace"))

    # An exception cannot pass through C, so each callback keeps it for `_check`, Ctrl-C included.

    def _decompress(self, _: None, codec: int, data: Any, out: Any) -> int:
        try:
            packed, plain = data[0], out[0]
            plain.data, plain.size = self._expander.expand(codec, packed.address, packed.count)
        except BaseException as error:
            self._raised = error
            return _INTERNAL
        return 0

    def _compress(self, _: None, codec: int, data: Any, out: Any) -> int:
        plain = data[0]
        return self._lend(out, lambda: compress(CODECS[codec], copied(plain.address, plain.count)))

    def _lend_batch(self, _: None, segment: int, position: int, offset: int, out: Any) -> int:
        return self._lend(out, lambda: self._reread(segment, position, offset))

    def _lend(self, out: Any, make: Callable[[], bytes]) -> int:
        try:
            self._lent = make()
            out[0].data, out[0].size = self._lent, len(self._lent)
        except BaseException as error:
            self._raised = error
            return _INTERNAL
        return 0


def _json_spellings(key: bytes) -> set[bytes]:
    """The other ways in which JSON writers spell this text inside a string."""
    text = key.decode(errors="surrogateescape")
    plain, escaped = (json.dumps(text, ensure_ascii=each)[1:-1] for each in (False, True))
    upper = re.sub(r"(?<=\\u)[0-9a-f]{4}", lambda digits: digits[0].upper(), escaped)
    spellings = (plain, escaped, upper, escaped.replace("/", "\\/"))
    return {each.encode(errors="surrogateescape") for each in spellings} - {key}


def _bytes(data: bytes) -> object:
    return byref(abi.Bytes(data, len(data)))
