from contextlib import closing
from pathlib import Path

import pytest

from logs.examination import quick_cases
from retcon import bundled
from retcon.cli import main
from retcon.driver.options import Options
from retcon.driver.play import play
from retcon.explain.steps import explained_steps
from retcon.targets import Target

ANSWERS = {
    "why-is-day-old-data-still-here": [
        "held 0 (expired) a segment goes whole, and the segment's newest record is 1d old, "
        "not past retention.ms (1d 1h) for another 1h"
    ],
    "why-does-it-never-compact": [
        "cleaner did not run: there is nothing new to clean before the active segment",
        "held 0-1 (superseded by 1-2) its successor is in the active segment",
        "segment.ms (7d)",
    ],
    "why-both-value-and-tombstone": [
        "held 1 (superseded by 3) no pass is due: dirty ratio 0.25 is not above 0.5"
    ],
    "why-is-the-tombstone-still-here": [
        "held 2 (tombstone) its deadline, delete.retention.ms after the first pass, is 1h away",
        "passed 23h ago; it takes a pass, and no pass is due: there is nothing new to clean",
    ],
    "why-did-my-records-vanish": ["removed 0-1 (expired)", "looks like seconds, not milliseconds"],
    "why-is-nothing-deleted": [
        "held 1 (expired) only a prefix goes, and segment 0 before it stays",
        "in the future (its timestamp, 1700000000000000, looks like microseconds",
    ],
    "why-did-my-topic-go-empty": [
        "removed 0 (expired) its segment's newest record is 8d old, past retention.ms (7d); "
        "under compact,delete that takes even a key's latest value; the active segment is rolled"
    ],
}


@pytest.fixture
def explain(tmp_path, capsys, monkeypatch):
    """Returns the status and the output for a case's text."""
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1]))

    def run(text, *flags):
        (tmp_path / "case.yaml").write_text(text)
        return main(["explain", str(tmp_path / "case.yaml"), *flags]), capsys.readouterr().out

    return run


@pytest.mark.parametrize(
    "path", sorted((bundled.CASES / "questions").iterdir()), ids=lambda p: p.stem
)
def test_each_operators_question_gets_its_answer(capsys, path):
    assert main(["explain", f"questions/{path.stem}"]) == 0
    said = capsys.readouterr().out
    for answer in ANSWERS[path.stem]:
        assert answer in said


def test_on_the_reference_every_removal_in_the_suite_has_a_reason_in_words():
    removed = 0
    with closing(Target("ref").start()) as log:
        for case in quick_cases():
            outcome = play(case, log, Options(inspect=20_000))
            for step in () if outcome.inspections_cut else explained_steps(outcome):
                assert not step.unexplained, case.id
                assert "the log says" not in str(step.remarks), case.id
                removed += len(step.gone)
    assert removed > 500


@pytest.mark.parametrize(
    ("config", "steps", "reason"),
    [
        (
            "cleanup.policy: compact, min.compaction.lag.ms: 1h",
            "append: [k=1, k=2], roll, clean",
            "held 0 (superseded by 1) its successor is in or after a segment younger than "
            "min.compaction.lag.ms (1h)",
        ),
        (
            "cleanup.policy: compact",
            "{append: [t=1], txn: x}, append: [k=1, k=2], roll, clean",
            "the segment of an open transaction (from offset 0)",
        ),
        (
            "cleanup.policy: compact",
            "{append: [t=1], txn: x}, abort: x, roll, clean",
            "removed 0 (aborted) the cleaner drops what an aborted transaction wrote",
        ),
        (
            "cleanup.policy: compact, retcon.dedupe.keys: 1",
            "append: [a=1], roll, append: [b=1, c=1, b=2], roll, clean",
            "held 1 (superseded by 3) the cleaner's map (retcon.dedupe.keys) fills before",
        ),
        (
            "cleanup.policy: compact, min.cleanable.dirty.ratio: 1, max.compaction.lag.ms: 1h",
            "append: [k=1], roll, advance: 2h, clean",
            "cleaner ran: a dirty segment is older than max.compaction.lag.ms (1h)",
        ),
        (
            "cleanup.policy: compact",
            "append: [k=1, k=2], roll",
            "held 0 (superseded by 1) goes at the next clean",
        ),
        (
            "cleanup.policy: compact",
            "append: [k=1], advance: 8d, retain",
            "held 0 (expired) cleanup.policy lacks delete",
        ),
        ("", "append: [k=1, k=2], roll, clean", "(superseded by 1) cleanup.policy lacks compact"),
        (
            "retention.bytes: 70",
            "append: [a=1], roll, append: [b=1], retain",
            "removed 0 (over-size) the log still has retention.bytes (70) or more",
        ),
        (
            "retention.bytes: 71",
            "append: [a=1], roll, append: [b=1], retain",
            "the log has 140 bytes, and would have less than retention.bytes (71)",
        ),
        (
            "",
            "append: [a=1, b=1], roll, delete-records: 1",
            "removed 0 (deleted) delete-records moved the start offset to 1\n    held 0 (deleted) "
            "no read returns it, but it stays on disk as its segment also holds offsets from 1 on",
        ),
        (
            "",
            "append: [{key: a, value: 1, timestamp: -1}], advance: 8d, retain",
            "its segment's last change (for want of a timestamp) is 8d old",
        ),
    ],
)
def test_each_rule_is_named_with_its_setting(explain, config, steps, reason):
    status, said = explain(f"config: {{{config}}}\nsteps: [{steps}]")
    assert status == 0
    assert reason in said


DELETE = "config: {cleanup.policy: compact}\nsteps: [append: [k=1, k=null], roll, clean]"


def test_a_log_without_reasons_shows_what_happened_and_what_it_broke(explain):
    status, said = explain(DELETE, "--target", "py:logs.faulty:DropsTombstonesAtOnce")
    assert status == 1
    assert "removed 0-1 (the log gives no reason)" in said
    assert "^ missing" in said
    assert "✗ tombstone-visible: " in said
    assert "DropsTombstonesAtOnce gives no reasons" in said
    assert said.splitlines()[-1].startswith("FAIL case on DropsTombstonesAtOnce")


def test_a_case_that_the_log_cannot_run_says_why(explain):
    status, said = explain("steps: [restart]", "--target", "py:logs.lawful:NoCapabilities")
    assert status == 2
    assert said.splitlines()[-1] == "UNSUPPORTED case on NoCapabilities: needs restart"


def test_markup_and_escapes_in_a_case_reach_a_terminal_as_text(explain, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    _, said = explain('title: "[red]:smile:\\e[2J"\nsteps: [append: ["[/b]=\\e[2J"]]')
    assert "[red]:smile:\\x1b[2J" in said
    assert "0 [/b]=\\x1b[2J" in said
    assert "\x1b[2J" not in said


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("classics/toy-six-recrod", "did you mean `classics/toy-six-record`?"),
        ("toy-six-record", "did you mean `classics/toy-six-record`?"),
        ("zzzz.yaml", "zzzz.yaml is neither a file nor a bundled case; `retcon list` shows them"),
        (".", "is a folder"),
    ],
)
def test_a_name_that_is_no_case_is_refused(capsys, name, cause):
    assert main(["explain", name]) == 2
    assert cause in capsys.readouterr().err
