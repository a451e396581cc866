"""Decides once, before any case, whether the cleaner and retention can be seen to work."""

from collections.abc import Mapping

from retcon.targets.kafka.survey.probes import LEAST_FILLED_BYTES, Filling, Way, probe_for
from retcon.targets.kafka.survey.topics import SurveyTopics
from retcon.targets.kafka.traits import CLEANER, PERIOD_SETTINGS, RETENTION, Traits
from retcon.targets.kafka.wire.client import Client
from retcon.timing import REAL_TIME

PROMPT_SECONDS = 3.0
FEED_SECONDS = 0.5
FIRST_CHECK, FIRST_CHECK_SECONDS = "log.initial.task.delay.ms", 30.0
"""Kafka's first retention check comes so long after its start, by default and before 3.8."""
WORK = {CLEANER: "compaction", RETENTION: "retention"}
"""By worker, the name under which --without takes it."""


def patience_for_workers(topics: SurveyTopics, deadline: float) -> dict[str, float]:
    """Seconds to wait for each worker, but for those that are known not to come."""
    traits = topics.traits
    for worker, work in WORK.items():
        if work in traits.without:
            _skip(traits, worker, "--without leaves it out")
    if CLEANER not in traits.unseen_workers:
        if "cleanup.policy" in traits.unknown:
            _skip(traits, CLEANER, "the broker has no cleanup.policy")
        elif not topics.create_if_accepted({"cleanup.policy": "compact"}):
            _skip(traits, CLEANER, "the broker refuses cleanup.policy=compact")
    return {w: _patience(traits, w, deadline) for w in WORK if w not in traits.unseen_workers}


def _patience(traits: Traits, worker: str, deadline: float) -> float:
    deadline = max(deadline, PROMPT_SECONDS)
    if _slow_settings(traits, worker, deadline):
        return PROMPT_SECONDS
    if worker == RETENTION and worker in traits.period_settings:
        delay = _seconds(traits, FIRST_CHECK)
        return deadline + (FIRST_CHECK_SECONDS if delay is None else delay)
    return deadline if worker in traits.period_settings else max(deadline / 2, PROMPT_SECONDS)


def _slow_settings(traits: Traits, worker: str, seconds: float) -> list[str]:
    """The broker's own settings by which the worker may stay away for longer than that."""
    limits = {PERIOD_SETTINGS[worker]: seconds}
    if worker == RETENTION:
        limits[FIRST_CHECK] = FIRST_CHECK_SECONDS
    return [name for name, limit in limits.items() if (_seconds(traits, name) or 0) > limit]


def _seconds(traits: Traits, name: str) -> float | None:
    value = traits.broker_settings.get(name, "")
    return int(value) / 1000 if value.isdecimal() else None


def try_workers(topics: SurveyTopics, way: Way, patience: Mapping[str, float]) -> None:
    """A worker is prompt after two quick passes, since one may be luck."""
    traits = topics.traits
    patience = {w: seconds for w, seconds in patience.items() if w not in traits.unseen_workers}
    first = _time_a_pass(topics, way, patience)
    quick = {worker: PROMPT_SECONDS for worker, took in first.items() if took <= PROMPT_SECONDS}
    second = _time_a_pass(topics, way, quick)
    traits.prompt_workers = set(second)
    traits.pass_seconds = max((first | second).values(), default=0.0)
    for worker in patience:
        if worker not in first:
            note_unseen(traits, worker, patience[worker])
        elif worker not in second:
            traits.notes.append(
                f"Its {WORK[worker]} took over {PROMPT_SECONDS:g} s to come, so cases may be slow "
                f"or inconclusive. {_advice(traits, worker)}."
            )


def sees_pass(client: Client, traits: Traits, worker: str) -> bool:
    """During the run: whether the worker still comes promptly to a new topic."""
    way = traits.rolling or Filling(max(traits.least_segment_bytes, LEAST_FILLED_BYTES))
    with SurveyTopics(client, traits) as topics:
        return bool(_time_a_pass(topics, way, {worker: PROMPT_SECONDS}))


def _time_a_pass(topics: SurveyTopics, way: Way, patience: Mapping[str, float]) -> dict[str, float]:
    """By worker, the seconds until it removed a closed segment's first record, if it did."""
    limits = {"retention.ms": "1"}
    if topics.traits.has_segments and "retention.bytes" not in topics.traits.unknown:
        limits["retention.bytes"] = "1"  # A broker that obeys only one limit has retention too.
    probes = {worker: probe_for(topics, worker, way, limits) for worker in patience}
    waiting = {w: probe for w, probe in probes.items() if probe and probe.close_segment(way)}
    took: dict[str, float] = {}
    began = fed = REAL_TIME.monotonic()
    while waiting:
        waited = REAL_TIME.monotonic() - began
        took |= {worker: waited for worker, probe in waiting.items() if probe.first_offset()}
        waiting = {w: p for w, p in waiting.items() if w not in took and waited <= patience[w]}
        if REAL_TIME.monotonic() - fed > FEED_SECONDS:  # Some wait for a number of objects.
            for probe in waiting.values():
                probe.write()
            fed = REAL_TIME.monotonic()
        REAL_TIME.sleep(min(0.01 + waited / 20, FEED_SECONDS))
    return took


def note_unseen(traits: Traits, worker: str, seconds: float) -> None:
    work = WORK[worker]
    traits.unseen_workers[worker] = f"{work} is needed, and the broker was not seen to do any"
    traits.notes.append(
        f"NO {work.upper()} WAS SEEN within {seconds:.3g} s, so nothing waits for it. Cases that "
        f"need it are played, and are unsupported unless they show a fault. "
        f"{_advice(traits, worker)}, or raise --deadline; or, if the broker has no {work}, pass "
        f"--without {work}."
    )


def _skip(traits: Traits, worker: str, cause: str) -> None:
    traits.unseen_workers[worker] = f"{WORK[worker]} is needed, and {cause}"
    traits.notes.append(f"Skipping cases that need {WORK[worker]}: {cause}.")


def _advice(traits: Traits, worker: str) -> str:
    if names := _slow_settings(traits, worker, 1):
        return f"Shorten its {' and '.join(names)}"
    return "Make it run every second or sooner"
