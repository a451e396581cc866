"""The manual's examples run, its tables are true, and its links lead somewhere.

The examples of case files are in casefile/test_schema.py.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from retcon import bundled
from retcon.casefile import load
from retcon.cli import main
from retcon.results.baseline_file import load_baseline
from retcon_props.promises import PROMISES
from retcon_props.settings import DEFAULTS, INT32_MAX, INT64_MAX, SETTINGS

ROOT = Path(__file__).parents[2]
PAGES = [
    path.relative_to(ROOT).as_posix()
    for pattern in ("*.md", "docs/*.md", "reports/*/README.md", "harness/adapters/*.md")
    for path in sorted(ROOT.glob(pattern))
]


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(f"```{language}\n(.*?)```", text_of(page), re.DOTALL)


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    """A user's folder, whose ./mylog is the log named by $LOG."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parent))
    monkeypatch.setenv("LOG", "logs.plain:PlainLog")
    host = shlex.join([sys.executable, "-m", "retcon.targets.process.host"])
    Path("mylog").write_text(f'#!/bin/sh\nexec {host} "py:$LOG"\n')
    Path("mylog").chmod(0o755)
    Path("ref").symlink_to(ROOT / "ref")
    shutil.copytree(bundled.CASES / "classics", "cases/classics")


@pytest.mark.parametrize("page", ["abi", "ci", "fuzzing", "reports"])
def test_the_commands_succeed(monkeypatch, page):
    Path("small.py").write_text(blocks("docs/targets.md", "python")[0])
    monkeypatch.setenv("LOG", "small:MyLog")  # It plays few cases, so each run is short.
    Path("cases/tombstone.yaml").write_text("steps: [{append: [a=1, a=null]}]")
    script = "".join(blocks(f"docs/{page}.md", "sh"))
    assert "retcon" in script
    subprocess.run(["sh", "-ec", script], check=True)


@pytest.mark.parametrize(
    ("log", "status"), [("logs.plain:PlainLog", 0), ("logs.faulty:DropsTombstonesAtOnce", 1)]
)
def test_the_shell_recipe_reports_either_way(monkeypatch, log, status):
    monkeypatch.setenv("LOG", log)
    monkeypatch.setenv("EXAMPLES", "5")
    flags = ["-k", "tombstones/", "--diagnose", "0", "--timeout=20"]
    ran = subprocess.run([ROOT / "docs/recipes/conformance.sh", "exec:./mylog", *flags])
    assert ran.returncode == status
    assert ("**broken**" in Path("retcon-out/report/summary.md").read_text()) == bool(status)


@pytest.mark.parametrize(
    ("page", "command"),
    [
        ("README.md", "run lookup/newest-record-trimmed --target ref:kafka"),
        ("docs/reports.md", "explain questions/why-both-value-and-tombstone"),
    ],
)
def test_the_output_is_as_shown(monkeypatch, capsys, page, command):
    monkeypatch.chdir(ROOT)
    main(command.split())
    assert set(blocks(page, "text")[0].splitlines()) <= set(capsys.readouterr().out.splitlines())


def test_the_reference_holds_the_conversation_as_shown():
    lines = blocks("docs/targets.md", "text")[0].splitlines()
    requests = "".join(f"{line[2:]}\n" for line in lines if line[0] == ">")
    command = [sys.executable, "-m", "retcon.targets.process.host", f"lib:{bundled.REFERENCE}"]
    replies = subprocess.run(command, input=requests, capture_output=True, text=True).stdout
    shown = [json.loads(line[2:]) for line in lines if line[0] == "<"]
    assert list(map(json.loads, replies.splitlines())) == shown


def test_the_python_log_conforms():
    Path("mylog.py").write_text(blocks("docs/targets.md", "python")[0])
    assert main(["run", "--target", "py:mylog:MyLog", "--out", "out"]) == 0
    standings = json.loads(Path("out/results.json").read_text())["guarantees"]
    assert standings["expired-removed"] == standings["retention-respected"] == "kept"


def test_the_baseline_and_the_results_file_open():
    Path("baseline.yaml").write_text(blocks("docs/ci.md", "yaml")[0])
    assert load_baseline(Path("baseline.yaml")).bugs
    Path("results.json").write_text(blocks("docs/reports.md", "json")[0], encoding="utf-8")
    assert main(["report", "results.json", "--out", "report"]) == 0


def test_the_page_lists_every_guarantee():
    listed = re.findall(r"^\| `(\w+-[\w-]+)` \|", text_of("docs/guarantees.md"), re.MULTILINE)
    assert listed == list(PROMISES)


def test_the_defaults_are_as_listed():
    rows = re.findall(
        r"^\| `(\w+\.[\w.]+)` \| `?([^`|]+)`? \|",
        text_of("docs/kafka-rules.md") + text_of("docs/tiers.md"),
        re.M,
    )
    assert {name for name, _ in rows} == set(SETTINGS)
    written = {name: value for name, value in rows if value not in ("unset", "unlimited")}
    tiering = {"configure": {"remote.storage.enable": True}}  # Or its settings are left out.
    Path("case.yaml").write_text(json.dumps({"config": written, "steps": [tiering]}))
    assert load(Path("case.yaml")).config == {name: DEFAULTS[name] for name in written}
    unlimited = {int(DEFAULTS[name]) for name, value in rows if value == "unlimited"}
    assert unlimited <= {INT32_MAX, INT64_MAX}


@pytest.mark.parametrize("page", PAGES)
def test_every_make_target_exists(page):
    files = [ROOT / "Makefile", *ROOT.glob("[hr]*/**/*.mk")]
    rules = re.findall(r"^([a-z-]+):", "".join(path.read_text() for path in files), re.MULTILINE)
    named = re.findall(r"`make ((?:[a-z-]+[ `])+)", text_of(page))
    assert set(" ".join(named).replace("`", "").split()) <= set(rules)


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_somewhere(page):
    for file, _, anchor in re.findall(r"\]\((?!https?:)([^)#]*)(#([^)]+))?\)", text_of(page)):
        target = (ROOT / page).parent / file if file else ROOT / page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
