"""A soak's timeline, under its cause and in its case."""

from playwright.sync_api import expect

from report_samples import breach, entry, report, save

MOMENTS = [
    {"ms": 40, "lane": "writers", "text": "<b>k</b>=v is written at offset 0", "marked": True},
    {"ms": 5200, "lane": "cluster", "text": "broker 1 is killed"},
]
TIMELINE = {"cause": "lost", "place": "partition 0", "key": "k", "history": "h", "events": 9}


def test_each_moment_is_in_its_lane_and_stays_text(tmp_path, visit):
    timelines = [TIMELINE | {"moments": MOMENTS}]
    result = entry("soak/compact", "fail", violations=[breach(cause="lost")], timelines=timelines)
    report(tmp_path, save(tmp_path / "results.json", [result]))
    page = visit(tmp_path)
    rows = page.locator(".bug .timeline tbody tr")
    expect(rows.first.locator("mark")).to_have_text(MOMENTS[0]["text"])
    expect(rows.last.locator("th, td")).to_have_text(["5.200 s", "", "broker 1 is killed", ""])
    page.locator("#list a").first.click()
    expect(page.locator(".timeline")).to_have_count(2)
