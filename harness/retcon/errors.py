"""The ways in which a run can go wrong, by whose doing it is."""


class UsageError(Exception):
    """A wrong call, a bad file or a target that cannot be started: exit status 2."""


class Refused(Exception):
    """The log's own answer that it will not do what was asked, with a protocol error code."""

    def __init__(self, code: str, message: str = "") -> None:
        super().__init__(f"{code}: {message}" if message else code)
        self.code = code
        self.message = message


class Stalled(Exception):
    """A broker keeps giving nothing from this offset, though it lies below the log's end."""

    def __init__(self, offset: int) -> None:
        super().__init__(f"a read is stuck at offset {offset}")
        self.offset = offset


class TargetError(Exception):
    """The target crashed, hung or broke the protocol, and cannot be used again."""

    def __init__(self, cause: str, stderr: str = "") -> None:
        super().__init__(cause)
        self.stderr = stderr


class TargetDied(TargetError):
    """Its process has ended."""


class Inconclusive(Exception):
    """The case could not be brought to a verdict in time."""


class TooSlow(Exception):
    """Real time ran past a limit that the case stays within: play it again, more slowly."""
