"""What the driver makes of a broker with no segments, or with a worker that was never seen."""

import pytest
from test_background import SUITE, on_its_own, played
from test_slow_or_broken import DEADLINE, EXPIRING, rules, surveyed

from logs.faulty import FAULTY
from logs.plain import PlainLog
from retcon.log import Costs
from retcon.terminal.estimate import Estimate
from retcon_props.steps import Append, Case, Clean, Entry

UNSEEN = "it was not seen"
SUPERSEDING = SUITE["keys/long"]


class NeverCleans(PlainLog):
    def clean(self, force):
        pass


class CleansAtOnce(PlainLog):
    """As a broker that writes an object for each batch."""

    def append(self, records, txn):
        offsets = super().append(records, txn)
        self.roll()
        return offsets


def lacking(worker, base):
    log = on_its_own(base)
    log.unseen_workers = {worker: UNSEEN}
    return log


@pytest.mark.parametrize(
    ("worker", "base", "needs_it", "other"),
    [
        ("cleaner", NeverCleans, SUPERSEDING, EXPIRING),
        ("retention", FAULTY["NeverExpires"], EXPIRING, SUPERSEDING),
    ],
)
def test_no_case_waits_for_a_worker_that_was_never_seen(worker, base, needs_it, other):
    skipped, judged = played(lacking(worker, base), [needs_it, other])
    assert (skipped.verdict, skipped.reason, judged.verdict) == ("unsupported", UNSEEN, "pass")
    assert skipped.seconds < DEADLINE / 2


def test_a_fault_still_fails_a_case_that_needs_an_unseen_cleaner():
    (outcome,) = played(
        lacking("cleaner", FAULTY["DropsTombstonesAtOnce"]), [SUITE["tombstones/stay-then-go"]]
    )
    assert (outcome.verdict, "tombstone-removed-early" in rules(outcome)) == ("fail", True)


@pytest.mark.parametrize(("has_segments", "broken"), [(True, {"active-compacted"}), (False, set())])
def test_only_a_log_with_segments_has_an_active_one_to_spare(has_segments, broken):
    log = on_its_own(CleansAtOnce)
    log.has_segments = has_segments
    writes = Append((Entry(b"k", b"1"), Entry(b"k", b"2")))
    (outcome,) = played(log, [Case(config={"cleanup.policy": "compact"}, steps=(writes, Clean()))])
    assert [record.value for record in outcome.last_snapshot.full.records] == [b"2"]
    assert rules(outcome) == broken


def test_retention_that_serves_other_topics_and_skips_this_one_fails_within_two_deadlines():
    log = surveyed(on_its_own(FAULTY["NoDefaultRetention"]))
    log.sees_pass = lambda self, worker: True
    (outcome,) = played(log, [SUITE["bugs/tansu-default-retention"]])
    assert (outcome.verdict, "expired-stays" in rules(outcome)) == ("fail", True)
    assert outcome.seconds < 2 * DEADLINE


def test_filler_for_the_cleaner_does_not_excuse_a_compacted_log_that_never_expires():
    log = surveyed(on_its_own(FAULTY["NeverExpires"]))
    log.sees_pass = lambda self, worker: True
    (outcome,) = played(log, [SUITE["policies/both-do-their-work"]])
    assert (outcome.verdict, rules(outcome)) == ("fail", {"expired-stays"})


def test_a_quota_that_shows_only_after_a_burst_gets_a_new_estimate():
    class Hosted(PlainLog):
        costs = Costs()

    cases = [Case(id=str(number), steps=()) for number in range(501)]
    estimate = Estimate(cases, Hosted(), jobs=16)
    assert estimate.first() == []
    Hosted.costs = Costs(new_log=2.4)
    assert "about 20 min" in estimate.after(cases[0])[0]
    assert estimate.after(cases[1]) == []
