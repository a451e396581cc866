"""A topic whose brokers can be restarted, and whose replicas can be moved and read."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from retcon.errors import Inconclusive, Refused, TargetError
from retcon.log import Replica
from retcon.targets.kafka.cluster.brokers import START_SECONDS
from retcon.targets.kafka.cluster.layout import Layout, lay_out
from retcon.targets.kafka.cluster.shared import Cluster
from retcon.targets.kafka.log import BrokerLog
from retcon.targets.kafka.refusals import BAD_RECORDS, REFUSALS, calling
from retcon.targets.kafka.replica import shifted
from retcon.targets.kafka.rolling import GAP_MS
from retcon.targets.kafka.tiers import await_remote_tier
from retcon.targets.kafka.topic import Topic
from retcon.targets.kafka.traits import BY_SEGMENT_MS
from retcon.targets.kafka.wire import batches, replicas
from retcon.targets.kafka.wire.client import Placement
from retcon.targets.kafka.wire.errors import Code, WireError
from retcon.targets.kafka.wire.partition import LATEST
from retcon.timing import REAL_TIME
from retcon_props.history import Record, Stored
from retcon_props.settings import Config
from retcon_props.steps import Case

CHANGE_SECONDS = 90.0
"""By default, Kafka may keep a silent follower in sync for 45 s."""
LEEWAY = 1.25
WAITING_SECONDS = 2.0
"""For the other cases that share an outage to reach it."""
_MOVES_REFUSED = dict.fromkeys(REFUSALS, "unsupported")


class ClusterLog(BrokerLog):
    def __init__(self, cluster: Cluster) -> None:
        super().__init__(cluster.client, cluster.traits)
        offered = {"restart", "replicas", "away"} - cluster.lacks.keys()
        self.capabilities = frozenset({*self.capabilities, *offered})
        self.lacks = {**self.lacks, **cluster.lacks}
        self._cluster = cluster
        self._layout = Layout()
        self._next_outage: Callable[[], None] = _unplanned
        self._unreplicated_end = 0
        self._usual_segment_ms: int | None = None
        self.notes = [*self.notes, *cluster.notes]

    @property
    def outage_ms(self) -> int:
        return int(1000 * (LEEWAY * self._cluster.brokers.outage_seconds + WAITING_SECONDS))

    @contextmanager
    def reserved(self, case: Case, pace: Hashable) -> Iterator[None]:
        cluster = self._cluster
        layout = lay_out(case, cluster.brokers)
        with cluster.rendezvous.join(layout.outages, pace) as self._next_outage:
            if cluster.brokers.failure:
                raise TargetError(cluster.brokers.failure)
            if len(layout.brokers) > 1 and cluster.follower_trouble:
                raise Refused("unsupported", f"needs replicas ({cluster.follower_trouble})")
            self._layout, self._usual_segment_ms = layout, None
            restarts = any(outage.down and outage.up for outage in layout.outages)
            self._put_topic_aside(restarts)
            try:
                yield
            finally:
                self._put_topic_aside(restarts)
                self._layout, self._next_outage = Layout(), _unplanned

    def _put_topic_aside(self, restarts: bool) -> None:
        if restarts and self.topic.partitions:
            self._undeleted.append(self.topic)  # for `close`, if no restart comes first
            self._cluster.brokers.finished.append(self.topic)
            self.topic = Topic(self._client, self._traits)

    def _create(self, config: Config, name: str | None) -> None:
        layout = self._layout
        self._assignment = [layout.brokers[: layout.at_first]] if layout.brokers else []
        if layout.outages and "min.insync.replicas" not in self._traits.unknown:
            config = {**config, "min.insync.replicas": "1"}
        super()._create(config, name)
        if leaving := {outage.broker for outage in layout.outages if not outage.up}:
            self._writer.new_transactional_id = partial(self._cluster.transactional_id, leaving)

    def restart(self, crash: bool) -> None:
        earlier = (self.describe().start, self.tiers()) if self._is_tiered else None
        self._next_outage()
        with calling("read after a restart"):
            self._client.until(
                "the log", lambda: self._partition.list_offset(LATEST), START_SECONDS
            )
            if earlier:
                await_remote_tier(self._partition, *earlier)

    def replicate(self, count: int) -> None:
        wanted = self._layout.brokers[:count]
        now = self._placement(lambda _: True)
        if new := [broker for broker in wanted if broker not in now.replicas]:
            with calling("add a replica", _MOVES_REFUSED):
                replicas.reassign(self._partition, [*now.replicas, *new])
        self._await_in_sync(wanted)

    def take_away(self, replica: int) -> None:
        broker = self._broker(replica)
        self._next_outage()
        now = self._placement(lambda now: broker not in (*now.in_sync, now.leader))
        if now.replicas[0] == broker:  # or the cluster may make it leader again by itself
            with calling("change the preferred leader", _MOVES_REFUSED):
                replicas.move_leader(self._partition, now.leader)

    def bring_back(self, replica: int) -> None:
        self._next_outage()
        self._await_in_sync([self._broker(replica)])
        if self._usual_segment_ms is not None:
            self._end_stall(self._usual_segment_ms)

    def lead(self, replica: int) -> None:
        broker = self._broker(replica)
        with calling("move the leader", _MOVES_REFUSED):
            replicas.move_leader(self._partition, broker)
        self._placement(lambda now: now.leader == broker)

    def leader(self) -> int:
        return self._layout.brokers.index(self._placement(lambda _: True).leader) + 1

    def replica(self, replica: int) -> Replica:
        return self._replica_on(self._broker(replica))

    def stall(self, replica: int, records: Sequence[Record]) -> Sequence[Stored]:
        if self._traits.rolling != BY_SEGMENT_MS:
            raise Refused("unsupported", "needs a broker that obeys segment.ms=1")
        self._usual_segment_ms, stored = self.topic.segment_ms, []
        with calling("append", dict.fromkeys({*REFUSALS, *BAD_RECORDS}, "unsupported")):
            self.topic.change({"segment.ms": "1"})
            self._next_outage()
            for record in records:
                REAL_TIME.sleep(GAP_MS / 1000)
                stamp = max(record.timestamp, self._newest + GAP_MS)
                data = batches.encode([record._replace(timestamp=shifted(stamp, self._skew))])
                offset = self._partition.produce(data, acks=1).base
                stored.append(Stored(offset, *record._replace(timestamp=stamp)))
                self._newest, self._unreplicated_end = stamp, offset + 1
        return stored

    def _end_stall(self, segment_ms: int) -> None:
        end, self._usual_segment_ms = self._unreplicated_end, None
        with calling("replicate an append"):
            self._client.until(
                "the follower", lambda: self._partition.list_offset(LATEST) >= end or None
            )
            self._writer.end = end
            self.topic.change({"segment.ms": str(segment_ms)})

    def _broker(self, replica: int) -> int:
        return self._layout.brokers[replica - 1]

    def _await_in_sync(self, brokers: Sequence[int]) -> None:
        self._placement(lambda now: set(brokers) <= set(now.in_sync))

    def _placement(self, wanted: Callable[[Placement], bool]) -> Placement:
        """Waits until the leader itself says so, since others may be behind."""
        client, partition = self._client, self._partition

        def attempt() -> Placement | None:
            partition.forget_placement()
            believed = partition.placement
            now = client.placements(partition.topic, believed.leader)[0]
            return now if now[:3] == believed[:3] and wanted(now) else None

        try:
            return client.until("the replicas to change", attempt, CHANGE_SECONDS)
        except WireError as error:
            if error.code in (None, Code.REQUEST_TIMED_OUT):
                raise Inconclusive(f"{error}.") from None
            raise TargetError(f"cannot find the replicas: {error}") from None

    def close(self) -> None:
        if (control := self._cluster.brokers.control) and control.is_closed:
            self._cluster.brokers.await_all()
        super().close()


def _unplanned() -> None:
    raise Refused("unsupported", "a broker is disturbed only within `reserved`")
