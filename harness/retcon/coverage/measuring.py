"""Works out which pairs and triples a history covered, from what its log showed."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from retcon.coverage.compaction import Passes
from retcon.coverage.model import (
    DISTURBANCES,
    USES,
    Action,
    Covered,
    State,
    States,
    covering,
)
from retcon.coverage.retention import retention_actions, tier_actions
from retcon.coverage.settings import CLEANERS_LIMITS, UNSET, changed_settings
from retcon.coverage.states import LogStates
from retcon.driver.outcome import Frame, Outcome
from retcon_props import history as h
from retcon_props import steps as s
from retcon_props.settings import DEFAULTS, Config, Settings

WINDOW = 2
"""A disturbance is no longer counted after so many steps that may have mended what it did."""
_CHANGE_NOTHING = frozenset({s.Lookup, s.Probe, s.Retry, s.Check, s.Advance})
_BY_KIND = {
    s.Lookup: Action.LOOKUP,
    s.Probe: Action.PROBE,
    s.Retry: Action.RETRY,
    s.Fence: Action.FENCE,
    s.Recreate: Action.RECREATE,
    s.Configure: Action.CONFIGURE,
    s.Unset: Action.CONFIGURE,
    s.Recover: Action.CRASH,
    s.Interrupt: Action.CRASH,
}
_WHILE_ACTIVE = {
    Action.RESTART: Action.RESTART_WHILE_ACTIVE,
    Action.CRASH: Action.CRASH_WHILE_ACTIVE,
}
_MAY_MEND = frozenset(
    {Action.WRITE, Action.COMMIT, Action.ABORT, Action.TRIM, Action.COMPACTION}
    | {Action.RESTART, Action.CRASH, Action.CONFIGURE, Action.RECREATE}
)


class Measured(NamedTuple):
    covered: Covered
    states: Sequence[States]
    sizes: Sequence[Sequence[int]]
    """The states after each step, and the bytes of each segment then."""


def measure(outcome: Outcome) -> Measured:
    if not outcome.frames:
        return Measured(0, (), ())
    follower = _Follower(outcome.case.config, outcome.frames[0].snapshot)
    rows: dict[tuple[Action, ...], States] = defaultdict(int)
    recent: list[tuple[Action, States, int]] = []
    """Each disturbance in the window, the states that it met, and how long it stays there."""
    held, after_each = 0, []
    for frame in outcome.frames:
        actions = follower.follow(frame)
        before = held
        met = dict.fromkeys(actions, held)
        for action in actions & _WHILE_ACTIVE.keys():
            met[_WHILE_ACTIVE[action]] = active = held & follower.states.in_active_segment()
            met[action] &= ~active
        for action, states in met.items():
            rows[action,] |= states
            if action in USES:
                for first, disturbed, _ in recent:
                    rows[first, action] |= disturbed
        if type(frame.step) not in _CHANGE_NOTHING:
            held = follower.states.current(frame.snapshot)
            lasting, spent = held | ~before, not actions.isdisjoint(_MAY_MEND)
            recent = [(first, of & lasting, n - spent) for first, of, n in recent if n > spent]
            recent += [(first, of, WINDOW) for first, of in met.items() if first in DISTURBANCES]
        elif type(frame.step) is s.Advance:
            held |= follower.states.waited(held)
        after_each.append(held)
    layouts = (frame.snapshot.shape.segments or () for frame in outcome.frames)
    return Measured(covering(rows), after_each, [[each.bytes for each in one] for one in layouts])


class _Follower:
    def __init__(self, config: Config, first: h.Snapshot) -> None:
        self._config, self._settings = config, Settings.of(config)
        self._begin(first)

    def _begin(self, snapshot: h.Snapshot) -> None:
        start = snapshot.shape.start
        self.states = LogStates(start)
        self._passes = Passes(self.states)
        self._before = h.Snapshot(snapshot.at, h.Shape(start, start), h.Read(start, []))

    def follow(self, frame: Frame) -> set[Action]:
        """Take note of a step, and return what it did."""
        step, after = frame.step, frame.snapshot
        if type(step) is s.Recreate:
            self._begin(after)
        before, states, active = self._before, self.states, self.states.bases[-1]
        if after.shape.segments:
            states.bases = [segment.base for segment in after.shape.segments]
        actions = set(self._of_events(frame))
        if states.bases[-1] > active and type(step) is not s.Settle:
            actions.add(
                Action.WRITE_THAT_ROLLS if type(step) in (s.Append, s.EndTxn) else Action.ROLL
            )
        if step.error:
            actions.add(Action.REFUSAL)
        elif action := _BY_KIND.get(type(step)):
            actions.add(action)
        elif isinstance(step, (s.Clean, s.Retain, s.Copy, s.Settle)):
            actions.update(self._of_removal(step, before, after))
        elif type(step) is s.DeleteRecords:
            moved = after.shape.start > before.shape.start
            actions.add(Action.TRIM if moved else Action.TRIM_BELOW_START)
        if type(step) is s.Retry and states.is_at_expiry(step.producer, after.at.earliest):
            actions.add(Action.RETRY_AT_PRODUCERS_EXPIRY)
        states.acted(actions, after)
        self._before = after
        return actions

    def _of_removal(self, step: s.Step, before: h.Snapshot, after: h.Snapshot) -> Iterator[Action]:
        settings, bases = self._settings, self.states.bases
        lost: list[h.Stored] = []
        if after.full.records[: len(before.full.records)] != before.full.records:
            left = set(map(h.OFFSET, after.full.records))
            lost = [record for record in before.full.records if record.offset not in left]
        start = after.shape.start if settings.deletes else before.shape.start
        if settings.deletes and isinstance(step, s.Retain | s.Settle):
            expired = [self.states.dated(record) for record in lost if record.offset < start]
            yield from retention_actions(step, settings, bases, expired, after)
        if settings.compacts and isinstance(step, s.Clean | s.Settle):
            compacted = [record for record in lost if record.offset >= start]
            yield from self._passes.actions(step, settings, compacted, after)
            old, new = (_filled_segments(each.shape, start) for each in (before, after))
            # Where segments are hidden, a pass over several is taken to have merged them.
            if new < old or (compacted and not old and len(bases) > 2):
                yield Action.MERGE
        yield from tier_actions(step, settings, bases, before, after)

    def _of_events(self, frame: Frame) -> Iterator[Action]:
        states, shape = self.states, frame.snapshot.shape
        end = self._before.shape.end
        for event in frame.events:
            if type(event) is h.Snapshot:
                continue
            if type(event) is h.Appended and not event.filler:
                states.appended(event, self._settings.log_append_time)
                end = event.records[-1].offset + 1
                yield Action.WRITE
            elif type(event) is h.Ended:
                states.ended(event, shape.end)
                yield Action.COMMIT if event.commit else Action.ABORT
            elif isinstance(event, h.Restarted):
                yield Action.CRASH if type(event) is h.Crashed else Action.RESTART
            elif type(event) is h.Rolled and not shape.segments and end > states.bases[-1]:
                states.bases.append(end)
            elif type(event) is h.Skipped:
                states.hold(State.OFFSETS_SKIPPED)
        for step in frame.step.inner() or (frame.step,):
            if type(step) is s.Configure and not step.error:
                self._configure(step.config)
            elif type(step) is s.Unset and not step.error:
                self._configure({name: DEFAULTS[name] for name in step.names})
                for name in UNSET.keys() & step.names:
                    states.hold(UNSET[name])
            elif type(step) in (s.Clean, s.Settle) and self._settings.compacts:
                states.passed()

    def _configure(self, changes: Config) -> None:
        old = self._config
        self._config = {**self._config, **changes}
        self._settings = Settings.of(self._config)
        for state in changed_settings(old, changes, self.states):
            self.states.hold(state)
        if not changes.keys().isdisjoint(CLEANERS_LIMITS):
            self._passes.limits_from = self._before.shape.end


def _filled_segments(shape: h.Shape, start: int) -> int:
    return sum(start <= segment.base < shape.end for segment in shape.segments or ())
