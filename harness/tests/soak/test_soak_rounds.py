"""A soak accuses no sound cluster, finds each planted fault, and passes nothing that was idle."""

import gzip
from pathlib import Path

import pytest
from simulated_cluster import SimulatedCluster, SimulatedLog

from retcon.soak.checker import saved_events
from retcon.soak.kinds import KINDS
from retcon.soak.rounds import Rounds
from retcon_props.judge.judge import Judge
from retcon_props.promises import PROMISES


def soaked(cluster, folder, kinds=None, seconds=8, seed=1):
    rounds = Rounds(cluster, seed, folder, [k for k in KINDS if not kinds or k.name in kinds])
    rounds.play(seconds, deadline=3)
    return rounds


def verdicts(rounds):
    return {result.kind.name: result.outcome.verdict for result in rounds.results}


def causes(rounds):
    return {each.cause.id for result in rounds.results for each in result.outcome.violations}


def test_a_sound_cluster_passes_and_every_guarantee_is_tested(tmp_path):
    rounds = soaked(SimulatedCluster(brokers=2, control=True), tmp_path)
    assert causes(rounds) == set()
    assert set(verdicts(rounds).values()) == {"pass"}
    assert rounds.disturbances().verdict == "pass"
    exercised = set().union(*(result.outcome.exercised for result in rounds.results))
    assert exercised >= {name for name in PROMISES if not name.startswith("local-")}


def test_a_cluster_that_rolls_only_by_size_passes(tmp_path):
    cluster = SimulatedCluster()
    cluster.capabilities -= {"roll", "transactions", "producers"}
    cluster.segment_bytes = 2400
    assert verdicts(soaked(cluster, tmp_path, ["short-stay"], 4)) == {"short-stay": "pass"}


class ShowsAHole(SimulatedLog):
    def readable(self, offset):
        is_swapping = self.cluster.workers and self.cluster.ms % 1000 == 0
        return super().readable(offset)[bool(is_swapping) :]


class LosesASwap(SimulatedLog):
    def restart(self, crash):
        if crash:
            self.segments[0] = []


class SharesItsMap(SimulatedLog):
    def latest(self, batches):
        shared = vars(self.cluster).setdefault("shared", {})
        shared |= {key: max(at, shared.get(key, 0)) for key, at in super().latest(batches).items()}
        return shared


class ForgetsAborts(SimulatedLog):
    def restart(self, crash):
        self.aborted = []


class ForgetsProducers(SimulatedLog):
    def restart(self, crash):
        self.last_batches = {}


class OneReplicaDropsTombstones(SimulatedLog):
    def has_stayed(self, offset, now):
        return self.broker == 2 or super().has_stayed(offset, now)


class KeepsTombstones(SimulatedLog):
    def has_stayed(self, offset, now):
        return False


class RestoresOldSegments(SimulatedLog):
    first = None

    def roll(self):
        self.first = self.first or list(self.segments[0])
        super().roll()

    def restart(self, crash):
        kept = {batch.base: batch for batch in (*self.segments[0], *self.first)}
        self.segments[0] = [kept[base] for base in sorted(kept)]


@pytest.mark.parametrize(
    ("log", "kind", "cause"),
    [
        (ShowsAHole, "short-stay", "reads-consistent/overlap-skips"),
        (LosesASwap, "compact", "latest-survives/latest-removed/for-value/at-crash"),
        (SharesItsMap, "short-stay", "latest-survives/latest-removed/for-value/in-background"),
        (ForgetsAborts, "by-size", "transactions-isolated/uncommitted-shown/for-aborted-write"),
        (ForgetsProducers, "short-stay", "retries-deduplicated/retry-stored/"),
        (OneReplicaDropsTombstones, "compact", "tombstone-visible/tombstone-removed-early/"),
        (KeepsTombstones, "short-stay", "tombstone-expires/tombstone-stays"),
        (RestoresOldSegments, "compact", "no-resurrection/record-returned/at-crash"),
    ],
)
def test_a_planted_fault_is_found(tmp_path, log, kind, cause):
    rounds = soaked(SimulatedCluster(log, brokers=2, control=True), tmp_path, [kind], 14)
    assert verdicts(rounds) == {kind: "fail"}
    assert any(found.startswith(cause) for found in causes(rounds)), causes(rounds)


class OneReplicaLosesASwap(LosesASwap):
    def restart(self, crash):
        super().restart(crash and any(p.leader != self.broker for p in self.partitions()))

    def partitions(self):
        everywhere = (p for topic in self.cluster.topics for p in topic.partitions)
        return [partition for partition in everywhere if self in partition.logs.values()]


def test_a_fault_of_a_follower_has_a_cause_of_its_own(tmp_path):
    cluster = SimulatedCluster(OneReplicaLosesASwap, brokers=2, control=True)
    (result,) = soaked(cluster, tmp_path, ["compact"], 5).results
    timeline = result.timelines["latest-survives/latest-removed/for-value/at-crash/on-follower"]
    assert "broker 2 is killed" in [moment.text for moment in timeline.moments]
    assert "on replica 2," in result.outcome.violations[0].message


class ForgetsTrims(SimulatedLog):
    """As Kafka does. Its cleaner, too, maps no key below the start."""

    def restart(self, crash):
        if crash:
            self.start = self.bases[0]

    def latest(self, batches):
        return {key: at for key, at in super().latest(batches).items() if at >= self.start}


@pytest.mark.parametrize("seed", range(3))
def test_all_that_follows_from_an_undone_trim_has_a_cause_that_kafka_is_known_for(tmp_path, seed):
    cluster = SimulatedCluster(ForgetsTrims, control=True)
    cluster.offered = ("kill",)
    found = causes(soaked(cluster, tmp_path, ["compact-delete", "by-size"], 16, seed))
    assert found - {"no-resurrection/deleted-key-untrimmed/at-crash"} == {
        "offsets-preserved/trim-undone/at-crash"
    }


class Idle(SimulatedLog):
    def work(self, now):
        pass


def test_a_soak_in_which_nothing_was_cleaned_is_no_pass(tmp_path):
    cluster = SimulatedCluster(Idle)
    cluster.prompt_workers = set()
    rounds = soaked(cluster, tmp_path, ["compact", "by-size"], 2)
    assert set(verdicts(rounds).values()) == {"inconclusive"}


def test_a_control_command_that_does_nothing_is_no_pass(tmp_path):
    cluster = SimulatedCluster(control=True)
    cluster.take_down = lambda action, broker: False
    outcome = soaked(cluster, tmp_path, ["by-age"], 1).disturbances()
    assert outcome.verdict == "inconclusive"
    assert "went on answering after `kill`" in outcome.reason


def test_a_failure_is_cut_down_to_its_key_and_its_saved_history_shows_it_again(tmp_path):
    (result,) = soaked(SimulatedCluster(LosesASwap, control=True), tmp_path, ["compact"], 5).results
    cause = "latest-survives/latest-removed/for-value/at-crash"
    timeline = result.timelines[cause]
    (write,) = (each for each in timeline.moments if each.marked and each.lane == "writers")
    assert write.text.startswith(f"{timeline.key}=")
    assert "broker 1 is killed" in [moment.text for moment in timeline.moments]
    assert len(timeline.moments) <= 20 < timeline.events
    opened, *events = saved_events(tmp_path / timeline.history)
    assert cause in {violation.cause.id for violation in Judge(opened).follow(events)}


def test_the_ledger_holds_what_the_log_does_and_one_round_more(tmp_path):
    rounds, sizes = Rounds(SimulatedCluster(), 1, tmp_path, [KINDS[1]]), []

    def measure():
        (topic,) = rounds.topics.values()
        sizes.append(sum(len(each.checker.judge.ledger.writes) for each in topic.journals))

    rounds.on_round = measure
    rounds.play(30, deadline=3)
    assert sizes[-1] < 1.3 * sizes[5] < rounds.summary().records / 3


def test_a_history_that_release_82ae1a2_saved_opens_and_is_judged_as_it_was():
    events = saved_events(Path(__file__).with_name("82ae1a2-loses-a-swap.jsonl.gz"))
    found = Judge(next(events)).follow(events)
    assert len(found) == 62
    assert "latest-survives/latest-removed/for-value/at-crash" in {v.cause.id for v in found}


def test_a_file_that_is_no_history_is_refused(tmp_path):
    (tmp_path / "other.gz").write_bytes(gzip.compress(b'{"format": 99}\n'))
    with pytest.raises(ValueError, match="not a history"):
        next(saved_events(tmp_path / "other.gz"))


class HidesASegmentAtPauses(SimulatedLog):
    """Until the soak sleeps, as it does between its attempts to find a missing record."""

    paused_at = None

    def work(self, now):
        super().work(now)
        if self.cluster.workers:
            self.paused_at = None

    def readable(self, offset):
        if not self.cluster.workers and self.paused_at is None:
            self.paused_at = self.cluster.ms
        first, *rest = super().readable(offset)
        is_hiding = self.paused_at == self.cluster.ms
        return [[batch for batch in first if batch.control or not is_hiding], *rest]


def test_a_record_that_a_later_read_finds_is_not_called_lost(tmp_path):
    found = causes(soaked(SimulatedCluster(HidesASegmentAtPauses), tmp_path, ["compact"], 1))
    assert found == {"reads-consistent/read-skips"}
