// Shows a scene, as a grid of cells that a screen reader can walk.
/** @import { Mark, Scene } from "./types.d.ts" */
import { create, element } from "./dom.js";
import { drawLines } from "./lines.js";
import { shade } from "./shade.js";

/** The frame has each of these classes if its cells are under so many pixels. A tiny cell has no room for a number. */
const cellSizes = { small: 52, cramped: 30, tiny: 19 };
/** A longer path than this appears at once, since to draw it in would stutter. */
const longestReveal = 400;

/** @type {Record<Mark, string>} */
const spoken = {
  hole: "hole",
  given: "clue",
  start: "start",
  end: "end",
  head: "current",
  open: "one move away",
  fewest: "the fewest",
  hint: "hint",
  because: "part of the reason",
  missed: "not visited",
  tried: "taken back",
  fault: "the fault",
};

const frame = element("frame");
const grid = element("cells");

/** @type {Scene | undefined} */
export let shown;
/** @type {HTMLElement[]} */
export let cells = [];
/** @type {string[]} All that each cell's look depends on, so that only those that change are touched. */
let looks = [];

/** @param {Scene} scene */
function layOut({ board: { rows, cols }, files }) {
  const hadFocus = grid.contains(document.activeElement);
  cells = [];
  looks = [];
  const ranks = Array.from({ length: rows }, (_, row) => String(rows - row));
  grid.replaceChildren(...ranks.map((rank) => {
    const row = create("div");
    row.setAttribute("role", "row");
    for (const file of files) {
      const cell = row.appendChild(create("div"));
      cell.setAttribute("role", "gridcell");
      cell.dataset.name = file + rank;
      cell.tabIndex = cells.length === 0 ? 0 : -1;
      cell.appendChild(create("span")).className = "stop";
      cells.push(cell);
    }
    return row;
  }));
  element("ranks").replaceChildren(...ranks.map((rank) => create("span", rank)));
  element("files").replaceChildren(...files.map((file) => create("span", file)));
  frame.style.setProperty("--rows", String(rows));
  frame.style.setProperty("--cols", String(cols));
  if (hadFocus) cells[0]?.focus();
  measure();
}

function measure() {
  const width = element("board").clientWidth / Number(frame.style.getPropertyValue("--cols") || 1);
  for (const [name, pixels] of Object.entries(cellSizes)) frame.classList.toggle(name, width < pixels);
}

/**
 * @param {Scene} scene
 * @param {number} last the number of squares
 */
function fillCells({ board, numbers, marks, exits = {}, choices = {}, shift = 0 }, last) {
  /** @type {Mark[][]} */
  const marksOf = cells.map(() => []);
  for (const mark of /** @type {Mark[]} */ (Object.keys(spoken))) {
    for (const i of marks[mark] ?? []) marksOf[i]?.push(mark);
  }
  const highest = marks.missed ? Math.max(...numbers) : last;

  cells.forEach((cell, i) => {
    const [number = 0, count, own = []] = [numbers[i], exits[i], marksOf[i]];
    const choice = number > 0 ? undefined : choices[i]?.map((option) => option - shift);
    const look = `${number} ${count} ${choice} ${own} ${last} ${shift} ${number === highest}`;
    if (look === looks[i]) return;
    looks[i] = look;

    const dark = (board.rows - Math.floor(i / board.cols) + (i % board.cols)) % 2 === 1; // as a1 is
    const written = number || (own.includes("start") && 1) || (own.includes("end") && last);
    const text = written ? String(written - shift) : choice?.join(" ");
    // A number of exits takes the middle of a cell only if nothing else is written there.
    const counted = count !== undefined && text === undefined;
    const cornered = count !== undefined && !counted;
    const places = { visited: number > 0, first: number === 1, last: number === highest };
    const classes = { ...places, dark, counted, cornered, choice };
    cell.className = ["cell", ...own, ...Object.entries(classes).flatMap(([name, on]) => (on ? [name] : []))].join(" ");
    if (cornered) cell.dataset.exits = String(count);
    cell.setAttribute("aria-label", [
      cell.dataset.name,
      number > 0 && `number ${number - shift}`,
      count !== undefined && `${count} ${count === 1 ? "exit" : "exits"}`,
      choice && `one of ${choice.join(", ")}`,
      ...own.map((mark) => spoken[mark]),
    ].filter(Boolean).join(", "));

    const stop = /** @type {HTMLElement} */ (cell.firstChild);
    stop.textContent = text ?? String(count ?? "");
    if (number > 0) shade(stop, number, last);
    else stop.removeAttribute("style");
  });
}

/** @param {Scene} scene */
function placePiece({ board, marks }) {
  const piece = element("piece");
  const head = marks.head?.[0];
  // The figure would hide a number that a puzzle needs, and it is a knight.
  piece.hidden = head === undefined || Boolean(marks.given ?? board.moves);
  if (head === undefined) return;
  piece.style.setProperty("--row", String(Math.floor(head / board.cols)));
  piece.style.setProperty("--col", String(head % board.cols));
}

/**
 * @param {Scene} scene
 * @param {boolean} [reveal] whether to draw the path in from its start
 */
export function showScene(scene, reveal = false) {
  const { board } = scene;
  if (board.rows !== shown?.board.rows || board.cols !== shown.board.cols) layOut(scene);
  shown = scene;
  const last = cells.length - (scene.marks.hole?.length ?? 0);
  grid.setAttribute("aria-label", `Board, ${scene.name}`);
  frame.style.setProperty("--digits", String(String(last).length));
  frame.classList.toggle("wrap-left-right", Boolean(board.wrapLeftRight));
  frame.classList.toggle("wrap-top-bottom", Boolean(board.wrapTopBottom));
  frame.classList.toggle("reveal", reveal && last <= longestReveal);
  fillCells(scene, last);
  drawLines(scene, last);
  placePiece(scene);
  if (frame.classList.contains("cramped")) { // the board may scroll in its frame
    grid.querySelector(".hint")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

/** @param {boolean} numbered */
export function showNumbers(numbered) {
  frame.classList.toggle("numbered", numbered);
}

new ResizeObserver(measure).observe(element("board"));
