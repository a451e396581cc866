"""A broker may copy, retain and clean between any two calls, and no case may object."""

import random
from contextlib import closing

import pytest

from logs.examination import SimulatedTime, accusation, quick_cases
from retcon import bundled
from retcon.driver.options import Options
from retcon.driver.play import play
from retcon.targets.cabi.log import LibraryLog


class WorksAtAnyMoment(LibraryLog):
    """The reference, which does each of its jobs before a share of the calls, unasked."""

    def __init__(self, share, seed):
        super().__init__(bundled.REFERENCE)
        self.capabilities = tuple(set(self.capabilities) - {"clean", "retain", "inspect"})
        self.share, self.rng = share, random.Random(seed)

    def work(self):
        for job in (self.copy, self.retain, lambda: self.clean(force=False)):
            if self.rng.random() < self.share:
                job()

    def append(self, *batch):
        self.work()
        return super().append(*batch)

    def produce(self, *batch):
        self.work()
        return super().produce(*batch)

    def describe(self):
        self.work()
        return super().describe()


@pytest.mark.parametrize("share", [1, 0.5, 0.2])
def test_no_case_counts_on_when_the_work_is_done(share):
    # With a full map, further passes bring out a bug of Kafka's that the reference shares.
    cases = [case for case in quick_cases() if "retcon.dedupe.keys" not in case.config]
    options = Options(timer=SimulatedTime())
    with closing(WorksAtAnyMoment(share, seed=1)) as log:
        outcomes = [play(case, log, options) for case in cases]
    assert list(filter(None, map(accusation, outcomes))) == []
    assert sum(outcome.verdict == "pass" for outcome in outcomes) > 0.8 * len(outcomes)
