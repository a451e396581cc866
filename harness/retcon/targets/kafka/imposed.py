"""Refuses a case that depends on a default which the cluster denies, or on --without's choice."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from retcon.errors import Refused
from retcon.targets.kafka.traits import CLEANER, RETENTION, Traits
from retcon_props.history import Record
from retcon_props.settings import DEFAULTS, INT64_MAX, Config, Settings
from retcon_props.sizes import most_bytes

LONGEST_CASE_MS = 320_000
"""By how much a record may age while its case is played, at the slowest speed."""
INDEX_ENTRY_BYTES = 12


class Written(NamedTuple):
    """The extremes of what a case has written so far."""

    bytes: int = 0
    largest_batch: int = 0
    oldest_ms: int = 0
    """The greatest age that a record had when it was written."""
    earliest_ms: int = 0
    """How far the furthest timestamp lay in the future."""
    deletes_keys: bool = False
    """There is a tombstone or a transaction."""

    def plus(self, records: Sequence[Record], txn: str | None, now: int) -> "Written":
        size = sum(map(most_bytes, records))
        ages = [now - record.timestamp for record in records if record.timestamp >= 0]
        return Written(
            self.bytes + size,
            max(self.largest_batch, size),
            max([self.oldest_ms, *ages]),
            -min([-self.earliest_ms, *ages]),
            self.deletes_keys or txn is not None or any(r.value is None for r in records),
        )


def require_wanted(traits: Traits, config: Config) -> None:
    """Raises Refused("unsupported") if the settings ask for work that --without leaves out."""
    policy = config.get("cleanup.policy", "delete")
    limits = {config.get(name, "-1") for name in ("retention.ms", "retention.bytes")}
    if "compaction" in traits.without and "compact" in policy:
        raise Refused("unsupported", traits.unseen_workers[CLEANER])
    if "retention" in traits.without and "delete" in policy and limits != {"-1"}:
        raise Refused("unsupported", traits.unseen_workers[RETENTION])


def require_defaults(imposed: Mapping[str, str], config: Config, written: Written) -> None:
    """Raises Refused("unsupported") once the cluster's own value could make a difference."""
    for name, theirs in imposed.items():
        if name not in config and _matters(name, theirs, config, written):
            raise Refused(
                "unsupported", f"needs Kafka's default for {name}, and the broker has {theirs}"
            )


def _matters(name: str, theirs: str, config: Config, written: Written) -> bool:
    settings, age = Settings.of(config), written.oldest_ms + LONGEST_CASE_MS
    counts_bytes = settings.size_limited or "segment.bytes" in config
    limits = (int(v) for v in (theirs, DEFAULTS.get(name, "")) if v.isdecimal())
    least = min(limits, default=INT64_MAX)  # -1 is no limit
    match name:
        case "segment.bytes":
            return written.bytes > least
        case "retention.bytes":
            return settings.deletes and written.bytes > least
        case "max.message.bytes":
            return written.largest_batch > least
        case "segment.index.bytes":
            interval = int(config.get("index.interval.bytes", DEFAULTS["index.interval.bytes"]))
            return written.bytes > interval * (least // INDEX_ENTRY_BYTES - 1)
        case "index.interval.bytes":
            return "segment.index.bytes" in config
        case "segment.ms":
            return age + written.earliest_ms > least
        case "segment.jitter.ms":
            return "segment.ms" in config
        case "retention.ms":
            return settings.deletes and age > least
        case "delete.retention.ms":
            return settings.compacts and written.deletes_keys and age > least
        case "max.compaction.lag.ms":
            return settings.compacts and age > least
        case "min.compaction.lag.ms":
            return settings.compacts
        case "min.cleanable.dirty.ratio":
            return settings.compacts and float(theirs) > float(DEFAULTS[name])
        case "message.timestamp.before.max.ms":
            return written.oldest_ms > least
        case "message.timestamp.after.max.ms":
            return written.earliest_ms > least
        case "compression.type":
            return counts_bytes
    return True
