"""Each safety guarantee fires on a history that breaks it, and not on its lawful neighbour."""

import pytest
from histories import NOW, History, record

from retcon_props import history as h
from retcon_props import promises
from retcon_props.causes import RULES

KEPT = set()


def test_every_promise_has_a_rule_by_which_it_can_be_broken():
    assert {rule.guarantee for rule in RULES.values()} == {*promises.PROMISES, "expect"}


def test_a_superseded_record_may_go_even_for_an_active_successor():
    assert History().append("a=1").roll().append("a=2").shows(1) == KEPT


@pytest.mark.parametrize("lost, kept", [("a=1", "b=1"), ("a=", "b=1"), ("=1", "a=1")])
def test_a_latest_value_may_not_go(lost, kept):
    assert History().append(lost, kept).roll().shows(1) == {"latest-survives"}


def test_retention_may_take_a_latest_value():
    history = History("compact,delete", retention_ms=10).append("a=1").advance(11)
    assert history.shows(start=1) == KEPT


def test_a_violation_is_reported_once():
    history = History().append("a=1", "b=1").roll()
    assert history.shows(1) == {"latest-survives"}
    assert history.shows(1) == KEPT


def test_a_renumbered_record_is_not_also_called_lost():
    history = History().append("a=1", "b=1", "a=2").roll()
    moved = [history.stored[1]._replace(offset=0), history.stored[2]._replace(offset=1)]
    assert history.shows(*moved) == {"offsets-preserved", "records-intact"}


def test_a_damaged_record_is_not_taken_for_its_compacted_twin():
    history = History().append("a=null", "a=").roll()
    assert history.shows(history.stored[1]._replace(value=None)) == {"records-intact"}


def test_a_start_that_follows_compaction_does_not_blame_retention():
    assert History().append("a=1", "a=2").roll().shows(1, start=1) == KEPT
    assert History().append("a=null", "b=1").roll().shows(1, start=1) == {"tombstone-visible"}


def test_an_offset_may_be_skipped_but_not_reused():
    assert History().append("a=1").append("b=1", offset=5).shows(0, 5) == KEPT
    assert "offsets-preserved" in History().append("a=1").append("b=1", offset=0).shows(0)


def test_the_end_may_not_move_back():
    history = History().append("a=1", "a=2").roll()
    history.shows(1)
    assert history.shows(1, end=1) == {"offsets-preserved"}


@pytest.mark.parametrize("order", [(1, 0), (0, 1, 1)])
def test_offsets_must_rise(order):
    assert History().append("a=1", "b=1").shows(*order) == {"order-preserved"}


@pytest.mark.parametrize(
    "change",
    [{"key": b"A"}, {"value": None}, {"timestamp": NOW + 1}, {"headers": (("h", b""),)}],
)
def test_no_field_may_change(change):
    history = History().append("a=")
    assert history.shows(history.stored[0]._replace(**change)) == {"records-intact"}


def test_under_log_append_time_the_timestamp_is_the_logs():
    history = History(message_timestamp_type="LogAppendTime").append("a=1", age=5)
    assert history.shows(history.stored[0]._replace(timestamp=NOW)) == KEPT
    assert history.shows(0) == {"records-intact"}


@pytest.mark.parametrize("stayed, broken", [(99, {"tombstone-visible"}), (100, KEPT)])
def test_a_tombstone_stays_from_when_its_value_was_last_readable(stayed, broken):
    history = History(delete_retention_ms=100).append("a=1", "a=null", age=500).roll()
    history.advance(1000).shows(0, 1)
    history.shows(1)
    assert history.advance(stayed).shows() == broken


def test_a_tombstone_stays_for_the_least_setting_since_its_append():
    history = History(delete_retention_ms=100).append("a=null").roll()
    history.configure(delete_retention_ms=10).configure(delete_retention_ms=100)
    assert history.advance(10).shows() == KEPT


def test_the_active_segment_is_where_the_log_says():
    assert History().append("a=1", "a=2").shows(1, segments=[(0, 0), (1, 70)]) == KEPT
    assert History().append("a=1", "a=2").shows(1, segments=[(0, 70)]) == {"active-untouched"}


@pytest.mark.parametrize(
    "settings, broken",
    [({}, {"active-untouched"}), ({"segment_bytes": 200}, KEPT), ({"segment_ms": 5}, KEPT)],
)
def test_without_segments_a_record_is_active_only_if_no_roll_was_due(settings, broken):
    assert History(**settings).append("a=1").advance(5).append("a=2").shows(1) == broken


def test_a_record_may_not_return():
    history = History().append("a=1", "a=2").roll()
    history.shows(1)
    assert history.shows(0, 1) == {"no-resurrection"}


def test_a_replay_may_not_end_on_a_deleted_value():
    history = History(delete_retention_ms=0).append("a=1", "a=null").roll()
    assert history.shows(0) == {"no-resurrection"}


@pytest.mark.parametrize(
    "lag, age, broken", [(100, 99, {"min-lag-respected"}), (100, 100, KEPT), (0, -50, KEPT)]
)
def test_the_minimum_lag_counts_from_the_timestamp(lag, age, broken):
    history = History(min_compaction_lag_ms=lag).append("a=1", "a=2", age=age).roll()
    assert history.shows(1) == broken


@pytest.mark.parametrize(
    "limit, age, broken",
    [(100, 100, {"retention-respected"}), (100, 101, KEPT), (-1, NOW, {"retention-respected"})],
)
def test_age_must_pass_the_limit(limit, age, broken):
    assert History("delete", retention_ms=limit).append("a=1", age=age).shows(start=1) == broken


@pytest.mark.parametrize("limit, broken", [(140, {"retention-respected"}), (139, KEPT)])
def test_size_must_pass_the_limit_which_may_be_a_ceiling(limit, broken):
    history = History("delete", retention_bytes=limit).append("a=1").roll().append("b=1")
    history.shows(0, 1, segments=[(0, 70), (1, 70)])
    assert history.shows(1, start=1, segments=[(1, 70)]) == broken


def test_a_policy_that_is_off_removes_nothing():
    assert "retention-respected" in History("delete").append("a=1", "a=2").roll().shows(1)
    history = History("compact", retention_ms=1).append("a=1").advance(2)
    assert "retention-respected" in history.shows(start=1)


def test_a_limit_that_was_in_force_between_two_snapshots_counts():
    history = History("delete", retention_ms=10).append("a=1").advance(11)
    assert history.configure(retention_ms=-1).shows(start=1) == KEPT


def test_an_expired_record_may_not_go_from_the_middle():
    history = History("delete", retention_ms=10).append("a=1").append("b=1", age=11)
    assert history.shows(0) == {"prefix-only"}


def test_the_start_follows_a_deleted_prefix():
    assert History("delete").append("a=1", "b=1").trim(1).shows(1, start=1) == KEPT
    assert History("delete").append("a=1", "b=1").trim(1).shows(1, start=0) == {"prefix-only"}


def test_a_page_from_a_gap_goes_on_with_the_next_record():
    history = History().append("a=1", "b=1", "b=2", "c=1").roll()
    assert history.shows(0, 2, 3, probes=[history.read(1, 2)]) == KEPT
    assert history.shows(0, 2, 3, probes=[history.read(1, 3)]) == {"reads-consistent"}


def test_a_read_that_stops_short_is_not_taken_for_lost_records():
    history = History().append("a=1", "b=1", "c=1").roll()
    assert history.shows(0, probes=[history.read(2, 2)]) == {"reads-consistent"}


def test_below_the_start_is_out_of_range():
    history = History("delete").append("a=1", "b=1").trim(1)
    assert history.shows(1, start=1, probes=[h.Read(0, [], out_of_range=0)]) == KEPT
    assert history.shows(1, start=1, probes=[history.read(0, 1)]) == {"reads-consistent"}


def test_only_a_compacted_log_must_refuse_a_keyless_record():
    assert History("delete").append("null=1").shows(0) == KEPT
    assert History().append("null=1").shows(0) == {"keyless-rejected"}


def test_nothing_of_a_refused_batch_is_stored():
    history, batch = History(), [record("a=1", NOW), record("null=1", NOW)]
    history.add(h.Rejected(history.at, batch))
    assert "keyless-rejected" in history.shows(h.Stored(0, *batch[0]), end=1)


def test_an_aborted_write_may_go_but_displaces_nothing():
    def aborted():
        return History().append("a=1").append("a=2", txn="t").end_txn("t", False).roll()

    assert aborted().shows(0, committed=[0]) == KEPT
    assert aborted().shows(1, committed=[]) == {"transactions-isolated", "latest-survives"}


def test_a_committed_read_shows_no_open_write():
    history = History().append("a=1", txn="t").append("b=1")
    assert history.shows(0, 1, committed=[]) == KEPT
    assert history.shows(0, 1, committed=[0, 1]) == {"transactions-isolated"}


def test_a_guarantee_counts_as_exercised_only_once_it_could_have_been_broken():
    history = History().append("a=1", "a=2").roll()
    history.shows(0, 1)
    assert "latest-survives" not in history.judge.exercised
    history.shows(1)
    assert "latest-survives" in history.judge.exercised
    assert "tombstone-visible" not in history.judge.exercised


def test_size_retention_may_not_empty_a_compacted_log():
    history = History("compact,delete", retention_bytes=100).append("a=1").roll().append("b=1")
    assert history.roll().shows(0, 1, segments=[(0, 70), (1, 70), (2, 0)]) == KEPT
    history.add(h.Retained(history.at))
    assert "retention-respected" in history.shows(start=2, segments=[(2, 0)])


def test_a_damaged_key_is_not_taken_for_a_keyless_record_misplaced():
    history = History("delete").append("null=V", "=V").configure(cleanup_policy="compact").roll()
    assert history.shows(history.stored[1]._replace(key=None)) == {"records-intact"}


def test_a_hidden_segment_may_roll_by_the_limits_with_which_it_was_begun():
    history = History(segment_index_bytes=60).append("a=1").configure(segment_index_bytes=10**6)
    assert history.append("a=2", "a=3", "a=4", "a=5", "a=6").shows(5) == KEPT


def test_a_tombstone_may_not_go_while_its_transaction_is_open():
    history = History(delete_retention_ms=0).append("a=1").append("a=null", txn="t").roll()
    assert history.shows(0, committed=[0]) == {"transactions-isolated"}
