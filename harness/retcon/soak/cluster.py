"""All that a soak asks of a live cluster, apart from the requests that name one partition."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from itertools import count
from typing import TypeVar

from retcon.driver.clocks.clock import Clock
from retcon.faults.control import Action
from retcon.soak.kinds import PARTITIONS, Kind
from retcon.soak.threads import Threads
from retcon.targets.kafka.cluster.brokers import Outage
from retcon.targets.kafka.cluster.shared import Cluster
from retcon.targets.kafka.imposed import require_wanted
from retcon.targets.kafka.rolling import rolling
from retcon.targets.kafka.topic import SEGMENT_SETTINGS, Topic, unique_name
from retcon.targets.kafka.wire import batches, replicas
from retcon.targets.kafka.wire.client import Client, Placement
from retcon.targets.kafka.wire.errors import WireError
from retcon.targets.kafka.wire.partition import Acknowledgement, Partition
from retcon.targets.kafka.wire.producer import Prepared, Producer
from retcon.timing import REAL_TIME
from retcon_props.history import Record, Span
from retcon_props.settings import KAFKA_LEAST_SEGMENT_BYTES, Config

T = TypeVar("T")
SEGMENT_BYTES = 8192
MAX_REPLICAS = 3
SILENCE_SECONDS = 1.0
"""A broker that does not answer for so long after an action has really been taken down."""


class PlainProducer(Producer):
    """It has no id, so it must not send a batch twice."""

    def start(self, timeout: float | None = None) -> None:
        pass

    def prepare(
        self,
        partition: Partition,
        records: Sequence[Record],
        codec: str = "none",
        max_timestamp: int | None = None,
    ) -> Prepared:
        return Prepared(partition, batches.encode(records, codec), 0)

    def send(self, batch: Prepared, timeout: float | None = None) -> Acknowledgement:
        return batch.partition.produce(batch.data, timeout=timeout)


class ClusterClock(Clock):
    def __init__(self, now: Callable[[], int]) -> None:
        self._now = now

    def now(self) -> Span:
        now = self._now()
        return Span(now, now)


class LiveCluster:
    """Calls raise WireError, Refused or TargetError."""

    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._client, self._traits = client, traits = cluster.client, cluster.traits
        self.timer = REAL_TIME
        self.clock = ClusterClock(self.now)
        self.threads = Threads()
        self.read_patience = traits.patience
        self.capabilities = traits.capabilities
        self.prompt_workers = traits.prompt_workers
        self.unseen_workers = traits.unseen_workers
        self.period_settings = traits.period_settings
        self.has_segments = traits.has_segments
        self.imposed: Config = traits.imposed
        least = min(traits.least_segment_bytes, KAFKA_LEAST_SEGMENT_BYTES)
        self.segment_bytes = max(SEGMENT_BYTES, least)
        self.timeout = self.patience = client.timeout
        """For how long a call is retried: usually, and in this round."""
        brokers = cluster.brokers
        self.disturbable = (brokers.spare or brokers.ids) if brokers.control else []
        self._reads_followers = len(brokers.ids) > 1 and not cluster.follower_trouble
        self._skew = max(traits.skews.values(), default=0)
        self._turns = count()
        self._topics: list[Topic] = []

    def now(self) -> int:
        """By the fastest broker's clock, so that no record looks older to a broker than to us."""
        return self.timer.now_ms() + self._skew

    def until(self, what: str, attempt: Callable[[], T | None]) -> T:
        return self._client.until(what, attempt, self.patience)

    def create(self, kind: Kind) -> Topic:
        config, ids = kind.settings(self.segment_bytes), self._cluster.brokers.ids
        require_wanted(self._traits, config)
        if not self.has_segments:
            config = {n: value for n, value in config.items() if n not in SEGMENT_SETTINGS}
        assignment = []
        if len(ids) > 1:
            replicated = kind.replicated and self._reads_followers
            turn = next(self._turns)
            for first in ((turn + index) % len(ids) for index in range(PARTITIONS)):
                assignment.append((ids[first:] + ids[:first])[: MAX_REPLICAS if replicated else 1])
            config["min.insync.replicas"] = "1"
        for name in self._traits.unknown & {"min.insync.replicas", "min.cleanable.dirty.ratio"}:
            config.pop(name, None)
        topic = Topic(self._client, self._traits)
        self._topics.append(topic)
        topic.create(config, PARTITIONS, assignment)
        return topic

    def delete(self, topic: Topic) -> None:
        if topic.delete():
            self._topics.remove(topic)

    def producer(self, kind: str) -> Producer:
        """A `plain`, `idempotent` or `transactional` one, ready to send."""
        client, traits = self._client, self._traits
        name = unique_name() if kind == "transactional" else None
        make = PlainProducer if kind == "plain" else Producer
        producer = make(client, name, traits.transaction_protocol, traits.transaction_timeout_ms)
        producer.start()
        return producer

    def in_sync(self, partition: Partition) -> Placement:
        """Returns once all its replicas are."""

        def attempt() -> Placement | None:
            partition.forget_placement()
            now = partition.placement
            return now if set(now.in_sync) >= set(now.replicas) else None

        return self.until("the replicas to be in sync", attempt)

    def rolling(self, topic: Topic) -> AbstractContextManager[int]:
        """An append within this begins a segment, if it is stamped so many milliseconds later."""
        assert self._traits.rolling
        return rolling(topic, self._traits.rolling)

    def take_down(self, action: Action, broker: int) -> bool:
        """Whether the broker then fell silent. A command may report success and do nothing."""
        client = self._client
        witness = Client(client.bootstrap, client.login, client.timeout)
        try:
            witness.refresh()
            self._cluster.brokers.perform(Outage(broker, (action,)))
            witness.timeout = SILENCE_SECONDS
            try:
                witness.refresh(broker)
            except WireError:
                return True
            return False
        finally:
            witness.close()

    def bring_up(self, broker: int) -> None:
        self._cluster.brokers.perform(Outage(broker, up=True))

    def move_leader(self, partition: Partition, broker: int) -> None:
        replicas.move_leader(partition, broker)

    def close(self) -> None:
        """Leaves every broker running, and none of our topics."""
        if control := self._cluster.brokers.control:
            control.close()
            self._cluster.brokers.await_all()
        self.threads.each(Topic.delete, self._topics)
        self._client.close()
