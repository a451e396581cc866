"""Keeps retcon off a cluster that holds anyone else's records, unless the user allows it."""

from itertools import islice

from retcon.errors import UsageError
from retcon.targets.kafka.topic import PREFIX
from retcon.targets.kafka.wire.client import Client
from retcon.targets.kafka.wire.errors import Code, WireError
from retcon.targets.kafka.wire.partition import EARLIEST, LATEST, Partition

MAX_NAMED = 3
SECONDS = 3.0
"""For a partition to tell its offsets."""


def refuse_other_topics(client: Client, address: str) -> None:
    """Raises UsageError if a topic that is neither ours nor internal has records, or may have."""
    names = client.until("the list of topics", client.topics)
    others = (name for name in sorted(names) if not name.startswith((PREFIX, "_")))
    in_use = list(islice(filter(None, (_use_of(client, name) for name in others)), MAX_NAMED))
    if in_use:
        raise UsageError(
            f"{address} has topics that are not retcon's: {'; '.join(in_use)}.\n"
            "retcon deletes its own topics, and a faulty broker can wipe every topic when one is "
            "deleted. Nothing was written. Use an empty cluster, or pass --allow-other-topics."
        )


def _use_of(client: Client, name: str) -> str | None:
    """None if the topic is seen to be empty."""

    def has_records() -> bool:
        partitions = (Partition(client, name, i) for i in range(len(client.placements(name))))
        return any(each.list_offset(EARLIEST) < each.list_offset(LATEST) for each in partitions)

    try:
        return (
            f"{name!r} has records" if client.until("its offsets", has_records, SECONDS) else None
        )
    except WireError as error:
        if error.code == Code.TOPIC_AUTHORIZATION_FAILED or name in client.topics():
            return f"{name!r} may have records ({error})"
        return None  # It was deleted meanwhile.
