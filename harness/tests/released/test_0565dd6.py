"""What users wrote for, or stored with, release 0565dd6 still works.

The files under 0565dd6/ are frozen, and that release wrote the baseline and the results. If a test
here fails, mend retcon and leave them as they are.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from retcon.cli import main
from retcon_props.promises import PROMISES

FROZEN = Path(__file__).parent / "0565dd6"
FROZEN_HEADERS = Path(__file__).parents[3] / "ref" / "tests" / "v1"
ADAPTER = f"exec:{shlex.quote(sys.executable)} adapter.py"
RELEASED = json.loads((FROZEN / "results.json").read_text())


@pytest.fixture(autouse=True)
def users_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(FROZEN, tmp_path / "project"))


def run(*flags):
    """The exit status, and the results as a user's own script would read them."""
    status = main(["run", "cases", "--out", "out", *flags])
    return status, json.loads(Path("out/results.json").read_text())


def verdicts(file):
    return {r["id"]: r["verdict"] for r in file["results"] if r["verdict"] != "unsupported"}


def test_the_cases_pass_on_the_reference():
    status, file = run("--strict")
    assert (status, verdicts(file)) == (0, {r["id"]: "pass" for r in RELEASED["results"]})


def test_the_plug_in_loads_and_passes():
    compiler = shlex.split(os.environ.get("CC", "cc"))
    flags = ["-shared", "-fPIC", f"-I{FROZEN_HEADERS}"]
    subprocess.run([*compiler, *flags, "-o", "plugin.so", "plugin.c"], check=True)
    status, file = run("--strict", "--target", "lib:./plugin.so")
    assert (status, verdicts(file)) == (0, {"appends": "pass"})


def test_the_python_class_passes():
    status, file = run("--strict", "--target", "py:mylog:MyLog")
    assert (status, verdicts(file)) == (0, {"appends": "pass", "expiry": "pass"})


def test_the_adapter_gets_the_verdicts_that_it_got():
    status, file = run("--target", ADAPTER)
    assert (status, verdicts(file)) == (1, verdicts(RELEASED))


def test_the_adapter_can_be_fuzzed_with_the_operations_that_it_has():
    main(["fuzz", "--target", ADAPTER, "--seed", "1", "--examples", "2", "--out", "out"])
    file = json.loads(Path("out/results.json").read_text())
    assert file["complete"]
    assert "error" not in verdicts(file).values()


def test_the_baseline_waives_what_it_waived_and_no_field_of_the_results_is_gone():
    status, file = run("--target", ADAPTER, "--baseline", "baseline.yaml")
    assert status == 0
    assert file["format"] == 1
    assert file.keys() >= RELEASED.keys()
    assert file["not_offered"] == RELEASED["not_offered"]
    for now, then in zip(file["results"], RELEASED["results"], strict=True):
        assert now.keys() >= then.keys()
        assert now.get("waiver") == then.get("waiver")


def test_the_results_open_whole():
    assert main(["report", "results.json", "--out", "report"]) == 0
    cases = ElementTree.parse("report/junit.xml").iter("testcase")
    assert {case.get("name") for case in cases} >= {r["id"] for r in RELEASED["results"]}
    page = Path("report/index.html").read_text()
    stories = json.loads(re.search(r'id="stories">(.*?)</script>', page)[1])
    assert stories == [r["story"] for r in RELEASED["results"] if "story" in r]
    assert Path("report/badge-adapter.svg").exists()


def test_every_guarantee_keeps_its_id():
    assert PROMISES.keys() >= RELEASED["guarantees"].keys()
