"""The ways in which a request can fail, by what each says of its effect."""

from enum import IntEnum

from kafka.errors import for_code


class Code(IntEnum):
    """The protocol's error codes that retcon acts on."""

    UNKNOWN_SERVER_ERROR = -1
    OFFSET_OUT_OF_RANGE = 1
    CORRUPT_MESSAGE = 2
    UNKNOWN_TOPIC_OR_PARTITION = 3
    LEADER_NOT_AVAILABLE = 5
    NOT_LEADER_OR_FOLLOWER = 6
    REQUEST_TIMED_OUT = 7
    BROKER_NOT_AVAILABLE = 8
    REPLICA_NOT_AVAILABLE = 9
    MESSAGE_TOO_LARGE = 10
    NETWORK_EXCEPTION = 13
    COORDINATOR_LOAD_IN_PROGRESS = 14
    COORDINATOR_NOT_AVAILABLE = 15
    NOT_COORDINATOR = 16
    RECORD_LIST_TOO_LARGE = 18
    NOT_ENOUGH_REPLICAS = 19
    NOT_ENOUGH_REPLICAS_AFTER_APPEND = 20
    TOPIC_AUTHORIZATION_FAILED = 29
    CLUSTER_AUTHORIZATION_FAILED = 31
    INVALID_TIMESTAMP = 32
    UNSUPPORTED_VERSION = 35
    TOPIC_ALREADY_EXISTS = 36
    INVALID_REPLICATION_FACTOR = 38
    INVALID_REPLICA_ASSIGNMENT = 39
    INVALID_CONFIG = 40
    NOT_CONTROLLER = 41
    INVALID_REQUEST = 42
    UNSUPPORTED_FOR_MESSAGE_FORMAT = 43
    POLICY_VIOLATION = 44
    OUT_OF_ORDER_SEQUENCE_NUMBER = 45
    DUPLICATE_SEQUENCE_NUMBER = 46
    INVALID_PRODUCER_EPOCH = 47
    INVALID_TXN_STATE = 48
    INVALID_TRANSACTION_TIMEOUT = 50
    CONCURRENT_TRANSACTIONS = 51
    TRANSACTIONAL_ID_AUTHORIZATION_FAILED = 53
    KAFKA_STORAGE_ERROR = 56
    UNKNOWN_PRODUCER_ID = 59
    FENCED_LEADER_EPOCH = 74
    UNKNOWN_LEADER_EPOCH = 75
    UNSUPPORTED_COMPRESSION_TYPE = 76
    OFFSET_NOT_AVAILABLE = 78
    INVALID_RECORD = 87
    THROTTLING_QUOTA_EXCEEDED = 89
    PRODUCER_FENCED = 90
    UNKNOWN_TOPIC_ID = 100
    INCONSISTENT_TOPIC_ID = 103


_NAMES = {code.value: code.name for code in Code}
_MAY_HAVE_ACTED = {
    Code.NOT_LEADER_OR_FOLLOWER,  # also the answer of a leader that lost its place after the write
    Code.REQUEST_TIMED_OUT,
    Code.NETWORK_EXCEPTION,
    Code.NOT_ENOUGH_REPLICAS_AFTER_APPEND,
    Code.KAFKA_STORAGE_ERROR,
}
_TRANSIENT = _MAY_HAVE_ACTED | {
    Code.UNKNOWN_TOPIC_OR_PARTITION,
    Code.LEADER_NOT_AVAILABLE,
    Code.BROKER_NOT_AVAILABLE,
    Code.REPLICA_NOT_AVAILABLE,
    Code.COORDINATOR_LOAD_IN_PROGRESS,
    Code.COORDINATOR_NOT_AVAILABLE,
    Code.NOT_COORDINATOR,
    Code.NOT_ENOUGH_REPLICAS,
    Code.NOT_CONTROLLER,
    Code.CONCURRENT_TRANSACTIONS,
    Code.FENCED_LEADER_EPOCH,
    Code.UNKNOWN_LEADER_EPOCH,
    Code.OFFSET_NOT_AVAILABLE,
    Code.THROTTLING_QUOTA_EXCEEDED,
    Code.UNKNOWN_TOPIC_ID,
    Code.INCONSISTENT_TOPIC_ID,
}


class WireError(Exception):
    code: int | None = None
    """The broker's error code, if it gave one."""
    transient = False
    """The same request may succeed in a moment."""
    may_have_acted = False
    """The broker may have done what was asked, all the same."""


class BrokerError(WireError):
    """The broker answered with an error code."""

    def __init__(self, code: int, message: str | None = None) -> None:
        name = _NAMES.get(code) or for_code(code).message or f"error {code}"
        super().__init__(f"{name} ({message})" if message else name)
        self.code = code
        self.transient = code in _TRANSIENT
        self.may_have_acted = code in _MAY_HAVE_ACTED


class NotOffered(BrokerError):
    """The broker lists no version of a request that would do, so it was not sent."""

    def __init__(self, request: str) -> None:
        super().__init__(Code.UNSUPPORTED_VERSION)
        self.args = (f"the broker does not offer {request}",)


class Unreachable(WireError):
    """There was no connection, so the request was not sent."""

    transient = True


class NoAnswer(WireError):
    """The request was sent, and the connection broke or fell silent."""

    transient = may_have_acted = True


class LoginFailed(WireError):
    """TLS or SASL went wrong in a way that trying again will not mend."""


class TimedOut(WireError):
    """What was waited for did not come within the client's timeout."""

    may_have_acted = True


class CorruptBatch(WireError):
    """The broker served bytes that no consumer could read."""


def check(code: int, message: str | None = None) -> None:
    if code:
        raise BrokerError(code, message)
