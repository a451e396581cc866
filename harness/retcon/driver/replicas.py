"""Plays the steps that concern replicas, and reads each replica after every step."""

from collections.abc import Collection

from msgspec.structs import replace

from retcon.driver.catching_up import CatchUp, wait_until
from retcon.driver.options import Options
from retcon.driver.outcome import Outcome
from retcon.driver.perform import perform
from retcon.driver.player import Player
from retcon.driver.reading import Reader, describe
from retcon.driver.session import Session
from retcon.errors import Inconclusive, Refused
from retcon.log import Readable, Replica
from retcon_props import history as h
from retcon_props import replication
from retcon_props import steps as s
from retcon_props.filler import filler

SPARE_SECONDS = 3.0
PASSES = 4
"""Kafka removes a marker's records in one pass, sets its deadline in the next, and so on."""
SECOND_PASS = 0.3


class ReplicaPlayer(Player):
    def __init__(self, outcome: Outcome, session: Session, options: Options) -> None:
        super().__init__(outcome, session, options)
        self._count = self._leader = 1
        self._away: dict[int, int] = {}
        """The log's end when each went."""
        self._frozen = False
        """Some replica has been reported for a last stable offset that stays behind."""
        self._catch_up = CatchUp(session.timer, session.background)

    def _play(self, step: s.Step) -> None:
        session, log = self._session, self._session.log
        began = session.clock.now()
        match step:
            case s.Replicas(count):
                log.replicate(count)
                self._count = count
                session.record(replication.Replicated(session.since(began), count))
            case s.Away(replica):
                self._away[replica] = describe(log).end
                log.take_away(replica)
                session.record(replication.WentAway(session.since(began), replica))
                self._note_leader(log.leader())
            case s.Back(replica):
                log.bring_back(replica)
                missed = self._gone(range(self._away.pop(replica), describe(log).end))
                session.record(replication.CameBack(session.since(began), replica, missed))
            case s.Lead(replica):
                self._observe()  # It has then caught up, and been judged as a follower.
                log.lead(replica)
                self._note_leader(replica)
            case s.Stall():
                self._stall(step)
            case s.AwaitRemoval():
                self._await_removal(step)
            case s.Settle() if self._frozen:
                self._derailed = True  # No cleaner passes the last stable offset.
            case _:
                super()._play(step)
                if isinstance(step, s.Settle):
                    self._await_followers_cleaners()
                return
        self._snapshot = None
        session.honoured.update(["replicas", "away"] if self._away else ["replicas"])
        session.clock.played(step)

    def _note_leader(self, replica: int) -> None:
        if replica != self._leader:
            self._leader, self._restarted = replica, True
            self._session.record(replication.LeaderMoved(self._session.clock.now(), replica))

    def _followers(self) -> list[int]:
        return [n for n in range(1, self._count + 1) if n != self._leader and n not in self._away]

    def _observe(self, probing: bool = True) -> h.Snapshot:
        session, log = self._session, self._session.log
        if self._count > 1 and log.leader() != self._leader:
            raise Inconclusive("the cluster moved the leader by itself.")
        snapshot = super()._observe(probing)
        if probing and self._count > 1:
            began, stable = session.clock.now(), log.replica(self._leader).last_stable()
            leader = replication.ReplicaView(self._leader, stable, snapshot)
            views = [leader, *(self._read_follower(n, leader) for n in self._followers())]
            session.record(replication.ReplicasRead(session.since(began), views))
            self._judge_events()
            behind = min(view.stable for view in views) < self._judge.ledger.first_unstable()
            self._frozen |= behind and bool(self._outcome.violations)
        return snapshot

    def _read_follower(
        self, number: int, leader: replication.ReplicaView
    ) -> replication.ReplicaView:
        replica, trimmed = self._session.log.replica(number), self._judge.ledger.trimmed_before
        self._catch_up.wait(number, replica, leader, trimmed, self._options.deadline)
        return replication.ReplicaView(
            number, replica.last_stable(), self._reader(replica).snapshot(True)
        )

    def _reader(self, replica: Readable) -> Reader:
        session, like = self._session, self._session.reader
        reader = Reader(replica, session.clock, session.opened.shape, session.background)
        reader.written, reader.transactional = like.written, like.transactional
        reader.unstable = like.unstable
        return reader

    def _await_followers_cleaners(self) -> None:
        """A follower does not have to clean, but only a pass can show its cleaner's faults."""
        live, end = self._judge.leader.live, self._judge.ledger.end
        for number in self._followers():
            replica = self._session.log.replica(number)

            def has_cleaned(replica: Replica = replica) -> bool:
                shape = replica.describe()
                held = self._reader(replica).read(shape.start, False).records
                return shape.end >= end and all(record.offset in live for record in held)

            self._catch_up.give_grace(number, "cleaner", has_cleaned)

    def _gone(self, offsets: Collection[int]) -> list[int]:
        """Those above the leader's start at which it has neither a record nor a marker."""
        log, ledger = self._session.log, self._judge.ledger
        start = self._observe(probing=False).shape.start

        def is_gone(offset: int) -> bool:
            if offset in ledger.by_offset:
                return offset not in self._judge.leader.live and not ledger.by_offset[offset].hidden
            if "batches" not in log.capabilities:
                return False
            return not any(batch.marker and batch.base == offset for batch in log.batches(offset))

        return [offset for offset in offsets if offset >= start and is_gone(offset)]

    def _await_removal(self, step: s.AwaitRemoval) -> None:
        session = self._session
        wanted = {session.numbering.to_log(offset): offset for offset in step.offsets}
        seconds = 2 * session.settings.delete_retention_ms / 1000 + SPARE_SECONDS
        seconds = min(seconds, self._options.deadline) if session.background else 0
        give_up, passes = session.timer.monotonic() + seconds, 0
        while left := wanted.keys() - self._gone(wanted):
            if passes >= PASSES and session.timer.monotonic() >= give_up:
                kind = "record" if min(left) in self._judge.ledger.by_offset else "marker"
                self._not_exercised(f"the leader kept a {kind} that the case needs cleaned away")
            super()._play(s.Settle())
            session.timer.sleep(SECOND_PASS * session.background)
            passes += 1

    def _stall(self, step: s.Stall) -> None:
        """Filler that a pass must remove shows that the cleaner ran while the replica stalled."""
        session, log, clock = self._session, self._session.log, self._session.clock
        self._feeder.lower_ratio()
        stamp = max(session.newest, clock.now().earliest)
        canary, last = (session.append([filler(stamp)], None, filler=True)[0] for _ in range(2))
        self._observe()
        records = [h.Record(e.key, e.value, clock.timestamp(e), e.headers) for e in step.entries]
        began = clock.now()
        stored = log.stall(step.replica, [*records, filler(stamp)])
        session.record(replication.WentAway(began, step.replica))
        session.record(h.Rolled(session.since(began)))

        def read_leader() -> bool:
            """True once the leader has given up on the replica, and shows the new records."""
            if "clean" in log.capabilities:
                perform(session, s.Clean(force=True))
            snapshot = self._reader(log).snapshot(probing=False)
            if snapshot.shape.end > last + 1:
                return True
            session.record(replication.Stalled(snapshot.at))
            session.record(replace(snapshot, extends=False))
            self._judge_events()
            return False

        live = self._judge.leader.live
        wait_until(
            session.timer, lambda: read_leader() or canary not in live, self._options.deadline
        )
        cleaned = canary not in live
        wait_until(session.timer, read_leader, SECOND_PASS)
        log.bring_back(step.replica)
        for record in stored:
            at, is_filler = session.since(began), record is stored[-1]
            session.record(h.Rolled(at))
            session.acknowledge(h.Appended(at, [record], None, is_filler))
        session.record(replication.CameBack(clock.now(), step.replica))
        if not cleaned:
            self._not_exercised("the cleaner made no pass while the replica stalled")

    def _not_exercised(self, why: str) -> None:
        if not any(each.guarantee == "replicas-agree" for each in self._outcome.violations):
            self._judge.exercised.discard("replicas-agree")
        raise Refused("unsupported", f"not exercised: {why}")
