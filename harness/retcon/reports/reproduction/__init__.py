"""A bug's reproduce.py: its shrunk case, and one check, on confluent-kafka alone."""

import textwrap
from collections.abc import Iterable, Sequence

from retcon.casefile.case import read_case
from retcon.casefile.yaml import Invalid, parse
from retcon.reports.reproduction import verdict
from retcon.reports.reproduction.helpers import helpers_for
from retcon.reports.reproduction.literals import source_of
from retcon.reports.reproduction.steps import NoScript, StepWriter
from retcon.results.schema import Bug, Result, Target
from retcon_props import steps as s
from retcon_props.settings import DEFAULTS
from retcon_props.wording import printable

__all__ = ["NoScript", "is_on_a_broker", "script"]

FLAKY_PLAYS = 8
USAGE = '''\
"""Usage: pip install confluent-kafka && python reproduce.py HOST:PORT

It exits with 1 if the bug shows, 0 if it does not, and 2 if it cannot tell.
It uses new topics named retcon-..., deletes them afterwards, and changes no broker setting.
"""
'''


def is_on_a_broker(bug: Bug) -> bool:
    return any(sign in bug.example.rerun for sign in ("kafka://", "{broker}"))


def script(bug: Bug, target: Target) -> str:
    """Raises NoScript if a plain client cannot play the case, or cannot see what went wrong."""
    example = bug.example
    case = _real_case(bug)
    first = example.violations[0] if example.violations and bug.guarantee != "error" else None
    rule = [*first.cause.split("/"), ""][1] if first else "error"
    steps = s.unrolled(case.steps[: first.step if first else example.step])
    if not steps:
        raise NoScript("nothing but the creation of the topic")
    watched = _case_offset(example, first.offsets if first else ())
    trims = (step.before for step in steps if isinstance(step, s.DeleteRecords))
    # A broker's own defaults may not be Kafka's, and the checks rely on these.
    relied_on = ("cleanup.policy", "retention.ms", *["delete.retention.ms"] * ("tombstone" in rule))
    config = {name: DEFAULTS[name] for name in relied_on} | dict(case.config)
    writer = StepWriter(config, {*trims, *([] if watched is None else [watched])})
    lines = _body(rule, steps, writer, watched)

    topic = "Topic" if "roll" in target.capabilities else "SizeRolledTopic"
    pause = f"Topic.pause = {target.roll_pause}\n    " * bool(target.roll_pause)
    topic = "PauseRolledTopic" if pause else topic
    plays = f", plays={FLAKY_PLAYS}" * (bug.repeats < bug.plays)
    settings = "".join(f"    {source_of(k)}: {source_of(v)},\n" for k, v in config.items())
    own = f"SETTINGS = {{\n{settings}}}\n\n\ndef steps(topic: Topic) -> None:\n{_text(lines)}"
    start = f"{pause}sys.exit(main(lambda: {topic}(SETTINGS), steps{plays}))"
    ending = "\n\n".join([*writer.tables, f'if __name__ == "__main__":\n    {start}\n'])
    imports, helpers = helpers_for(own + ending)
    said = first.message if first else example.reason
    seen = f"Seen on {target.name} {target.version}".strip()
    return "\n".join(
        [
            USAGE,
            _comment(f"{bug.title} {bug.needs}") + _comment(f"{seen}: {said}"),
            f"from __future__ import annotations\n\n{imports}\n",
            f"{own}\n",
            "# The rest is a thin layer over confluent-kafka's clients.\n",
            f"{helpers}\n",
            ending,
        ]
    )


def _real_case(bug: Bug) -> s.Case:
    try:
        case = read_case(parse((bug.real_yaml or bug.example.yaml).encode()))
    except Invalid:
        raise NoScript("a case that is too long to be kept in the results") from None
    if not bug.real_yaml and any(isinstance(x, s.Advance) and x.ms for x in s.unrolled(case.steps)):
        raise NoScript("waits whose real lengths these results do not hold")
    return case


def _case_offset(example: Result, offsets: Iterable[int]) -> int | None:
    """The case's number for the first of these offsets of the log that is not filler."""
    if not example.story:
        return None
    shown = [record[0] for record in example.story["records"]]
    numbers = dict(zip(shown, example.story.get("numbering", shown), strict=False))
    return next((n for n in map(numbers.get, offsets) if n is not None), None)


def _body(rule: str, steps: Sequence[s.Step], writer: StepWriter, watched: int | None) -> list[str]:
    lines: list[str] = []
    for number, step in enumerate(steps, 1):
        is_last = number == len(steps)
        record = writer.records.get(watched) if watched is not None else None
        if isinstance(step, s.Configure | s.Unset) and (
            end := verdict.expiry(rule, writer, record)
        ):
            lines.append(f"require_before({end})  # or the old retention.ms may take it")
        # Settling would write new data, and the maximum lag must start a pass without any.
        idle = is_last and rule == "max-lag-ignored"
        played = writer.lines(s.Roll() if idle else step)
        if is_last and rule in verdict.AROUND_LAST_STEP:
            played = _within(f"{verdict.AROUND_LAST_STEP[rule]}()", played)
        elif step.error:
            played = _within("suppress(KafkaException)", played, "Kafka refuses this.")
        lines += played + ["topic.read()"] * (verdict.compares_reads(rule) and not is_last)
    record = writer.records.get(watched) if watched is not None else None
    lines += verdict.check_for(rule, writer, record, steps[-1])
    if rule in verdict.AROUND_ALL_STEPS:
        lines = _within(f"{verdict.AROUND_ALL_STEPS[rule]}()", lines)
    before = ['require_working(topic, "cleaner")'] * (rule == "cleaner-stopped")
    return [*before, *writer.setup, *lines]


def _within(context: str, lines: Sequence[str], remark: str = "") -> list[str]:
    return [f"with {context}:" + f"  # {remark}" * bool(remark), *(f"    {x}" for x in lines)]


def _text(lines: Iterable[str]) -> str:
    return "".join(f"    {line}\n" for line in lines)


def _comment(text: str) -> str:
    return "".join(f"# {line}\n" for line in textwrap.wrap(printable(text), 98))
