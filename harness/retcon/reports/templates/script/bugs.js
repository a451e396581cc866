// The bugs' cards. Each draws its example when it is first opened.
import { address } from "./address.js";
import { findingsOf, logNamed } from "./data.js";
import { drawStory } from "./story.js";
import { drawTimeline } from "./timeline.js";

const cards = () => [...document.querySelectorAll(".bug")];

function drawExample(card) {
  const place = card.querySelector(".history");
  if (!card.open || place.hasChildNodes()) return;
  const log = logNamed(card.dataset.log);
  const bug = log.bugs.find(({ name }) => name === card.dataset.bug);
  const example = { ...bug.example, log };
  const isOwn = ({ cause }) => cause === bug.cause;
  place.append(...(example.timelines ?? []).filter(isOwn).map(drawTimeline));
  if (!("story" in example)) return;
  const here = () => address({ bug: bug.name, on: log.slug });
  place.append(drawStory(example, findingsOf(example).filter(isOwn), here, bug.step || Infinity));
}

/** Opens the card that an address names, and returns it. */
export function openBug({ bug, on }) {
  const card = cards().find(({ dataset }) => dataset.bug === bug && (!on || dataset.log === on));
  if (!card) return undefined;
  card.closest(".run").open = true;
  card.open = true;
  drawExample(card);
  return card;
}

export function watchBugs() {
  for (const card of cards()) {
    card.addEventListener("toggle", () => drawExample(card));
    drawExample(card);
  }
}
