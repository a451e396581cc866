"""Decides whether two shrunk failures are one bug, from what each needs and what goes wrong."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from retcon_props.conditions import PHRASES
from retcon_props.settings import SETTINGS

_DURING = {name for name in PHRASES if name.startswith("during-")}
ORDINARY = {
    *("compaction", "overwrite", "wait", "old-record", "second-pass", "particular-value"),
    *("segment.bytes", "segment.ms", "min.cleanable.dirty.ratio", "delete.retention.ms"),
    *("message.timestamp.after.max.ms", "unlimited-message.timestamp.after.max.ms"),
    *("max.message.bytes", "over-16-records", "value-over-1024", "commit"),
}
"""Ways to get any log to roll, clean and retain. They say little about which bug it has."""
COMMON = {
    *("tombstone", "batch", "backdated", "future-record", "both-policies", "tiers", "keyless"),
    "particular-keys",
    *("transaction", "open-transaction", "second-transaction", "abort", "producer", "fence"),
    *("delete-records", "restart", "crash", "lookup", "retry", "changed-cleanup.policy"),
    *("kill", "power", "error", "full-disk", "overlap", "replicas", "away", "lead"),
    *_DURING,
    *(SETTINGS.keys() - {"retcon.dedupe.keys", "message.timestamp.type", "compression.type"}),
}
"""Many bugs need these. Any other need is so rare that two failures which share it are one bug."""

_LIMITS = {"retention.ms", "retention.bytes", "local.retention.ms", "local.retention.bytes"}
_TRANSACTIONS = {"transaction", "open-transaction", "abort", "producer", "fence"}
_REMOVALS = {*_LIMITS, "tombstone", "keyless", "changed-cleanup.policy"}
_TAKEN_FOR_GRANTED = {
    "tombstone-visible": {"tombstone"},
    "tombstone-expires": {"tombstone"},
    "stale-replay": {"tombstone"},
    "min-lag-respected": {"min.compaction.lag.ms"},
    "max-lag-respected": {"max.compaction.lag.ms", "backdated"},
    "retention-respected": _LIMITS,
    "expired-removed": {*_LIMITS, "delete-records"},
    "size-bounded": _LIMITS,
    "local-bounded": {*_LIMITS, "tiers"},
    "local-retention-respected": {*_LIMITS, "tiers"},
    "keyless-rejected": {"keyless"},
    "transactions-isolated": _TRANSACTIONS,
    "markers-kept": {*_TRANSACTIONS, "tombstone"},
    "retries-deduplicated": {"producer", "retry"},
    "replicas-agree": {"replicas"},
    "lookup-consistent": {*_REMOVALS, "lookup", "delete-records"},
    "prefix-only": {*_LIMITS, "delete-records", "both-policies"},
    "reads-consistent": {*_REMOVALS, "delete-records", "transaction", "abort"},
    "offsets-preserved": {*_REMOVALS, "delete-records", "transaction", "abort"},
    "hole": {"backdated"},
    "start-left-behind": {"backdated"},
    "as-invalid-config": {*SETTINGS, *(f"changed-{name}" for name in SETTINGS)},
    "record-returned": _REMOVALS,
    "uncommitted-shown": {*_REMOVALS, "delete-records"},
}
"""What any history needs in order to test a guarantee or rule, or may use to remove records."""
_EFFECTS = {
    "lost": (
        *("latest-survives", "retention-respected", "tombstone-visible", "min-lag-respected"),
        *("active-untouched", "displaced-by-uncommitted", "open-write-removed", "hole"),
        *("start-left-behind", "trimmed-too-far", "local-retention-respected", "stale-replay"),
        *("record-missing", "start-too-high", "read-refused", "tiers-ahead"),
    ),
    "not compacted": (
        *("superseded-removed", "tombstone-expires", "max-lag-respected"),
        *("record-stays", "key-stays"),
    ),
    "not deleted": (
        *("expired-removed", "size-bounded", "local-bounded"),
        *("record-stays", "start-too-low", "read-accepted", "tiers-behind"),
    ),
    "misread": ("reads-consistent", "order-preserved"),
    "renumbered": ("offsets-preserved", "wrong-end"),
    "changed": ("records-intact",),
    "not found": ("lookup-consistent",),
}
"""The guarantees and rules under which one mistake is filed, depending on the record it meets."""
_ANSWERS = {"step-refused", "step-accepted", "open-refused", "call-refused", "recovery-refused"}
_GRAVEST = {"latest-removed", "removed-early"}
"""A log that breaks these without special needs breaks the other rules about loss too."""
_BY_LIMIT = {"removed-early", "expired-stays"}
"""Time and size are enforced by different code, so for these the limit tells two bugs apart."""
_BROAD = {*_GRAVEST, *_BY_LIMIT, "superseded-stays", "tombstone-removed-early"}
"""Many bugs break these, so a failure that is not shrunk may well be another."""
_HABITS = {"below-start-accepted", "active-compacted"}
"""A log that breaks these does so in most cases, whatever else is wrong with it."""


@dataclass(frozen=True)
class Profile:
    """What is known of a shrunk failure."""

    rule: str
    needs: frozenset[str]
    other_rules: frozenset[str] = frozenset()
    """Those that its case breaks as well."""
    exact: bool = True
    """All of its needs are real. False if it could not be shrunk far."""
    intricate: bool = False
    """No short history shows it."""

    @cached_property
    def core(self) -> frozenset[str]:
        return self.needs - ORDINARY

    @cached_property
    def special(self) -> frozenset[str]:
        """What it needs beyond any test of its rule."""
        return self.core.difference(*(_TAKEN_FOR_GRANTED.get(part, ()) for part in self.parts))

    @cached_property
    def effects(self) -> set[str]:
        return {name for name, parts in _EFFECTS.items() if self.parts.intersection(parts)}

    @cached_property
    def parts(self) -> frozenset[str]:
        return frozenset(self.rule.split("/"))

    @property
    def is_check(self) -> bool:
        """It breaks only an `expect`, which often says again what a guarantee says elsewhere."""
        return self.rule.startswith("expect/") and not self.parts & _ANSWERS


def with_constant_company(profiles: Sequence[Profile]) -> list[Profile]:
    """Keeps only the other rules without which a profile's own rule is never broken.

    In a log with several bugs, a case often shows two of them by chance.
    """
    constant: dict[str, frozenset[str]] = {}
    for each in (profile for profile in profiles if not profile.intricate):
        constant[each.rule] = each.other_rules & constant.get(each.rule, each.other_rules)
    return [
        each if each.is_check or each.intricate else replace(each, other_rules=constant[each.rule])
        for each in profiles
    ]


def likeness(simpler: Profile, other: Profile) -> int:
    """0 if they are different bugs. Otherwise, how many signs there are that they are one."""
    same_rule = simpler.rule == other.rule
    same_effect = same_rule or bool(simpler.effects & other.effects)
    includes = simpler.core <= other.needs
    comes_with = simpler.rule in other.other_rules and not simpler.parts & _HABITS
    if other.is_check:
        is_alike = (same_effect and simpler.special <= other.needs) or (includes and simpler.core)
        return comes_with + bool(is_alike) + same_rule
    if not (simpler.exact and other.exact):
        is_likely = includes or not (simpler.exact and simpler.parts & _BROAD)
        return (same_rule and is_likely) + (comes_with and includes)
    extra = other.special - simpler.needs - ({"crash"} if "restart" in simpler.needs else set())
    is_telling = includes and simpler.special - {"particular-keys"}
    little_more = len(extra) <= 2 and len(extra - COMMON) <= bool(is_telling)
    # A record may be lost in many ways that have nothing to do with each other.
    takes_in_others = "lost" not in simpler.effects or bool(simpler.parts & _GRAVEST)
    signs = {
        "they share a rare need": (simpler.special & other.special) - COMMON,
        "they have the same special needs": simpler.special and simpler.special == other.special,
        "they have the same needs and effect": same_effect
        and simpler.core
        and simpler.core == other.core,
        "a fault does the same harm in another step": same_rule
        and simpler.special - _DURING == other.special - _DURING
        and simpler.special & _DURING,
        "the same step gets the same wrong answer": same_rule
        and "expect" in simpler.parts
        and (simpler.special <= COMMON or other.special <= COMMON),
        "one is the other with a little more": same_rule
        and little_more
        and (includes or (simpler.special <= other.special and not simpler.parts & _BY_LIMIT)),
        "one mistake has met another kind of record": same_effect
        and includes
        and not extra
        and (takes_in_others or simpler.special),
        "the one brings the other with it": comes_with
        and (not extra or (includes and other.intricate)),
        "each brings the other": simpler.rule in other.other_rules
        and other.rule in simpler.other_rules,
    }
    count = sum(map(bool, signs.values()))
    return count and count + same_rule
