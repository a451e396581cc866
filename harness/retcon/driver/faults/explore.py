"""Plays such a case again and again, confirms what fails, and makes one outcome of that."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from typing import cast

from retcon.driver.faults.attempt import Attempt, Plan
from retcon.driver.faults.disturbed_log import DisturbedLog
from retcon.driver.faults.findings import Findings
from retcon.driver.faults.overlap_player import OverlapPlayer
from retcon.driver.faults.plans import attempts
from retcon.driver.faults.player import FaultPlayer
from retcon.driver.needs import cuts_power, disturbed_step, needs
from retcon.driver.options import Options
from retcon.driver.outcome import Outcome
from retcon.driver.player import MakePlayer
from retcon.errors import Refused, TargetError
from retcon.faults.supervised import Supervised
from retcon.log import Log
from retcon_props import steps as s
from retcon_props.conditions import conditions_of

Play = Callable[[s.Case, Log, Options, MakePlayer], Outcome]
UNSEEN_SYNCS = (
    "the log has set up io_uring or Linux AIO, whose syncs retcon cannot see, so it cannot tell "
    "what a loss of power would leave"
)


def explore(case: s.Case, log: Log, options: Options, play: Play) -> Outcome:
    """Plays the case undisturbed, and then with each disturbance that its steps allow."""
    try:
        with ExitStack() as after:
            supervised = _supervised(case, log)
            after.callback(supervised.follow_syncs, False)  # That would slow other cases down.
            return _Exploration(case, supervised, options, play).run()
    except Refused as refusal:
        return Outcome(case, "unsupported", refusal.message)
    except TargetError as error:
        return Outcome(case, "error", f"under the supervisor, {error}", error.stderr)


def _supervised(case: s.Case, log: Log) -> Supervised:
    needed, step = needs(case), disturbed_step(case)
    if step:  # Work that a log does in the background is no request to kill or hold.
        needed.update(step.inner()[0].capabilities())
        needed.update(["retain"] if isinstance(step.inner()[0], s.Copy) else [])
    if lacking := needed - set(log.capabilities):
        raise Refused("unsupported", f"needs {', '.join(sorted(lacking))}")
    # A named producer would have to find out what became of its batches, to number the next.
    in_doubt = s.unrolled([step] if step else [])
    if cuts_power(case.steps) or getattr(step, "by", "kill") != "kill":
        in_doubt = s.unrolled(case.steps)
    if any(getattr(each, "producer", None) for each in in_doubt):
        raise Refused("unsupported", "a named producer's append cannot be interrupted or lost")
    if not isinstance(log, Supervised):
        raise Refused("unsupported", "needs a log in a process of its own")
    log.supervise()
    return log


class _Exploration:
    def __init__(self, case: s.Case, log: Supervised, options: Options, play: Play) -> None:
        self._case = case
        self._step = disturbed_step(case)
        self._log = log
        self._options = options
        self._play_once = play
        self._uses_unseen_calls = False

    def run(self) -> Outcome:
        nothing = Findings(Outcome(self._case), Attempt(Plan()), self._options)
        survey, plain = self._confirmed(Attempt(Plan()), nothing)
        if plain.verdict not in ("pass", "differs", "fail"):
            return plain
        findings = Findings(plain, survey, self._options)
        raced = []  # These may not repeat, so they speak only for causes that no other play shows.
        for planned in attempts(self._step, survey):
            attempt, outcome = self._confirmed(planned, findings)
            if attempt.raced and outcome.verdict == "fail":
                raced.append((attempt, outcome))
            elif not findings.add(attempt, outcome):
                break
        for attempt, outcome in raced:
            findings.add(attempt, outcome)
        outcome = findings.outcome()
        if self._uses_unseen_calls and any("power-loss" in v.cause.id for v in outcome.violations):
            raise Refused("unsupported", UNSEEN_SYNCS)
        return outcome

    def _confirmed(self, attempt: Attempt, findings: Findings) -> tuple[Attempt, Outcome]:
        """What goes wrong after the recovery of a copy counts only if a real crash shows it too."""
        attempt.plan.real = self._log.needs_real_kills
        outcome = self._play(attempt)
        if not self._options.confirms_crashes:
            return attempt, outcome
        news = findings.news(attempt, outcome)
        step = news.step if news else len(outcome.frames) + 1
        if not (news or outcome.verdict == "error") or not 0 < attempt.first_copy <= step:
            return attempt, outcome
        accepts = self._options.accepts
        if news and accepts and accepts(news.cause.id, conditions_of(self._case, step)):
            return attempt, outcome
        real = Attempt(replace(attempt.plan, real=True, until=step))
        if not attempt.plan.pinned and not attempt.plan.idle_loss:
            real.plan.until = 0  # The undisturbed play is the basis of all others.
        truth = self._play(real)
        confirmed = findings.news(real, truth)
        agrees = (confirmed and confirmed.cause, truth.verdict == "error") == (
            news and news.cause,
            outcome.verdict == "error",
        )
        # A log with threads of its own may simply have been caught at another call.
        if not agrees and _disturbances(real)[:1] == _disturbances(attempt)[:1]:
            self._log.needs_real_kills = True
        return real, truth

    def _play(self, attempt: Attempt) -> Outcome:
        log, plan = self._log, attempt.plan
        # Otherwise time passes, or the driver's requests depend on it, and each play begins anew.
        if plan.real or not {"clock", "clean", "retain"} <= set(log.capabilities):
            plan.replay = ()
        is_overlap = isinstance(self._step, s.Overlap)
        # The undisturbed play is followed in any case, to see that the log's calls are visible.
        log.follow_syncs(cuts_power(self._case.steps) or not (plan.pinned or is_overlap))
        player = partial(OverlapPlayer if is_overlap else FaultPlayer, attempt=attempt)
        disturbed = cast(Log, DisturbedLog(log, plan.replay))
        outcome = self._play_once(self._case, disturbed, self._options, player)
        if not (plan.pinned or plan.idle_loss) and cuts_power(self._case.steps):
            self._uses_unseen_calls |= log.may_sync_unseen()
        return outcome


def _disturbances(attempt: Attempt) -> list[object]:
    return [(fault.calls[: fault.call], fault.step) for fault in attempt.faults]
