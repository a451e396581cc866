"""The end of a soak: with the load gone, each partition is settled as a case's log is."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from retcon.driver.options import Options
from retcon.driver.outcome import CaseEnded
from retcon.driver.session import Session
from retcon.driver.settle.background import BackgroundSettler
from retcon.driver.settle.driven import one_round
from retcon.driver.settle.feeder import RATIO, Feeder
from retcon.log import Log
from retcon.soak.journal import Journal
from retcon.soak.kinds import SHORT_MS
from retcon.soak.snapshots import SoakedReplica, for_history
from retcon.soak.topics import PAUSE_KEY, LoadedTopic
from retcon.targets.kafka.tiers import tiers_of
from retcon_props import history as h
from retcon_props.filler import KEY, filler
from retcon_props.replication import ReplicaView
from retcon_props.settings import Config
from retcon_props.steps import Case
from retcon_props.tiers import Tiers


def settle(topic: LoadedTopic, options: Options) -> None:
    """Raises Inconclusive for a log that may only be slow."""
    partitions = [_Settling(topic, journal, options) for journal in topic.journals]
    # Twice, since a tombstone has to go only some time after a settle that saw it.
    for pause in (0, 1.3 * SHORT_MS / 1000):
        for partition in partitions:
            partition.supersede()
        topic.cluster.timer.sleep(pause)
        if not all(partition.settle() for partition in partitions):
            return
    for journal in topic.journals:
        topic.judge(journal)


class _Settling:
    def __init__(self, topic: LoadedTopic, journal: Journal, options: Options) -> None:
        cluster, judge = topic.cluster, journal.checker.judge
        self._topic, self._journal = topic, journal
        # The one kind with a dirty ratio has a maximum lag too, so a little filler is enough.
        config = {**judge.ledger.opened.config, RATIO: "0"}
        case = Case(id=f"soak/{topic.kind.name}", config=config, steps=())
        log = _Leader(topic, journal)
        self._session = session = Session(case, log, cluster.clock, timer=cluster.timer)
        session.reader = log.replica_read.reader()
        self._settler = BackgroundSettler(
            session,
            judge,
            Feeder(session),
            self._observe,
            options.deadline,
            options.not_offered,
            options.paces,
            case.id,
        )

    def supersede(self) -> None:
        """The cleaner must leave the first of these while it is in the active segment."""
        load, now = self._topic.pause_writer.load, self._topic.cluster.now()
        self._session.append([load.record(PAUSE_KEY, now) for _ in range(2)], None)

    def settle(self) -> bool:
        """Returns whether the topic is still free of violations."""
        topic = self._topic
        try:
            one_round(self._session, False, self._observe)
            self._session.record(self._settler.settle(force=False))
            self._observe()
        except CaseEnded as ended:
            if not topic.findings:
                topic.note(self._journal, [ended.violation])
        return not topic.findings

    def _observe(self) -> h.Snapshot:
        session, earlier = self._session, self._session.recording.last
        snapshot = session.observe(probing=False)
        events = [*self._journal.drain(), *session.take_events()[:-1]]
        is_same = replace(snapshot, at=earlier.at, extends=earlier.extends) == earlier
        # Most polls show nothing new, and would only fill the history's file.
        if not (is_same and all(isinstance(event, h.Cleaned | h.Retained) for event in events)):
            leader, saved = self._journal.checker.judge.leader.number, for_history(snapshot)
            self._topic.follow(self._journal, [*events, saved], [ReplicaView(leader, 0, saved)])
        if self._topic.findings:
            raise CaseEnded(self._topic.findings[0].violation)
        return snapshot


class _Leader(Log):
    """A partition of a topic that exists already, with the few calls that settling makes."""

    def __init__(self, topic: LoadedTopic, journal: Journal) -> None:
        self._topic, self._cluster, self._journal = topic, topic.cluster, journal
        self.capabilities = {"timestamps", *({"roll"} & set(topic.cluster.capabilities))}
        self.least_segment_bytes = topic.cluster.segment_bytes
        self.prompt_workers = topic.cluster.prompt_workers
        self.unseen_workers = topic.cluster.unseen_workers
        self.period_settings = topic.cluster.period_settings
        self.has_segments = topic.cluster.has_segments
        self._rolled_at = 0
        self.replica_read = SoakedReplica(
            topic.cluster, journal, journal.checker.judge.leader.number
        )

    def open(self, config: Config, now: int) -> None:
        pass

    def append(self, records: Sequence[h.Record], txn: str | None) -> Sequence[int]:
        """The journal keeps any attempt that got no answer, and the session the one that did."""
        writer, is_filler = self._topic.pause_writer, records[0].key == KEY
        write = partial(writer.write, self._journal, list(records), filler=is_filler)
        self._cluster.until("an append", write)
        offsets = self._journal.appends.pop().offsets
        self.replica_read.known_end = offsets[-1] + 1
        return offsets

    def read(self, offset: int, committed: bool) -> Sequence[h.Stored]:
        return self.replica_read.read(offset, committed)

    def describe(self) -> h.Shape:
        return self.replica_read.describe()

    def tiers(self) -> Tiers:
        return tiers_of(self._journal.partition)

    def roll(self) -> Sequence[h.Stored]:
        with self._cluster.rolling(self._topic.topic) as gap_ms:
            self._rolled_at = max(self._cluster.now(), self._rolled_at) + gap_ms
            records = [filler(self._rolled_at)]
            return h.placed(records, self.append(records, None))
