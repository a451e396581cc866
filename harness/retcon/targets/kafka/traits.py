"""What the survey learns of a cluster, and the rest of the target goes by."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from retcon.targets.kafka.consumer import Patience
from retcon.targets.kafka.deferred_deletions import DeferredDeletions
from retcon.targets.kafka.wire.producer import TRANSACTION_TIMEOUT_MS

CLEANER, RETENTION = "cleaner", "retention"
PERIOD_SETTINGS = {
    CLEANER: "log.cleaner.backoff.ms",
    RETENTION: "log.retention.check.interval.ms",
}
"""By worker, the broker setting by which Kafka says how often it runs."""


class Rolling(NamedTuple):
    """How a segment is closed: by an append under a short segment.ms, or after a pause."""

    segment_ms: int | None = None
    pause_seconds: float = 0.0

    @property
    def stamps_ahead(self) -> bool:
        """Its least segment.ms is long, so that append has to be stamped in the future."""
        return (self.segment_ms or 0) > 1


BY_SEGMENT_MS = Rolling(segment_ms=1)


@dataclass
class Traits:
    name: str = ""
    version: str = ""
    without: Collection[str] = ()
    """What the user has said not to ask of it."""
    capabilities: set[str] = field(default_factory=lambda: {"timestamps", "recreate"})
    lacks: dict[str, str] = field(default_factory=dict)
    """By capability, why the cluster does not have it."""
    notes: list[str] = field(default_factory=list)

    broker_settings: dict[str, str] = field(default_factory=dict)
    """What a broker describes of its own settings. Advice names no others."""
    replication_factor: int = -1
    """-1 leaves it to the cluster."""
    overrides: dict[str, str] = field(default_factory=dict)
    """Kafka's defaults, where this cluster has others and lets a topic choose."""
    imposed: dict[str, str] = field(default_factory=dict)
    """The cluster's own values, where it does not let a topic have Kafka's default."""
    unknown: set[str] = field(default_factory=set)
    """Settings of Kafka's that this cluster does not have, whether or not it says so."""
    skews: dict[int, int] = field(default_factory=dict)
    """By broker, how many milliseconds its clock is ahead of ours."""

    has_segments: bool = True
    rolling: Rolling | None = None
    """None where segments have to be filled."""
    small_segments: str = "segment.bytes"
    """The setting that takes a segment size below Kafka's minimum."""
    least_segment_bytes: int = 1
    least_segment_ms: int = 1
    """A case's segment.ms is not sent if it is below this, since it would be refused."""
    prompt_workers: set[str] = field(default_factory=set)
    unseen_workers: dict[str, str] = field(default_factory=dict)
    """By worker, why no case waits for it."""
    tier_is_prompt: bool | None = None
    """None until a case has needed the remote tier."""

    request_seconds: float = 0.0
    pass_seconds: float = 0.0
    """How long the slower worker took over the survey's topics."""
    patience: Patience = field(default_factory=Patience)

    deletes_others: bool = False
    """To delete one topic is to lose others, so deletions wait until no topic is in use."""
    deletions: DeferredDeletions = field(default_factory=DeferredDeletions)

    sets_after_creation: bool = False
    """It drops the settings that a topic is created with, so they are sent again."""
    alters_incrementally: bool = True
    shows_changes: bool = False
    """A broker describes a changed segment.ms once it has taken the change in."""
    uses_zookeeper: bool = False
    """Then a broker describes what ZooKeeper holds, which its logs may not obey yet."""
    has_batches: bool = True
    """False before Kafka 0.11, whose messages have no headers, producer ids or markers."""
    transaction_protocol: int = 1
    transaction_timeout_ms: int = TRANSACTION_TIMEOUT_MS

    def lack(self, cause: str, *capabilities: str) -> None:
        self.capabilities -= set(capabilities)
        self.lacks |= dict.fromkeys(capabilities, cause)
        self.notes.append(f"Skipping cases that need {', '.join(capabilities)}: {cause}.")

    @property
    def period_settings(self) -> dict[str, str]:
        """Those of PERIOD_SETTINGS that this broker has."""
        return {w: name for w, name in PERIOD_SETTINGS.items() if name in self.broker_settings}
