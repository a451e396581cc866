"""Forecasts when a key's records go while a producer keeps writing, and then watches them go."""

import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from asking import TIERED, Trial

from retcon.targets.kafka.wire import batches
from retcon.targets.kafka.wire.errors import Code, WireError
from retcon.targets.kafka.wire.partition import EARLIEST
from retcon.targets.kafka.wire.producer import Producer
from retcon.timing import REAL_TIME
from retcon_props.history import Record

KEY = b"asked"
HISTORY_SECONDS, WATCH_SECONDS, POLL_SECONDS = 5, 20, 0.5
WORK_MS = 1500
"""A forecast is of when a run begins. This allows for the run, and for other topics' runs."""


class DateTrial(Trial):
    def begin(self) -> None:
        chance = self.chance
        self.gap_ms, self.value = chance.randint(200, 600), bytes(chance.randint(20, 200))
        per_second = (len(self.value) + 72) * 1000 // self.gap_ms

        def seconds(least: int, most: int, each: int = 1000) -> str:
            return str(int(chance.uniform(least, most) * each))

        policy = (
            "delete" if self.is_tiered else chance.choice(("delete", "compact", "compact,delete"))
        )
        settings = {"cleanup.policy": policy, "retention.ms": "-1", "file.delete.delay.ms": "0"}
        settings |= chance.choice(
            (
                {"segment.ms": seconds(3, 12)},
                {"internal.segment.bytes": seconds(3, 12, per_second)},
            )
        )
        if "delete" in policy:
            settings |= chance.choice(
                ({"retention.ms": seconds(6, 14)}, {"retention.bytes": seconds(6, 14, per_second)})
            )
        if "compact" in policy:
            settings |= {
                "min.cleanable.dirty.ratio": chance.choice(("0.01", "0.3", "0.5", "0.7")),
                "delete.retention.ms": seconds(1, 5),
            }
            settings |= chance.choice(
                (
                    {},
                    {"min.compaction.lag.ms": seconds(2, 8)},
                    {"max.compaction.lag.ms": seconds(4, 10)},
                )
            )
        self.settings = settings | (TIERED if self.is_tiered else {})
        self.topic.create(self.settings)
        self.partition = self.topic.partitions[0]
        self.stays_idle = chance.random() < 0.25
        self.script = {6: self.value, 7: chance.choice((self.value, None))}
        self.producer = None
        if chance.random() < 0.08:
            self.producer = Producer(self.broker.client, self.topic.name)
            self.producer.start()
        self.written, self.is_paused = 0, False
        self.lock = threading.Lock()
        self.dates: dict[int, dict] = {}
        self.seen_at: dict[int, int] = {}
        self.missed_at: dict[int, int] = {}

    def write_if_due(self, began: int) -> None:
        with self.lock:
            if self.is_paused or (now := REAL_TIME.now_ms()) < began + self.written * self.gap_ms:
                return
            number, self.written = self.written, self.written + 1
            key = KEY if number in self.script else b"fill%d" % (number % 4)
            records = [Record(key, self.script.get(number, self.value), now)]
            if self.producer and number == 5:
                self.producer.send(self.producer.prepare(self.partition, records))
            else:
                self.partition.produce(batches.encode(records))

    def forecast(self) -> None:
        with self.lock:
            self.is_paused = self.stays_idle
        account = self.ask("--key", KEY.decode())
        case = "idle" if self.stays_idle else "in_use"
        self.dates = {each["offset"]: each["dates"][case] for each in account["asked"]}
        self.seen_at = dict.fromkeys(self.dates, 0)
        self.ends_transaction_at = account["now"] + self.chance.randint(0, 8000)
        self.asked_at = account["now"]

    def look(self) -> None:
        if self.producer and REAL_TIME.now_ms() > self.ends_transaction_at:
            self.producer.end_transaction(commit=self.chance.random() < 0.5)
            self.producer = None
        for offset in self.dates.keys() - self.missed_at.keys():
            before = REAL_TIME.now_ms()
            if self._is_there(offset):
                self.seen_at[offset] = before
            else:
                self.missed_at[offset] = REAL_TIME.now_ms()

    def _is_there(self, offset: int) -> bool:
        if "compact" not in self.settings["cleanup.policy"]:
            return self.partition.list_offset(EARLIEST) <= offset
        try:
            records = self.partition.fetch(offset, max_bytes=1).records(offset)
        except WireError as error:
            if error.code != Code.OFFSET_OUT_OF_RANGE:
                raise
            return False
        return bool(records) and records[0].offset == offset

    def check(self) -> None:
        for offset, when in self.dates.items():
            seen, missed = self.seen_at[offset], self.missed_at.get(offset)
            self.counts["removals that were watched"] += missed is not None
            is_early = missed is not None and missed < (when["earliest"] or 2**63)
            is_late = when["latest"] is not None and seen > when["latest"] + WORK_MS
            times = {"last seen": seen, "missed": missed, **when}
            since = {
                name: time - self.asked_at if time and name != "definite" else time
                for name, time in times.items()
            }
            detail = (self.settings, f"gap {self.gap_ms}", "idle" * self.stays_idle, since)
            self.judge(
                f"offset {offset}'s date", when["definite"], not (is_early or is_late), detail
            )


def play(trials: Sequence[DateTrial]) -> None:
    with ThreadPoolExecutor(16) as pool:
        list(pool.map(DateTrial.begin, trials))
    began, done, asked = REAL_TIME.now_ms(), threading.Event(), []

    def write(share: Sequence[DateTrial]) -> None:
        while not done.wait(0.02):
            for trial in share:
                trial.write_if_due(began)

    def watch() -> None:
        while not done.wait(POLL_SECONDS):
            for trial in list(asked):
                trial.look()

    with ThreadPoolExecutor(3) as pool:
        workers = [pool.submit(write, trials[::2]), pool.submit(write, trials[1::2])]
        workers.append(pool.submit(watch))
        try:
            REAL_TIME.sleep(HISTORY_SECONDS)
            for trial in trials:
                trial.forecast()
                asked.append(trial)
            REAL_TIME.sleep(WATCH_SECONDS)
        finally:
            done.set()
        for worker in workers:
            worker.result()
    for trial in trials:
        trial.check()
    with ThreadPoolExecutor(16) as pool:
        list(pool.map(DateTrial.finish, trials))
