// What page.py embeds in the page.
import { byId, el } from "./dom.js";

const embedded = (id) => JSON.parse(byId(id).textContent);
export const { logs, cases, promises, verdicts, signs } = embedded("index");
export const results = logs.flatMap((log) =>
  log.results.map((result) => Object.assign(result, cases[result.id], { log })),
);
const resultsById = Map.groupBy(results, (result) => result.id);
let stories; // These are most of the page's bytes, so they are read only once a case needs one.

export const logNamed = (slug) => logs.find((log) => log.slug === slug);

/** Every log's result for a case. */
export const resultsFor = (id) => resultsById.get(id) ?? [];
export const resultOn = (slug, id) => resultsFor(id).find((result) => result.log.slug === slug);

/** The bugs that a case shows on its log. */
export const bugsOf = (result) => result.log.bugs.filter((bug) => bug.cases.includes(result.id));

export function storyOf(result) {
  if (!("story" in result)) return undefined;
  stories ??= embedded("stories");
  return stories[result.story];
}

const toneOf = (violation) => (violation.waiver && !violation.known_bug ? "waived" : "fail");

/** A result's violations and differences, each with the tone in which it is drawn. */
export const findingsOf = (result) => [
  ...(result.violations ?? []).map((one) => ({ ...one, tone: toneOf(one) })),
  ...(result.differences ?? []).map((one) => ({ ...one, tone: "differs" })),
];

export function wordFor(result) {
  if (!result) return "not in the run";
  return result.status === "known" ? `${result.verdict} (listed bug)` : result.status;
}

export const givesReasons = (result) => result.log.explains && "story" in result;

export const signed = (result) => [
  el("span", { class: `sign ${result?.status}`, "aria-hidden": true }, signs[result?.status]),
  ` ${wordFor(result)}`,
];
