"""Appends with an unknown outcome, and reads that overlap changes."""

import pytest
from histories import History, record

from retcon_props import history as h


def unacknowledged(history, *texts, lands_at=None):
    records = [record(text, history.now) for text in texts]
    history.add(h.Unacknowledged(history.at, records))
    for offset, sent in enumerate(records, lands_at) if lands_at is not None else ():
        history.stored[offset] = h.Stored(offset, *sent)
        history.end = max(history.end, offset + 1)
    return history


def rules(history):
    return [violation.cause.rule for violation in history.violations]


def test_an_unacknowledged_batch_may_be_there_whole_or_not_at_all():
    assert not unacknowledged(History().append("a=1"), "b=1", "c=1", lands_at=1).shows(0, 1, 2)
    assert not unacknowledged(History().append("a=1"), "b=1", "c=1").shows(0)


def test_part_of_it_may_not():
    history = unacknowledged(History().append("a=1"), "b=1", "c=1", lands_at=1)
    history.shows(0, 1, end=2)
    assert rules(history) == ["batch-partly-stored"]


def test_what_a_still_log_has_shown_stands():
    landed = unacknowledged(History(), "a=1", lands_at=0).roll()
    assert not landed.shows(0)
    assert "latest-survives" in landed.shows()

    late = unacknowledged(History(), "a=1", lands_at=0)
    assert not late.shows(end=0)
    assert late.shows(0) == {"records-intact"}


def test_a_batch_that_landed_supersedes_and_is_compacted_like_any_other():
    history = unacknowledged(History().append("a=1"), "b=1", "a=2", lands_at=1)
    assert not history.append("b=2").roll().shows(2, 3)


def test_it_may_land_after_a_later_batch_was_acknowledged():
    history = unacknowledged(History(), "a=1", lands_at=1).append("a=2", offset=0)
    history.end = 2
    assert not history.shows(0, 1)
    assert history.judge.ledger.latest[b"a"].offset == 1


def test_acknowledgements_may_come_in_any_order_only_when_they_were_concurrent():
    for concurrent, broken in ((True, set()), (False, {"offsets-preserved"})):
        history = History()
        history.add(*[h.Concurrent(history.at)] * concurrent)
        history.append("b=1", offset=1).append("a=1", offset=0)
        assert history.shows(0, 1, end=2) == broken


@pytest.mark.parametrize(
    ("page", "broken"),
    [
        ((0, 1, 2, 3), []),
        ((1, 2, 3, 4), []),
        ((0,), []),
        ((0, 2), ["overlap-skips"]),
        ((), ["overlap-skips"]),
        ((0, 1, 1), ["out-of-order"]),
        ((0, 1, 2, 3, h.Stored(4, b"d", b"torn", 0)), ["never-appended"]),
    ],
)
def test_a_read_may_show_either_side_of_a_pass_and_of_an_append(page, broken):
    history = History().append("a=1", "b=1", "a=2", "c=1").roll()
    history.shows(0, 1, 2, 3)
    history.append("d=1").add(h.OverlappingRead(history.at, history.read(0, *page), 4))
    history.shows(1, 2, 3, 4)
    assert rules(history) == broken


@pytest.mark.parametrize(("offset", "broken"), [(0, []), (1, ["in-range-refused"])])
def test_it_is_out_of_range_only_if_the_start_has_passed_it(offset, broken):
    history = History("delete").append("a=1", "b=1").trim(1)
    history.add(h.OverlappingRead(history.at, h.Read(offset, [], offset), 2))
    history.shows(1, start=1)
    assert rules(history) == broken


def test_it_shows_nothing_that_was_gone_before_it_began():
    history = History().append("a=1", "a=2").roll()
    history.shows(1)
    history.add(h.OverlappingRead(history.at, history.read(0, 0, 1), 2))
    assert history.shows(1) == {"no-resurrection"}


def test_a_start_that_was_seen_during_a_change_stands():
    history = History("delete").append("a=1", "b=1").trim(1)
    history.add(h.OverlappingShape(history.at, 1, 2))
    history.shows(0, 1)
    assert rules(history) == ["start-moved-back"]


def test_a_committed_one_skips_what_was_aborted_and_shows_none_of_it():
    for page, broken in (((2,), []), ((0, 2), ["uncommitted-shown"])):
        history = History().append("a=1", txn="t").end_txn("t", False).append("b=1")
        history.add(h.OverlappingRead(history.at, history.read(0, *page, committed=True), 3))
        history.shows(0, 2, committed=[2])
        assert rules(history) == broken


@pytest.mark.parametrize(
    ("pages", "cause"),
    [
        ([(True, False)], "at-overlap-of-read"),
        ([(True, True)], "for-aborted-write"),
        ([(True, False), (True, False)], "for-aborted-write"),
        ([(True, False), (False, False)], "for-aborted-write"),
    ],
)
def test_a_pass_is_blamed_for_a_leak_only_if_the_write_was_never_read_again(pages, cause):
    history = History(background=True).append("a=1", txn="t").end_txn("t", False).append("b=1")
    for committed, repeated in pages:
        read = history.advance(1).read(0, 0, 2, committed=committed)
        history.add(h.OverlappingRead(history.at, read, 3, repeated))
    history.roll().shows(2, committed=[2])
    causes = [violation.cause.id for violation in history.violations]
    assert causes == [f"transactions-isolated/uncommitted-shown/{cause}"]
