"""Violations, and the causes under which they are filed. A rule's name never changes."""

from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple


class Rule(NamedTuple):
    """One way of breaking a guarantee."""

    guarantee: str
    summary: str
    varies_by: str = ""
    """The circumstances that tell two bugs apart: any of `record`, `step` and `policy`."""
    spreads: bool = False
    """Whatever later goes wrong with the same record is a consequence."""


# Where one record breaks several rules at once, the first is the cause and the others follow.
RULES: Mapping[str, Rule] = {
    "read-stalls": Rule("reads-consistent", "A consumer gets stuck below the log's end", "", True),
    "retry-stored": Rule("retries-deduplicated", "A retry is stored again", "record step", True),
    "retry-misplaced": Rule("retries-deduplicated", "A retry is told other offsets", "step"),
    "offset-reused": Rule("offsets-preserved", "An offset is given out twice", "", True),
    "record-moved": Rule("offsets-preserved", "A record changes its offset", "step", True),
    "trim-undone": Rule("offsets-preserved", "A delete-records is undone", "step", True),
    "deleted-key-untrimmed": Rule(
        "no-resurrection", "A deleted key returns as a delete-records is undone", "step", True
    ),
    "start-moved-back": Rule("offsets-preserved", "The start offset moves back", "step", True),
    "end-moved-back": Rule("offsets-preserved", "The end offset moves back", "step", True),
    "end-too-low": Rule("offsets-preserved", "The end offset is not past the last append", "step"),
    "keyless-accepted": Rule("keyless-rejected", "A record with no key is accepted", "", True),
    "refused-batch-stored": Rule("keyless-rejected", "Part of a refused batch is stored", "", True),
    "batch-partly-stored": Rule("records-intact", "Part of an interrupted batch stays", "", True),
    "key-changed": Rule("records-intact", "A record's key changes", "record step", True),
    "value-changed": Rule("records-intact", "A record's value changes", "record step", True),
    "headers-changed": Rule("records-intact", "A record's headers change", "step"),
    "timestamp-changed": Rule("records-intact", "A record's timestamp changes", "step", True),
    "append-time-ignored": Rule("records-intact", "LogAppendTime is not applied", "", True),
    "never-appended": Rule("records-intact", "A record that nobody appended is read", "step", True),
    "record-returned": Rule("no-resurrection", "A removed record returns", "step", True),
    "marker-never-written": Rule(
        "markers-kept", "A transaction ends, and gets no marker", "step", True
    ),
    "out-of-order": Rule("order-preserved", "A read repeats offsets or goes back", "step"),
    "displaced-by-uncommitted": Rule(
        "transactions-isolated", "An open or aborted write displaces a committed record"
    ),
    "dropped-uncopied": Rule(
        "local-retention-respected", "A local copy goes before it is copied", "", True
    ),
    "dropped-early": Rule("local-retention-respected", "A local copy goes before a local limit"),
    "trimmed-too-far": Rule("prefix-only", "delete-records removes more than it was asked to"),
    "hole": Rule("prefix-only", "A record goes while earlier ones remain", "step"),
    "policy-ignored": Rule(
        "retention-respected", "Retention acts though the policy lacks delete", "step"
    ),
    "removed-early": Rule(
        "retention-respected", "A record goes before a retention limit is passed", "step"
    ),
    "open-write-removed": Rule(
        "transactions-isolated", "A write is removed while its transaction is open", "step"
    ),
    "superseded-by-lost": Rule(
        "latest-survives", "A record gives way to a later one that a loss of power takes", "", True
    ),
    "latest-removed": Rule("latest-survives", "A key's latest value is removed", "record step"),
    "start-left-behind": Rule("prefix-only", "Records go but the start offset stays", "step"),
    "tombstone-removed-early": Rule(
        "tombstone-visible", "A tombstone goes before delete.retention.ms has passed", "step"
    ),
    "active-compacted": Rule("active-untouched", "The active segment is compacted", "step"),
    "lag-ignored": Rule(
        "min-lag-respected", "A record is compacted before min.compaction.lag.ms", "step"
    ),
    "stale-replay": Rule("no-resurrection", "A replay ends on a stale value", "step"),
    "marker-changed": Rule("markers-kept", "A marker changes its type", "record step"),
    "marker-before-data": Rule("markers-kept", "A marker goes before its records", "record step"),
    "marker-removed-early": Rule(
        "markers-kept", "A marker goes before delete.retention.ms has passed", "record step"
    ),
    "deleted-key-lives": Rule("replicas-agree", "A replica keeps a deleted key", "step", True),
    "aborted-write-lives": Rule("replicas-agree", "A replica commits an abort", "step", True),
    "committed-write-undone": Rule("replicas-agree", "A replica aborts a commit", "step", True),
    "stable-offset-differs": Rule(
        "replicas-agree", "Replicas have different last stable offsets", "step", True
    ),
    "trim-not-replicated": Rule("replicas-agree", "A replica ignores a delete-records", "", True),
    "state-differs": Rule("replicas-agree", "Replicas replay to different states", "", True),
    "start-past-end": Rule("prefix-only", "The start offset is beyond the end", "step"),
    "readable-below-start": Rule("prefix-only", "Records below the start offset can be read"),
    "uncommitted-shown": Rule(
        "transactions-isolated", "A committed read shows an uncommitted write", "record"
    ),
    "read-past-open": Rule(
        "transactions-isolated", "A committed read skips an open transaction and goes on"
    ),
    "committed-hidden": Rule(
        "transactions-isolated", "A committed read leaves out a committed transaction", "step"
    ),
    "stable-hidden": Rule("reads-consistent", "A committed read leaves out a record", "step"),
    "latest-hidden": Rule("latest-survives", "A committed read leaves out a latest value", "step"),
    "below-start-accepted": Rule("reads-consistent", "A read below the start is not out of range"),
    "untrimmed-start-refused": Rule(
        "reads-consistent", "A kill leaves a tiered log with a start that cannot be read"
    ),
    "in-range-refused": Rule("reads-consistent", "A read within the log is out of range"),
    "earlier-record-returned": Rule("reads-consistent", "A read begins before its offset"),
    "read-ends-early": Rule("reads-consistent", "A read gives nothing, though records follow"),
    "read-skips": Rule("reads-consistent", "A read skips a record that is there"),
    "overlap-skips": Rule("reads-consistent", "A read skips a record while the log changes"),
    "reads-disagree": Rule("reads-consistent", "Two reads disagree on a record"),
    "lookup-below-start": Rule("lookup-consistent", "A lookup by time points below the start"),
    "lookup-finds-nothing": Rule(
        "lookup-consistent", "A lookup by time finds nothing, though a record is new enough", "step"
    ),
    "lookup-too-late": Rule("lookup-consistent", "A lookup by time passes a record", "step"),
    "max-lag-ignored": Rule("max-lag-respected", "max.compaction.lag.ms starts no pass"),
    "superseded-stays": Rule("superseded-removed", "A superseded record stays", "record"),
    "cleaner-stopped": Rule("superseded-removed", "A cleaner that worked comes no more"),
    "tombstone-stays": Rule("tombstone-expires", "An expired tombstone stays"),
    "trimmed-stays": Rule("expired-removed", "A record stays after delete-records"),
    "segment-stays": Rule("expired-removed", "A segment below the start is never freed", "policy"),
    "expired-stays": Rule("expired-removed", "An expired segment stays", "policy"),
    "too-large": Rule("size-bounded", "The log stays above retention.bytes", "policy"),
    "local-copy-stays": Rule("local-bounded", "A copied segment stays past a local limit"),
    "never-copied": Rule("local-bounded", "A segment past a local limit is not copied"),
    # The rest are about a case's own `expect` and `exact`.
    "open-refused": Rule("expect", "Valid settings are refused"),
    "recovery-refused": Rule("expect", "The log does not recover from a crash"),
    "call-refused": Rule("expect", "A call to read or settle the log is refused"),
    "step-refused": Rule("expect", "A valid step is refused", "step"),
    "step-accepted": Rule("expect", "A step that should be refused is accepted", "step"),
    "read-refused": Rule("expect", "A read is refused that should succeed"),
    "read-accepted": Rule("expect", "A read succeeds that should be refused"),
    "never-written": Rule("expect", "A check names an offset that was never written"),
    "start-too-low": Rule("expect", "The start offset is lower than the case expects"),
    "start-too-high": Rule("expect", "The start offset is higher than the case expects"),
    "wrong-end": Rule("expect", "The end offset is not what the case expects"),
    "extra-segments": Rule("expect", "There are more segments than the case expects"),
    "wrong-segments": Rule("expect", "The segments are not what the case expects"),
    "wrong-batches": Rule("expect", "The batches are not what the case expects"),
    "tiers-behind": Rule("expect", "Less is copied or dropped locally than the case expects"),
    "tiers-ahead": Rule("expect", "More is copied or dropped locally than the case expects"),
    "record-missing": Rule("expect", "A record that the case expects is missing"),
    "record-stays": Rule("expect", "A record that the case expects to go stays"),
    "key-stays": Rule("expect", "A replay has a key that the case expects to go"),
    "wrong-state": Rule("expect", "A replay does not end as the case expects"),
}


class Cause(NamedTuple):
    """What is the same about a bug in every case, run and machine. A field may be empty."""

    guarantee: str
    rule: str
    record: str = ""
    """The kind of record, such as `tombstone` or `empty-value`."""
    step: str = ""
    """The kind of step, such as `clean` or `crash`; `background` if the log chose its moment."""
    policy: str = ""
    code: str = ""
    """The error code, where the cause is a refusal or the lack of one."""
    on: str = ""
    """`follower`, where it was read from a replica that does not lead."""

    @classmethod
    def of(
        cls, rule: str, record: str = "", step: str = "", policy: str = "", code: str = ""
    ) -> "Cause":
        """It keeps only the circumstances by which the rule varies."""
        guarantee, _, varies_by, _ = RULES[rule]
        circumstances = {"record": record, "step": step, "policy": policy}
        kept = {name: circumstances[name] for name in varies_by.split()}
        return cls(guarantee, rule, code=code, **kept)

    @property
    def id(self) -> str:
        """Such as `offsets-preserved/start-moved-back/at-crash`. Baselines hold it."""
        return "/".join([self.guarantee, self.rule, *self._circumstances("-")])

    @property
    def summary(self) -> str:
        sentence = RULES[self.rule].summary if self.rule in RULES else self.rule
        details = ", ".join(self._circumstances(" "))
        return f"{sentence} ({details})." if details else f"{sentence}."

    def _circumstances(self, joint: str) -> list[str]:
        named = {"for": self.record, "at": self.step, "under": self.policy, "as": self.code}
        if self.step == "background":
            named["at"], named["in"] = "", self.step
        named["on"] = self.on
        return [f"{word}{joint}{value}" for word, value in named.items() if value]


class Violation(NamedTuple):
    guarantee: str
    """A guarantee's id, `expect`, or among differences `exact`."""
    step: int
    """The top-level step, from 1; 0 is the opening of the log. The driver fills it in."""
    line: int
    message: str
    offsets: tuple[int, ...] = ()
    """The offending records, as the log numbers them."""
    restates: str = ""
    """For an `expect` about a refusal: the only guarantee from whose violation it can follow."""
    cause: Cause = Cause("exact", "logs-differ")
    follows: bool = False
    """It is a consequence of an earlier violation, whose cause it carries."""
    subject: Hashable = None
    """What is wrong. A guarantee is reported once for each subject."""
    related: Sequence[int] = ()
    """Other offsets, through which it causes or follows another violation."""
    follower: int | None = None
    """The replica that showed it, unless that is the leader."""

    def on_follower(self, replica: int) -> "Violation":
        """A follower's fault has a cause of its own, so that no known bug of a leader hides it."""
        cause, message = self.cause._replace(on="follower"), f"on replica {replica}, {self.message}"
        return self._replace(cause=cause, message=message, follower=replica)

    @classmethod
    def of(
        cls, cause: Cause, message: str, offsets: tuple[int, ...] = (), restates: str = ""
    ) -> "Violation":
        return cls(cause.guarantee, 0, 0, message, offsets, restates, cause)
