"""The operations that every target offers: the process protocol, as Python methods."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from types import MappingProxyType
from typing import Any, NamedTuple, Protocol

from retcon.errors import Refused
from retcon_props.batches import BatchOptions, StoredBatch
from retcon_props.history import Record, Shape, Stored
from retcon_props.settings import Config
from retcon_props.steps import Case
from retcon_props.tiers import Tiers

CAPABILITIES = (
    *("segments", "timestamps", "headers", "clock", "roll", "clean", "retain", "configure"),
    *("delete-records", "restart", "transactions", "inspect", "export"),
    *("compression", "producers", "max-timestamp", "lookup", "batches", "unset", "skip"),
    *("recreate", "codecs", "folder", "overlap", "replicas", "away", "tiers", "flush"),
)
NO_SEGMENTS = "the outcome depends on segments, and the broker has none"


class Costs(NamedTuple):
    """How many seconds things take on a log that works in real time, where that is known."""

    request: float = 0.0
    roll: float = 0.0
    worker_pass: float = 0.0
    new_log: float = 0.0
    """Under a quota, which all the logs of a run share."""


class Readable(Protocol):
    @property
    def capabilities(self) -> Collection[str]: ...

    def read(self, offset: int, committed: bool) -> Sequence[Stored]: ...

    def describe(self) -> Shape: ...


class Replica(Readable, Protocol):
    """One replica's own copy. It ends at its high watermark."""

    def last_stable(self) -> int: ...


class Log:
    """A log under test. Override the first four methods, and one more for each capability.

    A method refuses by raising `Refused`. An instance holds one log at a time.
    """

    name = "unnamed"
    version = ""
    capabilities: Collection[str] = ()
    notes: Sequence[str] = ()
    """What a reader of the results should know of this log. They are taken when a run ends."""
    lacks: Mapping[str, str] = MappingProxyType({})
    """By capability, why the log does not have it, where that is known."""
    least_segment_bytes: int | None = None
    """The least segment.bytes that takes effect, if filling a segment is known to close it."""
    prompt_workers: Collection[str] = ()
    """Which of `cleaner` and `retention` were seen to come twice within seconds, before the run."""
    unseen_workers: Mapping[str, str] = MappingProxyType({})
    """For each that was never seen to work, why a case that needs it is unsupported."""
    period_settings: Mapping[str, str] = MappingProxyType({})
    """By worker, the log's own setting that says how often it runs, if it has one."""
    has_segments = True
    """False if it writes objects on a timer, so that a roll is only a pause."""
    rolls_ahead = False
    """The filler that a roll writes is stamped in the future."""

    def open(self, config: Config, now: int) -> None:
        """Replace the last log with an empty one. Settings not given are Kafka's defaults.

        A log with `folder` takes a third argument, `dir`: an empty folder for all its files.
        """
        raise NotImplementedError

    def append(self, records: Sequence[Record], txn: str | None) -> Sequence[int]:
        """Store one batch and return each record's offset."""
        raise NotImplementedError

    def read(self, offset: int, committed: bool) -> Sequence[Stored]:
        """The next records at or after `offset`, as many as it likes; none only at the end."""
        raise NotImplementedError

    def describe(self) -> Shape:
        raise NotImplementedError

    def set_time(self, now: int) -> None:
        raise Refused("unsupported", "set_time")

    def roll(self) -> Sequence[Stored] | None:
        """Close the active segment. A log that must be written to for that returns the filler."""
        raise Refused("unsupported", "roll")

    def clean(self, force: bool) -> None:
        raise Refused("unsupported", "clean")

    def retain(self) -> None:
        raise Refused("unsupported", "retain")

    def configure(self, config: Config) -> None:
        raise Refused("unsupported", "configure")

    def delete_records(self, before: int) -> None:
        raise Refused("unsupported", "delete_records")

    def restart(self, crash: bool) -> None:
        raise Refused("unsupported", "restart")

    def end_txn(self, txn: str, commit: bool) -> None:
        raise Refused("unsupported", "end_txn")

    def produce(
        self, records: Sequence[Record], txn: str | None, options: BatchOptions
    ) -> Sequence[int]:
        """`append`, with a codec, a producer or no greatest timestamp: each is a capability."""
        raise Refused("unsupported", "produce")

    def init_producer(self, name: str, epoch: int, transactional: bool) -> None:
        """Start an instance of a producer, and abort a transaction that the last one left open."""
        raise Refused("unsupported", "init_producer")

    def lookup(self, timestamp: int) -> int | None:
        """The offset of the first record stamped at or after this time, committed or not."""
        raise Refused("unsupported", "lookup")

    def batches(self, offset: int) -> Sequence[StoredBatch]:
        """The next batches that end at or after `offset`, with markers and empty ones."""
        raise Refused("unsupported", "batches")

    def unset(self, names: Sequence[str]) -> None:
        """Remove settings, so that Kafka's defaults apply again."""
        raise Refused("unsupported", "unset")

    def skip(self, count: int) -> None:
        """Use up offsets, as when a follower copies an empty batch that is stamped now."""
        raise Refused("unsupported", "skip")

    def recreate(self, config: Config) -> None:
        """Delete the log, and make an empty one under the same name. Its producers are new too."""
        raise Refused("unsupported", "recreate")

    def copy(self) -> None:
        """Copy the segments that are due to the remote tier. Only a log with `retain` is asked."""
        raise Refused("unsupported", "copy")

    def tiers(self) -> Tiers:
        """Where the tiers stand. `describe` covers both, and lists each segment once."""
        raise Refused("unsupported", "tiers")

    def compress(self, codec: str, data: bytes) -> bytes:
        """The log's own codec, which the reference borrows to be compared with it byte for byte."""
        raise Refused("unsupported", "compress")

    def recover(self, dir: str, config: Config, now: int) -> None:
        """Drop the current log, and open the one in `dir` as after a kill."""
        raise Refused("unsupported", "recover")

    def flush(self) -> None:
        """Return once each acknowledged append, marker and trim would outlast a loss of power."""
        raise Refused("unsupported", "flush")

    def shared(self) -> AbstractContextManager["Log"]:
        """With `overlap`: what a second thread calls from `begin` to `join`. By default, this."""
        return nullcontext(self)

    @property
    def costs(self) -> Costs:
        return Costs()

    def sees_pass(self, worker: str) -> bool:
        """Gives `cleaner` or `retention` work on another log, and tells whether it soon did it."""
        return False

    @property
    def outage_ms(self) -> int:
        """How long a restart may take, if that is long enough to matter to a case's limits."""
        return 0

    def reserved(self, case: Case, pace: Hashable) -> AbstractContextManager[None]:
        """A case is played inside this, so that logs on one cluster can take turns at outages."""
        return nullcontext()

    def replicate(self, count: int) -> None:
        """Add replicas up to this many. This and the next three return once they have effect."""
        raise Refused("unsupported", "replicate")

    def lead(self, replica: int) -> None:
        raise Refused("unsupported", "lead")

    def take_away(self, replica: int) -> None:
        raise Refused("unsupported", "take_away")

    def bring_back(self, replica: int) -> None:
        """It is then in sync, and has what was written while it was away or stalled."""
        raise Refused("unsupported", "bring_back")

    def stall(self, replica: int, records: Sequence[Record]) -> Sequence[Stored]:
        """Hold a follower back, and begin a segment with each record without waiting for it."""
        raise Refused("unsupported", "stall")

    def leader(self) -> int:
        return 1

    def replica(self, replica: int) -> Replica:
        raise Refused("unsupported", "replica")

    def inspect(self) -> dict[str, Any]:
        """The log's insides, for reports; never used for a verdict."""
        raise Refused("unsupported", "inspect")

    def close(self) -> None:
        """Release everything. Called once, last."""
