"""What `retcon soak` prints, writes and exits with."""

import json
from argparse import Namespace

from simulated_cluster import SimulatedCluster, SimulatedLog

from retcon.cli import main
from retcon.cli.soak import soak
from retcon.results.baseline import Baseline
from retcon.results.schema import ListedCause, Run, Target
from retcon.soak.kinds import KINDS
from retcon.soak.rounds import Rounds
from retcon.targets.kafka.wire.errors import TimedOut
from retcon.terminal.recorder import Recorder

CAUSE = "latest-survives/latest-removed/for-value/at-crash"
DISPLACED = "transactions-isolated/displaced-by-uncommitted"


class LosesAValue(SimulatedLog):
    def restart(self, crash):
        for batch in self.segments[0]:
            batch.records[:] = [r for r in batch.records if not (r.value and b"cold" in r.key)]


def soaked(cluster, out, baseline=None):
    """Whether it failed, and its results.json."""
    recorder = Recorder(Run(target=Target("simulated"), results=[]), baseline or Baseline(), out)
    rounds = Rounds(cluster, 1, out, KINDS[:1])
    failed = soak(rounds, Namespace(time=5, deadline=3, out=out), recorder, "retcon soak", out)
    return failed, json.loads((out / "results.json").read_text())


def test_a_sound_soak_passes_and_says_how_much_it_did(tmp_path, capsys):
    failed, run = soaked(SimulatedCluster(control=True), tmp_path)
    assert not failed
    verdicts = {result["id"]: result["verdict"] for result in run["results"]}
    assert verdicts == {"soak/compact": "pass", "soak/disturbances": "pass"}
    assert run["soak"]["disturbances"] == {"kill": 1}
    assert f"{run['soak']['records']:,} records written" in capsys.readouterr().out


def test_a_failure_has_a_timeline_in_the_terminal_and_in_the_report(tmp_path, capsys):
    failed, run = soaked(SimulatedCluster(LosesAValue, control=True), tmp_path)
    assert failed
    assert CAUSE in [cause["id"] for cause in run["causes"]]
    assert "cluster  broker 1 is killed" in capsys.readouterr().out
    main(["report", str(tmp_path / "results.json"), "--out", str(tmp_path / "report")])
    assert "broker 1 is killed" in (tmp_path / "report" / "index.html").read_text()


def test_a_listed_cause_is_accepted_and_one_that_was_not_met_is_not_stale(tmp_path):
    listed = dict.fromkeys(
        [CAUSE, DISPLACED, "prefix-only/hole/at-crash"], ListedCause("bug", "Known.")
    )
    failed, run = soaked(
        SimulatedCluster(LosesAValue, control=True), tmp_path, Baseline(causes=listed)
    )
    assert not failed
    assert {cause["status"] for cause in run["causes"]} == {"known"}


def test_a_listed_cause_does_not_pass_a_soak_in_which_nothing_was_cleaned(tmp_path):
    class NeverCleans(SimulatedLog):
        def clean(self, now):
            pass

    baseline = Baseline(not_offered={"superseded-removed": "It never cleans."})
    failed, run = soaked(SimulatedCluster(NeverCleans), tmp_path, baseline)
    assert failed
    assert run["results"][0]["violations"]
    assert "removed nothing" in run["results"][0]["reason"]


def test_a_cluster_that_stops_answering_is_an_error(tmp_path):
    def never(broker):
        raise TimedOut(f"broker {broker} did not come back")

    cluster = SimulatedCluster(control=True)
    cluster.bring_up = never
    failed, run = soaked(cluster, tmp_path)
    assert failed
    assert run["results"][0]["verdict"] == "error"
    assert "broker 1 did not come back" in run["results"][0]["reason"]


def test_it_needs_a_broker(capsys):
    assert main(["soak"]) == 2
    assert "kafka://HOST:PORT" in capsys.readouterr().err
