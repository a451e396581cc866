"""What is wrong with a case, as lines of plain text."""

from retcon.results.schema import Result, Violation


def complaints(result: Result) -> list[str]:
    """Every line, those that the baseline does not accept first."""
    violations = [*result.violations, *result.differences]
    lines = [
        result.reason,
        *(_line(violation) for violation in violations if not violation.waiver),
        result.stale and f"stale baseline entry: {result.stale}",
        *(f"{_line(v)} ({_acceptance(v)})" for v in violations if v.waiver),
    ]
    return [line for line in lines if line]


def first_complaint(result: Result) -> str:
    """For a case that the baseline accepts, its reason."""
    if result.waiver and not result.stale:
        return _acceptance(result)
    return next(iter(complaints(result)), result.verdict)


def _acceptance(accepted: Result | Violation) -> str:
    return f"{'listed bug' if accepted.known_bug else 'waived'}: {accepted.waiver}"


def _line(violation: Violation) -> str:
    where = f" at step {violation.step}" if violation.step else ""
    return f"{violation.guarantee}{where}: {violation.message or 'broken'}"
