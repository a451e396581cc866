"""Holds a history against every guarantee, event by event."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence

from retcon_props import history as h
from retcon_props import replication
from retcon_props.causes import Violation
from retcon_props.guarantees import agreement, identity, progress, reads, tiers, transactions
from retcon_props.guarantees.lookups import lookup_consistent
from retcon_props.guarantees.markers import markers_kept, markers_written
from retcon_props.guarantees.overlaps import overlaps_consistent
from retcon_props.guarantees.removal_facts import Removal, RemovalFacts
from retcon_props.guarantees.removals import removals_allowed
from retcon_props.guarantees.retries import may_have_expired, retries_deduplicated
from retcon_props.judge.evidence import Evidence
from retcon_props.judge.root_causes import RootCauses
from retcon_props.judge.unknown_outcomes import UNDECIDED, UnknownOutcomes
from retcon_props.state.ledger import Ledger
from retcon_props.state.power import lose_power
from retcon_props.state.replica import Replica
from retcon_props.state.view import View

_SHOWN: tuple[Callable[[View], Iterator[Violation]], ...] = (
    identity.offsets_kept,
    identity.bounds_rise,
    identity.records_intact,
    identity.batches_whole,
    reads.reads_consistent,
    transactions.transactions_isolated,
)
"""The checks on what a snapshot shows. The removal rules judge what it no longer shows."""
_OF_THE_LEADER = frozenset(
    {
        *(h.LookedUp, h.MarkersListed, h.OverlappingRead, h.OverlappingShape),
        *(h.Restarted, h.Crashed, replication.Stalled),
    }
)
"""All other events happen to every replica."""
_NOTED = frozenset({h.Appended, h.Cleaned, h.Retained, h.Rolled, h.Ended, h.Configured})
"""The commonest of those, which only the next snapshot judges."""


class Judge:
    """What it finds depends on the events that it is given, and on nothing else.

    `ledger` has what was written, and `replicas` what each replica still holds of that.
    """

    def __init__(self, opened: h.Opened) -> None:
        self._evidence = Evidence()
        self.exercised = self._evidence.exercised
        self.removed = self._evidence.removed
        self._unknown = UnknownOutcomes()
        self.landed = self._unknown.landed
        self._begin(opened)

    def _begin(self, opened: h.Opened) -> None:
        self.ledger = Ledger(opened)
        self.leader = Replica(self.ledger, 1)
        self.replicas = [self.leader]
        self.root_causes = RootCauses()
        self._view: View | None = None
        """The leader's last."""
        self._overdue: list[Violation] = []
        self._reported: set[tuple[str, Hashable]] = set()

    def follow(self, events: Iterable[h.Event]) -> list[Violation]:
        """What these next events break that has not been reported before."""
        found: list[Violation] = []
        unknown = self._unknown
        for event in events:
            kind = type(event)
            if unknown.waiting or kind in UNDECIDED:
                for decided in unknown.decide(event, self.ledger.end, self.leader.overlaps):
                    found += self._judge(decided)
            elif kind in _NOTED:
                self.ledger.enter(event)
                for replica in self.replicas:
                    replica.note(event)
            elif type(event) is h.Snapshot:
                found += self._judge_leader(event)
            else:
                found += self._judge(event)
        return found

    def forget(self, before: int) -> None:
        """Frees what is known of the records below that offset which no replica holds.

        Call it just after a snapshot. A record that returns is still caught, though not by name.
        """
        held: set[int] = set()
        for replica in self.replicas:
            replica.active.count_writes()
            held.update(replica.live, replica.markers)
        self.ledger.forget(before, held)
        for replica in self.replicas:
            replica.forget()
        self.landed.clear()

    def owed(self, settled: h.Settled) -> list[Violation]:
        """What the leader's last snapshot lacks, if a settle were to end there with this event."""
        if self._view is None:
            return []
        found = progress.owed(self._view, settled)
        return [*found, *tiers.local_bounded(self._view, settled.at.earliest)]

    def overdue(self, since: int) -> list[Violation]:
        """What the maximum lag demanded at that time, and the leader's last snapshot lacks."""
        return list(progress.max_lag_respected(self._view, since)) if self._view else []

    def awaits_pass(self, since: int, after_one: bool = False) -> bool:
        """Whether the cleaner has a record to remove, or else a tombstone to see first."""
        view = self._view
        if view is None or not self.ledger.settings.must_compact:
            return False
        if not after_one and progress.unseen_tombstones(view, since):
            return True
        return any(progress.owed_by_cleaner(view, since))

    def cleanable_end(self, since: int) -> int:
        """The offset before which a settle that began at that time finds records cleanable."""
        return progress.cleanable_end(self._view, since) if self._view else 0

    def _judge(self, event: h.Event) -> list[Violation]:
        if type(event) is h.Snapshot:
            return self._judge_leader(event)
        self.ledger.enter(event)
        match event:
            case h.Settled():
                return self._report(self._judge_progress(event))
            case h.Idled():
                self._overdue = self.overdue(event.at.earliest)
            case h.Opened():
                self._begin(event)
            case h.PowerLost():
                self.leader.note(event)
                lose_power(self.ledger, self.leader, event)
            case replication.ReplicasRead():
                return self._judge_replicas(event.views)
            case replication.Replicated():
                self._add_replicas(event)
            case replication.LeaderMoved():
                self.leader, self._view = self._replica(event.replica), None
            case _:
                for replica in [self.leader] if type(event) in _OF_THE_LEADER else self.replicas:
                    replica.note(event)
        if type(event) is h.Retried:
            if not may_have_expired(self.ledger, event):
                self.exercised.add("retries-deduplicated")
            return self._report(retries_deduplicated(self.ledger, self.leader, event))
        return []

    def _judge_leader(self, snapshot: h.Snapshot) -> list[Violation]:
        leader = self.leader
        # What a replica had missed as a follower explains what is wrong with it as the leader.
        found = self._refile(agreement.missed(self.ledger, leader)) if leader.missed else []
        violations = self._judge_snapshot(leader, snapshot)
        return found + self._report(violations) if violations else found

    def _judge_snapshot(self, replica: Replica, snapshot: h.Snapshot) -> list[Violation]:
        ledger = self.ledger
        ledger.periods[-1].until = snapshot.at.latest
        view = View(ledger, replica, snapshot)
        found: list[Violation] = []
        if has_changed := not view.is_unchanged:
            for check in _SHOWN:
                found += check(view)
        if replica.overlaps:
            found += overlaps_consistent(view)
        # With several replicas, a snapshot that says it extends the last may mean another's.
        is_basis = not found and len(self.replicas) == 1
        facts = RemovalFacts(view)
        removals: list[Removal] = []
        if view.lost:
            replica.note_lost(view.lost)
            removals = facts.removals()
            found += removals_allowed(facts, removals)
        if snapshot.tiers:
            found += tiers.local_retention_respected(facts)
        if replica.markers:
            found += markers_kept(facts)
        if ledger.unmarked:
            found += markers_written(view)
        if h.LookedUp in view.events:
            found += lookup_consistent(view)
        if found:
            found = reads.with_stall_blamed(view, found)
        for write in view.lost:
            del replica.live[write.offset]
        for write in view.returned:
            replica.live[write.offset] = write
        if replica is self.leader:
            self._evidence.note_snapshot(facts, removals, has_changed)
            ledger.end, ledger.unmarked = max(ledger.end, snapshot.shape.end), []
            self._view = view
        replica.move_on(snapshot, view.present if is_basis else None)
        return found

    def _judge_progress(self, settled: h.Settled) -> list[Violation]:
        found, self._overdue = self._overdue + self.owed(settled), []
        if self._view:
            cleaner_judged = settled.cleaner_due and self.ledger.settings.must_compact
            self._evidence.note_settled(cleaner_judged)
            if cleaner_judged:
                for write in progress.unseen_tombstones(self._view, settled.at.earliest):
                    self.leader.cleanable_at[write] = settled.at.latest
        return found

    def _replica(self, number: int) -> Replica:
        return next(replica for replica in self.replicas if replica.number == number)

    def _add_replicas(self, event: replication.Replicated) -> None:
        ledger, numbers = self.ledger, event.brokers or range(1, event.count + 1)
        self.replicas[0].number = numbers[0]
        for number in numbers[len(self.replicas) :]:
            self.replicas.append(replica := Replica(ledger, number))
            if ledger.writes:
                replica.note(replication.CameBack(event.at, number))

    def _judge_replicas(self, views: Sequence[replication.ReplicaView]) -> list[Violation]:
        """Causes come before their consequences: a missed delete, own faults, a disagreement."""
        ledger, found = self.ledger, []
        replicas = [self._replica(view.replica) for view in views]
        for replica, view in zip(replicas, views, strict=True):
            replica.last_read = view
            for event in view.events:
                replica.note(event)
            found += self._refile(agreement.missed(ledger, replica))
        if views[0].snapshot != self.leader.before.snapshot:  # A case has had it judged already.
            found += self._judge_leader(views[0].snapshot)
        for replica, view in zip(replicas[1:], views[1:], strict=True):
            own = self._judge_snapshot(replica, view.snapshot)
            found += self._report(violation.on_follower(replica.number) for violation in own)
            differences = agreement.replicas_agree(ledger, views[0], view)
            found += self._refile(each._replace(follower=view.replica) for each in differences)
            self._evidence.note_comparison()
        return found

    def _report(self, violations: Iterable[Violation]) -> list[Violation]:
        return self.root_causes.file(list(filter(self._is_new, violations)))

    def _refile(self, violations: Iterable[Violation]) -> list[Violation]:
        """One that was reported before is filed again, since it may spread to new records."""
        return list(filter(self._is_new, self.root_causes.file(list(violations))))

    def _is_new(self, violation: Violation) -> bool:
        key = (violation.guarantee, violation.subject)
        is_new = key not in self._reported
        self._reported.add(key)
        return is_new
