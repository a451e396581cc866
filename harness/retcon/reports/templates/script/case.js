// One case: what each log made of it, and its story on one log or on two.
import { address, filters, linkTo } from "./address.js";
import { pairFor } from "./compare.js";
import { bugsOf, findingsOf, givesReasons, resultsFor, signed, storyOf } from "./data.js";
import { el, hint, link, notice } from "./dom.js";
import { bestExplained } from "./matching.js";
import { drawFinding } from "./step.js";
import { drawStory } from "./story.js";
import { drawTimeline } from "./timeline.js";

export function drawCase(result) {
  const pills = resultsFor(result.id).map((peer) =>
    el(
      "a",
      { href: linkTo(peer), class: peer.status, "aria-current": peer === result && "true" },
      signed(peer),
      ` on ${peer.log.label}`,
    ),
  );
  const pair = pairFor(result.id, filters());
  const side = (one) => el("div", {}, el("h4", {}, one.log.label), drawResult(one));
  return [
    hint(result.id),
    el("h3", {}, result.title ?? result.id),
    result.about && el("p", { class: "about" }, result.about),
    el("nav", { class: "pills", "aria-label": "This case on each log" }, pills),
    pair.includes(result) && pair.every(Boolean) && pair[0] !== pair[1]
      ? el("div", { class: "sides" }, pair.map(side))
      : drawResult(result),
  ];
}

function drawResult(result) {
  const story = storyOf(result);
  const findings = findingsOf(result);
  const summary = findings.map((finding) => {
    const { step, line } = finding;
    const unit = result.timelines ? "Round" : "Step";
    const place = step ? `${unit} ${step}${line ? `, line ${line}` : ""}` : "At the opening";
    const unlinked = `(${place}${finding.otherPlay ? ", in another play than the one below" : ""})`;
    const pictured = story && !finding.otherPlay;
    return drawFinding(finding, [" ", pictured ? link(linkTo(result, step), place) : unlinked]);
  });
  const waived = findings.filter((finding) => finding.waiver);
  const accepted = Map.groupBy(waived.length ? waived : [result], (one) => one.waiver);
  const waivers = [...accepted].map(
    ([reason, [{ known_bug: isBug }]]) =>
      reason &&
      notice(
        isBug ? "known" : "waived",
        `The baseline lists this ${isBug ? "bug" : "design choice"}:`,
        reason,
      ),
  );
  const explained = bestExplained(result.id);
  return [
    bugsOf(result).map(({ name, sentence }) =>
      hint("It shows: ", link(address({ bug: name, on: result.log.slug }), sentence)),
    ),
    result.reason && notice(result.verdict, `${result.verdict}:`, reasonOf(result)),
    waivers,
    result.stale && notice("stale", "Stale baseline entry:", result.stale),
    summary,
    result.stderr && [hint("The target's standard error"), el("pre", {}, result.stderr)],
    result.timelines?.map(drawTimeline),
    drawSource(result),
    !(story || result.timelines) &&
      result.verdict !== "unsupported" &&
      hint("These results hold no picture of the case."),
    !givesReasons(result) &&
      givesReasons(explained) &&
      hint(link(linkTo(explained), `See why records go or stay, on ${explained.log.label}`)),
    story && drawStory(result, findings, (step) => linkTo(result, step)),
  ];
}

function reasonOf({ log, skipped, reason }) {
  const needs = log.needs.find(([capability]) => capability === skipped);
  return needs ? `It needs ${needs[1]}.` : reason;
}

function drawSource({ yaml, rerun }) {
  const texts = [yaml, rerun].filter(Boolean).map((text) => el("pre", {}, text));
  return texts.length > 0 && el("details", {}, el("summary", {}, "To reproduce it"), texts);
}
