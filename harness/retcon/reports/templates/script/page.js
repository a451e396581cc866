// Keeps the page in step with the address.
import { address, CONTROLS, filters, linkTo, view } from "./address.js";
import { openBug, watchBugs } from "./bugs.js";
import { drawCase } from "./case.js";
import { logs, resultOn } from "./data.js";
import { byId, el, notice } from "./dom.js";
import { drawList, drawScope, FIRST_ROWS, listedRows, markRow } from "./list.js";
import { bestExplained, isFolded, matching, toOpen } from "./matching.js";
import { watchMatrix } from "./matrix.js";
import { changeEntry, returnTo } from "./place.js";

let matches = [];
let folded = [];
let listed;
let opened;

function resultToShow(wanted, chosen) {
  const [match] = matches.find(([first]) => !wanted.case || first.id === wanted.case) ?? [];
  if (!wanted.case) return match && toOpen(match, chosen);
  const slug = wanted.on ?? wanted.log;
  if (slug) return resultOn(slug, wanted.case);
  const failureSought = chosen.status || chosen.guarantee || chosen.shows;
  return match && failureSought ? toOpen(match, chosen) : bestExplained(wanted.case);
}

function drawOpened(wanted) {
  if (!opened && !wanted) return [];
  const back = el("button", { type: "button", class: "back" }, "← Back to the list");
  back.onclick = backToList;
  if (!opened) return [back, notice("untested", "No such case in this report:", wanted)];
  return [back, el("div", {}, drawCase(opened))];
}

function markCurrent() {
  const { log, guarantee, status } = filters();
  const here = address({ log, guarantee, status });
  for (const cell of byId("matrix").querySelectorAll("td a")) {
    cell.ariaCurrent = cell.hash === here ? "true" : null;
  }
  markRow(opened?.id);
  for (const step of byId("case").querySelectorAll(".step")) {
    const onLog = step.closest(".story").dataset.log === opened.log.slug;
    step.ariaCurrent = onLog && step.dataset.step === view().step ? "true" : null;
  }
}

function show(rows = 0) {
  const wanted = view();
  const chosen = filters();
  for (const name of CONTROLS) byId(name).value = chosen[name];
  if (listed !== address(chosen)) {
    listed = address(chosen);
    const all = matching(chosen);
    [matches, folded] = [all.filter((same) => !isFolded(same)), all.filter(isFolded)];
    drawList(matches, folded, Math.max(rows, FIRST_ROWS));
    drawScope(matches, folded);
  }
  opened = resultToShow(wanted, chosen);
  byId("case").replaceChildren(...drawOpened(wanted.case));
  byId("panes").classList.toggle("opened", Boolean(wanted.case));
  document.title = [wanted.case ?? wanted.bug, "retcon report"].filter(Boolean).join(" · ");
  markCurrent();
}

/** Brings what the address names into sight, and the keyboard with it. */
function follow() {
  const row = byId("list").querySelector("[aria-current]");
  const step = byId("case").querySelector(".step[aria-current]");
  const card = openBug(view());
  if (card) {
    card.scrollIntoView();
    card.querySelector("summary").focus({ preventScroll: true });
  } else if (step) {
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
  if (at >= listedRows().length) drawList(matches, folded, matches.length);
  location.hash = linkTo(toOpen(matches[at][0], filters()));
}

function backToList() {
  const id = opened?.id;
  // Where the list and the case stand side by side, the case stays open.
  if (document.querySelector(".back")?.checkVisibility()) {
    history.pushState(null, "", address(filters()));
    changeEntry();
    show();
  }
  listedRows()
    .find((row) => row.dataset.case === id)
    ?.focus();
}

byId("filters").addEventListener("input", ({ target }) => {
  const chosen = target.id === "log" ? {} : filters();
  for (const name of CONTROLS) chosen[name] = byId(name).value;
  // A comparison needs two logs.
  if (target.id === "log" && [chosen.versus, ""].includes(chosen.log)) chosen.versus = "";
  if (chosen.versus && [chosen.versus, ""].includes(chosen.log)) {
    chosen.log = logs.find((log) => log.slug !== chosen.versus).slug;
  }
  history.replaceState(history.state, "", address(chosen));
  show();
});

// A link to where the reader already is changes no address, but should still lead there.
addEventListener("click", ({ target }) => {
  if (target.closest("a")?.hash === location.hash) follow();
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
  const place = changeEntry();
  show(place?.rows);
  if (place) returnTo(place);
  else follow();
});

watchMatrix();
watchBugs();
changeEntry();
show();
if (location.hash) follow();
