"""ref/include/retcon.h, in ctypes."""

import ctypes
from ctypes import (
    CFUNCTYPE,
    POINTER,
    Structure,
    c_char_p,
    c_int32,
    c_int64,
    c_uint32,
    c_uint64,
    c_void_p,
)
from pathlib import Path

from retcon.errors import UsageError

VERSION = 3
ENTRY_POINT = "retcon_plugin"
NULL = -1
"""The size of a null key or value."""

ERRORS = {
    1: "unsupported",
    2: "invalid-config",
    3: "invalid-record",
    4: "out-of-range",
    5: "policy-violation",
    6: "internal",
    7: "internal",
    8: "internal",
    9: "fenced",
}

CAPABILITIES = {
    "segments": None,
    "timestamps": None,
    "headers": None,
    "clock": "set_time",
    "roll": "roll",
    "clean": "clean",
    "retain": "retain",
    "configure": "configure",
    "delete-records": "delete_records",
    "restart": "restart",
    "transactions": "end_txn",
    "inspect": "inspect",
    "export": "export_segment",
    "compression": "produce",
    "producers": "init_producer",
    "max-timestamp": "produce",
    "lookup": "lookup",
    "batches": "batches",
    "unset": "unset",
    "skip": "skip",
    "recreate": "recreate",
    "folder": "recover",
    "overlap": "share",
    "tiers": "tiers",
    "flush": "flush",
}
"""In the order of their bits, each with the function that it calls for."""

REQUIRED = ("create", "destroy", "message", "open", "append", "read", "describe")


class Bytes(Structure):
    """As an argument: it keeps the Python bytes that it points to alive."""

    _fields_ = (("data", c_char_p), ("size", c_int64))


class Header(Structure):
    _fields_ = (("name", Bytes), ("value", Bytes))


class Record(Structure):
    """Its two `retcon_bytes` are spelt out, since ctypes fills in nested structures slowly."""

    _fields_ = (
        ("offset", c_int64),
        ("timestamp", c_int64),
        ("key", c_char_p),
        ("key_size", c_int64),
        ("value", c_char_p),
        ("value_size", c_int64),
        ("headers", POINTER(Header)),
        ("header_count", c_int64),
    )


class Setting(Structure):
    _fields_ = (("name", c_char_p), ("value", c_char_p))


class Array(Structure):
    """A pointer and a count in a reply: `retcon_bytes` and `retcon_page`."""

    _fields_ = (("address", c_void_p), ("count", c_int64))


class Shape(Structure):
    _fields_ = (("start", c_int64), ("end", c_int64), ("segments", Array))


class Tiers(Structure):
    _fields_ = (("local_start", c_int64), ("last_copied", c_int64))


class Files(Structure):
    _fields_ = (("log", Array), ("index", Array), ("timeindex", Array))


class BatchOptions(Structure):
    _fields_ = (
        ("codec", c_int32),
        ("unset_max_timestamp", c_int32),
        ("producer", Bytes),
        ("epoch", c_int32),
        ("sequence", c_int32),
    )


Address = c_void_p
"""In place of a typed pointer in the busiest calls, since ctypes converts it twice as fast."""

Codec = CFUNCTYPE(c_int32, c_void_p, c_int32, POINTER(Array), POINTER(Bytes))


class Codecs(Structure):
    _fields_ = (("compress", Codec), ("decompress", Codec), ("context", c_void_p))


def _call(*arguments: type) -> type:
    return CFUNCTYPE(c_int32, c_void_p, *arguments)


class Preamble(Structure):
    """The part of the table that can be read before its version is known."""

    _fields_ = (("abi_version", c_uint32), ("size", c_uint32))


class Api(Structure):
    _fields_ = (
        ("preamble", Preamble),
        ("name", c_char_p),
        ("version", c_char_p),
        ("capabilities", c_uint64),
        ("create", CFUNCTYPE(c_void_p, c_void_p)),
        ("destroy", CFUNCTYPE(None, c_void_p)),
        ("message", CFUNCTYPE(c_char_p, c_void_p)),
        ("open", _call(POINTER(Setting), c_int64, c_int64)),
        ("append", _call(Address, c_int64, POINTER(Bytes), Address)),
        ("read", _call(c_int64, c_int32, Address)),
        ("describe", _call(Address)),
        ("set_time", _call(c_int64)),
        ("roll", _call()),
        ("clean", _call(c_int32)),
        ("retain", _call()),
        ("configure", _call(POINTER(Setting), c_int64)),
        ("delete_records", _call(c_int64)),
        ("restart", _call(c_int32)),
        ("end_txn", _call(POINTER(Bytes), c_int32)),
        ("inspect", _call(POINTER(Array))),
        ("export_segment", _call(c_int64, POINTER(Files))),
        ("set_codecs", _call(POINTER(Codecs))),
        ("produce", _call(Address, c_int64, POINTER(Bytes), POINTER(BatchOptions), Address)),
        ("init_producer", _call(POINTER(Bytes), c_int32, c_int32)),
        ("lookup", _call(c_int64, POINTER(c_int64))),
        ("batches", _call(c_int64, POINTER(Array))),
        ("unset", _call(POINTER(c_char_p), c_int64)),
        ("skip", _call(c_int64)),
        ("recreate", _call(POINTER(Setting), c_int64)),
        ("open_in", _call(c_char_p, POINTER(Setting), c_int64, c_int64)),
        ("recover", _call(c_char_p, POINTER(Setting), c_int64, c_int64)),
        ("share", CFUNCTYPE(c_void_p, c_void_p)),
        ("copy", _call()),
        ("tiers", _call(POINTER(Tiers))),
        ("flush", _call()),
    )


VERSION_1_SIZE = Api.set_codecs.offset
_OLDER_VERSIONS = {1: (VERSION_1_SIZE, "compression"), 2: (Api.flush.offset, "flush")}
"""Where each one's table ends, and the first capability that it does not know."""


def capabilities(api: Api) -> tuple[str, ...]:
    return tuple(name for bit, name in enumerate(CAPABILITIES) if api.capabilities >> bit & 1)


def functions(api: Api) -> list[str]:
    """The names of the functions that the table promises."""
    declared = capabilities(api)
    needed = [*REQUIRED, *filter(None, map(CAPABILITIES.get, declared))]
    second = {"producers": "produce", "folder": "open_in", "tiers": "copy"}
    return [*needed, *filter(None, map(second.get, declared))]


def load(path: Path, symbol: str = ENTRY_POINT) -> Api:
    """The function table of a plug-in, with every function that it must have."""
    if not path.is_file():
        raise UsageError(f"there is no library at {path}")
    try:
        entry = getattr(ctypes.CDLL(str(path.resolve())), symbol)
    except OSError as error:
        raise UsageError(f"{path} cannot be loaded as a shared library: {error}") from None
    except AttributeError:
        raise UsageError(f"{path} is not a retcon plug-in: it exports no {symbol}") from None
    entry.restype = c_void_p
    address = entry()
    if not address:
        raise UsageError(f"{path} is not a retcon plug-in: its retcon_plugin() returned NULL")
    api = _copy_table(path, address)
    for function in functions(api):
        if not getattr(api, function):
            why = "is required" if function in REQUIRED else "its capabilities call for"
            raise UsageError(f"{path} leaves {function} NULL, which {why}")
    return api


def _copy_table(path: Path, address: int) -> Api:
    """An older table is shorter: the functions that came after it are NULL in the copy."""
    preamble, api = Preamble.from_address(address), Api()
    _check_version(path, preamble)
    size, unknown = _OLDER_VERSIONS.get(preamble.abi_version, (ctypes.sizeof(Api), None))
    ctypes.memmove(ctypes.byref(api), address, min(size, preamble.size))
    if unknown:  # It cannot mean the bits that were defined later.
        api.capabilities &= (1 << list(CAPABILITIES).index(unknown)) - 1
    return api


def _check_version(path: Path, table: Preamble) -> None:
    if table.abi_version > VERSION:
        raise UsageError(
            f"{path} is newer than this retcon: it has ABI version {table.abi_version}, "
            f"and retcon knows up to {VERSION}. Upgrade retcon, or build against its retcon.h"
        )
    if table.abi_version < 1 or table.size < VERSION_1_SIZE:
        raise UsageError(
            f"{path} is older than ABI version 1: its table says version {table.abi_version} and "
            f"{table.size} bytes, not {VERSION_1_SIZE}. Build it against the current retcon.h, "
            "with abi_version = RETCON_ABI_VERSION and size = sizeof(retcon_api)"
        )
