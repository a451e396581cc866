"""The capabilities without which a case cannot be played."""

from collections.abc import Sequence

from retcon_props import steps as s
from retcon_props.settings import capabilities_for

OPTIONAL = frozenset({"clock", "clean", "retain"})
"""A log without these is given real time instead."""


def needs(case: s.Case) -> set[str]:
    used = set(capabilities_for(case.config))
    for step in case.steps:
        used.update(step.capabilities())
        for inner in step.inner():
            used.update(inner.capabilities())
    return (used - OPTIONAL).union(case.requires)


def cuts_power(steps: Sequence[s.Step]) -> bool:
    return any(
        (isinstance(step, s.Recover) and step.power)
        or (isinstance(step, s.Interrupt) and step.by == "power")
        for step in (*steps, *s.unrolled(steps))
    )


def disturbed_step(case: s.Case) -> s.Interrupt | s.Overlap | None:
    """A case has at most one, so that its cost is linear."""
    return next((step for step in case.steps if isinstance(step, (s.Interrupt, s.Overlap))), None)
