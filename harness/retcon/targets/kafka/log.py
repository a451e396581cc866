"""A log as a one-partition topic: a new one for each case."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from retcon.errors import Refused, TargetError
from retcon.log import Costs, Log
from retcon.targets.kafka.consumer import Consumer
from retcon.targets.kafka.imposed import Written, require_defaults, require_wanted
from retcon.targets.kafka.refusals import (
    BAD_PRODUCERS,
    BAD_RECORDS,
    BAD_TRIMS,
    REFUSALS,
    bad_settings,
    calling,
)
from retcon.targets.kafka.replica import BrokerReplica, shifted
from retcon.targets.kafka.rolling import rolling
from retcon.targets.kafka.survey.tiers import require_prompt_tier
from retcon.targets.kafka.survey.workers import sees_pass
from retcon.targets.kafka.tiers import tiers_of
from retcon.targets.kafka.topic import Changes, Topic
from retcon.targets.kafka.traits import Traits
from retcon.targets.kafka.wire.client import Client
from retcon.targets.kafka.wire.errors import Code, WireError
from retcon.targets.kafka.wire.partition import EARLIEST
from retcon.targets.kafka.writer import Writer
from retcon.timing import REAL_TIME
from retcon_props.batches import PLAIN, BatchOptions, StoredBatch
from retcon_props.filler import filler
from retcon_props.history import NO_TIMESTAMP, Record, Shape, Stored
from retcon_props.settings import INT64_MAX, TIERING, Config
from retcon_props.tiers import Tiers


class BrokerLog(Log):
    """Timestamps are on our clock in its calls, and on the leader's in the topic."""

    def __init__(self, client: Client, traits: Traits) -> None:
        self.name, self.version, self.notes = traits.name, traits.version, traits.notes
        self.capabilities = frozenset(traits.capabilities)
        self.lacks = traits.lacks
        self.least_segment_bytes = traits.least_segment_bytes
        self.prompt_workers = traits.prompt_workers
        self.unseen_workers = traits.unseen_workers
        self.period_settings = traits.period_settings
        self.has_segments = traits.has_segments
        self.rolls_ahead = bool(traits.rolling and traits.rolling.stamps_ahead)
        self._client = client
        self._traits = traits
        self.topic = Topic(client, traits)
        self._undeleted: list[Topic] = []
        self._assignment: Sequence[Sequence[int]] = ()
        self._closed = False

    @property
    def costs(self) -> Costs:
        traits = self._traits
        pause = traits.rolling.pause_seconds if traits.rolling else 0.0
        new_topic = 2 * self._client.throttles.seconds_a_mutation  # It is deleted too.
        return Costs(traits.request_seconds, pause, traits.pass_seconds, new_topic)

    def sees_pass(self, worker: str) -> bool:
        with calling("try another topic"):
            return sees_pass(self._client, self._traits, worker)

    def open(self, config: Config, now: int) -> None:
        self._require_offered(config, Written())
        self._try_tier(config)
        if not self.topic.delete():
            self._undeleted.append(self.topic)
        self._create(config, name=None)

    def _require_offered(self, config: Config, written: Written) -> None:
        """Raises Refused if these settings ask for what the broker, or --without, withholds."""
        require_wanted(self._traits, config)
        with suppress(ValueError):  # A malformed number is the broker's to name.
            require_defaults(self._traits.imposed, config, written)

    def _try_tier(self, config: Config) -> None:
        if config.get(TIERING) == "true":
            with calling("try the remote tier"):
                require_prompt_tier(self._client, self._traits)

    def recreate(self, config: Config) -> None:
        if not self.topic.delete():
            raise TargetError("cannot delete a topic")
        self.topic.await_deletion()
        self._create(config, self.topic.name)

    def _create(self, config: Config, name: str | None) -> None:
        self.topic = topic = Topic(self._client, self._traits, name)
        if self._closed:  # checked after the assignment, so that `close` misses no topic
            raise TargetError("the log has been closed")
        with calling("create a topic", bad_settings(config)):
            topic.create(config, assignment=self._assignment)
            (self._partition,) = topic.partitions
            leader = self._client.until("a leader", lambda: self._partition.placement.leader)
        self._skew = self._traits.skews.get(leader, 0)
        self._writer = Writer(self._partition, self._traits)
        self._consumer = Consumer(self._partition, self._traits.patience)
        self._config = dict(config)
        self._written = Written()
        self._newest = NO_TIMESTAMP
        self._has_unstamped = False
        self._written_at = 0.0

    def append(self, records: Sequence[Record], txn: str | None) -> Sequence[int]:
        return self.produce(records, txn, PLAIN)

    def produce(
        self, records: Sequence[Record], txn: str | None, options: BatchOptions
    ) -> Sequence[int]:
        if self._traits.imposed:
            self._written = self._written.plus(records, txn, REAL_TIME.now_ms())
            require_defaults(self._traits.imposed, self._config, self._written)
        with calling("append", BAD_RECORDS | BAD_PRODUCERS):
            base, _ = self._write(records, txn, options)
        return range(base, base + len(records))

    def _write(
        self, records: Sequence[Record], txn: str | None = None, options: BatchOptions = PLAIN
    ) -> tuple[int, int]:
        """The batch's first offset, and its greatest timestamp as the broker stored it."""
        sent = [r._replace(timestamp=shifted(r.timestamp, self._skew)) for r in records]
        base, stamp = self._writer.write(sent, txn, options)
        if self._config.get("message.timestamp.type") != "LogAppendTime":
            stamp = max(record.timestamp for record in records)  # Some tell a time all the same.
        elif stamp >= 0:
            stamp = shifted(stamp, -self._skew)
        else:
            stamp = REAL_TIME.now_ms()  # The answer was lost, and the broker's stamp is no later.
        self._newest, self._written_at = max(self._newest, stamp), REAL_TIME.monotonic()
        self._has_unstamped |= stamp < 0
        return base, stamp

    def init_producer(self, name: str, epoch: int, transactional: bool) -> None:
        end = self._writer.end
        with calling("start a producer"):
            self._writer.start_producer(name, epoch, transactional)
        if self._writer.end > end:
            self._note_marker()

    def end_txn(self, txn: str, commit: bool) -> None:
        with calling("end a transaction", BAD_PRODUCERS):
            self._writer.end_transaction(txn, commit)
        self._note_marker()

    def _note_marker(self) -> None:
        self._newest = max(self._newest, REAL_TIME.now_ms())
        self._written_at = REAL_TIME.monotonic()

    def read(self, offset: int, committed: bool) -> Sequence[Stored]:
        with self._reading() as leader:
            return leader.read(offset, committed)

    def batches(self, offset: int) -> Sequence[StoredBatch]:
        with self._reading() as leader:
            return leader.batches(offset)

    @contextmanager
    def _reading(self) -> Iterator[BrokerReplica]:
        leader = self._replica_on(None)
        leader.known_end = self._writer.end
        yield leader
        self._writer.check_end(self._consumer.high_watermark)

    def _replica_on(self, broker: int | None) -> BrokerReplica:
        return BrokerReplica(self._consumer, broker, self.capabilities, self._skew)

    def describe(self) -> Shape:
        with calling("list offsets"):
            return Shape(self._offset_for(EARLIEST), self._writer.visible_end())

    @property
    def _is_tiered(self) -> bool:
        return self._config.get(TIERING) == "true"

    def tiers(self) -> Tiers:
        with calling("list offsets"):
            return tiers_of(self._partition)

    def lookup(self, timestamp: int) -> int | None:
        if timestamp < 0:
            raise Refused("unsupported", "to a broker, a negative time names an end of the log")
        # A race with the timer that writes objects must not decide where the broker looks.
        REAL_TIME.sleep(max(self._written_at + self.costs.roll - REAL_TIME.monotonic(), 0))
        with calling("look up a time"):
            offset = self._offset_for(shifted(timestamp, self._skew))
        return None if offset < 0 else offset

    def _offset_for(self, timestamp: int) -> int:
        return self._client.until("an offset", lambda: self._partition.list_offset(timestamp))

    def roll(self) -> Sequence[Stored]:
        """A broker rolls only on an append, so filler is written to begin the next segment."""
        if not self._writer.end:
            return []
        how, newest = self._traits.rolling, self._newest
        assert how
        if how.stamps_ahead and self._has_unstamped:
            raise Refused("unsupported", "filler cannot roll a segment that has no timestamp")
        refusals = dict.fromkeys({*REFUSALS, *BAD_RECORDS}, "unsupported")
        idle = REAL_TIME.monotonic() - self._written_at
        with calling("roll", refusals), rolling(self.topic, how, idle) as gap_ms:
            offset, stamp = self._write_filler(gap_ms)
        if how.segment_ms and stamp <= newest + how.segment_ms:
            raise Refused("unsupported", "filler cannot be stamped late enough to roll a segment")
        return [Stored(offset, *filler(stamp))]

    def _write_filler(self, gap_ms: int) -> tuple[int, int]:
        """Stamped only just late enough to roll, so that it makes no later segment younger."""
        if self._newest >= 0:
            try:
                return self._write([filler(min(self._newest + gap_ms, INT64_MAX))])
            except WireError as error:
                if error.code != Code.INVALID_TIMESTAMP:
                    raise
        return self._write([filler(REAL_TIME.now_ms())])

    def configure(self, config: Config) -> None:
        self._try_tier(config)
        self._change(config, {**self._config, **config})

    def unset(self, names: Sequence[str]) -> None:
        for name in names:
            if name in self._traits.overrides or name in self._traits.imposed:
                raise Refused("unsupported", f"the broker's default for {name} is not Kafka's")
        rest = {name: value for name, value in self._config.items() if name not in names}
        self._change(dict.fromkeys(names), rest)

    def _change(self, changes: Changes, config: dict[str, str]) -> None:
        with calling("alter a topic", bad_settings(config, self._config)):
            self.topic.change(changes)
        self._config = config
        self._require_offered(config, self._written)

    def delete_records(self, before: int) -> None:
        with calling("delete records", BAD_TRIMS):
            self._client.until("a deletion", lambda: self._partition.delete_records(before))

    def close(self) -> None:
        """May come while another thread is inside a call."""
        self._closed = True
        for topic in [*self._undeleted, self.topic]:
            topic.delete()
        self._client.close()
