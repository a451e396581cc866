import { el, notice } from "./dom.js";
import { drawLog } from "./log.js";

const GOLDEN_RATIO = 0.618; // spreads any number of hues evenly
const DRAWN = ["log", "gone", "segments", "deadlines", "uncommitted"];

/** The settings and each step of a story, with the findings marked at their steps. */
export function drawStory(story, findings, linkTo) {
  const records = recordsOf(story);
  let state = { n: 0, log: [], uncommitted: [], segments: [], deadlines: new Map() };
  const steps = story.steps.map((step) => {
    const before = state;
    state = stateAfter(before, step, records);
    const found = findings.filter((finding) => finding.step === state.n);
    const offenders = new Set(found.flatMap((finding) => finding.offsets ?? []));
    const changed = before.n === 0 || DRAWN.some((field) => field in step);
    const skipped = state.n - before.n - 1;
    const reasons = (step.why ?? []).map(([what, why]) =>
      el("li", {}, el("b", {}, what), " ", why),
    );
    return el(
      "li",
      { class: `step ${found[0]?.tone ?? ""}`, "data-step": state.n },
      el("a", { class: "number", href: linkTo(state.n), "aria-label": `Step ${state.n}` }, state.n),
      el(
        "p",
        { class: "doing" },
        el("code", {}, step.do),
        el("span", { class: "hint" }, factsOf(step, before)),
      ),
      skipped > 0 && el("p", { class: "hint" }, `(after ${skipped} steps that are left out)`),
      (changed || found.length > 0) && drawLog(before, state, offenders, records),
      reasons.length > 0 && el("ul", { class: "reasons" }, reasons),
      found.map((finding) => notice(finding.tone, `${finding.guarantee}:`, finding.message)),
    );
  });
  const settings = story.config.length ? story.config : ["Kafka's default settings"];
  return [
    el(
      "ul",
      { class: "settings" },
      settings.map((setting) => el("li", {}, setting)),
    ),
    story.cut && el("p", { class: "hint" }, story.cut),
    el("ol", { class: "steps" }, steps),
    el(
      "p",
      { class: "hint" },
      "A record shows its offset above key=value, and ∅ is null. ",
      "Times, deadlines among them, count from the start of the case.",
    ),
  ];
}

function recordsOf(story) {
  const keys = [...new Set(story.records.map(([, key]) => key))];
  return story.records.map(([offset, key, value, stamp], i) => ({
    offset,
    key,
    value,
    stamp,
    hue: 80 + ((0.68 + keys.indexOf(key) * GOLDEN_RATIO) % 1) * 250, // red is for offenders
    skipAfter: story.skips?.includes(i),
  }));
}

/** A step gives only what it changed; the rest is carried on from the step before. */
function stateAfter(before, step, records) {
  const pick = (ranges) => ranges?.flatMap(([first, last]) => records.slice(first, last + 1));
  return {
    n: step.n ?? before.n + 1,
    gone: pick(step.gone) ?? [],
    log: pick(step.log) ?? before.log,
    uncommitted: pick(step.uncommitted) ?? before.uncommitted,
    segments: step.segments ?? before.segments,
    deadlines: step.deadlines ? new Map(step.deadlines) : before.deadlines,
  };
}

function factsOf(step, before) {
  const facts = [
    "start" in step && before.n + step.start > 0 && `start offset ${step.start}`,
    "count" in step && `${step.count.toLocaleString("en")} records`,
    "now" in step && `time ${step.now}`,
  ];
  return facts.filter(Boolean).join(" · ");
}
