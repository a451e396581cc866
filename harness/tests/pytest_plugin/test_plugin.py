"""`pytest cases/ --retcon-target T`, as a user's project would run it."""

import socket
import subprocess
import sys
from xml.etree import ElementTree

import pytest

FILES = {
    "cases/good.yaml": "steps: [{append: [a=1]}, {expect: {end: 1}}]",
    "cases/bad.yaml": "steps: [{append: [a=1]}, {expect: {end: 2}}]",
    "compose.yaml": "services: {db: {image: postgres}}",
    "pipeline.yml": "steps: [{script: make}]",
}


@pytest.fixture
def run_pytest(tmp_path):
    (tmp_path / "cases").mkdir()
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)

    def run(*arguments):
        command = [sys.executable, "-m", "pytest", "-q", "-p", "no:hypothesispytest", *arguments]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        return done.returncode, done.stdout

    return run


@pytest.mark.parametrize("workers", [[], ["-n", "2"]])
def test_each_case_is_a_test_and_other_yaml_is_left_alone(run_pytest, tmp_path, workers):
    status, shown = run_pytest("--retcon-target", "ref", "--junitxml=junit.xml", *workers)
    assert status == 1
    assert "the end offset is 1, not 2" in shown
    tests = ElementTree.parse(tmp_path / "junit.xml").iter("testcase")
    assert {t.get("name"): len(t.findall("failure")) for t in tests} == {"bad": 1, "good": 0}


def test_without_a_target_no_yaml_is_collected(run_pytest):
    assert run_pytest()[0] == pytest.ExitCode.NO_TESTS_COLLECTED


def test_selection_and_baselines_work(run_pytest, tmp_path):
    assert run_pytest("cases", "--retcon-target", "ref", "-k", "good")[0] == 0
    known = "known: {bad: {verdict: fail, guarantees: [expect], reason: known}}"
    (tmp_path / "cases/known.yaml").write_text(known)  # It is not taken for a broken case.
    status, shown = run_pytest("cases", "--retcon-target=ref", "--retcon-baseline=cases/known.yaml")
    assert (status, "1 passed, 1 xfailed" in shown) == (0, True)


def test_a_bad_case_file_is_status_2_without_a_traceback(run_pytest, tmp_path):
    (tmp_path / "cases/typo.yaml").write_text("steps:\n  - apend: [a=1]")
    status, shown = run_pytest("cases", "--retcon-target", "ref")
    assert status == 2
    assert "typo.yaml:2: unknown step `apend`; did you mean `append`?" in shown
    assert "Traceback" not in shown


@pytest.mark.parametrize(
    ("name", "text", "argument"),
    [
        ("typo.yaml", "step: [roll]", "."),
        ("cases/typo.yaml", "todo: [restart]", "."),
        ("typo.yaml", "todo: [restart]", "typo.yaml"),
    ],
)
def test_a_case_with_a_misspelt_steps_is_refused(run_pytest, tmp_path, name, text, argument):
    (tmp_path / name).write_text(text)
    status, shown = run_pytest(argument, "--retcon-target", "ref")
    assert (status, "typo.yaml:1: unknown key" in shown) == (2, True)


def test_a_target_that_cannot_start_is_diagnosed_once(run_pytest):
    status, shown = run_pytest("cases", "--retcon-target", "exec:./missing")
    assert (status, "1 failed" in shown) == (2, True)


def test_a_project_may_have_a_retcon_py_of_its_own(run_pytest, tmp_path):
    (tmp_path / "retcon.py").write_text("MINE = 1")
    (tmp_path / "test_own.py").write_text("import retcon\ndef test_own(): assert retcon.MINE")
    assert run_pytest("-W", "error")[0] == 0
    assert run_pytest("--retcon-target", "ref")[0] == pytest.ExitCode.USAGE_ERROR


def test_the_warnings_of_retcons_libraries_are_not_a_projects_errors(run_pytest):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        nobody = f"kafka://127.0.0.1:{reserved.getsockname()[1]}"
        _, shown = run_pytest("cases", "-W", "error", "--retcon-target", nobody)
    assert "cannot reach" in shown
    assert "Warning" not in shown
