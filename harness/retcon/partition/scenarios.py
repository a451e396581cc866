"""The facts about a partition that are missing, and the ways in which each could be."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from retcon.partition.folder import CLEANER_FILE
from retcon.partition.origin import Missing, Origin
from retcon.partition.rules import MAP_BYTES, OF_COMPACTION, OF_RETENTION, OF_ROLLING, Rules
from retcon.partition.settings import TopicSettings
from retcon.partition.survey import History, Survey
from retcon.partition.words import roughly
from retcon_props.settings import INT32_MAX, INT64_MAX, Config

KEEPING = {
    "cleanup.policy": "",
    "retention.ms": "-1",
    "retention.bytes": "-1",
    "min.cleanable.dirty.ratio": "1",
    "max.compaction.lag.ms": str(INT64_MAX),
    "min.compaction.lag.ms": str(INT64_MAX),
    "delete.retention.ms": str(INT64_MAX // 2),
    "segment.ms": str(INT64_MAX),
    "segment.bytes": str(INT32_MAX),
}
"""The values under which a log keeps the most."""
REMOVING = {
    "retention.ms": "0",
    "retention.bytes": "0",
    "min.cleanable.dirty.ratio": "0",
    "max.compaction.lag.ms": "1",
    "min.compaction.lag.ms": "0",
    "delete.retention.ms": "0",
    "segment.ms": "1",
    "segment.bytes": "1",
}
_CLEANING = REMOVING | {name: KEEPING[name] for name in (*OF_RETENTION, *OF_ROLLING)}
_MIXED = (KEEPING | {"segment.bytes": "1"}, _CLEANING, _CLEANING | {"segment.bytes": "1"})
"""Under compact,delete a pass can keep records from retention, by merging or emptying segments."""
_POLICIES = ("delete", "compact", "compact,delete")
_ABORT_CHECK_MS = 10_000
"""How often a broker looks for transactions that have timed out."""


class Ending(NamedTuple):
    outcome: Literal["commit", "abort"]
    wait: int


@dataclass(frozen=True)
class Scenario:
    """One way in which all the missing facts could be. The defaults are the likeliest."""

    supposed: Config = field(default_factory=dict)
    """Present values of settings that were not given."""
    more_changes: Config = field(default_factory=dict)
    start: int | None = None
    checkpoint: int | None = None
    emptied_segments: bool = False
    transactions: Ending | None = None
    """None leaves open transactions open."""
    large_map: bool = False
    retention_first: bool = False
    gradual: bool = False
    """The cleaner and retention work all through `--in`, and not only at its end."""


@dataclass(frozen=True, eq=False)
class Doubt:
    missing: Missing
    alternatives: list[Mapping[str, Any]]
    """Changes to a scenario's fields. The first tends to keep the most, and the last the least."""


class Variant(NamedTuple):
    scenario: Scenario
    doubts: tuple[Doubt, ...]
    """Those in which it differs from the likeliest scenario."""


def variants(likeliest: Scenario, doubts: list[Doubt]) -> list[Variant]:
    """Each alternative alone, and then all doubts together at both of their extremes."""
    found = [
        Variant(replace(likeliest, **alternative), (doubt,))
        for doubt in doubts
        for alternative in doubt.alternatives
    ]
    for end in (0, -1) if len(doubts) > 1 else ():
        together = {name: value for d in doubts for name, value in d.alternatives[end].items()}
        found.append(Variant(replace(likeliest, **together), tuple(doubts)))
    return [variant for variant in found if variant.scenario != likeliest]


def transaction_timeout(rules: Rules) -> int:
    return int(rules["transaction.max.timeout.ms"]) + _ABORT_CHECK_MS


def checkpoint_range(origin: Origin, survey: Survey, history: History) -> tuple[int, int] | None:
    """Where the cleaner's checkpoint may be, by what passes have left. None if it was read."""
    if origin.folder and origin.folder.has_cleaner_file:
        return None
    bases = [segment["base"] for segment in survey["segments"]]
    cleaned = -1 if history["cleaned_to"] is None else history["cleaned_to"]
    least = bases[min(bisect_right(bases, cleaned), len(bases) - 1)]
    most = bases[bisect_right(bases, survey["uncleaned"]) - 1]
    # A folder may have been copied from a replica that has yet to clean it.
    return (bases[0] if origin.folder else min(least, most)), most


class Doubts:
    def __init__(self, origin: Origin, settings: TopicSettings, survey: Survey, history: History):
        self._origin, self._settings = origin, settings
        self._survey, self._history = survey, history
        both = (Rules(settings.present).settings, settings.rules.settings)
        is_open = "cleanup.policy" in settings.unknown
        self._may_compact = is_open or any(each.compacts for each in both)
        self._may_delete = settings.may_delete
        rules = settings.rules
        self._map_may_fill = MAP_BYTES not in rules.given and survey["keys"] > rules.map_keys

    def all(self, wait: int, with_writes: bool) -> list[Doubt]:
        return [
            *self._of_settings(with_writes),
            *self._of_overrides(),
            *self._of_start(),
            *self._of_transactions(),
            *(self._of_cleaner(wait) if self._may_compact else ()),
            *(self._of_emptied_segments() if self._may_delete else ()),
        ]

    @property
    def _describe(self) -> str:
        topic = self._origin.topic or "TOPIC"
        return (
            f"give --config what `kafka-configs.sh --describe --all --topic {topic}` prints"
            + f", or explain kafka://HOST:PORT/{topic}" * bool(self._origin.folder)
        )

    def _of_settings(self, with_writes: bool) -> Iterator[Doubt]:
        settings = self._settings
        bearing = ("cleanup.policy", *OF_RETENTION * self._may_delete)
        bearing += OF_COMPACTION * self._may_compact + OF_ROLLING * with_writes
        names = [name for name in dict.fromkeys(bearing) if name in settings.unknown]
        if "internal.segment.bytes" in settings.present and "segment.bytes" in names:
            names.remove("segment.bytes")
        if not names:
            return
        changed = [name for name in names if name in settings.changes]
        others = [name for name in names if name not in (*changed, "cleanup.policy")]
        is_policy_open = "cleanup.policy" in names and "cleanup.policy" not in changed
        policies = [{"cleanup.policy": each} for each in _POLICIES] if is_policy_open else [{}]
        # A change takes the most away where the present value keeps everything.
        before = _pick(KEEPING, changed)
        supposed = [
            before | policy | _pick(values, others)
            for values in (KEEPING, {}, REMOVING)
            for policy in policies
        ]
        supposed.insert(1, _pick(REMOVING, changed))
        if self._may_compact and self._may_delete:
            supposed[1:1] = (before | policies[-1] | _pick(values, others) for values in _MIXED)
        *rest, last = map(self._with_ordered_lags, supposed)
        valid = [*{str(each): each for each in rest if each != last}.values(), last]
        fact = f"the present value of {', '.join(names)}"
        # One pass with a large map removes what many with a small one would, at far less cost.
        alternatives = [{"supposed": each, "large_map": self._map_may_fill} for each in valid]
        yield Doubt(Missing(fact, self._describe), list(alternatives))

    def _with_ordered_lags(self, supposed: dict[str, str]) -> dict[str, str]:
        """Kafka refuses a minimum lag above the maximum, so a supposed one stops at the other."""
        least, most = "min.compaction.lag.ms", "max.compaction.lag.ms"
        for changes in ({}, self._settings.changes):
            rules = Rules({**self._settings.present, **supposed, **changes})
            if int(rules[least]) > int(rules[most]):
                if least in supposed and least not in changes:
                    supposed[least] = rules[most]
                else:
                    supposed[most] = rules[least]
        return supposed

    def _of_overrides(self) -> Iterator[Doubt]:
        if doubtful := self._settings.doubtful:
            fact = (
                f"whether the change to the broker's default reaches {', '.join(doubtful)}, "
                "since the settings do not say where that is set"
            )
            remedy = "name the topic's setting in --set"
            remedy += f", or {self._describe}" * bool(self._origin.folder)
            yield Doubt(Missing(fact, remedy), [{"more_changes": doubtful}])

    def _of_start(self) -> Iterator[Doubt]:
        if deletion := self._origin.just_deleted:
            yield Doubt(deletion.missing, [{"start": deletion.start}])

    def _of_transactions(self) -> Iterator[Doubt]:
        if (first := self._survey["last_stable"]) < self._survey["end"]:
            timeout = transaction_timeout(self._settings.rules)
            fact = f"how and when the transaction that is open from offset {first} ends"
            remedy = (
                f"ask again once it has; it times out within {roughly(timeout)}, unless it hangs "
                "(kafka-transactions.sh find-hanging)"
            )
            endings = [Ending("commit", timeout), Ending("abort", 0), Ending("commit", 0)]
            yield Doubt(Missing(fact, remedy), [{"transactions": each} for each in endings])

    def _of_cleaner(self, wait: int) -> Iterator[Doubt]:
        span, rules = self._origin.checkpoints, self._settings.rules
        if span and span[0] < span[1]:
            fact = f"the cleaner's checkpoint, which lies between offsets {span[0]} and {span[1]}"
            remedy = f"explain the partition's folder, with the broker's {CLEANER_FILE} beside it"
            yield Doubt(Missing(fact, remedy), [{"checkpoint": each} for each in span[::-1]])
        if self._may_delete:
            fact = "whether the cleaner or retention runs first"
            remedy = "ask again once the cleaner has run; no setting decides the order"
            yield Doubt(Missing(fact, remedy), [{"retention_first": True}])
        if wait:
            fact = f"at which moments within {roughly(wait)} the cleaner runs"
            yield Doubt(Missing(fact, "ask again nearer the time"), [{"gradual": True}])
        if self._map_may_fill:
            fact = f"{MAP_BYTES}, whose default holds only {rules.map_keys:,} keys"
            remedy = "give the broker's settings to --config"
            yield Doubt(Missing(fact, remedy), [{"large_map": True}])

    def _of_emptied_segments(self) -> Iterator[Doubt]:
        if not self._origin.folder and self._history["cleaned_to"] is not None:
            fact = (
                "whether compaction has left an empty segment, which no fetch shows, and which "
                "retention dates by its file"
            )
            remedy = "explain the partition's folder"
            yield Doubt(Missing(fact, remedy), [{"emptied_segments": True}])


def _pick(values: Config, names: list[str]) -> dict[str, str]:
    return {name: values[name] for name in names if name in values}
