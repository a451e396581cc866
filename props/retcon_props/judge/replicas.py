"""Judges a log with replicas. Each has its own view: a lagging follower is no resurrection."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from retcon_props import history as h
from retcon_props import replication
from retcon_props.causes import Violation
from retcon_props.guarantees import agreement
from retcon_props.judge.judge import Judge
from retcon_props.judge.ledger import Write
from retcon_props.judge.root_causes import RootCauses

REPLICATED = (
    *(h.Appended, h.Ended, h.Rolled, h.Configured, h.Trimmed, h.Cleaned, h.Retained),
    *(replication.WentAway, replication.CameBack),
)
"""What happens to every replica. All other events tell only of the leader."""
_COMMON = ("root_causes", "exercised", "_coverage", "_reported")
"""The attributes of a judge that do not belong to one replica's view."""


class ReplicatedJudge(Judge):
    """It is itself the judge of whichever replica leads, and keeps a plain one for each other."""

    def __init__(self, opened: h.Opened) -> None:
        super().__init__(opened)
        self._leader = 1
        self._away: int | None = None
        self._followers: dict[int, Judge] = {}
        self._replicated: list[h.Event] = []
        self._transactions: dict[int, Sequence[Write]] = {}
        """By the offset of its marker."""
        self._missed: dict[int, list[int]] = {}
        self._views: dict[int, replication.ReplicaView] = {}

    def follow(self, events: Iterable[h.Event]) -> list[Violation]:
        return [violation for event in events for violation in self._follow(event)]

    def _follow(self, event: h.Event) -> list[Violation]:
        found = []
        match event:
            case replication.ReplicasRead():
                return self._judge_replicas(event.views)
            case replication.Replicated():
                self._add_followers(event)
            case replication.LeaderMoved():
                self._change_leader(event.replica)
            case replication.WentAway():
                self._away = event.replica
            case replication.CameBack():
                self._away = None
                self._missed.setdefault(event.replica, []).extend(event.missed)
                for offset in event.missed:
                    self._followers[event.replica].ledger.markers.pop(offset, None)
            case h.Ended() if event.marker is not None:
                self._transactions[event.marker] = self.ledger.open_writes.get(event.txn, ())
            case h.Snapshot():
                # The last snapshot may be another replica's, and so is no basis for this one.
                event = replace(event, extends=False)
                if view := self._views.get(self._leader):  # What was wrong with it still is.
                    found = self._file(self._divergences(view))
        if isinstance(event, REPLICATED):
            self._tell_followers(event)
        return found + super().follow([event])

    def _tell_followers(self, event: h.Event) -> None:
        """A replica that copies records later, away or new, ends its segments elsewhere."""
        is_roll = isinstance(event, h.Rolled)
        if not is_roll:
            self._replicated.append(event)
        for replica, follower in self._followers.items():
            if not (is_roll and replica == self._away):
                follower.follow([event])

    def _add_followers(self, event: replication.Replicated) -> None:
        for replica in range(len(self._followers) + 2, event.count + 1):
            follower = self._followers[replica] = Judge(self.ledger.opened)
            vars(follower).update({name: getattr(self, name) for name in _COMMON})
            follower.root_causes = _FollowerRootCauses(self.root_causes)
            follower.follow([*self._replicated, replication.CameBack(event.at, replica)])

    def _change_leader(self, replica: int) -> None:
        """The two trade their views, as the driver holds on to this judge."""
        other = self._followers[self._leader] = self._followers.pop(replica)
        ours, theirs = vars(self), vars(other)
        for name in theirs.keys() - _COMMON:
            ours[name], theirs[name] = theirs[name], ours[name]
        self._leader = replica

    def _judge_replicas(self, views: Sequence[replication.ReplicaView]) -> list[Violation]:
        """A missed delete explains what else is wrong, and a replica's own fault a disagreement."""
        leader, *followers = views
        self._views |= {view.replica: view for view in views}
        found = self._file(each for view in views for each in self._divergences(view))
        for view in followers:
            own = self._followers[view.replica].follow([replace(view.snapshot, extends=False)])
            found += (v._replace(message=f"on replica {view.replica}, {v.message}") for v in own)
            found += self._file(agreement.replicas_agree(self.ledger, leader, view))
        ledger = self.ledger
        gone = (w for offset, w in ledger.by_offset.items() if offset not in ledger.live)
        if followers and any(not write.hidden for write in gone):
            self.exercised.add("replicas-agree")
        return found

    def _divergences(self, view: replication.ReplicaView) -> Iterator[Violation]:
        for offset in self._missed.get(view.replica, ()):
            write = self.ledger.by_offset.get(offset)
            if write and write.is_tombstone:
                yield from agreement.missed_tombstone(self.ledger, view, write)
            elif writes := self._transactions.get(offset):
                yield from agreement.missed_marker(self.ledger, view, offset, writes)

    def _file(self, violations: Iterable[Violation]) -> list[Violation]:
        """One that was reported before is filed again, since it may spread to new records."""
        return list(filter(self._is_new, self.root_causes.file(list(violations))))


class _FollowerRootCauses(RootCauses):
    """Gives a follower's faults causes of their own, which no leader's known bug can waive."""

    def __init__(self, common: RootCauses) -> None:
        self._common = common

    def file(self, violations: Sequence[Violation]) -> list[Violation]:
        return self._common.file(
            [each._replace(cause=each.cause._replace(on="follower")) for each in violations]
        )
