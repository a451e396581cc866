"""What the plain log is made of."""

from dataclasses import dataclass, field
from typing import Literal

from retcon import Record
from retcon_props.history import Headers


@dataclass(eq=False)
class Transaction:
    first: int
    state: Literal["open", "committed", "aborted"] = "open"


@dataclass(eq=False, slots=True)
class Batch:
    first: int
    last: int
    written: int
    txn: Transaction | None = None
    is_marker: bool = False


@dataclass(eq=False, slots=True)
class Row:
    """A stored record, or a transaction's marker."""

    offset: int
    key: bytes | None
    value: bytes | None
    timestamp: int
    headers: Headers
    batch: Batch
    size: int
    horizon: int | None = None
    """When a tombstone may go."""

    @property
    def state(self) -> str:
        return self.batch.txn.state if self.batch.txn else "committed"

    @property
    def batched(self) -> bool:
        return self.batch.first != self.batch.last


@dataclass(eq=False)
class Chunk:
    """A segment with its contents."""

    base: int
    modified: int
    rows: list[Row] = field(default_factory=list)
    size: int = 0


def payload(record: Record | Row) -> int:
    """The bytes that the caller gave."""
    headers = sum(len(name.encode()) + len(value or b"") for name, value in record.headers)
    return len(record.key or b"") + len(record.value or b"") + headers


def int32(number: int) -> int:
    """What is left of a number in a signed 32-bit variable."""
    return (number + 2**31) % 2**32 - 2**31
