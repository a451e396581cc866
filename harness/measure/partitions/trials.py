"""Makes partitions on a live broker, copies them, forecasts a change, and then makes it.

The broker runs on this machine, so that its folder can be copied. It counts as done when its files
have stopped changing, which does not depend on what was forecast.
"""

import argparse
import io
import json
import random
import shutil
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stdout, suppress
from pathlib import Path

import traffic

from retcon import cli
from retcon.explain.ranges import ranges
from retcon.partition.folder import CLEANER_FILE, START_FILE, WATERMARK_FILE
from retcon.targets import Target, kafka
from retcon.targets.kafka.topic import Topic
from retcon.targets.kafka.traits import Traits
from retcon.targets.kafka.wire import admin
from retcon.targets.kafka.wire.client import Client
from retcon.targets.kafka.wire.partition import EARLIEST, LATEST
from retcon.timing import REAL_TIME

AT_ONCE = 50
QUIET_SECONDS = 2.0
NO_RETENTION = {"retention.ms": "-1", "retention.bytes": "-1"}


class ForecastTrial:
    def __init__(self, client: Client, traits: Traits, seed: str, data: Path, out: Path) -> None:
        self.chance = random.Random(seed)
        self.topic = Topic(client, traits)
        self.folder = data / f"{self.topic.name}-0"
        self.copy = out / seed / self.folder.name

    def begin(self) -> None:
        """Leaves the cleaner free to work, so that many logs have been cleaned before."""
        chance, settings = self.chance, traffic.first_settings(self.chance)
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
        self.traffic.end_transactions(odds=0.7)
        if self.may_delete and self.chance.random() < 0.3:
            self.partition.delete_records(self.chance.randint(0, 20))

    def forecast(self) -> None:
        shutil.copytree(self.folder, self.copy, ignore=shutil.ignore_patterns("*index*"))
        for name in (START_FILE, CLEANER_FILE, WATERMARK_FILE):
            shutil.copy(self.folder.parent / name, self.copy.parent)
        self.settings = self.topic.settings()
        config = self.copy.parent / "topic.properties"
        config.write_text("".join(f"{name}={value}\n" for name, value in self.settings.items()))
        size = sum(file.stat().st_size for file in self.copy.glob("*.log"))
        self.change = traffic.change(self.chance, size)
        changes = [f"{name}={value}" for name, value in self.change.items()]
        command = ["explain", str(self.copy), "--config", str(config), "--set", *changes, "--json"]
        with redirect_stdout(io.StringIO()) as printed:
            if cli.main(command):
                raise SystemExit(f"retcon {' '.join(command)} failed")
        (self.copy.parent / "forecast.json").write_text(printed.getvalue())
        self.account = json.loads(printed.getvalue())
        self.races = any("retention comes first" in text for text in self.account["warnings"])

    def make_change(self) -> None:
        """Where the forecast warns of a race, the cleaner is given the lead that it assumes."""
        self.before = self.read()
        self.topic.alter(self.change | NO_RETENTION if self.races else self.change)

    def finish_change(self) -> None:
        if self.races:
            self.topic.alter({name: self.change.get(name, "-1") for name in NO_RETENTION})

    def read(self) -> dict[str, object]:
        start, end = map(self.partition.list_offset, (EARLIEST, LATEST))
        offsets, at = [], start
        while at < end and (fetched := self.partition.fetch(at)).batches:
            offsets += (record.offset for record in fetched.records(at))
            at = fetched.batches[-1].last + 1
        listed = [list(each) for each in ranges(offsets)]
        return {"start": start, "end": end, "records": len(offsets), "offsets": listed}

    def mismatch(self) -> str | None:
        for name, seen in (("before", self.before), ("after", self.read())):
            said = {key: value for key, value in self.account[name].items() if key in seen}
            if not said.items() <= seen.items():
                return f"{self.copy}, {name} {self.change}:\n  retcon {said}\n  Kafka  {seen}"
        return None


def wait_until_quiet(trials: Sequence[ForecastTrial], seconds: float = QUIET_SECONDS) -> None:
    def files() -> object:
        with suppress(FileNotFoundError):
            paths = (file for trial in trials for file in trial.folder.glob("*.log*"))
            return {(path, path.stat().st_size, path.stat().st_ino) for path in paths}
        return object()

    last, now = None, files()
    while now != last:
        REAL_TIME.sleep(seconds)
        last, now = now, files()


def play(trials: Sequence[ForecastTrial], tally: Counter[str]) -> None:
    def each(stage: Callable[[ForecastTrial], object]) -> None:
        with ThreadPoolExecutor(16) as pool:
            list(pool.map(stage, trials))

    for stage in (ForecastTrial.begin, ForecastTrial.go_on):
        each(stage)
        wait_until_quiet(trials)
    for trial in trials:
        trial.forecast()
    for stage in (ForecastTrial.make_change, ForecastTrial.finish_change):
        each(stage)
        wait_until_quiet(trials)
    if any(trial.mismatch() for trial in trials):  # a busy machine may have held the broker up
        wait_until_quiet(trials, 5 * QUIET_SECONDS)
    for trial in trials:
        account = trial.account
        tally["lost records"] += account["after"]["records"] < account["before"]["records"]
        tally["were compacted"] += account["cleaner"]["records"] > 0
        tally["moved their start"] += account["after"]["start"] > account["before"]["start"]
        tally["warned of a race"] += trial.races
        if mismatch := trial.mismatch():
            print(mismatch)
        else:
            tally["equal"] += 1
            shutil.rmtree(trial.copy.parent)
    each(lambda trial: trial.topic.delete())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("broker")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--trials", type=int, default=200)
    parser.add_argument("--out", type=Path, required=True, help="unequal trials stay here")
    args = parser.parse_args()
    client, traits = kafka.surveyed(Target(args.broker))
    data = Path(admin.describe_settings(client, next(iter(client.brokers)))["log.dirs"])
    seeds = [f"{args.seed}-{number}" for number in range(args.trials)]
    for seed in seeds:
        shutil.rmtree(args.out / seed, ignore_errors=True)
    tally: Counter[str] = Counter()
    for first in range(0, len(seeds), AT_ONCE):
        play(
            [ForecastTrial(client, traits, s, data, args.out) for s in seeds[first:][:AT_ONCE]],
            tally,
        )
    equal = tally.pop("equal", 0)
    print(f"{equal} of {args.trials} forecasts equal Kafka's offsets")
    print(", ".join(f"{count} {what}" for what, count in tally.items()))
    return int(equal < args.trials or not tally["lost records"])


if __name__ == "__main__":
    sys.exit(main())
