"""Decides whether two shrunk failures are one bug, from what each needs and what goes wrong."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from retcon_props.conditions import DISTURBANCES, PHRASES, fewest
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
    *(f"edge-of-{name}" for name in SETTINGS),
    *("transaction", "open-transaction", "second-transaction", "abort", "producer", "fence"),
    *("delete-records", "restart", "crash", "lookup", "retry", "changed-cleanup.policy"),
    *("replicas", "away", "lead", *DISTURBANCES, *_DURING),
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
    "key-changed": {"tombstone"},
    "value-changed": {"tombstone"},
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
    "misread": ("reads-consistent", "order-preserved", "committed-hidden", "latest-hidden"),
    "renumbered": ("offsets-preserved", "wrong-end"),
    "changed": ("records-intact", "record-moved"),
    "not found": ("lookup-consistent",),
}
"""The guarantees and rules under which one mistake is filed, depending on the record it meets."""
_STANDS_FOR = {
    "changed-cleanup.policy": "both-policies",
    "unlimited-delete.retention.ms": "over-24-days",
    "unlimited-min.compaction.lag.ms": "over-24-days",
}
"""Each need is another way to bring about what the other does."""
_ANSWERS = {"step-refused", "step-accepted", "open-refused", "call-refused", "recovery-refused"}
_GRAVEST = {"latest-removed", "removed-early", "hole"}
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

    @property
    def disturbance(self) -> frozenset[str]:
        """How and in which step the log's files are disturbed, if they are."""
        return self.needs & {*DISTURBANCES, *_DURING}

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
    pair = _Pair(simpler, other)
    if other.is_check:
        signs = pair.signs_for_a_check()
    elif simpler.exact and other.exact:
        signs = pair.signs()
    else:
        signs = pair.signs_without_needs()
    count = sum(map(bool, signs))
    return count and count + pair.same_rule


class _Pair:
    def __init__(self, simpler: Profile, other: Profile) -> None:
        self._simpler, self._other = simpler, other
        self.same_rule = simpler.rule == other.rule
        self._same_effect = self.same_rule or bool(simpler.effects & other.effects)
        self._comes_with = simpler.rule in other.other_rules and not simpler.parts & _HABITS
        has = other.needs.union(_STANDS_FOR[need] for need in other.needs if need in _STANDS_FOR)
        # Any limit will do to remove records.
        self._includes = simpler.core - (_LIMITS if simpler.special else set()) <= has
        self._extra = other.special - simpler.needs
        if "restart" in simpler.needs:
            self._extra -= {"crash"}
        if not (simpler.core or self.same_rule):
            self._extra = frozenset(x for x in self._extra if not x.startswith("edge-of-"))
        if "compaction" not in simpler.needs:
            self._extra -= {"both-policies"}

    def signs_for_a_check(self) -> Iterator[object]:
        yield self._comes_with
        yield self.same_rule
        yield self._same_effect and self._simpler.special <= self._other.needs
        yield self._includes and self._simpler.core

    def signs_without_needs(self) -> Iterator[object]:
        """One of the two could not be shrunk far, so it has needs that are not real."""
        is_broad = self._simpler.exact and self._simpler.parts & _BROAD
        yield self.same_rule and (self._includes or not is_broad)
        yield self._comes_with and self._includes

    def signs(self) -> Iterator[object]:
        simpler, other = self._simpler, self._other
        # They share a rare need, or need the same things.
        yield (simpler.special & other.special) - COMMON
        yield simpler.special and simpler.special == other.special
        yield self._same_effect and simpler.core and simpler.core == other.core
        # One mistake has met another kind of record. But records are lost in many unrelated ways.
        is_general = "lost" not in simpler.effects or simpler.parts & _GRAVEST or simpler.special
        yield self._same_effect and self._includes and not self._extra and is_general
        # The other rule is broken only by the very records that the simpler failure loses.
        yield self._same_effect and self._includes and other.special and not self._extra
        # The one brings the other with it.
        is_specific = len(fewest(simpler.core)) > 1 and self._extra <= COMMON
        yield self._comes_with and (not self._extra or (self._includes and is_specific))
        yield simpler.rule in other.other_rules and other.rule in simpler.other_rules
        if self.same_rule:
            yield from self._signs_of_one_rule()
        if other.intricate:  # A long history takes a known bug through many more states.
            shared = (simpler.special & other.special) - {"particular-keys"}
            is_akin = shared or (self._includes and simpler.core - {"particular-keys"})
            yield self._comes_with and self._includes
            yield self._same_effect and is_akin
            yield self.same_rule and not simpler.parts & _BROAD

    def _signs_of_one_rule(self) -> Iterator[object]:
        ours, theirs = self._simpler.special, self._other.special
        # A disturbance does the same harm in another step.
        yield ours & _DURING and ours - _DURING == theirs - _DURING
        # The same step gets the same wrong answer.
        yield "expect" in self._simpler.parts and (ours <= COMMON or theirs <= COMMON)
        # One is the other with a little more.
        rare = {need for need in self._extra - COMMON if not need.startswith("changed-")}
        is_narrow = not self._simpler.parts & _BROAD
        is_telling = self._includes and (is_narrow or ours - {"particular-keys"})
        is_little = len(self._extra) <= 2 and len(rare) <= bool(is_telling)
        by_other_means = ours <= theirs and not self._simpler.parts & _BY_LIMIT
        yield is_little and (self._includes or by_other_means)
