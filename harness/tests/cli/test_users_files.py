"""With --out, retcon replaces and removes only what it wrote."""

import shutil
from pathlib import Path

import pytest

from report_samples import FROZEN
from retcon import bundled
from retcon.cli import main
from retcon.results import out_folder

CASE = "classics/interview-exercise"
RELEASED = Path(__file__).parents[1] / "released"
REPORT = ["report", str(FROZEN)]
MINE = '{"format": 1, "about": "my notes on the retcon report"}\n'


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("command", "name"),
    [
        *((REPORT, name) for name in ("index.html", "summary.md", "junit.xml")),
        (["run", CASE], "results.json"),
        (["run", CASE], "results.json.previous"),
        (["run", CASE], "bugs"),
        (["fuzz", "--examples", "1"], "results.json"),
        (["soak"], "results.json"),
    ],
)
def test_a_users_file_is_named_and_nothing_is_touched(tmp_path, capsys, command, name):
    assert main([*REPORT, "--out", str(tmp_path)]) == 0
    (tmp_path / name).write_text(MINE)
    before = contents(tmp_path)
    capsys.readouterr()
    assert main([*command, "--out", str(tmp_path)]) == 2
    printed = capsys.readouterr()
    assert str(tmp_path / name) in printed.err
    assert not printed.out
    assert contents(tmp_path) == before


def test_a_users_badge_is_in_the_way_only_if_it_has_the_logs_name(tmp_path, capsys):
    (tmp_path / "badge-coverage.svg").write_text(MINE)
    assert main([*REPORT, "--out", str(tmp_path)]) == 0
    (badge,) = set(tmp_path.glob("badge-*")) - {tmp_path / "badge-coverage.svg"}
    badge.write_text(MINE)
    before = contents(tmp_path)
    assert main([*REPORT, "--out", str(tmp_path)]) == 2
    assert str(badge) in capsys.readouterr().err
    assert contents(tmp_path) == before


def test_explain_replaces_only_a_page_of_retcons(tmp_path, capsys):
    partition, out = str(tmp_path / "topic-0"), tmp_path / "out"
    assert main(["export", str(bundled.CASES / f"{CASE}.yaml"), "--out", partition]) == 0
    for _ in range(2):
        assert main(["explain", partition, "--out", str(out)]) == 0
    (out / "index.html").write_text(MINE)
    assert main(["explain", partition, "--out", str(out)]) == 2
    assert str(out / "index.html") in capsys.readouterr().err
    assert (out / "index.html").read_text() == MINE


@pytest.mark.parametrize("release", ["0565dd6", "82ae1a2"])
def test_what_retcon_wrote_is_replaced_whichever_release_wrote_it(tmp_path, release):
    shutil.copy(RELEASED / release / "results.json", tmp_path)
    for _ in range(2):
        assert main(["run", CASE, "--out", str(tmp_path)]) == 0
        assert main([*REPORT, "--out", str(tmp_path)]) == 0


def earlier_bug(out, name):
    for file in out_folder.BUG_FILES:
        out_folder.write(out / "bugs" / name / file, out_folder.stamped(file, "text\n"))
    return out / "bugs" / name


def test_an_earlier_runs_bugs_go_and_the_users_files_among_them_stay(tmp_path):
    fixed = earlier_bug(tmp_path, "fixed")
    notes = earlier_bug(tmp_path, "annotated") / "notes.txt"
    own = tmp_path / "bugs" / "1234" / "README.md"
    own.parent.mkdir()
    for path in (notes, own):
        path.write_text(MINE)
    assert main(["run", CASE, "--out", str(tmp_path)]) == 0
    assert contents(tmp_path / "bugs").keys() == {notes, own}
    assert not fixed.exists()


@pytest.mark.parametrize("name", out_folder.BUG_FILES)
@pytest.mark.parametrize("edit", ["mine\n{}", "{}mine\n", "mine\n"])
def test_an_edited_file_of_a_bug_is_the_users(tmp_path, capsys, name, edit):
    path = earlier_bug(tmp_path, "lost") / name
    path.write_text(edit.format(path.read_text()))
    before = contents(tmp_path)
    assert main(["run", CASE, "--out", str(tmp_path)]) == 2
    assert str(path) in capsys.readouterr().err
    assert contents(tmp_path) == before
