"""Mutates the reference's rules with universalmutator, and counts the mutants that the suite kills.

Usage: mutants.py FOLDER COUNT

It takes COUNT mutants in a seeded random order. One that survives the suite changes behaviour if a
generated history tells it from the reference. FOLDER/survivors.txt lists the survivors.
"""

import contextlib
import gc
import io
import os
import re
import resource
import shlex
import signal
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from universalmutator.mutator import mutants_regexp

from retcon import bundled
from retcon.casefile import find
from retcon.driver.clocks.clock import SettableClock
from retcon.driver.perform import perform
from retcon.driver.play import play
from retcon.driver.session import Session
from retcon.log import Log
from retcon.targets.cabi.log import LibraryLog
from retcon_props.steps import Case
from retcon_props.strategies import Scope, sample

SOURCES = Path("ref/src")
RULE_FILES = ("roll.c", "retention.c", "cleaner_schedule.c", "mapping.c", "cleaner.c")
HISTORIES = 1000
LEAST_SHARE = 0.9
CPU_SECONDS_A_CASE = 2
MEMORY_BYTES = 2**31
COMPILE = [
    *shlex.split(os.environ.get("CC", "cc")),
    *("-std=c11", "-O1", "-fPIC", "-fvisibility=hidden", "-Iref/include", f"-I{SOURCES}"),
    "-fno-guess-branch-probability",  # or an idle `continue` changes the code
    # These keep out mutants whose behaviour C leaves undefined.
    *("-Werror=return-type", "-Werror=uninitialized", "-Werror=implicit-function-declaration"),
    *("-Werror=int-conversion", "-Werror=incompatible-pointer-types", "-Werror=div-by-zero"),
]


class Mutant(NamedTuple):
    file: str
    line: int
    before: str
    after: str
    source: str

    def __str__(self) -> str:
        after = " ".join(self.after.split())
        return f"{self.file}:{self.line}\n  - {self.before.strip()}\n  + {after}\n"


def mutants(file: str, source: str) -> Iterator[Mutant]:
    # The tool passes over every line that has a comment.
    bare = re.sub(r"/\*.*?\*/", lambda comment: "\n" * comment[0].count("\n"), source, flags=re.S)
    lines = bare.splitlines(keepends=True)
    with contextlib.redirect_stdout(io.StringIO()):
        rules = ["universal.rules", "c_like.rules", "c.rules"]
        found = mutants_regexp(lines, rules, ignorePatterns=[], ignoreStringOnly=True)
    for line, after, *_ in found:
        mutated = "".join([*lines[: line - 1], after, *lines[line:]])
        yield Mutant(file, line, lines[line - 1], after, mutated)


class Workshop:
    """Builds the reference with one of its files replaced."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.sources = {path.name: path.read_text() for path in sorted(SOURCES.glob("*.c"))}
        self._objects = {name: folder / f"{name}.o" for name in self.sources}
        for name, path in self._objects.items():
            subprocess.run([*COMPILE, "-c", SOURCES / name, "-o", path], check=True)

    def compile(self, source: str) -> bytes | None:
        path = self._folder / "mutant.o"
        command = [*COMPILE, "-x", "c", "-c", "-", "-o", str(path)]
        failed = subprocess.run(command, input=source, text=True, capture_output=True).returncode
        return None if failed else path.read_bytes()

    def link(self, file: str, code: bytes, name: str) -> Path:
        replacement, library = self._folder / "replacement.o", self._folder / name
        replacement.write_bytes(code)
        objects = {**self._objects, file: replacement}.values()
        subprocess.run([*COMPILE, "-shared", "-o", library, *objects], check=True)
        return library


def behaviour(case: Case, log: Log) -> int:
    """A hash of all that the log answers and shows, after each step."""
    session = Session(case, log, SettableClock(log))
    seen: list[object] = []
    for step in case.steps:
        seen += (refusal.code for refusal in perform(session, step))
        shape = log.describe()
        session.numbering.end = shape.end
        seen += (shape, *session.reader.read(shape.start, committed=False).records)
        if session.reader.transactional:
            seen += session.reader.read(shape.start, committed=True).records
    return hash(tuple(seen))


def first_upset(
    library: Path, cases: Sequence[Case], holds: Callable[[Case, Log], bool]
) -> Case | None:
    """The first case that does not hold, crashes or hangs. A child process plays them."""
    receiver, sender = os.pipe()
    if (child := os.fork()) == 0:
        try:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
            log = LibraryLog(library)
            for case in cases:
                signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS_A_CASE)
                if not holds(case, log):
                    break
                os.write(sender, b".")
        finally:
            os._exit(0)
    os.close(sender)
    with open(receiver, "rb") as progress:
        held = len(progress.read())
    os.waitpid(child, 0)
    return cases[held] if held < len(cases) else None


class Examiner:
    def __init__(self, original: Path) -> None:
        self._suite = find([bundled.CASES])
        self._histories = list(islice(sample(Scope.of(judgeable=False), seed=0), HISTORIES))
        log = LibraryLog(original)
        self._wanted = {id(case): behaviour(case, log) for case in self._histories}
        if (fate := self.fate(original)) != "alike":
            sys.exit(f"the reference itself comes out as {fate}")

    def fate(self, library: Path) -> str:
        if killer := first_upset(library, self._suite, self._passes):
            self._suite.sort(key=lambda case: case is not killer)  # it may kill the next one too
            return "killed"
        return "missed" if first_upset(library, self._histories, self._agrees) else "alike"

    def _passes(self, case: Case, log: Log) -> bool:
        return play(case, log).verdict == "pass"

    def _agrees(self, case: Case, log: Log) -> bool:
        return behaviour(case, log) == self._wanted[id(case)]


def fates(workshop: Workshop) -> Iterator[tuple[Mutant, str]]:
    """For each mutant that compiles, and to other code than the original and earlier mutants."""
    originals = {file: workshop.compile(workshop.sources[file]) or b"" for file in RULE_FILES}
    examiner = Examiner(workshop.link(RULE_FILES[0], originals[RULE_FILES[0]], "original.so"))
    candidates = [each for file in RULE_FILES for each in mutants(file, workshop.sources[file])]
    Random(0).shuffle(candidates)
    print(f"The tool proposes {len(candidates)} mutants, of which many do not compile.")
    gc.freeze()  # so that a child copies none of this
    seen = set(originals.values())
    for mutant in candidates:
        if (code := workshop.compile(mutant.source)) and code not in seen:
            seen.add(code)
            yield mutant, examiner.fate(workshop.link(mutant.file, code, "mutant.so"))


def main(out: Path, count: int) -> int:
    out.mkdir(parents=True, exist_ok=True)
    tally: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder, (out / "survivors.txt").open("w") as survivors:
        for mutant, fate in islice(fates(Workshop(Path(folder))), count):
            tally[fate] += 1
            if fate != "killed":
                print(fate, mutant, file=survivors, flush=True)
            if tally.total() % 50 == 0:
                print(f"{tally.total()} mutants, {tally['killed']} killed", flush=True)
    changing = tally["killed"] + tally["missed"]
    print(
        f"The suite kills {tally['killed']} of the {changing} mutants that change behaviour "
        f"({tally['killed'] / changing:.1%}). Another {tally['alike']} act like the reference in "
        f"the suite and in {HISTORIES} histories. The survivors are in {survivors.name}."
    )
    return int(tally["killed"] < LEAST_SHARE * changing)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), int(sys.argv[2])))
