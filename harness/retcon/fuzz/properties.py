"""The part of the public API with which users write Hypothesis properties of their own."""

from hypothesis.strategies import SearchStrategy

from retcon.casefile import dump
from retcon.driver import play as driver
from retcon.driver.outcome import Outcome
from retcon.fuzz.probing import scope_for
from retcon.log import Log
from retcon.targets import Target
from retcon_props import strategies
from retcon_props.steps import Case

__all__ = ["Case", "Outcome", "dump", "histories", "play", "start"]


def start(target: str = "ref") -> Log:
    """Start a log that is named as for `--target`. The caller closes it."""
    return Target(target).start()


def histories(log: Log | None = None) -> SearchStrategy[Case]:
    """A strategy for the histories that `retcon fuzz` would play on this log.

    It opens the log now, to find which settings it takes. With no log, every step and setting
    is used.
    """
    if log is None:
        return strategies.histories(strategies.Scope.of())
    return strategies.histories(scope_for([log], [lambda case: play(case, log)], judgeable=True))


def play(case: Case, log: Log) -> Outcome:
    """Play the case on the log, which is opened anew for it, and judge every guarantee.

    After the verdict `error`, the log is of no more use.
    """
    return driver.play(case, log)
