"""Plays one case on one log and comes to a verdict."""

from collections.abc import Hashable
from dataclasses import replace
from typing import TYPE_CHECKING

from retcon.driver import refusals
from retcon.driver.clocks.clock import Clock, SettableClock
from retcon.driver.needs import needs
from retcon.driver.options import Options
from retcon.driver.outcome import CaseEnded, Outcome
from retcon.driver.player import MakePlayer, Player
from retcon.driver.session import Session
from retcon.driver.settle.feeder import can_be_filled, overflow_settings
from retcon.errors import Inconclusive, Refused, TargetError, TooSlow
from retcon.log import NO_SEGMENTS, Log
from retcon_props import steps as s
from retcon_props.causes import Cause, Violation

if TYPE_CHECKING:
    from retcon.driver.clocks.real import RealClock

SLOWNESSES = (1, 2, 4, 8, 16)


def play(case: s.Case, log: Log, options: Options | None = None) -> Outcome:
    """After the verdict `error`, the log is of no more use."""
    options = options or Options()
    began = options.timer.monotonic()
    if "folder" in log.capabilities and "folder" in needs(case):
        from retcon.driver.faults.explore import explore

        outcome = explore(case, log, options, _play_once)
    elif "replicas" in log.capabilities and "replicas" in needs(case):
        from retcon.driver.replicas import ReplicaPlayer

        outcome = _play_once(case, log, options, ReplicaPlayer)
    else:
        outcome = _play_once(case, log, options, Player)
    outcome.seconds = options.timer.monotonic() - began
    return outcome


def _play_once(case: s.Case, log: Log, options: Options, player: MakePlayer) -> Outcome:
    convicting = None
    for slowness in SLOWNESSES:
        outcome = Outcome(case)
        in_time = _attempt(outcome, log, options, slowness, player)
        if _has_unwaived_violation(outcome, options):
            convicting = outcome
        if in_time:
            break
    if outcome.verdict != "error":
        outcome = convicting or outcome  # what a hurried attempt saw is true all the same
        if convicting or (outcome.violations and outcome.verdict != "inconclusive"):
            outcome.verdict, outcome.reason = "fail", ""
        elif outcome.differences and outcome.verdict == "pass":
            outcome.verdict = "differs"
    return outcome


def _attempt(
    outcome: Outcome, log: Log, options: Options, slowness: int, player: MakePlayer
) -> bool:
    """False if real time ran ahead of the case."""
    try:
        _require_capabilities(outcome.case, log)
        with log.reserved(outcome.case, _pace(outcome.case, log, options, slowness)):
            player(outcome, _open(outcome.case, log, options, slowness), options).run()
    except TooSlow as error:
        outcome.verdict = "inconclusive"
        outcome.reason = f"too slow for the case's limits, even at 1/{slowness} speed: {error}"
        outcome.reason += ". Try fewer --jobs, or make the log clean more often."
        return False
    except CaseEnded as ended:
        _note_violation(outcome, ended.violation)
    except Inconclusive as error:
        outcome.verdict, outcome.reason = "inconclusive", str(error)
    except Refused as refusal:
        _note_refusal(outcome, refusal)
    except TargetError as error:
        outcome.verdict, outcome.reason, outcome.stderr = "error", str(error), error.stderr
        if log.prompt_workers:  # Only a broker's workers serve the other cases too.
            for pace in options.paces.values():
                pace.broken_by = outcome.case.id
    return True


def _has_unwaived_violation(outcome: Outcome, options: Options) -> bool:
    """Whether it shows more than a declared difference, and the `expect`s that may follow."""
    broken = {
        violation.guarantee
        for violation in outcome.violations
        if violation.cause.id not in options.by_design
    }
    if broken & options.not_offered:
        broken -= {*options.not_offered, "expect"}
    return bool(broken)


def lacking(case: s.Case, log: Log) -> list[str]:
    """The capabilities that the case needs and the log does not have."""
    return sorted(needs(case) - {*log.capabilities, *(["roll"] if can_be_filled(log) else [])})


def _require_capabilities(case: s.Case, log: Log) -> None:
    if names := lacking(case, log):
        causes = dict.fromkeys(f" ({log.lacks[name]})" for name in names if name in log.lacks)
        raise Refused("unsupported", f"needs {', '.join(names)}{''.join(causes)}")
    if not log.has_segments and case.guarantees[:1] == ("active-untouched",):
        raise Refused("unsupported", NO_SEGMENTS)


def _pace(case: s.Case, log: Log, options: Options, slowness: int) -> Hashable:
    if not log.outage_ms or not s.has_outages(case):
        return None
    return _real_clock(case, log, options, slowness).pace


def _real_clock(case: s.Case, log: Log, options: Options, slowness: int) -> "RealClock":
    from retcon.driver.clocks.real import RealClock  # Most runs never need it.

    return RealClock(case, slowness, options.timer, log.outage_ms, round(1000 * log.costs.roll))


def _open(case: s.Case, log: Log, options: Options, slowness: int) -> Session:
    def session(case: s.Case) -> Session:
        clock: Clock = SettableClock(log)
        if "clock" not in log.capabilities:
            clock = _real_clock(case, log, options, slowness)
        return Session(case, log, clock, options.inspect, options.timer)

    if "roll" not in log.capabilities and (extra := overflow_settings(case, log)):
        try:
            return session(replace(case, config={**case.config, **extra}))
        except Refused:
            pass  # the setting is not the case's, so neither is its refusal
    try:
        return session(case)
    except Refused as refusal:
        if refusals.is_unsupported(refusal, case.config):
            raise Refused("unsupported", refusal.message) from None
        message = f"the case's settings are valid, but the log answered {refusal}"
        raise _NotOpened(refusal.code, message) from None


class _NotOpened(Refused):
    pass


def _note_refusal(outcome: Outcome, refusal: Refused) -> None:
    """One that ends the case: of the opening, or of a call that the harness made for itself."""
    if refusal.code == "unsupported":
        outcome.verdict, outcome.reason = "unsupported", refusal.message or "the log gave no reason"
    elif isinstance(refusal, _NotOpened):
        cause = Cause.of("open-refused", code=refusal.code)
        outcome.violations.append(Violation.of(cause, refusal.message)._replace(line=1))
    else:
        message = f"a call to read or settle the log should succeed, but it answered {refusal}"
        _note_violation(outcome, Violation.of(Cause.of("call-refused", code=refusal.code), message))


def _note_violation(outcome: Outcome, violation: Violation) -> None:
    """One that ends the case, at the step that was being played."""
    step = outcome.case.steps[len(outcome.frames)]
    outcome.violations.append(violation._replace(step=len(outcome.frames) + 1, line=step.line))
