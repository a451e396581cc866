"""The folder that a maintainer gets for each new bug."""

import ast
import base64
import builtins
import io
import re
import subprocess
import symtable
import sys
import zipfile

import pytest

from report_samples import ODD, report
from retcon.cli import main
from retcon.reports import bug_folders
from retcon.reports.reproduction import NoScript, script, verdict
from retcon.reports.reproduction.literals import source_of
from retcon.results.schema import Bug, Result, Run, Target, Violation
from retcon_props.causes import RULES

FAULTY = ["--target", "py:logs.faulty:DropsTombstonesAtOnce"]
RUN = ["run", "classics/interview-exercise", *FAULTY]
BROKER = Target("broker", "1", ["roll"])
EVERY_STEP = """
config: {cleanup.policy: "compact,delete", retention.ms: 5s, min.compaction.lag.ms: 2s}
steps:
  - append: [a=1, {key: b, value: {text: v, size: 1KiB, pad: random}, at: -1s}]
  - {batch: [a=2, c=null], codec: zstd, producer: p}
  - {append: [a=3], txn: t, producer: q}
  - fence: q
  - {append: [a=4], txn: u}
  - commit: u
  - batch: {distinct-keys: 20, value: v}
  - delete-records: 5
  - {batch: [null=1], error: invalid-record}
  - advance: 100ms
  - configure: {retention.ms: 9s}
  - unset: [min.compaction.lag.ms]
  - roll
  - settle
  - expect: {state: {a: 4}}
"""


def broker_bug(rule, case, offsets=(0,), text="It broke.", **more):
    """The story numbers the log's offset 10 as the case's 0, as after filler."""
    cause = f"{RULES[rule].guarantee}/{rule}"
    violation = Violation(
        RULES[rule].guarantee, 99, 1, text, [10 + n for n in offsets], cause=cause
    )
    story = {"config": [], "records": [(10, "a", "1", "")], "numbering": [0], "steps": []}
    example = Result("x", "fail", [violation], yaml=case, story=story, rerun="--target kafka://h:1")
    named = {"name": "x", "title": text, "needs": text, "causes": [cause], "cases": ["x"]}
    fields = {"guarantee": violation.guarantee, "severity": "safety", "status": "new"}
    return Bug(**named, **fields, example=example, **{"real_yaml": case} | more)


def steps_of(source):
    (steps,) = (node for node in ast.parse(source).body if getattr(node, "name", "") == "steps")
    return [ast.unparse(line) for line in steps.body]


def test_a_new_bug_gets_a_case_that_fails_on_its_log_and_passes_on_the_reference(tmp_path):
    assert main([*RUN, "--out", str(tmp_path)]) == 1
    (folder,) = (tmp_path / "bugs").iterdir()
    assert {path.name for path in folder.iterdir()} == {"README.md", "case.yaml"}
    readme = (folder / "README.md").read_text()
    assert re.findall("(?m)^## (.*)", readme)[:4] == ["Steps", "Expected", "Got", "How often"]
    assert "Only with compaction on, and a tombstone." in readme
    assert main(["run", str(folder / "case.yaml"), "--diagnose", "0", *FAULTY]) == 1
    assert main(["run", str(folder / "case.yaml")]) == 0

    assert report(tmp_path, tmp_path / "results.json") == 0
    (encoded,) = re.findall('base64,([^"]*)', (tmp_path / "index.html").read_text())
    with zipfile.ZipFile(io.BytesIO(base64.b64decode(encoded))) as download:
        assert {name: download.read(name) for name in download.namelist()} == {
            f"{folder.name}/{path.name}": path.read_bytes() for path in folder.iterdir()
        }


def test_a_bug_that_the_baseline_accepts_loses_its_folder(tmp_path):
    flags = ["--out", str(tmp_path), "--baseline", str(tmp_path / "baseline.yaml")]
    assert main([*RUN, *flags, "--write-baseline"]) == 0
    assert (tmp_path / "bugs").exists()
    assert main([*RUN, *flags]) == 0
    assert not (tmp_path / "bugs").exists()


def test_a_users_folder_with_a_bugs_name_is_not_written_to(tmp_path, capsys):
    mine = tmp_path / "bugs" / "tombstone-removed-early" / "README.md"
    mine.parent.mkdir(parents=True)
    mine.write_text("mine")
    assert main([*RUN, "--out", str(tmp_path)]) == 2
    assert str(mine) in capsys.readouterr().err
    assert [path.read_text() for path in mine.parent.iterdir()] == ["mine"]


def test_a_script_has_the_real_values_and_watches_the_record_at_fault():
    case = "config: {{cleanup.policy: compact, min.compaction.lag.ms: {}}}\n"
    case += "steps: [append: [a=1, a=2], advance: {}, settle]"
    bug = broker_bug("lag-ignored", case.format("1h", "40m"), real_yaml=case.format("2s", "1200"))
    source = script(bug, BROKER)
    assert '"min.compaction.lag.ms": "2000"' in source
    assert steps_of(source) == [
        "record_0 = topic.write(Record(b'a', b'1'))",
        "topic.write(Record(b'a', b'2'))",
        "topic.wait(1.2)",
        "topic.settle()",
        "until = record_0.timestamp + 2000",
        "expect_kept(topic, record_0, 'cleaner', until)",
    ]
    assert "def commit" not in source


def test_a_script_for_a_broker_without_segments_has_the_pause_that_the_survey_found():
    target = Target("broker", "1", ["roll"], roll_pause=0.37)
    source = script(broker_bug("latest-removed", "steps: [append: [a=1], settle]"), target)
    assert "class PauseRolledTopic" in source
    assert "Topic.pause = 0.37\n    sys.exit(main(lambda: PauseRolledTopic(" in source


def names_used(table):
    for child in table.get_children():
        yield from (symbol.get_name() for symbol in child.get_symbols() if symbol.is_global())
        yield from names_used(child)


@pytest.mark.parametrize("rule", sorted(verdict.RULES_WITH_A_CHECK - {"error"}))
def test_a_script_defines_all_that_it_uses_and_needs_only_confluent_kafka(rule):
    source = script(broker_bug(rule, EVERY_STEP), BROKER)
    table = symtable.symtable(source, "reproduce.py", "exec")
    defined = {s.get_name() for s in table.get_symbols() if s.is_assigned() or s.is_imported()}
    assert set(names_used(table)) <= defined | set(dir(builtins))
    assert set(re.findall(r"\b(?:topic|self|control)\.(\w+)\(", source)) <= set(
        re.findall(r"def (\w+)", source)
    )
    imported = set(re.findall(r"(?m)^ *(?:from|import) (\w+)", source))
    assert imported - sys.stdlib_module_names == {"confluent_kafka"}


@pytest.mark.parametrize(
    ("rule", "steps", "needs"),
    [
        ("latest-removed", "append: [a=1], restart", "a restart"),
        ("retry-stored", "{append: [a=1], producer: p}, retry: p", "the same batch twice"),
        ("marker-before-data", "append: [a=1]", "a view of the log"),
    ],
)
def test_what_a_plain_client_cannot_do_gets_no_script_and_the_readme_says_why(rule, steps, needs):
    bug = broker_bug(rule, f"steps: [{steps}]")
    with pytest.raises(NoScript):
        script(bug, BROKER)
    files = bug_folders.files(bug, Run(target=BROKER, results=[]))
    assert list(files) == ["README.md", "case.yaml"]
    assert needs in files["README.md"]
    assert "--target kafka://HOST:PORT" in files["README.md"]


def test_odd_text_stays_text_in_a_script(tmp_path):
    """A script that cannot tell exits with 2, as this one does without an address."""
    text = f'"""\n{ODD}\nraise SystemExit(7) # coding: rot13 \\'
    case = 'steps: [{append: [{key: "\\"\'\\n\\\\", value: "{0}"}], txn: "\\"\\nexit(7)"}]'
    run = Run(
        target=Target(text, text), bugs=[broker_bug("latest-removed", case, text=text)], results=[]
    )
    bug_folders.write(tmp_path, run)
    path = tmp_path / "bugs" / "x" / "reproduce.py"
    assert steps_of(path.read_text())[2] == ast.unparse(
        ast.parse(r"""record_0 = topic.write(Record(b"\"'\n\\", b"{0}"), by=producer_1)""")
    )
    done = subprocess.run([sys.executable, path], capture_output=True, text=True)
    assert (done.returncode, done.stdout[:6]) == (2, "Usage:")
    without_libraries = [sys.executable, "-I", "-S", path, "127.0.0.1:1"]
    done = subprocess.run(without_libraries, capture_output=True, text=True)
    assert (done.returncode, "pip install" in done.stdout) == (2, True)


@pytest.mark.parametrize(
    "value",
    [b"", bytes(range(256)), b"a" + b"'" * 99 + b'"', "'", ODD, [("h", None)], {"a": "'\""}],
)
def test_a_value_is_written_as_source_that_gives_it_back(value):
    assert eval(source_of(value)) == value
