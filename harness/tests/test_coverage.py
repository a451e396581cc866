"""The coverage model sees what happened, and the generated cases are part of a plain run."""

import json
from pathlib import Path

import pytest

import retcon
from logs.examination import accusation, outcomes
from logs.lawful import LAWFUL
from logs.tiered import TieredLog
from retcon.casefile import dump, load
from retcon.casefile.generated import generated
from retcon.cli import main
from retcon.coverage.measuring import measure
from retcon.coverage.model import Action, State, members
from retcon.driver.needs import needs


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def read(text):
    Path("case.yaml").write_text(text)
    return load(Path("case.yaml"))


def covered(text):
    (outcome,) = outcomes(TieredLog, [read(text)])
    return set(members(measure(outcome).covered))


def results(*words):
    assert main([*words, "--out", "out"]) == 0
    return json.loads(Path("out/results.json").read_text())


@pytest.mark.parametrize(("second", "counts"), [(2, True), (1, False)])
def test_a_second_trim_counts_only_if_it_moves_the_start(second, counts):
    trims = f"{{delete-records: 1}}, {{delete-records: {second}}}"
    reached = covered(f"steps: [{{append: [a=1, b=1, c=1]}}, {trims}, {{restart: crash}}]")
    assert ((State.TRIMMED_TWICE, Action.CRASH) in reached) == counts


@pytest.mark.parametrize(("wait", "counts"), [("1h", True), ("59m", False)])
def test_a_triple_ends_at_a_limit_only_on_its_last_millisecond(wait, counts):
    reached = covered(f"""
        config: {{retention.ms: 1h}}
        steps:
          - append: [a=1, {{key: b, value: 1, at: -1m}}]
          - restart: crash
          - advance: {wait}
          - retain
    """)
    triple = State.BACKDATED_WITHIN_SEGMENT, Action.CRASH_WHILE_ACTIVE, Action.KEPT_AT_RETENTION_MS
    assert (triple in reached) == counts


def test_a_settle_is_seen_to_remove():
    reached = covered("""
        config: {retention.ms: 1h}
        steps: [{batch: [a=1, b=1]}, {restart: crash}, {advance: 1h 1ms}, settle]
    """)
    assert (
        State.BATCH_OF_SEVERAL,
        Action.CRASH_WHILE_ACTIVE,
        Action.GONE_PAST_RETENTION_MS,
    ) in reached


def test_the_generated_cases_reach_every_state_and_action():
    parts = {repr(part) for member in members(generated().reachable) for part in member}
    assert parts == set(map(repr, (*State, *Action)))


class SecondTrimIsNotSaved(TieredLog):
    def open(self, config, now):
        super().open(config, now)
        self.saved_start = 0

    def trim(self, before):
        super().trim(before)
        self.saved_start = self.saved_start or self.start

    def restart(self, crash):
        if crash:
            self.start = max(self.saved_start, self.chunks[0].base)


class CrashMovesOpenTransaction(TieredLog):
    def restart(self, crash):
        for row in reversed(self.chunks[-1].rows if crash else ()):
            if row.state == "open":
                row.batch.txn.first = row.offset


class RemoteExpiresAMillisecondEarly(TieredLog):
    def expired(self, chunk):
        is_remote = self.is_on() and self.is_copied(chunk)
        return self.age(chunk) + is_remote > self.limit("retention.ms")


@pytest.mark.parametrize(
    ("log", "family"),
    [
        (SecondTrimIsNotSaved, "restarts"),
        (CrashMovesOpenTransaction, "transactions"),
        (RemoteExpiresAMillisecondEarly, "tiers"),
    ],
)
def test_a_fault_that_takes_several_steps_fails_more_than_one_case(log, family):
    cases = [case for case in generated().cases if f"/{family}/" in case.id]
    failing = filter(accusation, outcomes(log, cases))
    assert next(failing)
    assert next(failing)


@pytest.mark.parametrize("name", LAWFUL)
def test_a_lawful_log_passes_its_share(name):
    share = generated().cases[list(LAWFUL).index(name) :: 2 * len(LAWFUL)]
    assert list(filter(None, map(accusation, outcomes(LAWFUL[name], share)))) == []


def test_each_case_can_be_written_as_a_file():
    for case in generated().cases[::20]:
        again = read(dump(case))
        assert (again.config, again.steps) == (case.config, case.steps)


def test_a_log_with_no_capabilities_or_only_the_three_calls_has_cases():
    assert sum(not needs(case) for case in generated().cases) >= 3
    assert sum(needs(case) <= {"clock", "clean", "retain"} for case in generated().cases) >= 20


def test_workers_reach_what_one_process_does_and_the_reference_reaches_nothing_unknown():
    alone, shared = (results("run", "generated/real-time", "--jobs", jobs) for jobs in "12")
    assert alone["coverage"] == shared["coverage"]
    assert 0 < alone["coverage"]["pairs"] < alone["coverage"]["of_pairs"]
    for run in (alone, shared):
        for result in run["results"]:
            del result["seconds"]
    assert alone["results"] == shared["results"]
    log = retcon.start()
    for case in generated().cases[::20]:
        assert not measure(retcon.play(case, log)).covered & ~generated().reachable
    log.close()


def test_shards_join_their_coverage():
    from retcon.reports.merging import merge

    whole = results("run", "generated/trims")["coverage"]
    for index in "12":
        assert main(["run", "generated/trims", "--shard", f"{index}/2", "--out", index]) == 0
    (column,) = merge(Path(index, "results.json") for index in "12")
    assert (column.run.coverage.pairs, column.run.coverage.triples) == (
        whole["pairs"],
        whole["triples"],
    )


def test_a_generated_case_is_listed_and_explained_by_its_id(capsys):
    assert main(["list"]) == 0
    name = capsys.readouterr().out.splitlines()[-1].split()[0]
    assert name.startswith("generated/")
    assert main(["explain", name]) == 0
    assert main(["run", "generated/no-such-family"]) == 2
