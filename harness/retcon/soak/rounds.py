"""A whole soak: rounds of load, each followed by a pause in which everything is judged."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random

from retcon.driver.outcome import Outcome, Verdict
from retcon.errors import Inconclusive, Refused, TargetError
from retcon.results.schema import Soak
from retcon.soak.disturber import MOVE, Disturber
from retcon.soak.kinds import KINDS, Kind
from retcon.soak.settling import settle
from retcon.soak.site import Site
from retcon.soak.tally import Tally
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
        self, site: Site, seed: int, histories: Path, kinds: Sequence[Kind] = KINDS
    ) -> None:
        self.number = 0
        self.on_round: Callable[[], object] = lambda: None
        self.onlookers: list[Worker] = []
        """They take their steps while the load runs."""
        self.on_cause: Callable[[Tally, Violation], object] = lambda tally, violation: None
        drawn = (kind for kind in kinds if not kind.needs or kind.needs in site.capabilities)
        drawn = (kind for kind in drawn if kind.bears_outages or not site.disturbable)
        self.tallies = [Tally(kind, site.segment_bytes) for kind in drawn]
        self._site = site
        self._seed = seed
        self._histories = histories
        self._rng = Random(seed)
        self._disturber = Disturber(site, Random(f"{seed} disturbances"))
        self.topics: dict[Tally, LoadedTopic] = {}
        self._doubts: dict[str, None] = {}
        self._began, self._began_ms = site.timer.monotonic(), site.now()
        self._is_loading = True
        self._extra_rounds = 0

    @property
    def seconds(self) -> float:
        return self._site.timer.monotonic() - self._began

    def play(self, seconds: float, deadline: float) -> None:
        """A cluster that stops working is the verdict `error`, and no exception."""
        try:
            self._site.threads.each(self._begin_topic, self.tallies)
            self._began, self._began_ms = self._site.timer.monotonic(), self._site.now()
            while self.topics and not self._round(seconds):
                pass
            self._end_load()
            self._settle(deadline)
        except Inconclusive as trouble:
            self._abandon(self.tallies, "inconclusive", str(trouble))
        except (WireError, TargetError, Refused) as error:
            self._abandon(self.tallies, "error", f"the soak broke off: {error}")
        finally:
            self._end_load()
            self._note_findings(list(self.topics))
        for tally in self.tallies:
            if not tally.outcome.violations and (shortfall := tally.shortfall()):
                self._abandon([tally], "inconclusive", shortfall)

    def _begin_topic(self, tally: Tally) -> None:
        tally.topics += 1
        name = f"{tally.kind.name}-{tally.topics}"
        rng = Random(f"{self._seed} {name}")
        try:
            self.topics[tally] = LoadedTopic(self._site, tally.kind, rng, self._histories / name)
        except (Refused, WireError) as error:
            if tally.topics > 1 or error.code not in {*REFUSALS, "unsupported"}:
                raise
            self._abandon([tally], "unsupported", f"the cluster refuses the topic ({error})")

    def _round(self, seconds: float) -> bool:
        """Returns whether it was the last."""
        site, disturber = self._site, self._disturber
        topics = [self.topics[tally] for tally in self.tallies if tally in self.topics]
        journals = [journal for topic in topics for journal in topic.journals]
        self.number += 1
        may_disturb = bool(site.disturbable) and self.number > 1
        has_time = seconds - self.seconds > LAST_OUTAGE_SECONDS or not disturber.has_tried
        has_outage = may_disturb and self.number % 2 == 1 and has_time
        site.patience = disturber.patience() if has_outage else site.timeout
        began, share = site.now(), self._rng.uniform(0.3, 0.7)
        workers = [worker for topic in topics for worker in topic.workers]
        with site.threads.working([*workers, *self.onlookers]):
            site.timer.sleep(LOAD_SECONDS * share)
            site.threads.each(LoadedTopic.trim, topics)
            if has_outage:
                site.threads.each(LoadedTopic.wake_cleaner, topics)
                disturber.outage(journals)
                site.patience = 4 * site.timeout  # Its partitions have yet to catch up.
            elif may_disturb:
                disturber.move_leaders(journals)
            site.timer.sleep(LOAD_SECONDS * (1 - share))
        is_last = self._is_over(seconds)
        site.threads.each(lambda topic: topic.pause(began, is_last), topics)
        self._replace([t for t, topic in self.topics.items() if topic.found or topic.doubt])
        self.on_round()
        return is_last

    def _is_over(self, seconds: float) -> bool:
        if self.seconds < seconds or (self._site.disturbable and not self._disturber.has_tried):
            return False
        untested = any(tally.shortfall(topic) for tally, topic in self.topics.items())
        self._extra_rounds += 1
        return not untested or self._extra_rounds > EXTRA_ROUNDS

    def _replace(self, tallies: Sequence[Tally]) -> None:
        self._note_findings(tallies)
        for tally in tallies:
            topic = self.topics.pop(tally)
            tally.note_load(topic)
            if topic.doubt:
                self._doubts[f"A round of {tally.kind.name} was not judged: {topic.doubt}."] = None
            with suppress(WireError):
                for writer in topic.writers:
                    writer.end_round(is_last=True)
            self._site.delete(topic.topic)
        self._site.threads.each(self._begin_topic, tallies)

    def _note_findings(self, tallies: Sequence[Tally]) -> None:
        for tally in tallies:
            for violation in tally.note_findings(self.topics[tally], self.number, self._began_ms):
                self.on_cause(tally, violation)

    def _end_load(self) -> None:
        if self._is_loading:
            self._is_loading = False
            for tally, topic in self.topics.items():
                tally.note_load(topic)

    def _settle(self, deadline: float) -> None:
        timer, restarted = self._site.timer, self._disturber.restarted_at
        if restarted is not None:
            deadline = max(deadline, restarted + WAKING_SECONDS - timer.monotonic())

        def settle_one(tally: Tally) -> None:
            try:
                settle(self.topics[tally], deadline)
            except Inconclusive as trouble:
                self._abandon([tally], "inconclusive", str(trouble))

        self._site.threads.each(settle_one, list(self.topics))

    def _abandon(self, tallies: Sequence[Tally], verdict: Verdict, reason: str) -> None:
        for outcome in (tally.outcome for tally in tallies):
            if not outcome.reason:
                outcome.verdict, outcome.reason = verdict, reason

    def disturbances(self) -> Outcome | None:
        """A case of its own, which passes once an outage has landed. None without --control."""
        if not self._site.disturbable:
            return None
        title = "Brokers are disturbed under load"
        outcome = Outcome(Case(id="soak/disturbances", title=title, config={}, steps=()))
        if not self._disturber.landed.keys() - {MOVE}:
            why = " ".join(self._disturber.notes.values())
            outcome.verdict, outcome.reason = "inconclusive", f"no outage landed. {why}".strip()
        return outcome

    @property
    def notes(self) -> list[str]:
        return [*self._disturber.notes.values(), *self._doubts]

    def summary(self) -> Soak:
        tallies, live = self.tallies, self.topics.values() if self._is_loading else ()
        removed = sum((each.removed for each in (*tallies, *live)), Counter[str]())
        return Soak(
            seed=self._seed,
            seconds=round(self.seconds, 1),
            rounds=self.number,
            records=sum(t.records for t in tallies)
            + sum(w.written for t in live for w in t.writers),
            pages=sum(t.pages for t in tallies) + sum(r.pages for t in live for r in t.readers),
            removed={
                licence: count for licence, count in sorted(removed.items(), key=str) if licence
            },
            disturbances=dict(self._disturber.landed),
        )
