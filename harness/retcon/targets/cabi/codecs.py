"""Codecs for a library that has none of its own, such as the reference."""

import ctypes
from collections.abc import Callable
from typing import Any

from retcon import bundled
from retcon.errors import Refused, TargetError
from retcon.targets.cabi import abi
from retcon_props.batches import CODECS

Convert = Callable[[str, bytes], bytes]
INTERNAL = 6


def _compress(codec: str, data: bytes) -> bytes:
    from retcon.targets import compression  # Most runs never need it.

    return compression.compress(codec, data)


def _decompress(codec: str, data: bytes) -> bytes:
    from retcon.targets import compression

    return compression.decompress(codec, data)


class HostCodecs:
    """It must outlive the handle that has its `table`."""

    def __init__(self) -> None:
        self.compress: Convert = _compress
        self._result = b""
        compress = self._callback(lambda codec, data: self.compress(codec, data))
        self._in_python = abi.Codecs(compress, self._callback(_decompress))
        recall = abi.Codec(("retcon_recall", ctypes.CDLL(str(bundled.PACKER))))
        self.table = abi.Codecs(compress, recall, ctypes.addressof(self._in_python))

    def _callback(self, convert: Convert) -> Any:
        def call(_: int, codec: int, source: Any, result: Any) -> int:
            try:
                given, out = source[0], result[0]
                self._result = convert(CODECS[codec], ctypes.string_at(given.address, given.count))
            except (ValueError, IndexError, Refused, TargetError):
                return INTERNAL
            out.data, out.size = self._result, len(self._result)
            return 0

        return abi.Codec(call)
