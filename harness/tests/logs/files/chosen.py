"""Every faulty file log in one process, since starting one for each would take most of the time."""

import os
from pathlib import Path

from logs.files import careless, crashing, racing, tiered, unsynced
from logs.files.durable import DurableLog
from logs.files.log import FileLog

FAULTY = {
    name: log
    for module in (crashing, racing, unsynced, careless, tiered)
    for name, log in vars(module).items()
    if hasattr(log, "caught_by")
}


def choose(log):
    log.__class__ = FAULTY[Path(os.environ["CHOICE"]).read_text()]


class Chosen(FileLog):
    """Becomes the log that the file $CHOICE names, when it is opened or first recovers."""

    capabilities = (*DurableLog.capabilities, "tiers")

    def __init__(self):
        self.open = self.become

    def become(self, config, now, dir):
        choose(self)
        type(self).open(self, config, now, dir)

    def recover(self, dir, config, now):
        choose(self)
        self.recover(dir, config, now)
