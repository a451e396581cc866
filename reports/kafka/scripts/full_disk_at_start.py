"""A broker that starts on a full disk empties the segment that it recovers. It uses broker 1.

The broker must run on this machine. One file that recovery writes is linked to /dev/full, where
every write fails with ENOSPC.
"""

import sys
from pathlib import Path

from confluent_kafka.admin import ConfigResource
from plain import admin, control, create, replay, wait_for, write

topic = create([1], {})
for key in "abc":
    write(topic, key, "1")
(settings,) = admin.describe_configs([ConfigResource("broker", "1")]).values()
snapshot = Path(settings.result()["log.dirs"].value, f"{topic}-0", f"{3:020}.snapshot")

before = replay(topic)
control("kill", 1)
snapshot.symlink_to("/dev/full")
control("start", 1)
wait_for(topic, lambda partition: partition.leader == 1)
after = replay(topic)
snapshot.unlink(missing_ok=True)

print(f"before the kill: {before}   after a start with ENOSPC: {after}")
sys.exit(not (before and not after))
