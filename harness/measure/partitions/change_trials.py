"""Forecasts a change to an idle partition with a long and varied past, and then makes it.

The broker counts as done when its files have stopped changing, whatever was forecast.
"""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import traffic
from asking import TIERED, Trial

from retcon.explain.ranges import ranges
from retcon.targets.kafka.wire.partition import EARLIEST, LATEST
from retcon.timing import REAL_TIME
from retcon_props.history import Stored

QUIET_SECONDS = 2.0
KEY = b"k1"


class ChangeTrial(Trial):
    def begin(self) -> None:
        """Leaves the cleaner free to work, so that many logs have been cleaned before."""
        chance, settings = self.chance, traffic.first_settings(self.chance)
        if self.is_tiered:
            settings |= TIERED | {"cleanup.policy": "delete"}
        self.topic.create(settings)
        self.partition = self.topic.partitions[0]
        policy = settings["cleanup.policy"]
        self.traffic = traffic.Traffic(
            self.partition, chance, REAL_TIME.now_ms(), keyed="compact" in policy
        )
        self.traffic.write(chance.randint(10, 40))
        self.may_delete = "delete" in policy

    def go_on(self) -> None:
        self.topic.change(traffic.AT_REST)
        self.traffic.write(self.chance.randint(10, 40))
        self.traffic.end_transactions(odds=0.9)
        if self.may_delete and self.chance.random() < 0.3:
            self.partition.delete_records(self.chance.randint(0, 20))

    def forecast(self) -> None:
        self.before = self.read()
        self.change = traffic.change(self.chance, 100 * len(self.before))
        if self.is_tiered:
            self.change.pop("cleanup.policy", None)
            self.change.setdefault("retention.bytes", "-1")
            if self.change["retention.bytes"] == "0":
                self.change["retention.bytes"] = "1"
        changes = [f"{name}={value}" for name, value in self.change.items()]
        self.account = self.ask("--key", KEY.decode(), "--set", *changes)

    def make_change(self) -> None:
        self.topic.alter(self.change)

    def read(self) -> list[Stored]:
        start, end = map(self.partition.list_offset, (EARLIEST, LATEST))
        records, at = [], start
        while at < end and (fetched := self.partition.fetch(at, wait_ms=500)).batches:
            records += fetched.records(at)
            at = fetched.batches[-1].last + 1
        return records

    def check(self) -> None:
        account, after = self.account, [record.offset for record in self.read()]
        self.counts["changes that removed records"] += len(after) < len(self.before)
        left, goes = account["left"], account["change"]["idle"]
        if left["definite"]:
            is_true = account["after"]["offsets"] == [list(each) for each in ranges(after)]
        else:
            seen = sum(offset >= account["before"]["start"] for offset in after)
            is_true = left["least"] <= seen <= left["most"] or self._lacks_remote()
        self.judge("what is left", left["definite"], is_true, (self.change, left, ranges(after)))
        lost = len(self.before) - len(after)
        is_true = goes["least"] <= lost <= goes["most"] or (
            self._lacks_remote() and lost < goes["most"]
        )
        self.judge("what the change removes", goes["definite"], is_true, (self.change, goes, lost))
        values = sum(record.key == KEY and record.value is not None for record in self.before)
        said, is_complete = account["key"]["exact"]["values"], account["key"]["complete"]
        is_true = said == values if is_complete else said <= values or self._has_stale_start()
        self.judge("the key's values", is_complete, is_true, (said, values))

    def _lacks_remote(self) -> bool:
        """The range is then of the local records alone, which a remote segment can hold back."""
        return any("remote tier" in text for text in self.account["unknown"])

    def _has_stale_start(self) -> bool:
        return any("deleted just now" in text for text in self.account["unknown"])


def wait_until_quiet(trials: Sequence[ChangeTrial]) -> None:
    def files() -> object:
        with suppress(FileNotFoundError):
            starts = [each.partition.list_offset(EARLIEST) for each in trials if each.is_tiered]
            return starts, [trial.segments() for trial in trials]
        return object()

    last, now = None, files()
    while now != last:
        REAL_TIME.sleep(QUIET_SECONDS)
        last, now = now, files()


def play(trials: Sequence[ChangeTrial]) -> None:
    def each(stage: Callable[[ChangeTrial], object]) -> None:
        with ThreadPoolExecutor(16) as pool:
            list(pool.map(stage, trials))

    for stage in (ChangeTrial.begin, ChangeTrial.go_on):
        each(stage)
        wait_until_quiet(trials)
    for trial in trials:
        trial.forecast()
    each(ChangeTrial.make_change)
    wait_until_quiet(trials)
    each(ChangeTrial.check)
    each(ChangeTrial.finish)
