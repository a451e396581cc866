"""All that is said of a partition. As JSON it is format 1, which only gains fields."""

from msgspec import Struct, field

from retcon.partition.survey import Segment


class State(Struct, omit_defaults=True):
    start: int
    end: int
    records: int
    bytes: int
    offsets: list[tuple[int, int]] | None = None


class Outlook(Struct):
    """What retention's next check, or the cleaner's next look, does."""

    decision: str
    records: int
    text: str


class Hold(Struct):
    cause: str
    title: str
    records: int
    bytes: int
    text: str


class When(Struct):
    """When something goes. None is never."""

    at: int | None
    """The likeliest time, for a broker that acts as soon as it may."""
    earliest: int | None
    latest: int | None
    definite: bool
    """No missing fact moves it."""


class Dates(Struct):
    idle: When
    in_use: When | None
    """None without traffic to go by."""


class Asked(Struct, omit_defaults=True):
    offset: int
    timestamp: int
    key: str | None
    kind: str
    held: str
    goes_at: int | None
    goes: str
    dates: Dates | None
    value: str | None = None


class KeyStatus(Struct):
    """The values that a partition has for the key that was asked for, or for keys like it."""

    keys: list[str]
    values: int
    """Those that a consumer can read."""
    deleted_values: int
    """Those in a segment's file below the start offset."""
    is_current: bool
    """One of them is a key's latest value."""
    last_gone: Dates | None
    maybe_deleted: int
    """How many of `values` may have been deleted just now."""


class KeyAnswer(Struct):
    key: str
    exact: KeyStatus
    containing: KeyStatus
    leftover_files: list[str]
    """The files that the log no longer uses, and that hold a value of either kind."""
    complete: bool
    """The whole partition was searched."""
    bound: str | None
    """What would put a limit on the life of those values."""


class GroupAnswer(Struct):
    group: str
    committed: int | None
    definite: bool
    lost: int = 0
    """The offsets that retention deleted before the group read them."""
    maybe_lost: int = 0
    """The further offsets that may be gone."""
    compacted: int = 0
    """The unread offsets that compaction removed."""
    may_have_missed_deletes: bool = False
    unread: int = 0
    loses_records: Dates | None = None
    """If the group reads no further."""
    loses_deletes: Dates | None = None


class Loss(Struct):
    records: int
    bytes: int
    live: int
    """How many of them are their keys' latest values."""
    keys: list[str]
    """Some of those keys."""


class Range(Struct):
    least: int
    most: int
    definite: bool


class Change(Struct):
    settings: dict[str, str]
    goes: Loss
    """What would otherwise stay. If that is not definite, this is the worst case."""
    stays: Loss
    """What would otherwise go."""
    keyless: int
    """How many of those that go have no key."""
    idle: Range
    """The records that go, over all scenarios and with those that were not read."""
    in_use: Range | None
    within: int
    """How long the writes of `in_use` go on."""
    complete: bool
    """False if records that were not read, and are not counted, may go too."""


class InUse(Struct):
    """The forecast under further writes. Rates are in bytes a second."""

    rate: float
    slowest: float
    fastest: float
    measured: bool
    last_write: int | None
    level: Range | None
    """The bytes between which the log settles. None if it grows without end."""
    level_text: str
    records: Range | None
    """How many of today's records are left after `--in`."""
    bytes: Range | None


class Remedy(Struct):
    setting: str
    value: str
    frees: int
    within: int


class Account(Struct, kw_only=True):
    format: int = 1
    before: State
    after: State
    unknown: list[str]
    answer: list[str]
    partition: str
    topic: str | None
    number: int | None
    now: int
    in_ms: int = field(name="in")
    settings: dict[str, str]
    settings_not_given: list[str]
    segments: list[Segment]
    retention: Outlook
    cleaner: Outlook
    holds: list[Hold]
    held_bytes: int
    remedies: list[Remedy]
    left: Range
    """The records of `after`, over all scenarios."""
    goes: Loss
    in_use: InUse | None
    change: Change | None
    asked: list[Asked] | None
    containing: list[Asked] | None
    asked_note: str | None
    key: KeyAnswer | None
    group: GroupAnswer | None
    warnings: list[str]
    assumed: list[str]
    notes: list[str]


class RankedTopic(Struct):
    topic: str
    partitions: int
    bytes: int
    held_bytes: int
    cause: str | None
    title: str | None
    remedy: Remedy | None
    definite: bool


class Report(Struct, kw_only=True):
    """Several partitions: a topic by its address, or a broker's log directory."""

    format: int = 1
    partitions: list[Account]
    name: str
    answer: list[str]
    unknown: list[str]
    topics: list[RankedTopic] | None
    """For a log directory. Those with the most bytes held back come first."""
    notes: list[str]
