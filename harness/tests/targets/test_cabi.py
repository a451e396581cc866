"""The C ABI: what stays fixed, and what the harness says of a library that strays from it."""

import ctypes
import os
import shlex
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from retcon import bundled
from retcon.cli import main
from retcon.errors import Refused, TargetError, UsageError
from retcon.targets import REFERENCES
from retcon.targets.cabi import abi
from retcon.targets.cabi.log import LibraryLog
from retcon_props.history import Record, Stored
from retcon_props.steps import EPOCH

REF = Path(__file__).parents[3] / "ref"
FROZEN = REF / "tests" / "v1"
EXAMPLE = REF / "example" / "tinylog.c"
CC = shlex.split(os.environ.get("CC", "cc"))


def build(folder, source, include=bundled.HEADER.parent):
    library = folder / "plugin.so"
    command = [*CC, "-shared", "-fPIC", f"-I{include}", "-o", library, "-x", "c", "-"]
    subprocess.run(command, input=source, text=True, check=True)
    return library


def altered(folder, change, definitions=""):
    """The example plug-in, with a change to its table."""
    source = f"""
        #define retcon_plugin original
        #include "{EXAMPLE}"
        #undef retcon_plugin
        {definitions}
        const retcon_api *retcon_plugin(void)
        {{
            static retcon_api api;
            api = *original();
            {change};
            return &api;
        }}"""
    return build(folder, source)


@pytest.fixture
def reference():
    with closing(LibraryLog(bundled.REFERENCE)) as log:
        log.open({}, EPOCH)
        yield log


@pytest.mark.parametrize("include", [bundled.HEADER.parent, FROZEN], ids=["current", "frozen"])
@pytest.mark.parametrize("language", ["c11", "c++11"])
def test_the_header_has_the_layout_and_numbers_of_version_1(include, language):
    compiler = CC if language == "c11" else ["c++", "-x", "c++"]
    if not shutil.which(compiler[0]):
        pytest.skip("no C++ compiler")
    flags = [f"-std={language}", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-fsyntax-only"]
    subprocess.run([*compiler, *flags, f"-I{include}", REF / "tests" / "layout.c"], check=True)


def test_the_reference_exports_its_entry_points_and_nothing_else():
    flags = ["-gU"] if sys.platform == "darwin" else ["--dynamic", "--defined-only"]
    listing = subprocess.check_output(["nm", *flags, bundled.REFERENCE], text=True)
    names = {line.split()[-1].lstrip("_") for line in listing.splitlines()}
    assert names - {"init", "fini"} == set(REFERENCES.values())  # Some linkers add those two.


def test_a_plug_in_built_against_the_frozen_header_loads_and_passes_a_case(tmp_path, capsys):
    library = build(tmp_path, EXAMPLE.read_text(), FROZEN)
    case = tmp_path / "case.yaml"
    case.write_text(
        "config: {retention.ms: 1s}\n"
        "steps: [append: [a=1, b=null], advance: 2s, retain, append: [c=], exact: {offsets: [2]}]"
    )
    assert main(["run", str(case), "--strict", "--target", f"lib:{library}"]) == 0
    assert "tinylog" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("api.abi_version = 99", "newer than this retcon: it has ABI version 99"),
        ("api.abi_version = 0", "older than ABI version 1"),
        ("api.size = 160", "older than ABI version 1: .* 160 bytes, not 168"),
        ("return NULL", r"not a retcon plug-in: its retcon_plugin\(\) returned NULL"),
        ("api.read = NULL", "leaves read NULL, which is required"),
        ("api.capabilities |= RETCON_CAN_ROLL", "leaves roll NULL, which its capabilities"),
    ],
)
def test_a_table_that_cannot_be_used_is_refused_with_the_reason(tmp_path, change, message):
    with pytest.raises(UsageError, match=message):
        LibraryLog(altered(tmp_path, change))


def test_a_version_1_table_is_not_read_past_its_end(tmp_path):
    """What follows the table in memory looks like functions, and every unused bit is set."""
    source = f"""
        #define retcon_plugin original
        #include "{EXAMPLE}"
        #undef retcon_plugin
        const retcon_api *retcon_plugin(void)
        {{
            static struct {{ retcon_api api; char after[256]; }} table;
            table.api = *original();
            table.api.capabilities |= ~UINT64_C(0) << 13;
            memset(table.after, 0xff, sizeof table.after);
            return &table.api;
        }}"""
    library = build(tmp_path, source, FROZEN)
    api = abi.load(library)
    assert api.preamble.size == abi.VERSION_1_SIZE < ctypes.sizeof(api)
    assert not api.set_codecs
    with closing(LibraryLog(library)) as log:
        assert "compression" not in log.capabilities
        log.open({}, EPOCH)
        assert log.append([Record(b"k", b"v", EPOCH)], None) == [0]


def test_a_file_that_is_no_plug_in_is_refused_with_the_reason(tmp_path):
    with pytest.raises(UsageError, match="there is no library at"):
        LibraryLog(tmp_path / "missing.so")
    with pytest.raises(UsageError, match="cannot be loaded as a shared library"):
        LibraryLog(EXAMPLE)
    with pytest.raises(UsageError, match="exports no retcon_plugin"):
        LibraryLog(build(tmp_path, "int other(void) { return 0; }"))


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return 99", "read returned 99, which is no status"),
        ("page->count = 1", "a null pointer to data"),
        ("page->records = &record; page->count = -1", "a negative count"),
        ("page->records = &record; page->count = 1; record.key.size = 3", "a null pointer to data"),
    ],
)
def test_a_reply_that_cannot_be_right_is_the_targets_error(tmp_path, body, message):
    read = f"""
        static retcon_record record;
        static retcon_status broken(retcon_log *log, int64_t from, int32_t flag, retcon_page *page)
        {{ {body}; return RETCON_OK; }}"""
    with closing(LibraryLog(altered(tmp_path, "api.read = broken", read))) as log:
        log.open({}, EPOCH)
        with pytest.raises(TargetError, match=message):
            log.read(0, False)


@pytest.mark.parametrize(("body", "cause"), [("abort()", "died"), ("for (;;) {}", "within")])
def test_a_crash_or_hang_inside_a_call_costs_one_case(tmp_path, capsys, body, cause):
    retain = f"""
        #include <stdio.h>
        static retcon_status broken(retcon_log *log) {{ fputs("last words", stderr); {body}; }}"""
    library = altered(tmp_path, "api.retain = broken", retain)
    (tmp_path / "a.yaml").write_text("steps: [append: [a=1], retain]")
    (tmp_path / "b.yaml").write_text("steps: [append: [a=1]]")
    assert main(["run", str(tmp_path), "--timeout", "3", "--target", f"lib:{library}"]) == 1
    output = capsys.readouterr().out
    assert cause in output
    assert "last words" in output
    assert "1 error, 1 pass" in output


def test_a_function_that_is_not_declared_is_unsupported_and_never_called(tmp_path):
    with closing(LibraryLog(build(tmp_path, EXAMPLE.read_text()))) as log:
        log.open({}, EPOCH)
        for call in (log.roll, lambda: log.append([Record(b"k", b"v", EPOCH)], "txn")):
            with pytest.raises(Refused, match="unsupported"):
                call()


def test_odd_records_cross_the_abi_unchanged(reference):
    records = [
        Record(None, b"", -1),
        Record(b"\0a\0", None, 0, (("", None), ("ключ\0", b"\0\xff"))),
        Record(b"", bytes(range(256)) * 300, EPOCH, (("h", b""),)),
    ]
    assert reference.append(records, "a\0b") == [0, 1, 2]
    assert reference.read(0, False) == [Stored(i, *record) for i, record in enumerate(records)]


def test_a_refusal_carries_the_logs_code_and_message(reference):
    with pytest.raises(Refused, match=r"invalid-config: segment\.ms must be a whole number"):
        reference.configure({"segment.ms": "soon"})


def test_what_c_would_cut_short_is_refused(reference):
    with pytest.raises(Refused, match="out-of-range"):
        reference.read(2**64, False)
    with pytest.raises(Refused, match="invalid-config"):
        reference.configure({"segment.ms": "1\0"})
