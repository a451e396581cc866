"""The way from a run's bugs to its cases, and the comparison of two runs."""

import zipfile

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
    added = entry("added", "fail", violations=[breach(cause="late", summary="Late.")])
    before = save(folder / "1.json", [*same, entry("changed")], version="1", selection=WHOLE)
    after = save(folder / "2.json", [*same, fresh, added], version="2", selection=WHOLE)
    report(folder, before, after)
    return folder


def listed(page):
    return page.locator("#list a").evaluate_all("rows => rows.map((row) => row.dataset.case)")


def test_a_bug_shows_its_history_yaml_and_command_and_leads_to_its_cases(visit, compared):
    page = visit(compared)
    bug = page.locator("#run-hasty .bug", has_text="tombstone-visible").first
    count = int(bug.locator("summary .hint").inner_text().split()[0])
    bug.locator("summary").click()
    expect(bug.locator(".step").last).to_have_class("step fail")
    expect(bug.locator(".offender").first).to_be_visible()
    expect(bug.locator("pre").last).to_contain_text("retcon explain")
    bug.get_by_text("List the cases").click()
    expect(page.locator("#scope")).to_contain_text("that show this bug")
    expect(page.locator("#list a")).to_have_count(count)
    expect(page.locator(".pills [aria-current]")).to_contain_text("fail on hasty")


def test_a_bug_has_an_address_and_a_download(visit, two_runs):
    page = visit(two_runs, "#bug=old&on=mylog-2", viewport={"width": 390, "height": 500})
    bug = page.locator(".bug[open]")
    expect(bug.locator("summary")).to_be_in_viewport()
    expect(bug).to_contain_text("In this run's baseline: We know.")
    with page.expect_download() as download:
        bug.get_by_text("Download").click()
    with zipfile.ZipFile(download.value.path()) as folder:
        assert folder.namelist() == ["old/README.md"]


def test_new_bugs_come_first_and_a_listed_one_is_found_as_a_failure(visit, two_runs):
    page = visit(two_runs, "#log=mylog-2")
    expect(page.locator("#run-mylog-2 .bug summary b")).to_have_text(["Fresh.", "Late.", "Old."])
    page.get_by_label("Verdict").select_option("fail")
    assert listed(page) == ["added", "changed", "known"]
    page.locator("#list a").last.click()
    expect(page.locator("#case")).to_contain_text("The baseline lists this bug: We know.")
    expect(page.locator("#case")).not_to_contain_text("waived")


def test_skipped_cases_are_summed_up_in_words(visit, two_runs):
    page = visit(two_runs)
    page.locator("#run-mylog-2 .not-tried summary").click()
    page.locator("#run-mylog-2 li", has_text="close the active segment").get_by_text("List").click()
    expect(page.locator("#scope")).to_contain_text("they need a way to close the active segment")
    assert listed(page) == ["needs-roll"]
    expect(page.locator("#case")).to_contain_text("It needs a way to close the active segment.")


def test_generated_cases_that_pass_are_one_row_for_each_family(visit, tmp_path):
    passing = [entry(f"generated/{family}/{n}") for family in ("tiers", "trims") for n in range(3)]
    failing = entry("generated/tiers/9", "fail", violations=[breach()])
    report(tmp_path, save(tmp_path / "r.json", [*passing, failing]))
    page = visit(tmp_path)
    assert listed(page) == ["generated/tiers/9"]
    expect(page.locator(".family")).to_have_text(
        [f"Generated cases: {family}✓ pass 3" for family in ("tiers", "trims")]
    )
    expect(page.locator("#scope")).to_contain_text("7 cases.")


def test_two_runs_are_compared_by_what_ends_differently(visit, two_runs):
    page = visit(two_runs)
    page.get_by_label("Compare with").select_option("mylog-2")
    assert sorted(listed(page)) == ["added", "changed"]
    expect(page.locator(".changes")).to_contain_text("1 ✓ pass → ✗ fail")
    expect(page.locator(".changes")).to_contain_text("not in the run → ✗ fail")
    expect(page.locator("#scope details li")).to_have_text(
        ["Only on mylog 2: Fresh.", "Not tried on mylog 1: Late."]
    )
    page.get_by_label("Verdict").select_option("fail")
    assert sorted(listed(page)) == ["added", "changed"]
    page.locator("#list a[data-case=changed]").click()
    expect(page.locator(".sides h4")).to_have_text(["mylog 1", "mylog 2"])


def test_every_word_of_the_filters_is_explained(visit, compared):
    page = visit(compared)
    explained = {
        text.lstrip("✓✗!?◐≠⊘○ ") for text in page.locator("#legend dt").all_text_contents()
    }
    assert explained >= set(
        page.locator(":is(#guarantee, #status) option:not([value=''])").all_text_contents()
    )
