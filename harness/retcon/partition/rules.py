"""The settings that decide what a partition keeps, with Kafka's defaults filled in."""

from dataclasses import dataclass
from typing import NamedTuple

from retcon_props.settings import DEFAULTS, INT32_MAX, TIER_SETTINGS, Config, Settings

OF_RETENTION = ("retention.ms", "retention.bytes")
OF_COMPACTION = (
    "min.cleanable.dirty.ratio",
    "min.compaction.lag.ms",
    "max.compaction.lag.ms",
    "delete.retention.ms",
    "segment.bytes",
)
OF_ROLLING = ("segment.ms", "segment.bytes")
_OF_SEGMENTS = ("internal.segment.bytes", "segment.ms", "segment.index.bytes")
_PLAYED = ("cleanup.policy", *OF_RETENTION, *OF_COMPACTION, *_OF_SEGMENTS, "index.interval.bytes")
TOPICS_OWN = (*_PLAYED, "segment.jitter.ms", "file.delete.delay.ms", *TIER_SETTINGS)


class BrokerSetting(NamedTuple):
    default: str
    read_as: str
    """A topic setting that takes the same kind of value."""
    is_positive: bool = False


MAP_BYTES = "log.cleaner.dedupe.buffer.size"
BROKERS_OWN = {
    "log.cleaner.enable": BrokerSetting("true", "remote.storage.enable"),
    MAP_BYTES: BrokerSetting(str(128 * 2**20), "retention.bytes", True),
    "log.cleaner.threads": BrokerSetting("1", "retention.bytes", True),
    "log.cleaner.io.buffer.load.factor": BrokerSetting("0.9", "min.cleanable.dirty.ratio", True),
    "log.cleaner.backoff.ms": BrokerSetting("15000", "delete.retention.ms"),
    "log.retention.check.interval.ms": BrokerSetting("300000", "delete.retention.ms"),
    "remote.log.manager.task.interval.ms": BrokerSetting("30000", "delete.retention.ms"),
    "transaction.max.timeout.ms": BrokerSetting("900000", "delete.retention.ms"),
}
_BYTES_PER_KEY = 24
_TIME_ENTRY_BYTES = 12
_REMOTE_WORK_MS = 10_000
"""A broker notes each copy and deletion in a topic, and waits until it has read that back."""


@dataclass(frozen=True)
class Rules:
    given: Config
    """Under a topic's names, where a setting has one."""

    def __getitem__(self, name: str) -> str:
        default = BROKERS_OWN[name].default if name in BROKERS_OWN else DEFAULTS[name]
        return self.given.get(name, default)

    @property
    def settings(self) -> Settings:
        return Settings.of(self.for_reference)

    @property
    def has_cleaner(self) -> bool:
        return self["log.cleaner.enable"] == "true"

    @property
    def is_tiered(self) -> bool:
        return self["remote.storage.enable"] == "true"

    @property
    def map_keys(self) -> int:
        """How many keys one pass of the broker's cleaner can take in."""
        size = min(int(self[MAP_BYTES]) // int(self["log.cleaner.threads"]), INT32_MAX)
        return max(
            1, int(size // _BYTES_PER_KEY * float(self["log.cleaner.io.buffer.load.factor"]))
        )

    @property
    def cleaner_delay(self) -> int:
        """The longest that a broker with nothing else to do takes to notice that a pass is due."""
        return int(self["log.cleaner.backoff.ms"])

    @property
    def retention_delay(self) -> int:
        """The same for retention. A tiered segment may have to be rolled and copied first."""
        if self.settings.compacts:
            return self.cleaner_delay
        check = int(self["log.retention.check.interval.ms"])
        remote = 2 * int(self["remote.log.manager.task.interval.ms"]) + _REMOTE_WORK_MS
        return check + remote * self.is_tiered

    def bytes_to_fill_index(self, batch_bytes: int) -> int:
        """About how large a segment of such batches is when a full index rolls it."""
        per_entry = (int(self["index.interval.bytes"]) // batch_bytes + 1) * batch_bytes
        entries = int(self["segment.index.bytes"]) // _TIME_ENTRY_BYTES
        return min(max(entries, 1) * per_entry, INT32_MAX)

    @property
    def for_reference(self) -> Config:
        """A reader sees both tiers as one log, from which Kafka deletes whatever the policy."""
        played = {name: value for name, value in self.given.items() if name in _PLAYED}
        if self.is_tiered and not self["cleanup.policy"]:
            played["cleanup.policy"] = "delete"
        return played | {"retcon.dedupe.keys": str(self.map_keys)}

    @property
    def bearing(self) -> Config:
        """The settings that the policy makes use of on an idle log, defaults included."""
        settings = self.settings
        names = ("cleanup.policy", *OF_RETENTION * settings.deletes)
        names += OF_COMPACTION * settings.compacts
        if "internal.segment.bytes" in self.given:
            names = tuple(f"internal.{n}" if n == "segment.bytes" else n for n in names)
        return {name: self[name] for name in names}
