"""Stops, kills and pauses brokers, and moves leaders, in an order that the seed decides."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from retcon.errors import Refused
from retcon.faults.control import UNDO, Action
from retcon.soak.cluster import LiveCluster
from retcon.soak.journal import Journal
from retcon.targets.kafka.cluster.brokers import START_SECONDS
from retcon.targets.kafka.wire.errors import WireError
from retcon_props import history as h
from retcon_props.replication import Disturbed

DECK: tuple[Action, ...] = ("kill", "kill", "kill", "stop", "pause")
DOWN_SECONDS = {"kill": (0, 1), "stop": (0, 1), "pause": (1, 5)}
MOVE = "leader move"
_RESTARTS: dict[str, type[h.Restarted]] = {"kill": h.Crashed, "stop": h.Restarted}


class Disturber:
    def __init__(self, cluster: LiveCluster, rng: Random) -> None:
        self.landed = Counter[str]()
        self.notes: dict[str, str] = {}
        """By action, why it did not land."""
        self.has_tried = False
        self.restarted_at: float | None = None
        self._cluster = cluster
        self._rng = rng
        self._offered = list(DECK)
        self._deck: list[Action] = [*rng.sample(DECK[1:], len(DECK) - 1), DECK[0]]

    def outage(self, journals: Sequence[Journal]) -> None:
        """Returns once the broker answers again."""
        self.has_tried = True
        broker = self._rng.choice(self._cluster.disturbable)
        for journal in journals:
            journal.is_calm = False
            start_moves = journal.checker.judge.ledger.settings.deletes
            for replica in journal.replicas:
                replica.is_readable = not (start_moves and replica.node == broker)
        while self._offered:
            self._deck = self._deck or self._rng.sample(self._offered, len(self._offered))
            action = self._deck.pop()
            try:
                return self._perform(action, broker, journals)
            except Refused as refusal:
                self.notes[action] = f"No {action} was tried: {refusal.message}."
                self._offered = [other for other in self._offered if other != action]
                self._deck = [other for other in self._deck if other != action]
        return None

    def _perform(self, action: Action, broker: int, journals: Sequence[Journal]) -> None:
        cluster, began = self._cluster, self._cluster.now()
        landed = cluster.take_down(action, broker)
        down = Disturbed(h.Span(began, cluster.now()), action, broker)
        cluster.timer.sleep(self._rng.uniform(*DOWN_SECONDS[action]))
        cluster.bring_up(broker)
        if not landed:
            self.notes[action] = f"Broker {broker} went on answering after `{action}`."
            return
        self.landed[action] += 1
        if action in _RESTARTS:
            self.restarted_at = cluster.timer.monotonic()
        up = Disturbed(h.Span(cluster.now(), cluster.now()), UNDO[action], broker)
        for journal in journals:
            journal.others += [down, up]
            for replica in journal.replicas:
                if replica.broker == broker and action in _RESTARTS:
                    replica.events.append(_RESTARTS[action](h.Span(began, cluster.now())))

    def patience(self) -> float:
        """For a call that an outage may hold up: the broker has to stop, and to start."""
        return self._cluster.timeout + 2 * START_SECONDS

    def move_leaders(self, journals: Sequence[Journal]) -> None:
        if MOVE not in self.notes:
            moves = [(j, self._rng.choice(j.replicas).broker) for j in journals if j.replicas[1:]]
            moved: list[Journal] = []
            self._cluster.threads.each(lambda move: self._move(*move, moved), moves)
            self.landed.update([MOVE] * len(moved))

    def _move(self, journal: Journal, broker: int, moved: list[Journal]) -> None:
        cluster, began = self._cluster, self._cluster.now()
        if cluster.in_sync(journal.partition).leader == broker:
            return
        journal.is_calm = False
        try:
            cluster.move_leader(journal.partition, broker)
        except WireError as error:
            self.notes[MOVE] = f"A leader could not be moved: {error}."
            return
        journal.others.append(Disturbed(h.Span(began, cluster.now()), "lead", broker))
        moved.append(journal)
