"""A played case, told in a terminal."""

from collections.abc import Iterator

from rich.padding import Padding
from rich.text import Text

from retcon.casefile import show_settings, show_step
from retcon.driver.outcome import Outcome
from retcon.explain.faults import causes_of_other_plays, draw_fault
from retcon.explain.picture import before_after, draw
from retcon.explain.ranges import show_ranges
from retcon.explain.replicas import draw_replicas
from retcon.explain.steps import ExplainedStep, explained_steps, time_taken
from retcon.terminal.console import plain_console
from retcon.terminal.text import inert
from retcon_props.causes import Violation
from retcon_props.wording import show_duration

FOLDS = 4
INDENT = 4
STYLES = {"pass": "green", "differs": "blue", "unsupported": "yellow", "inconclusive": "yellow"}


def tell(outcome: Outcome, log: str) -> None:
    console = plain_console()
    for indent, line in _lines(outcome, log):
        # Prose wraps on a terminal; in a file or a pipe each remark stays on its line.
        if console.is_terminal and not line.no_wrap:
            console.print(Padding(line, (0, 0, 0, indent), expand=False), soft_wrap=False)
        else:
            console.print(Text(" " * indent) + line)


def _lines(outcome: Outcome, log: str) -> Iterator[tuple[int, Text]]:
    case = outcome.case
    yield 0, _said(case.title or case.id)
    if case.about:
        yield 0, Text(inert(" ".join(case.about.split())), "dim")
    for setting in show_settings(case.config):
        yield 2, Text(inert(setting))
    elsewhere = causes_of_other_plays(outcome)
    violations = [v for v in outcome.violations if v.cause.id not in elsewhere]
    violations += outcome.differences
    has_reasons, told = False, 0
    for explained in explained_steps(outcome):
        yield 0, Text()
        yield 0, _heading(explained)
        found = [violation for violation in violations if violation.step == explained.number]
        for line in _step(outcome, explained, found):
            yield INDENT, line
        has_reasons |= explained.has_reasons
        told = explained.number

    if outcome.fault and outcome.fault.step > told:
        yield 0, Text()
        yield 0, _said(f"{told + 1:<{INDENT - 1}} {show_step(case.steps[told])}")
        yield from ((INDENT, Text(inert(line))) for line in draw_fault(outcome.fault))
    yield 0, Text()
    for violation in violations:
        if not 1 <= violation.step <= told:
            yield 0, _violation(outcome, violation)
    for violation in outcome.violations:
        if violation.cause.id in elsewhere and not violation.follows:
            yield 0, Text.assemble("In another play, ", _violation(outcome, violation))
    if told:
        yield 0, Text("offset key=value   ∅ null   │ segment   ▸ active segment", "dim")
    if outcome.inspections_cut:
        yield 0, Text("The case is too long to ask the log for every reason.")
    elif told and not has_reasons:
        yield 0, Text(inert(f"{log} gives no reasons. For Kafka's, leave out --target."))
    style = STYLES.get(outcome.verdict, "red")
    why = f": {outcome.reason}" if outcome.reason else ""
    yield 0, _said(outcome.verdict.upper(), f"{case.id} on {log}{why}", style)
    for text in outcome.stderr.splitlines():
        yield 2, Text(inert(f"| {text}"), "dim")


def _heading(explained: ExplainedStep) -> Text:
    heading = _said(f"{explained.number:<{INDENT - 1}} {show_step(explained.frame.step)}")
    if time_taken(explained.frame.step):
        heading.append(f"  (time {show_duration(explained.elapsed)})", "dim")
    return heading


def _step(outcome: Outcome, explained: ExplainedStep, found: list[Violation]) -> Iterator[Text]:
    if outcome.fault and explained.number == outcome.fault.step:
        yield from (Text(inert(line), no_wrap=True) for line in draw_fault(outcome.fault))
    for line in _picture(outcome, explained, found):
        yield Text(inert(line), no_wrap=True)
    for heading, text in explained.remarks:
        yield _said(heading, text)
    if explained.unexplained:
        why = "" if outcome.inspections_cut else "(the log gives no reason)"
        yield _said(f"removed {show_ranges(explained.unexplained)}", why)
    for violation in found:
        yield _violation(outcome, violation)


def _picture(outcome: Outcome, explained: ExplainedStep, found: list[Violation]) -> list[str]:
    offsets = tuple(offset for violation in found for offset in violation.offsets)
    if replicas := draw_replicas(explained.frame, outcome.filler, offsets, FOLDS):
        return replicas
    if found:
        return before_after(outcome, found[0]._replace(offsets=offsets), FOLDS)
    before, after = explained.before, explained.after
    if explained.gone:
        return draw([before, after], {}, FOLDS)
    if explained.frame.appended or before[1:] != after[1:]:
        return draw([after._replace(label="log")], {}, FOLDS)
    return []


def _violation(outcome: Outcome, violation: Violation) -> Text:
    where = f" ({outcome.case.path}:{violation.line})" if violation.line else ""
    sign, style = ("≠", "blue") if violation.guarantee == "exact" else ("✗", "red")
    message = " ".join(violation.message.split("\n"))
    return _said(f"{sign} {violation.guarantee}:", message + where, style)


def _said(heading: str, text: str = "", style: str = "") -> Text:
    line = Text.assemble((inert(heading), f"bold {style}"))
    return line.append(f" {inert(text)}") if text else line
