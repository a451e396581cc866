"""A child process that answers lines, and can neither hang the harness nor outlive it."""

import atexit
import contextlib
import os
import select
import signal
import subprocess
import threading
from collections.abc import Callable, Sequence

from retcon.errors import TargetDied, TargetError
from retcon.timing import REAL_TIME

LONGEST_LINE = 256 * 2**20
STDERR_TAIL = 2000
CHUNK = 2**16
GRACE = 2.0
"""Seconds in which a child may tidy up and exit, once its input has ended."""
LOOK_EVERY = 0.1

Waiter = Callable[[Callable[[float], bool]], None]
"""Called once a request is sent, with a way to wait some seconds for the reply to begin."""


class Child:
    def __init__(
        self, command: Sequence[str], timeout: float, inherited: Sequence[int] = ()
    ) -> None:
        self._timeout = timeout
        self._healthy = True
        self._tail = b""
        # A session of its own lets us end whatever it starts, such as a shell script's server.
        self._process = process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            start_new_session=True,
            pass_fds=inherited,
        )
        self.session = process.pid
        atexit.register(self._kill)  # if Ctrl-C cuts `close` short
        atexit.register(self.close)
        assert process.stdin and process.stdout and process.stderr
        self._input, self._output, self._errors = process.stdin, process.stdout, process.stderr
        os.set_blocking(self._input.fileno(), False)
        self._readable, self._writable = select.poll(), select.poll()
        self._readable.register(self._output, select.POLLIN)
        self._writable.register(self._input, select.POLLOUT)
        self._drain = threading.Thread(target=self._keep_tail, daemon=True)
        self._drain.start()

    def _keep_tail(self) -> None:
        with self._errors:
            while chunk := self._errors.read(CHUNK):
                self._tail = (self._tail + chunk)[-STDERR_TAIL:]

    def exchange(self, request: bytes, what: str, waiter: Waiter | None = None) -> bytes:
        """Send one line and return the next. `what` names the call in errors."""
        deadline = REAL_TIME.monotonic() + self._timeout
        self._healthy = False  # unless the exchange completes, even if it is Ctrl-C that stops it
        unsent = memoryview(request + b"\n")
        with contextlib.suppress(BrokenPipeError):  # reading will tell what became of it
            while unsent := unsent[self._input.write(unsent) or 0 :]:
                self._await(self._writable, deadline, what)
        if waiter:
            waiter(lambda seconds: bool(self._readable.poll(1000 * seconds)))
            deadline = REAL_TIME.monotonic() + self._timeout  # Until now we may have held it up.
        reply = bytearray()
        while True:
            self._await(self._readable, deadline, what)
            if not (chunk := self._output.read(CHUNK)):
                raise self._ended(what)
            reply += chunk
            if b"\n" in chunk:
                self._healthy = True
                return bytes(reply)
            if len(reply) > LONGEST_LINE:
                raise self.failure(f"the reply to {what} is over {LONGEST_LINE // 2**20} MiB long")

    def _await(self, pipe: "select.poll", deadline: float, what: str) -> None:
        while (left := deadline - REAL_TIME.monotonic()) > 0:
            if pipe.poll(1000 * min(left, LOOK_EVERY)):
                return
            if self._process.poll() is not None and not pipe.poll(0):
                raise self._ended(what)  # though something that it started holds the pipe
        raise self.failure(
            f"no reply to {what} within {self._timeout:g} s (--timeout); "
            "if the target is not hung, does it flush its output after each line?"
        )

    def _ended(self, what: str) -> TargetError:
        try:
            status = self._process.wait(min(self._timeout, GRACE))
        except subprocess.TimeoutExpired:
            return self.failure(f"the target closed its standard output during {what}")
        cause = f"the target exited with status {status} during {what}"
        if status < 0:
            cause = f"the target died during {what}: {signal.strsignal(-status)}"
        return TargetDied(cause, self.failure(cause).stderr)

    @property
    def is_closed(self) -> bool:
        return self._input.closed

    def await_death(self) -> None:
        """For a child that is being killed, and must not be told that its input has ended."""
        self._wait(self._timeout)
        self.close()

    def failure(self, cause: str) -> TargetError:
        """End the child, and return the error to raise."""
        self._healthy = False
        self.close()
        self._drain.join(GRACE)
        return TargetError(cause, self._tail.decode(errors="replace").strip())

    def close(self) -> None:
        if self._input.closed:
            return
        try:
            self._input.close()
            if self._healthy:
                self._wait(GRACE)
            self._signal(signal.SIGTERM)
            self._wait(GRACE / 4)
        finally:
            self._kill()
            atexit.unregister(self._kill)
            self._process.wait()
            self._output.close()
            atexit.unregister(self.close)

    def _kill(self) -> None:
        self._signal(signal.SIGKILL)

    def _wait(self, seconds: float) -> None:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(seconds)

    def _signal(self, number: int) -> None:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, number)
