"""The reference's files beside Kafka's, for generated histories. Run by `make equal-files`."""

import os
import re
import shutil
import subprocess
from collections import Counter
from contextlib import closing
from itertools import islice
from pathlib import Path

import pytest

from retcon.cli.export import write_partition
from retcon.driver.options import Options
from retcon.fuzz.comparing import compare
from retcon.runner import Runner
from retcon.targets import Target
from retcon_props.strategies import Scope, sample
from retcon_props.strategies.scope import CAPABILITIES

KINDS = (".log", ".index", ".timeindex")
# The tool finds no timestamp in a batch that the cleaner emptied, and says so of Kafka's files too.
EMPTIED_BATCH = re.compile(r"  Index timestamp: \d+, log timestamp: -1\n")
COMPLAINT = re.compile(
    r"isvalid: false|invalid bytes|Mismatches in|Index timestamp: |Found out of order"
    r"|indexed offsets? (is|are) not found|Exception|No such file|Ignoring unknown file"
)


@pytest.fixture(scope="module")
def partitions(tmp_path_factory):
    """For each history, the reference's exported folder and a copy of Kafka's own."""
    root, pairs = tmp_path_factory.mktemp("partitions"), []
    untiered = CAPABILITIES - {"tiers"}  # Kafka's folder would lack what is only remote.
    cases = sample(Scope.of(untiered, judgeable=False), int(os.environ["EQUAL_SEED"]))
    with (
        closing(Runner(Target("ref:kafka"), Options())) as ours,
        closing(Runner(Target("exec:build/kafka/adapter"), Options())) as kafka,
    ):
        for number, case in enumerate(islice(cases, int(os.environ["EQUAL_HISTORIES"]))):
            assert compare(case, ours, kafka).outcome.verdict == "pass", case
            exported, copied = root / f"ours-{number}", root / f"kafka-{number}"
            write_partition(ours.log, exported)
            copied.mkdir()
            *closed, active = sorted(Path(kafka.log.inspect()["directory"]).glob("*.log"))
            # The active segment's indexes are still padded, and lack their closing entry.
            for path in [active, *(log.with_suffix(kind) for log in closed for kind in KINDS)]:
                shutil.copy(path, copied)
            pairs.append((exported, copied))
    return pairs


def names(folder):
    return sorted(path.name for path in folder.glob("*.log"))


def dump(files):
    command = [
        "java",
        "-cp",
        f"{os.environ['KAFKA_JARS']}/*",
        "org.apache.kafka.tools.DumpLogSegments",
    ]
    ran = subprocess.run(
        [*command, "--deep-iteration", "--files", ",".join(map(str, files))],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    assert ran.stdout.count("Dumping ") == len(files), ran.stdout[-2000:]
    return EMPTIED_BATCH.sub("", ran.stdout)


def test_log_files_and_closed_segments_indexes_are_byte_identical(partitions):
    compared = Counter()
    for exported, copied in partitions:
        assert names(exported) == names(copied)
        for path in copied.iterdir():
            assert (exported / path.name).read_bytes() == path.read_bytes(), path
            compared[path.suffix] += 1
    assert set(compared) == set(KINDS)
    print(f"identical: {dict(compared)}")


def test_dump_log_segments_accepts_all_three_kinds(partitions):
    files = [path for exported, _ in partitions for path in sorted(exported.iterdir())]
    assert {path.suffix for path in files} == set(KINDS)
    for first in range(0, len(files), 900):  # one argument holds at most 128 KiB
        output = dump(files[first : first + 900])
        assert not (found := COMPLAINT.search(output)), output[found.start() - 500 :][:1500]


@pytest.mark.parametrize("suffix", KINDS)
def test_dump_log_segments_would_notice_damage(partitions, tmp_path, suffix):
    index = next(p for ours, _ in partitions for p in ours.glob("*.index") if p.stat().st_size > 16)
    path = shutil.copytree(index.parent, tmp_path / "damaged") / index.with_suffix(suffix).name
    content = bytearray(path.read_bytes())
    content[-5] ^= 0x40  # in a record, an entry's offset or an entry's timestamp
    path.write_bytes(content)
    assert COMPLAINT.search(dump([path]))
