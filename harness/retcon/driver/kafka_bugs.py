"""Tells Kafka's known bugs from a log's own, by playing a failing case on `ref:kafka` too.

Those bugs show under many causes, some as common as "a superseded record stays". To list the causes
would hide a fork's own bugs, so `--baseline @kafka` accepts one only where Kafka's bugs explain it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from retcon.driver.outcome import Outcome
from retcon.driver.play import play
from retcon.log import Log
from retcon_props import steps as s


def rules_broken_by(model: Log, failure: Outcome) -> frozenset[str]:
    """The rules that the model breaks in the same case, played with one replica and undisturbed."""
    case = failure.case
    outcome = play(replace(case, steps=tuple(_undisturbed(case.steps))), model)
    rules = {violation.cause.rule for violation in outcome.violations}
    if any(v.cause.id.startswith("expect/step-refused/at-restart") for v in outcome.violations):
        rules.add("call-refused")  # The model carries on, but Kafka has no log left to read.
    if _may_have_met_an_empty_batch(failure):
        rules.add("lookup-finds-nothing")
    return frozenset(rules)


def _may_have_met_an_empty_batch(failure: Outcome) -> bool:
    """A lookup misses at a producer's emptied batch. The model cannot tell when a cleaner that
    runs in the background left one, nor which records shared its segment."""
    if not (failure.recording and failure.recording.opened.background):
        return False
    appends = (step for step in s.unrolled(failure.case.steps) if isinstance(step, s.Append))
    return any(step.producer or step.txn for step in appends) and any(
        violation.cause.id == "lookup-consistent/lookup-finds-nothing/at-clean"
        for violation in failure.violations
    )


def _undisturbed(steps: Sequence[s.Step]) -> Iterator[s.Step]:
    for step in steps:
        if isinstance(step, (s.Interrupt, s.Overlap, s.Repeat)):
            yield from _undisturbed(step.inner())
        if isinstance(step, (s.Interrupt, s.Recover)):
            yield s.Restart(crash=True)
        elif not isinstance(step, (s.Overlap, s.Repeat, s.Fetch, s.Flush, s.ReplicaStep)):
            yield step
