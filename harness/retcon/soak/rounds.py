"""A whole soak: rounds of load, each followed by a pause in which everything is judged."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random

from retcon.driver.options import Options
from retcon.driver.outcome import Outcome, Verdict
from retcon.errors import Inconclusive, Refused, TargetError
from retcon.results.schema import Soak
from retcon.soak.cluster import LiveCluster
from retcon.soak.disturber import MOVE, Disturber
from retcon.soak.kind_results import KindResult
from retcon.soak.kinds import KINDS, Kind
from retcon.soak.settling import settle
from retcon.soak.threads import Worker
from retcon.soak.topics import LoadedTopic
from retcon.targets.kafka.refusals import REFUSALS
from retcon.targets.kafka.wire.errors import WireError
from retcon_props.causes import Violation
from retcon_props.steps import Case

LOAD_SECONDS = 2.0
"""Of a round, apart from the time that a broker is down."""
LAST_OUTAGE_SECONDS = 4.0
"""No outage begins when less than this is left."""
EXTRA_ROUNDS = 8
"""At most so many are added, so that something is removed from each kind of topic."""
WAKING_SECONDS = 45.0
"""After a restart, Kafka by default lets 30 s pass before it checks retention."""


class Rounds:
    def __init__(
        self, cluster: LiveCluster, seed: int, histories: Path, kinds: Sequence[Kind] = KINDS
    ) -> None:
        self.number = 0
        self.on_round: Callable[[], object] = lambda: None
        self.observers: list[Worker] = []
        """They take their steps while the load runs."""
        self.on_cause: Callable[[KindResult, Violation], object] = lambda result, violation: None
        drawn = (kind for kind in kinds if not kind.needs or kind.needs in cluster.capabilities)
        drawn = (kind for kind in drawn if kind.survives_outages or not cluster.disturbable)
        self.results = [KindResult(kind, cluster.segment_bytes) for kind in drawn]
        self._cluster = cluster
        self._seed = seed
        self._histories = histories
        self._rng = Random(seed)
        self._disturber = Disturber(cluster, Random(f"{seed} disturbances"))
        self.topics: dict[KindResult, LoadedTopic] = {}
        self._not_judged: dict[str, None] = {}
        self._began, self._began_ms = cluster.timer.monotonic(), cluster.now()
        self._is_loading = True
        self._extra_rounds = 0

    @property
    def seconds(self) -> float:
        return self._cluster.timer.monotonic() - self._began

    def play(
        self, seconds: float, deadline: float, not_offered: frozenset[str] = frozenset()
    ) -> None:
        """A cluster that stops working is the verdict `error`, and no exception."""
        try:
            self._cluster.threads.each(self._begin_topic, self.results)
            self._began, self._began_ms = self._cluster.timer.monotonic(), self._cluster.now()
            while self.topics and not self._round(seconds):
                pass
            self._end_load()
            self._settle(deadline, not_offered)
        except Inconclusive as trouble:
            self._abandon(self.results, "inconclusive", str(trouble))
        except (WireError, TargetError, Refused) as error:
            self._abandon(self.results, "error", f"the soak broke off: {error}")
        finally:
            self._end_load()
            self._note_findings(list(self.topics))
        for result in self.results:
            if not result.outcome.violations and (shortfall := result.shortfall()):
                self._abandon([result], "inconclusive", shortfall)

    def _begin_topic(self, result: KindResult) -> None:
        result.topics += 1
        name = f"{result.kind.name}-{result.topics}"
        rng = Random(f"{self._seed} {name}")
        try:
            self.topics[result] = LoadedTopic(
                self._cluster, result.kind, rng, self._histories / name
            )
        except (Refused, WireError) as error:
            if result.topics > 1 or error.code not in {*REFUSALS, "unsupported"}:
                raise
            self._abandon([result], "unsupported", f"the cluster refuses the topic ({error})")

    def _round(self, seconds: float) -> bool:
        """Returns whether it was the last."""
        cluster, disturber = self._cluster, self._disturber
        topics = [self.topics[result] for result in self.results if result in self.topics]
        journals = [journal for topic in topics for journal in topic.journals]
        self.number += 1
        may_disturb = bool(cluster.disturbable) and self.number > 1
        has_time = seconds - self.seconds > LAST_OUTAGE_SECONDS or not disturber.has_tried
        has_outage = may_disturb and self.number % 2 == 1 and has_time
        cluster.patience = disturber.patience() if has_outage else cluster.timeout
        began, share = cluster.now(), self._rng.uniform(0.3, 0.7)
        workers = [worker for topic in topics for worker in topic.workers]
        with cluster.threads.working([*workers, *self.observers]):
            cluster.timer.sleep(LOAD_SECONDS * share)
            cluster.threads.each(LoadedTopic.trim, topics)
            if has_outage:
                cluster.threads.each(LoadedTopic.wake_cleaner, topics)
                disturber.outage(journals)
                cluster.patience = 4 * cluster.timeout  # Its partitions have yet to catch up.
            elif may_disturb:
                disturber.move_leaders(journals)
            cluster.timer.sleep(LOAD_SECONDS * (1 - share))
        is_last = self._is_over(seconds)
        cluster.threads.each(lambda topic: topic.pause(began, is_last), topics)
        self._replace([t for t, topic in self.topics.items() if topic.findings or topic.not_judged])
        self.on_round()
        return is_last

    def _is_over(self, seconds: float) -> bool:
        if self.seconds < seconds or (self._cluster.disturbable and not self._disturber.has_tried):
            return False
        untested = any(result.shortfall(topic) for result, topic in self.topics.items())
        self._extra_rounds += 1
        return not untested or self._extra_rounds > EXTRA_ROUNDS

    def _replace(self, results: Sequence[KindResult]) -> None:
        self._note_findings(results)
        for result in results:
            topic = self.topics.pop(result)
            result.note_load(topic)
            if topic.not_judged:
                self._not_judged[
                    f"A round of {result.kind.name} was not judged: {topic.not_judged}."
                ] = None
            with suppress(WireError):
                for writer in topic.writers:
                    writer.end_round(is_last=True)
            self._cluster.delete(topic.topic)
        self._cluster.threads.each(self._begin_topic, results)

    def _note_findings(self, results: Sequence[KindResult]) -> None:
        for result in results:
            for violation in result.note_findings(self.topics[result], self.number, self._began_ms):
                self.on_cause(result, violation)

    def _end_load(self) -> None:
        if self._is_loading:
            self._is_loading = False
            for result, topic in self.topics.items():
                result.note_load(topic)

    def _settle(self, deadline: float, not_offered: frozenset[str]) -> None:
        timer, restarted = self._cluster.timer, self._disturber.restarted_at
        if restarted is not None:
            deadline = max(deadline, restarted + WAKING_SECONDS - timer.monotonic())

        options = Options(deadline, not_offered, timer=timer)

        def settle_one(result: KindResult) -> None:
            try:
                settle(self.topics[result], options)
            except Inconclusive as trouble:
                self._abandon([result], "inconclusive", str(trouble))
            except Refused as refusal:
                if refusal.code != "unsupported":
                    raise
                self._abandon([result], "inconclusive", refusal.message)

        self._cluster.threads.each(settle_one, list(self.topics))

    def _abandon(self, results: Sequence[KindResult], verdict: Verdict, reason: str) -> None:
        for outcome in (result.outcome for result in results):
            if not outcome.reason:
                outcome.verdict, outcome.reason = verdict, reason

    def disturbances(self) -> Outcome | None:
        """A case of its own, which passes once an outage has landed. None without --control."""
        if not self._cluster.disturbable:
            return None
        title = "Brokers are disturbed under load"
        outcome = Outcome(Case(id="soak/disturbances", title=title, config={}, steps=()))
        if not self._disturber.landed.keys() - {MOVE}:
            why = " ".join(self._disturber.notes.values())
            outcome.verdict, outcome.reason = "inconclusive", f"no outage landed. {why}".strip()
        return outcome

    @property
    def notes(self) -> list[str]:
        return [*self._disturber.notes.values(), *self._not_judged]

    def summary(self) -> Soak:
        results, live = self.results, self.topics.values() if self._is_loading else ()
        removed = sum((each.removed for each in (*results, *live)), Counter[str]())
        return Soak(
            seed=self._seed,
            seconds=round(self.seconds, 1),
            rounds=self.number,
            records=sum(t.records for t in results)
            + sum(w.written for t in live for w in t.writers),
            pages=sum(t.pages for t in results) + sum(r.pages for t in live for r in t.readers),
            removed=dict(sorted(removed.items())),
            disturbances=dict(self._disturber.landed),
        )
