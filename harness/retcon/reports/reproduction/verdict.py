"""Chooses the check of templates/reproduce/checks.py that shows a broken rule to a plain client."""

from retcon.reports.reproduction.literals import source_of
from retcon.reports.reproduction.steps import NoScript, StepWriter, Written
from retcon_props import steps as s
from retcon_props.history import NO_TIMESTAMP

SHORT_LIMIT = 60_000
"""A limit below this many milliseconds was scaled so that real time passes it."""


def _each(call: str, rules: str) -> dict[str, str]:
    return dict.fromkeys(rules.split(), call)


AROUND_ALL_STEPS = {"read-stalls": "expect_no_stuck_consumer", "error": "expect_success"}
AROUND_LAST_STEP = {
    **_each("expect_refusal", "keyless-accepted step-accepted"),
    "step-refused": "expect_success",
}
_OF_THE_TOPIC = {
    **_each("expect_unchanged", "key-changed value-changed headers-changed timestamp-changed"),
    **_each("expect_unchanged", "record-moved never-appended refused-batch-stored"),
    **_each("expect_offsets_to_rise", "start-moved-back end-moved-back end-too-low trim-undone"),
    **_each("expect_offsets_to_rise", "start-past-end record-returned deleted-key-untrimmed"),
    **_each("expect_reads_to_agree", "below-start-accepted readable-below-start read-accepted"),
    **_each("expect_reads_to_agree", "in-range-refused read-ends-early read-skips reads-disagree"),
    **_each("expect_reads_to_agree", "read-stalls error"),
    **_each("expect_committed_reads", "uncommitted-shown read-past-open committed-hidden"),
    **_each("expect_committed_reads", "stable-hidden latest-hidden"),
    **_each("expect_lookups_to_miss_nothing", "lookup-below-start lookup-finds-nothing"),
    "lookup-too-late": "expect_lookups_to_miss_nothing",
    "stale-replay": "expect_no_stale_value",
    "cleaner-stopped": "expect_cleaner_alive",
}
_MUST_STAY = {
    **_each("retention", "policy-ignored removed-early trimmed-too-far"),
    **_each("cleaner", "latest-removed displaced-by-uncommitted open-write-removed"),
    **_each("cleaner", "tombstone-removed-early active-compacted lag-ignored"),
    "record-missing": "",
}
_MUST_GO = {
    **_each("retention", "expired-stays trimmed-stays too-large"),
    **_each("cleaner", "superseded-stays tombstone-stays max-lag-ignored"),
    "record-stays": "",
}
"""Both give the worker that is at fault, or nothing where the policy has to tell."""
_NOT_A_PREFIX = ("hole", "start-left-behind")
_WRONG_TABLE = ("key-stays", "wrong-state")
RULES_WITH_A_CHECK = {
    *AROUND_LAST_STEP,
    *_OF_THE_TOPIC,
    *_MUST_STAY,
    *_MUST_GO,
    *_NOT_A_PREFIX,
    *_WRONG_TABLE,
    "append-time-ignored",
}


def check_for(rule: str, writer: StepWriter, record: Written | None, last: s.Step) -> list[str]:
    """The lines that follow the steps. `record` is the one that the violation is about."""
    if rule not in RULES_WITH_A_CHECK:
        raise NoScript("a view of the log that confluent-kafka does not give")
    usual_worker = "cleaner" if writer.settings.compacts else "retention"
    if rule in AROUND_LAST_STEP:
        return []
    if record and rule == "cleaner-stopped":
        return [f"expect_cleaner_alive(topic, {record.variable})"]
    if rule in _OF_THE_TOPIC:
        return [f"{_OF_THE_TOPIC[rule]}(topic)"]
    if rule in _WRONG_TABLE and isinstance(last, s.Check) and not last.read_from:
        table = source_of(dict(last.state or {}))
        return [f'expect_table(topic, {table}, "{usual_worker}", committed={last.committed})']
    if record and rule == "append-time-ignored":
        return [f"expect_append_time(topic, {record.variable})"]
    if record and (rule in _NOT_A_PREFIX or _lawfully_expired(rule, writer, record)):
        return [f"expect_gone_only_from_the_front(topic, {record.variable})"]
    if record and rule in _MUST_STAY:
        return _kept(rule, writer, record, _MUST_STAY[rule] or usual_worker)
    if record and rule in _MUST_GO:
        return _gone(rule, writer, record, _MUST_GO[rule] or usual_worker)
    raise NoScript("a check on a record that only retcon writes, or that the results do not show")


def compares_reads(rule: str) -> bool:
    """Whether the check needs a read after each step."""
    return _OF_THE_TOPIC.get(rule) == "expect_offsets_to_rise"


def expiry(rule: str, writer: StepWriter, record: Written | None) -> str:
    """When retention may take a record that must stay, if real time could get that far."""
    if rule not in _MUST_STAY or not record or (left := _time_left(writer, record)) is None:
        return ""
    soon = 0 <= left < SHORT_LIMIT
    return f"{record.variable}.timestamp + {writer.settings.retention_ms}" if soon else ""


def _time_left(writer: StepWriter, record: Written) -> int | None:
    settings = writer.settings
    if not settings.deletes or settings.retention_ms < 0 or record.stamped is None:
        return None
    return record.stamped + settings.retention_ms - writer.elapsed


def _lawfully_expired(rule: str, writer: StepWriter, record: Written) -> bool:
    """Retention may take such a record, so only its removal from the middle is a fault."""
    return rule == "latest-removed" and (_time_left(writer, record) or 0) < 0


def _kept(rule: str, writer: StepWriter, record: Written, worker: str) -> list[str]:
    settings, name = writer.settings, record.variable
    limits = {"retention.ms": expiry(rule, writer, record)}
    stamped = record.entry.timestamp != NO_TIMESTAMP
    if settings.min_lag_ms and stamped and rule in ("lag-ignored", "record-missing"):
        limits["min.compaction.lag.ms"] = f"{name}.timestamp + {settings.min_lag_ms}"
    elif record.entry.value is None and worker == "cleaner" and rule != "active-compacted":
        since = f"last_seen_alive(topic, {name})"
        limits["delete.retention.ms"] = f"{since} + {settings.delete_retention_ms}"
    if not (limits := {setting: until for setting, until in limits.items() if until}):
        return [f'expect_kept(topic, {name}, "{worker}")']
    until = ", ".join(limits.values())
    return [
        f"until = {f'min({until})' if len(limits) > 1 else until}  # {', '.join(limits)}",
        f'expect_kept(topic, {name}, "{worker}", until)',
    ]


def _gone(rule: str, writer: StepWriter, record: Written, worker: str) -> list[str]:
    """A script's pace is not retcon's, so a short limit is given its whole length once more."""
    settings, arguments = writer.settings, ["topic", record.variable, f'"{worker}"']
    limits = (settings.retention_ms, settings.delete_retention_ms, settings.min_lag_ms)
    if slack := sum(ms for ms in (*limits, settings.max_lag_ms) if 0 < ms < SHORT_LIMIT):
        arguments.append(f"seconds={5 + round(slack / 1000)}")
    if rule == "max-lag-ignored":
        arguments.append("new_data=False")
    return [f"expect_gone({', '.join(arguments)})"]
