"""A history that is judged again gives what the run gave, with or without shortcuts."""

import msgspec
import pytest

from logs.examination import first_conviction, outcomes
from logs.faulty import FAULTY
from logs.plain import PlainLog
from retcon.casefile import find
from retcon_props import history as h
from retcon_props import steps as s
from retcon_props.judge.judge import Judge

SUITE = find([])


def said(recording, events):
    return [(each.cause, each.message) for each in Judge(recording.opened).follow(events)]


def in_full(event):
    is_snapshot = isinstance(event, h.Snapshot)
    return msgspec.structs.replace(event, extends=False) if is_snapshot else event


@pytest.mark.parametrize("name", sorted(FAULTY)[::8])
def test_the_history_alone_convicts_as_the_run_did(name):
    outcome = first_conviction(FAULTY[name], SUITE)
    recording = outcome.recording
    again = said(recording, recording.events)
    assert again == said(recording, map(in_full, recording.events))
    assert {cause for cause, _ in again} >= {
        each.cause for each in outcome.violations if each.guarantee != "expect"
    }


def test_the_snapshots_of_a_growing_log_share_its_records():
    steps = tuple(s.Append((s.Entry(b"%d" % n, b"v"),)) for n in range(100))
    (outcome,) = outcomes(PlainLog, [s.Case(steps=steps)])
    reads = [frame.snapshot.full.records for frame in outcome.frames]
    assert [len(records) - 1 for records in reads] == [*range(100)]
    assert reads[50].shared is reads[-1].shared
