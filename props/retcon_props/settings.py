"""Kafka's topic settings: their names, defaults and valid values."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from itertools import compress
from typing import Literal, NamedTuple

from msgspec import Struct

from retcon_props.batches import CODECS

Config = Mapping[str, str]
"""Settings as a log receives them: text without units, a policy as comma-separated words."""

INT32_MAX = 2**31 - 1
INT64_MAX = 2**63 - 1
KAFKA_LEAST_SEGMENT_BYTES = 2**20
POLICIES = ("compact", "delete")
TIMESTAMP_TYPES = ("CreateTime", "LogAppendTime")
COMPRESSION_TYPES = ("producer", "uncompressed", *CODECS[1:])


class Setting(NamedTuple):
    kind: Literal[
        "duration", "size", "count", "ratio", "policy", "timestamp-type", "codec", "switch"
    ]
    default: str
    least: int = 0
    most: int = INT64_MAX

    @property
    def is_number(self) -> bool:
        return self.kind in ("duration", "size", "count", "ratio")


TIERING = "remote.storage.enable"
WHOLE_LOGS_LIMIT = -2
"""As a local limit, it stands for retention.ms or retention.bytes."""
TIER_SETTINGS: Mapping[str, Setting] = {
    TIERING: Setting("switch", "false"),
    "local.retention.ms": Setting("duration", "-2", WHOLE_LOGS_LIMIT),
    "local.retention.bytes": Setting("size", "-2", WHOLE_LOGS_LIMIT),
    "remote.copy.lag.ms": Setting("duration", "0", -1),
    "remote.copy.lag.bytes": Setting("size", "-1", -1),
    "remote.log.copy.disable": Setting("switch", "false"),
    "remote.log.delete.on.disable": Setting("switch", "false"),
}
SETTINGS: Mapping[str, Setting] = {
    "cleanup.policy": Setting("policy", "delete"),
    "segment.bytes": Setting("size", "1073741824", 1, INT32_MAX),
    "internal.segment.bytes": Setting("size", "1073741824", 1, INT32_MAX),
    "segment.ms": Setting("duration", "604800000", 1),
    "segment.jitter.ms": Setting("duration", "0"),
    "segment.index.bytes": Setting("size", "10485760", 4, INT32_MAX),
    "index.interval.bytes": Setting("size", "4096", 0, INT32_MAX),
    "retention.ms": Setting("duration", "604800000", -1),
    "retention.bytes": Setting("size", "-1", -INT64_MAX - 1),
    "delete.retention.ms": Setting("duration", "86400000"),
    "min.compaction.lag.ms": Setting("duration", "0"),
    "max.compaction.lag.ms": Setting("duration", str(INT64_MAX), 1),
    "min.cleanable.dirty.ratio": Setting("ratio", "0.5", 0, 1),
    "max.message.bytes": Setting("size", "1048588", 0, INT32_MAX),
    "message.timestamp.type": Setting("timestamp-type", "CreateTime"),
    "message.timestamp.before.max.ms": Setting("duration", str(INT64_MAX)),
    "message.timestamp.after.max.ms": Setting("duration", "3600000"),
    "file.delete.delay.ms": Setting("duration", "60000"),
    "compression.type": Setting("codec", "producer"),
    "retcon.dedupe.keys": Setting("count", str(INT32_MAX), 1, INT32_MAX),
    **TIER_SETTINGS,
}
DEFAULTS: Config = {name: setting.default for name, setting in SETTINGS.items()}


def capabilities_for(names: Collection[str]) -> tuple[str, ...]:
    """What a log must have declared, to be sent these settings."""
    needed = ("compression",) if "compression.type" in names else ()
    return needed if TIER_SETTINGS.keys().isdisjoint(names) else (*needed, "tiers")


class Settings(Struct, frozen=True, gc=False):
    """What the guarantees need to know of a valid config, defaults filled in."""

    compacts: bool
    deletes: bool
    segment_bytes: int
    roll_ms: int
    """The least span of time after which a segment may roll."""
    index_bytes: int
    retention_ms: int
    retention_bytes: int
    delete_retention_ms: int
    min_lag_ms: int
    max_lag_ms: int
    dirty_ratio: float
    max_message_bytes: int
    log_append_time: bool
    bounded_map: bool
    tiered: bool
    copies: bool
    """It is tiered, and copying has not been disabled."""
    local_ms: int
    local_bytes: int

    @property
    def must_compact(self) -> bool:
        """Whether progress is asked of the cleaner. A map that a case has bounded may be full."""
        return self.compacts and not self.bounded_map

    @property
    def size_limited(self) -> bool:
        return (self.deletes and self.retention_bytes >= 0) or (
            self.tiered and self.local_bytes >= 0
        )

    @property
    def policy(self) -> str:
        return ",".join(compress(POLICIES, (self.compacts, self.deletes))) or "none"

    @classmethod
    def of(cls, config: Config) -> "Settings":
        return cls._of(tuple(config.items()))

    @classmethod
    @lru_cache(maxsize=16)  # The generator, the driver and the judge each ask for the same.
    def _of(cls, items: tuple[tuple[str, str], ...]) -> "Settings":
        config = dict(items)
        value = {**DEFAULTS, **config}
        policy = value["cleanup.policy"].split(",")
        roll_ms = int(value["segment.ms"])
        if "compact" in policy:
            roll_ms = min(roll_ms, int(value["max.compaction.lag.ms"]))
        tiered = value[TIERING] == "true"
        return cls(
            compacts="compact" in policy,
            deletes="delete" in policy,
            segment_bytes=int(config.get("internal.segment.bytes", value["segment.bytes"])),
            roll_ms=roll_ms - int(value["segment.jitter.ms"]),
            index_bytes=int(value["segment.index.bytes"]),
            retention_ms=int(value["retention.ms"]),
            retention_bytes=int(value["retention.bytes"]),
            delete_retention_ms=int(value["delete.retention.ms"]),
            min_lag_ms=int(value["min.compaction.lag.ms"]),
            max_lag_ms=int(value["max.compaction.lag.ms"]),
            dirty_ratio=float(value["min.cleanable.dirty.ratio"]),
            max_message_bytes=int(value["max.message.bytes"]),
            log_append_time=value["message.timestamp.type"] == "LogAppendTime",
            bounded_map="retcon.dedupe.keys" in config,
            tiered=tiered,
            copies=tiered and value["remote.log.copy.disable"] != "true",
            local_ms=_local_limit(value["local.retention.ms"], value["retention.ms"]),
            local_bytes=_local_limit(value["local.retention.bytes"], value["retention.bytes"]),
        )


def _local_limit(own: str, whole: str) -> int:
    return int(whole) if int(own) == WHOLE_LOGS_LIMIT else int(own)
