"""What the JUnit XML, the Markdown summary and the badges say, read back by real parsers."""

from html.parser import HTMLParser
from typing import get_args
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from report_samples import ODD, breach, entry, report, save, save_odd
from retcon.reports.badge import COLOURS
from retcon.reports.words import SIGNS, STANDINGS, VERDICTS
from retcon.results.assessment import STATUSES
from retcon.results.schema import Standing
from retcon_props.promises import PROMISES
from retcon_props.wording import printable

AS_TEXT = "\n".join(map(printable, ODD.split("\n")))
EVERY_KIND = [
    entry("a-pass", exercised=["order-preserved"], seconds=0.5),
    entry("b-fail", "fail", violations=[breach(), breach("expect", message="absent")]),
    entry("c-differs", "differs", differences=[breach("exact")]),
    entry("d-unsupported", "unsupported", reason="needs roll", guarantees=["prefix-only"]),
    entry("e-inconclusive", "inconclusive", reason="never cleaned"),
    entry("f-error", "error", reason="it died", stderr="panic"),
    entry("g-waived", "fail", violations=[breach("size-bounded", waiver="no")], waiver="no"),
    entry("h-stale", stale="the baseline expects fail"),
]


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def parsed(out):
    return MarkdownIt().enable(["table", "strikethrough"]).parse((out / "summary.md").read_text())


def code_blocks(out):
    return [token.content for token in parsed(out) if token.type in ("fence", "code_block")]


def markdown(out):
    """The summary's inline texts. Fails on a link or markup that is not the template's own."""
    tokens = parsed(out)
    markup = {token.content for token in tokens if token.type == "html_block"}
    assert markup <= {"<details><summary>To reproduce it</summary>\n", "</details>\n"}
    inlines = [token.children for token in tokens if token.type == "inline"]
    kinds = {child.type.split("_")[0] for children in inlines for child in children}
    assert kinds <= {"text", "strong", "em", "softbreak", "code"}
    return [
        "".join(" " if child.type == "softbreak" else child.content for child in children)
        for children in inlines
    ]


@pytest.mark.parametrize("strict", [False, True])
def test_junit_has_one_element_for_each_case_that_did_not_pass(tmp_path, out, strict):
    assert report(out, save(tmp_path / "r.json", EVERY_KIND, strict=strict)) == 0
    root = ElementTree.parse(out / "junit.xml").getroot()
    assert {case.get("name"): [e.tag for e in case] for case in root.iter("testcase")} == {
        "a-pass": [],
        "b-fail": ["failure"],
        "c-differs": ["failure" if strict else "system-out"],
        "d-unsupported": ["skipped"],
        "e-inconclusive": ["error"],
        "f-error": ["error", "system-err"],
        "g-waived": ["skipped"],
        "h-stale": ["failure"],
    }
    totals = {"tests": "8", "failures": str(2 + strict), "errors": "2", "time": "0.500"}
    assert root.attrib == {"name": "retcon", **totals}
    assert root[0].attrib == {"name": "mylog 1.0", "skipped": "2", **totals}
    assert {case.get("classname") for case in root.iter("testcase")} == {"mylog 1_0"}
    assert root.find(".//*[@name='b-fail']/failure").text.splitlines() == [
        "latest-survives at step 1: k1 is gone",
        "expect at step 1: absent",
    ]


def test_the_summary_has_each_standing_and_lists_what_fails(tmp_path, out):
    report(out, save(tmp_path / "r.json", EVERY_KIND, not_offered={"size-bounded": "no"}))
    texts = markdown(out)
    for guarantee, cell in {
        "latest-survives": "✗ broken (1/1)",
        "order-preserved": "✓ kept (1)",
        "prefix-only": "⊘ unsupported (1)",
        "size-bounded": "◐ waived (1/1)",
        "records-intact": "○ untested",
        "expect": "✗ broken (1)",
    }.items():
        assert texts[texts.index(guarantee) + 1] == cell
    assert "At step 1: k1 is gone" in texts
    assert "Design choice in 1 case: size-bounded. It is listed in this run's baseline: no" in texts
    assert "stale h-stale: the baseline expects fail" in texts
    assert "The baseline says that the log does not offer size-bounded: no" in texts


def test_the_summary_leads_with_each_bug_and_how_to_reproduce_it(tmp_path, out):
    def losing(case, length, **more):
        lost = breach(cause="latest-survives/lost", summary="Values are lost.", length=length)
        return entry(case, "fail", violations=[lost], **more)

    story = {"config": [], "records": [], "steps": [{"do": "clean"}, {"do": "roll"}]}
    entries = [
        entry("a-late", "fail", violations=[breach("size-bounded", cause="late", summary="Late.")]),
        losing("b-long", 9),
        losing("c-short", 2, yaml="steps: [clean]\n", rerun="retcon explain c.yaml", story=story),
    ]
    report(out, save(tmp_path / "r.json", entries))
    texts = markdown(out)
    assert texts[3:7] == [
        "1. Values are lost.",
        "New bug (data loss) in 2 cases: lost.",
        "Steps: clean. At step 1: k1 is gone",
        "2. Late.",
    ]
    assert texts.index("2. Late.") < texts.index("Guarantees")
    assert code_blocks(out) == ["steps: [clean]\n", "retcon explain c.yaml\n"]


def test_the_summary_of_a_disaster_still_fits_a_ci_page(tmp_path, out):
    entries = [
        entry(str(i), "fail", violations=[breach(message="long " * 200, cause=f"c{i}")], yaml=yaml)
        for i, yaml in enumerate(["#" * 2_000, "#" * 20_000] * 250)
    ]
    report(out, save(tmp_path / "r.json", entries))
    assert (out / "summary.md").stat().st_size < 100_000
    assert "There are 480 more bugs, in index.html." in markdown(out)


ALL = len(PROMISES)
THOROUGH = entry("a", exercised=list(PROMISES))
KNOWN = {"waiver": "known", "known_bug": True}
UNSUPPORTED = [entry(case, "unsupported") for case in "bc"]


@pytest.mark.parametrize(
    ("entries", "left_out", "message", "colour"),
    [
        ([THOROUGH], 0, f"{ALL}/{ALL} kept · 1/1 cases", "green"),
        ([THOROUGH], 375, f"{ALL}/{ALL} kept · 1/376 cases", "grey"),
        ([THOROUGH, *UNSUPPORTED], 0, f"{ALL}/{ALL} kept · 1/3 cases", "grey"),
        (
            [entry("a", exercised=["prefix-only"])],
            0,
            f"1/{ALL} kept, {ALL - 1} untested · 1/1 cases",
            "grey",
        ),
        (
            [THOROUGH, entry("b", "fail", violations=[breach(waiver="so")], waiver="so")],
            0,
            f"{ALL - 1}/{ALL} kept, 1 waived · 2/2 cases",
            "amber",
        ),
        (
            [THOROUGH, entry("b", "fail", violations=[breach(**KNOWN)], **KNOWN)],
            0,
            f"1 bug, 1/{ALL} broken · 2/2 cases",
            "red",
        ),
        ([THOROUGH, entry("b", "error")], 0, "1 bug · 1/2 cases", "red"),
        ([THOROUGH, entry("b", "error", **KNOWN)], 0, "1 bug · 1/2 cases", "red"),
    ],
)
def test_a_badge_claims_no_more_than_was_seen(tmp_path, out, entries, left_out, message, colour):
    selection = {"cases": len(entries), "suite": len(entries) + left_out, "left_out": left_out}
    report(out, save(tmp_path / "r.json", entries, selection=selection))
    badge = ElementTree.parse(out / "badge-mylog.svg")
    assert [text.text for text in badge.findall(".//{*}text")] == ["retcon: mylog 1.0", message]
    assert badge.find("{*}path").get("fill") == COLOURS[colour]


def test_the_summary_and_the_page_say_what_was_not_tried(tmp_path, out):
    entries = [THOROUGH, *(entry(case, "unsupported", reason="needs roll") for case in "bc")]
    selection = {"cases": 3, "suite": 10, "left_out": 7}
    report(out, save(tmp_path / "r.json", entries, selection=selection))
    for name in ("summary.md", "index.html"):
        text = (out / name).read_text()
        assert "no bug found, but this is not the whole suite" in text
        assert "1 of 10 cases judged" in text
        assert "7 cases not selected, 2 cases unsupported" in text
    assert "2 cases were skipped: they need a way to close the active segment." in markdown(out)


def test_a_cause_that_the_baseline_lists_in_vain_shows_in_every_file(tmp_path, out):
    listed = {"gone": {"kind": "bug", "reason": "r"}}
    selection = {"cases": 1, "suite": 1, "left_out": 0}
    report(out, save(tmp_path / "r.json", [THOROUGH], selection=selection, listed_causes=listed))
    for name in ("summary.md", "index.html"):
        assert "no case shows gone" in (out / name).read_text()
    assert ElementTree.parse(out / "junit.xml").getroot().get("failures") == "1"
    assert "stale baseline" in (out / "badge-mylog.svg").read_text()


def test_a_diagnosed_bug_leads_every_file_with_what_it_needs(tmp_path, out):
    failing = entry("z", "fail", violations=[breach()])
    words = {"name": "lost", "title": "Lost.", "needs": "Only with `retention.ms` set."}
    kind = {"guarantee": "latest-survives", "severity": "data-loss", "status": "new"}
    bug = words | kind | {"causes": ["latest-survives"], "cases": ["z"], "example": failing}
    report(out, save(tmp_path / "r.json", [entry("a"), failing], bugs=[bug]))
    assert markdown(out)[3:5] == ["1. Lost.", "Only with retention.ms set."]
    assert "Only with <code>retention.ms</code> set." in (out / "index.html").read_text()
    first = ElementTree.parse(out / "junit.xml").find(".//testcase")
    assert first[0].get("message").startswith("Lost. Only with `retention.ms` set.")


def test_design_choices_are_not_counted_as_bugs_in_the_matrix(tmp_path, out):
    chosen = [entry(n, "fail", violations=[breach(waiver="so")], waiver="so") for n in "ab"]
    whole = {"cases": 3, "suite": 3, "left_out": 0}
    known = entry("c", "fail", violations=[breach(**KNOWN)], **KNOWN)
    report(out, save(tmp_path / "r.json", [*chosen, known], selection=whole))
    assert "✗ broken (1/3, listed; 2 more by design)" in markdown(out)


def test_a_loss_that_no_case_shows_is_not_left_in_small_print(tmp_path, out):
    target = {"name": "mylog", "notes": ["DATA LOSS: a topic went."]}
    report(out, save(tmp_path / "r.json", [THOROUGH], target=target))
    assert "Data loss outside the cases: a topic went." in markdown(out)
    assert COLOURS["red"] in (out / "badge-mylog.svg").read_text()


def test_a_case_without_a_verdict_is_not_called_a_bug(tmp_path, out):
    report(out, save(tmp_path / "r.json", [entry("a", "inconclusive", reason="too slow")]))
    assert markdown(out)[2].startswith("Found: 1 case without a verdict, but")


def test_every_word_of_the_reports_is_explained():
    assert list(VERDICTS) == list(STATUSES)
    assert STANDINGS.keys() == set(get_args(Standing))
    assert SIGNS.keys() == VERDICTS.keys() | STANDINGS.keys()


def test_odd_text_stays_text_in_every_file(tmp_path, out):
    assert report(out, save_odd(tmp_path / "r.json")) == 0
    [badge] = out.glob("badge-*.svg")
    assert {path.name for path in tmp_path.iterdir()} == {"r.json", "out"}
    for path in out.iterdir():
        assert all(line.isprintable() for line in path.read_bytes().decode().split("\n"))

    assert ElementTree.parse(badge).find(".//{*}text").text.startswith("retcon: ../</script><!--")
    junit = ElementTree.parse(out / "junit.xml")
    assert junit.find(".//system-err").text == AS_TEXT
    assert len(junit.findall(".//failure")) == 1
    assert any(
        text.endswith(f"size-bounded: {' '.join(AS_TEXT.split())}") for text in markdown(out)
    )
    assert set(code_blocks(out)) == {f"```\n{AS_TEXT}\n````\n", f"{AS_TEXT}\n"}
    prose = "".join(token.content for token in parsed(out) if token.type == "inline")
    for linked in ("www.example", "https://"):  # GitHub acts on these, though CommonMark does not
        assert linked not in prose

    tags = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, _: tags.append(tag)
    parser.feed((out / "index.html").read_text())
    assert tags.count("script") == 3
    assert "img" not in tags


def test_the_same_results_give_the_same_bytes(tmp_path):
    path = save(tmp_path / "r.json", EVERY_KIND)
    report(tmp_path / "a", path)
    report(tmp_path / "b", path)
    for first in (tmp_path / "a").iterdir():
        assert first.read_bytes() == (tmp_path / "b" / first.name).read_bytes()
