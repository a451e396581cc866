"""One topic of our own, from its creation to its deletion, and its settings."""

import sys
import threading
import uuid
from collections.abc import Mapping, Sequence
from contextlib import suppress

from retcon.errors import Refused, TargetError
from retcon.log import NO_SEGMENTS
from retcon.targets.kafka.traits import Traits
from retcon.targets.kafka.wire import admin, batches
from retcon.targets.kafka.wire.client import Client
from retcon.targets.kafka.wire.errors import Code, TimedOut, WireError
from retcon.targets.kafka.wire.partition import LATEST, Partition
from retcon.timing import REAL_TIME
from retcon_props.history import Record
from retcon_props.settings import DEFAULTS, INT64_MAX, KAFKA_LEAST_SEGMENT_BYTES, Config

PREFIX = "retcon-"
DELETE_SECONDS = 5.0
UNSEEN_CHANGE_SECONDS = 0.2
SEGMENT_SETTINGS = (
    *("segment.ms", "segment.jitter.ms", "segment.bytes", "internal.segment.bytes"),
    *("segment.index.bytes", "index.interval.bytes"),
)
EMPTYING = {"cleanup.policy": "delete", "retention.ms": "1"}

Changes = Mapping[str, str | None]
"""None removes a setting."""


def unique_name() -> str:
    return PREFIX + uuid.uuid4().hex


class Topic:
    """It has Kafka's defaults where the cluster allows. Calls raise WireError, or Refused."""

    def __init__(self, client: Client, traits: Traits, name: str | None = None) -> None:
        self.name = name or unique_name()
        self.partitions: list[Partition] = []
        self._client = client
        self._traits = traits
        self._sent: dict[str, str] = {}
        self._indicator: Topic | None = None
        self._lock = threading.Lock()
        self._may_exist = False
        self._deleted = False

    @property
    def segment_ms(self) -> int:
        return int(self.value_of("segment.ms"))

    def value_of(self, name: str) -> str:
        return self._sent.get(name, self._traits.imposed.get(name, DEFAULTS[name]))

    def can_set(self, name: str) -> bool:
        return name not in self._traits.unknown and name not in self._traits.imposed

    def create(
        self, config: Config, partitions: int = 1, assignment: Sequence[Sequence[int]] = ()
    ) -> None:
        """Returns once each partition answers. `assignment` lists each one's replicas."""
        client, factor = self._client, self._traits.replication_factor
        settings = self._traits.overrides | _applied({}, self._translated(config))
        with self._lock:  # so that a deletion from another thread cannot overtake it
            if self._deleted:
                raise TargetError("the log has been closed")
            self._may_exist = True
            self._traits.deletions.enter(self.name)
            try:
                admin.create_topic(client, self.name, settings, partitions, factor, assignment)
            except WireError as error:
                self._may_exist = error.code is None
                raise
        self._sent = settings
        if settings and self._traits.sets_after_creation:
            self.alter(settings)
        count = len(assignment) or partitions
        self.partitions = [Partition(client, self.name, index) for index in range(count)]
        client.until("a new topic", lambda: [p.list_offset(LATEST) for p in self.partitions])

    def settings(self) -> dict[str, str]:
        """All of them, as the first partition's leader describes them."""
        client, partition = self._client, self.partitions[0]
        return client.until(
            "a topic's settings",
            lambda: admin.describe_settings(client, partition.placement.leader, self.name),
        )

    def change(self, changes: Changes) -> None:
        """Returns once the change has taken effect on each replica that is in sync.

        A broker shows a change a little before its log obeys it, but takes changes in order. So
        segment.ms goes in a millisecond off, and when its correction shows, the rest holds.
        """
        traits, changes = self._traits, self._translated(changes)
        last = changes.get("segment.ms", str(self.segment_ms))
        wanted = last or DEFAULTS["segment.ms"]
        if traits.uses_zookeeper:
            self.alter(changes)
            self._await_indicator()
        elif traits.shows_changes and wanted.isdecimal() and 0 < int(wanted) <= INT64_MAX:
            nearly = str(int(wanted) + (1 if int(wanted) < INT64_MAX else -1))
            self.alter({**changes, "segment.ms": nearly})
            self._await_segment_ms(nearly)
            self.alter({"segment.ms": last})
            self._await_segment_ms(wanted)
        else:  # an invalid value is for the broker to refuse
            self.alter(changes)
            REAL_TIME.sleep(UNSEEN_CHANGE_SECONDS)

    def delete(self) -> bool:
        """Safe from any thread. Says so, and returns False, if the topic is left behind."""
        traits = self._traits
        with self._lock:
            was_deleted, self._deleted = self._deleted, True
        if traits.deletes_others and self._may_exist and not was_deleted:
            with suppress(WireError):  # so that it costs the broker little while it waits
                self.alter(EMPTYING)
        traits.deletions.leave(self.name)
        gone = traits.deletions.once_idle(self._delete) if traits.deletes_others else self._delete()
        return gone and (self._indicator is None or self._indicator.delete())

    def _delete(self) -> bool:
        with self._lock:
            try:
                if self._may_exist:
                    admin.delete_topic(self._client, self.name, DELETE_SECONDS)
            except WireError as error:
                print(f"retcon: could not delete topic {self.name}: {error}", file=sys.stderr)
                return False
            self._may_exist = False
        return True

    def await_deletion(self) -> None:
        """Until no broker knows of it, so that none answers for it after its name is reused."""

        def is_gone(node: int) -> bool:
            try:
                return self.name not in self._client.topics(node)
            except WireError as error:
                return error.code is None

        with suppress(TimedOut):  # a broker that keeps the topic shows that in the case
            self._client.until(
                "a deletion", lambda: all(map(is_gone, self._client.brokers)) or None
            )

    def alter(self, changes: Changes) -> None:
        """Send changes as they are, and do not wait for them."""
        settings = _applied(self._sent, changes)
        if self._traits.alters_incrementally:
            admin.alter_settings(self._client, self.name, changes)
        else:
            admin.replace_settings(self._client, self.name, settings)
        self._sent = settings

    def _await_segment_ms(self, value: str) -> None:
        def shows() -> bool | None:
            try:
                for node in {n for each in self.partitions for n in each.placement.in_sync}:
                    shown = admin.describe_settings(self._client, node, self.name)
                    if shown.get("segment.ms", DEFAULTS["segment.ms"]) != value:
                        return None
            except WireError:
                for partition in self.partitions:
                    partition.forget_placement()
                raise
            return True

        self._client.until("changed settings to show", shows)

    def _await_indicator(self) -> None:
        """Change a second topic's size limit, and write to it until the broker obeys that."""
        if (indicator := self._indicator) is None:
            with self._lock:
                if self._deleted:
                    raise TargetError("the log has been closed")
                indicator = self._indicator = Topic(self._client, self._traits)
            replicas = self._client.until("a leader", lambda: self.partitions[0].placement.in_sync)
            indicator.create({"max.message.bytes": "1000"}, assignment=[[n] for n in replicas])
        refuses = indicator._sent["max.message.bytes"] == "1000"
        indicator.alter({"max.message.bytes": "100" if refuses else "1000"})
        probe = batches.encode([Record(b"k", bytes(300), REAL_TIME.now_ms())])

        def obeys(partition: Partition) -> bool:
            try:
                partition.produce(probe)
            except WireError as error:
                if error.code != Code.MESSAGE_TOO_LARGE:
                    raise
                return refuses
            return not refuses

        self._client.until(
            "changed settings", lambda: all(map(obeys, indicator.partitions)) or None
        )

    def _translated(self, changes: Changes) -> dict[str, str | None]:
        traits, changes = self._traits, dict(changes)
        if "retcon.dedupe.keys" in changes:
            raise Refused(
                "unsupported", "the size of a broker's cleaner map is not a topic setting"
            )
        if not traits.has_segments:
            changes = _without_segment_settings(changes)
        if "internal.segment.bytes" in changes and traits.small_segments == "segment.bytes":
            raise Refused("unsupported", "the broker has no setting internal.segment.bytes")
        for name in sorted(traits.unknown.intersection(changes)):
            if changes.pop(name) not in (None, traits.imposed.get(name, DEFAULTS[name])):
                raise Refused("unsupported", f"the broker has no setting {name}")
        if _is_below(changes, "segment.ms", traits.least_segment_ms):
            del changes["segment.ms"]  # No guarantee counts on a roll by time.
        if _is_below(changes, "segment.bytes", traits.least_segment_bytes):
            raise Refused("unsupported", "needs segments smaller than the broker makes")
        small = traits.small_segments
        if _is_below(changes, "segment.bytes", KAFKA_LEAST_SEGMENT_BYTES) or (
            "segment.bytes" in changes and small in self._sent
        ):
            changes.setdefault(small, changes.pop("segment.bytes"))
        return changes


def _without_segment_settings(changes: Changes) -> dict[str, str | None]:
    """A valid segment.ms only allows a roll. A case that sets any of the others counts on it."""
    for name in SEGMENT_SETTINGS:
        harmless = changes.get(name) in (None, DEFAULTS[name])
        if not (harmless or (name == "segment.ms" and _is_below(changes, name, INT64_MAX + 1))):
            raise Refused("unsupported", NO_SEGMENTS)
    return {name: value for name, value in changes.items() if name not in SEGMENT_SETTINGS}


def _is_below(changes: Changes, name: str, limit: int) -> bool:
    value = changes.get(name) or ""
    return value.isdecimal() and 0 < int(value) < limit


def _applied(settings: Config, changes: Changes) -> dict[str, str]:
    return {name: value for name, value in {**settings, **changes}.items() if value is not None}
