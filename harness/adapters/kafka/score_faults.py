"""Usage: score_faults.py OUT [GROUP | FAULT]...

Starts a Kafka broker with each fault, and counts the faults that retcon finds. Only a failure that
`--baseline @kafka` does not accept counts. Each run's files are left in a folder of OUT.

  suite    faults/suite/, on one node. This is the default. `none` must pass the whole suite.
  tiers    faults/tiers.toml, on a node with a remote tier.
  cluster  faults/cluster.toml, on two nodes that retcon may stop.
  soak     faults/soak.toml and two of the cluster's, in a soak of SOAK_SECONDS (default 60).
  shipped  shipped_bugs.toml: real bugs, each on the release that had it.
"""

import os
import re
import subprocess
import sys
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path

from nodes.faults import AGENT, FOLDER, faults_in
from nodes.releases import java, made

from retcon.results.reading import read
from retcon.results.schema import Result

HOME = Path(__file__).parent
LATEST, FIXED = "4.4.0", "3.7.0"
"""Faults are planted in the first. The second has the fix for every shipped bug."""
CONTROL = "none"
BROKERS_AT_ONCE = 2
FIRST_RETENTION_CHECK = 30
"""Seconds after a broker's start, before Kafka 3.8."""
RUN = ("run", "--deadline", "5")
"""These brokers clean within moments, and each lack of progress costs a whole deadline."""
ON_TWO_NODES = {"BROKER_NODES": "2"}
ALSO_SOAKED = ("aborts-forgotten-at-a-restart", "one-broker-purges-empty-values")


@dataclass(frozen=True)
class Fault:
    name: str
    commands: Sequence[Sequence[str]]
    """retcon's arguments. They are tried in turn, each on a new broker, until one finds it."""
    environment: Mapping[str, str] = field(default_factory=dict)
    release: str = LATEST
    wait: int = 0
    symptom: str = ""
    """What a violation must match, so that no other bug of an old release counts."""
    logged: str = ""
    """What the broker's output must match."""


def planted(file: str, flags: Sequence[str] = (), **environment: str) -> Iterator[Fault]:
    """The likeliest cases come first, since one failure is enough."""
    for name, fault in faults_in(*sorted(FOLDER.glob(file))).items():
        commands = [[*RUN, *flags, "-k", fault["try-first"]], [*RUN, *flags]]
        yield Fault(name, commands, {"BROKER_FAULT": name, **environment})


def soaked() -> Iterator[Fault]:
    command = ["soak", "--control", "{control}", "--time", os.environ.get("SOAK_SECONDS", "60")]
    for name in (*faults_in(FOLDER / "soak.toml"), *ALSO_SOAKED):
        yield Fault(f"soak-{name}", [command], {"BROKER_FAULT": name, **ON_TWO_NODES})


def shipped() -> Iterator[Fault]:
    for ticket, bug in tomllib.loads((HOME / "shipped_bugs.toml").read_text()).items():
        yield Fault(
            ticket,
            [[*RUN, bug["case"]]],
            release=bug["release"],
            wait=FIRST_RETENTION_CHECK * bug.get("needs-retention", False),
            symptom=bug["symptom"],
            logged=bug.get("logged", ""),
        )


GROUPS = {
    "suite": [Fault(CONTROL, [RUN]), *planted("suite/*.toml")],
    "tiers": [*planted("tiers.toml", BROKER_TIERS="1")],
    "cluster": [*planted("cluster.toml", ["--control", "{control}"], **ON_TWO_NODES)],
    "soak": [*soaked()],
    "shipped": [*shipped()],
}
FAULTS = {fault.name: fault for group in GROUPS.values() for fault in group}


def play(fault: Fault, command: Sequence[str], out: Path) -> list[Result]:
    """Leaves results.json in `out`, with what retcon and the broker printed."""
    out.mkdir(parents=True, exist_ok=True)
    results = out / "results.json"
    results.unlink(missing_ok=True)
    delayed = ["sh", "-c", f'sleep {fault.wait} && exec "$@"', "sh"]
    retcon = [sys.executable, "-m", "retcon", *command, "--target", "{broker}", "--out", str(out)]
    with (out / "retcon.txt").open("w") as printed:
        subprocess.run(
            [HOME / "with-broker", fault.release, *delayed, *retcon, "--baseline", "@kafka"],
            stdout=printed,
            stderr=printed,
            env={**os.environ, **fault.environment, "BROKER_OUTPUT": str(out / "broker.txt")},
        )
    if not results.exists():
        sys.exit(f"Nothing was played for {fault.name}:\n{(out / 'retcon.txt').read_text()}")
    return read(results).results


def new_causes(results: Sequence[Result], symptom: str = "") -> list[str]:
    """An error or an inconclusive case has found nothing."""
    failed = (result for result in results if result.verdict == "fail")
    new = (v for result in failed for v in result.violations if not v.waiver)
    return sorted({v.cause for v in new if re.search(symptom, f"{v.cause} {v.message}")})


def score(fault: Fault, out: Path) -> tuple[bool, str]:
    """Whether retcon finds the fault, and the causes or else why not."""
    causes: list[str] = []
    for command in fault.commands:
        causes = causes or new_causes(play(fault, command, out / fault.name), fault.symptom)
    if not causes:
        return False, "no new failure"
    if not re.search(fault.logged, (out / fault.name / "broker.txt").read_text()):
        return False, f"the broker did not print {fault.logged!r}"
    if fault.release != LATEST:
        fixed = replace(fault, release=FIXED)
        (result,) = play(fixed, fault.commands[0], out / f"{fault.name}-fixed")
        if result.verdict != "pass":
            return False, f"on {FIXED}, which has the fix, the verdict is {result.verdict}"
    return True, ", ".join(causes)


def main(out: Path, names: Sequence[str]) -> int | str:
    if unknown := set(names) - {*GROUPS, *FAULTS}:
        return f"There is no group or fault named {min(unknown)}."
    faults = [fault for name in names for fault in GROUPS.get(name) or [FAULTS[name]]]
    # Brokers that start together must not each fetch these.
    made(AGENT)
    releases = {fault.release for fault in faults}
    for release in releases if releases == {LATEST} else {*releases, FIXED}:
        java(release)
    found = set()
    alone = any("BROKER_NODES" in fault.environment for fault in faults)
    with ThreadPoolExecutor(1 if alone else BROKERS_AT_ONCE) as pool:
        scores = pool.map(lambda fault: score(fault, out), faults)
        for fault, (is_found, detail) in zip(faults, scores, strict=True):
            print(f"{fault.name:42} {'found: ' if is_found else ''}{detail}", flush=True)
            found |= {fault.name} if is_found else set()
    wanted = {fault.name for fault in faults} - {CONTROL}
    print(f"retcon finds {len(found & wanted)} of {len(wanted)} faults.")
    return int(found != wanted)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    sys.exit(main(Path(sys.argv[1]), sys.argv[2:] or ["suite"]))
