"""The way from a run's causes to its cases, and the comparison of two runs."""

import pytest
from playwright.sync_api import expect

from report_samples import breach, entry, report, save

KNOWN = {"waiver": "We know.", "known_bug": True}
WHOLE = {"cases": 5, "suite": 5, "left_out": 0}


@pytest.fixture(scope="module")
def two_runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")
    same = [
        entry("known", "fail", violations=[breach(cause="old", summary="Old.", **KNOWN)], **KNOWN),
        entry("needs-roll", "unsupported", reason="needs roll"),
        entry("needs-clock", "unsupported", reason="needs clock"),
    ]
    fresh = entry("changed", "fail", violations=[breach(cause="fresh", summary="Fresh.")])
    before = save(folder / "1.json", [*same, entry("changed")], version="1", selection=WHOLE)
    after = save(folder / "2.json", [*same, fresh, entry("added")], version="2", selection=WHOLE)
    report(folder, before, after)
    return folder


def listed(page):
    return page.locator("#list a").evaluate_all("rows => rows.map((row) => row.dataset.case)")


def test_a_cause_shows_its_history_yaml_and_command_and_leads_to_its_cases(visit, compared):
    page = visit(compared)
    cause = page.locator("#run-hasty .cause", has_text="tombstone-visible").first
    count = int(cause.locator("summary .hint").inner_text().split()[-2])
    cause.locator("summary").click()
    expect(cause.locator(".step").last).to_have_class("step fail")
    expect(cause.locator(".offender").first).to_be_visible()
    expect(cause.locator("pre").last).to_contain_text("retcon explain")
    cause.get_by_text("List every case").click()
    expect(page.locator("#scope")).to_contain_text("with this cause")
    expect(page.locator("#list a")).to_have_count(count)
    expect(page.locator(".pills [aria-current]")).to_contain_text("fail on hasty")


def test_new_bugs_come_first_and_a_known_one_is_found_as_a_failure(visit, two_runs):
    page = visit(two_runs, "#log=mylog-2")
    expect(page.locator("#run-mylog-2 .cause .kind")).to_have_text(["new bug", "known bug"])
    page.get_by_label("Verdict").select_option("fail")
    assert listed(page) == ["changed", "known"]
    page.locator("#list a").last.click()
    expect(page.locator("#case")).to_contain_text("Known bug: We know.")
    expect(page.locator("#case")).not_to_contain_text("waived")


def test_unsupported_cases_are_summed_up_by_reason(visit, two_runs):
    page = visit(two_runs)
    page.locator("#run-mylog-2 .not-tried summary").click()
    page.locator("#run-mylog-2 dl div", has_text="needs roll").get_by_text("1 unsupported").click()
    expect(page.locator("#scope")).to_contain_text("with this reason: needs roll")
    assert listed(page) == ["needs-roll"]


def test_two_runs_are_compared_by_what_ends_otherwise(visit, two_runs):
    page = visit(two_runs)
    page.get_by_label("Compare with").select_option("mylog-2")
    assert sorted(listed(page)) == ["added", "changed"]
    expect(page.locator(".changes")).to_contain_text("1 ✓ pass → ✗ fail")
    expect(page.locator(".changes")).to_contain_text("not in the run → ✓ pass")
    expect(page.locator("#scope details")).to_contain_text("Only on mylog 2: Fresh.")
    page.locator("#list a[data-case=changed]").click()
    expect(page.locator(".sides h4")).to_have_text(["mylog 1", "mylog 2"])


def test_every_word_of_the_filters_and_every_column_is_explained(visit, compared):
    page = visit(compared)
    explained = {
        text.lstrip("✓✗!?◐≠⊘○ ") for text in page.locator("#legend dt").all_text_contents()
    }
    assert explained >= set(page.locator("#filters option:not([value=''])").all_text_contents())
