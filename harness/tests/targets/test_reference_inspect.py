"""What the reference's `inspect` foretells is what it then does."""

from collections import Counter
from contextlib import closing
from itertools import islice

from retcon import bundled
from retcon.driver.play import play
from retcon.targets.cabi.log import LibraryLog
from retcon_props.strategies import Scope, sample


class Checked(LibraryLog):
    def __init__(self):
        super().__init__(bundled.REFERENCE)
        self.seen = Counter()

    def clean(self, force):
        before = self.inspect()
        super().clean(force)
        self.compare(before, "force" if force else "clean", before["start"])

    def retain(self):
        before = self.inspect()
        super().retain()
        self.compare(before, "retain", 0)

    def compare(self, before, call, least):
        fates = before[call]["fates"]
        gone = {offset for offset in offsets(before) - offsets(self.inspect()) if offset >= least}
        assert gone == {fate["offset"] for fate in fates if "held" not in fate}
        self.seen.update(fate.get("held", fate["is"]) for fate in fates)


def offsets(reply):
    batches = (batch for segment in reply["segments"] for batch in segment["batches"])
    return {offset for batch in batches for offset in batch["offsets"]}


def test_a_call_removes_exactly_the_records_whose_fate_names_no_holder():
    with closing(Checked()) as log:
        for case in islice(sample(Scope.of(judgeable=False), 1), 150):
            play(case, log)
    assert {"superseded", "tombstone", "expired", "active-segment", "horizon"} <= set(log.seen)
