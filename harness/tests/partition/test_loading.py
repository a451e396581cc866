import random
import struct

import crc32c
import pytest

from partition_folders import HOUR, account, altered, batch, marker, refusal, told, write
from retcon.partition import expansion, loading
from retcon.targets.compression import compress
from retcon_props.batches import CODECS

COMPACT = ("--set", "cleanup.policy=compact")
FIRST, SECOND = batch(0, "a=1", "b=1"), batch(2, "a=2", "c=" + "x" * 50)


def offsets(*words):
    return account(*words)["after"]["offsets"]


def test_the_json_has_the_promised_fields(tmp_path):
    said = account(write(tmp_path, {0: FIRST + SECOND, 4: b""}), *COMPACT)
    assert said["format"] == 1
    assert said["before"].items() >= {"start": 0, "end": 4, "records": 4}.items()
    assert said["after"].items() >= {"start": 0, "end": 4, "records": 3}.items()
    assert said["after"]["offsets"] == [[1, 3]]


def test_an_emptied_log_still_lists_its_offsets(tmp_path):
    after = account(write(tmp_path, {0: FIRST}), "--in", "8d")["after"]
    assert after == {"start": 2, "end": 2, "records": 0, "bytes": 0, "offsets": []}


@pytest.mark.parametrize("codec", CODECS[1:])
def test_retention_counts_a_batch_as_compressed(tmp_path, codec):
    folder = write(tmp_path, {n: batch(n, "a=" + "x" * 20_000, codec=codec) for n in range(3)})
    assert offsets(folder, "--set", "retention.bytes=10000") == [[0, 2]]
    assert offsets(folder, *COMPACT) == [[1, 2]]


@pytest.mark.parametrize("room", [20_000, 2**20])
def test_large_batches_are_the_same_whichever_thread_expands_them(tmp_path, monkeypatch, room):
    monkeypatch.setattr(expansion, "ROOM_PER_THREAD", room)
    noise = random.Random(1).randbytes(4000).hex()
    data = b"".join(batch(n, f"{n % 7}={noise}", codec=CODECS[n % 5]) for n in range(40))
    assert offsets(write(tmp_path, {0: data, 40: b""}), *COMPACT) == [[33, 39]]


def test_offsets_may_be_large_and_sparse(tmp_path):
    far = 2**40
    data = batch(far + 5, "a=1") + batch(far + 2**31 - 2, "a=2")
    folder = write(tmp_path, {far: data, far + 2**32: b""})
    assert offsets(folder, *COMPACT) == [[far + 2**31 - 2] * 2]


def test_batches_may_straddle_and_exceed_a_chunk(tmp_path, monkeypatch):
    folder = write(tmp_path, {0: b"".join(batch(n, "a=" + "x" * 7 * n) for n in range(60))})
    monkeypatch.setattr(loading, "CHUNK_BYTES", 150)
    assert offsets(folder) == [[0, 59]]


def test_markers_are_no_records_and_aborted_ones_supersede_nothing(tmp_path):
    data = (
        batch(0, "a=1", txn=7) + marker(1, 7, True) + batch(2, "a=2", txn=7) + marker(3, 7, False)
    )
    said = account(write(tmp_path, {0: data, 4: b""}), *COMPACT)
    assert (said["before"]["records"], said["after"]["offsets"]) == (2, [[0, 0]])


def test_a_snapshot_tells_of_a_transaction_that_began_in_a_deleted_segment(tmp_path):
    body = struct.pack(">iqhiqiqiq", 1, 7, 0, 0, 3, 0, 0, 0, 3)
    snapshot = struct.pack(">hI", 1, crc32c.crc32c(body)) + body
    files = {10: batch(10, "a=1", "a=2"), 12: b"", f"{12:020}.snapshot": snapshot}
    said = account(write(tmp_path, files), *COMPACT)
    assert said["after"]["offsets"] == [[10, 11]]
    assert said["holds"][0]["cause"] == "open-transaction"


@pytest.mark.parametrize("zeros", [0, 5, 3000])
def test_a_torn_tail_is_left_out_wherever_it_was_cut(tmp_path, zeros):
    folder = write(tmp_path, {})
    for cut in range(0, len(SECOND) - 8, 3):
        (folder / f"{0:020}.log").write_bytes(FIRST + SECOND[:cut] + bytes(zeros))
        said = account(folder)
        assert (said["before"]["end"], said["before"]["bytes"]) == (2, len(FIRST)), cut
        assert (f"position {len(FIRST)}" in str(said["notes"])) == any(SECOND[:cut])


def test_preallocated_space_has_no_size(tmp_path):
    folder = write(tmp_path, {0: FIRST + bytes(5000), 2: bytes(5000)})
    assert account(folder)["before"] == {"start": 0, "end": 2, "records": 2, "bytes": len(FIRST)}


V1 = struct.pack(">qiIbbqii", 2, 22, 0, 1, 0, 0, -1, -1)
CORRUPT = {
    "its checksum is wrong": SECOND[:70] + b"?" + SECOND[71:],
    "its length is -5": SECOND[:8] + struct.pack(">i", -5) + SECOND[12:],
    "past the end": SECOND[:8] + struct.pack(">i", 9999) + SECOND[12:] + batch(4, "d=1"),
    "its magic byte is 9": SECOND[:16] + b"\x09" + SECOND[17:],
    "do not match its header": altered(SECOND, 57, struct.pack(">i", 2**31 - 1)),
    "not valid gzip": altered(SECOND, 22, b"\x01"),
    "no known codec": altered(SECOND, 22, b"\x07"),
    "has no producer": altered(SECOND, 22, b"\x10"),
    "the log has reached 2": FIRST,
    "its length is 0": bytes(100) + SECOND,
    "format v1": V1,
}


@pytest.mark.parametrize("cause", CORRUPT)
def test_a_bad_batch_is_named_with_its_file_and_position(tmp_path, cause):
    message = refusal(write(tmp_path, {0: FIRST + CORRUPT[cause]}))
    assert f"{0:020}.log: the batch at position {len(FIRST)} " in message and cause in message


def test_a_closed_segment_that_is_cut_short_is_corrupt(tmp_path):
    assert "is corrupt" in refusal(write(tmp_path, {0: FIRST + SECOND[:-9], 4: b""}))


@pytest.mark.parametrize("codec", CODECS[1:])
def test_a_batch_may_expand_only_so_far(tmp_path, monkeypatch, codec):
    monkeypatch.setattr(expansion, "MAX_EXPANDED_BYTES", 2**20)
    monkeypatch.setattr(expansion, "ROOM_PER_THREAD", 2**16)
    header, body = batch(0, "a=1", codec=codec)[:61], compress(codec, bytes(2**21))
    bomb = altered(header + body, 8, struct.pack(">i", 49 + len(body)))
    assert "expand past 1 MiB" in refusal(write(tmp_path, {0: bomb}))


def test_leftover_files_are_taken_as_a_starting_broker_takes_them(tmp_path):
    files = {0: FIRST, 2: SECOND, 4: batch(4, "d=1"), f"{0:020}.log.swap": SECOND}
    folder = write(tmp_path, files | {f"{9:020}.log.deleted": b"junk"})
    assert offsets(folder) == [[2, 4]]
    (folder / f"{0:020}.log.cleaned").write_bytes(b"junk")
    assert offsets(folder) == [[0, 4]]
    assert "ignored 3 leftover segment files (.cleaned, .deleted, .swap)" in told(folder)


def test_the_checkpoints_beside_the_folder_count(tmp_path):
    files = {0: FIRST, 2: SECOND, 4: batch(4, "c=2"), 5: b""}
    folder = write(tmp_path, files, log_start=1, cleaner=4, replication=3)
    said = account(folder, *COMPACT)
    assert (said["before"]["start"], said["after"]["offsets"]) == (1, [[1, 4]])
    assert said["cleaner"]["decision"] == "ratio-too-low"
    assert "last had 3" in str(said["assumed"]) and "lists it" not in str(said["assumed"])
    (tmp_path / "cleaner-offset-checkpoint").unlink()
    said = account(folder, *COMPACT)
    assert said["after"]["offsets"] == [[1, 2], [4, 4]]
    assert "no cleaner-offset-checkpoint" in str(said["assumed"])


@pytest.mark.parametrize("name", [f"{2:020}.log", "copy.log"])
def test_one_file_will_do(tmp_path, name):
    assert offsets(write(tmp_path, {name: SECOND}) / name) == [[2, 3]]


def test_an_index_gets_a_hint(tmp_path):
    assert "give its folder" in refusal(write(tmp_path, {f"{0:020}.index": b""}) / f"{0:020}.index")


def test_nothing_is_written_to_the_folder(tmp_path):
    folder = write(tmp_path, {0: FIRST + SECOND + SECOND[:20]})

    def state():
        return [(each, each.stat().st_mtime_ns) for each in (folder, *folder.iterdir())]

    before = state()
    told(folder, *COMPACT, "--in", 9 * HOUR, "--key", "a", "--out", tmp_path / "page")
    assert "never written to" in refusal(folder, "--out", folder / "page")
    assert state() == before


def test_segments_that_were_merged_while_the_folder_was_copied_are_ignored(tmp_path):
    last = batch(5, "d=1")
    segments = {0: FIRST + last, 2: SECOND, 4: batch(4, "d=0") + last, 6: b""}
    said = account(write(tmp_path, segments))
    assert said["after"]["offsets"] == [[0, 1], [5, 5]]
    assert sum("merged into the one before" in note for note in said["notes"]) == 2


def test_a_wrong_base_offset_does_not_pass_for_a_merge(tmp_path):
    segments = {0: batch(4, "a=1", "b=1"), 2: SECOND + bytes(99), 8: b""}
    assert "the segment before it reaches 5" in refusal(write(tmp_path, segments))
