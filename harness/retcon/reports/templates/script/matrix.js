// The matrix: its width, and the keyboard in it.
import { byId } from "./dom.js";

const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

function moveFocus(event) {
  const move = MOVES[event.key];
  if (!move || event.altKey || event.metaKey) return;
  event.preventDefault();
  const cell = event.target.closest("th, td");
  const rows = [...byId("matrix").querySelectorAll("tr:not(.kind)")];
  let [row, column] = [rows.indexOf(cell.parentElement), cell.cellIndex];
  let next;
  do {
    [row, column] = [row + move[0], column + move[1]];
    next = rows[row]?.cells[column];
  } while (next && !next.querySelector("a"));
  next?.querySelector("a").focus();
}

/** Scrolls a cell clear of the two headings that stay in place: its guarantee and its log. */
function reveal({ target }) {
  if (!target.matches(":focus-visible")) return; // A cell must not move from under a finger.
  const scroller = byId("matrix").parentElement;
  const corner = byId("matrix").rows[0].cells[0];
  scroller.style.scrollPadding = `${corner.offsetHeight}px 0 0 ${corner.offsetWidth}px`;
  if (scroller.offsetHeight <= innerHeight) scroller.scrollIntoView({ block: "nearest" });
  target.closest("th, td").scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** Gives up a line for the tallies, and then the words beside the signs, to show every column. */
function fitColumns() {
  const matrix = byId("matrix");
  matrix.classList.remove("wrapped", "crowded");
  const overflows = () => matrix.offsetWidth > matrix.parentElement.clientWidth;
  const isPhone = matchMedia("(width < 56rem)").matches; // A phone scrolls it instead.
  for (const saving of isPhone ? [] : ["wrapped", "crowded"]) {
    if (overflows()) matrix.classList.add(saving);
  }
  byId("more-columns").hidden = !overflows();
  shadeEdge();
}

/** The right edge fades, to show that more columns lie beyond it. */
function shadeEdge() {
  const scroller = byId("matrix").parentElement;
  const beyond = scroller.scrollWidth - scroller.clientWidth - scroller.scrollLeft;
  scroller.classList.toggle("continues", beyond > 1);
}

export function watchMatrix() {
  fitColumns();
  addEventListener("resize", fitColumns);
  byId("matrix").parentElement.addEventListener("scroll", shadeEdge);
  byId("matrix").addEventListener("keydown", moveFocus);
  byId("matrix").addEventListener("focusin", reveal);
}
