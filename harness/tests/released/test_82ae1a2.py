"""What users wrote for, or stored with, release 82ae1a2 still works.

The files under 82ae1a2/ are frozen. That release wrote the baseline, the results, the soak's
history and explain.json. If a test here fails, mend retcon and leave them as they are.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import retcon
from retcon.cli import main
from retcon.soak.checker import saved_events
from retcon_props.judge.judge import Judge

FROZEN = Path(__file__).parent / "82ae1a2"
ADAPTER = "exec:" + shlex.join([sys.executable, str(FROZEN.with_name("0565dd6") / "adapter.py")])
"""The log for which the baseline was written."""
PUBLIC_NAMES = """
    BatchOptions Case Log Outcome Producer Record Refused Segment Shape Stored StoredBatch Tiers
    dump histories play start
"""


@pytest.fixture(autouse=True)
def users_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(FROZEN, tmp_path / "project"))


def read(name):
    return json.loads(Path(name).read_text(encoding="utf-8"))


def verdicts(name):
    return {result["id"]: result["verdict"] for result in read(name)["results"]}


def test_the_cases_get_the_verdicts_that_they_got():
    assert main(["run", "cases", "--strict", "--out", "out"]) == 0
    assert verdicts("out/results.json") == verdicts("results.json")
    assert read("out/results.json").keys() >= read("results.json").keys()


def test_the_plug_in_loads_and_passes():
    compiler = shlex.split(os.environ.get("CC", "cc"))
    subprocess.run([*compiler, "-shared", "-fPIC", "-o", "plugin.so", "plugin.c"], check=True)
    assert main(["run", "-k", "retention/", "--target", "lib:./plugin.so"]) == 0


def test_the_baseline_of_causes_still_passes_its_log():
    run = ["run", "-k", "tombstones/passes", "-k", "classics/", "--target", ADAPTER]
    assert main([*run, "--baseline", "baseline.yaml"]) == 0
    assert main([*run, "--diagnose", "0"]) == 1


@pytest.mark.parametrize("name", ["results.json", "fuzz-results.json", "soak-results.json"])
def test_the_results_open_whole(name):
    main(["report", name, "--out", "report"])
    cases = ElementTree.parse("report/junit.xml").iter("testcase")
    assert {case.get("name") for case in cases} >= verdicts(name).keys()
    page = Path("report/index.html").read_text(encoding="utf-8")
    assert all(cause["id"] in page for cause in read(name).get("causes", ()))


def test_a_soaks_history_is_judged_again():
    opened, *events = saved_events(Path("soak-history.jsonl.gz"))
    assert len(events) == 405
    causes = {violation.cause.id for violation in Judge(opened).follow(events)}
    assert "latest-survives/latest-removed/for-value/at-crash" in causes


def test_explains_json_keeps_its_fields_and_their_meaning(capsys):
    asked = "--now 1800000000000 --key a --set delete.retention.ms=1h --in 2h --json"
    assert main(["explain", "users-0", "--config", "users.txt", *asked.split()]) == 0
    now, then = json.loads(capsys.readouterr().out), read("explain.json")
    assert now.keys() >= then.keys()
    for field in ("before", "after", "goes", "settings"):
        assert now[field].items() >= then[field].items()
    for field in ("offset", "kind", "goes_at"):
        assert [each[field] for each in now["asked"]] == [each[field] for each in then["asked"]]


def test_the_python_api_keeps_its_names():
    assert all(getattr(retcon, name) for name in PUBLIC_NAMES.split())
