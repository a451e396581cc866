"""The report's page, used as a person would use it."""

import json
from contextlib import closing

from playwright.sync_api import expect

from report_samples import EXERCISE, FROZEN, ODD, breach, entry, report, save, save_odd, told
from retcon import bundled
from retcon.casefile import find
from retcon.targets import Target
from retcon_props.promises import PROMISES
from retcon_props.wording import printable

PHONE = {"viewport": {"width": 360, "height": 740}}
EXERCISE_ON = "#case=classics/interview-exercise&on="

# The least contrast, as WCAG 2 defines it, between any visible text and what is behind it.
LEAST_CONTRAST = """() => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const light = (colours) => {
    for (const colour of colours) { pen.fillStyle = colour; pen.fillRect(0, 0, 1, 1); }
    const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((c) => c / 255)
      .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const behind = (node) =>
    node ? [...behind(node.parentElement), getComputedStyle(node).backgroundColor] : [];
  const ratios = [...document.body.querySelectorAll("*")]
    .filter((node) => node.checkVisibility())
    .filter((node) => [...node.childNodes].some((child) => child.nodeValue?.trim()))
    .map((node) => light([getComputedStyle(node).color]) / light(behind(node)));
  return Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio)));
}"""


def test_a_broken_cell_opens_its_cases_with_the_offender_marked(visit, compared):
    page = visit(compared)
    cell = page.locator(".cell[href='#log=hasty&guarantee=tombstone-visible']")
    assert cell.inner_text().split()[:2] == ["✗", "broken"]
    breaking, tested = map(int, cell.locator(".tally").inner_text().split("/"))
    cell.click()
    expect(page.locator("#list a")).to_have_count(tested)
    expect(page.locator("#list a.fail")).to_have_count(breaking)
    page.locator("#list a[data-case='classics/interview-exercise']").click()
    expect(page.locator("#case h3")).to_have_text(EXERCISE.title)
    expect(page.locator(".step.fail .offender").first).to_contain_text("3 ▲ missingk2=∅")


def test_a_segment_says_which_tiers_hold_it(visit, tmp_path):
    (case,) = find([bundled.CASES / "tiers" / "local-age.yaml"])
    with closing(Target("ref").start()) as log:
        assert report(tmp_path, save(tmp_path / "ref.json", [told(case, log)], "ref")) == 0
    step = visit(tmp_path, f"#case={case.id}&on=ref&step=4").locator(".step[aria-current]")
    expect(step.locator(".segment > p")).to_contain_text(
        ["140 B · remote", "70 B · local and remote", "0 B · local"]
    )
    expect(step.locator(".reasons")).to_contain_text("dropped local segment 0")


def test_a_step_shows_segments_what_went_and_why_and_deadlines(visit, compared):
    step = visit(compared, f"{EXERCISE_ON}reference&step=4").locator(".step[aria-current]")
    expect(step).to_be_in_viewport()
    expect(step.locator("code")).to_have_text("clean")
    expect(step.locator(".gone s")).to_have_text(["k1=A", "k2=B"])
    expect(step.locator(".closed .tombstone")).to_contain_text("deadline 1d")
    expect(step.locator(".active")).to_contain_text("active ▸4k1=D")
    expect(step.locator(".reasons")).to_contain_text("its successor is in the active segment")


def test_a_log_without_segments_is_drawn_as_one_row(visit, compared):
    step = visit(compared, f"{EXERCISE_ON}flat&step=4").locator(".step[aria-current]")
    expect(step.locator(".segment")).to_have_count(1)
    expect(step.locator(".record")).to_have_count(5)
    expect(step.locator(".active")).to_have_count(0)


def test_every_case_on_every_log_can_be_drawn_and_fits_a_phone(visit, compared):
    page = visit(compared, **PHONE)
    drawn = page.evaluate("""async () => {
      const { logs } = JSON.parse(document.getElementById("index").textContent);
      const drawn = [];
      for (const log of logs) for (const { id } of log.results) {
        location.hash = new URLSearchParams({ case: id, on: log.slug });
        await new Promise((done) => addEventListener("hashchange", done, { once: true }));
        const steps = document.querySelector("#case .steps");
        drawn.push([!!steps, document.documentElement.scrollWidth]);
      }
      return drawn;
    }""")
    assert len(drawn) > 100
    assert all(each == [True, PHONE["viewport"]["width"]] for each in drawn)


def test_filters_live_in_the_address_and_back_undoes_a_click(visit, compared):
    page = visit(compared)
    page.get_by_label("Search").fill("INTERVIEW exercise")
    page.get_by_label("Verdict").select_option("fail")
    found = page.locator("#list a").all_inner_texts()
    assert found
    assert all("interview" in text and "fail" in text for text in found)
    page.locator(".cell").first.click()
    expect(page.get_by_label("Search")).to_have_value("")
    page.go_back()
    page.reload()
    assert page.locator("#list a").all_inner_texts() == found
    page.get_by_label("Search").fill("nothing is called this")
    expect(page.locator("#scope")).to_contain_text("No case matches.")


def test_a_link_to_a_case_that_is_not_there_says_so(visit, compared):
    page = visit(compared, "#case=gone%&step=x&guarantee=what", **PHONE)
    expect(page.get_by_text("No such case in this report: gone%")).to_be_visible()


def test_the_keyboard_alone_goes_from_the_matrix_through_the_cases(visit, compared):
    page = visit(compared)
    page.locator("#matrix a").first.focus()
    row = list(PROMISES).index("tombstone-visible") + 1
    for key in ["ArrowRight", *["ArrowDown"] * row, "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#list a").first).to_be_focused()
    assert page.url.endswith("#log=hasty&guarantee=tombstone-visible")
    for key, row in (("j", 1), ("j", 2), ("k", 1)):
        page.keyboard.press(key)
        expect(page.locator("#list a").nth(row)).to_have_attribute("aria-current", "true")
    page.keyboard.press("Escape")
    expect(page.locator("#list a").nth(1)).to_be_focused()
    page.keyboard.type("/jk")
    expect(page.get_by_label("Search")).to_have_value("jk")


def test_on_a_phone_the_list_and_the_case_take_turns(visit, compared):
    page = visit(compared, **PHONE)
    expect(page.locator("#case")).to_be_hidden()
    page.locator("#list a").last.click()
    expect(page.locator("#case h3")).to_be_in_viewport()
    expect(page.locator("#list")).to_be_hidden()
    page.get_by_role("button", name="Back to the list").click()
    expect(page.locator("#list a").last).to_be_in_viewport()


def test_text_is_legible_in_light_and_in_dark(visit, compared):
    backgrounds = set()
    for scheme in ("light", "dark"):
        page = visit(compared, f"{EXERCISE_ON}hasty", color_scheme=scheme)
        assert page.evaluate(LEAST_CONTRAST) >= 4.5
        backgrounds.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(backgrounds) == 2


def test_the_matrix_needs_no_script(visit, compared):
    page = visit(compared, java_script_enabled=False)
    assert page.locator(".cell.kept").first.inner_text().split()[:2] == ["✓", "kept"]


def test_odd_text_stays_text(visit, tmp_path):
    report(tmp_path, save_odd(tmp_path / "r.json"))
    page = visit(tmp_path)
    shown = "\n".join(map(printable, ODD.split("\n")))
    page.locator("tbody").last.locator(".cell").click()
    expect(page.locator("#list a")).to_have_count(1)
    page.locator("#list a").click()
    page.reload()
    for selector in ("#case h3", "#case pre", ".step code", ".record b", ".reasons b"):
        assert page.locator(selector).first.text_content() == shown
    page.locator(".bug summary", has_text="injected").first.click()
    expect(page.locator(".history .step")).to_have_count(1)
    assert page.locator("img").count() == 0
    assert page.evaluate("window.injected") is None


def test_the_least_that_format_1_allows_has_a_page(visit, tmp_path):
    entries = [entry("a"), entry("b", "fail", violations=[breach()])]
    report(tmp_path, save(tmp_path / "r.json", entries))
    expect(visit(tmp_path).locator("#case .notice")).to_have_text(
        "latest-survives: k1 is gone (Step 1)"
    )


def test_ten_logs_of_a_thousand_cases_draw_only_what_is_looked_at(visit, tmp_path):
    sample = json.loads(FROZEN.read_text())["results"][0] | {"exercised": list(PROMISES)}
    entries = [sample | {"id": f"case-{i:04}"} for i in range(1000)]
    report(tmp_path, *(save(tmp_path / f"{n}.json", entries, f"log{n}") for n in range(10)))
    page = visit(tmp_path)
    expect(page.locator("#scope")).to_have_text("1,000 cases.")
    assert page.locator("*").count() < 5000
    page.get_by_role("button", name="Show the other").click()
    expect(page.locator("#list a")).to_have_count(1000)
    page.get_by_label("Search").fill("case-0999")
    expect(page.locator("#list a")).to_have_count(1)
    expect(page.locator(".pills a")).to_have_count(10)
