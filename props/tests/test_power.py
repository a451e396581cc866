"""What a loss of power may take, and what it may not."""

import pytest
from histories import History

from retcon_props import history as h


def flush(history):
    history.add(h.Flushed(history.at))
    return history


def rules_after_power_loss(history, *kept, start=0, end=None, aborted=()):
    history.end = history.end if end is None else end
    history.add(h.Crashed(history.at))
    history.add(h.PowerLost(history.at, h.Shape(start, history.end), kept, aborted))
    history.shows(*kept, start=start)
    return {violation.cause.rule for violation in history.violations if not violation.follows}


@pytest.mark.parametrize(("kept", "end"), [((0, 1, 2), 3), ((0,), 1), ((0, 2), 3)])
def test_unflushed_appends_may_be_lost_and_their_offsets_used_again(kept, end):
    history = flush(History("delete").append("a=1")).append("b=1", "c=1")
    history.shows(0, 1, 2)
    assert rules_after_power_loss(history, *kept, end=end) == set()
    assert history.append("d=1").shows(*kept, end) == set()


def test_a_flushed_append_may_not():
    history = flush(History("delete").append("a=1", "b=1"))
    history.shows(0, 1)
    assert rules_after_power_loss(history, 0, end=1) == {"end-moved-back"}


def test_a_flush_does_not_cover_an_append_that_was_never_acknowledged():
    history = History("delete").append("a=1")
    history.add(h.Unacknowledged(history.at, [h.Record(b"b", b"1", history.now)]))
    history.shows(0, h.Stored(1, b"b", b"1", history.now), end=2)
    assert rules_after_power_loss(flush(history), 0, end=1) == set()


@pytest.mark.parametrize(
    ("kept", "rules"), [((1,), set()), ((0, 1), set()), ((0,), set()), ((), {"superseded-by-lost"})]
)
def test_a_flushed_record_gives_way_only_to_one_that_survived(kept, rules):
    history = flush(History().append("a=1")).append("a=2").roll()
    assert history.shows(1) == set()
    assert rules_after_power_loss(history, *kept) == rules


def test_a_flushed_record_does_not_give_way_to_a_commit_that_is_lost():
    history = flush(History().append("a=1").append("a=2", txn="t").roll()).end_txn("t", True)
    assert history.shows(1) == set()
    assert rules_after_power_loss(history, 1, end=2, aborted=[1]) == {"superseded-by-lost"}


@pytest.mark.parametrize(("kept", "fails"), [((0, 1), False), ((1,), False), ((0,), True)])
def test_a_removal_may_be_undone_unless_a_deleted_key_comes_back(kept, fails):
    history = flush(History(delete_retention_ms=10).append("a=1", "a=null").roll())
    assert history.shows(1) == history.advance(11).shows() == set()
    assert bool(rules_after_power_loss(history, *kept)) == fails


@pytest.mark.parametrize(("start", "rules"), [(2, set()), (1, set()), (0, {"trim-undone"})])
def test_only_an_unflushed_delete_records_may_be_undone(start, rules):
    history = flush(History("delete").append("a=1", "b=1", "c=1").trim(1)).trim(2)
    history.shows(2, start=2)
    assert rules_after_power_loss(history, *range(start, 3), start=start) == rules
