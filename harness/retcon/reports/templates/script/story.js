// A played case, as results/story.py holds it: its settings, then each step.
import { storyOf } from "./data.js";
import { el, hint } from "./dom.js";
import { drawStep } from "./step.js";

const GOLDEN_RATIO = 0.618; // This spreads any number of hues evenly.

/** The findings are marked at their steps. The steps after `last` are left out. */
export function drawStory(result, allFindings, linkToStep, last = Infinity) {
  const story = storyOf(result);
  const findings = allFindings.filter((finding) => !finding.otherPlay);
  const { live } = result.log;
  const records = recordsOf(story);
  let after = { n: 0, log: [], uncommitted: [], filler: [], segments: [], deadlines: new Map() };
  after.replicas = [];
  after.tiers = [];
  const steps = scenesOf(story, findings)
    .filter((scene) => scene.n <= last)
    .map((scene) => {
      const before = after;
      after = stateAfter(before, scene, records);
      const found = findings.filter((finding) => finding.step === scene.n);
      return drawStep({ scene, before, after, found, records, live }, linkToStep(scene.n));
    });
  const settings = story.config.length ? story.config : ["Kafka's default settings"];
  return el(
    "div",
    { class: "story", "data-log": result.log.slug },
    el(
      "ul",
      { class: "settings" },
      settings.map((setting) => el("li", {}, setting)),
    ),
    story.cut && hint(story.cut),
    el("ol", { class: "steps" }, steps),
    hint(
      "A record shows its offset above key=value, and ∅ is null. ",
      "Times, deadlines among them, count from the start of the case.",
      story.steps.some((scene) => scene.filler) && FILLER,
      story.numbering && NUMBERINGS,
      live && LIVE,
    ),
  );
}

const LIVE = " This log cleans in the background, so a record may go at any step.";
const NUMBERINGS =
  " The steps count the case's own records from 0, and the log gives them other offsets. " +
  "Each record shows the log's offset, then the case's.";
const FILLER = " Filler is what retcon writes to close a segment or wake a cleaner.";

/** The story's steps with their numbers, and a stand-in for each other step that has a finding. */
function scenesOf(story, findings) {
  const scenes = new Map();
  let n = 0;
  for (const scene of story.steps) {
    n = scene.n ?? n + 1;
    scenes.set(n, { ...scene, n });
  }
  for (const { step } of findings) {
    if (scenes.has(step)) continue;
    scenes.set(step, { n: step, do: step ? `step ${step}` : "open the log", untold: true });
  }
  return [...scenes.values()].sort((a, b) => a.n - b.n);
}

function recordsOf(story) {
  const keys = [...new Set(story.records.map(([, key]) => key))];
  return story.records.map(([offset, key, value, stamp], i) => ({
    offset,
    key,
    value,
    stamp,
    caseOffset: story.numbering?.[i] ?? undefined,
    hue: 80 + ((0.68 + keys.indexOf(key) * GOLDEN_RATIO) % 1) * 250, // Red is for offenders.
    skipAfter: story.skips?.includes(i),
  }));
}

/** A scene gives only what its step changed; the rest is carried on from the step before. */
function stateAfter(before, scene, records) {
  const pick = (ranges) => ranges?.flatMap(([first, last]) => records.slice(first, last + 1));
  return {
    n: scene.n,
    gone: pick(scene.gone) ?? [],
    log: pick(scene.log) ?? before.log,
    uncommitted: pick(scene.uncommitted) ?? before.uncommitted,
    replicas:
      scene.replicas?.map((row) => ({
        ...row,
        log: pick(row.log),
        uncommitted: pick(row.uncommitted),
      })) ?? before.replicas,
    filler: scene.filler ?? before.filler,
    tiers: scene.tiers ?? before.tiers,
    segments: scene.segments ?? before.segments,
    deadlines: scene.deadlines ? new Map(scene.deadlines) : before.deadlines,
  };
}
