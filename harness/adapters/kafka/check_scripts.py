"""Usage: check_scripts.py OUT [GROUP | FAULT | kfake | kafka]...

Checks the reproduce.py of each bug that retcon finds in a broker with a planted fault, or in kfake.
It must exit with 1 on that broker, and with 0 on Kafka without the fault. The groups and faults
are those of score_faults.py. For `kafka`, the scripts of Kafka's own bugs must exit with 1.
Each broker's bugs are left in a folder of OUT.
"""

import os
import re
import shlex
import subprocess
import sys
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from nodes.faults import AGENT
from nodes.releases import made
from score_faults import BROKERS_AT_ONCE, CONTROL, FAULTS, GROUPS, HOME, LATEST, RUN

KAFKA = [str(HOME / "with-broker"), LATEST]
KFAKE_CASES = [
    "bugs/kfake-",
    "commit-after-a-cleaned-abort",
    "trimming/inside-a-batch-then-compaction",
    "log-append-time-replaces-a-backdated-one",
    "trimming/never-goes-back",
]
"""Those that reports/kfake/README.md gives for its findings."""
KAFKA_CASES = [
    "lookup/newest-record-trimmed",
    "lookup/after-a-segment-without-timestamps",
    "tiers/lookup-after-a-trim-and-then-tiering",
    "tiers/empty-policy-keeps-everything",
    "tiers/read-from-a-gap-that-ends-the-remote-tier",
    "keys/same-md5-digest",
]
"""Those of Kafka's own bugs that a plain client can show."""
WITH_TIERS = {"BROKER_TIERS": "1"}
DIAGNOSE = os.environ.get("DIAGNOSE_SECONDS", "55")
RUN_SCRIPT = 'test ! -f "$1" || { said=$("$PYTHON" "$1" "$0"); echo "exit $? $1 $said"; }'
SCRIPTS_AT_ONCE = 4


def statuses(
    starter: Sequence[str], first: str, folders: Sequence[Path], env: Mapping[str, str]
) -> dict[Path, str]:
    """On a new broker, runs the shell command `first`, and then the scripts in these folders."""
    scripts = " ".join(f"{shlex.quote(str(out))}/bugs/*/reproduce.py" for out in folders)
    each = f"printf '%s\\0' {scripts} | xargs -0 -n 1 -P {SCRIPTS_AT_ONCE}"
    printed = subprocess.run(
        [*starter, "sh", "-c", f'{first}\n{each} sh -c {shlex.quote(RUN_SCRIPT)} "$0"', "{broker}"],
        env={**os.environ, **env, "PYTHON": sys.executable},
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    ).stdout
    found = re.findall(r"(?m)^exit (\d+) (.*/reproduce\.py) (.*)", printed)
    return {Path(script).parent: f"{status} {said}" for status, script, said in found}


def on_faulty(name: str, out: Path) -> dict[Path, str]:
    starter, env, command = KAFKA, {}, list(RUN)
    if name == "kfake":
        starter = [str(made("build/go/with-kfake"))]
        command += [word for case in KFAKE_CASES for word in ("-k", case)]
    elif name == "kafka":
        env, command = WITH_TIERS, [*command, *KAFKA_CASES]
    else:
        env = dict(FAULTS[name].environment)
        command = [*FAULTS[name].commands[0], "--baseline", "@kafka"]
    out.mkdir(parents=True, exist_ok=True)
    retcon = [sys.executable, "-m", "retcon", *command, "--diagnose", DIAGNOSE, "--out", str(out)]
    first = f'{shlex.join(retcon)} --target "$0" > {shlex.quote(str(out / "retcon.txt"))} 2>&1'
    return statuses(starter, first, [out], env)


def main(out: Path, names: Sequence[str]) -> int | str:
    if unknown := set(names) - {*GROUPS, *FAULTS, "kfake", "kafka"}:
        return f"There is no group or fault named {min(unknown)}."
    made(AGENT)
    names = [x for name in names for x in [f.name for f in GROUPS.get(name, ())] or [name]]
    names = [name for name in names if name != CONTROL]
    faulty: dict[Path, str] = {}
    with ThreadPoolExecutor(BROKERS_AT_ONCE) as pool:
        for found in pool.map(lambda name: on_faulty(name, out / name), names):
            faulty |= found
    tiers = WITH_TIERS if any(fault.name in names for fault in GROUPS["tiers"]) else {}
    folders = [out / name for name in names if name != "kafka"]
    sound = statuses(KAFKA, "", folders, tiers) if folders else {}
    right = {bug for bug in faulty if faulty[bug][0] == "1" and sound.get(bug, "0")[0] == "0"}
    for name in names:
        if not (bugs := sorted((out / name).glob("bugs/*"))):
            print(f"{name}: no bug was found")
        for bug in bugs:
            said = (
                f"faulty: {faulty[bug]}; sound: {sound.get(bug)}" if bug in faulty else "no script"
            )
            print(f"{name}: {bug.name}: {'right' if bug in right else said}")
    print(f"{len(right)} of {len(faulty)} scripts exit as they should.")
    return int(not faulty or len(right) < len(faulty))


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    sys.exit(main(Path(sys.argv[1]), sys.argv[2:] or ["suite", "kfake"]))
