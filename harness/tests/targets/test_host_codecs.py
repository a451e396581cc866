"""The codecs that a library is lent give the right bytes, whatever they remember."""

import ctypes
import random

from retcon.targets import compression
from retcon.targets.cabi import abi
from retcon.targets.cabi.codecs import INTERNAL, HostCodecs
from retcon_props.batches import CODECS


def decompressed(codecs, codec, data):
    held = ctypes.create_string_buffer(data, len(data))
    source, result = abi.Array(ctypes.addressof(held), len(data)), abi.Bytes()
    status = codecs.table.decompress(codecs.table.context, CODECS.index(codec), source, result)
    reply = abi.Array.from_buffer(result)
    return status or ctypes.string_at(reply.address, reply.count)


def test_more_batches_than_are_remembered_and_of_every_size():
    codecs, rng = HostCodecs(), random.Random(1)
    sizes = [*range(1, 400), *range(2000, 2060), *range(4000, 4120), 70_000]
    plain = [make(size) for size in sizes for make in (bytes, rng.randbytes)]
    batches = [(rng.choice(CODECS[1:]), data) for data in plain]
    for codec, data in batches + rng.sample(batches, len(batches)):
        stored = compression.compress(codec, data)
        assert [decompressed(codecs, codec, stored) for _ in range(2)] == [data, data]


def test_the_same_bytes_are_not_valid_in_another_codec():
    codecs, stored = HostCodecs(), compression.compress("gzip", b"value")
    assert decompressed(codecs, "gzip", stored) == b"value"
    assert decompressed(codecs, "zstd", stored) == INTERNAL


def test_a_null_pointer_is_refused():
    codecs = HostCodecs()
    assert codecs.table.decompress(codecs.table.context, 1, None, abi.Bytes()) == INTERNAL


def test_the_result_may_take_the_place_of_the_source():
    codecs, plain = HostCodecs(), b"in place" * 100
    stored = compression.compress("lz4", plain)
    both = abi.Bytes(stored, len(stored))
    source = abi.Array.from_buffer(both)
    assert codecs.table.decompress(codecs.table.context, CODECS.index("lz4"), source, both) == 0
    assert ctypes.string_at(source.address, source.count) == plain
    assert decompressed(codecs, "lz4", plain) == INTERNAL
