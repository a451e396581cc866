"""Finds out which histories a log can be given."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from retcon.driver.outcome import Outcome
from retcon.log import Log
from retcon.targets.cabi.log import LibraryLog
from retcon_props.settings import Config
from retcon_props.steps import Case, Check
from retcon_props.strategies import Scope
from retcon_props.strategies.scope import POLICY


class _TargetBroke(Exception):
    pass


def lend_codecs(*logs: Log) -> bool:
    """Has the reference compress as the other log does, if it can.

    Otherwise their batches would differ in size, and with that in when they roll and clean.
    """
    if not all("codecs" in log.capabilities for log in logs):
        return False
    borrowers = [log for log in logs if isinstance(log, LibraryLog)]
    for lender in (log for log in logs if log not in borrowers):
        for borrower in borrowers:
            borrower.codecs.compress = lender.compress
    return bool(borrowers)


def scope_for(
    logs: Sequence[Log], plays: Sequence[Callable[[Case], Outcome]], judgeable: bool
) -> Scope:
    """The capabilities that all the logs have, and the values that none calls `unsupported`."""
    shared = frozenset.intersection(*(frozenset(log.capabilities) for log in logs))
    if not judgeable and not lend_codecs(*logs):
        shared -= {"compression"}
    widest = Scope.of(shared, judgeable)

    def supported(config: Config) -> bool:
        verdicts = {play(Case(config=config, steps=(Check(),))).verdict for play in plays}
        if "error" in verdicts:
            raise _TargetBroke
        return "unsupported" not in verdicts

    def taken(name: str, bases: Sequence[Config]) -> tuple[str, ...]:
        values = widest.menu[name]
        good = [v for v in dict.fromkeys(values) if any(supported({**b, name: v}) for b in bases)]
        return tuple(value for value in values if value in good)

    menu = dict(widest.menu)
    try:
        menu[POLICY] = policies = taken(POLICY, [{}])
        # A log may honour a setting only under the policy that uses it.
        bases = [{POLICY: policy} for policy in dict.fromkeys(policies)][:2] or [{}]
        for name in widest.menu:
            if name != POLICY:
                menu[name] = taken(name, bases)
    except _TargetBroke:
        pass  # The histories will run into the same error, and it will be shrunk there.
    return replace(widest, menu={name: values for name, values in menu.items() if values})
