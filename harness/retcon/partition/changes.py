"""What a change of settings, or a wait, removes that would otherwise stay."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from operator import eq

from retcon.partition.account import Change, Loss, Range
from retcon.partition.forecast import IDLE, Forecaster, Pace
from retcon.partition.reference import Extent, Reference, offsets_from
from retcon.partition.rules import OF_RETENTION, Rules
from retcon.partition.scenarios import Scenario
from retcon.partition.survey import Difference, Survey
from retcon.partition.traffic import MINUTE
from retcon.partition.words import as_text, quoted, roughly, show_size
from retcon_props.wording import counted

MAX_KEYS_NAMED = 5
LEAST_SEGMENT_BYTES = 2**20
NEXT_WRITES_MS = MINUTE
"""Without `--in`, a change is also followed through so long a stretch of writes."""


def difference(reference: Reference, having: Extent, lacking: Extent) -> Difference:
    return reference.compare(having.offsets, lacking.offsets, MAX_KEYS_NAMED)


def as_loss(reference: Reference, found: Difference) -> Loss:
    keys = reference.keys(found["examples"])
    named = [as_text(keys[place["key"]]) for place in reversed(found["examples"])]
    return Loss(found["records"], found["bytes"], found["live"], named)


class Comparison:
    """A change is set against the same time without it, and a wait alone against now."""

    def __init__(self, forecaster: Forecaster, wait: int, is_change: bool) -> None:
        self._forecaster, self._wait, self._is_change = forecaster, wait, is_change
        self._difference = cache(partial(difference, forecaster.reference))

    def change(self) -> Change:
        forecaster, likeliest = self._forecaster, self._forecaster.likeliest
        outcomes, blamed = forecaster.in_each_scenario(self._idle, eq)
        losses = [goes for goes, _ in outcomes]
        if forecaster.origin.lacks_local_records:
            losses.append(forecaster.reference.compare(offsets_from(0), b"", MAX_KEYS_NAMED))
        worst = max(losses, key=lambda loss: (loss["records"], loss["live"]))
        goes = as_loss(forecaster.reference, worst)
        goes.records += len(forecaster.origin.remote) * self._may_reach_remote()
        blamed += forecaster.origin.unread
        is_definite = not forecaster.origin.unread and all(loss == worst for loss in losses)
        idle = Range(min(loss["records"] for loss in losses), goes.records, is_definite)
        forecaster.blame(blamed, self._worst_case(goes.records))
        settings = {**forecaster.settings.doubtful, **forecaster.settings.changes}
        stays = as_loss(forecaster.reference, self._idle(likeliest)[1])
        within = self._wait or NEXT_WRITES_MS
        keyless = max(loss["keyless"] for loss in losses)
        in_use, is_complete = self._in_use(within, idle), not forecaster.origin.lacks_local_records
        return Change(settings, goes, stays, keyless, idle, in_use, within, is_complete)

    def _worst_case(self, records: int) -> str:
        what = "the change" if self._is_change else "the wait"
        if not records:
            return f"{what} removes records later, or keeps some that would have gone"
        more = ", and more that were not read" * self._forecaster.origin.lacks_local_records
        return f"{what} removes {counted(records, 'record')} that would otherwise stay{more}"

    def _idle(self, scenario: Scenario) -> tuple[Difference, Difference]:
        after = self._forecaster.settled(scenario, self._wait)
        otherwise = self._otherwise(scenario, self._wait, IDLE)
        assert otherwise is not None
        return self._difference(otherwise, after), self._difference(after, otherwise)

    def _otherwise(self, scenario: Scenario, wait: int, pace: Pace) -> Extent | None:
        if self._is_change:
            return self._forecaster.extent(scenario, wait, pace, changed=False)
        return self._forecaster.settled(scenario, 0)

    def _in_use(self, within: int, idle: Range) -> Range | None:
        forecaster, traffic = self._forecaster, self._forecaster.traffic
        if traffic is None:
            return None

        def lost(scenario: Scenario, rate: float = traffic.usual) -> int | None:
            after = forecaster.extent(scenario, within, Pace(rate))
            otherwise = self._otherwise(scenario, within, Pace(rate))
            return self._difference(otherwise, after)["records"] if after and otherwise else None

        paced = [lost(forecaster.likeliest, rate) for rate in (traffic.slowest, traffic.fastest)]
        counts, blamed = forecaster.in_each_scenario(lost, lambda a, b: b in (a, *paced))
        played = [count for count in counts + paced if count is not None]
        if len(played) < len(counts + paced):
            return None
        most = max(played) + len(forecaster.origin.remote) * self._may_reach_remote()
        if forecaster.origin.lacks_local_records:
            most = idle.most
        if most > idle.most or idle.definite:
            forecaster.blame(blamed, f"with writes, {self._worst_case(most)}")
        return Range(min(played), most, not blamed and not forecaster.origin.unread)

    def _may_reach_remote(self) -> bool:
        settings = self._forecaster.settings
        before = Rules(settings.present)
        changes = {**settings.doubtful, **settings.changes}
        if not self._is_change or settings.ends_tiering:
            return True
        return "cleanup.policy" in changes or any(
            name in settings.unknown or not 0 <= int(before[name]) <= int(changes[name])
            for name in OF_RETENTION
            if int(changes.get(name, -1)) >= 0
        )


def of_loss(change: Change) -> Iterator[str]:
    loses = "loses" if change.idle.definite else "can lose"
    if change.keyless:
        yield f"this {loses} {counted(change.keyless, 'record')} without a key"
    if live := change.goes.live:
        keys = ", ".join(map(quoted, change.goes.keys))
        yield (
            f"this {loses} the only value of "
            f"{counted(live, 'live key')}{', such as' if live > MAX_KEYS_NAMED else ':'} {keys}"
        )


def of_settings(forecaster: Forecaster, before: Extent) -> Iterator[str]:
    settings, local_start = forecaster.settings, forecaster.origin.local_start or 0
    if settings.ends_tiering and local_start > before.start:
        yield (
            f"turning tiering off deletes the remote tier, which has the only copy of offsets "
            f"{before.start} to {local_start - 1}"
        )
    if int(settings.changes.get("segment.bytes", LEAST_SEGMENT_BYTES)) < LEAST_SEGMENT_BYTES:
        yield "Kafka 4 refuses a segment.bytes below 1 MiB, so only an older broker would do this"


def of_policy(forecaster: Forecaster, survey: Survey) -> Iterator[str]:
    """What a new cleanup.policy removes sooner or later."""
    settings = forecaster.settings
    if "cleanup.policy" not in settings.changes:
        return
    before, after = Rules(settings.present).settings, settings.rules.settings
    is_guess = "cleanup.policy" in settings.unknown
    live, keyless = (sum(s[kind] for s in survey["segments"]) for kind in ("live", "keyless"))
    if keyless and after.compacts and (is_guess or not before.compacts):
        yield (
            f"compaction deletes every record without a key, and this log has {keyless:,}. "
            "The broker also refuses new ones"
        )
    limits = [f"is older than retention.ms ({roughly(after.retention_ms)})"] * (
        after.retention_ms >= 0
    ) + [f"is beyond retention.bytes ({show_size(after.retention_bytes)})"] * after.size_limited
    was_kept = before.compacts and not before.deletes
    if live and after.deletes and limits and (was_kept or is_guess):
        yield (
            f"{'' if was_kept else 'if the topic is compacted now, '}every key will be lost "
            f"unless it is written again: under delete, even a latest value goes once its segment "
            f"{' or '.join(limits)}. The log has {counted(live, 'live key')}"
        )


def of_timing(forecaster: Forecaster, wait: int, after: Extent) -> Iterator[str]:
    """Where a broker might end elsewhere, by doing the same things at other moments."""
    rules, likeliest = forecaster.settings.rules, forecaster.likeliest
    if after.stuck and rules.has_cleaner:
        yield "a pass overflows segment.index.bytes, and the cleaner then gives up on this log"
    if not rules.settings.compacts:
        return
    for scenario, text in (
        (
            replace(likeliest, retention_first=True),
            "the cleaner is taken to run before retention. If it is busy with another log, "
            "retention comes first, and leaves",
        ),
        (
            replace(likeliest, gradual=wait > 0),
            "the clock is taken to move in one step. A broker that cleans all the while leaves",
        ),
    ):
        other = forecaster.settled(scenario, wait)
        if (other.start, other.offsets) != (after.start, after.offsets):
            live = difference(forecaster.reference, after, other)["live"]
            losing = f", without the only value of {counted(live, 'more live key')}" * bool(live)
            yield f"{text} {counted(other.records, 'record')} from start {other.start}{losing}"
