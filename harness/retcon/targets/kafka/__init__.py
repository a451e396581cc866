"""`kafka://HOST:PORT`: any broker that speaks Kafka's protocol.

From the bottom up: `login` reads client settings, `wire` sends requests, `survey` tries what the
cluster can do, `log` plays a case's steps on a topic with one partition, and `cluster` adds
restarts and replicas.
"""

import re
from functools import cache

from retcon.errors import UsageError
from retcon.log import Log
from retcon.targets import Target
from retcon.targets.kafka.cluster.log import ClusterLog
from retcon.targets.kafka.cluster.shared import Cluster
from retcon.targets.kafka.login import Login
from retcon.targets.kafka.survey import survey
from retcon.targets.kafka.traits import Traits
from retcon.targets.kafka.wire.client import Client
from retcon.targets.kafka.wire.connection import Address

_ADDRESS = re.compile(r"(?:([\w.-]+)|\[([\w:.%]+)\]):(\d{1,5})")


def connect(target: Target) -> Log:
    return ClusterLog(cluster_of(target))


@cache
def cluster_of(target: Target) -> Cluster:
    return Cluster(*surveyed(target), target.control)


@cache
def surveyed(target: Target) -> tuple[Client, Traits]:
    """The one client that all of a target's logs share, and what its cluster was found to do."""
    client = client_for(target)
    return client, survey(client, target)


def client_for(target: Target) -> Client:
    """It has not connected yet. Raises UsageError for a bad address or setting."""
    addresses = []
    for server in target.spec.removeprefix("kafka://").removesuffix("/").split(","):
        match = _ADDRESS.fullmatch(server)
        if not match or not 0 < int(match[3]) < 65536:
            raise UsageError(  # without the address, which may hold a password
                "a broker's address is kafka://HOST:PORT[,HOST:PORT...]; "
                "credentials go in -X or --client-config"
            )
        addresses.append(Address(match[1] or match[2], int(match[3])))
    return Client(addresses, Login(target.client_settings, target.client_config), target.timeout)
