"""A guarantee counts as tested only if the right worker was seen to do its work."""

import pytest
from histories import NOW, History

from retcon_props import history as h

CLEANERS = {"superseded-removed", "tombstone-expires", "latest-survives", "active-untouched"}


def settled(history, *offsets, start=0):
    history.add(h.Retained(history.at), h.Cleaned(history.at))
    assert not history.settles_to(*offsets, start=start)
    return history.judge.exercised


@pytest.mark.parametrize(("start", "tested"), [(0, True), (1, False)])
def test_a_superseded_record_that_went_with_the_start_may_be_retentions_doing(start, tested):
    history = History(background=True).append("a=1", "a=2")
    exercised = settled(history, 1, start=start)
    assert (exercised >= {"superseded-removed", "latest-survives"}) is tested
    assert exercised.isdisjoint(CLEANERS) is not tested


@pytest.mark.parametrize(("start", "tested"), [(0, True), (1, False)])
def test_so_may_a_tombstone(start, tested):
    history = History(background=True, delete_retention_ms=0).append("a=null", "b=1").advance(1)
    assert ("tombstone-expires" in settled(history, 1, start=start)) is tested


def test_a_cleaner_that_was_asked_is_credited_even_if_the_start_follows_it():
    history = History().append("a=1", "a=2").roll()
    history.add(h.Retained(history.at, start=0), h.Cleaned(history.at))
    assert not history.settles_to(1, start=1)
    assert "superseded-removed" in history.judge.exercised


@pytest.mark.parametrize(
    ("policy", "limits", "trim", "tested"),
    [
        ("delete", {"retention_ms": 10}, 0, {"expired-removed", "retention-respected"}),
        ("delete", {"retention_bytes": 10}, 0, {"size-bounded", "retention-respected"}),
        ("delete", {"retention_ms": 10, "retention_bytes": 10}, 0, {"retention-respected"}),
        ("delete", {}, 1, set()),
        ("compact,delete", {"retention_ms": 10}, 0, set()),
    ],
)
def test_a_limit_is_credited_only_if_nothing_else_explains_the_removal(
    policy, limits, trim, tested
):
    history = History(policy, background=True, **limits).append("a=1", age=50).roll()
    exercised = settled(history.append("a=2").trim(trim), 1, start=1)
    assert exercised & {"expired-removed", "size-bounded", "retention-respected"} == tested


def test_a_log_that_removes_nothing_has_spared_nothing():
    history = History("compact,delete", min_compaction_lag_ms=NOW)
    history.append("a=1", "a=2").roll().append("b=1", "b=2")
    history.add(h.Retained(history.at), h.Cleaned(history.at), h.MarkersListed(history.at, []))
    history.shows(0, 1, 2, 3)
    assert history.judge.exercised == {"offsets-preserved", "order-preserved", "records-intact"}


def test_what_the_cleaner_spared_counts_once_it_is_seen_to_work():
    history = History(min_compaction_lag_ms=100).append("a=1", "a=2")
    assert "min-lag-respected" not in settled(history.roll(), 0, 1)
    assert "min-lag-respected" in settled(history.advance(100), 1)
