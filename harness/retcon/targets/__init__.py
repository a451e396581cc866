"""From a target's name on the command line to a running log."""

import re
import shlex
import sys
import zlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from retcon import bundled
from retcon.errors import UsageError
from retcon.log import Log
from retcon.timing import DEADLINE

if TYPE_CHECKING:
    from retcon.faults.control import Control

REFERENCES = {"ref": "retcon_plugin", "ref:kafka": "retcon_plugin_kafka"}
"""The reference without and with Kafka's bugs, each with its entry point in the library."""

TIMEOUT = 30.0
OPTIONAL = (
    *("lookup", "headers", "compression", "max-timestamp"),
    *("producers", "transactions", "delete-records"),
    *("compaction", "retention", "segments"),
)
"""What a broker is asked for at the start, unless --without spares it that."""


@dataclass(frozen=True)
class Target:
    spec: str
    timeout: float = TIMEOUT
    client_settings: tuple[str, ...] = field(default=(), repr=False)
    client_config: Path | None = None
    control: "Control | None" = None
    """Without it, no broker is disturbed."""
    without: frozenset[str] = frozenset()
    """Those of OPTIONAL that a broker is taken to lack, untried."""
    allow_other_topics: bool = False
    deadline: float = DEADLINE
    """How long a broker's cleaner and its retention get to show themselves at the start."""

    @property
    def is_reference(self) -> bool:
        return self.spec in REFERENCES

    @property
    def is_broker(self) -> bool:
        return self.spec.startswith("kafka://")

    def flags(self) -> list[str]:
        """The flags that name this target, but for -X, whose values may be secret."""
        flags = [] if self.spec == "ref" else ["--target", self.spec]
        if self.timeout != TIMEOUT:
            flags += ["--timeout", f"{self.timeout:g}"]
        if self.client_config:
            flags += ["--client-config", str(self.client_config)]
        if self.control:
            flags += ["--control", self.control.command]
        if self.allow_other_topics:
            flags.append("--allow-other-topics")
        return flags + [word for name in sorted(self.without) for word in ("--without", name)]

    def digest(self, log: Log) -> str:
        """The same on each machine that plays a shard, though its folder and broker may differ."""
        where = "" if self.is_broker else self.spec.replace(f"{Path.cwd()}/", "")
        return f"{zlib.crc32(ascii((where, log.name, log.version)).encode()):08x}"

    def start(self) -> Log:
        """A new, independent log, which the caller closes. Raises UsageError if it cannot."""
        # Each kind is imported when asked for, to keep start-up short.
        if self.is_reference:
            from retcon.targets.cabi.log import LibraryLog

            return LibraryLog(bundled.REFERENCE, REFERENCES[self.spec])
        if self.is_broker:
            from retcon.targets.kafka import connect

            return connect(self)
        from retcon.targets.process.supervised import SupervisedLog

        return SupervisedLog(self._command(), self.timeout, self.spec)

    def _command(self) -> list[str]:
        kind, _, rest = self.spec.partition(":")
        if kind in ("lib", "py") and rest:
            # Someone else's code may crash or hang, so it gets a process of its own.
            return [sys.executable, "-P", "-u", "-m", "retcon.targets.process.host", self.spec]
        if kind == "exec" and rest.strip():
            try:
                return shlex.split(rest)
            except ValueError as error:
                raise UsageError(f"cannot split the command in {self.spec}: {error}") from None
        shown = re.sub("//.*@", "//", self.spec)  # without a user and password
        raise UsageError(
            f"unknown target {shown!r}: "
            "use ref, ref:kafka, lib:PATH.so, exec:COMMAND, py:MODULE:CLASS or kafka://HOST:PORT"
        )


def model_of_kafka(log: Log) -> Log:
    """A new `ref:kafka` that compresses as this log does, so that both roll at the same batches."""
    from retcon.targets.cabi.log import LibraryLog

    model = LibraryLog(bundled.REFERENCE, REFERENCES["ref:kafka"])
    if "codecs" in log.capabilities:
        model.codecs.compress = log.compress
    return model
