"""Sends a request to a named broker, and knows which brokers and leaders there are."""

import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar
from uuid import UUID

from kafka.protocol.metadata import ApiVersionsRequest, MetadataRequest

from retcon.targets.kafka.login import Login
from retcon.targets.kafka.wire.connection import Address, Connection, throttle_ms
from retcon.targets.kafka.wire.errors import (
    BrokerError,
    Code,
    TimedOut,
    Unreachable,
    WireError,
    check,
)
from retcon.targets.kafka.wire.throttling import LONGEST_SECONDS, Throttles
from retcon.timing import REAL_TIME

T = TypeVar("T")
METADATA_SECONDS = 5.0
"""A broker that is silent for so long is passed over, since any other can answer."""


class Placement(NamedTuple):
    """Which brokers hold a partition."""

    leader: int
    """-1 while it has none."""
    replicas: tuple[int, ...]
    in_sync: tuple[int, ...]
    leader_epoch: int
    topic_id: UUID | None = None
    """None if the broker tells none, as before Kafka 2.8."""


class Client:
    """Safe from any thread: each call borrows a connection of its own. Calls raise WireError."""

    def __init__(self, bootstrap: Sequence[Address], login: Login, timeout: float) -> None:
        self.bootstrap = tuple(bootstrap)
        self.login = login
        self.timeout = timeout
        self.cluster_id: str | None = None
        self.controller = -1
        self.throttles = Throttles()
        self.brokers: dict[int, Address] = {}
        """Those that the latest metadata named."""
        self.avoided: frozenset[int] = frozenset()
        """Those known to be down. A call to one fails at once, where a paused one would hang."""
        self._addresses: dict[int, Address] = {}
        """Those that any metadata named, since a fenced broker may still answer."""
        self._last_asked = self.bootstrap[0]
        self._idle: dict[Address, list[Connection]] = defaultdict(list)
        self._lock = threading.Lock()

    def call(
        self,
        node: int | None,
        request: Any,
        least: int = 0,
        most: int | None = None,
        timeout: float | None = None,
    ) -> Any:
        """Send one of kafka-python's requests once, to that broker or, for None, to any.

        It goes at the newest version that the broker speaks between `least` and `most`. The error
        codes in the response are for the caller to check. If the broker has throttled this kind
        of request, the call first waits for as long as it asked.
        """
        with self._connection(node, timeout or self.timeout) as connection:
            return self._send(connection, request, timeout or self.timeout, least, most)

    def version(self, kind: Any, node: int | None = None) -> int:
        """The newest version of a request that both sides speak, or -1."""
        with self._connection(node, self.timeout) as connection:
            version = connection.version(kind)
        return -1 if version is None else version

    def offers(self, api_key: int) -> bool:
        with self._connection(None, self.timeout) as connection:
            return connection.versions.get(api_key, range(0)).stop > 0

    def features(self) -> dict[str, int]:
        """The cluster's finalized features, such as `transaction.version`."""
        if self.version(ApiVersionsRequest) < 3:
            return {}
        request = ApiVersionsRequest(client_software_name="retcon", client_software_version="1")
        response = self.call(None, request)
        check(response.error_code)
        return {each.name: each.max_version_level for each in response.finalized_features or ()}

    def refresh(self, node: int | None = None) -> None:
        """Learn the brokers and the controller anew, from that broker or any."""
        self._metadata([], node)

    def topics(self, node: int | None = None) -> list[str]:
        """The names of all that we may see. To ask for all never makes a broker create one."""
        return [each.name for each in self._metadata(None, node) if each.name]

    def placements(self, topic: str, node: int | None = None) -> list[Placement]:
        """By partition, as that broker or any sees them now."""
        found = [each for each in self._metadata([topic], node) if each.name == topic]
        if not found:
            raise BrokerError(Code.UNKNOWN_TOPIC_OR_PARTITION)
        check(found[0].error_code)
        if not found[0].partitions:
            raise BrokerError(Code.LEADER_NOT_AVAILABLE)
        topic_id = found[0].topic_id
        return [
            Placement(
                p.leader_id, tuple(p.replica_nodes), tuple(p.isr_nodes), p.leader_epoch, topic_id
            )
            for p in sorted(found[0].partitions, key=lambda p: p.partition_index)
        ]

    def until(self, what: str, attempt: Callable[[], T | None], timeout: float | None = None) -> T:
        """Try until there is a result, through transient errors. Raises TimedOut at the end.

        Only for what may safely be done twice. Time spent waiting for a quota does not count.
        """
        timeout = timeout or self.timeout
        deadline, pause, trouble = REAL_TIME.monotonic() + timeout, 0.002, ""
        waited = self.throttles.waited
        while True:
            try:
                if (result := attempt()) is not None:
                    return result
            except WireError as error:
                if not error.transient:
                    raise
                trouble = f": {error}"
            throttled = min(self.throttles.waited - waited, LONGEST_SECONDS)
            if REAL_TIME.monotonic() > deadline + throttled:
                raise TimedOut(f"waited {timeout:g}s in vain for {what}{trouble}")
            REAL_TIME.sleep(pause)
            pause = min(2 * pause, 0.1)

    def close(self) -> None:
        """Close the idle connections. A later call opens new ones."""
        with self._lock:
            idle, self._idle = self._idle, defaultdict(list)
        for connections in idle.values():
            for connection in connections:
                connection.close()

    def _send(
        self, connection: Connection, request: Any, timeout: float, least: int, most: int | None
    ) -> Any:
        self.throttles.wait(connection.address, request)
        response = connection.call(request, timeout, least, most)
        self.throttles.note(connection.address, request, throttle_ms(response))
        return response

    def _metadata(self, topics: list[str] | None, node: int | None) -> Any:
        timeout = min(self.timeout, METADATA_SECONDS) if len(self.brokers) > 1 else self.timeout
        named = [MetadataRequest.MetadataRequestTopic(name=topic) for topic in topics or ()]
        with self._connection(node, timeout) as connection:
            # Before version 4, to ask after a topic by name may be to create it.
            by_name = not topics or connection.version(MetadataRequest, least=4) is not None
            request = MetadataRequest(
                topics=named if by_name and topics is not None else None,
                allow_auto_topic_creation=False,
            )
            response = self._send(connection, request, timeout, least=1, most=12)
        self.brokers = {each.node_id: Address(each.host, each.port) for each in response.brokers}
        self._addresses = self._addresses | self.brokers
        self.cluster_id, self.controller = response.cluster_id, response.controller_id
        return response.topics

    @contextmanager
    def _connection(self, node: int | None, timeout: float) -> Iterator[Connection]:
        connection = self._to_any(timeout) if node is None else self._to(self._where(node), timeout)
        try:
            yield connection
        except WireError as error:
            if error.transient and connection.address == self._last_asked:
                self._last_asked = (2 * self._candidates())[1]  # the next one, if there is one
            raise
        except BaseException:  # such as Ctrl-C, which may leave an answer unread
            connection.close()
            raise
        finally:
            with self._lock:
                self._idle[connection.address].append(connection)

    def _where(self, node: int) -> Address:
        if node in self.avoided:
            raise Unreachable(f"broker {node} has been taken down")
        if node not in self._addresses:
            self.refresh()
        if node not in self._addresses:
            raise Unreachable(f"the cluster names no broker {node}")
        return self._addresses[node]

    def _candidates(self) -> list[Address]:
        """All addresses in turn, from the one that answered last."""
        known = list(dict.fromkeys([*self.bootstrap, *self.brokers.values()]))
        down = [self._addresses.get(node) for node in self.avoided]
        known = [address for address in known if address not in down] or known
        first = known.index(self._last_asked) if self._last_asked in known else 0
        return known[first:] + known[:first]

    def _to_any(self, timeout: float) -> Connection:
        troubles = []
        for address in self._candidates():
            try:
                connection = self._to(address, timeout)
            except Unreachable as error:
                troubles.append(str(error))
            else:
                self._last_asked = address
                return connection
        raise Unreachable("; ".join(troubles))

    def _to(self, address: Address, timeout: float) -> Connection:
        while True:
            with self._lock:
                idle, now = self._idle[address], REAL_TIME.monotonic()
                if not (ready := [each for each in idle if each.muted_until <= now]):
                    break
                idle.remove(connection := ready[-1])
            if connection.is_usable:
                return connection
            connection.close()
        return Connection(address, self.login, timeout)
