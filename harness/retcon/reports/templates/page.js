import { drawCase, findingsOf, index, signed } from "./case.js";
import { el, notice } from "./dom.js";

const FILTERS = ["q", "log", "guarantee", "status"];
const PAGE = 200;

const byId = (id) => document.getElementById(id);
const { logs, promises, statuses } = index;
const results = logs.flatMap((log) => log.results.map((result) => Object.assign(result, { log })));
let matches = [];
let listed;
let opened;

// The address holds the whole view: the filters, then `case`, `on` (which log) and `step`.
const view = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
const address = (fields) =>
  `#${new URLSearchParams(Object.entries(fields).filter(([, value]) => value))}`;
const filters = () => Object.fromEntries(FILTERS.map((name) => [name, view()[name] ?? ""]));
const linkTo = (result, step) =>
  address({ ...filters(), case: result.id, on: result.log.slug, step });

function searchable(result) {
  const found = findingsOf(result).flatMap((one) => [one.guarantee, one.message, one.waiver]);
  return [result.id, result.title, result.reason, result.waiver, ...found].join("\n").toLowerCase();
}

/** For each matching case its matching results, with the most pressing first in both senses. */
function matching({ q, log, guarantee, status }) {
  const words = q.toLowerCase().split(/\s+/).filter(Boolean);
  const number = promises.findIndex(([id]) => id === guarantee);
  const breaks = (result) => result.violations?.some((one) => one.guarantee === guarantee);
  const rank = (result) => statuses.indexOf(result.status) - (breaks(result) ? statuses.length : 0);
  const found = results
    .filter((result) => !log || result.log.slug === log)
    .filter((result) => !status || result.status === status)
    .filter((result) => !guarantee || result.under.includes(number))
    .filter((result) => words.every((word) => searchable(result).includes(word)))
    .sort((a, b) => rank(a) - rank(b));
  return [...Map.groupBy(found, (result) => result.id).values()];
}

function drawList(length) {
  const rows = matches.slice(0, length).map((same) => {
    const [first] = same;
    const alike = same.filter((result) => result.status === first.status);
    const where = alike.length > 1 ? `${alike.length} logs` : first.log.label;
    return el(
      "li",
      {},
      el(
        "a",
        { href: linkTo(first), class: first.status, "data-case": first.id },
        el("span", {}, first.title ?? first.id),
        el(
          "span",
          { class: "hint" },
          signed(first.status),
          logs.length > 1 && !view().log && ` on ${where}`,
          first.title && ` · ${first.id}`,
        ),
      ),
    );
  });
  byId("list").replaceChildren(...(rows.length ? [el("ul", {}, rows)] : []));
  if (length >= matches.length) return;
  const more = el("button", { type: "button" }, `Show the other ${matches.length - length}`);
  more.onclick = () => {
    drawList(matches.length);
    markCurrent();
    byId("list").querySelectorAll("a")[length].focus();
  };
  byId("list").append(more);
}

function drawScope({ log, guarantee }) {
  const promise = promises.find(([id]) => id === guarantee)?.[1];
  const declared = logs
    .filter((one) => (log ? one.slug === log : guarantee))
    .flatMap((one) =>
      one.notOffered
        .filter(([id]) => !guarantee || id === guarantee)
        .map(([id, reason]) => notice("waived", `${one.label} does not offer ${id}:`, reason)),
    );
  const count = ["No case matches.", "1 case."][matches.length] ?? `${matches.length} cases.`;
  byId("scope").replaceChildren(count, promise ? ` The promise: ${promise}` : "", ...declared);
}

function drawOpened(wanted) {
  if (!opened && !wanted) return [];
  const back = el("button", { type: "button", class: "back" }, "← Back to the list");
  back.onclick = backToList;
  if (!opened) return [back, notice("untested", "No such case in this report:", wanted)];
  const peers = results.filter((result) => result.id === opened.id);
  return [back, el("div", {}, drawCase(opened, peers, linkTo))];
}

function markCurrent() {
  const { log, guarantee, status } = filters();
  const mark = (selector, isCurrent) => {
    for (const node of document.querySelectorAll(selector)) {
      node.ariaCurrent = isCurrent(node) ? "true" : null;
    }
  };
  mark("#matrix td a", (link) => link.hash === address({ log, guarantee, status }));
  mark("#list a", (link) => link.dataset.case === opened?.id);
  mark(".step", (step) => step.dataset.step === view().step);
}

function show() {
  const wanted = view();
  const chosen = filters();
  for (const name of FILTERS) byId(name).value = chosen[name];
  if (listed !== address(chosen)) {
    listed = address(chosen);
    matches = matching(chosen);
    drawList(PAGE);
    drawScope(chosen);
  }
  const slug = wanted.on ?? wanted.log;
  const named = (result) => result.id === wanted.case && (!slug || result.log.slug === slug);
  opened = wanted.case ? (matches.flat().find(named) ?? results.find(named)) : matches[0]?.[0];
  byId("case").replaceChildren(...drawOpened(wanted.case));
  byId("panes").classList.toggle("opened", Boolean(wanted.case));
  document.title = `${wanted.case ? `${wanted.case} · ` : ""}retcon report`;
  markCurrent();
}

/** Brings what the address names into sight, and the keyboard with it. */
function follow() {
  const row = byId("list").querySelector("[aria-current]");
  const step = document.querySelector(".step[aria-current]");
  if (step) {
    step.scrollIntoView();
    step.querySelector("a").focus({ preventScroll: true });
  } else if (view().case) {
    row?.scrollIntoView({ block: "nearest" });
    const { top } = byId("case").getBoundingClientRect();
    if (top < 0 || top > innerHeight / 3) byId("case").scrollIntoView();
    byId("case").focus({ preventScroll: true });
  } else if (location.hash) {
    byId("cases").scrollIntoView();
    (row ?? byId("cases-heading")).focus({ preventScroll: true });
  }
}

function openNeighbour(by) {
  const at = matches.findIndex(([first]) => first.id === opened?.id) + by;
  if (!matches[at]) return;
  if (at >= byId("list").querySelectorAll("a").length) drawList(matches.length);
  location.hash = linkTo(matches[at][0]);
}

function backToList() {
  const id = opened?.id;
  // Where the list and the case stand side by side, the case stays open.
  if (document.querySelector(".back")?.checkVisibility()) {
    history.pushState(null, "", address(filters()));
    show();
  }
  [...byId("list").querySelectorAll("a")].find((link) => link.dataset.case === id)?.focus();
}

byId("filters").addEventListener("input", () => {
  const chosen = Object.fromEntries(FILTERS.map((name) => [name, byId(name).value]));
  history.replaceState(null, "", address(chosen));
  show();
});

byId("matrix").addEventListener("click", (event) => {
  if (event.target.closest("a")?.hash === location.hash) follow();
});

byId("matrix").addEventListener("keydown", (event) => {
  const move = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[
    event.key
  ];
  if (!move || event.altKey || event.metaKey) return;
  event.preventDefault();
  const cell = event.target.closest("th, td");
  const rows = [...byId("matrix").querySelectorAll("tr:not(.kind)")];
  const row = rows[rows.indexOf(cell.parentElement) + move[0]];
  row?.cells[cell.cellIndex + move[1]]?.querySelector("a")?.focus();
});

byId("skip").addEventListener("click", () => byId("q").focus());

addEventListener("keydown", (event) => {
  if (event.target.matches("input, select") || event.ctrlKey || event.metaKey || event.altKey)
    return;
  const action = {
    "/": () => byId("q").focus(),
    j: () => openNeighbour(1),
    k: () => openNeighbour(-1),
    Escape: backToList,
  }[event.key];
  if (!action) return;
  event.preventDefault();
  action();
});

addEventListener("hashchange", () => {
  show();
  follow();
});

show();
if (location.hash) follow();
