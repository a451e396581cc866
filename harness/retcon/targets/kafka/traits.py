"""What the survey learns of a cluster, and the rest of the target goes by."""

from dataclasses import dataclass, field

from retcon.targets.kafka.census import Census
from retcon.targets.kafka.consumer import Patience
from retcon.targets.kafka.wire.producer import TRANSACTION_TIMEOUT_MS


@dataclass
class Traits:
    name: str = ""
    version: str = ""
    capabilities: set[str] = field(default_factory=lambda: {"timestamps", "recreate"})
    lacks: dict[str, str] = field(default_factory=dict)
    """By capability, why the cluster does not have it."""
    notes: list[str] = field(default_factory=list)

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

    small_segments: str = "segment.bytes"
    """The setting that takes a segment size below Kafka's minimum."""
    least_segment_bytes: int = 1
    refuses_short_segment_ms: bool = False
    prompt_workers: set[str] = field(default_factory=set)
    tier_is_prompt: bool | None = None
    """None until a case has needed the remote tier."""

    deletes_others: bool = False
    """To delete one topic is to lose others, so deletions wait until no topic is in use."""
    census: Census = field(default_factory=Census)

    patience: Patience = field(default_factory=Patience)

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
