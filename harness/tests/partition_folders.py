"""Partition folders written batch by batch, and `retcon explain` on them."""

import io
import json
import struct
from contextlib import redirect_stderr, redirect_stdout

import crc32c

from retcon.cli import main
from retcon.partition.rules import TOPICS_OWN
from retcon.targets.kafka.wire import batches
from retcon_props.history import Record
from retcon_props.settings import DEFAULTS

NOW = 1_800_000_000_000
HOUR = 3_600_000


def batch(base, *records, age=HOUR, codec="none", txn=None):
    """A record is `key=value`, a key alone for a tombstone, or None for a value without a key.

    `txn` is a producer's id.
    """
    made = [Record(*_fields(each), NOW - age) for each in records]
    sender = batches.ANONYMOUS if txn is None else batches.Sender(txn, 0, 0, True)
    return struct.pack(">q", base) + batches.encode(made, codec, sender)[8:]


def _fields(record):
    if record is None:
        return None, b"1"
    key, equals, value = (record if isinstance(record, bytes) else record.encode()).partition(b"=")
    return key, value if equals else None


def altered(data, position, replacement):
    """With the checksum mended."""
    data = data[:position] + replacement + data[position + len(replacement) :]
    return data[:17] + struct.pack(">I", crc32c.crc32c(data[21:])) + data[21:]


def marker(base, txn, commit):
    return altered(batch(base, bytes([0, 0, 0, commit]) + b"=" + bytes(6), txn=txn), 22, b"\x30")


def write(parent, segments, name="users-0", **checkpoints):
    """`segments` maps a base, or a file's name, to its bytes."""
    folder = parent / name
    folder.mkdir()
    for base, data in segments.items():
        (folder / (f"{base:020}.log" if isinstance(base, int) else base)).write_bytes(data)
    for kind, offset in checkpoints.items():
        text = f"0\n3\nusers 1 77\nusers 0 {offset}\nother 0 77\n"
        (parent / f"{kind.replace('_', '-')}-offset-checkpoint").write_text(text)
    return folder


def full_settings(parent, *settings):
    """Flags that give every topic setting: Kafka's defaults, but for these."""
    path = parent / f"settings-{len(list(parent.glob('settings-*')))}"
    given = dict(each.split("=") for each in settings)
    defaults = {name: value for name, value in DEFAULTS.items() if name in TOPICS_OWN}
    del defaults["internal.segment.bytes"]
    path.write_text("".join(f"{name}={value}\n" for name, value in (defaults | given).items()))
    return "--config", path


def run(*words):
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as errors:
        status = main(["explain", "--now", str(NOW), *map(str, words)])
    return status, out.getvalue(), errors.getvalue()


def told(*words):
    """The text, on one line."""
    status, out, errors = run(*words)
    assert status == 0, errors
    return " ".join(out.split())


def account(*words):
    status, out, errors = run(*words, "--json")
    assert status == 0, errors
    return json.loads(out)


def refusal(*words):
    status, out, errors = run(*words)
    assert (status, out) == (2, "")
    return errors
