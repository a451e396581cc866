"""Explains a topic by its address. It only reads, and joins no group."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from retcon.casefile.setting_names import BROKER_NAMES
from retcon.errors import UsageError
from retcon.partition import answers
from retcon.partition.account import Account, Report
from retcon.partition.explaining import explain
from retcon.partition.fetching import Fetcher
from retcon.partition.groups import Position
from retcon.partition.loading import Progress
from retcon.partition.origin import Missing, read_again_if_changed
from retcon.partition.question import Question
from retcon.partition.rules import BROKERS_OWN
from retcon.partition.settings import Sources, TopicSettings, resolve
from retcon.partition.settings_files import Given, Level
from retcon.partition.words import show_size
from retcon.targets import Target
from retcon.targets.kafka import client_for
from retcon.targets.kafka.wire import describing
from retcon.targets.kafka.wire.errors import BrokerError, Code, WireError
from retcon.targets.kafka.wire.partition import EARLIEST, EARLIEST_LOCAL, Partition
from retcon_props.settings import TIERING
from retcon_props.wording import counted

T = TypeVar("T")
_LEVELS = {1: Level.TOPIC, 2: Level.BROKER, 3: Level.CLUSTER, 4: Level.STATIC, 5: Level.DEFAULT}
"""By the protocol's number for a setting's source."""


class TopicReader:
    """Raises WireError."""

    def __init__(self, target: Target, question: Question) -> None:
        servers, _, topic = target.spec.removeprefix("kafka://").removesuffix("/").partition("/")
        self._client = client = client_for(replace(target, spec=f"kafka://{servers}"))
        if not re.fullmatch(r"[a-zA-Z0-9._-]{1,249}", topic):
            raise UsageError("name one topic after the address: kafka://HOST:PORT/TOPIC")
        self._topic, self._question, self._notes = topic, question, list[str]()
        try:
            count = len(client.placements(topic))
        except BrokerError as error:
            if error.code != Code.UNKNOWN_TOPIC_OR_PARTITION:
                raise
            raise UsageError(f"the cluster has no topic {topic} that this login can see") from None
        if question.partition is not None and question.partition >= count:
            raise UsageError(f"{topic} has {counted(count, 'partition')}, numbered from 0")
        numbers = range(count) if question.partition is None else [question.partition]
        self._partitions = [Partition(client, topic, number) for number in numbers]
        self._described: dict[int, tuple[TopicSettings, dict[str, str] | None]] = {}

    def close(self) -> None:
        self._client.close()

    def extent(self) -> tuple[str, int | None]:
        """How much is about to be read: in words, and in bytes if the broker tells that."""
        sizes = [self._size(partition) for partition in self._partitions]
        size = None if None in sizes else sum(filter(None, sizes))
        text = f"Reading {counted(len(sizes), 'partition')} of {self._topic}: "
        text += "the broker does not tell their size" if size is None else show_size(size)
        if remote := sum(map(self._remote_offsets, self._partitions)):
            return f"{text}, and {counted(remote, 'offset')} from the remote tier", None
        return text, size

    def report(self, progress: Progress) -> Report:
        question = self._question
        offsets = self._committed(question.group) if question.group is not None else {}

        def account(partition: Partition) -> Account:
            committed = offsets.get(partition.index)
            position = None if question.group is None else Position(question.group, committed)
            return read_again_if_changed(lambda: self._explain(partition, position, progress))

        accounts = [account(partition) for partition in self._partitions]
        where = self._topic if question.partition is None else accounts[0].partition
        return Report(
            partitions=accounts,
            name=self._topic,
            answer=answers.of(accounts, f"in {where}", question),
            unknown=answers.unknown_across(accounts),
            topics=None,
            notes=list(dict.fromkeys(self._notes)),
        )

    def _explain(
        self, partition: Partition, position: Position | None, progress: Progress
    ) -> Account:
        settings, brokers = self._settings(partition)
        most = int(brokers["fetch.max.bytes"]) if brokers and "fetch.max.bytes" in brokers else None
        fetcher, key = Fetcher(partition, most), self._question.key
        with fetcher.loaded(settings, key, self._size(partition), progress) as loaded:
            reference, origin = loaded
            if brokers is not None and "log.cleaner.backoff.ms" not in brokers:
                fact = "this broker's segments and rules, since it lacks Apache Kafka's settings"
                origin.unread.append(
                    Missing(fact, "`retcon run` tests how closely it follows them")
                )
            return explain(reference, origin, settings, self._question, position)

    def _leader(self, partition: Partition) -> int:
        return self._client.until("a leader", lambda: partition.placement).leader

    def _if_allowed(self, what: str, ask: Callable[[], T]) -> T | None:
        try:
            return self._client.until(what, ask)
        except BrokerError as error:
            self._notes.append(f"the broker did not give {what}: {error}")
            return None

    def _size(self, partition: Partition) -> int | None:
        return self._if_allowed(
            "the size of its logs",
            lambda: describing.local_bytes(self._client, partition.placement.leader, partition),
        )

    def _settings(self, partition: Partition) -> tuple[TopicSettings, dict[str, str] | None]:
        """The topic's and the broker's own, as the partition's leader has them."""
        node, client = self._leader(partition), self._client
        if node not in self._described:
            topics = self._if_allowed(
                "the topic's settings", lambda: describing.settings(client, node, self._topic)
            )
            brokers = self._if_allowed(
                "its own settings", lambda: describing.settings(client, node)
            )
            sources = Sources.of(self._question.files, self._topic, one_of_many=False)
            own = [each for each in brokers or () if each.name in (*BROKERS_OWN, *BROKER_NAMES)]
            live = [
                Given(each.name, each.value, f"broker {node}", _LEVELS.get(each.source), True, True)
                for each in (*own, *(topics or ()))
            ]
            names = {each.name for each in live}
            sources.given = [each for each in sources.given if each.name not in names] + live
            values = None if brokers is None else {each.name: each.value for each in brokers}
            self._described[node] = resolve(sources, self._question.changes, self._topic), values
        return self._described[node]

    def _remote_offsets(self, partition: Partition) -> int:
        if self._settings(partition)[0].present.get(TIERING) == "true":
            with suppress(WireError):  # Reading the partition reports the trouble.
                return partition.list_offset(EARLIEST_LOCAL) - partition.list_offset(EARLIEST)
        return 0

    def _committed(self, group: str) -> dict[int, int]:
        numbers = [partition.index for partition in self._partitions]
        return self._client.until(
            "the group's offsets",
            lambda: describing.committed_offsets(self._client, group, self._topic, numbers),
        )
