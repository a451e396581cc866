// The list of matching cases, and the lines above it that say what they match.
import { address, filters, linkTo } from "./address.js";
import { drawChange, drawComparison } from "./compare.js";
import { logNamed, logs, promises, signed, verdicts } from "./data.js";
import { byId, counted, el, link, notice } from "./dom.js";
import { toOpen } from "./matching.js";

export const FIRST_ROWS = 200;
export const listedRows = () => [...byId("list").querySelectorAll("a")];

export function drawList(matches, folded, length) {
  const chosen = filters();
  const rows = matches.slice(0, length).map((same) => el("li", {}, drawRow(same, chosen)));
  if (length >= matches.length) rows.push(...drawFamilies(folded));
  byId("list").replaceChildren(...(rows.length ? [el("ul", {}, rows)] : []));
  if (length >= matches.length) return;
  const more = el("button", { type: "button" }, `Show the other ${matches.length - length}`);
  more.onclick = () => {
    const current = byId("list").querySelector("[aria-current]")?.dataset.case;
    drawList(matches, folded, matches.length);
    markRow(current);
    listedRows()[length].focus();
  };
  byId("list").append(more);
}

/** One row for each family of generated cases. */
function drawFamilies(folded) {
  const families = Map.groupBy(folded.flat(), ({ id }) => id.split("/")[1]);
  return [...families].map(([family, results]) => {
    const counts = [...Map.groupBy(results, ({ status }) => status).values()].map((same) =>
      el("span", {}, signed(same[0]), ` ${same.length} `),
    );
    const name = el("span", {}, `Generated cases: ${family}`);
    return el("li", { class: "family" }, name, el("span", { class: "hint" }, counts));
  });
}

export function markRow(id) {
  for (const row of listedRows()) row.ariaCurrent = row.dataset.case === id ? "true" : null;
}

function drawRow(same, chosen) {
  const [first] = same;
  const alike = same.filter((result) => result.status === first.status);
  const where = alike.length > 1 ? `${alike.length} logs` : first.log.label;
  const href = linkTo(toOpen(first, chosen), undefined, chosen);
  return el(
    "a",
    { href, class: first.status, "data-case": first.id },
    el("span", {}, first.title ?? first.id),
    el(
      "span",
      { class: "hint" },
      chosen.versus ? drawChange(first.id, chosen) : signed(first),
      logs.length > 1 && !chosen.log && ` on ${where}`,
      first.title && ` · ${first.id}`,
    ),
  );
}

export function drawScope(matches, folded) {
  const chosen = filters();
  const { log, versus, guarantee, status, shows, skipped } = chosen;
  const promise = promises.find(([id]) => id === guarantee)?.[1];
  const bug = logNamed(log)?.bugs.find(({ name }) => name === shows)?.sentence ?? shows;
  const needs = logNamed(log)?.needs.find(([capability]) => capability === skipped);
  const why = needs ? `they need ${needs[1]}.` : skipped;
  const declared = logs
    .filter((one) => guarantee && (!log || one.slug === log))
    .flatMap((one) =>
      one.notOffered
        .filter(([id]) => id === guarantee)
        .map(([id, why]) => notice("waived", `${one.label} does not offer ${id}:`, why)),
    );
  const clear = link(address({ q: chosen.q, log }).replace(/^#$/, "#log="), "Show the rest");
  const ids = [...matches, ...folded].map(([first]) => first.id);
  const scope = el(
    "div",
    {},
    ids.length ? `${counted(ids.length, "case")}.` : "No case matches.",
    folded.length > 0 &&
      ` The list sums up ${counted(folded.length, "generated case")} at its end.`,
    promise && ` The promise: ${promise}`,
    Object.hasOwn(verdicts, status) && [" ", el("b", {}, status), `: ${verdicts[status]}.`],
    shows && [" Only those that show this bug: ", el("b", {}, bug), " ", clear],
    skipped && [" Only those that were skipped because ", el("b", {}, why), " ", clear],
    versus && drawComparison(ids, chosen),
    declared,
  );
  byId("scope").replaceChildren(scope);
}
