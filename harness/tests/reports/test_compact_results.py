"""What is committed of a log's results says the same as the results themselves."""

import subprocess
import sys
from pathlib import Path

from retcon.cli import main
from retcon.results.assessment import assess
from retcon.results.reading import read

ROOT = Path(__file__).parents[3]
FINDING = "bounded-map/delete-stays-visible"


def test_compact_results_keep_every_standing_and_show_the_findings(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    as_kafka = ["--target", "ref:kafka", "--baseline", "@kafka"]
    main(["run", "-k", "classics/", "-k", FINDING, *as_kafka, "--out", str(tmp_path)])
    for name, flags in {"compact": [], "whole": ["--whole"]}.items():
        script = [sys.executable, "harness/measure/compact_results.py", "--about", "A log."]
        subprocess.run(
            [*script, tmp_path / "results.json", "--out", tmp_path / name, *flags], check=True
        )
    compact, whole = (read(tmp_path / name / "results.json") for name in ("compact", "whole"))

    assert assess(compact) == assess(whole)
    assert assess(compact).standings["tombstone-visible"] == "broken"
    assert [(cause.status, cause.cases) for cause in compact.causes] == [("known", [FINDING])]
    assert [
        (b.cases, all([b.example.story, b.example.yaml, b.example.rerun])) for b in compact.bugs
    ] == [([FINDING], True)]
    assert all(result.story for result in whole.results)
    assert sum(bool(result.story) for result in compact.results) == 1
