"""A crash case is played many times. A picture must be the play that its message describes."""

import json
import re
from pathlib import Path

import pytest

from report_samples import report
from retcon.cli import main

PUBLISHED = Path(__file__).parents[3] / "reports"


def embedded(page, name):
    return json.loads(re.search(f'id="{name}">(.*?)</script>', page)[1])


def pictures(out):
    """For each drawn example and case: its fault, and the messages that are marked in it."""
    page = (out / "index.html").read_text()
    stories = embedded(page, "stories")
    for log in embedded(page, "index")["logs"]:
        shown = [(result, None) for result in log["results"]]
        for result, bug in [*shown, *((bug["example"], bug) for bug in log["bugs"])]:
            marked = [
                each["message"]
                for each in result.get("violations", ())
                if (each["cause"] == bug["cause"] if bug else not each.get("otherPlay"))
            ]
            if "story" in result:
                faults = [s["fault"] for s in stories[result["story"]]["steps"] if "fault" in s]
                yield bug, faults[0] if faults else None, [m for m in marked if ". Then " in m]


def assert_true_to_their_messages(drawn):
    assert any(messages for _, _, messages in drawn)
    for _, fault, messages in drawn:
        for message in messages:
            assert message.startswith(fault["what"])
            # After two disturbances, the calls that are listed are those of the second.
            named = re.findall(r"(?:in|before) call (\d+) of", fault["what"])
            assert named[-1:] in ([], [str(fault["call"])])


def test_the_published_results_draw_no_other_kill_than_they_report(tmp_path):
    assert (
        report(tmp_path, *(PUBLISHED / log / "results.json" for log in ("klevdb", "liftbridge")))
        == 0
    )
    assert_true_to_their_messages(list(pictures(tmp_path)))


@pytest.mark.parametrize(
    ("log", "case", "by"),
    [
        ("crashing:DropsTornSegment", "crashes/append", "kill"),
        ("careless:TakesUnreadableForEmpty", "io-errors/retention", "error"),
        ("unsynced:RepairsOnlyTheLastLine", "power/recovery-of-an-append", "power"),
        ("careless:IgnoresShortWrites", "full-disk/append", "full-disk"),
    ],
)
def test_every_bug_has_the_picture_of_its_own_play(tmp_path, log, case, by):
    flags = ["--target", f"py:logs.files.{log}", "--diagnose", "0", "--out", str(tmp_path)]
    assert main(["run", case, *flags]) == 1
    assert report(tmp_path, tmp_path / "results.json") == 0
    drawn = list(pictures(tmp_path))
    assert_true_to_their_messages(drawn)
    bugs = json.loads((tmp_path / "results.json").read_text())["bugs"]
    assert [(fault["by"], len(said)) for bug, fault, said in drawn if bug] == [(by, 1)] * len(bugs)
