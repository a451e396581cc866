"""A log behind the process protocol."""

import shlex
from collections.abc import Sequence
from typing import Any, TypeVar

import msgspec

from retcon.errors import Refused, TargetError, UsageError
from retcon.log import Log
from retcon.targets.decoded import DecodedPages
from retcon.targets.process import protocol
from retcon.targets.process.child import Child
from retcon_props.batches import BatchOptions, StoredBatch
from retcon_props.history import Record, Segment, Shape, Stored
from retcon_props.settings import Config
from retcon_props.steps import ERROR_CODES
from retcon_props.tiers import Tiers

Reply = TypeVar("Reply")


class ProcessLog(Log):
    def __init__(self, command: Sequence[str], timeout: float, label: str = "") -> None:
        self._pages = DecodedPages(self._decode_page)
        label = label or shlex.join(command)
        try:
            self._child = Child(command, timeout)
        except OSError as error:
            raise UsageError(f"cannot start {label}: {error.strerror}") from None
        try:
            self._greet()
        except (TargetError, Refused) as error:
            self.close()
            stderr = error.stderr if isinstance(error, TargetError) else ""
            raise UsageError(f"cannot start {label}: {error}\n{stderr}".strip()) from None

    def _greet(self) -> None:
        hello = self._call(protocol.Hello, "hello", protocol=protocol.VERSION)
        if hello.protocol != protocol.VERSION:
            raise TargetError(f"it speaks protocol {hello.protocol}, not {protocol.VERSION}")
        self.name, self.version = hello.name, hello.version
        self.capabilities = frozenset(hello.capabilities)

    def _exchange(self, request: dict[str, Any]) -> bytes:
        return self._child.exchange(msgspec.json.encode(request), f"`{request['op']}`")

    def _call(self, reply: type[Reply], op: str, **fields: object) -> Reply:
        return self._decode(reply, op, self._exchange({"op": op, **fields}))

    def _decode(self, reply: type[Reply], op: str, line: bytes) -> Reply:
        try:
            if b'"error"' in line:
                refusal = msgspec.json.decode(line, type=protocol.Refusal)
                if refusal.error in ERROR_CODES:
                    raise Refused(refusal.error, refusal.message or "")
                if refusal.error == protocol.WRONG_RETURN:
                    raise self._child.failure(f"bad reply to `{op}`: {refusal.message}")
                if refusal.error is not None:
                    raise ValueError(f"the error code is none of {', '.join(ERROR_CODES)}")
            return msgspec.json.decode(line, type=reply)
        except (ValueError, RecursionError) as error:
            shown = line[:200].decode(errors="replace").rstrip()
            hint = "" if line.startswith(b"{") else "; messages belong on standard error"
            raise self._child.failure(f"bad reply to `{op}` ({error}{hint}): {shown}") from None

    def open(self, config: Config, now: int) -> None:
        self._call(protocol.Empty, "open", config=dict(config), now=now)

    def append(self, records: Sequence[Record], txn: str | None) -> Sequence[int]:
        wire = [protocol.WireRecord(*record) for record in records]
        optional = {} if txn is None else {"txn": txn}
        return self._call(protocol.Offsets, "append", records=wire, **optional).offsets

    def read(self, offset: int, committed: bool) -> Sequence[Stored]:
        fields = {"from": offset, "isolation": "committed" if committed else "uncommitted"}
        return self._pages.records(offset, committed, self._exchange({"op": "read", **fields}))

    def _decode_page(self, line: bytes) -> list[Stored]:
        return [record.stored() for record in self._decode(protocol.Page, "read", line).records]

    def describe(self) -> Shape:
        reply = self._call(protocol.Description, "describe")
        self._pages.note_start(reply.start)
        if "segments" not in self.capabilities:
            return Shape(reply.start, reply.end)
        if reply.segments is None:
            raise self._child.failure("the reply to `describe` lacks the promised `segments`")
        segments = tuple(Segment(segment.base, segment.bytes) for segment in reply.segments)
        return Shape(reply.start, reply.end, segments or None)

    def set_time(self, now: int) -> None:
        self._call(protocol.Empty, "set_time", now=now)

    def roll(self) -> Sequence[Stored]:
        return [record.stored() for record in self._call(protocol.Rolled, "roll").filler or ()]

    def clean(self, force: bool) -> None:
        self._call(protocol.Empty, "clean", force=force)

    def retain(self) -> None:
        self._call(protocol.Empty, "retain")

    def copy(self) -> None:
        self._call(protocol.Empty, "copy")

    def tiers(self) -> Tiers:
        reply = self._call(protocol.WireTiers, "tiers")
        return Tiers(reply.local_start, reply.last_copied)

    def configure(self, config: Config) -> None:
        self._call(protocol.Empty, "configure", config=dict(config))

    def delete_records(self, before: int) -> None:
        self._call(protocol.Empty, "delete_records", before=before)

    def restart(self, crash: bool) -> None:
        self._call(protocol.Empty, "restart", crash=crash)

    def flush(self) -> None:
        self._call(protocol.Empty, "flush")

    def end_txn(self, txn: str, commit: bool) -> None:
        self._call(protocol.Empty, "end_txn", txn=txn, commit=commit)

    def produce(
        self, records: Sequence[Record], txn: str | None, options: BatchOptions
    ) -> Sequence[int]:
        wire = [protocol.WireRecord(*record) for record in records]
        producer = protocol.WireProducer(*options.producer) if options.producer else None
        fields = {**options._asdict(), "producer": producer}
        return self._call(protocol.Offsets, "produce", records=wire, txn=txn, **fields).offsets

    def init_producer(self, name: str, epoch: int, transactional: bool) -> None:
        self._call(
            protocol.Empty, "init_producer", name=name, epoch=epoch, transactional=transactional
        )

    def lookup(self, timestamp: int) -> int | None:
        return self._call(protocol.Found, "lookup", timestamp=timestamp).offset

    def batches(self, offset: int) -> Sequence[StoredBatch]:
        reply = self._call(protocol.Batches, "batches", **{"from": offset})
        return [StoredBatch(*msgspec.structs.astuple(batch)) for batch in reply.batches]

    def unset(self, names: Sequence[str]) -> None:
        self._call(protocol.Empty, "unset", names=list(names))

    def skip(self, count: int) -> None:
        self._call(protocol.Empty, "skip", count=count)

    def recreate(self, config: Config) -> None:
        self._call(protocol.Empty, "recreate", config=dict(config))

    def compress(self, codec: str, data: bytes) -> bytes:
        return self._call(protocol.Data, "compress", codec=codec, data=data).data

    def inspect(self) -> dict[str, Any]:
        return self._call(dict, "inspect")

    def close(self) -> None:
        self._child.close()
