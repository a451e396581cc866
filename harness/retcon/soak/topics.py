"""One topic under load: its writers and readers, and the judging of it when the load pauses."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

from retcon.driver.catching_up import CatchUp
from retcon.driver.confirming import misread
from retcon.soak.checker import SUFFIX, Checker
from retcon.soak.cluster import LiveCluster
from retcon.soak.journal import Journal
from retcon.soak.kinds import SHORT_MS, Kind
from retcon.soak.readers import LoadReader
from retcon.soak.snapshots import SoakedReplica
from retcon.soak.threads import Worker
from retcon.soak.workload import Workload
from retcon.soak.writers import TransactionalWriter, Writer
from retcon.targets.kafka.wire.partition import EARLIEST, LATEST, Partition
from retcon_props import history as h
from retcon_props.causes import Violation
from retcon_props.filler import filler
from retcon_props.replication import LeaderMoved, OwnEvent, ReplicasRead, Replicated, ReplicaView
from retcon_props.settings import Settings

PAUSE_KEY = b"pause"


class Finding(NamedTuple):
    violation: Violation
    place: str
    broker: int
    history: Path


class LoadedTopic:
    """After a violation it is of no more use: all that followed would be in doubt."""

    def __init__(self, cluster: LiveCluster, kind: Kind, rng: Random, files: Path) -> None:
        """The names of its history files begin as `files` does."""
        self.cluster, self.kind, self._rng = cluster, kind, rng
        self.findings: list[Finding] = []
        began = cluster.now()
        self.topic = cluster.create(kind)
        config = {**cluster.imposed, **kind.settings(cluster.segment_bytes)}
        self.settings = Settings.of(config)
        headers = "headers" in cluster.capabilities
        at, segmented = h.Span(began, cluster.now()), cluster.has_segments
        opened = h.Opened(at, config, h.Shape(0, 0), True, headers, True, segmented)
        self.journals = journals = [self._journal(p, opened, files) for p in self.topic.partitions]
        serials = count(rng.randrange(100) * 10**4)

        def load() -> Workload:
            return Workload(Random(rng.random()), serials, cluster.segment_bytes, headers)

        safest = "idempotent" if "producers" in cluster.capabilities else "plain"
        self.writers = [Writer(cluster, journals, load(), each) for each in ("plain", safest)]
        if "transactions" in cluster.capabilities:
            self.writers.append(TransactionalWriter(cluster, journals, load()))
        self.readers = [LoadReader(cluster, journals, replays) for replays in (False, True)]
        self._waker = Writer(cluster, journals, load(), "plain")
        # These two take turns to write while the load pauses, so that the other's batch is old.
        self.pause_writer = Writer(cluster, journals, load(), safest)
        self._retrier = Writer(cluster, journals, load(), safest)

    def _journal(self, partition: Partition, opened: h.Opened, files: Path) -> Journal:
        brokers = self.cluster.in_sync(partition).replicas
        checker = Checker(opened, Path(f"{files}-p{partition.index}-broker{min(brokers)}{SUFFIX}"))
        checker.follow([Replicated(opened.at, len(brokers), brokers)])
        return Journal(partition, brokers, checker)

    @property
    def workers(self) -> Sequence[Worker]:
        return [*self.writers, *self.readers]

    @property
    def not_judged(self) -> str:
        return next((journal.not_judged for journal in self.journals if journal.not_judged), "")

    @property
    def removed(self) -> Counter[str]:
        """How many records have gone from the leaders, by the reason that allowed it."""
        return sum((journal.checker.judge.removed for journal in self.journals), Counter())

    def trim(self) -> None:
        """Now and then, a little from the front of each partition."""
        if self.kind.trims and "delete-records" in self.cluster.capabilities:
            for journal in self.journals:
                if self._rng.random() < 0.4:
                    self._trim(journal, self._rng.random() / 3)

    def _trim(self, journal: Journal, share: float) -> None:
        cluster, partition, began = self.cluster, journal.partition, self.cluster.now()
        start, end = cluster.until(
            "offsets", lambda: (partition.list_offset(EARLIEST), partition.list_offset(LATEST))
        )
        before = start + int(share * (end - start))
        if before > start:
            cluster.until("a deletion", lambda: partition.delete_records(before))
            journal.others.append(h.Trimmed(h.Span(began, cluster.now()), before))
            if len(journal.replicas) == 1:
                journal.replicas[0].start = max(journal.replicas[0].start, before)

    def wake_cleaner(self) -> None:
        """Closes a segment of each partition, so that a kill is likely to meet a pass."""
        cluster, padding = self.cluster, self.cluster.segment_bytes * 2 // 5
        for journal in self.journals if self.settings.compacts else ():
            for _ in range(4):  # Some logs roll only once a segment is too large.
                record = filler(cluster.now(), padding, self._rng.getrandbits(30))
                self._waker.write(journal, [record], filler=True)

    def pause(self, began: int, is_last: bool) -> None:
        """Judges the round that began at that time."""
        cluster = self.cluster
        for writer in self.writers:
            writer.end_round(is_last)
        self.pause_writer, self._retrier = self._retrier, self.pause_writer
        for journal in self.journals:
            self._write_barrier(journal)
            cluster.in_sync(journal.partition)
            is_long = cluster.now() - began > self.settings.delete_retention_ms
            if len(journal.replicas) > 1 and self.settings.compacts and is_long:
                journal.not_judged = "a follower may have been away for over delete.retention.ms"
            self._retrier.retry(journal)
            at = h.Span(began, cluster.now())
            if not journal.not_judged:
                self.judge(journal, [h.Concurrent(at), h.Retained(at)])
            journal.is_calm = True
            for replica in journal.replicas:
                replica.is_readable = True
            journal.checker.end_round()

    def _write_barrier(self, journal: Journal) -> None:
        """Once it is acknowledged, no batch with an unknown outcome can still come to light."""
        cluster, writer = self.cluster, self.pause_writer
        if self.settings.compacts:  # This one has no key, and must be refused.
            self.writers[0].write(journal, [writer.load.record(None, cluster.now())])
        records = [writer.load.record(PAUSE_KEY, cluster.now())]
        cluster.until("an append", lambda: writer.write(journal, records))

    def judge(self, journal: Journal, first: Sequence[h.Event] = ()) -> None:
        """Reads each replica, and judges all that has happened since the last time."""
        cluster, catch_up = self.cluster, CatchUp(self.cluster.timer, background=True)
        leader = cluster.in_sync(journal.partition).leader
        trims = [event.before for event in journal.others if isinstance(event, h.Trimmed)]
        views: list[ReplicaView] = []
        for notes in sorted(journal.replicas, key=lambda notes: notes.broker != leader):
            replica = SoakedReplica(cluster, journal, notes.broker)
            if views:
                start = max([notes.start, *trims])
                catch_up.wait(notes.broker, replica, views[0], start, cluster.patience)
            else:
                notes.events += self._lookups(journal)
            stable, (markers, snapshot) = replica.last_stable(), replica.read_whole()
            events = [*notes.drain(snapshot, journal.is_calm), markers]
            views.append(ReplicaView(notes.broker, stable, snapshot, events))
        at = cluster.clock.now()
        moves = [LeaderMoved(at, leader)] if leader != journal.checker.judge.leader.number else []
        self.follow(journal, [*moves, *first, *journal.drain(), ReplicasRead(at, views)], views)

    def follow(
        self, journal: Journal, events: Sequence[h.Event], views: Sequence[ReplicaView]
    ) -> None:
        """`views` has the snapshots among these events, the leader's first."""
        found, writes = journal.checker.follow(events), journal.checker.judge.ledger.by_offset
        for view in views if found else ():
            follower = None if view is views[0] else view.replica
            reader = SoakedReplica(self.cluster, journal, view.replica).reader()
            own = [violation for violation in found if violation.follower == follower]
            if fault := misread(own, view.snapshot, writes, reader, self.cluster.timer):
                found = [fault if follower is None else fault.on_follower(follower)]
                break
        self.note(journal, found)

    def note(self, journal: Journal, violations: Sequence[Violation]) -> None:
        for violation in violations:
            place, broker = f"partition {journal.partition.index}", violation.follower
            if broker is None:  # A follower is named in the message.
                broker = journal.checker.judge.leader.number
                place += f" on broker {broker}"
            self.findings.append(Finding(violation, place, broker, journal.checker.path))

    def _lookups(self, journal: Journal) -> list[OwnEvent]:
        cluster, partition, began = self.cluster, journal.partition, self.cluster.now()
        if "lookup" not in cluster.capabilities:
            return []
        times = [began - self._rng.randrange(SHORT_MS // 2) for _ in range(2)]
        asked = (EARLIEST, LATEST, *times)
        start, end, *found = cluster.until(
            "offsets", lambda: list(map(partition.list_offset, asked))
        )
        answers = [(time, None if at < 0 else at) for time, at in zip(times, found, strict=True)]
        return [h.LookedUp(h.Span(began, cluster.now()), h.Shape(start, end), answers)]
