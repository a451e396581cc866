"""Where links, the keyboard and Back take the reader."""

import pytest
from playwright.sync_api import expect

from report_samples import EXERCISE, breach, entry, report, save
from retcon.bundled import CASES

PUBLISHED = sorted(CASES.parent.glob("reports/*/results.json"))
PHONE = {"viewport": {"width": 390, "height": 740}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

# Follows the link of each step with a finding, and returns how many there were and the dead ones.
FOLLOW_STEP_LINKS = """async () => {
  const go = (hash) => new Promise((done) => {
    if (location.hash === hash) return done();
    addEventListener("hashchange", done, { once: true });
    location.hash = hash;
  });
  const { logs } = JSON.parse(document.getElementById("index").textContent);
  const links = new Set();
  const dead = [];
  for (const log of logs) for (const result of log.results) {
    if (!("story" in result && (result.violations || result.differences))) continue;
    const only = new URLSearchParams({ q: result.id, case: result.id, on: log.slug });
    await go(`#${only}`);
    for (const link of document.querySelectorAll("#case .notice a")) links.add(link.hash);
  }
  for (const hash of links) {
    await go(hash);
    const step = document.querySelector("#case .step[aria-current]");
    if (!step?.contains(document.activeElement)) dead.push(hash);
  }
  return [links.size, dead];
}"""
PLACE = """() => [scrollY, document.getElementById("list").scrollTop,
  document.getElementById("matrix").parentElement.scrollLeft, document.activeElement.outerText]"""


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    folder = tmp_path_factory.mktemp("published")
    assert report(folder, *PUBLISHED) == 0
    return folder


def test_every_step_link_leads_to_its_step(visit, compared):
    count, dead = visit(compared).evaluate(FOLLOW_STEP_LINKS)
    assert count > 10
    assert not dead


def test_a_step_that_the_story_lacks_is_drawn_all_the_same(visit, tmp_path):
    story = {"config": [], "records": [], "steps": [{"do": "roll"}]}
    violations = [breach("expect", step=0), breach(step=2)]
    failed = entry("a", "fail", violations=violations, story=story)
    report(tmp_path, save(tmp_path / "r.json", [failed, entry("b", "inconclusive", story=story)]))
    page = visit(tmp_path)
    expect(page.locator("#case .step code")).to_have_text(["open the log", "roll", "step 2"])
    assert page.evaluate(FOLLOW_STEP_LINKS)[1] == []


def test_a_case_opens_on_a_log_with_reasons_unless_a_failure_led_there(visit, compared):
    for fragment, log in [("", "reference"), ("&status=fail", "hasty"), ("&on=flat", "flat")]:
        page = visit(compared, f"#case={EXERCISE.id}{fragment}")
        expect(page.locator(".pills [aria-current]")).to_contain_text(f"on {log}")
    page.get_by_text("See why records go or stay").click()
    expect(page.locator("#case .reasons").first).to_be_visible()


def test_a_live_run_shows_filler_both_numberings_and_that_exact_was_not_judged(visit, compared):
    last = visit(compared, "#case=settles&on=live").locator("#case .step")
    expect(last.nth(2).locator(".filler").first).to_be_visible()
    expect(last.nth(2).locator(".record").last).to_contain_text("(case 2)")
    expect(last.nth(3)).to_contain_text("Not judged: a log that cleans when it likes")
    expect(visit(compared, "#case=settles&on=reference").locator(".unjudged")).to_have_count(0)


@pytest.mark.parametrize(("logs", "fits"), [(8, True), (10, True), (14, False)])
def test_at_1280_pixels_names_stay_whole_and_the_matrix_fits_or_says_that_it_scrolls(
    visit, tmp_path, logs, fits
):
    entries = [entry(str(i), "unsupported", guarantees=["prefix-only"]) for i in range(100)]
    paths = [save(tmp_path / f"{n}.json", entries, f"liftbridge{n}") for n in range(logs)]
    report(tmp_path, *paths)
    page = visit(tmp_path, **DESKTOP)
    assert page.locator(".scroller").evaluate("n => n.scrollWidth <= n.clientWidth") == fits
    assert page.get_by_text("scrolls sideways").is_visible() != fits
    is_one_line = "n => n.offsetHeight < 25 && n.scrollWidth <= n.clientWidth"
    assert all(name.evaluate(is_one_line) for name in page.locator("#matrix .name").all())


def test_on_a_phone_no_record_of_a_replica_covers_another(visit, published):
    page = visit(published, **PHONE)
    page.evaluate("for (const each of document.querySelectorAll('.run, .bug')) each.open = true")
    cells = page.locator(".bug .replicas td")
    expect(cells.first).to_be_attached()
    assert cells.evaluate_all("all => all.every((td) => td.scrollWidth <= td.clientWidth + 2)")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_on_a_phone_a_focused_cell_is_uncovered_and_under_its_logs_name(visit, published):
    page = visit(published, **PHONE)
    columns = len(PUBLISHED)
    page.locator("#matrix .cell").first.focus()
    right, left = ["ArrowRight"] * (columns - 1), ["ArrowLeft"] * (columns - 1)
    for key in [*right, *["ArrowDown"] * 16, *left, *["ArrowUp"] * 16]:
        page.keyboard.press(key)
        assert page.evaluate("""() => {
          const cell = document.activeElement.parentElement;
          const name = cell.closest("table").rows[0].cells[cell.cellIndex].querySelector(".name");
          return [document.activeElement, name].every((node) => {
            const { left, right, top, bottom } = node.getBoundingClientRect();
            const corners = [[left + 4, top + 4], [right - 4, bottom - 4]];
            return corners.every((at) => node.contains(document.elementFromPoint(...at)));
          });
        }"""), key


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_back_restores_place_and_focus(visit, published, screen):
    page = visit(published, **screen)
    places = []
    for link in (page.locator("#matrix .cell.kept").last, page.locator("#list a").last):
        link.focus()
        places.append(page.evaluate(PLACE))
        page.keyboard.press("Enter")
        expect(link).not_to_be_focused()
    for place in reversed(places):
        page.evaluate("""() => new Promise((done) => {
          addEventListener("hashchange", done, { once: true });
          history.back();
        })""")
        assert page.evaluate(PLACE) == place
