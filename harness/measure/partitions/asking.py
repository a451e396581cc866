"""Asks `retcon explain` about a live topic in one of the ways that an operator would."""

import io
import json
import random
import shutil
from collections import Counter
from contextlib import redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from typing import NamedTuple

from retcon import cli
from retcon.partition.folder import CLEANER_FILE, START_FILE, WATERMARK_FILE
from retcon.targets.kafka.topic import Topic
from retcon.targets.kafka.traits import Traits
from retcon.targets.kafka.wire.client import Client

WAYS = ("address", "address", "folder", "folder", "some settings")
TIERED = {"remote.storage.enable": "true", "local.retention.bytes": "1"}


class Broker(NamedTuple):
    address: str
    client: Client
    traits: Traits
    settings: dict[str, str]


class Trial:
    """One topic and one question. Its copy and the answer stay in `out` if that was false."""

    def __init__(self, broker: Broker, seed: str, out: Path) -> None:
        self.broker, self.seed, self.out = broker, seed, out / seed
        self.chance = random.Random(seed)
        self.way = self.chance.choice(WAYS)
        self.is_tiered = self.chance.random() < 0.2
        self.topic = Topic(broker.client, broker.traits)
        self.folder = Path(broker.settings["log.dirs"], f"{self.topic.name}-0")
        self.counts: Counter[str] = Counter()
        self.falsehoods: list[str] = []
        shutil.rmtree(self.out, ignore_errors=True)
        self.out.mkdir(parents=True)

    def ask(self, *flags: str) -> dict:
        address = f"{self.broker.address}/{self.topic.name}"
        subject = [address] if self.way == "address" else self._copied()
        command = ["explain", *map(str, subject), *flags, "--json"]
        with redirect_stdout(io.StringIO()) as printed, redirect_stderr(io.StringIO()) as errors:
            status = cli.main(command)
        if status:
            raise SystemExit(f"retcon {' '.join(command)}: {errors.getvalue()}")
        (self.out / "command").write_text(" ".join(command))
        (self.out / "answer.json").write_text(printed.getvalue())
        answer = json.loads(printed.getvalue())
        return answer["partitions"][0] if self.way == "address" else answer

    def _copied(self) -> list[object]:
        copy = self.out / self.folder.name
        while not self._copy_to(copy):
            shutil.rmtree(copy)
        settings = self.topic.settings()
        if self.way == "some settings":
            settings = {name: text for name, text in settings.items() if self.chance.random() < 0.7}
            if "internal.segment.bytes" not in settings:  # A real topic has only the other one.
                settings.pop("segment.bytes", None)
        intervals = ("backoff.ms", "check.interval.ms", "task.interval.ms", "dedupe.buffer.size")
        settings |= {n: text for n, text in self.broker.settings.items() if n.endswith(intervals)}
        config = self.out / "settings.txt"
        config.write_text("".join(f"{n}={text} sensitive=false\n" for n, text in settings.items()))
        return [copy, "--config", config]

    def _copy_to(self, copy: Path) -> bool:
        """False if the broker replaced a segment meanwhile."""
        with suppress(shutil.Error, FileNotFoundError):
            before = self.segments()
            shutil.copytree(self.folder, copy, ignore=shutil.ignore_patterns("*index*"))
            for name in (START_FILE, CLEANER_FILE, WATERMARK_FILE):
                shutil.copy(self.folder.parent / name, self.out)
            return before.keys() == self.segments().keys()
        copy.mkdir(exist_ok=True)
        return False

    def segments(self) -> dict[tuple[str, int], int]:
        """The size of each file, by its name and inode."""
        found = ((path.name, path.stat()) for path in self.folder.glob("*.log*"))
        return {(name, status.st_ino): status.st_size for name, status in found}

    def judge(self, what: str, is_definite: bool, is_true: bool, detail: object) -> None:
        """An answer that is not definite must still have the truth within its range."""
        self.counts["answers"] += 1
        self.counts["definite"] += is_definite
        # A tiered partition's folder lacks records, and not just settings.
        if self.way == "address" or (self.way == "folder" and not self.is_tiered):
            self.counts[f"with complete settings, by {self.way}"] += 1
            self.counts[f"definite with complete settings, by {self.way}"] += is_definite
        if not is_true:
            kind = "definite and false" if is_definite else "outside its range"
            self.counts[kind] += 1
            self.falsehoods.append(f"{self.out} ({self.way}): {what} is {kind}: {detail}")

    def finish(self) -> None:
        self.topic.delete()
        if not self.falsehoods:
            shutil.rmtree(self.out)
