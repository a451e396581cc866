"""What a broker's error means to a case: one of retcon's refusals, or a broken target."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

from retcon.errors import Refused, TargetError
from retcon.targets.kafka.wire.errors import Code, CorruptBatch, WireError
from retcon_props.settings import DEFAULTS, Config
from retcon_props.tiers import tier_conflict

REFUSALS = {Code.INVALID_CONFIG, Code.POLICY_VIOLATION, Code.INVALID_REQUEST}
"""How brokers turn down settings."""
NOT_OFFERED = dict.fromkeys(
    (
        Code.CLUSTER_AUTHORIZATION_FAILED,
        Code.TOPIC_AUTHORIZATION_FAILED,
        Code.TRANSACTIONAL_ID_AUTHORIZATION_FAILED,
        Code.INVALID_REPLICA_ASSIGNMENT,
        Code.INVALID_REPLICATION_FACTOR,
        Code.UNSUPPORTED_VERSION,
        Code.UNSUPPORTED_FOR_MESSAGE_FORMAT,
        Code.UNSUPPORTED_COMPRESSION_TYPE,
    ),
    "unsupported",
)
"""What a broker does not do, or does not let this user do."""
DECLINED = {*REFUSALS, *NOT_OFFERED}
BAD_RECORDS = dict.fromkeys(
    (
        Code.INVALID_RECORD,
        Code.CORRUPT_MESSAGE,
        Code.INVALID_TIMESTAMP,
        Code.MESSAGE_TOO_LARGE,
        Code.RECORD_LIST_TOO_LARGE,
    ),
    "invalid-record",
)
BAD_PRODUCERS = {
    Code.INVALID_PRODUCER_EPOCH: "fenced",
    Code.PRODUCER_FENCED: "fenced",
    Code.UNKNOWN_PRODUCER_ID: "internal",
    Code.OUT_OF_ORDER_SEQUENCE_NUMBER: "internal",
    Code.DUPLICATE_SEQUENCE_NUMBER: "internal",
}
BAD_READS = {Code.OFFSET_OUT_OF_RANGE: "out-of-range"}
BAD_TRIMS = BAD_READS | {Code.POLICY_VIOLATION: "policy-violation"}


@contextmanager
def calling(what: str, refusals: Mapping[Code, str] | None = None) -> Iterator[None]:
    try:
        yield
    except CorruptBatch as error:
        raise Refused("internal", str(error)) from None
    except WireError as error:
        for code, refusal in {**NOT_OFFERED, **(refusals or {})}.items():
            if error.code == code:
                raise Refused(refusal, f"cannot {what}: {error}") from None
        raise TargetError(f"cannot {what}: {error}") from None


def bad_settings(config: Config, before: Config | None = None) -> dict[Code, str]:
    """Brokers have one error for what Kafka calls invalid and what they merely do not offer."""
    value = {**DEFAULTS, **config}
    least, most = value["min.compaction.lag.ms"], value["max.compaction.lag.ms"]
    invalid = not (least.isdecimal() and most.isdecimal()) or int(least) > int(most)
    with suppress(ValueError):  # A malformed number is the broker's to name.
        invalid = invalid or tier_conflict(config, before) is not None
    return dict.fromkeys(REFUSALS, "invalid-config" if invalid else "unsupported")
