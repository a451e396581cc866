"""Turns outcomes into results, and writes results.json."""

import json
from itertools import accumulate
from pathlib import Path

import msgspec

from retcon.casefile import dump
from retcon.driver import outcome as driver
from retcon.log import Log
from retcon.results import out_folder
from retcon.results.assessment import standing
from retcon.results.causes import first_of_each_cause, group
from retcon.results.schema import JUDGED, Result, Run, Target, Violation
from retcon_props import causes
from retcon_props.conditions import conditions_of
from retcon_props.promises import PROMISES
from retcon_props.steps import GENERATED

MAX_OFFSETS = 1000
MAX_YAML_BYTES = 20_000
KAFKAS_BUG = "Kafka 4.4.0 has this bug: `--target ref:kafka` fails the case in the same way."


def result_of(outcome: driver.Outcome) -> Result:
    """One case's result, without its story, its YAML or the command that plays it."""
    case = outcome.case
    lengths = [0]
    if outcome.violations or outcome.differences:
        lengths += accumulate(1 + len(frame.appended) for frame in outcome.frames)
    broke_off = outcome.verdict in ("error", "inconclusive")
    result = Result(
        id=case.id,
        verdict=outcome.verdict,
        violations=[
            _violation(violation, lengths, violation.cause.rule in outcome.kafka_rules)
            for violation in outcome.violations
        ],
        exercised=sorted(outcome.exercised) if outcome.verdict in JUDGED else [],
        seconds=round(outcome.seconds, 3),
        title=case.title,
        about=case.about,
        path=case.path,
        guarantees=list(case.guarantees),
        differences=[_violation(difference, lengths) for difference in outcome.differences],
        reason=outcome.reason,
        step=min(len(outcome.frames) + 1, len(case.steps)) if broke_off else 0,
        stderr=outcome.stderr,
    )
    if (result.violations or result.verdict == "error") and case.steps:
        result.conditions = {
            cause: sorted(conditions_of(case, violation.step))
            for cause, violation in first_of_each_cause(result).items()
        }
    return result


def _violation(violation: causes.Violation, lengths: list[int], kafkas: bool = False) -> Violation:
    return Violation(
        guarantee=violation.guarantee,
        step=violation.step,
        line=violation.line,
        message=violation.message,
        offsets=list(violation.offsets[:MAX_OFFSETS]),
        restates=violation.restates,
        cause=violation.cause.id,
        summary=violation.cause.summary,
        follows=violation.follows,
        waiver=KAFKAS_BUG if kafkas else "",
        known_bug=kafkas,
        length=lengths[min(violation.step, len(lengths) - 1)],
    )


def yaml_of(outcome: driver.Outcome) -> str:
    """The case's file as its author wrote it, unless that is too long to show."""
    if outcome.case.id.startswith(GENERATED):
        text = dump(outcome.case)
        return text if len(text) <= MAX_YAML_BYTES else ""
    try:
        with open(outcome.case.path, "rb") as file:
            data = file.read(MAX_YAML_BYTES + 1)
    except OSError:
        return ""
    text = data.decode("utf-8-sig", errors="replace").replace("\r\n", "\n")
    return text if len(data) <= MAX_YAML_BYTES else ""


def describe_target(log: Log, digest: str = "") -> Target:
    capabilities, pause = sorted(log.capabilities), round(log.costs.roll, 3)
    return Target(log.name, log.version, capabilities, digest, list(log.notes), pause)


def write(folder: Path, run: Run) -> None:
    whole = msgspec.structs.replace(
        run,
        guarantees={name: standing(run.results, name, run.not_offered) for name in PROMISES},
        causes=group(run.results, run.strict),
    )
    # One result or cause a line keeps the file small, and its changes readable.
    fields = []
    for name, value in msgspec.to_builtins(whole).items():
        if name in ("causes", "bugs", "results"):
            lines = ",\n".join(json.dumps(item, separators=(",", ":")) for item in value)
            fields.append(f' "{name}": [\n{lines}\n]')
        else:
            fields.append(json.dumps({name: value}, indent=1)[2:-2])
    out_folder.write(folder / out_folder.RESULTS, "{\n" + ",\n".join(fields) + "}\n")
    out_folder.remove_ours([folder / out_folder.PREVIOUS])
