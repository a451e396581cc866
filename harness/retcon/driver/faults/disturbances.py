"""Does to one request what an `interrupt` asks for, and says in words what that was."""

from collections.abc import Sequence
from functools import partial

from retcon.driver.faults.attempt import Attempt, Observed
from retcon.driver.faults.disturbed_log import CutShort, DisturbedLog, is_failure
from retcon.driver.outcome import Fault
from retcon.errors import Refused, TargetDied
from retcon.faults.disk import PAGE, Disk
from retcon.faults.failures import FailingDisk
from retcon.faults.recording import Recording
from retcon.faults.supervised import Request
from retcon_props.steps import Disturbance, Point

REMOVES = ("unlink", "rename", "truncate")


class Disturber:
    def __init__(self, log: DisturbedLog, attempt: Attempt, by: Disturbance, step: int) -> None:
        self._log = log
        self._attempt = attempt
        self._by = by
        self._step = step

    def disturb(self, point: Point | None, request: Request) -> object:
        """Returns the reply, or raises CutShort. Without a point, it only observes the request."""
        if self._by in ("kill", "power"):
            return self._crash(point, request)
        return self._fail(point, request)

    def _crash(self, point: Point | None, request: Request) -> object:
        kill_at = None
        if point and self._attempt.plan.real:  # What a write leaves is known only after it.
            kill_at = point.call + (self._by == "power" or point.torn > 0)
        recording = self._log.answer(partial(self._log.log.record, request, kill_at))
        calls = self._note(recording)
        if not point:
            return recording.reply
        point = recording.nearest(point)
        if self._by == "power":
            loss = recording.losses(point.call)[point.loss - 1]
            left = Disk.holding(loss.image)
            what = f"power failed {_moment(point.call, calls)}; {loss.words}"
        else:
            left = recording.after_kill(point)
            what = _kill_in_words(point, calls, recording)
        self._add_fault(Fault(what, calls, point.call, left.image.listing(), step=self._step))
        raise CutShort(left, power=self._by == "power")

    def _fail(self, point: Point | None, request: Request) -> object:
        failing = self._log.log.fail_calls(request, self._by, point)
        calls, reply = self._note(failing), failing.reply
        if failing.failed:
            what = f"{_failure_in_words(failing, self._by, calls)}, and {_reaction(reply)}"
            files = self._log.log.look().image.listing()
            self._add_fault(Fault(what, calls, failing.failed, files, step=self._step))
            self._log.may_fail = True
            if is_failure(reply):
                later = failing.calls[failing.failed :]
                self._attempt.tidied_up = any(call.verb in REMOVES for call in later)
                raise CutShort(down=isinstance(reply, TargetDied))
        if isinstance(reply, Refused | TargetDied):
            raise reply
        return reply

    def _note(self, observed: Observed) -> tuple[str, ...]:
        """Returns its calls. An earlier play supplies those that a real kill has prevented."""
        attempt, calls = self._attempt, observed.calls
        if isinstance(observed, Recording):
            for known in attempt.plan.known[len(attempt.observed) :][:1]:
                calls += known.calls[len(calls) :] if attempt.plan.real else ()
        if not attempt.observed:
            attempt.calls = calls
        attempt.observed.append(observed)
        attempt.answers = list(self._log.answers)
        return tuple(map(str, calls))

    def _add_fault(self, fault: Fault) -> None:
        faults = self._attempt.faults
        if len(self._attempt.observed) > 1 and faults and faults[-1].step == fault.step:
            fault = fault._replace(what=f"{faults.pop().what}; and again in recovery, {fault.what}")
        faults.append(fault)


def _call(number: int, calls: Sequence[str]) -> str:
    return f"call {number} of {len(calls)}: {calls[number - 1]}"


def _moment(number: int, calls: Sequence[str]) -> str:
    if number <= len(calls):
        return f"before {_call(number, calls)}"
    return f"after {_call(len(calls), calls)}" if calls else "after making no file call"


def _kill_in_words(point: Point, calls: Sequence[str], recording: Recording) -> str:
    if not point.torn:
        return f"killed {_moment(point.call, calls)}"
    at_page_end = (recording.held[point.call - 1].offset + point.torn) % PAGE == 0
    return (
        f"killed in {_call(point.call, calls)}, after {point.torn} of "
        f"{recording.written(point.call)} bytes ({'where' if at_page_end else 'as if'} a page "
        f"{'ends' if at_page_end else 'ended there'})"
    )


def _failure_in_words(failing: FailingDisk, by: Disturbance, calls: Sequence[str]) -> str:
    call = _call(failing.failed, calls)
    if by == "error":
        return f"EIO from {call}"
    length = failing.held[failing.failed - 1].length
    return f"the disk filled at {call}" + f", after {failing.kept} of {length} bytes" * (
        failing.kept > 0
    )


def _reaction(reply: object) -> str:
    if isinstance(reply, TargetDied):
        return "the log exited"
    return f"the log {'refused' if isinstance(reply, Refused) else 'acknowledged'} the request"
