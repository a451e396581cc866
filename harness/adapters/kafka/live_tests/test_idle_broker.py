"""A broker with too few of the docs' settings: it never cleans, and has no transactions."""

import pytest
from brokers import CASES, live_broker, results, retcon

NEVER = """
log.cleaner.backoff.ms=86400000
log.initial.task.delay.ms=86400000
transaction.state.log.replication.factor=3
"""


@pytest.fixture(scope="module")
def address():
    with live_broker(NEVER) as address:
        yield address


def test_that_is_said_once_with_a_hint_and_no_case_waits(address, tmp_path):
    cases = (CASES / "retention/oldest-goes-first.yaml", CASES / "tombstones/stay-then-go.yaml")
    done = retcon("run", *cases, "--target", address, "--out", tmp_path)
    assert [each["verdict"] for each in results(tmp_path)["results"]] == 2 * ["unsupported"]
    assert done.stdout.count("Shorten its log.cleaner.backoff.ms") == 1
    assert done.stdout.count("Shorten its log.initial.task.delay.ms") == 1


def test_transactions_are_unsupported_with_the_cause(address, tmp_path):
    retcon("run", CASES / "transactions/interleaved.yaml", "--target", address, "--out", tmp_path)
    (result,) = results(tmp_path)["results"]
    assert result["verdict"] == "unsupported"
    assert "transaction.state.log.replication.factor is 3" in result["reason"]
