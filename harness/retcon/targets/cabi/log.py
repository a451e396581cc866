"""A log in a shared library, called through the C ABI in this very process."""

import copy
import ctypes
import json
import os
from array import array
from collections.abc import Sequence
from contextlib import closing
from ctypes import addressof
from itertools import accumulate
from pathlib import Path
from typing import Any

from retcon.errors import Refused, TargetError, UsageError
from retcon.log import Log
from retcon.targets.cabi import abi
from retcon.targets.cabi.codecs import HostCodecs
from retcon.targets.cabi.replies import Replies, copied, stored_batches
from retcon_props.batches import CODECS, BatchOptions, StoredBatch
from retcon_props.history import Record, Shape, Stored
from retcon_props.settings import INT64_MAX, Config
from retcon_props.tiers import Tiers

LONG_BATCH = 64
_INT64_MIN = -INT64_MAX - 1
_OneOffset = ctypes.c_int64 * 1


class LibraryLog(Log):
    """A reply that cannot be right (a negative count, a null array) is a TargetError.

    A wild pointer is a crash, which is why `lib:` targets get a process of their own.
    """

    def __init__(self, path: Path, symbol: str = abi.ENTRY_POINT) -> None:
        self._api = api = abi.load(path, symbol)
        self.name = _text(api.name) or path.stem
        self.version = _text(api.version)
        self.capabilities = abi.capabilities(api)
        self._functions = {name: getattr(api, name) for name in abi.functions(api)}
        # These are most of the calls, so they do without `_call`.
        self._append, self._read, self._describe = api.append, api.read, api.describe
        self._replies = Replies()
        self._handle = api.create(None)
        if not self._handle:
            raise UsageError(f"{path} could not start: its create() returned NULL")
        self.codecs = HostCodecs()
        if api.set_codecs:
            api.set_codecs(self._handle, self.codecs.table)
            self.capabilities = (*self.capabilities, "codecs")

    def _call(self, name: str, *arguments: object) -> None:
        if name not in self._functions:
            raise Refused("unsupported", name)
        if status := self._functions[name](self._handle, *arguments):
            raise self._failure(name, status)

    def _failure(self, name: str, status: int) -> Exception:
        if status not in abi.ERRORS:
            return TargetError(f"{name} returned {status}, which is no status in retcon.h")
        return Refused(abi.ERRORS[status], _text(self._api.message(self._handle)))

    def open(self, config: Config, now: int, dir: str | None = None) -> None:
        if dir is None:
            self._call("open", _settings(config), len(config), _int64(now))
        else:
            self._call("open_in", os.fsencode(dir), _settings(config), len(config), _int64(now))

    def recover(self, dir: str, config: Config, now: int) -> None:
        self._call("recover", os.fsencode(dir), _settings(config), len(config), _int64(now))

    def shared(self) -> "closing[LibraryLog]":
        second = copy.copy(self)
        second._replies = Replies()
        second._handle = self._api.share(self._handle)
        if not second._handle:
            raise TargetError("share() returned NULL")
        return closing(second)

    def append(self, records: Sequence[Record], txn: str | None) -> Sequence[int]:
        if txn is not None and "transactions" not in self.capabilities:
            raise Refused("unsupported", "transactions")
        batch, offsets = _batch(records)
        name = None if txn is None else _name(txn)
        if status := self._append(self._handle, addressof(batch), len(records), name, offsets):
            raise self._failure("append", status)
        return offsets[:]

    def produce(
        self, records: Sequence[Record], txn: str | None, options: BatchOptions
    ) -> Sequence[int]:
        count, (name, epoch, sequence) = len(records), options.producer or (None, 0, 0)
        batch, offsets = _batch(records)
        producer = _bytes(None if name is None else name.encode())
        packed = abi.BatchOptions(
            CODECS.index(options.codec), options.unset_max_timestamp, producer, epoch, sequence
        )
        txn_name = None if txn is None else _name(txn)
        self._call("produce", addressof(batch), count, txn_name, packed, offsets)
        return offsets[:]

    def init_producer(self, name: str, epoch: int, transactional: bool) -> None:
        self._call("init_producer", _name(name), epoch, transactional)

    def lookup(self, timestamp: int) -> int | None:
        offset = ctypes.c_int64()
        self._call("lookup", _int64(timestamp), offset)
        return None if offset.value == -1 else offset.value

    def batches(self, offset: int) -> Sequence[StoredBatch]:
        page = abi.Array()
        self._call("batches", _int64(offset), page)
        return stored_batches(page)

    def unset(self, names: Sequence[str]) -> None:
        self._call("unset", (ctypes.c_char_p * len(names))(*map(str.encode, names)), len(names))

    def skip(self, count: int) -> None:
        self._call("skip", _int64(count))

    def recreate(self, config: Config) -> None:
        self._call("recreate", _settings(config), len(config))

    def compress(self, codec: str, data: bytes) -> bytes:
        return self.codecs.compress(codec, data)

    def read(self, offset: int, committed: bool) -> Sequence[Stored]:
        replies = self._replies
        if status := self._read(self._handle, _int64(offset), committed, replies.page_address):
            raise self._failure("read", status)
        return replies.records(offset, committed) if replies.page.count else []

    def describe(self) -> Shape:
        if status := self._describe(self._handle, self._replies.shape_address):
            raise self._failure("describe", status)
        return self._replies.shape("segments" in self.capabilities)

    def set_time(self, now: int) -> None:
        self._call("set_time", _int64(now))

    def roll(self) -> None:
        self._call("roll")

    def clean(self, force: bool) -> None:
        self._call("clean", force)

    def retain(self) -> None:
        self._call("retain")

    def copy(self) -> None:
        self._call("copy")

    def tiers(self) -> Tiers:
        reply = abi.Tiers()
        self._call("tiers", reply)
        return Tiers(reply.local_start, None if reply.last_copied == -1 else reply.last_copied)

    def configure(self, config: Config) -> None:
        self._call("configure", _settings(config), len(config))

    def delete_records(self, before: int) -> None:
        self._call("delete_records", _int64(before))

    def restart(self, crash: bool) -> None:
        self._call("restart", crash)

    def flush(self) -> None:
        self._call("flush")

    def end_txn(self, txn: str, commit: bool) -> None:
        self._call("end_txn", _name(txn), commit)

    def inspect(self) -> dict[str, Any]:
        text = abi.Array()
        self._call("inspect", text)
        try:
            reply = json.loads(copied(text.address, text.count))
        except (ValueError, RecursionError) as error:
            raise TargetError(f"inspect did not return JSON: {error}") from None
        if not isinstance(reply, dict):
            raise TargetError("inspect did not return a JSON object")
        return reply

    def export_segment(self, base: int) -> dict[str, bytes]:
        """The segment's files in Kafka's formats, by suffix."""
        files = abi.Files()
        self._call("export_segment", base, files)
        parts = {".log": files.log, ".index": files.index, ".timeindex": files.timeindex}
        return {suffix: copied(part.address, part.count) for suffix, part in parts.items()}

    def close(self) -> None:
        if self._handle:
            self._api.destroy(self._handle)
        self._handle = None


def _int64(number: int) -> int:
    """ctypes would silently keep the low bits of a larger one."""
    if not _INT64_MIN <= number <= INT64_MAX:
        raise Refused("out-of-range", f"{number} does not fit 64 bits")
    return number


def _settings(config: Config) -> ctypes.Array[abi.Setting]:
    if any("\0" in name + value for name, value in config.items()):
        raise Refused("invalid-config", "a setting holds a NUL character")
    pairs = [abi.Setting(name.encode(), value.encode()) for name, value in config.items()]
    return (abi.Setting * len(pairs))(*pairs)


def _bytes(data: bytes | None) -> tuple[bytes | None, int]:
    return data, abi.NULL if data is None else len(data)


def _name(txn: str) -> abi.Bytes:
    return abi.Bytes(*_bytes(txn.encode()))


def _batch(records: Sequence[Record]) -> tuple[Any, ctypes.Array[ctypes.c_int64]]:
    """The records as C takes them, and room for their offsets."""
    if len(records) == 1:
        return _record(records[0]), _OneOffset()
    count = len(records)
    if count >= LONG_BATCH and (table := _table(records)):
        return table, (ctypes.c_int64 * count)()
    return (abi.Record * count)(*map(_record, records)), (ctypes.c_int64 * count)()


def _table(records: Sequence[Record]) -> Any:
    """The records filled in a column at a time, which is five times as fast. None if it cannot."""
    keys, values, timestamps, headers = zip(*records, strict=True)
    fields, count, words = keys + values, len(records), len(abi.Record._fields_)
    if any(headers) or None in fields or ctypes.sizeof(abi.Record) != 8 * words:
        return None
    for extreme in (min(timestamps), max(timestamps)):
        _int64(extreme)
    data = ctypes.create_string_buffer(b"".join(fields))
    sizes = array("q", map(len, fields))
    starts = array("q", accumulate(sizes, initial=addressof(data)))
    columns = array("q", timestamps), starts[:count], sizes[:count], starts[count:-1], sizes[count:]
    cells = array("q", bytes(8 * words * count))
    for word, column in enumerate(columns, abi.Record.timestamp.offset // 8):
        cells[word::words] = column
    table: Any = (abi.Record * count).from_buffer(cells)
    table.data = data  # The table points into it.
    return table


def _record(record: Record) -> abi.Record:
    key, value, timestamp, headers = record
    key_size = abi.NULL if key is None else len(key)
    value_size = abi.NULL if value is None else len(value)
    packed = abi.Record(0, _int64(timestamp), key, key_size, value, value_size)
    if headers:
        pairs = [abi.Header(_bytes(name.encode()), _bytes(data)) for name, data in headers]
        packed.headers = (abi.Header * len(pairs))(*pairs)
        packed.header_count = len(pairs)
    return packed


def _text(text: bytes | None) -> str:
    return (text or b"").decode(errors="replace")
