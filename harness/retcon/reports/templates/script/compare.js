// Two logs, or two runs of one log, side by side.
import { address } from "./address.js";
import { logNamed, resultOn, signed, wordFor } from "./data.js";
import { el, link } from "./dom.js";

const brokenBy = (result) => [...new Set(result.violations?.map((one) => one.guarantee))].sort();
const outcomeOf = (result) => result && `${result.verdict} ${brokenBy(result)}`;

/** Whether a case ends otherwise on two logs. Either result may be missing. */
export const differs = (one, other) => outcomeOf(one) !== outcomeOf(other);

export const pairFor = (id, { log, versus }) => [resultOn(log, id), resultOn(versus, id)];

export function drawChange(id, chosen) {
  const [one, other] = pairFor(id, chosen);
  const alike = wordFor(one) === wordFor(other);
  return [signed(one), " → ", signed(other), alike && ", breaking other guarantees"];
}

const wasPlayed = (result) => result && !["unsupported", "inconclusive"].includes(result.verdict);

/** A log's bugs that the other log does not show: those that it passes, and those it never met. */
function bugsOnlyOn(log, other) {
  return log.bugs.flatMap((bug) => {
    const played = bug.cases.map((id) => resultOn(other.slug, id)).filter(wasPlayed);
    if (played.some(({ causes }) => causes?.some((cause) => bug.causes.includes(cause)))) return [];
    const where = played.length ? `Only on ${log.label}:` : `Not tried on ${other.label}:`;
    const card = link(address({ bug: bug.name, on: log.slug }), bug.sentence);
    return el("li", {}, el("b", {}, where), " ", card);
  });
}

/** How many of the listed cases change in each way, and the bugs that only one side shows. */
export function drawComparison(ids, chosen) {
  const sides = [logNamed(chosen.log), logNamed(chosen.versus)];
  if (!sides.every(Boolean)) return [];
  const changes = Map.groupBy(ids, (id) => pairFor(id, chosen).map(wordFor).join());
  const rows = [...changes.values()]
    .sort((a, b) => b.length - a.length)
    .map((same) => el("li", {}, el("b", {}, same.length), " ", drawChange(same[0], chosen)));
  const own = sides.flatMap((log, i) => bugsOnlyOn(log, sides[1 - i]));
  return [
    ` These cases end differently: ${sides[0].label} → ${sides[1].label}.`,
    el("ul", { class: "changes" }, rows),
    own.length > 0 &&
      el("details", {}, el("summary", {}, "Bugs that only one of them shows"), el("ul", {}, own)),
  ];
}
