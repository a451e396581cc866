"""Rewriting a baseline changes the entries that have changed, and nothing else."""

from dataclasses import replace

import pytest

from retcon.errors import UsageError
from retcon.results.baseline import KnownCase
from retcon.results.baseline_file import load_baseline
from retcon.results.baseline_writing import save_baseline
from retcon.results.schema import ListedCause

TEXT = """\
# At the top.
format: 1  # Beside the format.

known:
    # Above the first.
    z/kept:  # Beside it.
        verdict: error
        reason: >-
          It's ticket #7,
          on two lines.

    # Above the second.
    a/mended: {verdict: error, reason: "No # comment."}  # Beside the second.
    b/changed:
        verdict: fail  # Inside the third.
        guarantees: [expect]
        reason: Its reason.

# Between sections.
not-offered:
    size-bounded: No limit.  # Last.
"""
REWRITTEN = """\
# At the top.
format: 1  # Beside the format.

known:
    # Above the first.
    z/kept:  # Beside it.
        verdict: error
        reason: >-
          It's ticket #7,
          on two lines.

    # Inside the third.
    b/changed:
      verdict: fail
      guarantees: [prefix-only]
      reason: "Its reason."
    c/new:
      verdict: differs
      reason: "New: «é»"

# Between sections.
not-offered:
    size-bounded: No limit.  # Last.
causes:
  prefix-only/hole:
    kind: bug
    case: c/new
    reason: "A hole."
"""
CAUSES = {"prefix-only/hole": ListedCause("bug", "A hole.", "c/new")}


def rewritten(path, known):
    wanted = replace(load_baseline(path), known=known, causes=CAUSES)
    save_baseline(wanted, path)
    assert replace(load_baseline(path), text="") == replace(wanted, text="")
    return path.read_bytes().decode()


@pytest.mark.parametrize(("mark", "ending"), [("", "\n"), ("\ufeff", "\r\n"), ("", "\r")])
def test_order_and_layout_stay_and_a_comment_goes_only_with_its_entry(tmp_path, mark, ending):
    path = tmp_path / "baseline.yaml"
    path.write_text(mark + TEXT, newline=ending)
    known = {
        "z/kept": load_baseline(path).known["z/kept"],
        "b/changed": KnownCase("fail", frozenset(["prefix-only"]), "Its reason."),
        "c/new": KnownCase("differs", frozenset(), "New: «é»"),
    }
    assert rewritten(path, known) == REWRITTEN.replace("\n", ending)


@pytest.mark.parametrize(
    "text",
    [
        "known:  # Mine.",
        "known: {}  # Mine.\n",
        "known:\n  # Mine.\ncauses:\n",
        "known: {a: {verdict: error, reason: x},  # Mine.\n  b: {verdict: error, reason: y}}",
        '# Mine.\n{"format": 1, "not-offered": {"size-bounded": "No."}, "known": {}}',
        "---\n# Mine.\nformat: 1\n...\n",
        "  format: 1  # Mine.\n  known:\n",
        "known:\n  a: &same {verdict: error, reason: x}  # Mine.\n  b: *same\n",
        "# Mine.\n",
    ],
)
def test_any_layout_is_rewritten_with_its_meaning_and_comments(tmp_path, text):
    path = tmp_path / "baseline.yaml"
    path.write_text(text)
    assert "# Mine." in rewritten(path, {"b": KnownCase("error", frozenset(), "x")})


@pytest.mark.parametrize(
    ("entry", "problem"),
    [
        ("prefix-onl/x: {kind: bug, reason: y}", "did you mean `prefix-only`?"),
        ("prefix-only/x: {reason: y}", "needs a kind"),
        ("prefix-only/x: {kind: bugs, reason: y}", "did you mean `bug`?"),
        ("prefix-only/x: {kind: bug}", "needs a reason"),
        ("prefix-only/x: {kind: bug, reason: y, intermittent: often}", "neither true nor false"),
    ],
)
def test_a_bad_cause_is_refused(tmp_path, entry, problem):
    path = tmp_path / "baseline.yaml"
    path.write_text(f"causes:\n  {entry}")
    with pytest.raises(UsageError, match=r"baseline\.yaml:2: ") as raised:
        load_baseline(path)
    assert problem in str(raised.value)


@pytest.mark.parametrize(("typed", "meant"), [("true", True), ("True", True), ("FALSE", False)])
def test_a_boolean_is_read_in_any_case(tmp_path, typed, meant):
    path = tmp_path / "baseline.yaml"
    path.write_text(f"causes: {{prefix-only/x: {{kind: bug, reason: y, intermittent: {typed}}}}}")
    assert load_baseline(path).causes["prefix-only/x"].intermittent is meant
