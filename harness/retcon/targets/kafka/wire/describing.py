"""Asks a cluster about a topic that is not ours. Each request only reads, and is sent once."""

from collections.abc import Sequence
from typing import NamedTuple

from kafka.protocol.admin import DescribeConfigsRequest, DescribeLogDirsRequest
from kafka.protocol.consumer import OffsetFetchRequest
from kafka.protocol.metadata import FindCoordinatorRequest

from retcon.targets.kafka.wire.client import Client
from retcon.targets.kafka.wire.errors import BrokerError, Code, check
from retcon.targets.kafka.wire.partition import Partition

TOPIC, BROKER = 2, 4
OFFSETS_TOPIC = "__consumer_offsets"


class Setting(NamedTuple):
    name: str
    value: str
    source: int
    """The protocol's number for the level at which it is set."""


def settings(client: Client, node: int, topic: str | None = None) -> list[Setting]:
    """A topic's settings as that broker sees them, or its own."""
    resource = DescribeConfigsRequest.DescribeConfigsResource(
        resource_type=TOPIC if topic else BROKER,
        resource_name=topic or str(node),
        configuration_keys=None,
    )
    (result,) = client.call(node, DescribeConfigsRequest(resources=[resource])).results
    check(result.error_code, result.error_message)
    return [
        Setting(each.name, each.value, each.config_source)
        for each in result.configs
        if each.value is not None
    ]


def local_bytes(client: Client, node: int, partition: Partition) -> int:
    """The size of that broker's segments of the partition, without the remote tier."""
    wanted = DescribeLogDirsRequest.DescribableLogDirTopic(
        topic=partition.topic, partitions=[partition.index]
    )
    response = client.call(node, DescribeLogDirsRequest(topics=[wanted]))
    check(response.error_code)
    for topic in (topic for log_dir in response.results for topic in log_dir.topics):
        for each in topic.partitions:
            is_it = (topic.name, each.partition_index) == (partition.topic, partition.index)
            if is_it and not each.is_future_key:
                return int(each.partition_size)
    raise BrokerError(Code.INVALID_REQUEST, "it lists no such partition")


def committed_offsets(
    client: Client, group: str, topic: str, partitions: Sequence[int]
) -> dict[int, int]:
    """By partition, for those in which the group has one."""
    try:
        client.placements(OFFSETS_TOPIC)
    except BrokerError as error:
        # Asking for a group's coordinator would make the broker create that topic.
        if error.code == Code.UNKNOWN_TOPIC_OR_PARTITION:
            return {}
    found = client.call(None, FindCoordinatorRequest(key=group, key_type=0), most=3)
    check(found.error_code)
    wanted = OffsetFetchRequest.OffsetFetchRequestTopic(
        name=topic, partition_indexes=list(partitions)
    )
    request = OffsetFetchRequest(group_id=group, topics=[wanted])
    response = client.call(found.node_id, request, least=1, most=7)
    check(response.error_code)
    answers = [partition for each in response.topics for partition in each.partitions]
    for answer in answers:
        check(answer.error_code)
    return {a.partition_index: a.committed_offset for a in answers if a.committed_offset >= 0}
