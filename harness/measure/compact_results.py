"""Keeps what the comparison needs of a log's results on the suite.

The page takes the titles and pictures of cases that did not fail from the reference.
"""

import argparse
import re
from pathlib import Path

from msgspec.structs import replace

from retcon.results.assessment import assess
from retcon.results.bugs import bugs_of
from retcon.results.reading import read
from retcon.results.schema import Result, Run
from retcon.results.writing import write


def compacted(run: Run, starter: str) -> Run:
    """Without timings or anything else of this machine, so that a new run changes few lines."""
    assessment = assess(run)
    bugs = bugs_of(run)
    tested = {name for name, word in assessment.standings.items() if word in ("kept", "broken")}
    results = []
    for result in run.results:
        # Each bug has its own example, so a case needs to tell each of its causes only once.
        firsts = {(each.cause, each.guarantee): each for each in reversed(result.violations)}
        kept = replace(
            _without_machine(result, starter),
            guarantees=[name for name in result.guarantees if name not in tested],
            violations=[v for v in result.violations if firsts[v.cause, v.guarantee] is v],
            yaml="",
            rerun="",
            about="",
        )
        results.append(kept if _is_bug(result) else replace(kept, story=None, title="", path=""))
    bugs = [replace(bug, example=_without_machine(bug.example, starter)) for bug in bugs]
    return replace(run, target=replace(run.target, digest=""), bugs=bugs, results=results)


def _without_machine(result: Result, starter: str) -> Result:
    return replace(
        result,
        seconds=0.0,
        path=_without_folders(result.path),
        stderr=_without_folders(result.stderr),
        reason=_without_folders(result.reason),
        rerun=_with_own_broker(result.rerun, starter),
    )


def _is_bug(result: Result) -> bool:
    failed = result.verdict in ("fail", "error", "inconclusive")
    return failed and (result.known_bug or not result.waiver)


def _without_folders(text: str) -> str:
    return text.replace(f"{Path.cwd()}/", "").replace(f"{Path.home()}/", "~/")


def _with_own_broker(command: str, starter: str) -> str:
    """The broker that the run used is gone, so the command starts one of its own."""
    if not (command and starter):
        return _without_folders(command)
    command = re.sub(r"--control ('[^']*'|\S+)", "--control '{control}'", command)
    return f"{starter} " + re.sub(r"kafka://\S+", "'{broker}'", command)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", type=Path)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--about", required=True, help="what the log is, in a sentence")
    parser.add_argument("--starter", default="", help="the command that starts its broker")
    parser.add_argument("--whole", action="store_true", help="leave nothing out")
    args = parser.parse_args()
    run = read(args.suite)
    run.target.notes.insert(0, args.about)
    write(args.out, run if args.whole else compacted(run, args.starter))


if __name__ == "__main__":
    main()
