"""A broker that never gets round to cleaning or retention."""

from brokers import CASES, live_broker, results, retcon

NEVER = """
log.cleaner.backoff.ms=86400000
log.initial.task.delay.ms=86400000
"""


def test_it_is_inconclusive_with_a_hint(tmp_path):
    cases = (CASES / "retention/oldest-goes-first.yaml", CASES / "tombstones/stay-then-go.yaml")
    with live_broker(NEVER) as address:
        done = retcon("run", *cases, "--target", address, "--deadline", 2, "--out", tmp_path)
    assert done.returncode == 1
    retention, compaction = results(tmp_path)["results"]
    assert retention["verdict"] == compaction["verdict"] == "inconclusive"
    assert "log.retention.check.interval.ms" in retention["reason"]
    assert "log.cleaner.backoff.ms" in compaction["reason"]
    assert "--deadline" in done.stdout
