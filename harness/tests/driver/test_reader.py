"""A log that reads wrongly is blamed for its reads, and is not read over and over."""

import pytest
from test_background import on_its_own, played

from logs.plain import PlainLog
from retcon import play
from retcon.errors import Stalled
from retcon_props.steps import Append, Case, Entry


class WrapsOffsets(PlainLog):
    """Keeps ten bits of each offset, so every page from there on holds only earlier ones."""

    reads = 0

    def read(self, offset, committed):
        self.reads += 1
        records = super().read(offset, committed)
        return [record._replace(offset=record.offset % 1024) for record in records]


def test_a_long_run_of_pages_from_the_wrong_place_is_crossed_in_few_reads():
    entries = tuple(Entry(b"%d" % number, b"v") for number in range(5000))
    log = WrapsOffsets()
    outcome = play(Case(config={}, steps=(Append(entries, one_batch=True),)), log)
    assert "earlier-record-returned" in {violation.cause.rule for violation in outcome.violations}
    assert log.reads < 100


def hiding(seconds, instead):
    """For a while after its second append, a read from below offset 2 answers `instead`."""

    class Hides(on_its_own(PlainLog)):
        until = 0

        def append(self, records, txn):
            offsets = super().append(records, txn)
            self.until = self.until or (offsets[0] > 0) * (self.timer.monotonic() + seconds)
            return offsets

        def read(self, offset, committed):
            if offset < 2 and self.timer.monotonic() < self.until:
                return instead(offset, super().read(offset, committed))
            return super().read(offset, committed)

    return Hides


def skips_one(offset, page):
    return [record for record in page if record.offset != 1]


def stalls(offset, page):
    raise Stalled(offset)


@pytest.mark.parametrize(
    ("log", "rule"),
    [
        (hiding(0.3, skips_one), "read-skips"),
        (hiding(1000, skips_one), "latest-removed"),
        (hiding(1000, stalls), "read-stalls"),
    ],
)
def test_a_record_is_lost_only_if_a_fresh_read_gets_past_it_and_does_not_find_it(log, rule):
    entries = tuple(Entry(key, b"v") for key in (b"a", b"b", b"c"))
    (outcome,) = played(log, [Case(config={"cleanup.policy": "compact"}, steps=(Append(entries),))])
    assert {violation.cause.rule for violation in outcome.violations} == {rule}
