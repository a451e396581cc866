"""A log's exported files, loaded without their values, end as the log itself does."""

import os
from contextlib import closing

import pytest

from partition_folders import account
from retcon import bundled
from retcon.casefile import find
from retcon.cli.export import write_partition
from retcon.driver.play import play
from retcon.explain.ranges import ranges
from retcon.targets import Target
from retcon_props.history import Record

FAMILIES = ("compression", "markers", "offsets", "producers", "tombstones", "transactions")
SETTINGS = {
    "cleanup.policy": "compact,delete",
    "retention.ms": "-1",
    "retention.bytes": "1000000000",
    "min.cleanable.dirty.ratio": "0",
    "min.compaction.lag.ms": "0",
    "delete.retention.ms": "1000",
    "internal.segment.bytes": "400",
}


def readable(log):
    offsets, at = [], log.describe().start
    while page := log.read(at, False):
        offsets += [record.offset for record in page]
        at = offsets[-1] + 1
    return [list(each) for each in ranges(offsets)]


def has_emptied_marker(log):
    """Only a snapshot, which an export lacks, still knows that marker's producer."""
    batches = [batch for segment in log.inspect()["segments"] for batch in segment["batches"]]
    return any(batch["marker"] and not batch["offsets"] for batch in batches)


def export(log, folder):
    write_partition(log, folder)
    state = log.inspect()
    for segment in state["segments"]:
        time = segment["largest_timestamp"] * 10**6
        if not segment["timestamped"]:
            os.utime(folder / f"{segment['base']:020}.log", ns=(time, time))
    for name, offset in (("log-start", state["start"]), ("cleaner", state["checkpoint"] or 0)):
        (folder.parent / f"{name}-offset-checkpoint").write_text(f"0\n1\nt 0 {offset}\n")
    return state["now"]


@pytest.mark.parametrize("family", FAMILIES)
def test_outlines_keep_the_same_offsets_and_bytes(tmp_path, family):
    cleaned = 0
    with closing(Target("ref").start()) as log:
        for number, case in enumerate(find([bundled.CASES / family])):
            if "retcon.dedupe.keys" in case.config:
                continue
            play(case, log)
            log.configure(SETTINGS)
            log.append([Record(b"a", b"1", log.inspect()["now"])], None)
            log.roll()
            if has_emptied_marker(log):
                continue
            folder = tmp_path / str(number) / "t-0"
            now = export(log, folder)
            changes = [f"{name}={value}" for name, value in SETTINGS.items()]
            said = account(folder, "--now", now, "--in", "1h", "--rate", "0/s", "--set", *changes)
            log.set_time(now + 3_600_000)
            log.clean(False)
            log.retain()
            size = sum(size for _, size in log.describe().segments)
            assert (said["after"]["offsets"], said["after"]["bytes"]) == (readable(log), size), (
                case.id
            )
            cleaned += said["after"]["bytes"] != said["before"]["bytes"]
    assert cleaned
