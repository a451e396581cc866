// Which cases the filters leave, and on which log each one opens.
import { differs } from "./compare.js";
import {
  bugsOf,
  findingsOf,
  givesReasons,
  promises,
  resultOn,
  results,
  resultsFor,
  verdicts,
} from "./data.js";

const STATUSES = Object.keys(verdicts);
const breaks = (result, guarantee) => result.violations?.some((one) => one.guarantee === guarantee);

const hasStatus = (result, status) =>
  result.status === status || (result.known_bug && result.verdict === status);

function searchable(result) {
  const found = findingsOf(result).flatMap((one) => [one.guarantee, one.message, one.waiver]);
  return [result.id, result.title, result.reason, result.waiver, ...found].join("\n").toLowerCase();
}

/** For each matching case its matching results, with the most pressing first in both senses. */
export function matching({ q, log, versus, guarantee, status, shows, skipped }) {
  const words = q.toLowerCase().split(/\s+/).filter(Boolean);
  const number = promises.findIndex(([id]) => id === guarantee);
  const rank = (result) =>
    STATUSES.indexOf(result.status) - (breaks(result, guarantee) ? STATUSES.length : 0);
  const found = results
    .filter((result) => !log || [log, versus].includes(result.log.slug))
    .filter((result) => !versus || differs(resultOn(log, result.id), resultOn(versus, result.id)))
    .filter((result) => !status || hasStatus(result, status))
    .filter((result) => !guarantee || result.under.includes(number))
    .filter((result) => !shows || bugsOf(result).some(({ name }) => name === shows))
    .filter((result) => !skipped || result.skipped === skipped)
    .filter((result) => words.every((word) => searchable(result).includes(word)))
    .sort((a, b) => rank(a) - rank(b));
  return [...Map.groupBy(found, (result) => result.id).values()];
}

/** A generated case in which nothing went wrong has nothing to show, so it is only counted. */
export const isFolded = (same) =>
  same[0].id.startsWith("generated/") &&
  same.every(({ status }) => ["pass", "unsupported"].includes(status));

/** The result whose story says most about why records went or stayed. */
export function bestExplained(id) {
  const worth = (result) =>
    ("story" in result) + (result.status === "pass") / 2 + (givesReasons(result) ? 2 : 0);
  return resultsFor(id).toSorted((a, b) => worth(b) - worth(a))[0];
}

/** The result that a row of the list opens: its own if that is what the reader is after. */
export function toOpen(result, { log, status, guarantee, shows, skipped }) {
  const asked = log || shows || skipped || (status && status !== "pass");
  return asked || result.failing || breaks(result, guarantee) ? result : bestExplained(result.id);
}
