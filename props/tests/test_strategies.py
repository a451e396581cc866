"""The generators reach what they should, stay within their scope, and shrink."""

from itertools import islice

import pytest
from hypothesis import Phase, find, settings

from retcon_props import steps as s
from retcon_props.settings import SETTINGS
from retcon_props.steps import (
    Advance,
    Append,
    Case,
    Clean,
    Configure,
    DeleteRecords,
    EndTxn,
    Entry,
    Restart,
    Retain,
    Roll,
    Settle,
)
from retcon_props.strategies import Scope, histories, sample
from retcon_props.strategies.draft import mended
from retcon_props.strategies.shrinking import shrink
from retcon_props.strategies.sizes import batch_bytes, padded

JUDGEABLE, FULL = Scope.of(), Scope.of(judgeable=False)
COMPACT = {"cleanup.policy": "compact"}
A, KEYLESS = Entry(b"a", b"A"), Entry(None, b"A")


def some(scope, count=250, seed=1):
    return list(islice(sample(scope, seed), count))


def steps_of(cases):
    return [step for case in cases for step in case.steps]


def entries_of(cases):
    return [e for step in steps_of(cases) if isinstance(step, Append) for e in step.entries]


@pytest.fixture(scope="module")
def full():
    return some(FULL, 500)


@pytest.fixture(scope="module")
def judgeable():
    return some(JUDGEABLE)


def test_a_seed_gives_the_same_histories_and_another_seed_others(judgeable):
    assert some(JUDGEABLE) == judgeable
    assert not any(case in judgeable for case in some(JUDGEABLE, 20, seed=2))


def test_the_full_scope_reaches_every_setting_but_jitter_and_every_step_but_settle(full):
    changes = [step for step in steps_of(full) if isinstance(step, Configure)]
    named = {name for each in (*full, *changes) for name in each.config}
    assert named == set(SETTINGS) - {"segment.jitter.ms"}
    kinds = {Append, EndTxn, Roll, Advance, Clean, Retain, Configure, DeleteRecords, Restart}
    kinds |= {s.Retry, s.Fence, s.Lookup, s.Unset, s.Skip, s.Recreate, s.Probe, s.Copy}
    assert {type(step) for step in steps_of(full)} == kinds


def test_records_come_null_empty_binary_long_backdated_future_and_unstamped(full):
    entries = entries_of(full)
    for field in ([e.key for e in entries], [e.value for e in entries]):
        assert {None, b""} <= set(field)
        assert any(data and not data.isascii() for data in field)
        assert any(data and len(data) > 1000 for data in field)
    assert min(e.at for e in entries) < -(2**32) and max(e.at for e in entries) > 2**32
    assert {-1, 0} <= {e.timestamp for e in entries}


def test_waits_fall_on_each_side_of_a_limit(full):
    waits = {step.ms for step in steps_of(full) if isinstance(step, Advance)}
    for limit in (1000, 86_400_000, 604_800_000):
        assert {limit - 1, limit, limit + 1} <= waits


def test_judgeable_histories_settle_and_expect_only_keyless_refusals(judgeable):
    assert all({Settle} <= set(map(type, case.steps)) for case in judgeable)
    unforced = sum(Settle(force=False) in case.steps for case in judgeable)
    assert 0.3 < unforced / len(judgeable) < 0.7
    refused = [step for step in steps_of(judgeable) if step.error not in (None, "fenced")]
    assert refused
    assert all(None in [entry.key for entry in step.entries] for step in refused)


def test_a_log_without_capabilities_gets_short_histories_that_need_none():
    cases = some(Scope.of(frozenset()))
    assert {type(step) for step in steps_of(cases)} <= {
        Append,
        Advance,
        Clean,
        Retain,
        Settle,
        s.Probe,
    }
    assert all(entry == Entry(entry.key, entry.value) for entry in entries_of(cases))
    assert not any(step.txn for step in steps_of(cases) if isinstance(step, Append))
    assert max(sum(isinstance(step, Advance) for step in case.steps) for case in cases) == 2


def test_only_settings_on_the_menu_are_used():
    scope = Scope(JUDGEABLE.capabilities, {"cleanup.policy": ("compact",)}, judgeable=True)
    cases = some(scope)
    changes = [step.config for step in steps_of(cases) if isinstance(step, Configure)]
    assert changes
    assert all(config == COMPACT for config in [case.config for case in cases] + changes)


@pytest.mark.parametrize(
    ("config", "step"),
    [
        ({}, EndTxn("never-begun", commit=True)),
        ({}, DeleteRecords(2)),
        (COMPACT, DeleteRecords(1)),
        ({"segment.bytes": "140"}, Append((Entry(b"a", bytes(100)),))),
        ({}, Append((Entry(b"a", b"A", at=3_600_001),))),
        ({"max.compaction.lag.ms": "5"}, Configure({"min.compaction.lag.ms": "6"})),
    ],
)
def test_mending_drops_a_step_on_which_lawful_logs_may_disagree(config, step):
    case = Case(config=config, steps=(Append((A,)), step))
    assert mended(case, JUDGEABLE).steps == (Append((A,)),)


def test_mending_expects_a_keyless_record_to_be_refused_only_under_compaction():
    refused = mended(Case(config=COMPACT, steps=(Append((A, KEYLESS, A)),)), JUDGEABLE)
    assert [step.error for step in refused.steps] == [None, "invalid-record", None]
    assert not any(step.error for step in mended(Case(steps=refused.steps), JUDGEABLE).steps)


def test_padding_gives_a_batch_of_the_size_asked_for():
    assert batch_bytes([A], [0]) == 70
    for size in (70, 71, 139, 140, 141, 1024):
        assert batch_bytes([padded(A, size)], [0]) == size


def deletes_then_restarts(case):
    deleted = False
    for step in case.steps:
        if isinstance(step, Restart) and deleted:
            return True
        deleted |= isinstance(step, Append) and any(e.value is None for e in step.entries)
    return False


def test_shrinking_leaves_only_what_the_failure_needs(judgeable):
    longest = max(filter(deletes_then_restarts, judgeable), key=lambda case: len(case.steps))
    shrunk = shrink(longest, JUDGEABLE, deletes_then_restarts, lambda: True)
    assert shrunk == Case(steps=(Append((Entry(b"a", None),)), Restart()))


def test_shrinking_stops_when_told_to(judgeable):
    assert shrink(judgeable[0], JUDGEABLE, pytest.fail, lambda: False) == judgeable[0]


def test_hypothesis_itself_shrinks_a_history_by_dropping_moves():
    def found(*phases):
        seeded = settings(derandomize=True, database=None, phases=phases)
        return find(histories(JUDGEABLE), lambda case: Restart() in case.steps, settings=seeded)

    first, shrunk = found(Phase.generate), found(Phase.generate, Phase.shrink)
    assert len(shrunk.steps) < len(first.steps)
