"""A held call is let go when the log waits for it, and only then."""

import subprocess
import sys
import textwrap
import time
from select import select

import pytest

from retcon.faults.holds import IDLE_LOOKS, LOOK_EVERY, Hold
from retcon.faults.supervisor import Supervisor, obstacle

pytestmark = pytest.mark.skipif(bool(obstacle()), reason=obstacle() or "")

PROGRAM = """
    import os, sys, threading
    lock = threading.Lock()
    def begun():
        with lock:
            os.mkdir("held")
    threading.Thread(target=begun).start()
    if input() == "lock":
        lock.acquire()
    for name in "abc":
        os.mkdir(name)
    print(flush=True)
"""


@pytest.mark.parametrize(("request_", "stays_held"), [(b"work\n", True), (b"lock\n", False)])
def test_a_log_that_waits_for_a_slow_harness_is_not_taken_to_wait_for_a_lock(
    request_, stays_held, tmp_path
):
    supervisor = Supervisor()
    command = [sys.executable, "-S", "-c", textwrap.dedent(PROGRAM)]
    with supervisor.starting(command) as (supervised, descriptor):
        log = subprocess.Popen(
            ["sh", "-c", 'read go && exec "$@"', "sh", *supervised],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            pass_fds=[descriptor],
            cwd=tmp_path,
            start_new_session=True,
        )
    hold = Hold(supervisor, tmp_path, log.pid, call=1)

    def slowly(held):
        time.sleep(5 * IDLE_LOOKS * LOOK_EVERY)
        hold.on_call(held)

    def has_reply(seconds):
        return bool(select([log.stdout], [], [], seconds)[0])

    supervisor.follow(tmp_path, None)
    with log, supervisor.watching(slowly):
        log.stdin.write(b"go\n")
        while not hold.is_holding:
            assert not has_reply(LOOK_EVERY)
        log.stdin.write(request_)
        hold.await_reply(has_reply)
        was_held = hold.is_holding
        hold.release()
        log.wait()
    assert was_held == stays_held
