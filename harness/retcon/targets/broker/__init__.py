"""`kafka://HOST:PORT`: any broker that speaks Kafka's protocol, through confluent-kafka."""

import threading
from weakref import WeakValueDictionary

from retcon.log import Log
from retcon.targets import Target
from retcon.targets.broker.clients import Clients
from retcon.targets.broker.cluster import Cluster
from retcon.targets.broker.log import BrokerLog
from retcon.targets.broker.survey import survey

_clusters: WeakValueDictionary[Target, Cluster] = WeakValueDictionary()
_connecting = threading.Lock()


def connect(target: Target) -> Log:
    """Logs that are open at the same time share one admin client, and one survey."""
    with _connecting:
        cluster = _clusters.get(target)
        if cluster is None:
            cluster = Cluster(Clients(target))
            survey(cluster)
            _clusters[target] = cluster
        else:
            cluster.reach()
    return BrokerLog(cluster)
