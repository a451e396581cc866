// The file calls of a request that was disturbed, and the folder at that moment.
import { el, hint } from "./dom.js";

export function drawFault({ scene: { fault } }) {
  if (!fault) return undefined;
  const what = fault.what[0].toUpperCase() + fault.what.slice(1);
  if (!Number.isInteger(fault.call)) {
    return hint(`${what}. This is the play in which it was left alone.`);
  }
  const place = (number) => ["done", "here", "ahead"][Math.sign(number - fault.call) + 1];
  const calls = fault.calls.map((call, i) => el("li", { class: place(fault.first + i) }, call));
  const files = fault.files.map(([name, size]) => el("li", {}, `${name} (${size} B)`));
  return el(
    "div",
    { class: "fault" },
    el("b", { class: "what" }, `${what}.`),
    calls.length > 0 && el("div", {}, hint("File calls"), el("ol", { start: fault.first }, calls)),
    files.length > 0 && el("div", {}, hint("The folder"), el("ul", {}, files)),
  );
}
