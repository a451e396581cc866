// The file calls of a step that was disturbed, and the files that it left.
import { el, hint } from "./dom.js";

/** For each disturbance: what happens at the marked call, and what the list of files is. */
const DISTURBANCES = {
  kill: ["killed here", "The files after the kill"],
  power: ["power lost here", "The files that the disk kept"],
  error: ["fails with EIO", "The files afterwards"],
  "full-disk": ["the disk is full", "The files afterwards"],
  hold: ["held here", "The files meanwhile"],
};

export function drawFault({ scene: { fault } }) {
  if (!fault) return undefined;
  const what = fault.what[0].toUpperCase() + fault.what.slice(1);
  if (!Number.isInteger(fault.call))
    return hint(`${what}. This is the play in which it was left alone.`);
  const by = fault.by ?? (fault.what.startsWith("held") ? "hold" : "kill"); // Old results lack it.
  const [label, listing] = DISTURBANCES[by] ?? DISTURBANCES.kill;
  const files = fault.files.map(([name, size]) =>
    el("li", {}, `${name} (${size.toLocaleString("en")} B)`),
  );
  return el(
    "div",
    { class: `fault by-${by}` },
    el("b", { class: "what" }, `${what}.`),
    fault.calls.length > 0 &&
      el(
        "div",
        {},
        hint(
          fault.what.includes("again in recovery") ? "File calls of the recovery" : "File calls",
        ),
        drawCalls(fault, label),
      ),
    files.length > 0 && el("div", {}, hint(listing), el("ul", {}, files)),
  );
}

function drawCalls({ calls, call: marked, first }, label) {
  const afterAll = marked === first + calls.length ? ["(the reply)"] : [];
  const rows = [...calls, ...afterAll].map((call, i) => {
    const place = ["done", "here", "ahead"][Math.sign(first + i - marked) + 1];
    return el("li", { class: place }, call, place === "here" && [" ", el("mark", {}, label)]);
  });
  return el("ol", { start: first }, rows);
}
