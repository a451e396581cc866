"""Creates and deletes topics, and reads and changes settings."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from kafka.protocol.admin import (
    AlterConfigsRequest,
    CreateTopicsRequest,
    DeleteTopicsRequest,
    IncrementalAlterConfigsRequest,
)

from retcon.targets.kafka.wire import describing
from retcon.targets.kafka.wire.client import Client
from retcon.targets.kafka.wire.describing import BROKER, TOPIC
from retcon.targets.kafka.wire.errors import BrokerError, Code, WireError, check

_SET, _DELETE = 0, 1
DELETION_TRIES = 3
"""Some brokers fail a deletion that meets another, with an error that claims to be final."""


def create_topic(
    client: Client,
    name: str,
    config: Mapping[str, str],
    partitions: int = 1,
    replication_factor: int = -1,
    assignment: Sequence[Sequence[int]] = (),
) -> None:
    """`assignment` lists each partition's replicas, and replaces the two numbers.

    A factor of -1 is the cluster's default, which brokers take from Kafka 2.4 on.
    """
    topic = CreateTopicsRequest.CreatableTopic
    wanted = topic(
        name=name,
        num_partitions=-1 if assignment else partitions,
        replication_factor=-1 if assignment else replication_factor,
        assignments=[
            topic.CreatableReplicaAssignment(partition_index=index, broker_ids=list(replicas))
            for index, replicas in enumerate(assignment)
        ],
        configs=[topic.CreatableTopicConfig(name=n, value=v) for n, v in config.items()],
    )
    request = CreateTopicsRequest(topics=[wanted], timeout_ms=int(client.timeout * 800))
    _ask_controller(
        client,
        "a topic to be created",
        lambda node: client.call(node, request).topics[0],
        done_already=Code.TOPIC_ALREADY_EXISTS,
    )


def delete_topic(client: Client, name: str, timeout: float | None = None) -> None:
    """A topic that is not there counts as deleted."""
    timeout = timeout or client.timeout
    request = DeleteTopicsRequest(topic_names=[name], timeout_ms=int(timeout * 800))
    for tries_left in reversed(range(DELETION_TRIES)):
        try:
            return _ask_controller(
                client,
                "a topic to be deleted",
                lambda node: client.call(node, request, most=5, timeout=timeout).responses[0],
                timeout=timeout,
            )
        except BrokerError as error:
            if error.code == Code.UNKNOWN_TOPIC_OR_PARTITION:
                break
            if not tries_left:
                raise
    return None


def describe_settings(client: Client, node: int, topic: str | None = None) -> dict[str, str]:
    """A topic's settings as that broker sees them, or its own. Sent once."""
    return {each.name: each.value for each in describing.settings(client, node, topic)}


def alter_settings(client: Client, target: str | int, changes: Mapping[str, str | None]) -> None:
    """Change some settings of a topic, or of the broker with that id. None removes one."""
    resource = IncrementalAlterConfigsRequest.AlterConfigsResource
    configs = [
        resource.AlterableConfig(
            name=name, value=value, config_operation=_DELETE if value is None else _SET
        )
        for name, value in changes.items()
    ]
    _alter(client, IncrementalAlterConfigsRequest, target, configs)


def replace_settings(client: Client, topic: str, config: Mapping[str, str]) -> None:
    """Replace all of a topic's own settings, as brokers before Kafka 2.3 require."""
    setting = AlterConfigsRequest.AlterConfigsResource.AlterableConfig
    configs = [setting(name=name, value=value) for name, value in config.items()]
    _alter(client, AlterConfigsRequest, topic, configs)


def _alter(client: Client, kind: Any, target: str | int, configs: list[Any]) -> None:
    own = target if isinstance(target, int) else None
    resource = kind.AlterConfigsResource(
        resource_type=TOPIC if own is None else BROKER, resource_name=str(target), configs=configs
    )
    request = kind(resources=[resource], validate_only=False)

    def altered() -> bool:
        (answer,) = client.call(own, request).responses
        check(answer.error_code, answer.error_message)
        return True

    client.until("settings to be changed", altered)


def _ask_controller(
    client: Client,
    what: str,
    ask: Callable[[int | None], Any],
    done_already: int | None = None,
    timeout: float | None = None,
) -> None:
    """`done_already` is the error that means success after an attempt that got no clear answer."""
    attempts, in_doubt = 0, False

    def attempt() -> bool:
        nonlocal attempts, in_doubt
        attempts += 1
        if attempts > 1 or client.controller < 0:
            client.refresh()
        try:
            # Some brokers name no controller, and take these requests themselves.
            answer = ask(client.controller if client.controller in client.brokers else None)
            check(answer.error_code, answer.error_message)
        except WireError as error:
            if error.code == Code.UNKNOWN_TOPIC_OR_PARTITION:
                error.transient = False  # the controller's word is final
            if not (in_doubt and error.code is not None and error.code == done_already):
                in_doubt |= error.may_have_acted
                raise
        return True

    client.until(what, attempt, timeout)
    client.throttles.count_mutation()
