"""The words that the reports use, each with its sign and its meaning."""

from collections import Counter

from retcon.reports.column import DATA_LOSS, Column
from retcon.results.coverage import in_words
from retcon.results.schema import Coverage
from retcon_props.wording import counted

SIGNS = {
    **dict.fromkeys(("kept", "pass"), "✓"),
    **dict.fromkeys(("broken", "fail", "known"), "✗"),
    **dict.fromkeys(("error", "stale"), "!"),
    "inconclusive": "?",
    "waived": "◐",
    "differs": "≠",
    "unsupported": "⊘",
    "untested": "○",
}

STANDINGS = {
    "kept": "cases put the guarantee to the test, and it held",
    "broken": "a case breaks it",
    "waived": "the baseline declares that the log does not offer it, or departs from it by design",
    "unsupported": "the log cannot run any of the cases filed under it",
    "untested": "no case gave the log a chance to break it",
}

VERDICTS = {
    "fail": "a guarantee or an expect is broken, by a new bug or a listed one",
    "error": "the log crashed, hung or broke the protocol",
    "inconclusive": "no verdict, since the log was too slow or never stood still",
    "stale": "the baseline lists a failure that the case no longer shows",
    "known": "a bug that the baseline lists: the case fails, but the run does not. The "
    "log's authors may not know of it",
    "waived": "it fails only in ways that the baseline declares to be design choices",
    "differs": "the log conforms, but an exact shows another result than Kafka's",
    "pass": "every guarantee held, and so did every check that was judged",
    "unsupported": "skipped, since it needs a capability or setting that the log lacks",
}
"""By status, the most pressing first."""

TERMS = {
    "log": "what was tested; each column of the matrix is one run on one log",
    "case": "a short history of writes, cleanings and waits; every guarantee is judged on it",
    "generated case": "a case that retcon made up, so that each step meets each state of the log",
    "guarantee": "a promise that Kafka makes of retention and compaction",
    "safety": "a guarantee that something never happens",
    "progress": "a guarantee that something happens in the end",
    "cause": "the rule that a failure breaks, such as latest-survives/latest-removed",
    "bug": "the failures that need the same things to go wrong, whatever their causes",
    "baseline": "a file of accepted failures, kept by whoever runs the tests",
    "new bug": "a bug that the baseline does not list, and that fails the run",
    "design choice": "a failure that the baseline lists as intended",
    "difference": "a result that is allowed but is not Kafka's; it fails a run with --strict",
    "expect": "a step that says what every correct log must show",
    "exact": "a step that says what Kafka shows",
    "judged": "ended in the verdict pass, differs or fail",
    "abandoned": "ended in error or inconclusive, and so no evidence that a guarantee is kept",
    "compare with": "lists the cases whose verdict changes on a second log or run, and draws both",
}


def headline(column: Column) -> str:
    """What is wrong with a run, such as `1 new bug, 9 listed bugs (3 lose data)`."""
    kinds = Counter(report.kind for report in column.bugs)
    parts = ["data loss outside the cases"] * bool(column.losses_outside_cases)
    for kind, count in kinds.items():
        losing = sum(r.kind == kind and r.bug.severity == "data-loss" for r in column.bugs)
        worst = f" ({losing} with data loss)" if losing and kind.endswith("bug") else ""
        parts.append(counted(count, kind) + worst)
    if column.undecided:
        parts.append(f"{counted(len(column.undecided), 'case')} without a verdict")
    if column.stale:
        parts.append("a stale baseline")
    if column.assessment.too_little and not column.bugs:
        return f"{', '.join(parts) or 'no bug found'}, but {column.assessment.too_little}"
    return ", ".join(parts) or "no bug found"


def coverage(reached: Coverage) -> str:
    return (
        f"Coverage: {in_words(reached)}. A restart while a transaction is open is one such pair. "
        "The totals are what retcon's model of Kafka reaches."
    )


def not_tried(column: Column) -> list[str]:
    """Phrases such as `41 cases unsupported`, for cases and then for guarantees."""
    guarantees = {"untested": column.untested, "not offered": column.run.not_offered}
    phrases = (
        f"{counted(len(names), 'guarantee')} {why}" for why, names in guarantees.items() if names
    )
    return [*column.assessment.not_tried, *phrases]


def description(column: Column) -> list[str]:
    """What kind of log a column stands for, and how it was played."""
    run, capabilities = column.run, column.run.target.capabilities
    sentences = {
        "These are random histories, not the suite.": run.fuzz,
        "This is a soak under load, not the suite.": run.soak,
        "It cleans in the background, so it need not show exactly what Kafka does.": column.live,
        "It cleans when retcon tells it to.": capabilities and not column.live,
        "It runs in real time.": capabilities and "clock" not in capabilities,
        "It gives its reasons for removing or keeping a record.": "inspect" in capabilities,
        "A difference from Kafka fails the run.": run.strict,
        f"It offers {', '.join(capabilities)}.": capabilities,
    }
    # These two kinds of note have places of their own in the reports.
    notes = (
        note for note in run.target.notes if not note.startswith((DATA_LOSS, "Skipping cases"))
    )
    said = [*notes, *(text for text, holds in sentences.items() if holds)]
    return said or ["The results do not say what kind of log it is."]
